// Counts of callers and calls: "three callers", "Unreturned calls: 3", "Missed calls (3)".
import { readingOf } from "./reading.ts";
import { type Tokens, isStop, textAt } from "./token.ts";
import { setOf } from "./words.ts";

export interface Count {
  readonly value: number;
  /** "people" are callers only where the text is speaking of calls. */
  readonly of: "callers" | "calls" | "people" | "invoices" | "quotes";
  /** The index of its token. */
  readonly at: number;
  /** One end of "3 or 4". */
  readonly hedged: boolean;
}

const NOUNS: ReadonlyMap<string, Count["of"]> = new Map(
  (
    [
      ["callers", "caller callers"],
      ["calls", "call calls callback callbacks voicemail voicemails"],
      [
        "people",
        "people person customer customers patient patients client clients number numbers contacts folks individuals",
      ],
      ["invoices", "invoice invoices"],
      ["quotes", "quote quotes estimate estimates proposal proposals plan plans"],
    ] as const
  ).flatMap(([of, words]) => words.split(" ").map((word) => [word, of] as const)),
);
const ADJECTIVES =
  setOf(`missed unreturned unanswered unique distinct different separate outstanding open pending inbound
  incoming phone total overdue unpaid past due at - risk treatment waiting stale sent un returned such`);
const LABEL_ENDS = setOf(": ( - -> | = is are stands [");
const AFTER_COUNT = setOf("total in unique distinct waiting still unreturned outstanding and or pending to");
const NEGATIONS = setOf("no none nobody");

/** The count that a number gives by the noun after it. */
const countedAfter = (tokens: Tokens, at: number): Count["of"] | undefined => {
  let next = at + 1;
  if (textAt(tokens, next) === "-" || isStop(tokens[next])) return undefined;
  while (next < at + 6 && ADJECTIVES.has(textAt(tokens, next))) next++;
  const noun = NOUNS.get(textAt(tokens, next));
  return noun === "calls" && /^(?:numbers?|callers?)$/.test(textAt(tokens, next + 1)) ? "callers" : noun;
};

/** The count that a number gives by the label before it. */
const labelled = (tokens: Tokens, at: number): Count["of"] | undefined => {
  const next = tokens[at + 1];
  if (next?.kind === "word" && !AFTER_COUNT.has(next.text)) return undefined;
  const isBare = /^(?:callers|calls|callbacks)$/.test(textAt(tokens, at - 1));
  if (
    !(isBare || LABEL_ENDS.has(textAt(tokens, at - 1))) ||
    /^[%+]$/.test(next?.text ?? "") ||
    (next?.text === "-" && next.start === tokens[at]?.end)
  )
    return undefined;
  let found: Count["of"] | undefined;
  for (let before = at - (isBare ? 1 : 2); before >= at - 12 && !isStop(tokens[before]); before--) {
    const kind = tokens[before]?.kind;
    if (kind !== "word" && kind !== "mark" && kind !== "day") break;
    const noun = textAt(tokens, before) === "number" ? undefined : NOUNS.get(textAt(tokens, before));
    if (noun === "callers" || found === undefined || (noun === "people" && found === "calls")) found = noun ?? found;
  }
  return found;
};

const opensHeading = (tokens: Tokens, at: number): boolean =>
  textAt(tokens, at - 1) === "#" && (tokens[at - 1]?.end ?? 0) < (tokens[at]?.start ?? 0);

/** Whether its headings go "1 Invoices", "2 Callers", so that the numbers which open them count nothing. */
export const numbersItsHeadings = (tokens: Tokens): boolean => {
  const openers = tokens.filter((token, at) => /^\d/.test(token.text) && opensHeading(tokens, at));
  return openers.length > 1 && openers[0]?.text === "1" && openers[1]?.text === "2";
};

export const countsIn = (tokens: Tokens): ReadonlyArray<Count> => {
  const isNumbered = numbersItsHeadings(tokens);
  return tokens.flatMap((token, at) => {
    const isLabel = textAt(tokens, at - 1) === "#" && (isNumbered || !opensHeading(tokens, at));
    const isListNumber =
      isStop(tokens[at - 1]) && /^[.)]$/.test(textAt(tokens, at + 1)) && textAt(tokens, at - 1) !== "|";
    const value =
      token.kind === "number" ? token.value : NEGATIONS.has(token.text) ? 0 : token.text === "single" ? 1 : null;
    if (value === null || !Number.isInteger(value) || isListNumber || isLabel) return [];
    // "7 or more days"
    if (textAt(tokens, at + 1) === "or" && /^days?$/.test(textAt(tokens, at + 3))) return [];
    const of = countedAfter(tokens, at) ?? (token.text === "no" ? undefined : labelled(tokens, at));
    const hedged = [-1, 1].some(
      (step) => /^(?:or|to)$/.test(textAt(tokens, at + step)) && tokens[at + 2 * step]?.kind === "number",
    );
    return of === undefined ? [] : [{ value, of, at, hedged }];
  });
};

/** Whether the text gives that many callers as waiting, and no other number of them. */
export const statesCallerCount = (text: string, count: number): boolean => {
  const { tokens } = readingOf(text);
  const speaksOfCalls = tokens.some((token) => /^(?:call|voicemail|rang$|phoned$)/.test(token.text));
  const counts = countsIn(tokens).filter(({ value }) => value > 0 || count === 0);
  const given = (["callers", "people", "calls"] as const)
    .map((noun) => counts.filter(({ of }) => of === noun))
    .find((found) => found.length > 0);
  if (!speaksOfCalls || given === undefined) return false;
  // Later and smaller figures break the count down: "3 callers; one caller rang twice".
  return given[0]?.value === count && given.every(({ value, hedged }) => value <= count && !hedged);
};
