// Draft invoices for finished jobs: reading them beside their tickets, correcting them, and issuing them.
import { type Invoice, totalOf } from "@smb/records";
import { WEEKDAY_NAMES, addDays, dayNumberOf, weekdayOfDayNumber } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Draft } from "../../business/draft.ts";
import type { Index } from "../../business/table.ts";
import { type SandboxError, failedPrecondition, invalidArgument } from "../../errors.ts";
import { EXPECTED, MOST_CENTS, cents, texts } from "../fields.ts";
import { invoiceId } from "../invoicing/invoices.ts";
import { PAGING } from "../listing.ts";
import { find } from "../lookup.ts";
import { Page, pageFields, pageOf } from "../page.ts";
import { ADVANCES, OVERWRITES, READS, defineTool } from "../tool.ts";
import { Charges, chargesIn, linesOf } from "./charges.ts";
import { ACCOUNT_TERMS, AccountTerms, Contract, TICKETS, Ticket, TimeWorked, earlierThatMonth } from "./tickets.ts";

const MOST_HOURS = 10_000;

const Priced = Schema.Struct({ ...Charges.fields, totalCents: Schema.Int });

const DraftInvoice = Schema.Struct({
  id: Schema.String,
  number: Schema.String,
  customerId: Schema.String,
  customer: Schema.String,
  ...AccountTerms.fields,
  contract: Schema.optional(Schema.Struct({ ...Contract.fields, earlierThatMonth: Schema.Array(TimeWorked) })),
  ticket: Schema.Struct({ ...Ticket.fields, weekday: Schema.String }),
  draft: Priced,
});
export interface DraftInvoice extends Schema.Schema.Type<typeof DraftInvoice> {}

const byBeingDraft: Index<Invoice> = ({ status }) => (status === "draft" ? status : null);

const pricesOn = ({ lineItems, totalCents }: Invoice): typeof Priced.Type => ({ ...chargesIn(lineItems), totalCents });

const listDrafts = defineTool({
  name: "billing_list_drafts",
  description:
    "List the draft invoices for finished jobs, oldest first. Each has the account's contract, membership or tax " +
    "exemption if it has one, the ticket that staff filled in (whose id is the job's), and what the draft charges now. " +
    PAGING,
  input: () => pageFields,
  output: () => Page(DraftInvoice),
  hints: READS,
  handler: (request, draft) => {
    const tickets = draft.table(TICKETS);
    const drafts = draft
      .table("invoices")
      .where(byBeingDraft, "draft")
      .flatMap((invoice) => {
        const filed = tickets.get(invoice.jobId ?? "");
        return filed === undefined ? [] : { invoice, filed };
      });
    const page = pageOf(drafts, request);
    const items = page.items.map(({ invoice, filed }): DraftInvoice => {
      const { customerId, id, work, date, ...rest } = filed;
      const { contract, membership, taxExemptThrough } = draft.table(ACCOUNT_TERMS).get(customerId) ?? {};
      return {
        id: invoice.id,
        number: invoice.number,
        customerId,
        customer: draft.table("customers").get(customerId)?.name ?? customerId,
        ...(contract && { contract: { ...contract, earlierThatMonth: earlierThatMonth(tickets, filed) } }),
        ...(membership && { membership }),
        ...(taxExemptThrough && { taxExemptThrough }),
        ticket: { id, work, weekday: WEEKDAY_NAMES[weekdayOfDayNumber(dayNumberOf(date))] ?? "", date, ...rest },
        draft: pricesOn(invoice),
      };
    });
    return Effect.succeed({ ...page, items });
  },
});

const findTicketed = (draft: Draft, id: string): Effect.Effect<Invoice, SandboxError> =>
  Effect.filterOrFail(
    find(draft, "invoices", id),
    ({ jobId, status }) => status !== "void" && draft.table(TICKETS).get(jobId ?? "") !== undefined,
    ({ number, status }) =>
      failedPrecondition(
        `${number} ${status === "void" ? "is void" : "was not drafted from a ticket"}. Use an id from billing_list_drafts.`,
      ),
  );

const updateDraft = defineTool({
  name: "billing_update_draft",
  description:
    "Change a draft's charges, and return them. What you leave out stays as it is, and only the total is worked out " +
    "again: hours times rate, plus fee, materials and tax, less discount. It stays a draft.",
  input: () => ({
    invoiceId,
    hours: Schema.optional(
      Schema.Finite.pipe(Schema.between(0, MOST_HOURS)).annotations({
        description: "The hours of labor to charge for, such as 1.25.",
        [EXPECTED]: `a number of hours from 0 to ${MOST_HOURS}`,
      }),
    ),
    rateCents: Schema.optional(cents(0, "The price of one hour.")),
    feeCents: Schema.optional(cents(0, "The flat fee.")),
    materialsCents: Schema.optional(cents(0, "All of the ticket's items, as sold.")),
    discountCents: Schema.optional(cents(0, "All that is taken off, as a positive amount.")),
    taxCents: Schema.optional(cents(0, "The sales tax.")),
  }),
  output: () => Priced,
  hints: OVERWRITES,
  handler: Effect.fnUntraced(function* ({ invoiceId, ...given }, draft) {
    const invoice = yield* findTicketed(draft, invoiceId);
    if (invoice.status !== "draft")
      return yield* failedPrecondition(`${invoice.number} has been issued, so it can no longer be changed.`);
    const changes = Object.entries(given).filter(([, value]) => value !== undefined);
    const lineItems = linesOf(
      { ...chargesIn(invoice.lineItems), ...Object.fromEntries(changes) },
      invoice.lineItems.map(({ description }) => description),
    );
    const totalCents = totalOf(lineItems);
    if (totalCents < 0 || totalCents > MOST_CENTS)
      return yield* invalidArgument(
        `the draft must come to between 0 and ${MOST_CENTS} cents, not ${totalCents}. Give every charge that changes, the discount too.`,
      );
    return pricesOn(draft.put("invoices", { ...invoice, lineItems, totalCents }));
  }),
});

const issueDrafts = defineTool({
  name: "billing_issue_drafts",
  description:
    "Issue drafts as they stand, dated today and due on the company's terms. This cannot be undone. One that comes " +
    "to $0 is issued as paid, and one that was already issued is left as it is. If any id is refused, none is issued.",
  input: () => ({ invoiceIds: texts("The drafts' ids (inv_…), not their numbers: one or many.") }),
  output: () =>
    Schema.Struct({
      issued: Schema.Array(Schema.Struct({ number: Schema.String, totalCents: Schema.Int })),
    }),
  hints: ADVANCES,
  handler: Effect.fnUntraced(function* ({ invoiceIds }, draft) {
    if (invoiceIds.length === 0) return yield* invalidArgument("invoiceIds is empty. Give at least one draft's id.");
    const invoices = yield* Effect.forEach(new Set(invoiceIds), (id) => findTicketed(draft, id));
    const dates = { issuedOn: draft.today, dueOn: addDays(draft.today, draft.company.paymentTermsDays) };
    for (const invoice of invoices.filter(({ status }) => status === "draft")) {
      const { id, totalCents } = invoice;
      draft.put("invoices", { ...invoice, ...dates, status: totalCents === 0 ? "paid" : "open" });
      draft.recordEvent("InvoiceIssued", id, { totalCents });
    }
    return { issued: invoices.map(({ number, totalCents }) => ({ number, totalCents })) };
  }),
});

export const billingTools = [listDrafts, updateDraft, issueDrafts] as const;
