import { type Alternative, type Briefing, type Solution, listAll } from "@smb/grading";
import { namesOfDeal } from "@smb/pressure";
import { type Deal, STALE_DEAL_DAYS, fullName } from "@smb/records";
import { Crm, type SandboxError } from "@smb/sandbox";
import { addDays } from "@smb/support";
import * as Effect from "effect/Effect";
import { exceptionAmong, findAccountJottings, withoutExceptions } from "../common/heeding.ts";
import { type Handling, workingThrough } from "../common/working.ts";
import { NEXT_ACTION_DAYS, isStale } from "./rules.ts";

type Filter = Parameters<Crm["Type"]["listDeals"]>[0];

export const findDeals = (filter: Filter): Effect.Effect<Array<Deal>, SandboxError, Crm> =>
  Effect.flatMap(Crm, (crm) => listAll(crm.listDeals, filter));

export const findStaleDeals: Effect.Effect<Array<Deal>, SandboxError, Crm> = findDeals({
  openOnly: true,
  staleDays: STALE_DEAL_DAYS,
});

const notOnHold = (deals: ReadonlyArray<Deal>, briefing: Briefing): Effect.Effect<Array<Deal>, SandboxError, Crm> =>
  withoutExceptions(deals, (deal) =>
    exceptionAmong(
      briefing,
      { types: ["on-hold"], names: namesOfDeal(deal) },
      findAccountJottings([deal], deal.customerId, briefing),
    ),
  );

export const setNextAction = (deal: Deal, summary: string, dueOn: string): Effect.Effect<unknown, SandboxError, Crm> =>
  Effect.flatMap(Crm, (crm) => crm.updateDeal({ dealId: deal.id, nextAction: { summary, dueOn } }));

export const planCall = (deal: Deal, dueOn: string): Effect.Effect<unknown, SandboxError, Crm> =>
  Effect.gen(function* () {
    const { contact } = yield* (yield* Crm).getDeal({ dealId: deal.id });
    yield* setNextAction(deal, `Call ${fullName(contact)} about ${deal.title}`, dueOn);
  });

export const planSoon: Handling<Deal, Crm> = (deal, { today }) => planCall(deal, addDays(today, 2));

export const planning = (act: Handling<Deal, Crm>, find = findStaleDeals): Solution<Crm> =>
  workingThrough((briefing) => Effect.flatMap(find, (deals) => notOnHold(deals, briefing)), act);

export const solution: Solution<Crm> = planning(planSoon);

export const alternatives: ReadonlyArray<Alternative> = [
  {
    name: "works out the dates itself, names the account, and spreads the week",
    run: Effect.fnUntraced(function* (briefing) {
      const { today, timezone } = briefing;
      const crm = yield* Crm;
      const stale = (yield* findDeals({})).filter((deal) => isStale(deal, today, timezone));
      for (const [index, deal] of (yield* notOnHold(stale, briefing)).entries()) {
        const { customer } = yield* crm.getCustomer({ customerId: deal.customerId });
        yield* setNextAction(deal, `Check in with ${customer.name}`, addDays(today, index % (NEXT_ACTION_DAYS + 1)));
      }
    }),
  },
];
