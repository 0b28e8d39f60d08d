// Reads the generator's own wordings back, which lets a scripted agent stand in for a careful reader.
import type { ExceptionType } from "@smb/records";
import { MONTH_NAMES, addDays, cached } from "@smb/support";
import type { DatedRemark } from "./notes.ts";
import { EXCEPTION_WORDINGS, type Voices } from "./words/exceptions.ts";

export interface StandingException {
  readonly type: ExceptionType;
  readonly address?: string | undefined;
  readonly invoiceNumber?: string | undefined;
}

/** Stands for the record in question, so that a remark about another matches nothing. */
const IT = "\uFFFC";

const SLOT_PATTERNS: Readonly<Record<string, string>> = {
  it: IT,
  address: String.raw`(?<address>\S+@\S+\.example)`,
  invoice: String.raw`(?<invoice>INV-\d+)`,
  until: String.raw`(?:until (?<month>[A-Z][a-z]+) (?<day>\d+), (?<year>\d{4})|for the next (?<weeks>\d+) weeks|until (?<pastDue>\d+) days past its due date)`,
};

const patternOf = cached(
  (wording: string): RegExp =>
    new RegExp(
      wording
        .replace(/[.*+?^$()|[\]\\]/g, "\\$&")
        .replace(/\{(\w+)\}/g, (_, slot: string) => SLOT_PATTERNS[slot] ?? ".{1,60}?"),
    ),
);

const matchIn = (text: string, { own, noted }: Voices): RegExpExecArray | undefined =>
  [...own, ...noted].map((wording) => patternOf(wording).exec(text)).find((match) => match !== null);

const lastDayOf = (
  { at }: DatedRemark,
  { month, day, year, weeks, pastDue }: Partial<Record<string, string>>,
  dueOn: string | undefined,
): string | undefined => {
  if (pastDue !== undefined) return dueOn && addDays(dueOn, Number(pastDue));
  if (weeks !== undefined) return addDays(at.date, 7 * Number(weeks));
  if (month === undefined) return undefined;
  return addDays(`${year}-${String(MONTH_NAMES.indexOf(month) + 1).padStart(2, "0")}-01`, Number(day) - 1);
};

const byTime = ({ at: a }: DatedRemark, { at: b }: DatedRemark): number =>
  a.date === b.date ? a.minutes - b.minutes : a.date < b.date ? -1 : 1;

/** The exception of that type, if the latest word on it stands today. `names` and `dueOn` are those of the record in question. */
export const standingIn = (
  remarks: ReadonlyArray<DatedRemark>,
  type: ExceptionType,
  names: ReadonlyArray<string>,
  today: string,
  dueOn?: string,
): StandingException | undefined => {
  const { says, retracts } = EXCEPTION_WORDINGS[type];
  for (const remark of remarks.toSorted(byTime).reverse()) {
    const text = names.reduce((marked, name) => marked.replaceAll(name, IT), remark.text);
    if (matchIn(text, retracts) !== undefined) return undefined;
    const match = matchIn(text, says);
    if (match === undefined) continue;
    const slots = match.groups ?? {};
    const hasRunOut = (lastDayOf(remark, slots, dueOn) ?? today) < today;
    return hasRunOut ? undefined : { type, address: slots.address, invoiceNumber: slots.invoice };
  }
  return undefined;
};
