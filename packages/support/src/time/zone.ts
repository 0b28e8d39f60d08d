import { cached } from "../memo.ts";
import {
  DAY_MS,
  MINUTE_MS,
  dateOfDayNumber,
  dayNumberOf,
  weekdayOfDayNumber,
  instantOf,
  isCalendarDate,
} from "./calendar.ts";

// The generator's zones follow US law as written here, not the host's tables, so that a company has the same bytes on
// every machine. Any other zone, as a loaded file may name, goes through Intl.
const US_ZONES: ReadonlyMap<string, { readonly standardMinutes: number; readonly daylightSaving: boolean }> = new Map([
  ["America/New_York", { standardMinutes: -300, daylightSaving: true }],
  ["America/Chicago", { standardMinutes: -360, daylightSaving: true }],
  ["America/Denver", { standardMinutes: -420, daylightSaving: true }],
  ["America/Phoenix", { standardMinutes: -420, daylightSaving: false }],
  ["America/Los_Angeles", { standardMinutes: -480, daylightSaving: true }],
]);

const sundayOnOrAfter = (year: number, month: number, day: number): number => {
  const first = Date.UTC(year, month - 1, day) / DAY_MS;
  return (first + ((7 - weekdayOfDayNumber(first)) % 7)) * DAY_MS;
};

const isUsDaylightTime = (standardMs: number): boolean => {
  const year = new Date(standardMs).getUTCFullYear();
  const begins = year >= 2007 ? sundayOnOrAfter(year, 3, 8) : sundayOnOrAfter(year, 4, 1);
  const ends = year >= 2007 ? sundayOnOrAfter(year, 11, 1) : sundayOnOrAfter(year, 10, 25);
  return standardMs >= begins + 120 * MINUTE_MS && standardMs < ends + 60 * MINUTE_MS;
};

const formatterFor = cached(
  (timeZone: string) => new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" }),
);

const intlOffsetMinutes = (epochMs: number, timeZone: string): number => {
  const match = /GMT([+-])(\d\d):(\d\d)/.exec(formatterFor(timeZone).format(epochMs));
  return match === null ? 0 : (match[1] === "-" ? -1 : 1) * (Number(match[2]) * 60 + Number(match[3]));
};

/** Minutes that the zone is ahead of UTC at that moment. */
export const offsetMinutes = (epochMs: number, timeZone: string): number => {
  const zone = US_ZONES.get(timeZone);
  if (zone === undefined) return intlOffsetMinutes(epochMs, timeZone);
  const isDaylight = zone.daylightSaving && isUsDaylightTime(epochMs + zone.standardMinutes * MINUTE_MS);
  return zone.standardMinutes + (isDaylight ? 60 : 0);
};

export const isTimeZone = (name: string): boolean => {
  try {
    offsetMinutes(0, name);
    return true;
  } catch {
    return false;
  }
};

export interface LocalTime {
  readonly date: string;
  /** Minutes since local midnight. */
  readonly minutes: number;
}

/** The day, and the minutes since midnight, that the zone's clocks show at an instant. */
export const localTimeOf = (instant: string | number, timeZone: string): LocalTime => {
  const epochMs = typeof instant === "string" ? Date.parse(instant) : instant;
  const wallMs = epochMs + offsetMinutes(epochMs, timeZone) * MINUTE_MS;
  const day = Math.floor(wallMs / DAY_MS);
  return { date: dateOfDayNumber(day), minutes: Math.floor((wallMs - day * DAY_MS) / MINUTE_MS) };
};

/** The day that it is in the zone at an instant. Records hold UTC, which may be another day. */
export const localDateOf = (instant: string | number, timeZone: string): string => localTimeOf(instant, timeZone).date;

/** The moment, in epoch milliseconds, at which the zone's clocks show that day and time. */
export const epochMsAt = ({ date, minutes }: LocalTime, timeZone: string): number => {
  const wallMs = dayNumberOf(date) * DAY_MS + minutes * MINUTE_MS;
  const guess = wallMs - offsetMinutes(wallMs, timeZone) * MINUTE_MS;
  return wallMs - offsetMinutes(guess, timeZone) * MINUTE_MS;
};

/** The dataset's "now": 09:00 company time on `asOf`. History ends before it, and a sandbox's clock starts there. */
export const openingTime = (asOf: string, timeZone: string): number =>
  epochMsAt({ date: asOf, minutes: 540 }, timeZone);

/** The instant at which the zone's clocks show that day, and a time such as "14:30". */
export const instantAt = (date: string, time: string, timeZone: string): string => {
  const [, hour, minute] = /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(time) ?? [];
  if (!isCalendarDate(date) || hour === undefined)
    throw new RangeError(`expected a day and a time such as "2026-10-06" and "14:30", found "${date}" and "${time}"`);
  return instantOf(epochMsAt({ date, minutes: Number(hour) * 60 + Number(minute) }, timeZone));
};
