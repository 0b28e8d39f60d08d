// What each amount in a brief is put forward as: a topic's total, a record's figure, or a sum in passing.
import type { Reading } from "../reading.ts";
import { type Role, rolesOf } from "../roles.ts";
import { type Tokens, textAt } from "../token.ts";
import { setOf } from "../words.ts";
import type { Item, Topic } from "./facts.ts";
import type { Mention } from "./mentions.ts";
import { type Sentence, isApart, topicsOf } from "./outline.ts";
import { type Cue, lineOf, phrasesIn } from "./phrases.ts";

export interface Figure {
  readonly at: number;
  readonly cents: number;
  readonly exact: boolean;
  readonly text: string;
  readonly role: Role | null;
  readonly sentence: Sentence;
  /** The topics that it may belong to, likeliest first. */
  readonly topics: ReadonlyArray<Topic>;
  /** Whether a topic's words stand with it, rather than only in a heading above. */
  readonly labelled: boolean;
  readonly totalled: boolean;
  /** Whether its words say that it is something other than the plain total: a part, a grand total, a what-if. */
  readonly qualified: boolean;
  /** The records on either side of it in its sentence, and the nearest ones outside that sentence. */
  readonly before: Mention | undefined;
  readonly after: Mention | undefined;
  readonly lastItem: Item | undefined;
  readonly nextItem: Item | undefined;
}

const TOTALS = setOf("total totals totaling totalling totaled totalled altogether sum together combined");
const QUALIFIERS =
  setOf(`including incl includes if would otherwise grand overall subtotal plus add adding added largest biggest smallest
  oldest newest top highest alone which them those average older newer stake exposure table recoverable gross before billed
  invoiced original originally paid payment payments received expired lapsed viewed  other rest`);
const LINKS = setOf(
  "in of is are across on from over worth total now still currently sitting tied up the our open sent",
);
const NEAR = 14;
const REJECTED = /(?:, not (?:of )?the|\brather than|\binstead of)\b[^,:]*$/;
/** A status, after which an amount may be either the part paid or the rest. */
const PART_PAID = /\bpart(?:ly|ially)? (?:- )?paid [-:]$/;

/** The cues that follow an amount and describe it: "$800 in overdue invoices", but not "$800 Quotes: $5,000". */
const cuesAfter = (tokens: Tokens, at: number, end: number, cueAt: ReadonlyMap<number, Cue>): Array<Cue> => {
  const found: Array<Cue> = [];
  let next = at + 1;
  for (; next < Math.min(end, at + NEAR); next++) {
    const cue = cueAt.get(next);
    if (cue !== undefined) found.push(cue);
    if (cue !== undefined) next = cue.last;
    else if (tokens[next]?.kind === "mark" && textAt(tokens, next) !== "-") break;
    else if (
      /^(?:and|but|while|plus|with)$/.test(textAt(tokens, next)) ||
      (textAt(tokens, next) === "-" && next === at + 1)
    )
      break;
    else if (tokens[next]?.kind === "amount" || tokens[next]?.kind === "record") break;
  }
  const labelsNext =
    tokens[next]?.kind === "amount" || (textAt(tokens, next) === ":" && tokens[next + 1]?.kind === "amount");
  return labelsNext && !LINKS.has(textAt(tokens, at + 1)) ? [] : found.filter((cue) => cue.topic !== "callers");
};

const wordsAround = (tokens: Tokens, at: number, floor: number, end: number): Array<string> => {
  const words: Array<string> = [];
  for (let before = at - 1; before >= Math.max(floor, at - NEAR); before--) {
    // ", the total is" stands by itself, where ", the total would be" doesn't.
    if (textAt(tokens, before) === "," && words.includes("total") && words[0] === "is") break;
    words.push(textAt(tokens, before));
  }
  for (let next = at + 1; next < Math.min(end, at + 8) && tokens[next]?.kind !== "amount"; next++) {
    if (/^[,;|]$/.test(textAt(tokens, next)) && !/^(?:incl|if$|with$)/.test(textAt(tokens, next + 1))) break;
    words.push(textAt(tokens, next));
  }
  return words;
};

export const figuresIn = (
  reading: Reading,
  sentences: ReadonlyArray<Sentence>,
  customers: ReadonlySet<string>,
): Array<Figure> => {
  const { tokens, cells, plain } = reading;
  const roles = rolesOf(reading);
  const figures: Array<Figure> = [];
  const allRecords = sentences.flatMap(({ mentions }) => mentions.filter(({ by }) => by === "number"));
  let lastItem: Item | undefined;
  let recordsPassed = 0;
  for (const sentence of sentences) {
    const { start, end } = sentence;
    const records = sentence.mentions.filter((mention) => mention.by === "number");
    recordsPassed += records.length;
    const cueAt = new Map(sentence.cues.map((cue) => [cue.first, cue]));
    const markers = new Set(
      sentence.markers
        .filter(({ leading, text }) => !leading && !/^exclu|^not (?:incl|count)/.test(text))
        .map(({ first }) => first),
    );
    let [floor, nextRecord, marked] = [start, 0, false];
    let pending: Array<Cue> = [];
    let topics: ReadonlyArray<Topic> = sentence.topic === null ? [] : [sentence.topic];
    for (let at = start; at < end; at++) {
      const [token, cue] = [tokens[at], cueAt.get(at)];
      if (
        /^(?:;|and|while|\|)$/.test(token?.text ?? "") &&
        pending.length > 0 &&
        cueAt.has(at + 1) &&
        token?.text !== "and"
      )
        pending = [];
      if (cue !== undefined && at >= floor && cue.topic !== "callers") pending.push(cue);
      marked = markers.has(at) || (marked && !(token?.text === "," && textAt(tokens, at + 1) === "the"));
      if (token?.kind !== "amount") continue;
      while ((records[nextRecord]?.at ?? end) < at) nextRecord++;
      const column = cells.get(at)?.column ?? [];
      const ofColumn = phrasesIn(
        column.map((text) => ({ kind: "word", text, start: 0, end: 0 })),
        0,
        column.length,
      ).cues;
      const following = cuesAfter(tokens, at, end, cueAt);
      const nearest = [following, pending, ofColumn].find((cues) => cues.some(({ strong }) => strong)) ?? [
        ...following,
        ...pending,
        ...ofColumn,
      ];
      const isVague = nearest.every(({ strong }) => !strong);
      const own = topicsOf(nearest.toReversed());
      const record = records[nextRecord - 1];
      if (!sentence.pinned && record !== undefined && record.topic !== null && record.at >= floor && own.length === 0)
        topics = [record.topic];
      if (own.length > 0) topics = isVague && sentence.pinned ? [...topics, ...own] : own;
      const words = wordsAround(tokens, at, floor, end);
      const isPart = words.some(
        (word, index) =>
          /^(?:over|than|\+|-)$/.test(word) &&
          /^(?:[1-9]\d+|days)$/.test(words[index - 1] ?? "") &&
          /^\d/.test(words[index + (word === "-" || word === "+" ? 1 : -1)] ?? ""),
      );
      figures.push({
        at,
        cents: token.cents,
        exact: token.exact,
        text: plain.slice(token.start, token.end),
        role: PART_PAID.test(lineOf(tokens, Math.max(start, at - 4), at)) ? null : (roles.get(at) ?? null),
        sentence,
        topics,
        labelled: own.length > 0,
        totalled: [...words, ...(cells.get(at)?.row ?? [])].some((word) => TOTALS.has(word)),
        qualified:
          marked ||
          isPart ||
          REJECTED.test(lineOf(tokens, Math.max(floor, at - 8), at)) ||
          own.length > 1 ||
          isApart(sentence.section) ||
          words.some((word) => QUALIFIERS.has(word) || customers.has(word)),
        before: record,
        after: records[nextRecord],
        lastItem,
        nextItem: allRecords[recordsPassed]?.item,
      });
      [floor, pending] = [(following.at(-1)?.last ?? at) + 1, []];
    }
    lastItem =
      records.at(-1)?.item ??
      (sentence.form === "heading" && sentence.cues.some(({ strong }) => strong) ? undefined : lastItem);
  }
  return figures;
};
