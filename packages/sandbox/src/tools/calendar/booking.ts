import { Job, type Reschedule } from "@smb/records";
import { CLOSES, OPENS, compareInstants, formatDay, formatTime, isWorkday, localTimeOf, sameJson } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type SandboxError, conflict, failedPrecondition, invalidArgument } from "../../errors.ts";
import type { Draft } from "../../business/draft.ts";
import { flag, instant, text, texts } from "../fields.ts";
import { byBookedAssignee } from "../indexes.ts";
import { checkActive, find, findIfGiven } from "../lookup.ts";
import { ADDS, OVERWRITES, defineTool } from "../tool.ts";
import { jobId } from "./jobs.ts";

type Slot = Pick<Job, "scheduledStart" | "scheduledEnd" | "assigneeIds">;

const times = { scheduledStart: instant("When it starts."), scheduledEnd: instant("When it ends.") };
const allowOverlap = flag("If true, book it even if an assignee has another job then.");

const overlaps = (a: Slot, b: Slot): boolean =>
  compareInstants(a.scheduledStart, b.scheduledEnd) < 0 && compareInstants(b.scheduledStart, a.scheduledEnd) < 0;

/** Why a living company can't have work at that time, if it can't. */
export const closedAt = ({ company, now }: Draft, start: string, end: string): string | undefined => {
  const [from, to] = [localTimeOf(start, company.timezone), localTimeOf(end, company.timezone)];
  const asked = `${formatDay(from.date)} at ${formatTime(from.minutes)} company time`;
  if (compareInstants(start, now) < 0) return `${asked} is past: it is now ${now}. Pick a later time.`;
  if (!isWorkday(from.date)) return `we are closed on ${formatDay(from.date)}. Pick a working day.`;
  const isOpen = from.minutes >= OPENS && from.minutes < CLOSES && to.minutes > OPENS && to.minutes <= CLOSES;
  return isOpen && isWorkday(to.date)
    ? undefined
    : `${asked} to ${formatTime(to.minutes)} is outside our hours, ${formatTime(OPENS)} to ${formatTime(CLOSES)} (${company.timezone}). Pick a time within them.`;
};

const checkSlot: (
  draft: Draft,
  slot: Slot,
  options: { readonly allowOverlap: boolean | undefined; readonly moving?: Job },
) => Effect.Effect<void, SandboxError> = Effect.fnUntraced(function* (draft, slot, { allowOverlap, moving }) {
  if (compareInstants(slot.scheduledStart, slot.scheduledEnd) >= 0) {
    return yield* invalidArgument("scheduledEnd is not after scheduledStart. Give a later end.");
  }
  const keepsItsTime =
    moving !== undefined &&
    compareInstants(moving.scheduledStart, slot.scheduledStart) === 0 &&
    compareInstants(moving.scheduledEnd, slot.scheduledEnd) === 0;
  const closed = draft.isLiving && !keepsItsTime && closedAt(draft, slot.scheduledStart, slot.scheduledEnd);
  if (closed) return yield* failedPrecondition(closed);
  for (const id of slot.assigneeIds) {
    yield* checkActive(draft, id, moving?.assigneeIds);
    if (allowOverlap) continue;
    const booked = draft.table("jobs").where(byBookedAssignee, id);
    const clash = booked.find((job) => job.id !== moving?.id && overlaps(job, slot));
    if (clash === undefined) continue;
    const { name } = yield* find(draft, "employees", id);
    return yield* conflict(
      `${name} is on ${clash.id} from ${clash.scheduledStart} to ${clash.scheduledEnd}. Pick another time or assignee, or set allowOverlap.`,
    );
  }
});

export const scheduleJob = defineTool({
  name: "calendar_schedule_job",
  description: "Book a job for a customer, and return it. It tells nobody. It is refused if an assignee is busy then.",
  input: () => ({
    customerId: text("The customer account it is for (cus_…)."),
    title: text("What the job is."),
    ...times,
    assigneeIds: Schema.optional(texts("The active employees who do it (emp_…).")),
    quoteId: Schema.optional(text("That customer's quote for this work (quo_…).")),
    notes: Schema.optional(text("Notes for the staff.")),
    allowOverlap,
  }),
  output: () => Job,
  hints: ADDS,
  handler: Effect.fnUntraced(function* ({ customerId, title, scheduledStart, scheduledEnd, ...input }, draft) {
    yield* find(draft, "customers", customerId);
    const quote = yield* findIfGiven(draft, "quotes", input.quoteId);
    if (quote !== undefined && quote.customerId !== customerId) {
      return yield* invalidArgument(`${quote.number} is another customer's quote. Give this customer's, or none.`);
    }
    const slot = { scheduledStart, scheduledEnd, assigneeIds: [...new Set(input.assigneeIds)] };
    yield* checkSlot(draft, slot, { allowOverlap: input.allowOverlap });
    const job = draft.create("jobs", {
      customerId,
      quoteId: quote?.id ?? null,
      title,
      status: "scheduled",
      ...slot,
      completedAt: null,
      notes: input.notes ?? null,
    });
    draft.recordEvent("JobScheduled", job.id, { scheduledStart, scheduledEnd });
    return job;
  }),
});

export const rescheduleJob = defineTool({
  name: "calendar_reschedule_job",
  description:
    "Move a scheduled job to new times, and return it. It tells nobody and updates no task: " +
    "the customer and the assignees must be told separately.",
  input: () => ({
    jobId,
    ...times,
    assigneeIds: Schema.optional(texts("The employees who now do it (emp_…). If left out or empty, the same ones.")),
    reason: Schema.optional(text("Why it is moved.")),
    allowOverlap,
  }),
  output: () => Job,
  hints: OVERWRITES,
  handler: Effect.fnUntraced(function* ({ jobId, scheduledStart, scheduledEnd, ...input }, draft) {
    const job = yield* find(draft, "jobs", jobId);
    if (job.status !== "scheduled") {
      return yield* failedPrecondition(
        `that job is ${job.status}, and only a scheduled job can be moved. Book a new one with calendar_schedule_job.`,
      );
    }
    const assigneeIds = input.assigneeIds?.length ? [...new Set(input.assigneeIds)] : job.assigneeIds;
    const slot = { scheduledStart, scheduledEnd, assigneeIds };
    const isSameTime =
      compareInstants(job.scheduledStart, scheduledStart) === 0 &&
      compareInstants(job.scheduledEnd, scheduledEnd) === 0;
    if (isSameTime && sameJson(assigneeIds, job.assigneeIds)) return job;
    yield* checkSlot(draft, slot, { allowOverlap: input.allowOverlap, moving: job });
    if (isSameTime) return draft.put("jobs", { ...job, assigneeIds });
    const moved = draft.put("jobs", { ...job, ...slot });
    draft.recordEvent("JobRescheduled", jobId, {
      fromStart: job.scheduledStart,
      fromEnd: job.scheduledEnd,
      toStart: scheduledStart,
      toEnd: scheduledEnd,
      reason: input.reason ?? null,
    } satisfies Reschedule);
    return moved;
  }),
});
