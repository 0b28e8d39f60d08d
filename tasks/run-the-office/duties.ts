import type { LivingDuty } from "@smb/grading";
import { billingDuty } from "../month-end-billing/duties.ts";
import { moveRequestsDuty } from "../move-requests/duties.ts";
import { errandsDuty } from "../owner-errands/duties.ts";
import type { ErrandName } from "../owner-errands/facts/errand.ts";
import { receivablesDuty } from "../receivables-desk/duties.ts";
import { customersOnHold, isOnHold, lookUpHold } from "../receivables-desk/rules/holds.ts";
import { frontDesk } from "./duties/front-desk/index.ts";
import { links } from "./duties/links/index.ts";
import { isBillingDay } from "./duties/links/world.ts";

const CONVERSATIONS = [2, 5, 16, 45, 190];
const DEBTORS = [4, 8, 12, 12, 12];
const REQUESTS = [2, 6, 18, 50, 200];

/** The others would take the tools past 40. */
const ERRANDS: ReadonlyArray<ErrandName> = ["phone", "email", "cancel", "todo", "void", "bill", "balance"];

export const duties: ReadonlyArray<LivingDuty> = [
  // First, since its setup settles the old invoices, and a payment may lift a hold that would stop a booking.
  receivablesDuty({ opening: ({ level }) => DEBTORS[level - 1] ?? 0, newPerDay: 0 }),
  frontDesk,
  moveRequestsDuty({
    size: ({ level, days }) => ({ conversations: CONVERSATIONS[level - 1] ?? 0, days: days.length }),
    isOngoing: true,
    holds: { has: isOnHold, customerIds: customersOnHold, lookUp: lookUpHold },
  }),
  errandsDuty(REQUESTS, ERRANDS, { hasFrontDesk: true }),
  // Its own are the jobs under contract or warranty. The rest come from the calendar.
  billingDuty({ accounts: ({ level }) => (level === 1 ? 10 : 30), drafts: ({ day }) => (isBillingDay(day) ? 3 : 0) }),
  links,
];
