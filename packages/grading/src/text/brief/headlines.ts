// The counts in a subject, heading or summary that can only be of a whole topic: "Brief: 4 overdue, no callers".
import { TOPICS, type Topic } from "./facts.ts";
import type { Sentence } from "./outline.ts";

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

/** A bullet, a heading's number, or a title that ends in a colon or a dash. */
const OPENING = /^(?:.{0,80}?\b(?:brief|briefing|summary|dr)\b.{0,50}? [:|-] |\W*(?:\d [.)] )?)/;
const ALL_CLEAR = /\bbrief(?:ing)?\b[^:]{0,50} [:|-] (?:all clear|nothing to report)(?: today)?(?: [.!])?$/;
const LONGEST = 300;

export interface Headline {
  readonly topic: Topic;
  readonly value: number;
}

/** Nothing unless the sentence opens with such a count: after a name or a date, it is a count of a part. */
export const headlinesOf = ({ line }: Sentence): Array<Headline> => {
  if (line.length > LONGEST) return [];
  if (ALL_CLEAR.test(line)) return TOPICS.map((topic) => ({ topic, value: 0 }));
  const clauses = line
    .replace(OPENING, "")
    .replace(/ [.!]$/, "")
    .split(/ (?:, and|and|[,;|·•/]) /);
  const found = clauses.map((clause) =>
    PATTERNS.flatMap(({ topic, pattern }) => {
      const match = pattern.exec(clause);
      return match === null ? [] : [{ topic, value: Number(match[1] ?? match[2]) || 0 }];
    }),
  );
  return found[0]?.length === 0 && !clauses[0]?.startsWith("¤") ? [] : found.flat();
};
