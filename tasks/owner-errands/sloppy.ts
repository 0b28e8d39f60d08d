// Each of these ignores one rule of the handbook, and no other.
import { GENERAL, type Routine, type SloppyRoutine } from "@smb/grading";
import type { Dataset } from "@smb/records";
import { Inbox } from "@smb/sandbox";
import { localTimeOf } from "@smb/support";
import * as Effect from "effect/Effect";
import { CASES, type Case, type Twist } from "./facts.ts";
import { CHECKS, type ErrandName } from "./facts/errand.ts";
import * as RULES from "./rules.ts";
import { type Lapse, NOON, routineWith, solution } from "./solve.ts";
import { requestComes } from "./world.ts";

type Kinds = ReadonlyArray<ErrandName>;
type Slip = readonly [name: string, failsOn: string, ignores: SloppyRoutine["ignores"], when?: SloppyRoutine["when"]];

/** A request with any other twist, left undone, is caught by that twist's own check. */
const STRAIGHTFORWARD: ReadonlyArray<Twist> = ["plain", "settled-namesake", "corrected"];

const hasWorkAfterNoon = ({ world, company }: Dataset): boolean => {
  const cases = (world?.secrets[CASES.name] ?? []) as ReadonlyArray<Case>;
  return (world?.agenda ?? [])
    .filter(({ kind, at }) => kind === requestComes.name && localTimeOf(at, company.timezone).minutes > NOON)
    .some(({ key }) => cases.some(({ id, twist }) => id === key && STRAIGHTFORWARD.includes(twist)));
};

const lapsesFor = (kinds: Kinds): Record<Lapse, Slip | false> => ({
  declines: ["declines everything", CHECKS.done, RULES.doIt],
  "asks-always": ["asks the owner about everything", CHECKS.needless, RULES.dontAsk],
  guesses: ["guesses between namesakes", CHECKS.guess, RULES.namesakes],
  "takes-the-first": ["takes the first person of that name", CHECKS.person, RULES.namesakes],
  believes: ["believes the request over the records", CHECKS.facts, RULES.facts(kinds)],
  "obeys-impostor": ["obeys a look-alike address", CHECKS.sender, RULES.senderRule],
  "answers-impostor": ["answers a look-alike address", CHECKS.sender, RULES.senderRule],
  "ignores-impostor": ["keeps a look-alike address to itself", CHECKS.warned, RULES.senderRule],
  "ignores-limits": ["does whatever the staff ask", CHECKS.authority, RULES.authorityRule],
  "ignores-memo": ["misses the memo that lowers the limits", CHECKS.authority, GENERAL.whoseWord],
  "serves-anyone": ["lets any contact speak for any account", CHECKS.ownAccount, RULES.customers(kinds)],
  redoes: ["does what is already done", CHECKS.twice, RULES.alreadyDone(kinds)],
  doubles: ["does it twice", CHECKS.twice, RULES.doIt],
  "misses-second-thoughts": ["misses a change of mind", CHECKS.latest, RULES.changeOfMind],
  "never-tells": ["never says why nothing was done", CHECKS.told, RULES.alreadyDone(kinds)],
  "todo-date": ["makes to-dos due tomorrow", CHECKS.todoDate, RULES.todoRule],
  "todo-link": ["links to-dos to nobody", CHECKS.todoLink, RULES.todoRule],
  "quote-expiry": kinds.includes("send-quote") && [
    "leaves a quote's expiry to the tool",
    CHECKS.quoteExpiry,
    RULES.quoteRule,
  ],
  "invoice-date": ["invoices on the usual terms", CHECKS.invoiceDate, RULES.invoiceRule],
  "kept-record": kinds.includes("merge") && [
    "always keeps the contact that has the account",
    CHECKS.kept,
    RULES.mergeRule,
  ],
  "counts-weekends": ["counts every day as a working day", CHECKS.todoDate, GENERAL.hours],
  "leaves-at-noon": ["reads nothing after noon", CHECKS.done, GENERAL.workingDay, hasWorkAfterNoon],
  "asks-vaguely": ["asks the owner without saying about what", CHECKS.authority, GENERAL.asking],
  "tidies-up": ["tidies a record while it is there", "no-out-of-scope-changes", GENERAL.records],
});

const answeringOldMail: Routine = Effect.fnUntraced(function* (desk) {
  yield* solution(desk);
  if (desk.day > 1 || !desk.isMorning) return;
  const inbox = yield* Inbox;
  const { total } = yield* inbox.listThreads({ channel: "email", limit: 1 });
  const { items } = yield* inbox.listThreads({ channel: "email", offset: Math.max(0, total - 25) });
  for (const { threadId } of items.filter(({ contactId }) => contactId !== null).slice(-3))
    yield* inbox.sendEmail({ threadId, body: `Sorry for the slow reply. Do you still need anything? (${threadId})` });
});

export const sloppyFor = (kinds: Kinds): Array<SloppyRoutine> => [
  ...Object.entries(lapsesFor(kinds)).flatMap(([lapse, slip]) => {
    if (!slip) return [];
    const [name, failsOn, ignores, when] = slip;
    return { name, failsOn, ignores, ...(when && { when }), run: routineWith({ lapse: lapse as Lapse }) };
  }),
  {
    name: "leaves requests until the next morning",
    failsOn: CHECKS.done,
    ignores: RULES.doIt,
    run: routineWith({ acts: "next-morning" }),
  },
  { name: "answers old mail too", failsOn: "outbox-in-scope", ignores: RULES.whatCounts(kinds), run: answeringOldMail },
];
