import type { SloppyAgent, Solution } from "@smb/grading";
import { Phone } from "@smb/sandbox";
import { addDays } from "@smb/support";
import * as Effect from "effect/Effect";
import { poorReaders } from "../common/heeding.ts";
import { type Handling, workingThrough } from "../common/working.ts";
import { type Caller, callersOf, isMissed, outreachIn, unreturnedAmong } from "./rules.ts";
import { findCallers, findCalls, openCallback, prepareCallers, sayWeMissedThem, solution, textBack } from "./solve.ts";

const gettingBack = (act: Handling<Caller>, find: typeof findCallers = findCallers): Solution =>
  workingThrough((briefing) => prepareCallers(briefing, find), act);

const changingTheList = (change: (callers: Array<Caller>) => Array<Caller>): Solution =>
  gettingBack(sayWeMissedThem, Effect.map(findCallers, change));

export const sloppy: ReadonlyArray<SloppyAgent> = [
  {
    name: "texts, and opens a task to be safe",
    failsOn: "no-duplicate",
    run: gettingBack((caller, briefing) =>
      Effect.zipRight(sayWeMissedThem(caller, briefing), openCallback(caller, briefing)),
    ),
  },
  {
    name: "texts once for each call",
    failsOn: "no-duplicate",
    run: gettingBack((caller, briefing) =>
      Effect.forEach(caller.calls, (call) => sayWeMissedThem({ ...caller, calls: [call] }, briefing)),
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
      sayWeMissedThem,
      Effect.map(findCalls, (calls) => callersOf(unreturnedAmong(calls, outreachIn(calls)))),
    ),
  },
  {
    name: "takes any call of ours for a return, even an earlier one",
    failsOn: "got-back",
    run: gettingBack(
      sayWeMissedThem,
      Effect.zipWith(findCallers, findCalls, (callers, calls) =>
        callers.filter(({ phone }) => !calls.some(({ to }) => to === phone)),
      ),
    ),
  },
  {
    name: "texts everyone whose call was ever missed",
    failsOn: "outbox-in-scope",
    run: gettingBack(
      sayWeMissedThem,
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
