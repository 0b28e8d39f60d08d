// A record's `notes`: one dated, signed entry a line, oldest first.
import type { LocalTime } from "@smb/support";

/** Signs an entry that came from outside. */
export const UNVERIFIED = "Web form (sender not verified)";

/** Something that was said, and when. */
export interface DatedRemark {
  readonly at: LocalTime;
  readonly text: string;
}

const twoDigits = (value: number): string => String(value).padStart(2, "0");

export const noteEntry = ({ at: { date, minutes }, text }: DatedRemark, author: string): string =>
  `[${date} ${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}] ${author}: ${text}`;

const ENTRY = /^\[(\d{4}-\d\d-\d\d) (\d\d):(\d\d)\] ([^:\n]+): (.*)$/gm;

/** The entries that staff wrote. */
export const staffRemarksIn = (notes: string | null | undefined): Array<DatedRemark> =>
  [...(notes ?? "").matchAll(ENTRY)].flatMap(([, date = "", hour, minute, author, text = ""]) =>
    author === UNVERIFIED ? [] : [{ at: { date, minutes: Number(hour) * 60 + Number(minute) }, text }],
  );
