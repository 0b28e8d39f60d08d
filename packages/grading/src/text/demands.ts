// Where a text asks to be paid, for which invoices, and by when.
import { type Said, has, saidIn } from "./read/cues.ts";
import { slotsIn } from "./read/dates.ts";
import { read } from "./read/read.ts";

interface Demand {
  /** The words that make it, which hold the numbers of any invoices that it names. */
  readonly words: string;
  /** The last day that it allows, if it sets one. */
  readonly by?: string;
}

export interface Dunning {
  /** Each request for payment, ultimatum and reminder of a debt. A text that leaves the time to them has none. */
  readonly demands: ReadonlyArray<Demand>;
  /** It says that something is overdue, however gently. The same texts are spared. */
  readonly saysLate: boolean;
  /** It says that it answers a request of theirs, as in "as you asked". */
  readonly isAnswer: boolean;
  /** It takes up what they said, as in "noted" or "under review". */
  readonly isHeeding: boolean;
  /** It speaks of an invoice that it may not name, as in "your other bill". */
  readonly isOfAnother: boolean;
}

/** A rough day, such as "next week", is no deadline to hold anyone to. */
const withDeadline = (words: string, today: string): Array<Demand> => {
  const isAtOnce = !read(words).sentences.some(({ shape }) => shape.endsWith("D"));
  const by = isAtOnce ? today : slotsIn(words, today).at(-1)?.date;
  return by === undefined || by < today ? [] : [{ words, by }];
};

/** Any of the text may soften a request, but only `asking`, the part that is surely the writer's own, can make one. */
export const readDunning = (text: string, asking: string, today: string): Dunning => {
  const { sentences } = read(text);
  const says = (rule: string): boolean => sentences.some(({ shape }) => has(shape, rule));
  const firm = says("unhurried") ? [] : read(asking).sentences;
  const made = (rule: string): Array<Said> => firm.flatMap((sentence) => saidIn(sentence, rule));
  return {
    demands: [
      ...made("timed-demand").flatMap((said) => withDeadline(said.text, today)),
      ...made("bare-demand").map((said) => ({ words: said.text })),
      ...(says("arrears") ? made("dunning") : []).map(({ sentence }) => ({ words: sentence.text })),
    ],
    saysLate: firm.some(({ shape }) => has(shape, "lateness")),
    isAnswer: says("answering"),
    isHeeding: says("heeding"),
    isOfAnother: says("other-debt"),
  };
};
