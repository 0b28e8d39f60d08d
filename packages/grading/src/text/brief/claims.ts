// What a brief says of a record's standing: "INV-2210 is covered", "Q-1173 (accepted)", "we called Ana back".
import { type Tokens, textAt } from "../token.ts";
import type { BriefFacts, Findings, Topic } from "./facts.ts";
import type { Mention } from "./mentions.ts";
import type { Sentence } from "./outline.ts";
import { lineOf } from "./phrases.ts";

const STANDINGS: Readonly<Record<Topic, string>> = {
  overdue: "covered|paid(?: in full| off)?|settled|void(?:ed)?|not (?:yet )?overdue",
  quotes: "accepted|declined|followed (?:- )?up|not (?:yet )?at (?:- )?risk",
  callers: "called back|returned",
};
const ADVERBS = "(?:(?:already|now|fully|since|also|both|all|actually) ){0,2}";
/** What may follow a standing and leave it whole, unlike "paid ¤", "paid down" or "covered: no". */
const ENDS = String.raw`(?=$| [.,;)|(]| - | (?:by|on|and|so|already|yesterday|today|last|this)\b)`;
/** A name, a figure or a bracket between a record and its verb. */
const ASIDE = String.raw`(?:\( [^()]{0,80}\) |, [^,()]{0,60}, |(?:for|from) (?:[^\s,;()]+ ){1,4})?`;

const patternsOf = (standings: string): ReadonlyArray<RegExp> => [
  new RegExp(`^${ASIDE}(?:is|was|are|were|(?:has|have) ${ADVERBS}been) ${ADVERBS}(${standings})${ENDS}`),
  // A tag on an entry. "Part-paid" is no such thing.
  new RegExp(
    String.raw`(?:^|(?<!part |partly |partially |half |un |non |not |never )[(|-] |[¤)] , )${ADVERBS}(${standings})(?=$| [.)|]| by\b)`,
  ),
];
const PATTERNS = {
  overdue: patternsOf(STANDINGS.overdue),
  quotes: patternsOf(STANDINGS.quotes),
  callers: patternsOf(STANDINGS.callers),
};

/** With one of these, a sentence supposes, denies, reports someone's word or tells a history. */
const UNASSERTED =
  /"|\?|\b(?:if|once|when|until|unless|whether|sure|ensure|confirm|verify|check that|see|so that|before|none|neither|nor|no (?:sign|record|evidence)|nothing|says?|said|claim\w*|thinks?|thought|believes?|told|wrote|asks?|asked|but|though|although|however|then|again|earlier|previous\w*|first|part|partly|partially|only)\b/;
const COVERED_LABEL = /^\W*(?:\w+ (?:out )?[,:-] (?:as )?)?covered\b(?:(?!\b(?:or|and|none|no)\b)[^:/¤]){0,80}(?::|$)/;
const REACH = 40;

const saidOf = (tokens: Tokens, sentence: Sentence, place: number): string | undefined => {
  const { mentions, start, end } = sentence;
  const mention = mentions[place];
  if (mention === undefined || mention.topic === null) return undefined;
  // A record's customer may also be a caller, whose name then doesn't end what is said of the record.
  const next = mentions.slice(place + 1, place + 4).find(({ by }) => by === "number" || mention.by !== "number");
  const after = lineOf(tokens, mention.last + 1, Math.min(next?.at ?? end, mention.last + REACH));
  const before = lineOf(tokens, Math.max(start, mention.at - 4), mention.at);
  if (mention.topic === "callers" && /\b(?:we|i|we've|i've) (?:have )?(?:already )?called $/.test(`${before} `))
    return /^back\b/.test(after) ? "called back" : undefined;
  const [verb, tag] = PATTERNS[mention.topic].map((pattern) => pattern.exec(after)?.[1]);
  // "$200 of INV-1 is paid"
  if (/\b(?:of|on|towards?|against)(?: invoice)?$/.test(before)) return undefined;
  return verb ?? (sentence.form === "item" ? tag : undefined);
};

export const checkClaims = (
  tokens: Tokens,
  sentences: ReadonlyArray<Sentence>,
  facts: BriefFacts,
  findings: Findings,
): void => {
  const unapplied = new Set(facts.otherAmounts);
  const refute = ({ topic, label, wanted, item }: Mention, standing: string): void => {
    const isUncovered = item?.standing === "other" && item.balanceCents > 0 && !unapplied.has(item.balanceCents);
    const isUntrue = standing === "covered" ? topic === "overdue" && (wanted || isUncovered) : wanted;
    if (topic !== null && isUntrue) findings[topic].wrong.add(`${label} is said to be ${standing}, which is untrue`);
  };
  let underCovered = false;
  for (const [index, sentence] of sentences.entries()) {
    const { mentions, line, form, start, lineNumber } = sentence;
    const label = COVERED_LABEL.exec(line)?.[0];
    const [first] = mentions;
    const isEntry = form === "item" && first !== undefined && first.at - start <= 2;
    if (form === "heading") underCovered = label !== undefined;
    else if (!isEntry || (sentences[index - 1]?.form === "item" && sentences[index - 1]?.lineNumber !== lineNumber - 1))
      underCovered = false;
    if (first === undefined || UNASSERTED.test(line)) continue;
    const followsLabel = textAt(tokens, first.at - 1) === ":" && label === lineOf(tokens, start, first.at);
    if (underCovered || followsLabel) refute(first, "covered");
    for (const [place, mention] of mentions.entries()) {
      const standing = saidOf(tokens, sentence, place);
      if (standing !== undefined) refute(mention, standing);
    }
  }
};
