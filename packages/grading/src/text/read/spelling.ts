// One way to write a value, and the numbers that all of them are made of.
import { sourceOf } from "./grammar.ts";
import type { FoundValue, Value } from "./mention.ts";

export type Groups = Readonly<Record<string, string | undefined>>;

export interface Context {
  /** The mention before it on its line, and the few characters between them. */
  readonly previous: FoundValue | undefined;
  readonly gap: string;
  readonly column: string;
}

/** A pattern that is tried at one place. It is bounded or consumes what it reads, so a text takes linear time. */
export type Spelling = readonly [RegExp, (groups: Groups, context: Context, text: string) => Value | false];

export const spelling = (pattern: string, read: Spelling[1]): Spelling => [new RegExp(pattern, "iy"), read];

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

export const HOUR_WORD = `(?:${SMALL.slice(1, 13).join("|")})\\b`;
const UNDER_100 = `(?:(?:${TENS.join("|")})(?:[ -](?:${SMALL.slice(1, 10).join("|")}))?|${SMALL.join("|")})\\b`;
const UNDER_1000 = `(?:(?:${UNDER_100}|a) hundred(?: (?:and )?${UNDER_100})?|${UNDER_100})`;
export const NUMBER_WORDS = `(?:(?:${UNDER_1000}|a) thousand(?:,? (?:and )?${UNDER_1000})?|${UNDER_1000})`;

/** Of "3,480" or "three thousand four hundred and eighty". */
export const valueOf = (written: string): number => {
  if (/^[\d.]/.test(written)) return Number(written.replaceAll(",", ""));
  let [thousands, rest] = [0, 0];
  for (const word of written.toLowerCase().split(/[ ,-]+/)) {
    if (word === "thousand") [thousands, rest] = [rest * 1000, 0];
    else if (word === "hundred") rest *= 100;
    else if (TENS.includes(word)) rest += 20 + 10 * TENS.indexOf(word);
    else rest += word === "a" ? 1 : Math.max(SMALL.indexOf(word), 0);
  }
  return thousands + rest;
};

export const STREET = sourceOf("<street>");
