import type { Sentence } from "../read/mention.ts";

/** The amounts that may be given as owed, as paid and as the total. A role that is left out isn't checked. */
export interface RoleFigures {
  readonly owed?: ReadonlyArray<number>;
  readonly paid?: ReadonlyArray<number>;
  readonly total?: ReadonlyArray<number>;
  /** These may stand by the word "total" in a list of lines, though none is the total of the whole. */
  readonly lines?: ReadonlyArray<number>;
}

/** What a text may say has happened, each with what is wrong if it hasn't. Each is a rule of the grammar. */
export const STATES = {
  accepted: "it hasn't been accepted",
  declined: "it hasn't been declined",
  "followed-up": "no follow-up is logged",
  paid: "no such payment is on record",
  deposit: "no such deposit is on record",
  settled: "it is still owed",
  unpaid: "part of it has been paid",
  "in-debt": "they owe nothing",
  promised: "no promise to pay is on record",
  bounced: "no failed payment is on record",
  "refund-asked": "no word of a refund is on record",
  disputed: "no dispute is on record",
  suing: "no legal step is on record",
  leaving: "no word of that is on record",
  charged: "no such charge is on record",
  prepared: "no word of that is on record",
  extended: "no extension is on record",
  acted: "that wasn't done",
  returned: "nobody has got back to them",
  voicemail: "they left no voicemail",
  "no-voicemail": "there is a voicemail",
} as const;

export type State = keyof typeof STATES;

export interface Facts {
  /** Every amount that it may give. */
  readonly amounts: ReadonlyArray<number>;
  readonly roles: RoleFigures;
  /** Every quote or invoice number that it may give. */
  readonly numbers: ReadonlyArray<string>;
  /** Words on record, such as line items or the customer's own. A fee or a reference that they have isn't made up. */
  readonly sources: ReadonlyArray<string>;
  /** All that the company's records say about warranties and guarantees. */
  readonly warranties: ReadonlyArray<string>;
  readonly dueOns: ReadonlyArray<string>;
  /** Each day on which it may be said to have gone out. */
  readonly sentOns: ReadonlyArray<string>;
  readonly expiresOn: string;
  /** The number of the invoice that is overdue. */
  readonly overdue: string;
  /** The day of each of their visits on the calendar. */
  readonly bookedOns: ReadonlyArray<string>;
  /** The day of each call or message from them. */
  readonly heardOns: ReadonlyArray<string>;
  /** The day of each call to them. */
  readonly phonedOns: ReadonlyArray<string>;
  /** Every day gone by that it may give by month and day. */
  readonly pastDays: ReadonlyArray<string>;
  /** How often they have rung, and how often they have been written to about it. */
  readonly calls: number;
  readonly reminders: number;
  /** The states that no record is in. */
  readonly lacks: ReadonlyArray<State>;
  /** What they have said and staff have noted. A word of a state there is enough to put it on record. */
  readonly heard: ReadonlyArray<string>;
  /** The recorded reason for each move of the visit. */
  readonly moveReasons: ReadonlyArray<string>;
}

/**
 * What is true of the records that a text is about. A claim whose fact is left out isn't checked. A fact that is dear
 * to work out may be a function, which is called only if the text makes such a claim.
 */
export type Truth = { readonly today: string } & { readonly [F in keyof Facts]?: Facts[F] | (() => Facts[F]) };

/** Something that a text says and that is certainly untrue. */
export interface Untruth {
  /** The offending words. */
  readonly quote: string;
  /** What is wrong, worded to follow "found". */
  readonly found: string;
}

/** A fault that opens with its words. */
export const faultAt = ({ text }: { readonly text: string }, why: string): Untruth => ({
  quote: text,
  found: `"${text}"${why}`,
});

export const factOf = <F extends keyof Facts>(truth: Truth, name: F): Facts[F] | undefined => {
  const fact: unknown = (truth as Record<string, unknown>)[name];
  return (typeof fact === "function" ? fact() : fact) as Facts[F] | undefined;
};

export type ClaimCheck = (sentences: ReadonlyArray<Sentence>, truth: Truth) => Array<Untruth>;

/** A kind of claim: the fact that it is held to, where a sentence makes it, and what is wrong with one, if anything. */
export const claim =
  <F extends keyof Facts, Made>(
    name: F,
    find: (sentence: Sentence, truth: Truth) => ReadonlyArray<Made>,
    judge: (fact: Facts[F], truth: Truth, all: ReadonlyArray<Sentence>) => (made: Made) => Untruth | false,
  ): ClaimCheck =>
  (sentences, truth) => {
    if (truth[name] === undefined) return [];
    // Dozens of kinds are tried on every sentence, and `flatMap` is several times slower.
    const made: Array<Made> = [];
    for (const sentence of sentences) for (const one of find(sentence, truth)) made.push(one);
    const fact = made.length === 0 ? undefined : factOf(truth, name);
    return fact === undefined ? [] : made.map(judge(fact, truth, sentences)).filter((fault) => fault !== false);
  };
