// Words cut down to their stems, and which of them say what a text is about.
import { listOf } from "./read/grammar.ts";

/** Enough stemming to join "leak", "leaks", "leaking" and "leaky", or "replace" and "replacement". */
export const stem = (word: string): string => {
  // "We'd" has lost its apostrophe, and is no wedding.
  if (word === "wed") return "we";
  if (word.length <= 3 || word.length > 24) return word === "ads" ? "ad" : word;
  const singular = word.replace(/ies$/, "y").replace(/(?<![su])s$/, "");
  const root = singular.replace(/(?<=.{3})(?:ing|ed)$|(?<=.{4})(?:ation|ment|y)$/, "");
  return root.replace(/(?<=.{3})e$/, "").replace(/(?<=..)([^aeiou])\1$/, "$1");
};

const GENERIC: ReadonlySet<string> = new Set(listOf("generic").map(stem));

export const isContent = (word: string): boolean => word.length > 1 && !/^\d/.test(word) && !GENERIC.has(word);
