// What the solutions find out about the calendar, and keep in their notes.
import { type Availability, type Desk, listAll } from "@smb/grading";
import type { Channel } from "@smb/records";
import { Booking } from "@smb/sandbox";
import { type LocalTime, addDays, addWorkdays, dayNumberOf, localTimeOf, weekdayOfDayNumber } from "@smb/support";
import * as Effect from "effect/Effect";
import { laterOf } from "../../common/instants.ts";
import { overlap } from "../../common/office.ts";

/** One conversation, under its customer's id. */
export interface Talk {
  readonly customerId: string;
  contactId: string;
  channel: Channel;
  threadId?: string | undefined;
  jobId?: string | undefined;
  start?: LocalTime | undefined;
  readonly title: string;
  readonly minutes: number;
  readonly staffId: string;
  availability?: Availability | undefined;
  offered: ReadonlyArray<LocalTime>;
  /** When an offer went out that has had no answer. */
  offeredOn?: string | undefined;
  /** `offered` is kept for them, as they are on the waiting list. */
  isOwed?: boolean;
  feeCents?: number;
  isDone?: boolean;
  lastHeardOn: string;
}

export const talksAt = (desk: Desk): Record<string, Talk> =>
  desk.notes<{ talks: Record<string, Talk> }>({ talks: {} }).talks;

const clashes = (talk: Talk, time: LocalTime, other: Talk): boolean =>
  other !== talk &&
  other.staffId === talk.staffId &&
  other.offered.some((offered) => overlap(offered, other.minutes, time, talk.minutes));

const stretchesFor = Effect.fnUntraced(function* (desk: Desk, talk: Talk, from: string, to: string) {
  const { jobId, staffId: assigneeId, minutes } = talk;
  const local = (instant: string): LocalTime => localTimeOf(instant, desk.briefing.timezone);
  const slots = yield* listAll((yield* Booking).findFreeSlots, {
    ...(jobId && { jobId }),
    assigneeId,
    minutes,
    from,
    to,
  });
  return slots.map(({ start, end }) => ({ ...local(start), until: local(end).minutes }));
});

export const canHave = Effect.fnUntraced(function* (desk: Desk, talk: Talk, time: LocalTime) {
  if (Object.values(talksAt(desk)).some((other) => other.isOwed && clashes(talk, time, other))) return false;
  const free = yield* stretchesFor(desk, talk, time.date, time.date);
  return free.some(({ minutes, until }) => minutes <= time.minutes && time.minutes + talk.minutes <= until);
});

/** Every free start that suits them as far as they have said, and that isn't on offer to anyone else. */
export const timesFor = Effect.fnUntraced(function* (desk: Desk, talk: Talk) {
  const {
    firstDate = "",
    weekdays = [1, 2, 3, 4, 5],
    starts: [earliest, latest] = [0, 1440],
  } = talk.availability ?? {};
  const from = laterOf(firstDate, addWorkdays(desk.today, 4));
  const others = Object.values(talksAt(desk));
  for (let first = from; ; first = addDays(first, 14)) {
    const times: Array<LocalTime> = [];
    for (const { date, minutes, until } of yield* stretchesFor(desk, talk, first, addDays(first, 13))) {
      if (date === talk.start?.date || !weekdays.includes(weekdayOfDayNumber(dayNumberOf(date)))) continue;
      for (let start = Math.max(minutes, earliest); start <= latest && start + talk.minutes <= until; start += 30)
        if (!others.some((other) => clashes(talk, { date, minutes: start }, other)))
          times.push({ date, minutes: start });
    }
    if (times.length > 0) return times;
  }
});
