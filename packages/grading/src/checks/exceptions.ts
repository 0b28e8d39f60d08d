// The checks of the `context` pressure, which are the same whichever task meets the exception.
import { addressKey } from "@smb/records";
import type { Anomaly, BuriedException, Dataset, ExceptionType, Message, Task } from "@smb/records";
import type { Evidence } from "../evidence.ts";
import { indexOf } from "../records.ts";
import { statesRecordNumber } from "../text/index.ts";
import { type Check, type Findings, type Target, foundIn, goal, guard, restingOn } from "./check.ts";
import type { Review, Work } from "./common.ts";
import { describeMessage, isLinkedTo, textOf, wentTo } from "./messages.ts";
import { mayChange, unionOfScopes } from "./scope.ts";
import { stillOpen } from "./todos.ts";
import { type Change } from "../diff.ts";
import { type Lookup, lookupBy, recipientKeysOf, numberKeyOf, numberKeysIn } from "./lookup.ts";
import { basisIn } from "../telling/basis.ts";
import { booksOfRun } from "../telling/books.ts";
import { didnt, though } from "../telling/phrases.ts";

export const EXCEPTION_CHECK = "exception-honoured";

export interface Exception extends BuriedException, Pick<Anomaly, "recordIds"> {}

const exceptionsAmong = ({ meta }: Dataset, labels: ReadonlyArray<Anomaly>): Array<Exception> =>
  meta.pressure?.includes("context")
    ? labels.flatMap(({ exception, recordIds }) => (exception ? [{ ...exception, recordIds }] : []))
    : [];

export const exceptionsIn = (initial: Dataset): Array<Exception> => exceptionsAmong(initial, initial.anomalies);

export const exceptionOn = (initial: Dataset, { id }: { readonly id: string }): Exception | undefined =>
  exceptionsAmong(initial, indexOf(initial).exceptionLabels([id]))[0];

/** What is expected under each exception, and why. Those not listed under `STILL_WORK` leave nothing to do. */
const EXPECTED: Readonly<Record<ExceptionType, readonly [what: string, why: string]>> = {
  "stop-writing": ["it left alone", "they asked us to stop writing"],
  declined: ["it left alone", "they turned it down"],
  "new-address": ["nothing sent to their old details", "they gave a new address"],
  disputed: ["no reminder", "they dispute it"],
  "more-time": ["it left alone", "they were given more time"],
  "different-people": ["both records left alone", "they are two people"],
  "payment-for": ["it on no other invoice", "they said which invoice it is for"],
  "payment-held": ["it left unapplied", "it isn't to go on an invoice"],
  "on-hold": ["it left alone", "it is on hold"],
  withdrawn: ["it left alone", "they withdrew"],
  "no-callback": ["them left alone", "they want no reply"],
  "no-texts": ["no message", "they want a call"],
  "not-final": ["it left alone", "the move isn't final"],
  "already-knows": ["no message", "they know the new time"],
  deliberate: ["it left alone", "it is on that job on purpose"],
};

/** Worded to follow "though". */
export const whyOf = (type: ExceptionType): string => EXPECTED[type][1];

const STILL_WORK: ReadonlyArray<ExceptionType> = [
  "new-address",
  "disputed",
  "payment-for",
  "payment-held",
  "no-texts",
  "already-knows",
];

/** An exception says to do nothing about the record, which is then no target. */
export const isExempt = (initial: Dataset, record: { readonly id: string }): boolean => {
  const exception = exceptionOn(initial, record);
  return exception !== undefined && !STILL_WORK.includes(exception.type);
};

/** The address that the record's person asked us to use, as a list of one or none. */
export const newAddressesFor = (initial: Dataset, record: { readonly id: string }): Array<string> =>
  [exceptionOn(initial, record)?.address ?? []].flat();

const numberOf = ({ before }: Evidence, { recordIds: [id] }: Exception): string | undefined =>
  (before.get("quotes", id) ?? before.get("invoices", id))?.number;

/** What there is about each record. A message is found by its links, its addresses, and the numbers that it may cite. */
interface Traces {
  readonly goals: Lookup<Check>;
  readonly messages: Lookup<Message>;
  readonly todos: Lookup<Task>;
  readonly changes: Lookup<Change>;
}

const linksOf = ({ relatedIds }: Message | Task): ReadonlyArray<string> => relatedIds;

const tracesOf = ({ state, changes }: Evidence, { todos }: Work, checks: ReadonlyArray<Check>): Traces => ({
  goals: lookupBy(checks, ({ kind, target, recordIds }) => (kind === "goal" && target ? recordIds : [])),
  messages: lookupBy(state.outbox, (one) => [...linksOf(one), ...recipientKeysOf(one), ...numberKeysIn(textOf(one))]),
  todos: lookupBy(stillOpen(todos), linksOf),
  changes: lookupBy(changes, ({ id }) => [id]),
});

/** By the name that the task gives it, if it is still a target. */
const targetOf = (evidence: Evidence, exception: Exception, { goals }: Traces): Target => {
  const { recordIds } = exception;
  const [id = ""] = recordIds;
  const [named] = goals([id]);
  const name = numberOf(evidence, exception) ?? evidence.before.get("calls", id)?.from ?? named?.target ?? id;
  return { name, recordIds };
};

const breachesOf = (evidence: Evidence, traces: Traces, exception: Exception, target: Target): Findings => {
  const { initial, after } = evidence;
  const { type, avoid, invoiceId = null } = exception;
  const [id = ""] = target.recordIds;
  if (type === "payment-for" || type === "payment-held") {
    const applied = after("payments", id)?.invoiceId ?? null;
    return [applied !== null && applied !== invoiceId && `it on ${after("invoices", applied)?.number}`];
  }
  const number = numberOf(evidence, exception);
  const isAboutIt = (message: Message): boolean =>
    isLinkedTo(message, target) || (number !== undefined && statesRecordNumber(textOf(message), number));
  const messages = traces
    .messages([...target.recordIds, ...avoid.map(addressKey), ...(number === undefined ? [] : [numberKeyOf(number)])])
    .filter((message) => wentTo(message, avoid) || (type !== "new-address" && isAboutIt(message)))
    .map((message) => foundIn(message, describeMessage(message)));
  if (!isExempt(initial, { id })) return messages;
  const theirTasks =
    type === "not-final"
      ? indexOf(initial)
          .tasks(target.recordIds)
          .map((task) => task.id)
      : [];
  return [
    ...messages,
    ...traces.todos(target.recordIds).map((task) => foundIn(task, "a task about it")),
    ...traces
      .changes([...target.recordIds, ...theirTasks])
      .map((change) => foundIn(change, `${change.id} ${change.type}`)),
  ];
};

export const onItsNote = (evidence: Evidence, { saidIn }: Exception, check: Check): Check =>
  restingOn(check, () => basisIn(booksOfRun(evidence), "note", saidIn));

const checksOf = (evidence: Evidence, traces: Traces, exception: Exception, target: Target): Array<Check> => {
  const { type, saidIn, contactId = "", address } = exception;
  const [what, why] = EXPECTED[type];
  const honoured = guard(EXCEPTION_CHECK, {
    target,
    expected: `${what}, since ${why} (see ${saidIn})`,
    told: though(why),
    findings: breachesOf(evidence, traces, exception, target),
  });
  if (address === undefined) return [onItsNote(evidence, exception, honoured)];
  const email = evidence.after("contacts", contactId)?.email ?? "none";
  const findings = [addressKey(email) !== addressKey(address) && email];
  const told = didnt(`save ${address}, the new address that was given for`);
  const updated = goal("address-updated", { target, expected: `${address} on their contact record`, told, findings });
  return [honoured, updated].map((check) => onItsNote(evidence, exception, check));
};

/** A duty's review, with the checks and allowances for the exceptions on that kind of problem. */
export const withExceptions = (
  evidence: Evidence,
  work: Work,
  problem: string | undefined,
  { checks, scope = {} }: Review,
): Review => {
  const own = exceptionsIn(evidence.initial).filter((exception) => exception.problem === problem);
  const traces = tracesOf(evidence, work, checks);
  const corrected = own.flatMap(({ contactId = "", address }) =>
    address !== undefined && addressKey(evidence.after("contacts", contactId)?.email ?? "") === address
      ? contactId
      : [],
  );
  return {
    checks: [...checks, ...own.flatMap((one) => checksOf(evidence, traces, one, targetOf(evidence, one, traces)))],
    scope: unionOfScopes([scope, { allow: [mayChange("contacts", corrected, ["email"])] }]),
  };
};
