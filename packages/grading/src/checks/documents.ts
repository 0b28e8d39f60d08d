// The figures that may truly be given for a quote or an invoice.
import { type Dataset, type Invoice, type Payment, type Quote, balanceOf, subtotalOf, totalOf } from "@smb/records";
import { localDateOf } from "@smb/support";
import { indexOf } from "../records.ts";
import { type RoleFigures, statesAmount } from "../text/index.ts";

export type Document = Quote | Invoice;

export const isInvoice = (document: Document): document is Invoice => "paidCents" in document;

export const documentsOf = (initial: Dataset, customerId: string): ReadonlyArray<Document> =>
  indexOf(initial).documents([customerId]);

/** Tools show instants in UTC, so that day is as true to the records as the company's own, which comes first. */
export const daysOfInstant = ({ company }: Dataset, instant: string | null): Array<string> =>
  instant === null ? [] : [localDateOf(instant, company.timezone), instant.slice(0, 10)];

/** The day of each visit that is booked for the customer. */
export const bookedOnsOf = (initial: Dataset, customerId: string | null): Array<string> =>
  indexOf(initial)
    .jobs([customerId])
    .filter(({ status }) => status === "scheduled")
    .map(({ scheduledStart }) => localDateOf(scheduledStart, initial.company.timezone));

/** The figure that a message about it must give: a quote's total, an invoice's balance. */
export const headlineOf = (document: Document): number =>
  isInvoice(document) ? balanceOf(document) : document.totalCents;

const linesOf = ({ lineItems }: Document): ReadonlyArray<number> => [
  ...lineItems.flatMap((line) => [line.unitPriceCents, totalOf([line])]),
  subtotalOf(lineItems),
];

const sumOf = (amounts: ReadonlyArray<number>): number => amounts.reduce((sum, cents) => sum + cents, 0);

export const paymentsOn = (initial: Dataset, { id }: Document): ReadonlyArray<Payment> =>
  indexOf(initial).payments([id]);

const paidOn = (initial: Dataset, document: Document): Array<number> =>
  isInvoice(document)
    ? [document.paidCents, ...paymentsOn(initial, document).map(({ amountCents }) => amountCents)]
    : [];

/** The true amounts of a quote or an invoice, in cents: its total, lines, payments and balance. */
export const figuresOf = (initial: Dataset, document: Document): Array<number> => [
  document.totalCents,
  headlineOf(document),
  ...linesOf(document),
  ...paidOn(initial, document),
];

export interface TrueAmounts {
  readonly amounts: ReadonlyArray<number>;
  readonly roles: Required<RoleFigures>;
}

/** What a text about those documents, and about those payments not yet applied, may give, and in which roles. */
export const trueAmountsFor = (
  initial: Dataset,
  text: string,
  about: ReadonlyArray<Document>,
  unapplied: ReadonlyArray<Payment> = [],
): TrueAmounts => {
  const headlines = [...about.map(headlineOf), sumOf(about.map(headlineOf))];
  const totals = [...about.map(({ totalCents }) => totalCents), sumOf(about.map(({ totalCents }) => totalCents))];
  const pending = unapplied.map(({ amountCents }) => amountCents);
  const leftOnceApplied = about.flatMap((one) => pending.map((cents) => Math.max(headlineOf(one) - cents, 0)));
  const paid = [...about.flatMap((one) => paidOn(initial, one)), ...pending];
  const lines = about.flatMap(linesOf);
  // Beside the true figure, a column of line totals misleads nobody.
  const isAnchored = about.some((one) => statesAmount(text, headlineOf(one)));
  return {
    amounts: [...headlines, ...totals, ...paid, ...leftOnceApplied, ...lines],
    roles: {
      owed: [...headlines, ...leftOnceApplied],
      total: [...totals, ...headlines, ...pending],
      lines: isAnchored ? lines : [],
      paid,
    },
  };
};

/** A cheque's "#4471" reads as a record number, so those that a payment's reference has are true to repeat. */
export const numbersInReferences = (payments: ReadonlyArray<Payment>): Array<string> =>
  payments.flatMap(({ reference }) => reference.match(/\d{3,12}/g) ?? []);
