import { cached } from "@smb/support";
import { withoutAccents } from "./read/characters.ts";
import { setOf } from "./read/grammar.ts";
import type { Sentence } from "./read/mention.ts";
import { read } from "./read/read.ts";
import { type Word, splitWords } from "./read/words.ts";

const ADDRESS = /@[\p{L}\d]|:\/\/|www\.|\.(?:example|com)\b/u;

/** Less email and web addresses: a name inside one greets nobody. */
const wordsIn = (plain: string): Array<Word> =>
  splitWords(ADDRESS.test(plain) ? plain.replace(/\S+/g, (run) => (ADDRESS.test(run) ? ";" : run)) : plain);

export const wordsOfSentence = ({ text }: Sentence): Array<Word> => wordsIn(text);

/** The words that a reader sees. */
export const wordsSeenIn = cached((text: string): ReadonlyArray<Word> => wordsIn(read(text).plain));

/** A name or phrase that the grader looks for, in the form of `Word.text`, less "and" so that "&" matches it. */
export const keyOf = cached((phrase: string): ReadonlyArray<string> =>
  splitWords(withoutAccents(phrase).replaceAll("’", "'"))
    .map((word) => word.text)
    .filter((word) => word !== "and"),
);

export const joinedKeyOf = (phrase: string): string => keyOf(phrase).join("");

/** The index after `key` if it stands at `start`, however it is spaced ("North Star", "Northstar"); else -1. */
export const endOfKey = (words: ReadonlyArray<Word>, start: number, key: string): number => {
  let matched = 0;
  for (let at = start, word = words[at]; word !== undefined; word = words[++at]) {
    if (key.startsWith(word.text, matched)) matched += word.text.length;
    else if (word.text !== "and" || at === start || words[at - 1]?.text === "and") return -1;
    if (matched === key.length) return at + 1;
  }
  return -1;
};

/** The words with each of those names blanked, so that nothing inside a name is read as a subject. */
export const withoutNames = (words: ReadonlyArray<Word>, names: ReadonlyArray<string>): Array<Word> => {
  const keys = names.map(joinedKeyOf).filter((key) => key !== "");
  let blankUntil = 0;
  return words.map((word, at) => {
    for (const key of keys) {
      const end = endOfKey(words, at, key);
      // Mr. Bridge's name doesn't excuse "your bridge".
      if (end > at + 1 || word.capital) blankUntil = Math.max(blankUntil, end);
    }
    return at < blankUntil ? { ...word, text: "" } : word;
  });
};

export const STREET_WORDS = setOf("street");
