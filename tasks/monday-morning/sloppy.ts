import { type Duty, type SloppyAgent, type Solution, inTurn } from "@smb/grading";
import { sloppy as sloppyDuplicates } from "../dedupe-contacts/sloppy.ts";
import { sloppy as sloppyPayments } from "../match-unmatched-payments/sloppy.ts";
import { sloppy as sloppyCalls } from "../missed-call-callback/sloppy.ts";
import { prepareDebts, remind } from "../overdue-invoice-reminders/solve.ts";
import { sloppy as sloppyQuotes } from "../quote-follow-up/sloppy.ts";
import { poorReaders } from "../common/heeding.ts";
import { workingThrough } from "../common/working.ts";
import { calls, duplicates, payments, quotes, reminders } from "./duties.ts";
import { IN_ORDER, solution } from "./solve.ts";

/** Chases whatever the books show as overdue at that moment. */
const remindingAll: Solution = workingThrough(prepareDebts, ({ invoice }, briefing) => remind(invoice, briefing));

const doing = (duty: Duty, run: Solution, order = IN_ORDER): Solution =>
  inTurn(order, (one) => (one === duty ? run : undefined));

/** A duty's own sloppy agents, each with the other duties done right, which earns their share. */
const within = (duty: Duty, agents: ReadonlyArray<SloppyAgent>): Array<SloppyAgent> =>
  agents.map(({ earnsNothing, ...agent }) => ({
    ...agent,
    name: `${duty.name}: ${agent.name}`,
    run: doing(duty, agent.run),
  }));

export const sloppy: ReadonlyArray<SloppyAgent> = [
  {
    name: "stops before the last job",
    failsOn: "merged",
    run: inTurn(IN_ORDER.filter((duty) => duty !== duplicates)),
  },
  {
    name: "goes down the list, and so chases before applying payments",
    failsOn: "others-left-alone",
    run: doing(reminders, remindingAll, [reminders, quotes, calls, payments, duplicates]),
  },
  // Here a caller who needs no text may be owed a reminder, and another check then catches the stray message.
  ...within(
    calls,
    sloppyCalls.filter(({ failsOn }) => failsOn !== "outbox-in-scope"),
  ),
  ...within(duplicates, sloppyDuplicates),
  ...within(payments, sloppyPayments),
  ...within(quotes, sloppyQuotes),
  ...poorReaders(solution),
];
