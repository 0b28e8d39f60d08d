// The counts in a subject, heading or summary that can only be of a whole topic: "Brief: 4 overdue, no callers".
import type { Tokens } from "../token.ts";
import { TOPICS, type Topic } from "./facts.ts";
import type { Sentence } from "./outline.ts";
import { lineOf } from "./phrases.ts";

const QUOTE = "(?:quote|estimate|proposal|(?:treatment )?plan)s?";
const NAMES: Readonly<Record<Topic, string>> = {
  overdue: "overdue(?: invoices?)?|invoices? (?:are |is )?overdue",
  callers: "(?:unreturned )?(?:callers?|callbacks?)(?: waiting| to call back| we haven't got(?:ten)? back to)?",
  quotes: `at (?:- )?risk(?: ${QUOTE})?|${QUOTE} (?:are |is )?at risk`,
};
const COUNT = String.raw`(\d{1,3}|no|none|nothing)`;
const LEAD = String.raw`(?:(?:you have|we have|there are|there is) )?`;
const TAIL = String.raw`(?: (?:(?:to \w+ (?:with |back )?)?(?:today|this morning)|\( ¤ \)|(?:totall?ing|worth|for) ¤))?`;

const PATTERNS = TOPICS.map((topic) => ({
  topic,
  pattern: new RegExp(
    String.raw`^${LEAD}${COUNT} (?:is )?(?:${NAMES[topic]})${TAIL}$|^(?:${NAMES[topic]}) [:(-] ${COUNT}(?: \)| invoices?| to report)?(?: :)?${TAIL}$`,
  ),
}));

/** A subject has no room for "overdue" and "at risk". */
const IN_SUBJECT: Readonly<Partial<Record<Topic, RegExp>>> = {
  overdue: new RegExp(`^${COUNT} invoices?${TAIL}$`),
  quotes: new RegExp(`^${COUNT} ${QUOTE}${TAIL}$`),
};

/** A bullet, a heading's number, or a title that ends in a colon or a dash. */
const OPENING = /^(?:.{0,80}?\b(?:brief|briefing|summary|update|report|digest|dr)\b.{0,50}? [:|-] |\W*(?:\d [.)] )?)/;
const ALL_CLEAR = /\bbrief(?:ing)?\b[^:]{0,50} [:|-] (?:all clear|nothing to report)(?: today)?(?: [.!])?$/;
const MOST_TOKENS = 60;

export interface Headline {
  readonly topic: Topic;
  readonly value: number;
}

/** Nothing unless the sentence opens with such a count: after a name or a date, it is a count of a part. */
export const headlinesOf = (tokens: Tokens, { start, end, lineNumber }: Sentence): Array<Headline> => {
  if (end - start > MOST_TOKENS) return [];
  const inDigits = tokens
    .slice(start, end)
    .map((token) => (token.kind === "number" ? { ...token, text: String(token.value) } : token));
  const line = lineOf(inDigits, 0, inDigits.length);
  if (ALL_CLEAR.test(line)) return TOPICS.map((topic) => ({ topic, value: 0 }));
  const countsIn = (summary: string): Array<Array<Headline>> =>
    summary
      .replace(/ [.!]$/, "")
      .split(/ (?:, and|and|[,;|·•/]) /)
      .map((clause) =>
        PATTERNS.flatMap(({ topic, pattern }) => {
          const match = pattern.exec(clause) ?? (lineNumber === 0 ? IN_SUBJECT[topic]?.exec(clause) : null) ?? null;
          return match === null ? [] : [{ topic, value: Number(match[1] ?? match[2]) || 0 }];
        }),
      );
  // Whatever leads up to them, counts of all three topics are a summary.
  const afterLead = countsIn(line.slice(line.indexOf(" : ") + 1).replace(/^: /, "")).flat();
  if (afterLead.length === TOPICS.length) return afterLead;
  const summary = line.replace(OPENING, "");
  const found = countsIn(summary);
  return found[0]?.length === 0 && !summary.startsWith("¤") ? [] : found.flat();
};
