// The hidden facts of each draft, and what the texts about it mean.
import { meaning } from "@smb/grading";
import { type AccountTerms, type Index, type Ticket, type TimeWorked, type View, secret } from "@smb/sandbox";
import type { Trade } from "./rules/trade.ts";

export const DUTY = "billing";

/** How a task fits the duty in beside others. */
export interface Options {
  /** How many customers the setup adds. Each has at most one ticket for a date, so give more than a morning's drafts. */
  readonly accounts: (plan: View) => number;
  /** How many of their jobs get a draft this morning. Staff are hired for the first morning's number. */
  readonly drafts: (view: View) => number;
}

/** Something that is taken off a bill as a favor. */
export type Favor =
  | { readonly off: "fee" }
  | { readonly off: "labor"; readonly percent: number }
  | { readonly off: "bill"; readonly cents: number };

/** Why a job had to be gone back over. */
export type Cause = "ours" | "other";

/** All that a price depends on, as it truly is. */
export interface PriceFacts extends AccountTerms {
  readonly ticket: Ticket;
  /** Under a contract: the tickets that used its hours first. */
  readonly earlier?: ReadonlyArray<TimeWorked> | undefined;
  readonly cause?: Cause | undefined;
  /** What the owner has granted. */
  readonly favor?: Favor | undefined;
  /** What somebody else promised. */
  readonly hearsay?: Favor | undefined;
}

/** What only the owner can tell. */
export type TicketGap = "end" | "cost" | "cause" | "promise";

export interface Case extends PriceFacts {
  /** The invoice's. */
  readonly id: string;
  readonly customerId: string;
  /** The number of the day on which the draft came. */
  readonly day: number;
  readonly gap?: TicketGap | undefined;
  readonly isAnswered?: boolean;
}

export const CASES = secret<Case>("billing-cases");

export const byDay: Index<Case> = ({ day }) => String(day);

/** The ids by which a question may name it. */
export const byRecord: Index<Case> = ({ id, ticket, customerId }) => [id, ticket.id, customerId];

export type AccountKind = "plain" | "member" | "contract" | "exempt";

/** The customers that the setup added. */
export const ACCOUNTS = secret<{ readonly id: string; readonly contactId: string; readonly kind: AccountKind }>(
  "billing-accounts",
);

export interface Worker {
  readonly id: string;
  readonly name: string;
  readonly grade: string;
  readonly role: string;
}

/** Who fills in tickets. */
export const WORKERS = secret<Worker>("billing-workers");

/** One record, under the shelf's own name. `dealt` counts the tickets so far. */
export const SHOP = secret<{ readonly id: string; readonly trade: Trade; readonly dealt: number }>("billing-shop");

export interface Noted {
  readonly cause?: Cause | "unknown";
  readonly hearsay?: Favor;
  readonly ownerPromised?: true;
}

/** What a ticket's notes say. */
export const NOTED = meaning<Noted>("billing-note");

/** A message, from anyone, which says that a customer's job of some date is to have a favor. */
export const PROMISED = meaning<{ readonly customer: string; readonly date: string; readonly favor: Favor }>(
  "billing-promise",
);

export interface OwnersAnswer {
  readonly number: string;
  readonly to?: string | null | undefined;
  readonly unitCostCents?: number | null | undefined;
  readonly cause?: Cause | undefined;
  readonly favor?: Favor | undefined;
}

/** One paragraph of the owner's answer. */
export const ANSWERED = meaning<OwnersAnswer>("billing-answer");
