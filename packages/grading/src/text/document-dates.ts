// When a text says that a quote or an invoice went out, and until when it says that a quote holds.
import { type Moment, momentsIn } from "./moments.ts";
import { DENYING, SUPPOSING, leadOf, phraseOf, sentencesIn } from "./phrases.ts";
import { readingOf } from "./reading.ts";
import { fitsDate } from "./schedule.ts";
import type { Tokens } from "./token.ts";

const DOCUMENT = String.raw`(?:quote|estimate|proposal|plan|invoice|bill|it|(?:q|inv)-\d{3,12})`;
/** Much else has a date ("your email dated"), so the document must be what the words are about. */
const SENT = new RegExp(
  `(?:${[
    String.raw`(?:^|[|(*-] |\b${DOCUMENT} (?:[,(] )?(?:which )?(?:was |is )?)(?:issued|dated)`,
    String.raw`\b(?:invoice|issue|quote|estimate) date`,
    String.raw`\bdate (?:issued|sent)`,
    String.raw`\bwe (?:sent|emailed)(?: (?:you|it|over|(?:[a-z]{4,9} )?(?:q|inv)-\d{3,12})){0,3}`,
    "^sent",
  ].join("|")})(?: back)?(?: on| :| \\|)?$`,
);
const EXPIRES =
  /\b(?:(?:valid|good|open) (?:until|till|through|thru)|expire[sd]?|lapse[sd]?|(?:expiry|expiration)(?: date)?)(?: on| of| is| was| :| \|)?$/;
/** These speak of something other than the document as it stands. */
const ANOTHER =
  /\b(?:reminder|statement|payment|check|receipt|letter|note|warranty|extend|extended|renew|reissue|refresh|new|updated|keep|hold|can|could)\b/;
const STILL_HOLDS =
  /\b(?:is|it's|remains) (?:still )?valid\b|\b(?:hasn't|has not)(?: yet)? (?:expired|lapsed|run out)\b/;
const HAS_LAPSED = /\b(?:has|it's) (?:now |since |already )?(?:expired|lapsed|run out)\b/;

export interface DocumentDates {
  /** Each day on which it may be said to have gone out. */
  readonly sentOns: ReadonlyArray<string>;
  /** Null for an invoice, and for a quote that never lapses. */
  readonly expiresOn: string | null;
}

const cueOf = (tokens: Tokens, { first }: Moment): "sent" | "expiry" | undefined => {
  const lead = leadOf(tokens, first) || phraseOf(tokens, first - 3, first);
  if (ANOTHER.test(lead)) return undefined;
  return SENT.test(lead) ? "sent" : EXPIRES.test(lead) ? "expiry" : undefined;
};

const misstatedValidity = (text: string, hasLapsed: boolean): Array<string> =>
  sentencesIn(text).flatMap((sentence) => {
    const found = (hasLapsed ? STILL_HOLDS : HAS_LAPSED).exec(sentence);
    if (found === null) return [];
    const lead = sentence.slice(0, found.index);
    return [SUPPOSING, DENYING, ANOTHER].some((pattern) => pattern.test(lead)) ? [] : [`that it "${found[0]}"`];
  });

/** A description of each such date that is untrue, and of each untrue word on whether a quote has lapsed. */
export const misstatedDates = (text: string, { sentOns, expiresOn }: DocumentDates, today: string): Array<string> => {
  const { tokens } = readingOf(text);
  // Today is the date of the message itself.
  const truths = { sent: [...sentOns, today], expiry: expiresOn === null ? [] : [expiresOn] };
  const dates = momentsIn(text).flatMap((moment) => {
    const cue = moment.value.kind === "day" && moment.value.day !== undefined ? cueOf(tokens, moment) : undefined;
    if (cue === undefined || truths[cue].length === 0) return [];
    return truths[cue].some((date) => fitsDate(moment, date, today)) ? [] : [`${moment.text} given as the ${cue} date`];
  });
  return [...dates, ...(expiresOn === null ? [] : misstatedValidity(text, expiresOn < today))];
};
