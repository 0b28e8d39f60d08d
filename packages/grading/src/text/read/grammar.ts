// The word classes and patterns of the grammar folder. See docs/reading-text.md for how they are written.
import briefs from "../grammar/briefs.yaml";
import demands from "../grammar/demands.yaml";
import records from "../grammar/records.yaml";
import states from "../grammar/states.yaml";
import terms from "../grammar/terms.yaml";
import visits from "../grammar/visits.yaml";
import words from "../grammar/words.yaml";

const RULES = { ...words, ...terms, ...states, ...records, ...visits, ...briefs, ...demands };

export const isRule = (name: string): boolean => Object.hasOwn(RULES, name);

export const listOf = (name: string): ReadonlyArray<string> => {
  const rule = RULES[name];
  if (rule === undefined) throw new Error(`The grammar has no rule "${name}"`);
  return typeof rule === "string" ? rule.split(", ") : rule;
};

export const setOf = (name: string): ReadonlySet<string> => new Set(listOf(name));

/** A pattern as a regular expression's source. In it "<name>" is a rule, and "~" up to four words of one clause. */
export const sourceOf = (pattern: string): string =>
  `(?:${pattern
    .replaceAll("~", String.raw`(?:[\w'%#&/]{1,24} ){0,4}?`)
    .replace(/(?<!\(\?)<([a-z-]+)>/g, (_, name: string) => sourceOf(listOf(name).join("|")))})`;
