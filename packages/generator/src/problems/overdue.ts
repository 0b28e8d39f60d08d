import { balanceOf } from "@smb/records";
import { dayOf } from "@smb/support";
import { copyLines } from "../catalog.ts";
import { billAndCollect, draftInvoice, issueInvoice, partOf, pay, voidBill } from "../stories/billing.ts";
import { momentBetween, daysAfter, daysAgo } from "../timing.ts";
import { labelGap } from "./contact-info.ts";
import { leaveUnapplied } from "./payments.ts";
import { type Form, type Problem, label } from "./problem.ts";
import { LEAD_UP_DAYS, cast, finishedJob, onFinishedJob } from "./staging.ts";

const KIND = "overdue-invoice";

const unpaid =
  (form: "plain" | "part-paid" | "no-email" | "covered"): Form =>
  (stage) => {
    const { workshop } = stage;
    const { almanac, rng } = workshop;
    const terms = workshop.company.paymentTermsDays;
    const at = momentBetween(
      workshop,
      Math.max(almanac.start + LEAD_UP_DAYS + 2, almanac.today - terms - 75),
      almanac.today - terms - 9,
    );
    const account = cast(
      workshop,
      KIND,
      at,
      form === "no-email" ? { contacts: 1, gap: rng.pick(["no-email", "bad-email"]) } : {},
    );
    if (account !== null && form === "no-email") labelGap(workshop, account.people[0]);
    const charge = account && finishedJob(workshop, account, at);
    if (charge === null) return 0;
    const bill = issueInvoice(workshop, charge);
    const { invoice } = bill;
    if (form === "part-paid" || rng.chance(0.15))
      pay(workshop, bill, partOf(workshop, bill), daysAfter(workshop, at, 2, terms));
    // The first is never covered, so that there is always a reminder to send.
    if (form === "covered" && stage.planted > 0)
      leaveUnapplied(
        stage,
        bill,
        balanceOf(invoice),
        momentBetween(workshop, bill.dueDay + 1, almanac.today - 1),
        rng.pick(["number", "amount"]),
      );
    const days = almanac.today - dayOf(at) - terms;
    const description = `Invoice {number} is ${days} days overdue, with {amount} owed.`;
    label(workshop, KIND, [invoice], description, { document: invoice, cents: balanceOf(invoice) });
    return 1;
  };

export const overdueInvoice: Problem = {
  kind: KIND,
  forms: [unpaid("plain"), unpaid("part-paid"), unpaid("no-email"), unpaid("covered")],
  nearMisses: [
    onFinishedJob(
      (workshop) => daysAgo(workshop, workshop.company.paymentTermsDays + 1, workshop.company.paymentTermsDays + 5),
      issueInvoice,
    ),
    onFinishedJob((workshop) => daysAgo(workshop, 1, 9), issueInvoice),
    onFinishedJob(
      (workshop) => daysAgo(workshop, 42, 52),
      (workshop, charge) => {
        // One line too many, put right within days.
        const lines = copyLines([...charge.lines, ...charge.lines.slice(-1)]);
        const at = daysAfter(workshop, charge.at, 1, 3);
        voidBill(workshop, issueInvoice(workshop, { ...charge, lines }), at);
        billAndCollect(workshop, { ...charge, at: at + 5 });
      },
    ),
    onFinishedJob((workshop) => daysAgo(workshop, 42, 52), draftInvoice),
  ],
};
