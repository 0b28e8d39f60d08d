import { type Invoice, type Payment, balanceOf } from "@smb/records";
import { formatMoney, sumOf } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Draft } from "../../business/draft.ts";
import { failedPrecondition, invalidArgument } from "../../errors.ts";
import { cents, described, text } from "../fields.ts";
import { invoiceId } from "../invoicing/invoices.ts";
import { find } from "../lookup.ts";
import { ADVANCES, OVERWRITES, defineTool } from "../tool.ts";
import { DESK_ENTRIES, addLine, byEntryRecord, enter, rebalance } from "./books.ts";
import { Balance, Told, balanceRow, body, findUnpaid, tell } from "./notices.ts";

const paymentId = text("The payment's id (pay_…).");

const Allocation = Schema.Struct({ invoiceId, amountCents: cents(1, "How much of the payment goes to it.") });

/** Money that goes out again is a payment below zero, so that the payments still add up to what the bank holds. */
const payBack = (draft: Draft, { id: _, ...payment }: Payment, why: string): Payment =>
  draft.create("payments", {
    ...payment,
    amountCents: -payment.amountCents,
    receivedAt: draft.now,
    reference: `${why}: ${payment.reference}`,
  });

const checkedParts = Effect.fnUntraced(function* (
  draft: Draft,
  payment: Payment,
  allocations: ReadonlyArray<typeof Allocation.Type>,
) {
  const parts: Array<{ readonly invoice: Invoice; readonly amountCents: number }> = [];
  for (const { invoiceId, amountCents } of allocations) {
    const invoice = yield* findUnpaid(draft, invoiceId);
    const account = payment.customerId ?? (parts[0]?.invoice ?? invoice).customerId;
    if (invoice.customerId !== account)
      return yield* failedPrecondition(`${invoice.number} is another customer's. Give only invoices of ${account}.`);
    if (parts.some((part) => part.invoice === invoice))
      return yield* invalidArgument(`${invoice.number} is in allocations twice. Give it once.`);
    if (amountCents > balanceOf(invoice))
      return yield* failedPrecondition(`${invoice.number} can take at most ${balanceOf(invoice)} cents.`);
    parts.push({ invoice, amountCents });
  }
  return parts;
});

export const applyPayment = defineTool({
  name: "receivables_apply_payment",
  description:
    "Apply an unapplied payment to one or more unpaid invoices of one customer, and refund any part of it. The parts " +
    "must add up to the payment. This cannot be undone. The customer is sent a message only if there is a refund.",
  input: () => ({
    paymentId,
    allocations: Schema.optional(described(Schema.Array(Allocation), "The invoices that it pays.")),
    refundCents: Schema.optional(cents(0, "How much is sent back; nothing if left out.")),
    body,
  }),
  output: () => Schema.Struct({ invoices: Schema.Array(Balance), toldAt: Schema.optional(Told.toldAt) }),
  hints: ADVANCES,
  handler: Effect.fnUntraced(function* ({ paymentId, allocations = [], refundCents = 0, body }, draft) {
    const payment = yield* find(draft, "payments", paymentId);
    const isEntered = draft.table(DESK_ENTRIES).where(byEntryRecord, paymentId).length > 0;
    if (payment.invoiceId !== null || payment.amountCents <= 0 || isEntered)
      return yield* failedPrecondition("that payment is dealt with. Give an unapplied one from receivables_get_desk.");
    const parts = yield* checkedParts(draft, payment, allocations);
    const total = sumOf(parts, ({ amountCents }) => amountCents) + refundCents;
    if (total !== payment.amountCents)
      return yield* invalidArgument(
        `allocations and refundCents come to ${total} cents. Make them add up to the payment, which is ${payment.amountCents}.`,
      );
    const customerId = payment.customerId ?? parts[0]?.invoice.customerId ?? null;
    const { id: _, ...fields } = payment;
    // The first part keeps the payment's own record.
    const file = (isFirst: boolean, invoiceId: string | null, amountCents: number): Payment => {
      const part = { ...fields, invoiceId, customerId, amountCents };
      return isFirst ? draft.put("payments", { id: paymentId, ...part }) : draft.create("payments", part);
    };
    const invoices = parts.map(({ invoice, amountCents }, at) => {
      const partId = file(at === 0, invoice.id, amountCents).id;
      enter(draft, { kind: "applied", customerId, invoiceId: invoice.id, paymentId, partId, cents: amountCents });
      draft.recordEvent("PaymentMatched", partId, { invoiceId: invoice.id });
      return balanceRow(rebalance(draft, { ...invoice, paidCents: invoice.paidCents + amountCents }));
    });
    if (refundCents === 0) return { invoices };
    const surplus = file(parts.length === 0, null, refundCents);
    payBack(draft, surplus, "Refund");
    enter(draft, { kind: "refund", customerId, paymentId, partId: surplus.id, cents: refundCents });
    if (customerId === null) return { invoices };
    const says = `Your payment was more than we needed, so we have refunded ${formatMoney(refundCents)}. Thank you.`;
    const toldAt = yield* tell(draft, { customerId, subject: "Your refund", says, body, relatedIds: [paymentId] });
    return { invoices, toldAt };
  }),
});

export const reversePayment = defineTool({
  name: "receivables_reverse_payment",
  description:
    "Take a payment that the bank has returned off every invoice that it paid, add any fee to the first of them, and " +
    "tell the customer. The invoices keep their due dates. This cannot be undone.",
  input: () => ({ paymentId, feeCents: cents(0, "The fee for the return, or 0 for none."), body }),
  output: () => Schema.Struct({ invoices: Schema.Array(Balance), ...Told }),
  hints: OVERWRITES,
  handler: Effect.fnUntraced(function* ({ feeCents, body, ...input }, draft) {
    const given = yield* find(draft, "payments", input.paymentId);
    const entriesOf = (id: string) => draft.table(DESK_ENTRIES).where(byEntryRecord, id);
    const paymentId = entriesOf(given.id)[0]?.paymentId ?? given.id;
    const entries = entriesOf(paymentId);
    if (given.amountCents <= 0 || entries.some(({ kind }) => kind === "reversal"))
      return yield* failedPrecondition("that payment has already gone back. It can be reversed only once.");
    const parts = (entries.length === 0 ? [paymentId] : entries.map(({ partId = "" }) => partId)).flatMap((id) => {
      const part = draft.table("payments").get(id);
      const invoice = draft.table("invoices").get(part?.invoiceId ?? "");
      return part && invoice ? { part, invoice } : [];
    });
    const customerId = parts[0]?.invoice.customerId;
    if (customerId === undefined)
      return yield* failedPrecondition(
        "that payment is on no invoice. Apply it first, with receivables_apply_payment.",
      );
    const invoices = parts.map(({ part, invoice }, at) => {
      payBack(draft, part, "Returned");
      const reopened = rebalance(draft, { ...invoice, paidCents: invoice.paidCents - part.amountCents });
      return at === 0 && feeCents > 0 ? addLine(draft, reopened, "return-fee", feeCents) : reopened;
    });
    const returned = sumOf(parts, ({ part }) => part.amountCents);
    enter(draft, { kind: "reversal", customerId, paymentId, cents: returned });
    const says = [
      `The bank has returned your payment of ${formatMoney(returned)}.`,
      ...(feeCents > 0 ? [`We have added a fee of ${formatMoney(feeCents)}.`] : []),
      ...invoices.map((one) => `Invoice ${one.number} now has a balance of ${formatMoney(balanceOf(one))}.`),
    ].join(" ");
    const relatedIds = [paymentId, ...invoices.map(({ id }) => id)];
    const toldAt = yield* tell(draft, { customerId, subject: "Your payment was returned", says, body, relatedIds });
    return { invoices: invoices.map(balanceRow), toldAt };
  }),
});
