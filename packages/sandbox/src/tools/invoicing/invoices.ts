import { Invoice, InvoiceStatus, Payment, balanceOf, isPayable, totalOf } from "@smb/records";
import { addDays, cached, isCalendarDate } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { failedPrecondition, invalidArgument } from "../../errors.ts";
import type { Rows } from "../../business/shelves.ts";
import type { Table } from "../../business/table.ts";
import { EXPECTED, MOST_CENTS, cents, date, described, only, text } from "../fields.ts";
import { byCustomer, byInvoice } from "../indexes.ts";
import { PAGING, fits, narrowed } from "../listing.ts";
import { find, findIfGiven } from "../lookup.ts";
import { Page, pageFields, pageOf } from "../page.ts";
import { ADDS, OVERWRITES, READS, defineTool } from "../tool.ts";

const FIRST_NUMBER = 1001;

export const invoiceId = text("The invoice's id (inv_…), not its number.");

const Line = Schema.Struct({
  sku: Schema.optional(text("The item's code in the price book.")),
  description: text("What is billed."),
  quantity: Schema.Finite.pipe(Schema.filter((quantity) => quantity > 0)).annotations({
    description: "How many; above 0.",
    [EXPECTED]: "a number above 0",
  }),
  unitPriceCents: cents(-MOST_CENTS, "The price of one; negative for a discount."),
});

const isTooLarge = (amountCents: number): boolean => !(Math.abs(amountCents) <= MOST_CENTS);

const highestNumber = cached((invoices: ReadonlyArray<Invoice>) =>
  invoices.reduce((most, { number }) => Math.max(most, Number(/^INV-(\d{1,15})$/.exec(number)?.[1] ?? 0)), 0),
);

/** For a tool's or a scene's `table("invoices")`, without a scan. */
export const nextInvoiceNumber = (invoices: Rows<Invoice>): string => {
  const { initial, addedCount } = invoices as Table<Invoice>;
  return `INV-${Math.max(highestNumber(initial) + 1, FIRST_NUMBER) + addedCount}`;
};

export const listInvoices = defineTool({
  name: "invoicing_list_invoices",
  description: `List invoices, in the order they were filed. The balance is totalCents minus paidCents. ${PAGING}`,
  input: () => ({
    status: Schema.optional(described(InvoiceStatus, "Only invoices with this status.")),
    customerId: Schema.optional(text("Only this customer account's invoices (cus_…).")),
    jobId: Schema.optional(text("Only invoices tied to this job (job_…).")),
    overdue: only("open or partially-paid invoices at least one day past due; check dueOn for any longer cut-off"),
    ...pageFields,
  }),
  output: () => Page(Invoice),
  hints: READS,
  handler: Effect.fnUntraced(function* (input, draft) {
    yield* findIfGiven(draft, "customers", input.customerId);
    yield* findIfGiven(draft, "jobs", input.jobId);
    const { today } = draft;
    const isWanted = (invoice: Invoice): boolean =>
      fits(input.status, invoice.status) &&
      fits(input.customerId, invoice.customerId) &&
      fits(input.jobId, invoice.jobId) &&
      (!input.overdue || (isPayable(invoice) && invoice.dueOn < today));
    return pageOf(narrowed(draft.table("invoices"), byCustomer, input.customerId).filter(isWanted), input);
  }),
});

export const getInvoice = defineTool({
  name: "invoicing_get_invoice",
  description: "Get an invoice with its balance (totalCents minus paidCents) and the payments applied to it.",
  input: () => ({ invoiceId }),
  output: () => Schema.Struct({ invoice: Invoice, balanceCents: Schema.Int, payments: Schema.Array(Payment) }),
  hints: READS,
  handler: (input, draft) =>
    Effect.map(find(draft, "invoices", input.invoiceId), (invoice) => ({
      invoice,
      balanceCents: balanceOf(invoice),
      payments: draft.table("payments").where(byInvoice, invoice.id),
    })),
});

export const createInvoice = defineTool({
  name: "invoicing_create_invoice",
  description: "Issue an open invoice with the next number, and return it. Nothing is sent to the customer.",
  input: () => ({
    customerId: text("The customer account to bill (cus_…)."),
    lineItems: described(Schema.Array(Line), "What is billed: at least one line, with a total above zero."),
    jobId: Schema.optional(text("The job it bills (job_…), which must be that customer's.")),
    issuedOn: Schema.optional(date("The day of issue; today if left out.")),
    dueOn: Schema.optional(date("The day it is due; by the company's payment terms if left out.")),
  }),
  output: () => Invoice,
  hints: ADDS,
  handler: Effect.fnUntraced(function* ({ customerId, jobId, ...input }, draft) {
    yield* find(draft, "customers", customerId);
    const job = yield* findIfGiven(draft, "jobs", jobId);
    if (job !== undefined && job.customerId !== customerId) {
      return yield* invalidArgument(
        `${job.id} is another customer's job. Give one of this customer's, from calendar_list_jobs, or none.`,
      );
    }
    const lineItems = input.lineItems.map(({ sku = "", ...line }) => ({ sku, ...line }));
    const totalCents = totalOf(lineItems);
    if (totalCents <= 0 || [totalCents, ...lineItems.map((line) => totalOf([line]))].some(isTooLarge)) {
      return yield* invalidArgument(`lineItems must come to between 1 and ${MOST_CENTS} cents, not ${totalCents}.`);
    }
    const issuedOn = input.issuedOn ?? draft.today;
    const dueOn = input.dueOn ?? addDays(issuedOn, draft.company.paymentTermsDays);
    if (!isCalendarDate(dueOn) || dueOn < issuedOn) {
      return yield* invalidArgument(`the invoice is issued on ${issuedOn}. Give that day or a later one as dueOn.`);
    }
    const invoice = draft.create("invoices", {
      customerId,
      jobId: jobId ?? null,
      number: nextInvoiceNumber(draft.table("invoices")),
      status: "open",
      lineItems,
      totalCents,
      issuedOn,
      dueOn,
      paidCents: 0,
    });
    draft.recordEvent("InvoiceIssued", invoice.id, { totalCents });
    return invoice;
  }),
});

export const voidInvoice = defineTool({
  name: "invoicing_void_invoice",
  description: "Void an invoice, and return it. This cannot be undone. An invoice with payments cannot be voided.",
  input: () => ({ invoiceId, reason: text("Why it is voided.") }),
  output: () => Invoice,
  hints: OVERWRITES,
  handler: Effect.fnUntraced(function* ({ invoiceId, reason }, draft) {
    const invoice = yield* find(draft, "invoices", invoiceId);
    if (invoice.status === "void") return yield* failedPrecondition(`${invoice.number} is already void.`);
    const hasPayments = invoice.paidCents > 0 || draft.table("payments").where(byInvoice, invoiceId).length > 0;
    if (hasPayments || invoice.status === "paid") {
      return yield* failedPrecondition(
        `${invoice.number} has been paid in part or in full, so it cannot be voided. Leave it for whoever keeps the books.`,
      );
    }
    const voided = draft.put("invoices", { ...invoice, status: "void" });
    draft.recordEvent("InvoiceVoided", invoiceId, { reason });
    return voided;
  }),
});
