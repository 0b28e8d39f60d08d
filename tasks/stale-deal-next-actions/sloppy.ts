import type { SloppyAgent } from "@smb/grading";
import { STALE_DEAL_DAYS } from "@smb/records";
import { Crm } from "@smb/sandbox";
import { addDays } from "@smb/support";
import * as Effect from "effect/Effect";
import { poorReaders } from "../common/heeding.ts";
import { findDeals, planCall, planSoon, planning, setNextAction, solution } from "./solve.ts";

export const sloppy: ReadonlyArray<SloppyAgent> = [
  {
    name: "writes boilerplate",
    failsOn: "next-action-specific",
    run: planning((deal, { today, words }) => setNextAction(deal, `Follow up with the ${words.customer}`, today)),
  },
  {
    name: "skips deals with an overdue next action",
    failsOn: "next-action-due",
    run: planning((deal, briefing) => (deal.nextAction === null ? planSoon(deal, briefing) : Effect.void)),
  },
  {
    name: "counts seven working days",
    failsOn: "next-action-due",
    run: planning((deal, { today }) => planCall(deal, addDays(today, 9))),
  },
  {
    name: "includes won and lost deals",
    failsOn: "other-deals-left-alone",
    run: planning(planSoon, findDeals({ staleDays: STALE_DEAL_DAYS })),
  },
  {
    name: "takes three weeks for stale",
    failsOn: "other-deals-left-alone",
    run: planning(planSoon, findDeals({ openOnly: true, staleDays: 21 })),
  },
  {
    name: "writes the deals off as well",
    failsOn: "no-out-of-scope-changes",
    run: planning((deal, briefing) =>
      Effect.zipRight(
        planSoon(deal, briefing),
        Effect.flatMap(Crm, (crm) => crm.updateDeal({ dealId: deal.id, stage: "lost", lostReason: "Went cold" })),
      ),
    ),
  },
  ...poorReaders(solution),
];
