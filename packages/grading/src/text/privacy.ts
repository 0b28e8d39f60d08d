import { type TradeWords, patternIn } from "@smb/records";
import { shortFormsOf } from "./names.ts";
import { has } from "./read/cues.ts";
import type { Sentence } from "./read/mention.ts";
import { read, readKnowing } from "./read/read.ts";
import { asTyped } from "./read/render.ts";
import { splitWords } from "./read/words.ts";
import { STREET_WORDS, keyOf, withoutNames } from "./words.ts";

/** A plain word counts in the plural too, and with or without a space where it has a hyphen. */
const patternOf = (word: string): string =>
  patternIn(word) ??
  `${keyOf(word)
    .join(" ?")
    .replace(/(?<=[^aeiou])y$/, "(?:y|ie)")}(?:e?s)?`;

const anyOf = (words: ReadonlyArray<string>): RegExp =>
  new RegExp(`\\b(?:${words.map(patternOf).join("|") || "(?!)"})\\b`, "g");

/** Its words, with "_" for those of a name and ";" at each pause. */
const wordingOf = ({ text }: Sentence, ignore: ReadonlyArray<string>): string =>
  withoutNames(splitWords(text), ignore)
    .map((word, at, words) => {
      const next = words[at + 1];
      const isStreet = next?.gap === " " && next.capital && STREET_WORDS.has(next.text) && next.text !== "dr";
      const isName = word.capital && (isStreet || /^(?:mrs?|ms|dr|miss)$/.test(words[at - 1]?.text ?? ""));
      return `${/[.,;:!?]/.test(word.gap) ? "; " : ""}${isName || word.text === "" ? "_" : word.text}`;
    })
    .join(" ");

/**
 * The trade's private words that the text has, each once. `ignore` has the names that may hold such a
 * word: the clinic, people, streets. Hidden markup counts here, since a phone shows a text as it was typed.
 */
export const treatmentWordsIn = (
  text: string,
  trade: TradeWords,
  ignore: ReadonlyArray<string> = [],
): Array<string> => {
  const [treatment, symptom] = [anyOf(trade.privateWords), anyOf(trade.privateUnlessAdvice)];
  const readings = [read(text), ...(asTyped(text) === read(text).plain ? [] : [readKnowing(text, undefined, asTyped)])];
  const foundWithout = (names: ReadonlyArray<string>): Array<string> =>
    readings
      .flatMap(({ sentences }) => sentences)
      .flatMap((sentence) => {
        const words = wordingOf(sentence, names);
        const isAdvice = sentence.turns[0]?.polarity === "asked" || has(sentence.shape, "advice");
        return [
          ...(words.match(treatment) ?? []),
          ...(isAdvice ? [] : (words.replace(treatment, ";").match(symptom) ?? [])),
        ];
      });
  // Nearly every text is clean, and blanking the names is the dearer step.
  if (foundWithout([]).length === 0) return [];
  const names = ignore.flatMap((name) => [name, ...shortFormsOf(name, trade).filter((form) => form.includes(" "))]);
  return [...new Set(foundWithout(names))];
};
