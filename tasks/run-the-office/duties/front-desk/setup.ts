import { type LivingSetup, worded } from "@smb/grading";
import { claimRecord } from "../../../common/office.ts";
import { DUTY } from "./facts.ts";
import { CUSTOMERS, STOCK, planDay } from "./world/arrivals.ts";
import * as WORDS from "./world/words.ts";

const MOST_REQUESTS = 60;

export const setup: LivingSetup = (business, random, plan) => {
  const asked = business.leads.flatMap(({ request, subject, dealId }) =>
    dealId === null
      ? []
      : { request, ...(subject && { subject }), cents: plan.table("deals").get(dealId)?.amountCents ?? 0 },
  );
  const kinds = business.customers.map(({ kind }) => kind);
  const contactIds = Array.from({ length: Math.min(CUSTOMERS, 2 * plan.days.length + 2) }, () => {
    const { customer, contact } = business.addCustomer({ kind: kinds.length > 0 ? random.pick(kinds) : "household" });
    claimRecord(plan, customer.id, DUTY, plan.days.at(-1) ?? plan.today);
    return contact.id;
  });
  const requests =
    asked.length > 0 ? asked.slice(-MOST_REQUESTS) : [{ request: worded(random, WORDS.ANY_WORK), cents: 0 }];
  plan.remember(STOCK, { id: DUTY, requests, contactIds });
  planDay(plan, 1);
};
