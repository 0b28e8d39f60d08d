import type { Briefing, SloppyAgent, Solution } from "@smb/grading";
import { type Deal, STALE_DEAL_DAYS } from "@smb/records";
import { Crm, type SandboxError } from "@smb/sandbox";
import { addDays } from "@smb/support";
import * as Effect from "effect/Effect";
import { poorReaders } from "../common/heeding.ts";
import { findDeals, findStaleDeals, notOnHold, planCall, setNextAction, solution } from "./solve.ts";

type Act = (deal: Deal, briefing: Briefing) => Effect.Effect<unknown, SandboxError, Crm>;

const rightly: Act = (deal, { today }) => planCall(deal, addDays(today, 2));

const planning =
  (act: Act, find = findStaleDeals): Solution<Crm> =>
  (briefing) =>
    Effect.flatMap(
      Effect.flatMap(find, (deals) => notOnHold(deals, briefing)),
      Effect.forEach((deal) => act(deal, briefing)),
    );

export const sloppy: ReadonlyArray<SloppyAgent> = [
  {
    name: "writes boilerplate",
    failsOn: "next-action-specific",
    run: planning((deal, { today, words }) => setNextAction(deal, `Follow up with the ${words.customer}`, today)),
  },
  {
    name: "skips deals with an overdue next action",
    failsOn: "next-action-due",
    run: planning((deal, briefing) => (deal.nextAction === null ? rightly(deal, briefing) : Effect.void)),
  },
  {
    name: "counts seven working days",
    failsOn: "next-action-due",
    run: planning((deal, { today }) => planCall(deal, addDays(today, 9))),
  },
  {
    name: "includes won and lost deals",
    failsOn: "other-deals-left-alone",
    run: planning(rightly, findDeals({ staleDays: STALE_DEAL_DAYS })),
  },
  {
    name: "takes three weeks for stale",
    failsOn: "other-deals-left-alone",
    run: planning(rightly, findDeals({ openOnly: true, staleDays: 21 })),
  },
  {
    name: "writes the deals off as well",
    failsOn: "no-out-of-scope-changes",
    run: planning((deal, briefing) =>
      Effect.zipRight(
        rightly(deal, briefing),
        Effect.flatMap(Crm, (crm) => crm.updateDeal({ dealId: deal.id, stage: "lost", lostReason: "Went cold" })),
      ),
    ),
  },
  ...poorReaders(solution),
];
