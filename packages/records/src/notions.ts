// The one definition of each notion that tools, tasks and prompts share.
import { daysBetween } from "@smb/support";
import type { Deal, Quote } from "./crm.ts";
import type { Dataset } from "./dataset.ts";
import type { LineItem, Subject } from "./primitives.ts";
import type { Invoice, Payment } from "./work.ts";

export const QUOTE_FOLLOW_UP_DAYS = 7;
export const OVERDUE_DAYS = 7;
export const STALE_DEAL_DAYS = 30;

export const totalOf = (lines: ReadonlyArray<LineItem>): number =>
  lines.reduce((sum, line) => sum + Math.round(line.quantity * line.unitPriceCents), 0);

/** Sales tax is a line of its own, so a total is always the sum of its lines. */
export const TAX_SKU = "SALES-TAX";

export const isTax = ({ sku }: LineItem): boolean => sku === TAX_SKU;

export const subtotalOf = (lines: ReadonlyArray<LineItem>): number => totalOf(lines.filter((line) => !isTax(line)));

/** What is still owed on an invoice, in cents. */
export const balanceOf = (invoice: Invoice): number => invoice.totalCents - invoice.paidCents;

export const isPayable = (invoice: Invoice): boolean =>
  invoice.status === "open" || invoice.status === "partially-paid";

/** Issued and not voided. */
export const isLive = (invoice: Invoice): boolean => invoice.status !== "void" && invoice.status !== "draft";

export const isOverdue = (invoice: Invoice, today: string): boolean =>
  isPayable(invoice) && daysBetween(invoice.dueOn, today) >= OVERDUE_DAYS;

export const covers = (payment: Payment, invoice: Invoice): boolean =>
  payment.invoiceId === null && payment.customerId === invoice.customerId && payment.amountCents === balanceOf(invoice);

/** Sent, and neither accepted nor declined. */
export const isUndecided = (quote: Quote): boolean =>
  quote.status === "sent" || quote.status === "viewed" || quote.status === "expired";

export const isOpenDeal = (deal: Deal): boolean => deal.stage !== "won" && deal.stage !== "lost";

/** The pets, vehicles or units that are on the contact's account, or that they asked about as a lead. */
export const subjectsOf = ({ contacts, customers, leads }: Dataset, contactId: string | null): Array<Subject> => {
  const customerId = contacts.find(({ id }) => id === contactId)?.customerId;
  return [
    ...(customers.find(({ id }) => id === customerId)?.subjects ?? []),
    ...leads.flatMap((lead) => (lead.contactId === contactId ? (lead.subject ?? []) : [])),
  ];
};
