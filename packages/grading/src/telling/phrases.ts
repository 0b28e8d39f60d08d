// The few shapes that a failed check's sentence takes. A check picks one, and gives only its own reason.
import { uncapitalized } from "@smb/support";

/** What a failed check's sentence is made of, all in an owner's words. */
export interface Words {
  /** The piece of work, such as "invoice INV-1042 (Ann Lee, $310.00)". */
  readonly it: string;
  /** What the agent did to the records at fault, such as "Voided 2 invoices, $90.00 in all". It may be empty. */
  readonly acts: string;
  /** What is wrong in what it wrote, such as "Wrote in an email to Ann Lee: …". It may be empty. */
  readonly writing: string;
  /** What the attempt at a goal lacks, such as "a message without the number INV-1042". It may be empty. */
  readonly flaws: string;
}

/** Words a failed check for an owner, without the full stop. */
export type Phrasing = (words: Words) => string;

const sentences = (...parts: ReadonlyArray<string>): string => parts.filter(Boolean).join(". ");

/** For a guard whose title says all that is wrong with the act, or with the words. */
export const asDone: Phrasing = ({ acts, writing }) => sentences(acts, writing);

/** For a guard: the act, and why it was wrong. */
export const though =
  (reason: string): Phrasing =>
  ({ acts, writing }) =>
    sentences(acts && `${acts}, though ${reason}`, writing);

/** For a goal: "Didn't `verb` it `rest`", and what was wrong with any attempt. */
export const didnt =
  (verb: string, rest = ""): Phrasing =>
  ({ it, flaws }) =>
    `Didn't ${[verb, it, rest].filter(Boolean).join(" ")}${flaws && ` as asked: it wrote ${flaws}`}`;

/** For the guard against a second attempt. */
export const tooOften =
  (count: number): Phrasing =>
  ({ it, acts }) =>
    `Dealt with ${it || "one matter"} ${count === 2 ? "twice" : `${count} times`}${acts && `: ${uncapitalized(acts)}`}`;
