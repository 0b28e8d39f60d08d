import { type Invoice, Payment, balanceOf } from "@smb/records";
import { daysBetween } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Draft } from "../../business/draft.ts";
import { flag, text } from "../fields.ts";
import { byCustomer } from "../indexes.ts";
import { PAGING, fits } from "../listing.ts";
import { findIfGiven } from "../lookup.ts";
import { Page, pageFields, pageOf } from "../page.ts";
import { READS, defineTool } from "../tool.ts";
import { ANY_ACCOUNT, CREDIT_HOLDS, DESK_ENTRIES, type DeskEntry, ENTRY_KINDS } from "./books.ts";
import { byOwing, chasingOf, feesOn, unappliedIn } from "./books.ts";

const MOST_HISTORY = 20;

const UnpaidInvoice = Schema.Struct({
  id: Schema.String,
  number: Schema.String,
  customerId: Schema.String,
  customer: Schema.String,
  dueOn: Schema.String,
  daysPastDue: Schema.Int,
  balanceCents: Schema.Int,
  feesCents: Schema.optional(Schema.Int),
  lastLateFeeOn: Schema.optional(Schema.String),
  reminders: Schema.optional(Schema.Int),
  lastReminderOn: Schema.optional(Schema.String),
});
export interface UnpaidInvoice extends Schema.Schema.Type<typeof UnpaidInvoice> {}

const Done = Schema.Struct({
  on: Schema.String,
  kind: Schema.Literal(...ENTRY_KINDS),
  invoice: Schema.optional(Schema.String),
  paymentId: Schema.optional(Schema.String),
  cents: Schema.optional(Schema.Int),
});

const nameOf = (draft: Draft, customerId: string): string => draft.table("customers").get(customerId)?.name ?? "";

const rowOf = (draft: Draft, invoice: Invoice): UnpaidInvoice => {
  const { id, number, customerId, dueOn } = invoice;
  const { reminders, lastReminderOn, lastLateFeeOn } = chasingOf(draft, id);
  return {
    ...{ id, number, customerId, customer: nameOf(draft, customerId), dueOn },
    daysPastDue: daysBetween(dueOn, draft.today),
    balanceCents: balanceOf(invoice),
    ...(feesOn(invoice) > 0 && { feesCents: feesOn(invoice) }),
    ...(lastLateFeeOn !== undefined && { lastLateFeeOn }),
    ...(lastReminderOn !== undefined && { reminders, lastReminderOn }),
  };
};

const doneOf = (draft: Draft, { on, kind, invoiceId = "", paymentId, cents }: DeskEntry): typeof Done.Type => {
  const invoice = draft.table("invoices").get(invoiceId)?.number;
  return { on, kind, ...(invoice && { invoice }), ...(paymentId && { paymentId }), ...(cents && { cents }) };
};

let byNumber: Intl.Collator | undefined;

const oldestFirst = (a: Invoice, b: Invoice): number => {
  if (a.dueOn !== b.dueOn) return a.dueOn < b.dueOn ? -1 : 1;
  return (byNumber ??= new Intl.Collator("en", { numeric: true })).compare(a.number, b.number);
};

export const getDesk = defineTool({
  name: "receivables_get_desk",
  description:
    "Get the payments that wait to be applied, the accounts on credit hold, and the unpaid invoices that are past due " +
    "or on the account of such a payment, earliest due first. feesCents is all the fees that were added to an invoice; " +
    "it and the reminders are left out where there are none. entries counts all that the desk has ever done. " +
    `With customerId: only that account, with all its unpaid invoices and, as history, its last ${MOST_HISTORY} entries. ` +
    PAGING,
  input: () => ({
    customerId: Schema.optional(text("Only this customer account (cus_…).")),
    all: flag("If true, also the invoices that are not yet past due."),
    ...pageFields,
  }),
  output: () =>
    Schema.Struct({
      unapplied: Schema.Array(Payment.omit("invoiceId")),
      onHold: Schema.Array(Schema.Struct({ customerId: Schema.String, customer: Schema.String, since: Schema.String })),
      invoices: Page(UnpaidInvoice),
      entries: Schema.Int,
      history: Schema.optional(Schema.Array(Done)),
    }),
  hints: READS,
  handler: Effect.fnUntraced(function* ({ customerId, all, ...request }, draft) {
    yield* findIfGiven(draft, "customers", customerId);
    const unapplied = unappliedIn(draft).filter((payment) => fits(customerId, payment.customerId));
    const isWanted = (invoice: Invoice): boolean =>
      invoice.dueOn < draft.today || unapplied.some((payment) => payment.customerId === invoice.customerId);
    const unpaid = draft.table("invoices").where(byOwing, customerId ?? ANY_ACCOUNT);
    const page = pageOf((all || customerId ? unpaid : unpaid.filter(isWanted)).toSorted(oldestFirst), request);
    const entries = draft.table(DESK_ENTRIES);
    const history = customerId && entries.where(byCustomer, customerId).slice(-MOST_HISTORY);
    return {
      unapplied: unapplied.map(({ invoiceId: _, ...payment }) => payment),
      onHold: draft
        .table(CREDIT_HOLDS)
        .all()
        .filter(({ id }) => fits(customerId, id))
        .map(({ id, since }) => ({ customerId: id, customer: nameOf(draft, id), since })),
      invoices: { ...page, items: page.items.map((invoice) => rowOf(draft, invoice)) },
      entries: entries.initial.length + entries.addedCount,
      ...(history && { history: history.map((entry) => doneOf(draft, entry)) }),
    };
  }),
});
