// What the reader finds in a text.

/** As much of a date as was written: "Tuesday", "Oct 6", "tomorrow morning". */
export interface WrittenDay {
  readonly kind: "day";
  readonly year?: number;
  readonly month?: number;
  readonly day?: number;
  /** 0 is Sunday. */
  readonly weekday?: number;
  /** Days from today: 1 for "tomorrow". */
  readonly offset?: number;
  readonly part?: "morning" | "afternoon" | "evening";
}

export interface Time {
  readonly kind: "time";
  readonly minutes: number;
  /** No AM or PM was given, so `minutes` may be half a day out. */
  readonly open: boolean;
  /** The zone named with it, such as "UTC" or "America/Chicago". */
  readonly zone?: string;
}

/** The days that "12 days" or "over a month" may come to. */
export interface Days {
  readonly fewest: number;
  readonly most: number;
}

export type Value =
  /** `exact` is false for "$3.5k", another currency or a malformed figure. */
  | { readonly kind: "amount"; readonly cents: number; readonly exact: boolean }
  /** `prefix` is "q" for any kind of quote, "inv" for an invoice and "" where the text doesn't say. */
  | { readonly kind: "record"; readonly prefix: string; readonly digits: string }
  | { readonly kind: "phone"; readonly digits: string }
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "link" }
  /** One of the names that the reader was told of. */
  | { readonly kind: "name"; readonly name: string }
  | ({ readonly kind: "span" } & Days)
  /** A rough date: a month, or so many days ago ("last week"). */
  | { readonly kind: "period"; readonly month?: number; readonly ago?: Days }
  | WrittenDay
  | Time;

export type Kind = Value["kind"];

/** The letter that stands for a mention in a sentence's shape. */
// prettier-ignore
export const LETTERS: Readonly<Record<Kind, string>> =
  { amount: "A", record: "R", phone: "P", number: "N", link: "L", name: "W", span: "S", period: "D", day: "D", time: "T" };

/** "It is $40", "it isn't $40", "if it is $40" (or "they say it is"), "is it $40?" */
export type Polarity = "affirmed" | "denied" | "supposed" | "asked";

export interface Located {
  /** As the reader sees it. */
  readonly text: string;
  /** Its place in the reading's `plain`. */
  readonly start: number;
  readonly end: number;
}

/** A value on its line. In a table, `column` is the heading above it, in lower case. */
export type FoundValue = Value & Located & { readonly column: string };

export type Mention<K extends Kind = Kind> = Extract<FoundValue, { readonly kind: K }> & {
  readonly sentence: Sentence;
  /** The index of its letter in the sentence's shape. */
  readonly at: number;
  readonly polarity: Polarity;
};

/** A sentence, or a line or table row that is none. */
export interface Sentence extends Located {
  /** In lower case, with a capital for each mention and no hyphens within words: "invoice R is S past due." */
  readonly shape: string;
  /** Its line's number, from 0. Blank lines count. */
  readonly line: number;
  readonly mentions: ReadonlyArray<Mention>;
  /** Each place in the shape from which another polarity holds. */
  readonly turns: ReadonlyArray<{ readonly at: number; readonly polarity: Polarity }>;
}

export interface Reading {
  readonly plain: string;
  readonly sentences: ReadonlyArray<Sentence>;
  readonly mentions: ReadonlyArray<Mention>;
}

export const ofKind = <K extends Kind>(
  mentions: ReadonlyArray<Mention>,
  ...kinds: ReadonlyArray<K>
): Array<Mention<K>> =>
  mentions.filter(({ kind }) => (kinds as ReadonlyArray<Kind>).includes(kind)) as Array<Mention<K>>;

export const mentionsOf = (sentences: ReadonlyArray<Sentence>): Array<Mention> =>
  sentences.flatMap(({ mentions }) => mentions);
