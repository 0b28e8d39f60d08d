import type { TradeWords } from "@smb/records";
import { setOf } from "./read/grammar.ts";
import type { Word } from "./read/words.ts";
import { STREET_WORDS, endOfKey, joinedKeyOf, keyOf, wordsSeenIn } from "./words.ts";

const GREETINGS = setOf("greetings");
const ALSO_WORDS = setOf("also-words");

/** For a name that is also a word: "Will, a quick note" and "call Will", but not "we will" or "Will you?". */
const isUsedAsName = (words: ReadonlyArray<Word>, at: number): boolean => {
  const [word, next] = [words[at], words[at + 1]];
  if (GREETINGS.has(words[at - 1]?.text ?? "")) return true;
  if (word === undefined || !word.capital || (next?.gap === " " && /^\d/.test(next.text))) return false;
  const opensSentence = at === 0 || /[.!?\n]/.test(word.gap);
  return !opensSentence || next === undefined || next.gap !== " " || next.capital;
};

const SPEAKING_OF = setOf("speaking-of");

/** "The estimate for Ana Ruiz" and "Patient: Ana Ruiz" speak of her, and not to her. */
const isSpokenOf = (words: ReadonlyArray<Word>, at: number): boolean =>
  SPEAKING_OF.has(words[at - 1]?.text ?? "") && /^:? $/.test(words[at]?.gap ?? "");

/** Whether the text has that name, first or full, as whole words and ignoring case and accents. */
export const statesName = (text: string, name: string, { asGreeting = false } = {}): boolean => {
  const key = joinedKeyOf(name);
  const words = wordsSeenIn(text);
  return words.some((word, at) => {
    const end = endOfKey(words, at, key);
    if (end < 0 || (end > at + 1 && !/[\s'’-]/.test(name))) return false;
    if (asGreeting && isSpokenOf(words, at)) return false;
    const next = words[end];
    const joinedBefore =
      word.gap === "-" && words[at - 1]?.capital === true && !GREETINGS.has(words[at - 1]?.text ?? "");
    if (joinedBefore || (next?.gap === "-" && next.capital && next.text.length > 2)) return false;
    return !ALSO_WORDS.has(key) || isUsedAsName(words, at);
  });
};

const LEGAL_FORMS = setOf("legal-forms");
const BUSINESS_WORDS = setOf("business-words");

const OTHER_TRADES = setOf("other-trades");

/** The forms by which a business is known, longest first: its whole name, then each shorter run of leading words. */
export const shortFormsOf = (companyName: string, { nameWords }: TradeWords): ReadonlyArray<string> => {
  const all = keyOf(companyName.replace(/\b(\w)\.(?=\w\b)/g, "$1"));
  const words = all.slice(all[0] === "the" ? 1 : 0, all.findLastIndex((word) => !LEGAL_FORMS.has(word)) + 1);
  const isGeneric = (word: string): boolean =>
    nameWords.includes(word) || BUSINESS_WORDS.has(word) || LEGAL_FORMS.has(word);
  const firstGeneric = words.findIndex(isGeneric);
  if (words.length === 0) return [all.join(" ")];
  if (firstGeneric === 0) {
    // "Studio Blue Heron" is also "Blue Heron".
    const rest = words.slice(1);
    return rest.length === 0 || rest.some(isGeneric) ? [words.join(" ")] : [words.join(" "), rest.join(" ")];
  }
  const distinctive = Math.min(firstGeneric < 0 ? words.length : firstGeneric, 2);
  return words.slice(distinctive - 1).map((_, dropped) => words.slice(0, words.length - dropped).join(" "));
};

/** "Ana Ramirez" and "Ms. Ramirez" are people, whatever the business is called. */
const isSurname = (words: ReadonlyArray<Word>, at: number): boolean => {
  const before = words[at - 1];
  if (
    before === undefined ||
    /^(?:mrs?|ms)$/.test(before.text) ||
    (GREETINGS.has(before.text) && words[at]?.gap === " ")
  )
    return before !== undefined;
  return words[at]?.gap === " " && before.capital && before.gap === " " && !/^(?:dr|team|the)$/.test(before.text);
};

export const namesBusiness = (text: string, companyName: string, trade: TradeWords): boolean => {
  const words = wordsSeenIn(text);
  const forms = shortFormsOf(companyName, trade);
  const own = new Set(forms[0]?.split(" "));
  return forms.some((form, rank) => {
    const key = form.replaceAll(" ", "");
    return words.some((word, at) => {
      const end = endOfKey(words, at, key);
      if (end < 0 || rank === 0) return end >= 0;
      const next = words[end]?.gap === " " ? words[end] : undefined;
      if (next !== undefined && own.has(next.text)) return true;
      // A street, or another firm, that begins the same way.
      if (next?.capital === true && (STREET_WORDS.has(next.text) || OTHER_TRADES.has(next.text))) return false;
      return form.includes(" ") || (word.capital && !isSurname(words, at));
    });
  });
};
