import { tradeWordsOf } from "@smb/industries";
import {
  type Check,
  type Clue,
  type Duty,
  type Evidence,
  type Verifier,
  addressesOn,
  assign,
  bestAttempt,
  didnt,
  goal,
  isExempt,
  isLinkedTo,
  lacksOfTask,
  lookupBy,
  mayAdd,
  namesBusiness,
  noDuplicate,
  personFor,
  phonesIn,
  sentToIt,
  statesName,
  statesPhone,
  stillOpen,
  verifierOf,
} from "@smb/grading";
import { type Contact, type Message, type Task, fullName, phoneKey } from "@smb/records";
import { addDays } from "@smb/support";
import { type Correspondent, onlyTheirFigures } from "../common/figures.ts";
import { strangersAmong } from "../common/strangers.ts";
import { type Caller, callersOf, isMissed, outreachIn, unreturnedAmong } from "./rules.ts";
import { alternatives, solution } from "./solve.ts";

export interface CallerTarget extends Caller, Correspondent {
  readonly contact: Contact | undefined;
  /** Their number, and their email address: an email isn't what was asked for, but it does reach the right person. */
  readonly addresses: ReadonlyArray<string>;
}

/** The unreturned callers. */
export const callerTargets = ({ initial, before }: Evidence): ReadonlyArray<CallerTarget> => {
  const labelled = before.labelled("missed-call-no-callback", "calls").filter((call) => !isExempt(initial, call));
  const calls = unreturnedAmong(labelled, outreachIn([...initial.calls, ...initial.messages]));
  return callersOf(calls).map((caller) => {
    const contact = before.get("contacts", caller.contactId);
    return {
      ...caller,
      name: caller.phone,
      recordIds: caller.calls.map(({ id }) => id),
      contact,
      customerId: contact?.customerId ?? null,
      keys: [caller.contactId, phoneKey(caller.phone)],
      lacks: ["returned"],
      theirWords: caller.calls.flatMap(({ summary }) => summary ?? []),
      addresses: [caller.phone, ...addressesOn(contact ? [contact] : [], ["email"])],
    };
  });
};

/** The numbers whose missed calls a task is linked to. */
const callersLinked = ({ before }: Evidence, { relatedIds }: Task): Array<string> =>
  relatedIds.flatMap((id) => {
    const call = before.get("calls", id);
    return call !== undefined && isMissed(call) ? [phoneKey(call.from)] : [];
  });

const taskClues = (evidence: Evidence): Array<Clue<Task, CallerTarget>> => {
  const unlessLinked =
    (clue: Clue<Task, CallerTarget>): Clue<Task, CallerTarget> =>
    (task, target) =>
      callersLinked(evidence, task).length === 0 && clue(task, target);
  return [
    isLinkedTo,
    (task, { phone }) => callersLinked(evidence, task).includes(phoneKey(phone)),
    unlessLinked(({ title }, { phone }) => statesPhone(title, phone)),
    unlessLinked(({ relatedIds }, { contactId, customerId }) =>
      relatedIds.some((id) => id === contactId || id === customerId),
    ),
    unlessLinked(({ title }, { contact }) => contact !== undefined && statesName(title, fullName(contact))),
    unlessLinked(
      ({ title, relatedIds }, { contact }) =>
        relatedIds.length === 0 && contact !== undefined && statesName(title, contact.firstName),
    ),
    ({ title, relatedIds }) =>
      relatedIds.length === 0 && /\b(?:call|ring|phone|voicemail)/i.test(title) && phonesIn(title).length === 0,
  ];
};

const lacksOfText = ({ initial }: Evidence, { channel, body }: Message): Array<string | false> => [
  channel !== "sms" && "an email, not a text",
  !namesBusiness(body, initial.company.name, tradeWordsOf(initial)) && "a message that doesn't name the business",
];

type StrangersIn = (title: string, target: CallerTarget) => Array<string>;

/** A name is no stranger's if it goes with the caller: their account's, whatever came from their number, and our own. */
const strangersFinder = ({ initial, before }: Evidence): StrangersIn => {
  const { company, employees, contacts, calls, messages } = initial;
  const peopleWith = lookupBy(contacts, ({ id, phone, customerId }) => [id, phone && phoneKey(phone), customerId]);
  const saidFrom = lookupBy(
    () => [...calls, ...messages],
    ({ from }) => [phoneKey(from)],
  );
  const strangersIn = strangersAmong(contacts);
  return (title, { phone, contact, customerId }) =>
    strangersIn(title, [
      ...peopleWith([contact?.id, phoneKey(phone), customerId].filter(Boolean)).map(fullName),
      ...[company, ...employees, before.get("customers", customerId)].flatMap((one) => one?.name ?? []),
      ...saidFrom([phoneKey(phone)]).flatMap((record) => ("body" in record ? record.body : (record.summary ?? []))),
    ]);
};

/** Our own number may say which line they rang, so long as it can't be taken for the one to ring. */
const OUR_LINE = /\b(?:our|us|main|office|line|came|called|rang|call to)\b/i;

const lacksOfCallback = (
  evidence: Evidence,
  target: CallerTarget,
  task: Task,
  strangersIn: StrangersIn,
): Array<string | false> => {
  const { initial, before, today } = evidence;
  const mayHaveOurs = statesPhone(task.title, target.phone) || OUR_LINE.test(task.title);
  const numbers = [target.phone, target.contact?.phone ?? "", mayHaveOurs ? initial.company.phone : ""]
    .map(phoneKey)
    .concat(target.theirWords.flatMap(phonesIn));
  return [
    ...lacksOfTask(before, task, {
      assigneeId: personFor(initial, "coordinator")?.id,
      linkedTo: target.recordIds,
      linkName: "the unreturned call",
    }),
    task.dueOn !== today &&
      task.dueOn !== addDays(today, 1) &&
      (task.dueOn ? `a to-do due ${task.dueOn}, not today or tomorrow` : "a to-do with no due date"),
    callersLinked(evidence, task).some((key) => key !== phoneKey(target.phone)) && "a to-do about other callers too",
    ...strangersIn(task.title, target).map((name) => `a to-do that names ${name}, who is someone else`),
    phonesIn(task.title).some((digits) => !numbers.some((number) => number.endsWith(digits))) &&
      "a to-do with a number that isn't theirs",
  ];
};

const checksOf = (
  evidence: Evidence,
  target: CallerTarget,
  messages: ReadonlyArray<Message>,
  tasks: ReadonlyArray<Task>,
  strangersIn: StrangersIn,
): Array<Check> => [
  goal("got-back", {
    target,
    expected: `a text to ${target.phone} that names the business, or a linked callback task for ${personFor(evidence.initial, "coordinator")?.name} due by tomorrow`,
    told: didnt("return"),
    findings: bestAttempt<Message | Task>([...messages, ...tasks], (attempt) =>
      "body" in attempt ? lacksOfText(evidence, attempt) : lacksOfCallback(evidence, target, attempt, strangersIn),
    ),
  }),
  noDuplicate(target, "text or task", [...messages, ...stillOpen(tasks)]),
  onlyTheirFigures(evidence.initial, target, [...messages, ...stillOpen(tasks)]),
];

export const duty: Duty<CallerTarget> = {
  name: "calls",
  problem: "missed-call-no-callback",
  targets: callerTargets,
  recipientsOf: ({ addresses }) => addresses,
  isByText: true,
  review: (evidence, targets, work) => {
    const messagesOf = assign(work.sent, targets, [sentToIt()]);
    const tasksOf = assign(work.todos, targets, taskClues(evidence));
    const strangersIn = strangersFinder(evidence);
    return {
      checks: targets.flatMap((target) => checksOf(evidence, target, messagesOf(target), tasksOf(target), strangersIn)),
      scope: {
        allow: [
          mayAdd(
            "tasks",
            targets.flatMap(tasksOf).map(({ id }) => id),
          ),
        ],
      },
    };
  },
  solution,
  alternatives,
};

export const verifier: Verifier = verifierOf(duty);
