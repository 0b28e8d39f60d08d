import { Customer, Invoice, Job, JobStatus, Reschedule } from "@smb/records";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type SandboxError, failedPrecondition, invalidArgument } from "../../errors.ts";
import type { Draft } from "../../business/draft.ts";
import { withNote } from "../edits.ts";
import { dateOrInstant, described, text } from "../fields.ts";
import { byJob, byRescheduledJob, isBooked } from "../indexes.ts";
import { PAGING, earliestMs, fits, inTimeOrder, latestMs, timeline } from "../listing.ts";
import { find, findIfGiven } from "../lookup.ts";
import { Page, pageFields, pageOf } from "../page.ts";
import { ADVANCES, OVERWRITES, READS, defineTool } from "../tool.ts";

export const jobId = text("The job's id (job_…).");

const byStart = timeline((job: Job) => job.scheduledStart);

const findBooked = (draft: Draft, id: string, toBe: string): Effect.Effect<Job, SandboxError> =>
  Effect.filterOrFail(find(draft, "jobs", id), isBooked, ({ status }) =>
    failedPrecondition(`that job is ${status}. Only a scheduled or in-progress job can be ${toBe}.`),
  );

export const listJobs = defineTool({
  name: "calendar_list_jobs",
  description: `List jobs (visits, appointments, meetings), earliest start first. Times are in UTC, not company time. Only calendar_get_job shows whether one was moved. ${PAGING}`,
  input: () => ({
    status: Schema.optional(described(JobStatus, "Only jobs with this status.")),
    customerId: Schema.optional(text("Only this customer account's jobs (cus_…).")),
    assigneeId: Schema.optional(text("Only jobs that this employee is on (emp_…).")),
    from: Schema.optional(dateOrInstant("Only jobs that start then or later.")),
    to: Schema.optional(dateOrInstant("Only jobs that start then or earlier; a day counts in full.")),
    ...pageFields,
  }),
  output: () => Page(Job),
  hints: READS,
  handler: Effect.fnUntraced(function* ({ status, customerId, assigneeId, from, to, ...page }, draft) {
    yield* findIfGiven(draft, "customers", customerId);
    yield* findIfGiven(draft, "employees", assigneeId);
    const [earliest, latest] = [earliestMs(from, draft.company.timezone), latestMs(to, draft.company.timezone)];
    if (earliest > latest) return yield* invalidArgument("from is after to. Give the earlier one as from.");
    const wanted = byStart(draft.table("jobs")).filter(
      ({ record: job, ms }) =>
        ms >= earliest &&
        ms <= latest &&
        fits(status, job.status) &&
        fits(customerId, job.customerId) &&
        (assigneeId === undefined || job.assigneeIds.includes(assigneeId)),
    );
    return pageOf(
      wanted.map(({ record }) => record),
      page,
    );
  }),
});

export const getJob = defineTool({
  name: "calendar_get_job",
  description:
    "Get a job with its customer account, the invoices tied to it, and each time it was moved (reschedules, oldest " +
    "first). Times are in UTC, not company time.",
  input: () => ({ jobId }),
  output: () =>
    Schema.Struct({
      job: Job,
      customer: Customer,
      invoices: Schema.Array(Invoice),
      reschedules: Schema.Array(Schema.Struct({ at: Schema.String, ...Reschedule.fields })),
    }),
  hints: READS,
  handler: Effect.fnUntraced(function* (input, draft) {
    const job = yield* find(draft, "jobs", input.jobId);
    const moves = inTimeOrder(draft.table("events").where(byRescheduledJob, job.id), ({ at }) => at);
    return {
      job,
      customer: yield* find(draft, "customers", job.customerId),
      invoices: draft.table("invoices").where(byJob, job.id),
      // An event's data is passed on as the file has it.
      reschedules: moves.map(({ at, data }) => ({ at, ...(data as unknown as Reschedule) })),
    };
  }),
});

export const cancelJob = defineTool({
  name: "calendar_cancel_job",
  description: "Cancel a scheduled or in-progress job, and return it. It tells nobody, and cannot be undone.",
  input: () => ({ jobId, reason: text("Why it is canceled.") }),
  output: () => Job,
  hints: OVERWRITES,
  handler: Effect.fnUntraced(function* ({ jobId, reason }, draft) {
    const job = draft.put("jobs", { ...(yield* findBooked(draft, jobId, "canceled")), status: "canceled" });
    draft.recordEvent("JobCanceled", jobId, { reason });
    return job;
  }),
});

export const completeJob = defineTool({
  name: "calendar_complete_job",
  description: "Mark a scheduled or in-progress job completed, and return it. It does not create an invoice.",
  input: () => ({ jobId, notes: Schema.optional(text("Added to the job's notes.")) }),
  output: () => Job,
  hints: ADVANCES,
  handler: Effect.fnUntraced(function* (input, draft) {
    const booked = yield* findBooked(draft, input.jobId, "completed");
    const notes = input.notes === undefined ? booked.notes : withNote(booked.notes, input.notes);
    const job = draft.put("jobs", { ...booked, status: "completed", completedAt: draft.now, notes });
    draft.recordEvent("JobCompleted", job.id);
    return job;
  }),
});
