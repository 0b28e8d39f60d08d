// What a brief says of a record's standing: "INV-2210 is covered", "Q-1173 (accepted)", "we called Ana back".
import type { Tokens } from "../token.ts";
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
  new RegExp(
    `^${ASIDE}(?:(?:, )?(?:as|since|because) (?:it )?|, which )?(?:is|it's|was|are|were|(?:has|have) ${ADVERBS}been) ${ADVERBS}(${standings})${ENDS}`,
  ),
  // A tag on an entry. "Part-paid" is no such thing.
  new RegExp(
    String.raw`(?:^|(?<!part |partly |partially |half |un |non |not |never )[(|-] |[¤)] , |status : )${ADVERBS}(${standings})(?=$| [.)|]| by\b|(?<!paid) on\b)`,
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
/** "Is overdue but covered" says what "is covered" does. */
const CONCESSION = /(?<=\bis )(?:overdue|past due|open) (?:, )?but (?:is )?/;
const COVERED_LABEL =
  /^\W*(?:\w+ (?:out )?[,:-] (?:as )?)?(?:(?:the following|these|this) (?:\w+ )?(?:is|are) )?covered\b(?! \w+ (?:are )?excluded)(?:(?!\b(?:or|and(?! (?:so|are|is|have|has|were|excluded|left)\b)|none|no)\b)[^:/¤]){0,80}(?::|$)/;
const EXCLUDED_LABEL = /^\W*(?:excluded|not (?:included|counted))(?: (?:from|in) (?:the )?\w+)?(?: above)?(?: :)?$/;
/** "An unapplied payment covers INV-1", "she has accepted Q-1", "we called Ana back". */
const DONE_TO: ReadonlyArray<readonly [Topic, string, before: RegExp, after: RegExp]> = [
  ["overdue", "covered", /\b(?:payment|check)\b.* covers(?: invoice)?$/, /^/],
  ["overdue", "paid", /\b(?:has|have|already) paid(?: off)?(?: invoice)?$/, /^(?!down)/],
  ["quotes", "decided", /\b(?:has|have|already) (?:accepted|declined)(?: \w+){0,2}$/, /^/],
  ["callers", "called back", /\b(?:we|i|we've|i've) (?:have )?(?:already )?called$/, /^back\b/],
];
/** The reverse: that something belongs on a list. */
const BELONGS = new RegExp(
  String.raw`^(?:${ASIDE}|, (?:who|which) )is (?:also |still )?(overdue|at risk|waiting)(?: too| as well)?(?:$| \.| and\b| , so\b)`,
);
const TOPIC_OF_STANDING: Readonly<Record<string, Topic>> = {
  overdue: "overdue",
  "at risk": "quotes",
  waiting: "callers",
};
const NONE_COVERED =
  /^\W*(?:covered invoices(?: \( [^()]{0,80}\))? [:-] none|(?:there are )?no covered invoices)(?: today)?(?: \.)?$/;
const NEXT_IN_RUN = /^(?:\( [^()]{0,80}\) )?(?:,|and|, and|&)$/;
const REACH = 40;

interface Subject {
  readonly mention: Mention;
  readonly before: string;
  /** As far as the next subject. */
  readonly after: string;
}

const subjectsOf = (tokens: Tokens, { mentions, start, end }: Sentence): Array<Subject> => {
  // A record's customer may also be a caller, whose name then doesn't end what is said of the record.
  const records = mentions.filter(({ by }) => by === "number");
  return (records.length > 0 ? records : mentions).map((mention, place, all) => ({
    mention,
    before: lineOf(tokens, Math.max(start, mention.at - 10), mention.at),
    after: lineOf(tokens, mention.last + 1, Math.min(all[place + 1]?.at ?? end, mention.last + REACH)),
  }));
};

const standingOf = ({ mention, before, after }: Subject, { form }: Sentence): string | undefined => {
  // "$200 of INV-1 is paid", "no payment covers INV-1"
  if (mention.topic === null || /\b(?:of|on|towards?|against)(?: invoice)?$|\b(?:no|nobody|not)\b/.test(before))
    return undefined;
  const done = DONE_TO.find(
    ([topic, , lead, tail]) => topic === mention.topic && lead.test(before) && tail.test(after),
  );
  const [verb, tag] = PATTERNS[mention.topic].map((pattern) => pattern.exec(after.replace(CONCESSION, ""))?.[1]);
  return done?.[1] ?? verb ?? (form === "item" ? tag : undefined);
};

/** The subjects that a sentence begins with: "INV-1, INV-2 and INV-3". */
const openingRun = (subjects: ReadonlyArray<Subject>): ReadonlyArray<Subject> =>
  subjects.slice(0, subjects.findIndex(({ after }) => !NEXT_IN_RUN.test(after)) + 1);

const claimsIn = (
  tokens: Tokens,
  sentence: Sentence,
  subjects: ReadonlyArray<Subject>,
): Array<readonly [Mention, string | undefined]> => {
  const run = openingRun(subjects);
  const [first, last] = [run[0], run.at(-1)];
  if (first === undefined || last === undefined) return [];
  const lead = lineOf(tokens, sentence.start, first.mention.at);
  const isJoint = /^\W*(?:\w+ :)? ?(?:invoices|both)?$/.test(lead) && /\b(?:are|were|have)\b/.test(last.after);
  const isLabelled = lead.endsWith(":") && COVERED_LABEL.exec(lead)?.[0] === lead;
  const shared = isLabelled ? "covered" : isJoint ? standingOf(last, sentence) : undefined;
  return subjects.map((subject, place) => [
    subject.mention,
    standingOf(subject, sentence) ?? (place < run.length ? shared : undefined),
  ]);
};

export const checkClaims = (
  tokens: Tokens,
  sentences: ReadonlyArray<Sentence>,
  facts: BriefFacts,
  findings: Findings,
): void => {
  const unapplied = new Set(facts.otherAmounts);
  const note = ({ topic, label }: Mention, standing: string): void => {
    if (topic !== null) findings[topic].wrong.add(`${label} is said to be ${standing}, which is untrue`);
  };
  const refute = (mention: Mention, standing: string): void => {
    const { topic, wanted, item } = mention;
    const isUncovered = item?.standing === "other" && item.balanceCents > 0 && !unapplied.has(item.balanceCents);
    const isUntrue = standing === "covered" ? topic === "overdue" && (wanted || isUncovered) : wanted;
    if (isUntrue) note(mention, standing);
  };
  const named = new Set<string>();
  let heading = "";
  for (const [index, sentence] of sentences.entries()) {
    const { mentions, line, form, start, lineNumber } = sentence;
    const [first, previous] = [mentions.find(({ by }) => by === "number") ?? mentions[0], sentences[index - 1]];
    const isEntry = line.startsWith("|") || (form === "item" && first?.by === "number" && first.at - start <= 2);
    // A heading speaks only for the unbroken list below it.
    if (form === "heading") heading = line.slice(0, 200);
    else if (!isEntry || (previous?.form === "item" && previous.lineNumber < lineNumber - 1)) heading = "";
    if (facts.covered.length > 0 && NONE_COVERED.test(line))
      findings.overdue.wrong.add(`the brief says that no invoice is covered, but the count is ${facts.covered.length}`);
    if (first === undefined || UNASSERTED.test(line.replace(CONCESSION, ""))) continue;
    if (COVERED_LABEL.test(heading)) refute(first, "covered");
    else if (EXCLUDED_LABEL.test(heading) && named.has(first.label)) refute(first, "left out");
    const subjects = subjectsOf(tokens, sentence);
    for (const { mention, after } of sentence.markers.length > 0 || /\bdays?\b/.test(line) ? [] : subjects) {
      const standing = BELONGS.exec(after)?.[1];
      const isOut = mention.topic === "callers" ? !mention.wanted : mention.item?.standing === "other";
      if (standing !== undefined && isOut && mention.topic === TOPIC_OF_STANDING[standing]) note(mention, standing);
    }
    for (const [mention, standing] of claimsIn(tokens, sentence, subjects)) {
      named.add(mention.label);
      if (standing !== undefined) refute(mention, standing);
    }
  }
};
