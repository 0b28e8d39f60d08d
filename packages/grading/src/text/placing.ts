// Finds the days and times among a text's tokens, where a bare number or a pair of tokens may make one.
import { type DayValue, type TimeValue, type Tokens, textAt } from "./token.ts";
import { setOf } from "./words.ts";

export interface Placed {
  readonly value: DayValue | TimeValue;
  readonly first: number;
  readonly last: number;
}

export const RANGE_LINKS = setOf("- to until till through thru and or / ->");
const AFTER_HOUR = setOf("on in sharp instead and or to until for with at rather not");
const AFTER_CLOCK = setOf("hrs hours h");
const AFTER_ORDINAL = setOf("at from to instead and or between for in as rather not is");
const DAY_PARTS: ReadonlyMap<string, number> = new Map(Object.entries({ morning: 0, afternoon: 720, evening: 720 }));

const FRACTIONS: ReadonlyMap<string, number> = new Map(
  Object.entries({ "half past": 30, "quarter past": 15, "quarter after": 15, "quarter to": -15 }),
);

const endsOrGoesOn = (tokens: Tokens, at: number, words: ReadonlySet<string>): boolean =>
  tokens[at]?.kind !== "word" || words.has(textAt(tokens, at));

const timeAt = (tokens: Tokens, at: number, previous: Placed | undefined): TimeValue | null => {
  const token = tokens[at];
  let time: TimeValue | null = token?.kind === "time" ? token : null;
  const part = textAt(tokens, at + 1) === "in" ? DAY_PARTS.get(textAt(tokens, at + 3)) : undefined;
  const partner = RANGE_LINKS.has(textAt(tokens, at + 1)) ? tokens[at + 2] : undefined;
  if (token?.kind === "number" && Number.isInteger(token.value) && token.value >= 1 && token.value <= 12) {
    const before = textAt(tokens, at - 1);
    const closes = previous?.value.kind === "time" && previous.last === at - 2 && RANGE_LINKS.has(before);
    const introduced =
      /^(?:at|@|around)$/.test(before) ||
      FRACTIONS.has(`${textAt(tokens, at - 2)} ${before}`) ||
      (/^(?:from|between)$/.test(before) && partner?.kind === "number");
    const counts = partner?.kind === "number" && !endsOrGoesOn(tokens, at + 3, AFTER_HOUR);
    const isHour = (closes || introduced) && !counts && endsOrGoesOn(tokens, at + 1, AFTER_HOUR);
    if (isHour || part !== undefined || partner?.kind === "time" || /^o'?clock$/.test(textAt(tokens, at + 1)))
      time = { kind: "time", minutes: token.value * 60, open: true, utc: false };
  }
  if (time === null) return null;
  const utc = time.utc || (partner?.kind === "time" && partner.utc && textAt(tokens, at + 1) !== "/");
  const shift = FRACTIONS.get(`${textAt(tokens, at - 2)} ${textAt(tokens, at - 1)}`) ?? 0;
  time = { ...time, minutes: time.minutes + shift };
  const dial = time.minutes % 720;
  if (time.open && part !== undefined) return { kind: "time", minutes: dial + part, open: false, utc };
  if (!time.open || partner?.kind !== "time" || partner.open || textAt(tokens, at + 1) !== "-") return { ...time, utc };
  // "11-1 PM" starts at the last 11 before 1 PM.
  return { kind: "time", minutes: dial + (dial + 720 <= partner.minutes ? 720 : 0), open: false, utc };
};

const dayAt = (tokens: Tokens, at: number, previous: Placed | undefined): DayValue | null => {
  const token = tokens[at];
  if (token === undefined || token.kind === "day") return token ?? null;
  const day = /^\d\d?(?:st|nd|rd|th)?$/.test(token.text) ? Number.parseInt(token.text) : 0;
  if (day < 1 || day > 31 || !endsOrGoesOn(tokens, at + 1, AFTER_ORDINAL)) return null;
  const before = textAt(tokens, at - 1);
  const afterDay = previous?.value.kind === "day" && previous.last >= at - 2 ? previous.value : undefined;
  if (token.kind === "word" && (before === "the" || afterDay?.weekday !== undefined)) return { kind: "day", day };
  // The rest of "Oct 5, 6 or 7".
  const listed = afterDay?.day !== undefined && /^(?:,|or|and|\/|-|&)$/.test(before);
  return (listed && tokens[at + 2]?.kind !== "number") || (listed && before !== "-" && textAt(tokens, at + 1) !== "-")
    ? { kind: "day", day, ...(afterDay.month === undefined ? {} : { month: afterDay.month }) }
    : null;
};

/** "Fri 10-9 at 2 PM". With no time after it, "10-9" could as well be hours. */
const dashedDayAt = (tokens: Tokens, at: number): DayValue | null => {
  const [month, day] = [tokens[at], tokens[at + 2]];
  if (month?.kind !== "number" || day?.kind !== "number" || textAt(tokens, at + 1) !== "-") return null;
  const time = tokens[at + (/^(?:,|at|@)$/.test(textAt(tokens, at + 3)) ? 4 : 3)];
  const isDate = /^(?:0?[1-9]|1[0-2])$/.test(month.text) && /^(?:0?[1-9]|[12]\d|3[01])$/.test(day.text);
  return isDate && time?.kind === "time" ? { kind: "day", month: month.value, day: day.value } : null;
};

/** "Oct 6 at 1430", but not "Oct 6 at 1430 Alder Lane". */
const clockAt = (tokens: Tokens, at: number, previous: Placed | undefined): TimeValue | null => {
  const [, hours, minutes, unit] = /^(0[6-9]|1[0-8])([0-5][05])(h|hrs)?$/.exec(textAt(tokens, at)) ?? [];
  if (hours === undefined || previous?.value.kind !== "day") return null;
  const follows = previous.last === at - (/^(?:,|at|@)$/.test(textAt(tokens, at - 1)) ? 2 : 1);
  const isClock = unit !== undefined || hours.startsWith("0") || endsOrGoesOn(tokens, at + 1, AFTER_CLOCK);
  return follows && isClock
    ? { kind: "time", minutes: Number(hours) * 60 + Number(minutes), open: false, utc: false }
    : null;
};

const complements = (a: DayValue, b: DayValue): boolean =>
  (["day", "weekday", "offset"] as const).every((part) => a[part] === undefined || b[part] === undefined);

export const placedIn = (tokens: Tokens): ReadonlyArray<Placed> => {
  const placed: Array<Placed> = [];
  for (let at = 0; at < tokens.length; at++) {
    const previous = placed.at(-1);
    const isDayOfMonth =
      tokens[at - 1]?.kind === "day" && previous?.value.kind === "day" && previous.value.day === undefined;
    const dashed =
      previous?.value.kind === "day" && previous.value.day !== undefined && previous.last >= at - 2
        ? null
        : dashedDayAt(tokens, at);
    const last = dashed === null ? at : at + 2;
    const value =
      dashed ??
      clockAt(tokens, at, previous) ??
      (isDayOfMonth ? dayAt(tokens, at, previous) : null) ??
      timeAt(tokens, at, previous) ??
      dayAt(tokens, at, previous);
    if (value === null) continue;
    const near = previous !== undefined && at - previous.last <= 3;
    const joined =
      near && tokens.slice(previous.last + 1, at).every(({ text }) => /^(?:[,(]|the|morning|afternoon)$/.test(text));
    // "Tuesday, October 6" is one mention, but in "Oct 2, Tuesday, Oct 6" the weekday goes with what follows.
    const leadsNext =
      value.kind === "day" &&
      value.day === undefined &&
      [1, 2].some((step) => {
        const later = tokens[at + step];
        return later?.kind === "day" && later.day !== undefined && (step === 1 || textAt(tokens, at + 1) === ",");
      });
    if (
      joined &&
      previous.value.kind === "day" &&
      value.kind === "day" &&
      complements(previous.value, value) &&
      !(leadsNext && previous.value.day !== undefined)
    )
      placed.splice(-1, 1, { value: { ...previous.value, ...value }, first: previous.first, last });
    else placed.push({ value, first: at, last });
    at = last;
  }
  return placed;
};
