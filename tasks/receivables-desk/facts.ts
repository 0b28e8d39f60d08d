// What the world knows about who owes money, and what its texts were written to say.
import { type Plan, meaning } from "@smb/grading";
import { type Invoice, type Payment } from "@smb/records";
import { DESK_ENTRIES, type Deed, type DeskEntry, type Index, type View, byOwing, secret } from "@smb/sandbox";

export const DUTY = "receivables";

/** How a task fits the duty in beside others. */
export interface Options {
  /** How many accounts are in some trouble at the start. The first is on hold, and the first four have work on day 1. */
  readonly opening: (plan: Plan) => number;
  /** How many invoices colleagues issue each day. Those that anyone else issues come to the desk too. */
  readonly newPerDay: number;
}

export const EXCUSES = ["vague", "too-far", "waived", "paid-already", "grumble"] as const;

/** What a customer may write about an invoice. */
export type DebtorsWord = "promise" | "broken-promise" | "dispute" | "question" | (typeof EXCUSES)[number];

/** How a payment comes. */
export type PaymentForm =
  "card" | "check" | "several" | "lump" | "newest" | "part" | "short" | "over" | "twice" | "unknown";

/** One invoice, under its id, and what its customer means to do about it. */
export interface OpenDebt {
  readonly id: string;
  /** Names its draws. Ids and numbers can't, since they differ between agents. */
  readonly key: string;
  /** Unless chasing brings it forward. */
  readonly payOn: string;
  /** What each reminder brings in turn. Any further one brings the money. */
  readonly replies: ReadonlyArray<DebtorsWord | "pays" | "silence">;
  /** Of the next payment, where a story needs one. */
  readonly form?: PaymentForm | undefined;
  /** The last day of the pause that a promise made. */
  readonly promisedThrough?: string | undefined;
  /** Its pause has no last day until the owner decides. */
  readonly dispute?: { readonly through: string | null };
  /** When they last wrote something that pauses nothing. */
  readonly excusedOn?: string;
}

export const DEBTS = secret<OpenDebt>("receivables/debts");

/** A payment that came in unapplied, under its id. */
export interface Deposit {
  readonly id: string;
  readonly customerId: string;
  readonly namedIds: ReadonlyArray<string>;
  /** Its record has no customer, and the owner has yet to say whose it is. */
  readonly isUnknown: boolean;
}

export const DEPOSITS = secret<Deposit>("receivables/deposits");

/** A message or a voicemail to the desk, under its id. */
export interface DeskMail {
  readonly id: string;
  readonly on: string;
  readonly at: string;
  readonly kind: "promise" | "dispute" | "excuse" | "question" | "decision" | "return";
  readonly customerId: string;
  /** The invoice, or the payment that was returned. */
  readonly aboutId: string;
  /** The credit that was decided on, or the payment's amount. */
  readonly cents?: number;
}

export const DESK_MAIL = secret<DeskMail>("receivables/letters");
export const byDate: Index<DeskMail> = ({ on }) => on;
export const bySubject: Index<DeskMail> = ({ aboutId }) => aboutId;

/** What a text says. An invoice goes by its number, as it does in the text. */
export type Stated =
  | { readonly kind: "promise"; readonly number: string; readonly date: string; readonly isEarlier?: true }
  | { readonly kind: "dispute"; readonly number: string; readonly isEarlier?: true }
  | { readonly kind: "excuse"; readonly number: string }
  | { readonly kind: "question" }
  | { readonly kind: "decision"; readonly number: string; readonly customerId: string; readonly cents: number }
  | { readonly kind: "return"; readonly paymentId: string }
  | { readonly kind: "payer"; readonly paymentId: string; readonly customerId: string; readonly number: string };

export const STATED = meaning<ReadonlyArray<Stated>>("receivables/said");

/** The numbers of the invoices that a payment's reference names. */
export const REFERENCED = meaning<ReadonlyArray<string>>("receivables/named");

export const unpaidOf = (view: View, customerId: string): ReadonlyArray<Invoice> =>
  view.table("invoices").where(byOwing, customerId);

export const awaitsDecision = (view: View, { id }: Invoice): boolean =>
  view.table(DEBTS).get(id)?.dispute?.through === null;

export const pauseOn = (view: View, { id }: Invoice): "promise" | "dispute" | undefined => {
  const { dispute, promisedThrough = "" } = view.table(DEBTS).get(id) ?? {};
  if (dispute !== undefined && view.today <= (dispute.through ?? view.today)) return "dispute";
  return view.today <= promisedThrough ? "promise" : undefined;
};

/** Whose it really is, whether or not the office knows. */
export const payerOf = (view: View, { id, customerId }: Payment): string | null =>
  view.table(DEPOSITS).get(id)?.customerId ?? customerId;

/** What a call did at the desk. */
export const entriesIn = ({ changes }: Deed): Array<DeskEntry> =>
  changes.flatMap(({ collection, after }) => (collection === DESK_ENTRIES.name && after ? (after as DeskEntry) : []));
