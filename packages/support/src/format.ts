// US English wording, written out because Intl's differs between Node versions.
import { dayNumberOf, weekdayOfDayNumber } from "./time/calendar.ts";

export const MONTH_NAMES: ReadonlyArray<string> =
  "January February March April May June July August September October November December".split(" ");

export const WEEKDAY_NAMES: ReadonlyArray<string> = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(
  " ",
);

const weekdayName = (date: string): string => WEEKDAY_NAMES[weekdayOfDayNumber(dayNumberOf(date))] ?? "";
const monthName = (date: string): string => MONTH_NAMES[Number(date.slice(5, 7)) - 1] ?? "";
const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** "12,300", to the nearest whole number. */
export const formatCount = (count: number): string => String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");

/** "$3,480.00" */
export const formatMoney = (cents: number): string =>
  `${cents < 0 ? "-" : ""}$${formatCount(Math.floor(Math.abs(cents) / 100))}.${twoDigits(Math.abs(cents) % 100)}`;

/** Never rounded to 0% or 100% unless it is. */
export const percent = (rate: number): string =>
  `${rate > 0 && rate < 1 ? Math.min(Math.max(rate * 100, 0.1), 99.9).toFixed(1) : rate * 100}%`;

/** What an agent cost: "$12.30", or with three digits below a dollar, "$0.00417". */
export const formatDollars = (dollars: number): string =>
  dollars === 0 || dollars >= 0.9995
    ? formatMoney(Math.round(dollars * 100))
    : `$${dollars.toFixed(Math.min(2 - Math.floor(Math.log10(dollars)), 12)).replace(/(\.\d\d+?)0+$/, "$1")}`;

/** "October 6" */
export const formatMonthDay = (date: string): string => `${monthName(date)} ${Number(date.slice(8))}`;

/** "Tuesday, October 6" */
export const formatDay = (date: string): string => `${weekdayName(date)}, ${formatMonthDay(date)}`;

/** "Tuesday, October 6, 2026" */
export const formatFullDay = (date: string): string => `${formatDay(date)}, ${date.slice(0, 4)}`;

/** "Tue Oct 6" */
export const formatShortDay = (date: string): string =>
  `${weekdayName(date).slice(0, 3)} ${monthName(date).slice(0, 3)} ${Number(date.slice(8))}`;

/** "2:30 PM", from minutes since midnight. */
export const formatTime = (minutes: number): string =>
  `${Math.floor(minutes / 60) % 12 || 12}:${twoDigits(minutes % 60)} ${minutes < 720 ? "AM" : "PM"}`;

/** "1 call", "2 calls" */
export const countOf = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const uncapitalized = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

export const cutTo = (length: number, text: string): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

/** The parts that apply, of a list in which the rest are false, empty or absent. */
export const present = (parts: ReadonlyArray<string | false | null | undefined>): Array<string> =>
  parts.flatMap((part) => part || []);

/** "a, b and c", given ", " and " and ". */
export const listed = (phrases: ReadonlyArray<string>, between: string, beforeLast: string): string =>
  [phrases.slice(0, -1).join(between), phrases.at(-1)].filter(Boolean).join(beforeLast);

/** One word for a POSIX shell, whatever the text. */
export const shellQuote = (text: string): string =>
  /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
