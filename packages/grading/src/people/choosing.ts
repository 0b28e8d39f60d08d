// When a person can come, and which of the times put to them they take.
import {
  CLOSES,
  type LocalTime,
  OPENS,
  type Rng,
  WEEKDAY_NAMES,
  dayNumberOf,
  isWorkday,
  listed,
  weekdayOfDayNumber,
} from "@smb/support";
import type { Style } from "./manner.ts";
import type { TimeOffer } from "./offers.ts";
import { clockInWords, dayInWords } from "./wording.ts";

/** A hidden fact. It has no last day, so some time always suits. */
export interface Availability {
  readonly firstDate: string;
  /** 1 is Monday. */
  readonly weekdays: ReadonlyArray<number>;
  /** The earliest and the latest start, in minutes from midnight. */
  readonly starts: readonly [number, number];
}

const WEEK = [1, 2, 3, 4, 5];
const ALL_DAY = [OPENS, CLOSES] as const;
const HOURS: ReadonlyArray<Availability["starts"]> = [
  [OPENS, 690],
  [720, CLOSES],
  [600, CLOSES],
  [780, CLOSES],
  [OPENS, 600],
];
const STEP_MINUTES = 30;

/** Some days of the week, some hours of the day, or both. */
export const drawAvailability = (random: Rng, firstDate: string): Availability => {
  const limit = random.pick(["days", "hours", "both"]);
  const weekdays = limit === "hours" ? WEEK : random.shuffled(WEEK).slice(0, random.int(2, 3)).sort();
  return { firstDate, weekdays, starts: limit === "days" ? ALL_DAY : random.pick(HOURS) };
};

export const suits = ({ firstDate, weekdays, starts }: Availability, { date, minutes }: LocalTime): boolean =>
  date >= firstDate &&
  isWorkday(date) &&
  weekdays.includes(weekdayOfDayNumber(dayNumberOf(date))) &&
  minutes >= starts[0] &&
  minutes <= starts[1];

/** All of it: "Tuesdays or Fridays, in the morning, from October 6 on". */
export const availabilityInWords = (
  random: Rng,
  style: Style,
  { firstDate, weekdays, starts }: Availability,
): string => {
  const names = weekdays.map((day) => `${WEEKDAY_NAMES[day]}s`);
  const days = names.length === WEEK.length ? "any weekday" : listed(names, ", ", " or ");
  const clock = (minutes: number): string => clockInWords(random, style, minutes);
  const [first, last] = starts;
  const hours =
    last < CLOSES
      ? last === 690
        ? "in the morning"
        : `starting no later than ${clock(last)}`
      : first === OPENS
        ? "any time of day"
        : first === 720
          ? "in the afternoon"
          : `${clock(first)} or later`;
  return `${days}, ${hours}, from ${dayInWords(random, style, firstDate)} on`;
};

/** The starts that an offer allows, on the half hour where it leaves the choice open. */
export const startsIn = ({ date, from, until }: TimeOffer, minutes: number): Array<LocalTime> => {
  if (until === undefined) return [{ date, minutes: from }];
  const first = Math.ceil(from / STEP_MINUTES) * STEP_MINUTES;
  const count = Math.max(Math.floor((until - minutes - first) / STEP_MINUTES) + 1, 1);
  return Array.from({ length: count }, (_, step) => ({ date, minutes: first + step * STEP_MINUTES }));
};

/** The one that they like best of those that suit. A time is liked as well wherever it stands in the list. */
export const chooseTime = (
  availability: Availability,
  times: ReadonlyArray<LocalTime>,
  randomFor: (key: string) => Rng,
): LocalTime | undefined =>
  times
    .filter((time) => suits(availability, time))
    .map((time) => ({ time, liking: randomFor(`${time.date} ${time.minutes}`).next() }))
    .sort((a, b) => b.liking - a.liking)[0]?.time;
