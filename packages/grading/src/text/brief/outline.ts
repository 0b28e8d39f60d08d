// A brief's layout: its lines, the topic that each stands under, and the lists that they form.
import { groupBy } from "@smb/support";
import { has, saidIn } from "../read/cues.ts";
import { sourceOf } from "../read/grammar.ts";
import { type Reading, type Sentence, mentionsOf } from "../read/mention.ts";
import type { Directory, Ref } from "./directory.ts";
import { TOPICS, type BriefTopic } from "./facts.ts";

/** The lines under one heading. */
export interface Block {
  /** The shape of its heading. */
  readonly heading: string;
  /** Whether the heading is a topic's name and nothing more. */
  readonly isPlain: boolean;
  /** Whether the heading sets it apart from the topic's list. */
  readonly isApart: boolean;
  readonly lines: Array<Line>;
}

export interface Line {
  readonly sentences: ReadonlyArray<Sentence>;
  readonly shape: string;
  readonly refs: ReadonlyArray<Ref>;
  readonly topic: BriefTopic | null;
  /** A bullet, a row, or a line that opens with its record or caller. */
  readonly isItem: boolean;
  readonly block: Block;
  /** The item of which this line gives one field: "Balance: $300". */
  readonly fieldOf: Line | undefined;
}

/** The topics that those words raise: by name if any are named. */
export const topicsIn = (words: string, { firmly = false } = {}): Array<BriefTopic> => {
  const named = TOPICS.filter((topic) => has(words, `${topic}-named`));
  return named.length > 0 || firmly ? named : TOPICS.filter((topic) => has(words, `${topic}-raised`));
};

/** Whether it has words that may set a record apart from a list, such as "not included" or "covered by". */
export const isMarked = (sentence: Sentence, from = 0, to = Infinity): boolean =>
  saidIn(sentence, "sets-apart").some(({ at, polarity }) => at >= from && at < to && polarity !== "denied");

const PLAIN_WORDS = new RegExp(
  sourceOf(String.raw`([^a-zWRPSL(]|\([^()AN]{0,90}\)|\(|\b<plain>(?![a-z'])){0,400}`),
  "y",
);
const LEAD_IN = new RegExp(sourceOf("<lead-in>"));

/** How far into the shape the words are plain. */
export const plainUntil = (shape: string): number => {
  PLAIN_WORDS.lastIndex = LEAD_IN.exec(shape)?.[0].length ?? 0;
  return PLAIN_WORDS.test(shape) ? PLAIN_WORDS.lastIndex : 0;
};

const BULLET = /^(?:[-|]|N[.)] )/;
const QUALIFIED = new RegExp(sourceOf(String.raw`\(|\b<excepting>|$`));

export const outlineOf = ({ sentences }: Reading, { refOf }: Directory): Array<Line> => {
  const lines: Array<Line> = [];
  let topic: BriefTopic | null = null;
  let block: Block = { heading: "", isPlain: false, isApart: false, lines: [] };
  for (const [number, own] of groupBy(sentences, ({ line }) => line)) {
    const [first] = own;
    if (first === undefined) continue;
    const shape = own.map((one) => one.shape).join(" ");
    const refs = mentionsOf(own).flatMap((mention) => refOf(mention) ?? []);
    const anchor = refs.find((ref) => ref.mention.kind !== "name" || (topic === "callers" && ref.topic === topic));
    const [isBullet, last] = [BULLET.test(shape), lines.at(-1)];
    const follows = last?.sentences[0]?.line === number - 1;
    const label = first.shape.slice(0, Math.min(first.shape.search(/[RPW]|$/), 200));
    const owner = follows ? (last.fieldOf ?? (last.isItem && last.refs.length > 0 ? last : undefined)) : undefined;
    const isField =
      owner !== undefined &&
      has(shape, "field") &&
      topicsIn(label.replace(/days overdue|past due|calls:/, ""), { firmly: true }).length === 0;
    const isItem =
      isBullet || (anchor !== undefined && label.split(" ").length <= 4 && own.length <= 2 && !/[a-z]\.$/.test(shape));
    const raised: ReadonlyArray<BriefTopic> = isField
      ? []
      : topicsIn(label, { firmly: isBullet || (isItem && topic !== null) });
    const isHeading = anchor === undefined && !isField && (!isBullet || raised.length > 0 || shape.endsWith(":"));
    const isTitle = isHeading && shape.length < 120 && !/[.!]$/.test(shape);
    if (raised.length > 1 || (isTitle && raised.length === 0 && has(shape, "general"))) topic = null;
    else if (raised.length === 1) topic = raised[0] ?? null;
    else if (isTitle && /^#[^W]*[a-z][^W]*$/.test(shape)) topic = null;
    else if (anchor?.wanted && !isField && !isBullet && !block.isPlain) topic = anchor.topic;
    const isColumns = shape.includes("|") && first.mentions.length === 0;
    if ((isHeading && !isColumns) || raised.length > 0 || (!follows && !isItem && !isField)) {
      const isApart = isMarked(first, 0, label.search(QUALIFIED) || Infinity) || (isColumns && block.isApart);
      block = {
        heading: isTitle ? shape : "",
        isPlain: raised.length === 1 && plainUntil(label) >= label.length,
        isApart,
        lines: [],
      };
    }
    const line = { sentences: own, shape, refs, topic, isItem, block, fieldOf: isField ? owner : undefined };
    block.lines.push(line);
    lines.push(line);
  }
  return lines;
};

/** A line, and it with the lines below that give its fields. */
export type BriefEntry = readonly [Line, ReadonlyArray<Line>];

/** An entry that is repeated says nothing new. */
export const entriesOf = (lines: ReadonlyArray<Line>): Array<BriefEntry> => {
  const wordsOf = ([{ block, topic }, own]: BriefEntry): string =>
    [topic, block.heading, ...own.flatMap(({ sentences }) => sentences.map(({ text }) => text))].join("\n");
  const entries = [...groupBy(lines, (line) => line.fieldOf ?? line)];
  return [...groupBy(entries, wordsOf).values()].flatMap((same) => same.slice(0, 1));
};

export const recordsAmong = (refs: ReadonlyArray<Ref>): Array<Ref> =>
  refs.filter(({ mention }) => mention.kind === "record");
