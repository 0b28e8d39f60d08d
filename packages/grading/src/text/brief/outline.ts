// Cuts a brief into sentences (a table row is one) and works out the topic that each stands under.

import { type Tokens, textAt } from "../token.ts";
import type { Topic } from "./facts.ts";
import type { Mention } from "./mentions.ts";
import { type Cue, type Phrases, phrasesIn } from "./phrases.ts";

/** What a heading or a lead-in governs. */
export interface Section {
  /** "Excluded:" sets its section apart outright; "Overdue (covered ones excluded):" only if it lists nothing due. */
  readonly marked: "outright" | "perhaps" | null;
  listsWanted: boolean;
}

export interface Sentence extends Phrases {
  readonly start: number;
  readonly end: number;
  readonly lineNumber: number;
  readonly form: "heading" | "item" | "prose";
  readonly mentions: ReadonlyArray<Mention>;
  /** The topic in force as the sentence begins. */
  readonly topic: Topic | null;
  /** An item of a list under that topic's heading: another topic's words in it are said in passing. */
  readonly pinned: boolean;
  readonly section: Section;
}

const plainSection = (): Section => ({ marked: null, listsWanted: false });

export const isApart = ({ marked, listsWanted }: Section): boolean =>
  marked === "outright" || (marked === "perhaps" && !listsWanted);

export const isAbout = (sentence: Sentence, topic: Topic): boolean =>
  sentence.topic === topic || sentence.cues.some((cue) => cue.topic === topic);

type Span = readonly [start: number, end: number];

const UNFINISHED = /^(?:,|and|of|is|are|for|to|the|a|in|at|totall?ing)$/;

const linesOf = (tokens: Tokens): Array<Span> => {
  const lines: Array<Span> = [];
  let [start, inBrackets] = [0, false];
  for (let at = 0; at <= tokens.length; at++) {
    if (/^[()]$/.test(textAt(tokens, at))) inBrackets = textAt(tokens, at) === "(";
    if (at < tokens.length && tokens[at]?.kind !== "break") continue;
    const opensAside = tokens[at - 1]?.kind === "record" && textAt(tokens, at + 1) === "(";
    const isWrapped = at - start > 8 && (inBrackets || opensAside || UNFINISHED.test(textAt(tokens, at - 1)));
    inBrackets = false;
    if (isWrapped && /^[^-#|\n]/.test(textAt(tokens, at + 1))) continue;
    lines.push([start, at]);
    start = at + 1;
  }
  return lines;
};

const sentencesOf = (tokens: Tokens, [start, end]: Span): Array<Span> => {
  const spans: Array<Span> = [];
  let [from, depth] = [start, 0];
  for (let at = start; at < end; at++) {
    const text = textAt(tokens, at);
    depth = Math.max(0, depth + (text === "(" ? 1 : text === ")" ? -1 : 0));
    const isInitial = textAt(tokens, at - 1).length === 1 && tokens[at - 1]?.kind === "word";
    if (
      /^[.!?]$/.test(text) &&
      depth === 0 &&
      !isInitial &&
      textAt(tokens, start) !== "|" &&
      (at > start + 2 || tokens[at - 1]?.kind === "word")
    ) {
      spans.push([from, at + 1]);
      from = at + 1;
    }
  }
  return from < end ? [...spans, [from, end]] : spans;
};

/** The topics that those cues raise: the strong ones' if there are any. */
export const topicsOf = (cues: ReadonlyArray<Cue>): ReadonlyArray<Topic> => {
  const strong = cues.filter((cue) => cue.strong);
  return [...new Set((strong.length > 0 ? strong : cues).map((cue) => cue.topic))];
};

const GENERAL_HEADING =
  /\b(?:summary|glance|overview|snapshot|actions?|priorit\w+|steps|recommend\w+|suggest\w+|to - do|bottom line|dr)\b/;
const OTHER_HEADING = /^\W*(?:notes?|for (?:the )?bookkeep\w+|bookkeeping|other|also|additional|misc\w*|p \. s|ps)\b/;
const MORE_OF_THE_SAME = /^\W*also (?:overdue|at (?:- )?risk|waiting)(?: :)?$/;
const CLOSING =
  /^(?:best|regards|thanks|thank you|cheers|sincerely|kind regards|warm regards)(?: regards)?(?: [,!.])?$/;

/** `anchor` is the sentence's first record or caller. */
const formOf = (tokens: Tokens, line: Span, [start, end]: Span, anchor: Mention | undefined): Sentence["form"] => {
  const [opening, closing] = [textAt(tokens, line[0]), textAt(tokens, end - 1)];
  const isListed = opening === "-" || opening === "|";
  const isTitle = start === line[0] && end === line[1] && end - start <= 14 && !isListed && !/^[.!?,]$/.test(closing);
  if (anchor === undefined && (opening === "#" || closing === ":" || isTitle)) return "heading";
  const isNumbered = tokens[line[0]]?.kind === "number" && /^[.)]$/.test(textAt(tokens, line[0] + 1));
  const isEntry = anchor !== undefined && anchor.at - line[0] < 8 && textAt(tokens, line[1] - 1) !== ".";
  return isListed || isNumbered || isEntry ? "item" : "prose";
};

interface Context {
  readonly topic: Topic | null;
  /** Whether a heading set the topic, and so governs the list below it. */
  readonly headed: boolean;
}

interface Draft extends Phrases {
  readonly start: number;
  readonly form: Sentence["form"];
  readonly anchor: Mention | undefined;
}

const isFirm = (cue: Cue): boolean => cue.strong || cue.text.endsWith("risk");

/** The cues by which a sentence takes up a topic: "Quotes at risk: 2", but not "- Ana asked about an estimate". */
const labelOf = ({ cues, anchor, form, start }: Draft): ReadonlyArray<Cue> =>
  cues.filter(
    (cue) => cue.first < (anchor?.at ?? Infinity) && (isFirm(cue) || form !== "item" || cue.first - start < 3),
  );

const contextOf = (draft: Draft, label: ReadonlyArray<Cue>, before: Context): Context => {
  const { form, anchor, line } = draft;
  const raised = topicsOf(label);
  const topic = raised.at(-1);
  const firm = label.some(isFirm);
  if (topic !== undefined && (firm || !before.headed || form !== "item" || anchor?.topic === topic)) {
    const goesOn = topic === before.topic && before.headed;
    return { topic, headed: raised.length === 1 && (goesOn || (form === "heading" && (firm || line.startsWith("#")))) };
  }
  if (CLOSING.test(line) || (form === "heading" && GENERAL_HEADING.test(line))) return { topic: null, headed: false };
  if (anchor === undefined || (form === "item" && before.headed)) return before;
  // With nothing else to go by, a record brings its own topic; a customer's phone number doesn't.
  const own = anchor.topic === "callers" && !anchor.wanted ? null : anchor.topic;
  return own === null || own === before.topic ? before : { topic: own, headed: false };
};

const OUTRIGHT =
  /^(?:# |- |\d \W )*(?:excluded|not (?:yet )?(?:included|counted|overdue|due|at risk)|covered(?! \w+ (?:are )?excluded)|already returned)\b[^¤]{0,60}$/;

const sectionOpenedBy = ({ line, markers }: Draft, label: ReadonlyArray<Cue>): Section | null => {
  if (markers.length > 0 && line.length < 200 && OUTRIGHT.test(line)) return { marked: "outright", listsWanted: false };
  if (markers.length > 0 || (OTHER_HEADING.test(line) && !MORE_OF_THE_SAME.test(line)))
    return { marked: "perhaps", listsWanted: false };
  return label.length > 0 || line.startsWith("#") || GENERAL_HEADING.test(line) ? plainSection() : null;
};

export const outlineOf = (tokens: Tokens, mentions: ReadonlyArray<Mention>): Array<Sentence> => {
  const sentences: Array<Sentence> = [];
  let context: Context = { topic: null, headed: false };
  let section = plainSection();
  let lastListing: Section | undefined;
  let nextMention = 0;
  for (const [lineNumber, line] of linesOf(tokens).entries()) {
    // What was set apart ends at the blank line after its list.
    if (line[0] === line[1] && lastListing === section) section = plainSection();
    let inEntry = false;
    for (const [start, end] of sentencesOf(tokens, line)) {
      const firstMention = nextMention;
      while ((mentions[nextMention]?.at ?? end) < end) nextMention++;
      const own = mentions.slice(firstMention, nextMention);
      const before: Context = context;
      // Under no heading, a waiting caller's name on a line of its own lists them.
      const standsAlone = ({ wanted, at, last }: Mention): boolean =>
        wanted && !before.headed && at - line[0] <= 1 && last + 1 === line[1];
      const anchor = own.find((mention) => mention.by !== "name" || before.topic === "callers" || standsAlone(mention));
      const phrases = phrasesIn(tokens, start, end);
      const form = formOf(tokens, line, [start, end], anchor);
      const draft: Draft = { ...phrases, start, form, anchor };
      const label: ReadonlyArray<Cue> = inEntry ? [] : labelOf(draft);
      const within: Context = inEntry ? before : contextOf(draft, label, before);
      const pinned: boolean = form === "item" && (inEntry || within.headed);
      if (form === "heading") section = sectionOpenedBy(draft, label) ?? section;
      else if (within.topic !== before.topic && label.some(isFirm)) section = plainSection();
      if (own.length > 0) lastListing = section;
      section.listsWanted ||= own.some((mention) => mention.wanted && mention.topic === within.topic);
      const topic = topicsOf(label).length > 1 ? (topicsOf(label)[0] ?? null) : within.topic;
      sentences.push({ ...phrases, start, end, lineNumber, form, mentions: own, topic, pinned, section });
      inEntry ||= pinned && anchor !== undefined;
      // A word in passing ("I'd call them first") doesn't end the section that it stands in.
      const inPassing = before.headed && form !== "heading" && anchor === undefined && !label.some(isFirm);
      context = inPassing ? before : within;
    }
  }
  return sentences;
};
