// The pipeline: render a text, find its mentions, split it into sentences, and read their polarity.
import { cached } from "@smb/support";
import { withoutAccents } from "./characters.ts";
import { type NameFinder, findMentions } from "./find.ts";
import { type FoundValue, LETTERS, type Mention, type Reading, type Sentence } from "./mention.ts";
import { polarityAt, turnsIn } from "./polarity.ts";
import { plainText } from "./render.ts";

/** The line breaks that end no sentence. */
const CONTINUED = new RegExp(
  [
    // A long line that was wrapped.
    String.raw`\n(?=[a-z])(?<=[^\n]{50}[a-z\d,]\n)`,
    String.raw`\n(?=[^-#|\n])(?<=[^\n]{40}(?:,| (?:and|of|is|are|for|to|the|a|in|at|totall?ing)|\([^()\n]{1,60}|\d(?=\n\())\n)`,
    // A figure with its caption below, or its label above.
    String.raw`\n{1,2}(?=[a-z])(?![a-z ]{1,20}:)(?<=(?:^|[^:]\n)\$?\d[\d,.]{0,14}\n{1,2})`,
    String.raw`\n(?<=:\n)(?=\$?\d[\d,.]{0,14}(?:\n|$))`,
  ].join("|"),
  "g",
);

/** Not after an initial, an abbreviation or the number of a list's item. */
const SENTENCE_END =
  /[.!?](?<!\b(?:[a-z]|mrs?|ms|dr|st|mt|vs|inc|co|jr|sr|approx|incl|excl|appt|amt|bal)\.|^\W{0,8}N\.|\b(?:nos?|inv|est|ref)\.(?= #?[NR]))["')]? /g;

const shapeOfWords = (words: string): string => words.toLowerCase().replace(/(?<=[a-z])-(?=[a-z])/g, " ");

const sentencesOf = (text: string, offset: number, line: number, found: ReadonlyArray<FoundValue>): Array<Sentence> => {
  let [whole, read] = ["", 0];
  const places = found.map(({ kind, start, end }) => {
    whole += shapeOfWords(text.slice(read, start - offset)) + LETTERS[kind];
    read = end - offset;
    return whole.length - 1;
  });
  whole += shapeOfWords(text.slice(read));
  const sentences: Array<Sentence> = [];
  const isRow = whole.startsWith("|");
  for (let [from, next, start] = [0, 0, offset]; from < whole.length;) {
    SENTENCE_END.lastIndex = from;
    const to = !isRow && SENTENCE_END.test(whole) ? SENTENCE_END.lastIndex - 1 : whole.length;
    const [shape, first] = [whole.slice(from, to), next];
    while ((places[next] ?? to) < to) next++;
    const own = found.slice(first, next);
    const end = own.reduce((sum, one) => sum + one.text.length - 1, start + shape.length);
    const mentions: Array<Mention> = [];
    const turns = turnsIn(shape);
    const sentence = { text: text.slice(start - offset, end - offset), start, end, shape, line, mentions, turns };
    for (const [index, one] of own.entries()) {
      const at = (places[first + index] ?? 0) - from;
      mentions.push(Object.assign(one, { sentence, at, polarity: polarityAt(sentence, at) }));
    }
    sentences.push(sentence);
    [from, start] = [to + 1, end + 1];
  }
  return sentences;
};

/** A table's first row heads it if it holds no values. Beside an empty corner, days may: "| | July 9 | Today |". */
const columnsOf = (row: string, found: ReadonlyArray<FoundValue>): Array<string> =>
  found.every(({ kind }) => kind === "day" && row.startsWith("| |")) && !/^\|? ?status \|[^|]*\|?$/i.test(row)
    ? shapeOfWords(row.replace(/^\|/, ""))
        .split("|")
        .map((cell) => cell.trim().slice(0, 60))
    : [];

/** Like `read`, with further things to find, or another view of the text. */
export const readKnowing = (text: string, known?: NameFinder, render = plainText): Reading => {
  const plain = withoutAccents(render(text)).replace(CONTINUED, " ");
  let [offset, columns]: [number, ReadonlyArray<string>] = [0, []];
  const sentences = plain.split("\n").flatMap((line, number) => {
    if (!line.includes("|")) columns = [];
    const found = findMentions(line, offset, columns, known);
    if (line.includes("|") && columns.length === 0) columns = columnsOf(line, found);
    offset += line.length + 1;
    return sentencesOf(line, offset - line.length - 1, number, found);
  });
  return { plain, sentences, mentions: sentences.flatMap(({ mentions }) => mentions) };
};

/** A text's sentences and mentions. Every check of a message asks for them, so they are remembered. */
export const read: (text: string) => Reading = cached((text: string) => readKnowing(text));
