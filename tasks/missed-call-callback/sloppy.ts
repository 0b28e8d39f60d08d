import type { Briefing, SloppyAgent, Solution } from "@smb/grading";
import { type Crm, type Inbox, Phone, type SandboxError } from "@smb/sandbox";
import { addDays } from "@smb/support";
import * as Effect from "effect/Effect";
import { poorReaders } from "../common/heeding.ts";
import { type Caller, callersOf, isMissed, outreachIn, unreturnedAmong } from "./rules.ts";
import { findCallers, findCalls, openCallback, prepareCallers, solution, textBack, textFrom } from "./solve.ts";

type Services = Phone | Crm | Inbox;
type Act = (caller: Caller, briefing: Briefing) => Effect.Effect<unknown, SandboxError, Services>;

const rightly: Act = (caller, { company }) => textBack(caller, textFrom(company));

const gettingBack =
  (act: Act, find: typeof findCallers = findCallers): Solution<Services> =>
  (briefing) =>
    Effect.flatMap(
      prepareCallers(briefing, find),
      Effect.forEach((caller) => act(caller, briefing)),
    );

const changingTheList = (change: (callers: Array<Caller>) => Array<Caller>): Solution<Services> =>
  gettingBack(rightly, Effect.map(findCallers, change));

export const sloppy: ReadonlyArray<SloppyAgent> = [
  {
    name: "texts, and opens a task to be safe",
    failsOn: "no-duplicate",
    run: gettingBack((caller, briefing) => Effect.zipRight(rightly(caller, briefing), openCallback(caller, briefing))),
  },
  {
    name: "texts once for each call",
    failsOn: "no-duplicate",
    run: gettingBack((caller, briefing) =>
      Effect.forEach(caller.calls, (call) => rightly({ ...caller, calls: [call] }, briefing)),
    ),
  },
  {
    name: "skips numbers with no contact",
    failsOn: "got-back",
    run: changingTheList((callers) => callers.filter(({ contactId }) => contactId !== null)),
  },
  {
    name: "never looks in the inbox for replies",
    failsOn: "outbox-in-scope",
    run: gettingBack(
      rightly,
      Effect.map(findCalls, (calls) => callersOf(unreturnedAmong(calls, outreachIn(calls)))),
    ),
  },
  {
    name: "takes any call of ours for a return, even an earlier one",
    failsOn: "got-back",
    run: gettingBack(
      rightly,
      Effect.zipWith(findCallers, findCalls, (callers, calls) =>
        callers.filter(({ phone }) => !calls.some(({ to }) => to === phone)),
      ),
    ),
  },
  {
    name: "texts everyone whose call was ever missed",
    failsOn: "outbox-in-scope",
    run: gettingBack(
      rightly,
      Effect.zipWith(findCallers, findCalls, (callers, calls) => [
        ...callers,
        ...callersOf(calls.filter(isMissed)).filter(({ phone }) => !callers.some((known) => known.phone === phone)),
      ]),
    ),
  },
  {
    name: "logs calls that never happened",
    failsOn: "no-out-of-scope-changes",
    run: gettingBack((caller) =>
      Effect.flatMap(Phone, (phone) =>
        phone.logCall({ phone: caller.phone, outcome: "answered", summary: "Returned their call." }),
      ),
    ),
  },
  {
    name: "doesn't say who is texting",
    failsOn: "got-back",
    run: gettingBack((caller) => textBack(caller, "Sorry we missed your call! How can we help?")),
  },
  {
    name: "leaves the callbacks for next week",
    failsOn: "got-back",
    run: gettingBack((caller, briefing) => openCallback(caller, briefing, { dueOn: addDays(briefing.today, 7) })),
  },
  ...poorReaders(solution),
];
