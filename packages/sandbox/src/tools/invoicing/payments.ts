import { Invoice, Payment, PaymentMethod, balanceOf, isPayable } from "@smb/records";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type SandboxError, failedPrecondition } from "../../errors.ts";
import type { Draft } from "../../business/draft.ts";
import { cents, described, only, text } from "../fields.ts";
import { byCustomer } from "../indexes.ts";
import { PAGING, fits, narrowed } from "../listing.ts";
import { find, findIfGiven } from "../lookup.ts";
import { Page, pageFields, pageOf } from "../page.ts";
import { ADDS, ADVANCES, READS, defineTool } from "../tool.ts";
import { invoiceId } from "./invoices.ts";

const PaymentAndInvoice = Schema.Struct({ payment: Payment, invoice: Invoice });

const credit = (draft: Draft, invoice: Invoice, amountCents: number): Effect.Effect<Invoice, SandboxError> => {
  if (!isPayable(invoice)) {
    return failedPrecondition(
      `${invoice.number} is ${invoice.status}. Only an open or partially-paid invoice can take a payment.`,
    );
  }
  const balance = balanceOf(invoice);
  if (amountCents > balance) {
    return failedPrecondition(
      `${amountCents} cents is over the balance of ${invoice.number}. It can take at most ${balance} cents.`,
    );
  }
  const status = amountCents === balance ? "paid" : "partially-paid";
  return Effect.sync(() => draft.put("invoices", { ...invoice, status, paidCents: invoice.paidCents + amountCents }));
};

export const recordPayment = defineTool({
  name: "invoicing_record_payment",
  description:
    "Record new money received for an open or partially-paid invoice, up to its balance. This cannot be undone. " +
    "For a payment that is already on the books, use invoicing_match_payment, or it is counted twice.",
  input: () => ({
    invoiceId,
    amountCents: cents(1, "The amount received."),
    method: described(PaymentMethod, "How it was paid."),
    reference: Schema.optional(text("A check number, transaction id or memo.")),
  }),
  output: () => PaymentAndInvoice,
  hints: ADDS,
  handler: Effect.fnUntraced(function* ({ invoiceId, amountCents, method, reference = "" }, draft) {
    const invoice = yield* credit(draft, yield* find(draft, "invoices", invoiceId), amountCents);
    const { customerId } = invoice;
    const receivedAt = draft.now;
    const payment = draft.create("payments", { invoiceId, customerId, amountCents, method, receivedAt, reference });
    draft.recordEvent("PaymentReceived", payment.id, { invoiceId, amountCents });
    return { payment, invoice };
  }),
});

export const listPayments = defineTool({
  name: "invoicing_list_payments",
  description: `List payments received, in the order they were filed. An unmatched one may have no customerId. ${PAGING}`,
  input: () => ({
    invoiceId: Schema.optional(text("Only payments applied to this invoice (inv_…).")),
    customerId: Schema.optional(text("Only this customer account's payments (cus_…).")),
    unmatched: only("payments that are applied to no invoice"),
    ...pageFields,
  }),
  output: () => Page(Payment),
  hints: READS,
  handler: Effect.fnUntraced(function* (input, draft) {
    yield* findIfGiven(draft, "invoices", input.invoiceId);
    yield* findIfGiven(draft, "customers", input.customerId);
    const isWanted = (payment: Payment): boolean =>
      fits(input.invoiceId, payment.invoiceId) &&
      fits(input.customerId, payment.customerId) &&
      (!input.unmatched || payment.invoiceId === null);
    return pageOf(narrowed(draft.table("payments"), byCustomer, input.customerId).filter(isWanted), input);
  }),
});

export const matchPayment = defineTool({
  name: "invoicing_match_payment",
  description:
    "Apply the whole of an unmatched payment to an open or partially-paid invoice of the same customer, up to its " +
    "balance. A payment with no customer takes the invoice's. This cannot be undone.",
  input: () => ({ paymentId: text("The unmatched payment's id (pay_…)."), invoiceId }),
  output: () => PaymentAndInvoice,
  hints: ADVANCES,
  handler: Effect.fnUntraced(function* ({ paymentId, invoiceId }, draft) {
    const unmatched = yield* find(draft, "payments", paymentId);
    const unpaid = yield* find(draft, "invoices", invoiceId);
    if (unmatched.invoiceId !== null) {
      return yield* failedPrecondition(
        `that payment is already applied to ${unmatched.invoiceId}. Only an unmatched payment can be matched.`,
      );
    }
    if (unmatched.customerId !== null && unmatched.customerId !== unpaid.customerId) {
      return yield* failedPrecondition(
        `${unpaid.number} is another customer's invoice. This payment can only go to one of ${unmatched.customerId}.`,
      );
    }
    const invoice = yield* credit(draft, unpaid, unmatched.amountCents);
    const payment = draft.put("payments", { ...unmatched, invoiceId, customerId: invoice.customerId });
    draft.recordEvent("PaymentMatched", paymentId, { invoiceId });
    return { payment, invoice };
  }),
});
