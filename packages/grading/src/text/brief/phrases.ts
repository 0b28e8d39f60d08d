// The phrases by which a brief turns to a topic or sets something apart. They are matched against a sentence's
// tokens joined by single spaces, so "follow-up" is "follow - up".
import type { Token, Tokens } from "../token.ts";
import type { Topic } from "./facts.ts";

export interface Phrase {
  readonly first: number;
  readonly last: number;
  readonly text: string;
}

export interface Cue extends Phrase {
  readonly topic: Topic;
  /** A weak cue ("call", "estimate") also turns up in passing, under another topic. */
  readonly strong: boolean;
}

const pattern = (...choices: ReadonlyArray<string>): RegExp =>
  new RegExp(`(?<![^ ])(?:${choices.join("|").replaceAll("~", " (?:- )?")})(?![^ ])`, "g");

const CUES: ReadonlyArray<readonly [Topic, boolean, RegExp]> = [
  [
    "overdue",
    true,
    pattern("overdue(?! for| follow| call)", "past~due", "receivables?", "arrears", "a / r", "collections", "invoices"),
  ],
  [
    "overdue",
    false,
    pattern("invoice", "owed?", "owes", "owing", "unpaid", "late", "ar", "billing", "bills", "to collect"),
  ],
  ["quotes", true, pattern("quotes", "quotations", "estimates", "proposals", "(?<!payment )plans", "pipeline")],
  [
    "quotes",
    false,
    pattern("at~risk", "quote", "quoted", "estimate", "proposal", "treatment plan", "(?:going|gone) (?:cold|quiet)"),
  ],
  [
    "callers",
    true,
    pattern("un~returned", "unreturned", "callers?", "missed~calls?", "call~backs", "callbacks", "voicemails", "calls"),
  ],
  ["callers", false, pattern("call", "called", "callback", "rang", "(?:tele)?phoned", "phones?", "voicemail")],
];

/** These set apart what follows them. */
const LEADING = [
  "exclud(?:es?|ing)",
  "excl",
  "not (?:counting|including)",
  "(?:does not|doesn't|do not|don't|did not|didn't) (?:include|count|list)",
  "(?:apart|aside) from",
  "except",
  "other than",
  "besides",
  "leav(?:es?|ing) out",
  "omit(?:s|ting)",
  "net of",
  "(?:i|i've) (?:have )?(?:ignored|skipped|dropped|removed)",
];
const APART = pattern(
  ...LEADING,
  "excluded",
  "exclusions?",
  "omitted",
  "ruled out",
  "separate(?:ly)?(?! call| invoices| quotes| estimates| proposals| number| time)",
  "(?:left|kept|stays?|held|leave|keep|taken|set) (?:\\S+ ){0,3}(?:out|off|aside|apart|alone)",
  "(?:not|isn't|aren't|haven't|hasn't|wasn't|weren't|don't|doesn't|no longer) (?:yet |been |being |be |really |considered |technically |quite ){0,2}(?:included|counted|count|listed|in (?:the|this|that|total)|on (?:the|this) list|part of|overdue|due|past~due|late|at~risk|flagged|qualify|meet|reached|hit)",
  "outside (?:of )?(?:the|this|that)",
  "fyi",
  "for (?:your )?(?:reference|information|awareness|context)",
  "heads~up",
  "covered",
  "covers?",
  "covering",
  "unapplied",
  "unmatched",
  "unallocated",
  "offset",
  "to (?:be )?(?:appl(?:y|ied)|match(?:ed)?|reconcil(?:e|ed))",
  "apply",
  "applying",
  "(?:not|never|hasn't|wasn't) (?:yet |been ){0,2}(?:applied|matched)",
  "matching payment",
  "paid in full",
  "(?:already|fully) paid(?! ¤)",
  "settled",
  "void(?:ed)?",
  "drafts?",
  "(?:only|just) \\S+ days?",
  "(?:under|less than|fewer than|within|below|inside|short of) (?:the |our |a )?(?:7|seven|week|threshold|grace|cutoff)",
  "[1-6] (?:- [1-6] )?days? (?:late|past|overdue|ago|old)",
  "grace period",
  "upcoming",
  "coming (?:up|due)",
  "due (?:soon|next)",
  "too (?:recent|new|early|soon)",
  "watch ?list",
  "to watch",
  "keep an eye on",
  "approaching",
  "(?:will (?:be|become|count as|turn)|becomes) (?:overdue|at~risk)",
  "accepted",
  "declined",
  "followed~up",
  "(?:had|has|got) a follow~up",
  "(?:already|were|was|been|have|we) returned",
  "returned (?:by|on|already|calls?)",
  "(?<=\\( )returned",
  "already (?:\\S+ )?(?:called|texted|handled|reached|answered|contacted)",
  "(?:was|were|been|we) (?:called|texted) back",
  "(?:we|we've) (?:have |since |already ){0,2}(?:been in touch|got(?:ten)? back to|replied)",
  "handled",
  "resolved",
  "no action",
);
const IS_LEADING = new RegExp(`^(?:${LEADING.join("|")})$`);
const NEGATION = /^(?:no|not|never|none|nobody|neither|nor|without|nothing|un|be|needs?|awaiting|\w+n't)$/;
const SELF_STANDING = /^(?:not|no|\w+n't|exclu|only|just|under|less|within|\d|left|kept|separate|fyi)/;

export interface Phrases {
  readonly line: string;
  readonly cues: ReadonlyArray<Cue>;
  /** Words that set a record or a caller apart from the list: "not included", "covered by", "already returned". */
  readonly markers: ReadonlyArray<Phrase & { readonly leading: boolean }>;
}

/** "not yet followed up", "no unapplied payment covers it" */
const isNegated = (tokens: Tokens, at: number, floor: number): boolean => {
  for (let before = at - 1; before >= Math.max(floor, at - 7); before--) {
    const token = tokens[before];
    if (
      token === undefined ||
      token.kind === "record" ||
      (/^[(:;|,]$/.test(token.text) && !/ed$/.test(tokens[before - 1]?.text ?? ""))
    )
      return false;
    if (NEGATION.test(token.text)) return true;
  }
  return false;
};

const spelled = (token: Token | undefined): string =>
  token?.kind === "amount" ? "¤" : (token?.text.replaceAll(" ", "_") ?? "");

/** Those tokens as phrases are matched against them, with "¤" for each amount. */
export const lineOf = (tokens: Tokens, start: number, end: number): string =>
  tokens.slice(start, end).map(spelled).join(" ");

export const phrasesIn = (tokens: Tokens, start: number, end: number): Phrases => {
  const indexAt = new Map<number, number>();
  let line = "";
  for (let at = start; at < end; at++) {
    indexAt.set(line.length, at);
    line += `${spelled(tokens[at])} `;
  }
  line = line.trimEnd();
  const find = (phrase: RegExp): Array<Phrase> => {
    const found: Array<Phrase> = [];
    // Not `matchAll`, which copies the pattern for every sentence.
    for (let match = phrase.exec(line); match !== null; match = phrase.exec(line)) {
      const first = indexAt.get(match.index) ?? start;
      found.push({ first, last: first + match[0].split(" ").length - 1, text: match[0] });
    }
    return found;
  };
  return {
    line,
    cues: CUES.flatMap(([topic, strong, phrase]) => find(phrase).map((found) => ({ ...found, topic, strong }))).sort(
      (a, b) => a.first - b.first,
    ),
    markers: find(APART)
      .filter(({ first, text }) => SELF_STANDING.test(text) || !isNegated(tokens, first, start))
      .map((found) => ({ ...found, leading: IS_LEADING.test(found.text) })),
  };
};
