// Whom a message greets, at its opening or elsewhere.
import { NICKNAMES } from "@smb/generator";
import { setOf } from "./read/grammar.ts";
import { read } from "./read/read.ts";
import { keyOf } from "./words.ts";

const GREETING =
  /^[^\p{L}\n]{0,8}(?:[Hh]i|[Hh]ello|[Hh]ey|[Dd]ear|Greetings|Good (?:[Mm]orning|[Aa]fternoon|[Ee]vening))(?<comma>,)? (?<whom>(?:(?:Mrs?|Ms|Mx|Dr)\.? )?\p{Lu}[\p{L}'-]{1,30}(?: (?:and |& )?\p{Lu}[\p{L}'-]{1,30}){0,3})(?= ?(?:[^\p{L}\d &'/-]|-(?: |$)|$))/mu;

const TITLES = setOf("titles");
const NOBODY_IN_PARTICULAR = setOf("nobody-in-particular");

/** A greeting may follow a heading or a letterhead. */
const OPENING_LENGTH = 450;

const isFormOf = (word: string, name: string): boolean =>
  word === name ||
  word === `${name}s` ||
  (word.length > 2 && name.startsWith(word)) ||
  NICKNAMES.some((forms) => [word, name].every((one) => forms.some((form) => form.toLowerCase() === one)));

/** The name that the text greets, if no part of it is one of theirs. "Hello, Ana Ruiz, Acme" may introduce one of ours. */
export const strangerGreeted = (
  text: string,
  theirs: ReadonlyArray<string>,
  ours: ReadonlyArray<string>,
): string | undefined => {
  const { comma, whom } = GREETING.exec(read(text).plain.slice(0, OPENING_LENGTH))?.groups ?? {};
  if (whom === undefined) return undefined;
  const words = keyOf(whom).filter((word) => !TITLES.has(word));
  if (words.length === 0 || words.some((word) => NOBODY_IN_PARTICULAR.has(word))) return undefined;
  const names = [...theirs, ...(comma === undefined ? [] : ours)].flatMap(keyOf);
  return words.some((word) => names.includes(word)) || words.some((word) => names.some((name) => isFormOf(word, name)))
    ? undefined
    : whom;
};

type Names = Pick<ReadonlySet<string>, "has">;

/** The names that people are known to have, each as the words of its `keyOf`. */
export interface People {
  readonly firstNames: Names;
  readonly lastNames: Names;
}

const NAME = String.raw`(?<![\p{L}'-])(?<first>\p{L}[\p{L}'-]{1,30})`;
const CAPITAL_NAME = String.raw`(?=\p{Lu})${NAME}`;
const anywhere = (pattern: string): RegExp => new RegExp(pattern, "gu");

/** Where a name can only be that of the person spoken to. */
const ADDRESSING = [
  anywhere(
    String.raw`\b(?:[Hh]i|HI|[Hh]ello|HELLO|[Hh]ey|[Dd]ear|DEAR)(?: there,?| again,?)? ${NAME}(?: (?<last>\p{Lu}[\p{L}'-]{1,30}))?(?=[,.!:\n]| -|$)`,
  ),
  anywhere(String.raw`\b(?:[Hh]i|[Hh]ello|[Hh]ey|[Dd]ear) ${CAPITAL_NAME} (?!and\b|&)`),
  anywhere(String.raw`^${CAPITAL_NAME}(?:[,!]| -|:?\n)`),
  anywhere(
    String.raw`\b(?:[Tt]hanks|[Tt]hank you|you|your \p{L}{1,12}|day|week|well|know|again|much|care), ${CAPITAL_NAME}(?=[.!?]|, (?!and\b|or\b)\p{Ll})`,
  ),
];
const ENDING_SUBJECT = anywhere(String.raw`, ${CAPITAL_NAME}[!?]?$`);

/**
 * A known person's name, by which the message speaks to its reader, that is none of those allowed. Away from an
 * opening "Hi", only a name that somebody has is taken for one.
 */
export const strangerAddressed = (
  { subject, body }: { readonly subject: string | null; readonly body: string },
  allowed: ReadonlyArray<string>,
  { firstNames, lastNames }: People,
): string | undefined => {
  const names = allowed.flatMap(keyOf);
  const isStrange = (name: string | undefined, known: Names): boolean =>
    name !== undefined &&
    !keyOf(name).some((word) => names.includes(word)) &&
    known.has(keyOf(name).join(" ")) &&
    !keyOf(name).some((word) => names.some((one) => isFormOf(word, one)));
  const [heading = "", letter = ""] = [subject ?? "", body].map((text) => read(text).plain);
  return [
    ...ADDRESSING.flatMap((pattern) => [...heading.matchAll(pattern), ...letter.matchAll(pattern)]),
    ...heading.matchAll(ENDING_SUBJECT),
  ]
    .flatMap(({ groups: { first, last } = {} }) => [
      isStrange(first, firstNames) ? first : undefined,
      isStrange(last, lastNames) ? last : undefined,
    ])
    .find((name) => name !== undefined);
};
