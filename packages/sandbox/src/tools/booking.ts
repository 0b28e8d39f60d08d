// What a desk needs to find people a time: the free slots, and the waiting list.
import {
  MINUTE_MS,
  addDays,
  compareInstants,
  daysBetween,
  epochMsAt,
  formatDay,
  formatTime,
  instantOf,
} from "@smb/support";
import { type LocalTime, localTimeOf, offsetMinutes } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { freeStretches } from "../business/diary.ts";
import { register } from "../business/shelves.ts";
import { invalidArgument } from "../errors.ts";
import { date, text, wholeNumber } from "./fields.ts";
import { checkActive, findIfGiven } from "./lookup.ts";
import { PAGING } from "./listing.ts";
import { Page, pageFields, pageOf } from "./page.ts";
import { READS, defineTool } from "./tool.ts";

const USUAL_DAYS = 14;
const MOST_DAYS = 92;
const STEP_MINUTES = 30;

/** "2026-10-06T14:30:00-05:00", in which the hour is the one to tell a customer. */
const withOffset = (time: LocalTime, timezone: string): string => {
  const ms = epochMsAt(time, timezone);
  const offset = offsetMinutes(ms, timezone);
  const clock = instantOf(Math.abs(offset) * MINUTE_MS).slice(11, 16);
  return `${instantOf(ms + offset * MINUTE_MS).slice(0, 19)}${offset < 0 ? "-" : "+"}${clock}`;
};

const FreeSlot = Schema.Struct({ localTime: Schema.String, start: Schema.String, end: Schema.String });

const findFreeSlots = defineTool({
  name: "booking_find_free_slots",
  description:
    "List the stretches of opening hours in which a job would fit, earliest first and in company time. It may start " +
    `anywhere in one, if it ends by the end. Give jobId to move a job, or assigneeId and minutes for a new one. It holds nothing. ${PAGING}`,
  input: () => ({
    jobId: Schema.optional(
      text("The job to move (job_…). It gives the staff and the length, and its own time counts as free."),
    ),
    assigneeId: Schema.optional(text("The employee who must be free (emp_…).")),
    minutes: Schema.optional(wholeNumber(1, 540, "How long the job takes.")),
    from: Schema.optional(date("The first day to look at; today if left out.")),
    to: Schema.optional(date(`The last day to look at; ${USUAL_DAYS} days after the first if left out.`)),
    ...pageFields,
  }),
  output: () => Page(FreeSlot),
  hints: READS,
  handler: Effect.fnUntraced(function* ({ jobId, assigneeId, offset, limit, ...input }, draft) {
    const { timezone } = draft.company;
    const job = yield* findIfGiven(draft, "jobs", jobId);
    yield* checkActive(draft, assigneeId);
    const assigneeIds = assigneeId === undefined ? job?.assigneeIds : [assigneeId];
    const minutes = input.minutes ?? (job && compareInstants(job.scheduledEnd, job.scheduledStart) / MINUTE_MS);
    if (assigneeIds === undefined || minutes === undefined)
      return yield* invalidArgument("it needs to know who and how long. Give jobId, or both assigneeId and minutes.");
    const first = input.from !== undefined && input.from > draft.today ? input.from : draft.today;
    const days = input.to === undefined ? USUAL_DAYS : daysBetween(first, input.to);
    if (days < 0) return yield* invalidArgument(`to is before ${first}, the first day to look at. Give a later day.`);
    if (days > MOST_DAYS)
      return yield* invalidArgument(`it looks at most ${MOST_DAYS} days ahead at once. Give an earlier day as to.`);
    const soonest = Math.ceil(localTimeOf(draft.now, timezone).minutes / STEP_MINUTES) * STEP_MINUTES;
    const diary = { jobs: draft.table("jobs"), timezone, assigneeIds, movingId: jobId };
    const slots = Array.from({ length: days + 1 }, (_, ahead) => addDays(first, ahead)).flatMap((date) =>
      freeStretches(diary, date)
        .map(({ from, until }) => ({ date, from: date === draft.today ? Math.max(from, soonest) : from, until }))
        .filter(({ from, until }) => until - from >= minutes),
    );
    const page = pageOf(slots, { offset, limit });
    const items = page.items.map(({ date, from, until }) => ({
      localTime: `${formatDay(date)}, ${formatTime(from)} to ${formatTime(until)}`,
      start: withOffset({ date, minutes: from }, timezone),
      end: withOffset({ date, minutes: until }, timezone),
    }));
    return { ...page, items };
  }),
});

export const WaitingEntry = Schema.Struct({
  id: Schema.String,
  contactId: Schema.String,
  name: Schema.String,
  /** The job that they have meanwhile. */
  jobId: Schema.String,
  assigneeId: Schema.String,
  wantedStart: Schema.String,
  addedAt: Schema.String,
});
export interface WaitingEntry extends Schema.Schema.Type<typeof WaitingEntry> {}

export const WAITING_LIST = register<WaitingEntry>("waiting-list");

const listWaiting = defineTool({
  name: "booking_list_waiting",
  description:
    "List the waiting list, by the time wanted. Each entry is someone who has a job (jobId), and would rather have " +
    `wantedStart with that employee if it comes free. An entry goes once they have that time, turn it down, or it is past. ${PAGING}`,
  input: () => pageFields,
  output: () => Page(Schema.Struct({ ...WaitingEntry.fields, wantedLocalTime: Schema.String })),
  hints: READS,
  handler: (request, draft) => {
    const isWaiting = ({ jobId, wantedStart }: WaitingEntry): boolean => {
      const job = draft.table("jobs").get(jobId);
      return (
        job?.status === "scheduled" && compareInstants(job.scheduledStart, wantedStart) !== 0 && wantedStart > draft.now
      );
    };
    const entries = draft.table(WAITING_LIST).all().filter(isWaiting);
    const page = pageOf(
      entries.sort((a, b) => compareInstants(a.wantedStart, b.wantedStart) || (a.id < b.id ? -1 : 1)),
      request,
    );
    const items = page.items.map((entry) => {
      const { date, minutes } = localTimeOf(entry.wantedStart, draft.company.timezone);
      return { ...entry, wantedLocalTime: `${formatDay(date)}, ${formatTime(minutes)}` };
    });
    return Effect.succeed({ ...page, items });
  },
});

export const bookingTools = [findFreeSlots, listWaiting] as const;
