// Patterns over a sentence's shape. In one that is asked of a mention, "§" stands for the mention.
import { cached } from "@smb/support";
import { listOf, sourceOf } from "./grammar.ts";
import type { Mention, Polarity, Sentence } from "./mention.ts";
import { lastAt, polarityAt } from "./polarity.ts";

/** Not inside a word. */
const EDGE = "(?:(?<![a-z'])|(?![a-z]))";

/** Whether a mention stands in one of those patterns: `cue("was due (on )?§")`. */
export const cue = (...patterns: ReadonlyArray<string>): ((mention: Pick<Mention, "sentence" | "at">) => boolean) => {
  const sources = patterns.map((pattern) => {
    const [before = "", after = ""] = pattern.split("§");
    return `(?<=${EDGE}${sourceOf(before)}).${sourceOf(after)}${EDGE}`;
  });
  const around = new RegExp(sources.join("|"), "y");
  return ({ sentence, at }) => {
    around.lastIndex = at;
    return around.test(sentence.shape);
  };
};

/** Any of those patterns, as whole words. */
export const phrase = (...patterns: ReadonlyArray<string>): RegExp =>
  new RegExp(`${EDGE}(?:${patterns.map(sourceOf).join("|")})${EDGE}`);

export interface Said {
  readonly sentence: Sentence;
  readonly at: number;
  /** As the reader sees it. */
  readonly text: string;
  readonly polarity: Polarity;
}

/** The words of a sentence between two places in its shape. */
const wordsAt = (sentence: Sentence, from: number, to: number): string => {
  const placeOf = (at: number): number => {
    const before = lastAt(sentence.mentions, at - 1);
    return before === undefined ? at : before.end - sentence.start + at - before.at - 1;
  };
  return sentence.text.slice(placeOf(from), placeOf(to));
};

const NOWHERE: ReadonlyArray<never> = [];

/** Finds each place where a sentence has one of those patterns. */
export const sayings = (...patterns: ReadonlyArray<string>): ((sentence: Sentence) => Array<Said>) => {
  const anywhere = new RegExp(phrase(...patterns), "g");
  // Most sentences have the shape of one in an earlier message, such as a greeting.
  const placesIn = cached((shape: string) => {
    const places: Array<readonly [number, number]> = [];
    for (let match = anywhere.exec(shape); match !== null; match = anywhere.exec(shape))
      places.push([match.index, anywhere.lastIndex]);
    return places.length === 0 ? NOWHERE : places;
  });
  return (sentence) =>
    placesIn(sentence.shape).map(([at, end]) => ({
      sentence,
      at,
      text: wordsAt(sentence, at, end),
      polarity: polarityAt(sentence, at),
    }));
};

/** What stands between two mentions in one sentence's shape, if it is short. */
export const between = (first: Mention | undefined, second: Mention | undefined): string | undefined =>
  first !== undefined && first.sentence === second?.sentence && second.at - first.at <= 80
    ? first.sentence.shape.slice(first.at + 1, second.at)
    : undefined;

const cueNamed = cached((rule: string) => cue(...listOf(rule)));
const phraseNamed = cached((rule: string) => phrase(`<${rule}>`));
const sayingsNamed = cached((rule: string) => sayings(`<${rule}>`));

/** The same three, by a rule of the grammar. */
export const standsAs = (mention: Pick<Mention, "sentence" | "at">, rule: string): boolean => cueNamed(rule)(mention);
export const has = (shape: string, rule: string): boolean => phraseNamed(rule).test(shape);
export const saidIn = (sentence: Sentence, rule: string): Array<Said> => sayingsNamed(rule)(sentence);
