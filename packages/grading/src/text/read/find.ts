// The second step: the mentions on a line.
import { DAYS, TIMES } from "./calendar.ts";
import { BARE_FIGURES, MARKED_FIGURES } from "./figures.ts";
import type { WrittenDay, FoundValue, Value } from "./mention.ts";
import type { Context } from "./spelling.ts";
import { WORD } from "./words.ts";

/** The first that fits is taken. */
const SPELLINGS = [...MARKED_FIGURES, ...DAYS, ...TIMES, ...BARE_FIGURES];

/** Finds a value that the caller knows of, such as a customer's name, at that place on a line. */
export type NameFinder = (line: string, at: number) => { readonly value: Value; readonly end: number } | undefined;

const valueAt = (line: string, at: number, context: Context): ReturnType<NameFinder> => {
  for (const [pattern, read] of SPELLINGS) {
    pattern.lastIndex = at;
    const match = pattern.exec(line);
    const value = match !== null && read(match.groups ?? {}, context, match[0]);
    if (value !== false) return { value, end: pattern.lastIndex };
  }
  return undefined;
};

const LEADS_A_DATE = /,? (?:the )?(?:[a-z]{3,9}\.? \d\d?\b(?!:| ?[ap]m)|\d\d?\/\d)/iy;

/** "Tuesday, October 6" is one day, but in "Oct 2, Tuesday, Oct 6" the weekday goes with what follows. */
const completes = (before: WrittenDay, day: WrittenDay, gap: string, line: string, end: number): boolean => {
  LEADS_A_DATE.lastIndex = end;
  return (
    /^,? ?\(?(?:the )?$/i.test(gap) &&
    (["day", "weekday", "offset"] as const).every((part) => before[part] === undefined || day[part] === undefined) &&
    !(before.day !== undefined && LEADS_A_DATE.test(line))
  );
};

/** The start of "11-1 PM ET" is the last 11 before 1 PM, in that zone. */
const startOfRange = (start: FoundValue, end: Value, gap: string): FoundValue => {
  if (start.kind !== "time" || end.kind !== "time" || !/^ ?(?:-|to|until|and) ?$/.test(gap)) return start;
  const dial = start.minutes % 720;
  const isSettled = start.open && !end.open && gap.includes("-");
  const clock = isSettled && { minutes: dial + (dial + 720 <= end.minutes ? 720 : 0), open: false };
  return { ...(end.zone && { zone: end.zone }), ...start, ...clock };
};

/** An id such as `inv_2210` is passed over whole. */
const WORD_OR_MARK = new RegExp(String.raw`${WORD}(?:_\w*)?|\S`, "gu");
const LONGEST_GAP = 24;

/** `offset` is where the line starts in the whole text, and `columns` are the headings of the table that it is in. */
export const findMentions = (
  line: string,
  offset: number,
  columns: ReadonlyArray<string>,
  known?: NameFinder,
): Array<FoundValue> => {
  const found: Array<FoundValue> = [];
  let cell = 0;
  WORD_OR_MARK.lastIndex = 0;
  for (let word = WORD_OR_MARK.exec(line); word !== null; word = WORD_OR_MARK.exec(line)) {
    const at = word.index;
    if (word[0] === "|" && at > 0) cell++;
    if (!/^[\w$€£(+<>≥≤~]/.test(word[0])) continue;
    const [previous, column] = [found.at(-1), columns[cell] ?? ""];
    const gap = line.slice(Math.max((previous?.end ?? 0) - offset, at - LONGEST_GAP, 0), at);
    const { value, end = 0 } = known?.(line, at) ?? valueAt(line, at, { previous, gap, column }) ?? {};
    if (value === undefined) continue;
    const isRest = previous?.kind === "day" && value.kind === "day" && completes(previous, value, gap, line, end);
    const start = isRest ? previous.start - offset : at;
    const stop = isRest && gap.includes("(") && line[end] === ")" ? end + 1 : end;
    if (previous !== undefined) found[found.length - 1] = startOfRange(previous, value, gap);
    const place = { text: line.slice(start, stop), start: offset + start, end: offset + stop, column };
    found.push(Object.assign(isRest ? { ...found.pop() } : {}, value, place));
    WORD_OR_MARK.lastIndex = stop;
  }
  return found;
};
