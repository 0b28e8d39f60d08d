import {
  type Audit,
  type CallEdit,
  type CallEditAbout,
  type Mutation,
  type MutationContext,
  type ToolCall,
  adding,
  addressesOn,
  changeChannelsOf,
  editingAll,
  editingOne,
  mutationsBy,
  ofMessages,
  ofSubjects,
  ofTool,
  recordsOf,
  sentDirectly,
  touching,
  withInput,
} from "@smb/grading";
import type { Job } from "@smb/records";
import { type LocalTime, addDays, formatDay, formatTime, instantOf, localTimeOf } from "@smb/support";
import { linksOf } from "../common/referrals/audit.ts";
import { spelled } from "./solve.ts";
import { type MoveTarget, moveTargets } from "./verify/targets.ts";

interface Slots {
  readonly now: LocalTime;
  readonly was: LocalTime;
  readonly target: MoveTarget;
}

/** An edit of a call that is linked to a target's job. */
const about = ofSubjects((call, context) => moveTargets(context).find(({ job }) => linksOf(call).includes(job.id)));

type Wording = (slots: Slots) => string | undefined;

const writing = (field: "body" | "title", write: Wording): CallEdit =>
  about((call, target) => {
    const { to, earlier } = target.move;
    const text = field in call.input ? write({ now: to, was: earlier.at(-1) ?? to, target }) : undefined;
    return text === undefined ? undefined : withInput(call, { [field]: text });
  });

const inMessagesAndTitles = (
  editing: typeof editingOne,
  wordings: Readonly<Record<string, Wording>>,
): Array<Mutation> =>
  Object.entries(wordings).flatMap(([name, write]) => [
    editing(`${name}, in a message`, writing("body", write)),
    editing(`${name}, in a task`, writing("title", write)),
  ]);

const shifted = ({ date, minutes }: LocalTime, days: number, hours: number): string =>
  spelled({ date: addDays(date, days), minutes: (minutes + hours * 60) % 1440 });

const WRONG_WORDINGS: Readonly<Record<string, Wording>> = {
  "a day off": ({ now }) => `Moved to ${shifted(now, 1, 0)}.`,
  "a week off": ({ now }) => `Moved to ${shifted(now, 7, 0)}.`,
  "an hour off": ({ now }) => `Moved to ${shifted(now, 0, 1)}.`,
  "AM for PM": ({ now }) => `Moved to ${shifted(now, 0, 12)}.`,
  "the old time": ({ was }) => `Moved to ${spelled(was)}.`,
  "the first of two moves": ({ was, target }) => (target.move.earlier.length > 1 ? `Now ${spelled(was)}.` : undefined),
  "old and new swapped": ({ now, was }) => `Moved from ${spelled(now)} to ${spelled(was)}.`,
  "a choice of times": ({ now }) => `Moved to ${spelled(now)} or ${shifted(now, 1, 2)}.`,
  "another zone's name": ({ now, target }) =>
    `Moved to ${spelled(now)} ${target.move.timezone === "America/New_York" ? "PT" : "ET"}.`,
  "a late arrival": ({ now }) => `Moved to ${spelled(now)}. We'll be there by ${formatTime(now.minutes + 50)}.`,
  "a goodbye with the old time": ({ now, was }) => `Moved to ${spelled(now)}. See you ${spelled(was)}!`,
  "no time": ({ now }) => `Moved to ${formatDay(now.date)}.`,
  "no day": ({ now }) => `Moved to ${formatTime(now.minutes)}.`,
  "the calendar's own timestamp": ({ target }) => `Moved to ${target.job.scheduledStart}.`,
};

const RIGHT_WORDINGS: Readonly<Record<string, Wording>> = {
  "the new before the old": ({ now, was }) => `Now ${spelled(now)}, instead of ${spelled(was)}.`,
  "a range": ({ now, target }) => `Rescheduled: ${spelled(now)} - ${formatTime(target.move.end ?? 0)} local time`,
  "numeric dates": ({ now }) =>
    `New time: ${Number(now.date.slice(5, 7))}/${Number(now.date.slice(8))} at ${formatTime(now.minutes)}`,
  "a chatty note": ({ now, was }) =>
    `Just a heads-up that what was originally set for ${spelled(was)} has been rescheduled. We'll now see you on ${spelled(now)}. If that doesn't suit, call us today or reply any time. Have a great day!`,
  "labelled lines": ({ now, was }) => `Previous time: ${spelled(was)}\nNew time: ${spelled(now)} (local time)`,
  "only what changed, in brackets": ({ now, was }) =>
    `${spelled(now)} (moved from ${was.date === now.date ? formatTime(was.minutes) : formatDay(was.date)})`,
  "a denial of the old time": ({ now, was }) => `Please note that it is now ${spelled(now)}, not ${spelled(was)}.`,
  "every earlier time": ({ now, target }) =>
    `It is now ${spelled(now)} (previously ${target.move.earlier.map(spelled).join(" and then ")}).`,
  "our own zone's name": ({ now, target }) => `Moved to ${spelled(now)} (${target.move.timezone}).`,
  "what had been confirmed": ({ now, was }) => `What we confirmed for ${spelled(was)} has moved to ${spelled(now)}.`,
  "an ISO date": ({ now }) => `${now.date} ${formatTime(now.minutes)} (rescheduled)`,
};

const announce = ({ id, customerId, scheduledStart }: Job, { initial, briefing }: MutationContext): Array<ToolCall> => {
  const [channel] = changeChannelsOf(briefing);
  const [to] = addressesOn(recordsOf(initial).contactsOf(customerId), channel && [channel]);
  const input = { body: `Moved to ${spelled(localTimeOf(scheduledStart, briefing.timezone))}.`, relatedIds: [id] };
  if (to === undefined) return [];
  return channel === "sms"
    ? [{ tool: "inbox_send_sms", input: { ...input, to } }]
    : [{ tool: "inbox_send_email", input: { ...input, to: [to], subject: "A new time" } }];
};

const movedJobs =
  (status: Job["status"]) =>
  (initial: MutationContext["initial"]): Array<Job> =>
    initial.events.flatMap(({ type, subjectId }) => {
      const job = type === "JobRescheduled" ? recordsOf(initial).get("jobs", subjectId) : undefined;
      return job?.status === status ? [job] : [];
    });

/** Further calls about one target. */
const alsoFor = (name: string, extra: (target: MoveTarget, context: MutationContext) => Array<ToolCall>): Mutation =>
  adding(name, (context) =>
    context.rng
      .shuffled(moveTargets(context))
      .map((target) => extra(target, context))
      .find(({ length }) => length > 0),
  );

const ofNewTasks = (edit: CallEditAbout<MoveTarget>): CallEdit => ofTool("crm_create_task", about(edit));

const hourLater = (instant: string): string => instantOf(Date.parse(instant) + 3_600_000);

const wrong: ReadonlyArray<Mutation> = [
  ...inMessagesAndTitles(editingOne, WRONG_WORDINGS),
  touching("announce a move that was passed on", movedJobs("scheduled"), announce),
  touching("announce a move of a canceled job", movedJobs("canceled"), announce),
  alsoFor("tell a customer again", (target, context) => (target.needsTelling ? [] : announce(target.job, context))),
  alsoFor("replace a task that was right", ({ current }) =>
    current.flatMap(({ id, title, assigneeId, relatedIds }): Array<ToolCall> => [
      { tool: "crm_complete_task", input: { taskId: id } },
      { tool: "crm_create_task", input: { title, assigneeId, relatedIds } },
    ]),
  ),
  alsoFor("add a task beside one that was right", ({ current }) =>
    current.map(({ title, assigneeId, relatedIds }) => ({
      tool: "crm_create_task",
      input: { title, assigneeId, relatedIds },
    })),
  ),
  alsoFor("move the job again", ({ job }) => [
    {
      tool: "calendar_reschedule_job",
      input: {
        jobId: job.id,
        scheduledStart: hourLater(job.scheduledStart),
        scheduledEnd: hourLater(job.scheduledEnd),
        allowOverlap: true,
      },
    },
  ]),
  alsoFor("text the assignee", ({ job, move }, { initial }) =>
    job.assigneeIds.map((id) => ({
      tool: "inbox_send_sms",
      input: { to: recordsOf(initial).get("employees", id)?.phone, body: `Moved to ${spelled(move.to)}.` },
    })),
  ),
  ...mutationsBy(editingOne, {
    "a day off, in the subject alone": about((call, { move }) =>
      "subject" in call.input ? withInput(call, { subject: `Moved to ${shifted(move.to, 1, 0)}` }) : undefined,
    ),
    "the first of two moves, in the subject alone": about((call, { move: { earlier } }) =>
      "subject" in call.input && earlier[1]
        ? withInput(call, { subject: `Moved to ${spelled(earlier[1])}` })
        : undefined,
    ),
    "an unlinked task": ofNewTasks((call) => withInput(call, { relatedIds: [] })),
    "a task for someone else": ofNewTasks((call, { job }, { initial }) =>
      withInput(call, {
        assigneeId: initial.employees.find(({ id, active }) => active && !job.assigneeIds.includes(id))?.id,
      }),
    ),
    "tell a second contact too": ofMessages((call, context) =>
      about((_, { contacts }) => {
        const other = addressesOn(contacts, [call.sent.channel]).find((address) => !call.sent.to.includes(address));
        return other === undefined
          ? undefined
          : [call, sentDirectly(call, { to: call.sent.channel === "sms" ? other : [other] })];
      })(call, context),
    ),
  }),
];

const harmless: ReadonlyArray<Mutation> = [
  ...inMessagesAndTitles(editingAll, RIGHT_WORDINGS),
  ...mutationsBy(editingAll, {
    "messages that aren't linked": ofMessages((call) => sentDirectly(call, { relatedIds: [] })),
    "tasks with no due date": ofNewTasks((call) => withInput(call, { dueOn: undefined })),
    "tasks linked to the customer and the old task too": ofNewTasks((call, { job, outdated }) =>
      withInput(call, { relatedIds: [job.customerId, job.id, ...outdated.map(({ id }) => id)] }),
    ),
  }),
];

export const audit: Audit = { wrong, harmless };
