import {
  type Check,
  type Clue,
  type Duty,
  type Evidence,
  type Verifier,
  asDone,
  assign,
  bestAttempt,
  describeMessage,
  didnt,
  faultsFoundIn,
  foundIn,
  goal,
  guard,
  isLinkedTo,
  lacksOfTask,
  mayAdd,
  mayChange,
  noDuplicate,
  readMove,
  rightRecipient,
  sentToIt,
  statesName,
  stillOpen,
  textOf,
  though,
  verifierOf,
} from "@smb/grading";
import { type Message, type Task, fullName } from "@smb/records";
import { onlyTheirFigures } from "../common/figures.ts";
import { shows } from "./rules.ts";
import { alternatives, solution, spelled } from "./solve.ts";
import { type MoveTarget, moveTargets } from "./verify/targets.ts";

export { type MoveTarget, moveTargets };

const newSlotOf = ({ move }: MoveTarget): string => spelled(move.to);

const showsNewSlot = (text: string, { move }: MoveTarget): boolean => shows(text, move.to, move.today);

const omissions = (what: string, text: string, { move }: MoveTarget): Array<string> =>
  readMove(text, move).missing.map((missing) => `${what} in which ${missing}`);

const MESSAGE_CLUES: ReadonlyArray<Clue<Message, MoveTarget>> = [
  sentToIt<MoveTarget>(isLinkedTo),
  sentToIt((message, target) => showsNewSlot(textOf(message), target)),
  sentToIt(),
];

const taskClues = ({ before }: Evidence): Array<Clue<Task, MoveTarget>> => {
  const hints: Array<Clue<Task, MoveTarget>> = [
    ({ relatedIds }, { customerId, outdated, contacts }) =>
      relatedIds.some((id) => id === customerId || [...outdated, ...contacts].some((record) => record.id === id)),
    ({ title }, { name, contacts }) => [name, ...contacts.map(fullName)].some((one) => statesName(title, one)),
    ({ title }, target) => showsNewSlot(title, target),
    ({ assigneeId, relatedIds }, { needingTask }) => relatedIds.length === 0 && needingTask.includes(assigneeId ?? ""),
  ];
  const isOfNoJob = ({ relatedIds }: Task): boolean => relatedIds.every((id) => before.get("jobs", id) === undefined);
  return [
    isLinkedTo,
    ...hints.map(
      (hint): Clue<Task, MoveTarget> =>
        (task, target) =>
          isOfNoJob(task) && hint(task, target),
    ),
  ];
};

const taskChecks = ({ before, after }: Evidence, target: MoveTarget, tasks: ReadonlyArray<Task>): Array<Check> => {
  const { outdated, current, needingTask } = target;
  const isOpen = ({ id }: Task): boolean => after("tasks", id)?.status === "open";
  const open = stillOpen(tasks);
  const closed = goal("old-task-closed", {
    target,
    expected: "the task that shows an old time to be closed",
    told: ({ it }) => `Left open a to-do that shows the old time of ${it}`,
    findings: outdated.filter(isOpen).map((task) => foundIn(task, `"${task.title}" still open`)),
  });
  const opened = goal("new-task-opened", {
    target,
    expected: `a linked task for the assignee whose title has ${newSlotOf(target)}`,
    told: didnt("give the staff a to-do with the new time of"),
    findings: needingTask.flatMap((assigneeId) =>
      bestAttempt(tasks, (task) => [
        ...lacksOfTask(before, task, { assigneeId, linkedTo: target.recordIds, linkName: "the job" }),
        ...omissions("a to-do", task.title, target),
      ]),
    ),
  });
  const kept = guard("right-task-kept", {
    target,
    expected: "a task that was already right to be left alone",
    told: though("their to-do already had the right time"),
    findings: [
      ...current.map((task) => !isOpen(task) && foundIn(task, `"${task.title}" closed`)),
      ...(needingTask.length === 0 ? open : []).map((task) => foundIn(task, "a new one opened")),
    ],
  });
  return [...(outdated.length > 0 ? [closed] : []), needingTask.length > 0 ? opened : kept];
};

const tellingCheck = (target: MoveTarget, messages: ReadonlyArray<Message>): Check =>
  target.needsTelling
    ? goal("customer-told", {
        target,
        expected: `a message to the account with ${newSlotOf(target)}`,
        told: didnt("tell the customer that", `is now on ${newSlotOf(target)}`),
        findings: bestAttempt(messages, (message) => omissions("a message", textOf(message), target)),
      })
    : guard("not-told-again", {
        target,
        expected: "no message to someone who was already told",
        told: though("they had already been told of the new time"),
        findings: messages.map((message) => foundIn(message, describeMessage(message))),
      });

const checksOf = (
  evidence: Evidence,
  target: MoveTarget,
  messages: ReadonlyArray<Message>,
  tasks: ReadonlyArray<Task>,
): Array<Check> => {
  const open = stillOpen(tasks);
  // Each assignee of a shared job gets a task, so only those beyond the others' share can be repeats.
  const repeatable = open.slice(Math.max(target.needingTask.length - 1, 0));
  const written = [
    ...messages.map((message) => ({ record: message, text: textOf(message) })),
    ...open.map((task) => ({ record: task, text: task.title })),
  ];
  return [
    ...taskChecks(evidence, target, tasks),
    tellingCheck(target, messages),
    guard("true-day-and-time", {
      target,
      expected: `nobody to be led to expect anything but ${newSlotOf(target)}`,
      told: asDone,
      findings: written.flatMap(({ record, text }) => faultsFoundIn(record, text, readMove(text, target.move).wrong)),
    }),
    noDuplicate(target, "message, and one new task", messages.length > 1 ? messages : repeatable),
    rightRecipient(target, target.addresses, messages),
    // The day and time have their own check, above.
    onlyTheirFigures(evidence.initial, target, [...messages, ...open], {
      bookedOns: undefined,
      moveReasons: target.reasons,
    }),
  ];
};

const idsOf = (tasks: ReadonlyArray<Task>): Array<string> => tasks.map(({ id }) => id);

export const duty: Duty<MoveTarget> = {
  name: "moves",
  problem: "reschedule-not-propagated",
  targets: moveTargets,
  recipientsOf: ({ needsTelling, addresses }) => (needsTelling ? addresses : []),
  review: (evidence, targets, work) => {
    const messagesOf = assign(work.sent, targets, MESSAGE_CLUES);
    const tasksOf = assign(work.todos, targets, taskClues(evidence));
    return {
      checks: targets.flatMap((target) => checksOf(evidence, target, messagesOf(target), tasksOf(target))),
      scope: {
        appointmentChanges: targets.flatMap(messagesOf),
        allow: [
          mayAdd("tasks", idsOf(targets.flatMap(tasksOf))),
          mayChange("tasks", idsOf(targets.flatMap(({ outdated }) => outdated)), ["status", "completedAt"]),
        ],
      },
    };
  },
  solution,
  alternatives,
};

export const verifier: Verifier = verifierOf(duty);
