// For each kind of errand: what a person's records say of a request, and the calls that do it.
import { type Desk, type ToolWork, findStaff, listAll } from "@smb/grading";
import { type Contact, balanceOf, fullName, isLive } from "@smb/records";
import { Calendar, Crm, Inbox, Invoicing } from "@smb/sandbox";
import { addDays, addWorkdays, formatMoney, localDateOf } from "@smb/support";
import * as Effect from "effect/Effect";
import { type Terms, isSameAddress } from "../facts/errand.ts";
import { invoiceRule, mergeRule, quoteRule, todoRule } from "../rules.ts";
import type { Slip } from "../sloppy/slips.ts";

interface Request {
  readonly desk: Desk;
  readonly terms: Terms;
  readonly askedOn: string;
  /** Everyone of that name. */
  readonly named: ReadonlyArray<Contact>;
  /** The contact who asked, if it was one. */
  readonly asker: Contact | undefined;
  readonly slip: Slip | undefined;
}

interface Finding {
  readonly street: string;
  /** The records bear out what the request says. */
  readonly agrees: boolean;
  readonly isDone: boolean;
  readonly perform: ToolWork;
}

/** Undefined if that person has no record of the kind that the request is about. */
export const findingOn = Effect.fnUntraced(function* (request: Request, contact: Contact) {
  const { desk, terms, askedOn, named, asker, slip } = request;
  const [crm, invoicing] = [yield* Crm, yield* Invoicing];
  const [contactId, customerId] = [contact.id, contact.customerId ?? ""];
  const { customer, contacts, deals, jobs, invoices } = yield* crm.getCustomer({ customerId });
  const found = (agrees: boolean, isDone: boolean, perform: ToolWork): Finding => ({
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
      const changes = { [field]: terms[field], ...(slip === "tidies-up" && { title: "Main contact" }) };
      return found(isInTown, isSameAddress(contact[field], terms[field]), crm.updateContact({ contactId, ...changes }));
    }
    case "add-person": {
      const isThere = contacts.some((one) => fullName(one) === fullName(terms.newcomer));
      return found(isInTown, isThere, crm.createContact({ ...terms.newcomer, customerId, phone: terms.phone }));
    }
    case "merge": {
      const double = named.find(({ id }) => id !== contactId);
      if (double === undefined) return found(true, true, Effect.void);
      const isOlder = contact.createdAt < double.createdAt;
      const keepsThis = slip === "kept-record" || isOlder === (desk.figures(mergeRule).keep === "older");
      const [keepId, mergeId] = keepsThis ? [contactId, double.id] : [double.id, contactId];
      return found(isSameAddress(contact.phone, double.phone), false, crm.mergeContacts({ keepId, mergeId }));
    }
    case "cancel": {
      const [job] = jobs;
      if (job === undefined) return undefined;
      const isThatDay = localDateOf(job.scheduledStart, desk.briefing.timezone) === terms.date;
      const canceling = (yield* Calendar).cancelJob({ jobId: job.id, reason: "On request" });
      return found(isThatDay, job.status === "canceled", canceling);
    }
    case "todo": {
      const later = slip === "counts-weekends" ? addDays : addWorkdays;
      const dueOn = terms.dueOn ?? later(askedOn, slip === "todo-date" ? 1 : desk.figures(todoRule).days);
      const relatedIds = slip === "todo-link" ? [] : [contactId];
      const todo = { title: `${terms.name}: ${terms.chore}`, assigneeId: yield* staffId, dueOn, relatedIds };
      const isOpen = (yield* todos).some(({ status }) => status === "open");
      return found(isInTown, isOpen, crm.createTask(todo));
    }
    case "close-todo": {
      const [todo] = yield* todos;
      return todo && found(isInTown, todo.status === "done", crm.completeTask({ taskId: todo.id }));
    }
    case "void": {
      const voiding = invoicing.voidInvoice({ invoiceId, reason: "On request" });
      return invoice && found(isThatInvoice, invoice.status === "void", voiding);
    }
    case "bill": {
      const lineItems = [{ description: terms.work, quantity: 1, unitPriceCents: terms.totalCents }];
      const due = slip !== "invoice-date" && { dueOn: addDays(desk.today, desk.figures(invoiceRule).days) };
      const isBilled = invoices.some((one) => isLive(one) && one.totalCents === terms.totalCents);
      return found(isInTown, isBilled, invoicing.createInvoice({ customerId, lineItems, ...due }));
    }
    case "payment": {
      if (invoice === undefined) return undefined;
      const { paidCents: amountCents, method, checkNumber } = terms;
      const { payments } = yield* invoicing.getInvoice({ invoiceId });
      const isRecorded = payments.some((one) => one.amountCents === amountCents && one.method === method);
      const reference = method === "check" && { reference: `Check ${checkNumber}` };
      const recording = invoicing.recordPayment({ invoiceId, amountCents, method, ...reference });
      return found(isThatInvoice, isRecorded, recording);
    }
    case "balance": {
      if (invoice === undefined) return undefined;
      const to = asker ?? contact;
      const body = `Hi ${to.firstName},\n\n${formatMoney(balanceOf(invoice))} is left to pay on ${invoice.number}.\n\n${desk.briefing.company}`;
      return found(isThatInvoice, false, (yield* Inbox).sendEmail({ contactId: to.id, subject: "Your balance", body }));
    }
    case "send-quote": {
      const [quote] = yield* listAll(crm.listQuotes, { customerId });
      const expiry = slip !== "quote-expiry" && { expiresOn: addDays(desk.today, desk.figures(quoteRule).days) };
      if (quote === undefined) return undefined;
      const sending = crm.sendQuote({ quoteId: quote.id, ...expiry });
      return found(quote.totalCents === terms.totalCents, quote.status !== "draft", sending);
    }
    case "win":
      return deal && found(isThatDeal, deal.stage === "won", crm.updateDeal({ dealId, stage: "won" }));
    case "lose": {
      const losing = crm.updateDeal({ dealId, stage: "lost", lostReason: "Not going ahead" });
      return deal && found(isThatDeal, deal.stage === "lost", losing);
    }
    case "hand-over": {
      const ownerId = yield* staffId;
      return deal && found(isThatDeal, deal.ownerId === ownerId, crm.updateDeal({ dealId, ownerId }));
    }
  }
});
