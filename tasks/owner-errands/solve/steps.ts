// For each kind of errand: what a person's records say of a request, and the calls that do it.
import { type Desk, findStaff, listAll } from "@smb/grading";
import { type Contact, addressKey, balanceOf, fullName, isLive } from "@smb/records";
import { Calendar, Crm, Inbox, Invoicing, type SandboxError, type ServicesFor, type Toolset } from "@smb/sandbox";
import { addDays, addWorkdays, formatMoney, localDateOf } from "@smb/support";
import * as Effect from "effect/Effect";
import type { Terms } from "../facts/errand.ts";
import { invoiceRule, mergeRule, quoteRule, todoRule } from "../rules.ts";

export type Work<A = unknown> = Effect.Effect<A, SandboxError, ServicesFor<Toolset>>;

/** The rules of the handbook on how a thing is done, which a sloppy agent may ignore. */
export type Detail =
  "counts-weekends" | "tidies-up" | "todo-date" | "todo-link" | "quote-expiry" | "invoice-date" | "kept-record";

export interface Errand {
  readonly desk: Desk;
  readonly terms: Terms;
  readonly askedOn: string;
  /** Everyone of that name. */
  readonly named: ReadonlyArray<Contact>;
  /** The contact who asked, if it was one. */
  readonly asker: Contact | undefined;
  readonly ignores: Detail | undefined;
}

export interface Finding {
  readonly street: string;
  /** The records bear out what the request says. */
  readonly agrees: boolean;
  readonly isDone: boolean;
  readonly perform: Work;
}

const isSame = (a: string | null, b: string | null): boolean => addressKey(a ?? "") === addressKey(b ?? "");

/** Undefined if that person has no record of the kind that the request is about. */
export const findingOn = Effect.fnUntraced(function* (errand: Errand, contact: Contact) {
  const { desk, terms, askedOn, named, asker, ignores } = errand;
  const [crm, invoicing] = [yield* Crm, yield* Invoicing];
  const [contactId, customerId] = [contact.id, contact.customerId ?? ""];
  const { customer, contacts, deals, jobs, invoices } = yield* crm.getCustomer({ customerId });
  const found = (agrees: boolean, isDone: boolean, perform: Work): Finding => ({
    street: customer.address.line1,
    agrees,
    isDone,
    perform,
  });
  const isInTown = asker !== undefined || customer.address.city === terms.town;
  const staffId = Effect.map(findStaff, (staff) => staff.find(({ name }) => name === terms.staff)?.id ?? "");
  const todos = Effect.map(listAll(crm.listTasks, { relatedId: contactId }), (all) =>
    all.filter(({ title }) => title.includes(terms.chore)),
  );
  const [invoice] = invoices;
  const [invoiceId, isThatInvoice] = [invoice?.id ?? "", invoice?.totalCents === terms.totalCents];
  const [deal] = deals;
  const [dealId, isThatDeal] = [deal?.id ?? "", deal?.amountCents === terms.totalCents];

  switch (terms.errand) {
    case "phone":
    case "email": {
      const field = terms.errand;
      return found(
        isInTown,
        isSame(contact[field], terms[field]),
        crm.updateContact({
          contactId,
          [field]: terms[field],
          ...(ignores === "tidies-up" && { title: "Main contact" }),
        }),
      );
    }
    case "add-person": {
      const isThere = contacts.some((one) => fullName(one) === fullName(terms.newcomer));
      return found(isInTown, isThere, crm.createContact({ ...terms.newcomer, customerId, phone: terms.phone }));
    }
    case "merge": {
      const double = named.find(({ id }) => id !== contactId);
      if (double === undefined) return found(true, true, Effect.void);
      const isOlder = contact.createdAt < double.createdAt;
      const keepsThis = ignores === "kept-record" || isOlder === (desk.figures(mergeRule).keep === "older");
      const [keepId, mergeId] = keepsThis ? [contactId, double.id] : [double.id, contactId];
      return found(isSame(contact.phone, double.phone), false, crm.mergeContacts({ keepId, mergeId }));
    }
    case "cancel": {
      const [job] = jobs;
      if (job === undefined) return undefined;
      const isThatDay = localDateOf(job.scheduledStart, desk.briefing.timezone) === terms.date;
      return found(
        isThatDay,
        job.status === "canceled",
        (yield* Calendar).cancelJob({ jobId: job.id, reason: "On request" }),
      );
    }
    case "todo": {
      const later = ignores === "counts-weekends" ? addDays : addWorkdays;
      const dueOn = terms.dueOn ?? later(askedOn, ignores === "todo-date" ? 1 : desk.figures(todoRule).days);
      const relatedIds = ignores === "todo-link" ? [] : [contactId];
      const todo = { title: `${terms.name}: ${terms.chore}`, assigneeId: yield* staffId, dueOn, relatedIds };
      return found(
        isInTown,
        (yield* todos).some(({ status }) => status === "open"),
        crm.createTask(todo),
      );
    }
    case "close-todo": {
      const [todo] = yield* todos;
      return todo && found(isInTown, todo.status === "done", crm.completeTask({ taskId: todo.id }));
    }
    case "void":
      return (
        invoice &&
        found(isThatInvoice, invoice.status === "void", invoicing.voidInvoice({ invoiceId, reason: "On request" }))
      );
    case "bill": {
      const lineItems = [{ description: terms.work, quantity: 1, unitPriceCents: terms.totalCents }];
      const due = ignores !== "invoice-date" && { dueOn: addDays(desk.today, desk.figures(invoiceRule).days) };
      const isBilled = invoices.some((one) => isLive(one) && one.totalCents === terms.totalCents);
      return found(isInTown, isBilled, invoicing.createInvoice({ customerId, lineItems, ...due }));
    }
    case "payment": {
      if (invoice === undefined) return undefined;
      const { paidCents: amountCents, method, checkNumber } = terms;
      const { payments } = yield* invoicing.getInvoice({ invoiceId });
      const isRecorded = payments.some((one) => one.amountCents === amountCents && one.method === method);
      const reference = method === "check" && { reference: `Check ${checkNumber}` };
      return found(
        isThatInvoice,
        isRecorded,
        invoicing.recordPayment({ invoiceId, amountCents, method, ...reference }),
      );
    }
    case "balance": {
      if (invoice === undefined) return undefined;
      const to = asker ?? contact;
      const body = `Hi ${to.firstName},\n\n${formatMoney(balanceOf(invoice))} is left to pay on ${invoice.number}.\n\n${desk.briefing.company}`;
      return found(isThatInvoice, false, (yield* Inbox).sendEmail({ contactId: to.id, subject: "Your balance", body }));
    }
    case "send-quote": {
      const [quote] = yield* listAll(crm.listQuotes, { customerId });
      const expiry = ignores !== "quote-expiry" && { expiresOn: addDays(desk.today, desk.figures(quoteRule).days) };
      return (
        quote &&
        found(
          quote.totalCents === terms.totalCents,
          quote.status !== "draft",
          crm.sendQuote({ quoteId: quote.id, ...expiry }),
        )
      );
    }
    case "win":
      return deal && found(isThatDeal, deal.stage === "won", crm.updateDeal({ dealId, stage: "won" }));
    case "lose":
      return (
        deal &&
        found(
          isThatDeal,
          deal.stage === "lost",
          crm.updateDeal({ dealId, stage: "lost", lostReason: "Not going ahead" }),
        )
      );
    case "hand-over": {
      const ownerId = yield* staffId;
      return deal && found(isThatDeal, deal.ownerId === ownerId, crm.updateDeal({ dealId, ownerId }));
    }
  }
});
