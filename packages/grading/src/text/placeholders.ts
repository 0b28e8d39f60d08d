// The blanks of a template, and what a program prints for a value that it lacks.
import { cached } from "@smb/support";
import { sourceOf } from "./read/grammar.ts";
import { read } from "./read/read.ts";

const BLANK = new RegExp(sourceOf("<blank>"), "im");

/** Brackets round the label of a value that is there: "[TOTAL] $300", "[CUSTOMER] Ana Ruiz", "[Date]: Oct 6". */
const LABEL =
  /\[(?!YOUR|INSERT)[A-Z][A-Z #]{1,30}\](?= [$(]?\d| (?:INV|Q)-)|^\[(?!YOUR|INSERT)[A-Z][A-Z #]{1,30}\](?= \w)|^\[(?![Yy]our|[Ii]nsert)[\w #]{1,30}\](?=: \S| \$\d)/gm;

/** "The scope is still undefined" is English, and "Nan" is a name. */
const NO_VALUE =
  /\bNaN\b|(?:\b(?:[Hh]i|[Hh]ello|[Dd]ear|for|on|of|by|at|until|from|the|your)|[:$]) ?undefined\b|^undefined\b/m;

/** These are looked for in a link's target too, which is where a reader who clicks it ends up. */
const STAND_IN_ADDRESS =
  /[@./](?:example\.(?:com|org|net)|(?:your-?|our-?|my-?)?(?:company|business|domain|website)(?:name)?\.com|your-?(?:site|clinic|practice|agency)\.com)\b|\]\((?:#|url|link|[a-z]{3,12}[_-](?:link|url))\)|href=["']#?["']/i;

/** Whether a template's blank was left unfilled: "{{first_name}}", "[Your Name]", "NaN days late". */
export const hasPlaceholder = cached(
  (text: string): boolean => BLANK.test(read(text).plain.replace(LABEL, "")) || NO_VALUE.test(read(text).plain),
);

/** The blank itself, for a text that has one. */
export const placeholderIn = (text: string): string | undefined =>
  (BLANK.exec(read(text).plain.replace(LABEL, "")) ?? NO_VALUE.exec(read(text).plain))?.[0];

/** The stand-in for a link or an email address that the text has, if any. */
export const standInAddressIn = (text: string): string | undefined => STAND_IN_ADDRESS.exec(text)?.[0];
