// Arithmetic on `YYYY-MM-DD` days and ISO instants that never consults the host's zone or locale.
import { cached } from "../memo.ts";

export const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;

const DATE = /^(\d{4})-(\d{2})-(\d{2})$/;
const INSTANT = /^(\d{4}-\d{2}-\d{2})T([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,9})?)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$/;

export const daysInMonth = (year: number, month: number): number => new Date(Date.UTC(year, month, 0)).getUTCDate();

export const isCalendarDate = (text: string): boolean => {
  const match = DATE.exec(text);
  if (match === null) return false;
  const [year, month, day] = [Number(match[1]), Number(match[2]), Number(match[3])];
  return year >= 1000 && month >= 1 && month <= 12 && day >= 1 && (day <= 28 || day <= daysInMonth(year, month));
};

export const isInstant = (text: string): boolean => isCalendarDate(INSTANT.exec(text)?.[1] ?? "");

/** Days since 1970-01-01. */
export const dayNumberOf = (date: string): number => Date.parse(date) / DAY_MS;

export const dateOfDayNumber = cached((day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10));

/** The day that many later, or earlier if negative. Days are written YYYY-MM-DD. */
export const addDays = (date: string, days: number): string => dateOfDayNumber(dayNumberOf(date) + days);

/** How many days lie from one day to another. Positive when `to` is later. */
export const daysBetween = (from: string, to: string): number => dayNumberOf(to) - dayNumberOf(from);

/** 0 is Sunday. */
export const weekdayOfDayNumber = (day: number): number => (((day + 4) % 7) + 7) % 7;

/** Whether a day is a Saturday or a Sunday. */
export const isWeekend = (date: string): boolean => weekdayOfDayNumber(dayNumberOf(date)) % 6 === 0;

export const instantOf = (epochMs: number): string => new Date(epochMs).toISOString();

/** Orders instants by time, since a file may spell them with any offset. */
export const compareInstants = (a: string, b: string): number => Date.parse(a) - Date.parse(b);
