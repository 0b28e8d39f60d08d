// Records as a reviewer reads them: in dollars and local time, so that it has no sums to get wrong.
import type { AnyRecord } from "@smb/records";
import { type JsonObject, countOf, daysBetween, formatFullDay, formatMoney, formatTime } from "@smb/support";
import { isCalendarDate, isInstant, isJsonObject, localTimeOf } from "@smb/support";

export interface LocalCalendar {
  readonly timezone: string;
  /** Days are also counted from this one. */
  readonly today?: string;
}

const dayInWords = (date: string, { today }: LocalCalendar, time = ""): string => {
  const day = `${formatFullDay(date).replace(/\b([A-Z][a-z]{2})[a-z]+/g, "$1")}${time}`;
  if (today === undefined) return day;
  const ahead = daysBetween(today, date);
  const span = countOf(Math.abs(ahead), "day");
  return `${day} (${ahead === 0 ? "today" : ahead < 0 ? `${span} ago` : `in ${span}`})`;
};

const NOISE = ["threadId", "read", "durationSec", "sku", "country", "currency", "actorId", "hiredOn"];

const isEmpty = (value: unknown): boolean =>
  value === null || value === undefined || (Array.isArray(value) && value.length === 0);

export const readable = (value: unknown, calendar: LocalCalendar): unknown => {
  if (Array.isArray(value)) return value.map((item) => readable(item, calendar));
  if (isJsonObject(value)) return readableFields(value, calendar);
  if (typeof value !== "string") return value;
  if (isCalendarDate(value)) return dayInWords(value, calendar);
  if (!isInstant(value)) return value;
  const { date, minutes } = localTimeOf(value, calendar.timezone);
  return dayInWords(date, calendar, ` ${formatTime(minutes)}`);
};

export const readableFields = (fields: object, calendar: LocalCalendar): JsonObject =>
  Object.fromEntries(
    Object.entries(fields)
      .filter(([name, value]) => !isEmpty(value) && !NOISE.includes(name))
      .map(([name, value]) =>
        name.endsWith("Cents") && typeof value === "number"
          ? [name.slice(0, -"Cents".length), formatMoney(value)]
          : [name, readable(value, calendar)],
      ),
  );

export const readableRecord = (record: AnyRecord, calendar: LocalCalendar): JsonObject => {
  const owed = "paidCents" in record && record.status !== "void" ? record.totalCents - record.paidCents : undefined;
  const unapplied = "invoiceId" in record && record.invoiceId === null ? "no invoice yet" : undefined;
  return readableFields({ ...record, balanceCents: owed, appliedTo: unapplied }, calendar);
};
