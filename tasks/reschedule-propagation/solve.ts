import { type Alternative, type Briefing, type Solution, changeChannelsOf, listAll } from "@smb/grading";
import { namesOfSlot } from "@smb/pressure";
import type { Contact, Message } from "@smb/records";
import { Calendar, Crm, Inbox, type SandboxError } from "@smb/sandbox";
import { type LocalTime, addDays, compareInstants, formatDay, formatShortDay, formatTime } from "@smb/support";
import * as Effect from "effect/Effect";
import { allOf, exceptionAmong, findJottings, findWordsOf } from "../common/heeding.ts";
import { type Reach, routeTo, sendBy } from "../common/sending.ts";
import { workingThrough } from "../common/working.ts";
import { type MovedJob, type TaskWork, movedJobOf, taskWorkOf, wasTold } from "./rules.ts";

export type MoveServices = Calendar | Crm | Inbox;

/** A moved job, and how far word of it has got. */
export interface Handover extends MovedJob, TaskWork {
  readonly contacts: ReadonlyArray<Contact>;
  readonly isTold: boolean;
}

const findMessagesSince = Effect.fnUntraced(function* (contacts: ReadonlyArray<Contact>, since: string) {
  const inbox = yield* Inbox;
  const messages: Array<Message> = [];
  for (const { id } of contacts) {
    for (const { threadId, lastMessageAt } of yield* listAll(inbox.listThreads, { contactId: id })) {
      if (compareInstants(lastMessageAt, since) >= 0) messages.push(...(yield* inbox.getThread({ threadId })).messages);
    }
  }
  return messages;
});

/** Every upcoming job that was moved. Only a job's own record shows its moves, so each upcoming one is opened. */
export const findHandovers = (
  briefing: Briefing,
  status: "scheduled" | "canceled" = "scheduled",
): Effect.Effect<Array<Handover>, SandboxError, MoveServices> =>
  Effect.gen(function* () {
    const [calendar, crm] = [yield* Calendar, yield* Crm];
    const handovers: Array<Handover> = [];
    for (const job of yield* listAll(calendar.listJobs, { status, from: addDays(briefing.today, 1) })) {
      const moved = movedJobOf(job, (yield* calendar.getJob({ jobId: job.id })).reschedules, briefing);
      if (moved === undefined) continue;
      const tasks = yield* listAll(crm.listTasks, { relatedId: job.id });
      const contacts = yield* listAll(crm.searchContacts, { customerId: job.customerId });
      const exception = yield* exceptionAmong(
        briefing,
        { types: ["not-final", "already-knows"], names: namesOfSlot(job.scheduledStart, briefing.timezone) },
        allOf(findWordsOf(contacts, briefing), findJottings([job], contacts, briefing)),
      );
      if (exception?.type === "not-final") continue;
      const isTold =
        exception !== undefined || wasTold(moved, yield* findMessagesSince(contacts, moved.movedAt), briefing.timezone);
      handovers.push({ ...moved, ...taskWorkOf(moved, tasks), contacts, isTold });
    }
    return handovers;
  });

export const spelled = ({ date, minutes }: LocalTime): string => `${formatDay(date)} at ${formatTime(minutes)}`;

export const titleFor = ({ job, move: { to } }: MovedJob): string =>
  `${formatShortDay(to.date)}, ${formatTime(to.minutes)}: ${job.title}`;

export const replaceTasks = (
  handover: Handover,
  title = titleFor(handover),
): Effect.Effect<unknown, SandboxError, Crm> =>
  Effect.gen(function* () {
    const crm = yield* Crm;
    const { job, move, outdated, needingTask } = handover;
    for (const assigneeId of needingTask) {
      yield* crm.createTask({ title, assigneeId, dueOn: move.to.date, relatedIds: [job.id] });
    }
    for (const { id } of outdated) yield* crm.completeTask({ taskId: id });
  });

const noticeOf = ({ move }: MovedJob, { words, company }: Briefing): string =>
  `Hello, this is ${company}. Your ${words.job} has moved to ${spelled(move.to)}. Please let us know if that doesn't work for you.`;

export const tellCustomer = (
  handover: Handover,
  briefing: Briefing,
  body: string = noticeOf(handover, briefing),
  route: Reach | undefined = routeTo(handover.contacts, changeChannelsOf(briefing)),
): Effect.Effect<unknown, SandboxError, Inbox> =>
  handover.isTold || route === undefined
    ? Effect.void
    : sendBy(route, { subject: `Your ${briefing.words.job} has moved`, body, relatedIds: [handover.job.id] });

export const passOn = (handover: Handover, briefing: Briefing): Effect.Effect<unknown, SandboxError, Crm | Inbox> =>
  Effect.zipRight(replaceTasks(handover), tellCustomer(handover, briefing));

export const solution: Solution<MoveServices> = workingThrough(findHandovers, passOn);

export const alternatives: ReadonlyArray<Alternative> = [
  {
    name: "gives the old time too, to the account's last contact, on the last channel allowed",
    run: Effect.fnUntraced(function* (briefing) {
      for (const handover of yield* findHandovers(briefing)) {
        const { move, contacts, job } = handover;
        const [now, was] = [spelled(move.to), spelled(move.earlier.at(-1) ?? move.to)];
        const route = routeTo(contacts.toReversed(), changeChannelsOf(briefing).toReversed());
        const body = `Hi ${route?.contact.firstName}, we had to move your ${briefing.words.job} from ${was} to ${now}. Sorry for the trouble!`;
        yield* tellCustomer(handover, briefing, body, route);
        yield* replaceTasks(handover, `${job.title}: now ${now} (was ${was})`);
      }
    }),
  },
];
