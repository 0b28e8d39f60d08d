// From the days and times that a text mentions to dates on the calendar.
import { addDays, dateOfDayNumber, dayNumberOf, daysBetween, weekdayOfDayNumber } from "@smb/support";
import { between, cue } from "./cues.ts";
import { type WrittenDay, type Mention, type Polarity, type Sentence, ofKind } from "./mention.ts";
import { read } from "./read.ts";

const weekdayOf = (date: string): number => weekdayOfDayNumber(dayNumberOf(date));

/** Whether nothing in the mention contradicts that date. */
export const fitsDate = (mention: Mention, date: string, today?: string): boolean => {
  if (mention.kind !== "day" && mention.kind !== "period") return false;
  if (mention.month !== undefined && mention.month !== Number(date.slice(5, 7))) return false;
  if (mention.kind === "period") {
    const days = daysBetween(date, today ?? date);
    return mention.ago === undefined || (days >= mention.ago.fewest && days <= mention.ago.most);
  }
  return (
    (mention.day === undefined || mention.day === Number(date.slice(8))) &&
    (mention.year === undefined || mention.year === Number(date.slice(0, 4))) &&
    (mention.weekday === undefined || mention.weekday === weekdayOf(date)) &&
    (mention.offset === undefined || today === undefined || addDays(today, mention.offset) === date)
  );
};

/** With no AM or PM, a time is one from 6 AM to 8 PM. */
export const fitsTime = (mention: Mention, minutes: number | undefined): boolean =>
  mention.kind === "time" &&
  minutes !== undefined &&
  (mention.open
    ? mention.minutes % 720 === minutes % 720 && minutes >= 360 && minutes <= 1200
    : mention.minutes === minutes);

const isNext = cue("next §");
const isNextWeek = (day: Mention): boolean =>
  isNext(day) || day.sentence.mentions.slice(0, 20).some(({ text }) => /^next week$/i.test(text));

/** Whether a reader could tell the date from this mention alone: "Tuesday" is enough only for the coming one. */
export const givesDate = (mention: Mention, date: string, today: string | undefined): boolean => {
  if (mention.kind !== "day" || !fitsDate(mention, date, today)) return false;
  if (mention.month !== undefined) return true;
  if (today === undefined) return false;
  const ahead = daysBetween(today, date);
  if (mention.offset !== undefined) return true;
  if (mention.day !== undefined) return ahead >= 0 && ahead < 28;
  return ahead > 0 && ahead < (isNextWeek(mention) ? 14 - weekdayOf(today) : 7);
};

/** The first of that many days, from `from` on, that the mention fits. */
export const firstFit = (mention: Mention, from: string, days: number, today?: string): string | undefined => {
  const first = dayNumberOf(from);
  for (let number = first; number < first + days; number++)
    if (fitsDate(mention, dateOfDayNumber(number), today)) return dateOfDayNumber(number);
  return undefined;
};

/** The first date that fits from today on. "Next Tuesday" is in next week. Undefined for "Monday, Oct 6", a Tuesday. */
export const dateOf = (day: Mention<"day">, today: string): string | undefined => {
  if (day.offset !== undefined) return [addDays(today, day.offset)].find((date) => fitsDate(day, date, today));
  const first =
    day.day !== undefined ? (day.month === undefined ? 0 : -90) : isNextWeek(day) ? 7 - weekdayOf(today) : 1;
  const days = day.day === undefined ? 7 : day.month === undefined ? 31 : 365;
  return firstFit(day, addDays(today, first), days);
};

/** A day, a time or both, as someone might be offered them. Times are minutes from midnight. */
export interface Slot {
  readonly date?: string;
  /** The last day of "Monday to Wednesday". */
  readonly lastDate?: string;
  readonly minutes?: number;
  readonly endMinutes?: number;
  readonly part?: WrittenDay["part"];
  readonly zone?: string;
  readonly polarity: Polarity;
  readonly sentence: Sentence;
  /** The mentions that it was read from. Of a range, the first. */
  readonly day?: Mention<"day">;
  readonly time?: Mention<"time">;
}

const RANGE = /^ ?(?:-|to|until|till|through|thru) ?$/;
const opensPair = cue("between §");

const clockOf = ({ minutes, open }: Mention<"time">, part: WrittenDay["part"]): number =>
  open ? (minutes % 720) + ((part === undefined ? minutes % 720 < 420 : part !== "morning") ? 720 : 0) : minutes;

const slotsOf = (sentence: Sentence, today: string): Array<Slot> => {
  // A run of days goes with the run of times beside it, in the order that the sentence began with.
  const groups: Array<Record<"day" | "time", Array<{ first: Mention; last?: Mention }>>> = [];
  const moments = ofKind(sentence.mentions, "day", "time");
  for (const [index, one] of moments.entries()) {
    const [previous, group] = [moments[index - 1], groups.at(-1)];
    const [gap, open] = [between(previous, one) ?? "", group?.[one.kind].at(-1)];
    const isSameKind = previous?.kind === one.kind;
    if (open && isSameKind && (RANGE.test(gap) || (gap === " and " && opensPair(previous)))) open.last = one;
    else if (group && (open === undefined || (isSameKind && /^,? ?(?:or|and|[,/])? ?(?:at |on )?$/.test(gap))))
      group[one.kind].push({ first: one });
    else {
      // "Tuesday at 10, or else at 2" is still of Tuesday.
      const day = one.kind === "time" && moments[0]?.kind === "day" ? (group?.day ?? []) : [];
      groups.push({ day, time: [], [one.kind]: [{ first: one }] });
    }
  }
  const dated = (one?: Mention): string | undefined => (one?.kind === "day" ? dateOf(one, today) : undefined);
  return groups.flatMap(({ day: days, time: times }) =>
    (days.length > 0 ? days.slice(0, 14) : [undefined]).flatMap((day) =>
      (times.length > 0 ? times : [undefined]).map((time): Slot => {
        const part = day?.first.kind === "day" ? day.first.part : undefined;
        const [start, end] = ofKind([time?.first ?? [], time?.last ?? []].flat(), "time");
        const fields = {
          date: dated(day?.first),
          lastDate: dated(day?.last),
          minutes: start && clockOf(start, part),
          endMinutes: end && clockOf(end, undefined),
          part,
          zone: start?.zone,
          day: day?.first,
          time: start,
        };
        const given = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
        return { ...given, polarity: (time ?? day)?.first.polarity ?? "affirmed", sentence };
      }),
    ),
  );
};

/** Each slot that a text speaks of: "Tuesday at 10 or 2" is two. A day that is no date, or none, leaves `date` out. */
export const slotsIn = (text: string, today: string): Array<Slot> =>
  read(text).sentences.flatMap((sentence) => slotsOf(sentence, today));
