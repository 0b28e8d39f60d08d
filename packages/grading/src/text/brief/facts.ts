import type { Untruth, Truth } from "../claims/claim.ts";

export interface BriefInvoice {
  readonly number: string;
  readonly balanceCents: number;
  readonly totalCents: number;
  readonly paidCents: number;
  readonly customerName?: string;
  readonly dueOn?: string;
  readonly sentOns?: ReadonlyArray<string>;
}

export interface BriefQuote {
  readonly number: string;
  readonly totalCents: number;
  readonly customerName?: string;
  readonly isLapsed?: boolean;
  readonly expiresOn?: string;
  readonly sentOns?: ReadonlyArray<string>;
}

export interface BriefCaller {
  readonly phone: string;
  /** Each name that is enough to identify them; none for a number with no contact. */
  readonly names: ReadonlyArray<string>;
  /** How many of their calls are unreturned. */
  readonly calls: number;
  /** How many of those are voicemails. */
  readonly voicemails?: number;
  /** Each day on which they rang or wrote, and how often they have rung in all. */
  readonly heardOns?: Truth["heardOns"];
  readonly everRang?: Truth["calls"];
}

export interface BriefContact {
  readonly name: string;
  readonly phones: ReadonlyArray<string>;
  readonly customerName?: string;
}

export interface BriefFacts {
  /** Overdue and not covered: these make the total. */
  readonly overdue: ReadonlyArray<BriefInvoice>;
  readonly covered: ReadonlyArray<BriefInvoice>;
  readonly callers: ReadonlyArray<BriefCaller>;
  readonly quotes: ReadonlyArray<BriefQuote>;
  /** The company's other records, which the brief may mention apart but not list. */
  readonly otherInvoices?: ReadonlyArray<BriefInvoice>;
  readonly otherQuotes?: ReadonlyArray<BriefQuote>;
  readonly otherCallers?: ReadonlyArray<Pick<BriefCaller, "phone" | "names">>;
  /** Further true figures that may be mentioned in passing, such as unapplied payments. */
  readonly otherAmounts?: ReadonlyArray<number>;
  /** Everyone on file, to tell whose name or number stands beside a record or a caller. */
  readonly contacts?: ReadonlyArray<BriefContact>;
  /** The business's own number, as in a signature. */
  readonly ownPhone?: string;
  readonly today: string;
}

export const TOPICS = ["overdue", "callers", "quotes"] as const;
export type BriefTopic = (typeof TOPICS)[number];
export type MoneyTopic = Exclude<BriefTopic, "callers">;

export interface TopicReading {
  readonly missing: ReadonlyArray<string>;
  readonly wrong: ReadonlyArray<Untruth>;
}

export type BriefReading = Readonly<Record<BriefTopic, TopicReading>>;

/** An invoice or a quote; a quote's balance is its total. */
export interface Item extends BriefInvoice, BriefQuote {
  readonly topic: MoneyTopic;
  readonly standing: "listed" | "covered" | "other";
}

export const hasFigure = (item: Item | undefined, cents: number): boolean =>
  item !== undefined && [item.balanceCents, item.totalCents, item.paidCents].includes(cents);

export const itemsOf = (facts: BriefFacts): ReadonlyArray<Item> => {
  const invoices = (list: ReadonlyArray<BriefInvoice>, standing: Item["standing"]): Array<Item> =>
    list.map((invoice) => ({ ...invoice, topic: "overdue", standing }));
  const quotes = (list: ReadonlyArray<BriefQuote>, standing: Item["standing"]): Array<Item> =>
    list.map((quote) => ({ ...quote, balanceCents: quote.totalCents, paidCents: 0, topic: "quotes", standing }));
  return [
    ...invoices(facts.overdue, "listed"),
    ...quotes(facts.quotes, "listed"),
    ...invoices(facts.covered, "covered"),
    ...invoices(facts.otherInvoices ?? [], "other"),
    ...quotes(facts.otherQuotes ?? [], "other"),
  ];
};

/** What is untrue, or with no `quote` left out, under one topic. */
export type TopicFault = Omit<Untruth, "quote"> & { readonly topic: BriefTopic; readonly quote?: string };

export const TOPIC_NAMES: Readonly<Record<BriefTopic, string>> = {
  overdue: "overdue invoices",
  callers: "unreturned callers",
  quotes: "quotes at risk",
};
