// A job's life: booked, perhaps moved or canceled, then done.
import type { WorkSession, Texts } from "@smb/industries";
import type { Job, Reschedule, Task } from "@smb/records";
import { type Moment, NOW, dayOf, momentOf } from "@smb/support";
import type { Mutable } from "effect/Types";
import { type WorkerSlot, findSlot, reserve } from "../diary.ts";
import { subjectField, subjectFor } from "../subjects.ts";
import { type Correspondence, channelFor, maybeReply, openThread, receive, sendOut } from "../talk.ts";
import { momentBetween, daysBefore, promptingOf } from "../timing.ts";
import { fixed, say } from "../words/scene.ts";
import {
  type Commission,
  type Owned,
  type StoryAccount,
  type Workshop,
  anyStaff,
  logEvent,
  whoseIs,
} from "../workshop.ts";
import { addTask, tickOff } from "./office.ts";

interface Booking extends Commission {
  readonly session: WorkSession;
  readonly slot: WorkerSlot;
  readonly at: Moment;
  /** Where the confirmation goes, if a conversation is under way. */
  readonly thread?: Correspondence | null;
  readonly title?: string;
  readonly quoteId?: string | null;
  /** A visit of a standing arrangement, which needs no confirmation. */
  readonly isStanding?: boolean;
}

export interface Visit extends Commission {
  readonly session: WorkSession;
  readonly subject: Owned | undefined;
  readonly job: Mutable<Job>;
  readonly thread: Correspondence;
  slot: WorkerSlot;
  /** The assignee's open reminder. */
  task: Mutable<Task>;
  /** When it was last booked or moved. */
  arrangedAt: Moment;
  moved: boolean;
}

const remindWorker = (
  workshop: Workshop,
  commission: Commission,
  job: Job,
  slot: WorkerSlot,
  at: Moment,
): Mutable<Task> => {
  const title = `${say(workshop, "{shortDay}, {time}", { slot })}: ${job.title}, ${whoseIs(commission)}${job.subject ? ` (${job.subject.name})` : ""}`;
  const by = commission.account.desk;
  return addTask(workshop, { title, assignee: slot.worker, by, at, dueDay: dayOf(slot.start), relatedIds: [job.id] });
};

const occupy = (account: StoryAccount, slot: WorkerSlot): void => {
  account.jobDays.add(dayOf(slot.start));
  account.lastActiveDay = Math.max(account.lastActiveDay, dayOf(slot.start));
};

export const book = (workshop: Workshop, booking: Booking): Visit => {
  const { almanac, phrases, rng } = workshop;
  const { account, person, service, session, slot, at } = booking;
  const subject = subjectFor(workshop, person, service);
  const job = workshop.ledger.jobs.add(at, {
    id: workshop.newId("jobs"),
    customerId: account.customer.id,
    quoteId: booking.quoteId ?? null,
    title: booking.title ?? session.title,
    ...subjectField(subject),
    status: "scheduled",
    scheduledStart: almanac.sharp(slot.start),
    scheduledEnd: almanac.sharp(slot.end),
    assigneeIds: [slot.worker.employee.id],
    completedAt: null,
    notes:
      session !== workshop.industry.consultation && rng.chance(0.4)
        ? say(workshop, phrases.bookingNotes, { person, subject })
        : null,
  });
  occupy(account, slot);
  account.usual.set(session.role, slot.worker);
  logEvent(workshop, "JobScheduled", at, job.id, account.desk, { scheduledStart: job.scheduledStart });

  const scene = { person, staff: account.desk, work: session.work, subject, slot };
  const thread =
    booking.thread ??
    openThread(
      workshop,
      scene,
      channelFor(person, person.prefers === "phone" ? rng.pick(workshop.changeChannels) : person.prefers),
      phrases.bookingSubject,
    );
  thread.scene = scene;
  thread.relatedIds = [job.id];
  if (!booking.isStanding) {
    const confirmedAt = booking.thread ? at : at + rng.int(4, 8);
    sendOut(
      workshop,
      thread,
      confirmedAt,
      session === workshop.industry.consultation ? phrases.consultationBooked : phrases.booked,
    );
    maybeReply(workshop, thread, confirmedAt, 0.3, phrases.bookedReply);
  }
  const task = remindWorker(workshop, booking, job, slot, at);
  return { account, person, service, session, subject, job, thread, slot, task, arrangedAt: at, moved: false };
};

/** Null if no channel that policy allows reaches them. */
const changeThread = (
  workshop: Workshop,
  visit: Visit,
  oldSlot: WorkerSlot,
  subjects: Texts | string,
): Correspondence | null => {
  const { person, account, session, slot, job } = visit;
  const allowed = workshop.changeChannels.filter((channel) => channelFor(person, channel) === channel);
  const channel = allowed.includes(visit.thread.channel) ? visit.thread.channel : allowed[0];
  if (channel === undefined) return null;
  const scene = { person, staff: account.desk, work: session.work, subject: visit.subject, slot, oldSlot };
  return openThread(workshop, scene, channel, subjects, [job.id]);
};

interface Move {
  readonly to: WorkerSlot;
  readonly at: Moment;
  readonly customerAsked?: boolean;
  readonly forgetTask?: boolean;
  readonly forgetCustomer?: boolean;
}

export const move = (
  workshop: Workshop,
  visit: Visit,
  { to, at, customerAsked, forgetTask, forgetCustomer }: Move,
): void => {
  const { almanac, phrases } = workshop;
  const { job, account, slot: from } = visit;
  const data = {
    fromStart: job.scheduledStart,
    fromEnd: job.scheduledEnd,
    toStart: almanac.sharp(to.start),
    toEnd: almanac.sharp(to.end),
    reason: customerAsked
      ? `Asked by the ${workshop.industry.vocabulary.customer}`
      : say(workshop, phrases.moveReasons, { slot: to }),
  } satisfies Reschedule;
  logEvent(workshop, "JobRescheduled", at, job.id, account.desk, data);
  job.scheduledStart = data.toStart;
  job.scheduledEnd = data.toEnd;
  visit.slot = to;
  visit.arrangedAt = at;
  visit.thread.scene = { ...visit.thread.scene, slot: to };
  visit.moved = true;
  occupy(account, to);

  if (!forgetTask) {
    visit.task.status = "canceled";
    visit.task = remindWorker(workshop, visit, job, to, at + 1);
  }
  const thread = forgetCustomer
    ? null
    : changeThread(workshop, visit, from, customerAsked ? phrases.moveAskSubject : phrases.moveSubject);
  if (thread === null) return;
  if (customerAsked) receive(workshop, thread, promptingOf(workshop, at), phrases.moveAsk);
  sendOut(workshop, thread, at + 3, customerAsked ? phrases.moveGranted : phrases.moved);
  maybeReply(workshop, thread, at + 3, 0.5, customerAsked ? phrases.bookedReply : phrases.movedReply);
};

export const cancel = (workshop: Workshop, visit: Visit, at: Moment): void => {
  const thread = changeThread(workshop, visit, visit.slot, fixed(workshop.phrases.cancelSubject)) ?? visit.thread;
  receive(workshop, thread, promptingOf(workshop, at), workshop.phrases.cancelAsk);
  sendOut(workshop, thread, at, workshop.phrases.cancelReply);
  visit.job.status = "canceled";
  visit.task.status = "canceled";
  logEvent(workshop, "JobCanceled", at, visit.job.id, visit.account.desk);
};

/** A past working moment between the booking and the job's day, if there is one. */
const momentToChange = (workshop: Workshop, visit: Visit): Moment | null => {
  const first = dayOf(visit.arrangedAt) + 1;
  const last = dayOf(visit.slot.start) - 1;
  if (first > last) return null;
  const at = momentBetween(workshop, first, last);
  return dayOf(at) <= last && workshop.almanac.isPast(at) ? at : null;
};

/** Now and then a job is moved, and everyone is told. */
export const maybeMove = (workshop: Workshop, visit: Visit): void => {
  const { account, person, session, slot } = visit;
  const reachable = workshop.changeChannels.some((channel) => channelFor(person, channel) === channel);
  const at = reachable && workshop.rng.chance(0.12) ? momentToChange(workshop, visit) : null;
  if (at === null) return;
  const from = dayOf(slot.start) + workshop.rng.int(1, 6);
  const to = findSlot(workshop, session, { from, to: from + 4, worker: slot.worker, except: account.jobDays });
  if (to !== null) move(workshop, visit, { to, at, customerAsked: workshop.rng.chance(0.55) });
};

/** Now and then the customer calls a job off, or doesn't turn up. True if so. */
export const maybeFallThrough = (workshop: Workshop, visit: Visit): boolean => {
  const { job, slot } = visit;
  const canceledAt = workshop.rng.chance(0.05) ? momentToChange(workshop, visit) : null;
  if (canceledAt !== null) cancel(workshop, visit, canceledAt);
  else if (workshop.almanac.isPast(slot.end) && workshop.rng.chance(workshop.industry.customers.noShowShare)) {
    job.status = "no-show";
    visit.task.status = "canceled";
    logEvent(workshop, "JobNoShow", slot.start + 20, job.id, slot.worker);
    sendOut(workshop, visit.thread, slot.start + 25, workshop.phrases.noShow);
  }
  return job.status !== "scheduled";
};

const remindCustomer = (workshop: Workshop, visit: Visit): void => {
  const at = daysBefore(workshop, visit.slot.start, 1, 1);
  if (dayOf(at) < dayOf(visit.arrangedAt) + 3 || !workshop.almanac.isPast(at) || !workshop.rng.chance(0.5)) return;
  sendOut(workshop, visit.thread, at, workshop.phrases.reminder);
  maybeReply(workshop, visit.thread, at, 0.3, workshop.phrases.reminderReply);
};

/** Lets the job's day come. Gives the moment at which it was finished, or null if that is still ahead. */
export const attend = (workshop: Workshop, visit: Visit): Moment | null => {
  const { almanac } = workshop;
  const { job, slot, session, account } = visit;
  remindCustomer(workshop, visit);
  if (session.helper !== undefined && !visit.moved) {
    const helper = session.helper === workshop.industry.staff.desk ? account.desk : anyStaff(workshop, session.helper);
    if (reserve(helper, slot.start, slot.end)) job.assigneeIds = [...job.assigneeIds, helper.employee.id];
  }
  if (!almanac.isPast(slot.end)) {
    if (slot.start < momentOf(almanac.today, NOW)) job.status = "in-progress";
    return null;
  }
  const at = slot.end - workshop.rng.int(1, 9);
  job.status = "completed";
  job.completedAt = almanac.instant(at);
  job.notes = say(workshop, session.notes, { person: visit.person, subject: visit.subject });
  logEvent(workshop, "JobCompleted", at, job.id, slot.worker);
  tickOff(workshop, visit.task, slot.worker, at);
  workshop.doneJobs.push({ job, account, at, taken: false });
  return at;
};
