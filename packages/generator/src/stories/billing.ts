// Invoices, and how they get paid.
import type { Texts } from "@smb/industries";
import { type Invoice, type LineItem, OVERDUE_DAYS, type Payment, balanceOf, totalOf } from "@smb/records";
import { type Moment, dayOf } from "@smb/support";
import type { Mutable } from "effect/Types";
import { subjectFor } from "../subjects.ts";
import { type Correspondence, channelFor, maybeReply, openThread, sendOut } from "../talk.ts";
import { daysAfter, daysAgo } from "../timing.ts";
import { say } from "../words/scene.ts";
import { type Commission, type StoryAccount, type Workshop, anyStaff, cite, logEvent } from "../workshop.ts";

/** Work with a price. */
export interface Engagement extends Commission {
  readonly lines: ReadonlyArray<LineItem>;
}

export interface Charge extends Engagement {
  readonly jobId: string | null;
  readonly at: Moment;
  readonly insuredPercent?: number | undefined;
}

export interface Bill extends Pick<Charge, "account" | "at"> {
  readonly invoice: Mutable<Invoice>;
  readonly dueDay: number;
  readonly thread: Correspondence;
}

export const draftInvoice = (workshop: Workshop, charge: Charge): Bill => {
  const { almanac } = workshop;
  const { account, person, service, lines, jobId, at } = charge;
  const dueDay = dayOf(at) + workshop.company.paymentTermsDays;
  const invoice = workshop.ledger.invoices.add(at, {
    id: workshop.newId("invoices"),
    customerId: account.customer.id,
    jobId,
    number: "",
    status: "draft",
    lineItems: lines,
    totalCents: totalOf(lines),
    issuedOn: almanac.date(dayOf(at)),
    dueOn: almanac.date(dueDay),
    paidCents: 0,
  });
  account.lastActiveDay = Math.max(account.lastActiveDay, dayOf(at));
  const scene = {
    person,
    staff: anyStaff(workshop, "bookkeeper"),
    work: service.work,
    subject: subjectFor(workshop, person, service),
    document: invoice,
    cents: invoice.totalCents,
    until: dueDay,
  };
  const thread = openThread(workshop, scene, channelFor(person, "email"), workshop.phrases.invoiceSubject, [
    invoice.id,
  ]);
  return { account, at, invoice, dueDay, thread };
};

/** With no wording, it is handed over in person. */
export const issueInvoice = (
  workshop: Workshop,
  charge: Charge,
  wording: Texts | null = workshop.phrases.invoiceSent,
): Bill => {
  const bill = draftInvoice(workshop, charge);
  bill.invoice.status = "open";
  logEvent(workshop, "InvoiceIssued", bill.at, bill.invoice.id, bill.thread.staff, {
    totalCents: bill.invoice.totalCents,
  });
  if (wording !== null) sendOut(workshop, bill.thread, bill.at, wording);
  return bill;
};

export const voidBill = (workshop: Workshop, { invoice, thread }: Bill, at: Moment): void => {
  invoice.status = "void";
  logEvent(workshop, "InvoiceVoided", at, invoice.id, thread.staff, { reason: "Entered incorrectly" });
  sendOut(workshop, thread, at, workshop.phrases.voided);
};

const CITATIONS = ["{number}", "{number}", "inv {digits}", "#{digits}", "INV{digits}", "{digits}", "Invoice {digits}"];
const AUTH_LETTERS = [..."BCDFGHJKMNPQRSTVWXZ"];

// Checks have three digits and bank traces nine, which no invoice or quote has.
const traceNumber = ({ rng }: Workshop): number => rng.int(100_000_000, 999_999_999);

const bankWording = (workshop: Workshop, method: Payment["method"]): string => {
  const { rng } = workshop;
  if (method === "check") return `Check ${rng.int(101, 989)}`;
  if (method === "ach") return `ACH ${traceNumber(workshop)}`;
  if (method === "cash") return "Cash";
  return `Card auth ${rng.pick(AUTH_LETTERS)}${rng.int(2, 9)}${rng.pick(AUTH_LETTERS)}${rng.pick(AUTH_LETTERS)}${rng.int(2, 9)}${rng.pick(AUTH_LETTERS)}`;
};

/** Adds the invoice's number to a payment's reference, as loosely as payers do. */
export const citeInvoice = (workshop: Workshop, payment: Mutable<Payment>, invoice: Invoice): void => {
  const citation = say(workshop, CITATIONS, { document: invoice });
  payment.reference = workshop.rng.chance(0.3)
    ? citation
    : `${payment.reference}, ${workshop.rng.pick(["memo ", "ref ", ""])}${citation}`;
  cite(workshop, payment, "reference", invoice);
};

/** Money comes in, and is applied to nothing yet. */
export const takePayment = (
  workshop: Workshop,
  account: StoryAccount,
  cents: number,
  at: Moment,
  wanted = workshop.rng.chance(0.85) ? account.paysBy : workshop.rng.pick(workshop.industry.customers.paymentMethods),
): Mutable<Payment> => {
  const method = wanted === "cash" && cents > 60_000 ? "check" : wanted;
  const payment = workshop.ledger.payments.add(at, {
    id: workshop.newId("payments"),
    invoiceId: null,
    customerId: account.customer.id,
    amountCents: cents,
    method,
    receivedAt: workshop.almanac.instant(at),
    reference: bankWording(workshop, method),
  });
  logEvent(workshop, "PaymentReceived", at, payment.id, null, { amountCents: cents, method });
  return payment;
};

const apply = ({ invoice }: Bill, payment: Mutable<Payment>): void => {
  payment.invoiceId = invoice.id;
  invoice.paidCents += payment.amountCents;
  invoice.status = balanceOf(invoice) === 0 ? "paid" : "partially-paid";
};

export const pay = (workshop: Workshop, bill: Bill, cents: number, at: Moment, method?: Payment["method"]): void => {
  const payment = takePayment(workshop, bill.account, cents, at, method);
  if (workshop.rng.chance(0.45)) citeInvoice(workshop, payment, bill.invoice);
  apply(bill, payment);
};

/** A round part of the bill: never all of it, and never half, so that paid and owed differ. */
export const partOf = (workshop: Workshop, { invoice }: Bill): number => {
  const step = invoice.totalCents >= 50_000 ? 5000 : 500;
  const part = Math.floor((invoice.totalCents * workshop.rng.int(25, 45)) / 100 / step) * step;
  return part > 0 ? part : Math.floor(invoice.totalCents / 3);
};

/** Ordinary money may be late, but it has come by the time the invoice is near overdue. Null if it is still to come. */
const arrivalOf = (workshop: Workshop, bill: Bill, planned: Moment): Moment | null => {
  if (workshop.almanac.isPast(planned)) return planned;
  return workshop.almanac.today - bill.dueDay >= OVERDUE_DAYS - 1 ? daysAgo(workshop, 1, 5) : null;
};

const claimInsurance = (workshop: Workshop, bill: Bill, percent: number | undefined): number => {
  const { insurer } = bill.account;
  if (insurer === null || percent === undefined) return 0;
  const cents = Math.floor((bill.invoice.totalCents * percent) / 1000) * 10;
  const at = arrivalOf(workshop, bill, daysAfter(workshop, bill.at, 9, 24));
  if (at === null) return cents;
  const payment = takePayment(workshop, bill.account, cents, at, "ach");
  payment.reference = `${insurer} claim ${traceNumber(workshop)}`;
  apply(bill, payment);
  return cents;
};

const chase = (workshop: Workshop, bill: Bill, paidAt: Moment): void => {
  const at = daysAfter(workshop, bill.at, workshop.company.paymentTermsDays + 2, workshop.company.paymentTermsDays + 6);
  if (dayOf(at) >= dayOf(paidAt)) return;
  sendOut(workshop, bill.thread, at, workshop.phrases.nudge);
  logEvent(workshop, "InvoiceReminderSent", at, bill.invoice.id, bill.thread.staff);
  maybeReply(workshop, bill.thread, at, 0.6, workshop.phrases.nudgeReply);
};

/** Sends an invoice and lets it be paid in the ordinary way. `inPerson` is for a bill that is ready as the job ends. */
export const billAndCollect = (
  workshop: Workshop,
  charge: Charge,
  wording: Texts = workshop.phrases.invoiceSent,
  inPerson = false,
): void => {
  const { rng, phrases } = workshop;
  const terms = workshop.company.paymentTermsDays;
  const insured = charge.account.insurer !== null && charge.insuredPercent !== undefined;
  const onTheDay = inPerson && rng.chance(workshop.industry.customers.payOnTheDayShare);
  const bill = issueInvoice(workshop, charge, onTheDay ? null : insured ? phrases.insuredInvoiceSent : wording);
  let owed = bill.invoice.totalCents - claimInsurance(workshop, bill, charge.insuredPercent);
  if (owed === 0) return;
  if (onTheDay) {
    pay(workshop, bill, owed, bill.at + 2, rng.pick(["card", "card", "card", "check", "cash"]));
    if (!insured && rng.chance(0.5)) sendOut(workshop, bill.thread, bill.at + 4, phrases.receipt);
    return;
  }
  const inTwoParts = !insured && owed > 60_000 && rng.chance(0.1);
  if (inTwoParts) {
    const part = partOf(workshop, bill);
    const at = daysAfter(workshop, bill.at, 1, 5);
    if (workshop.almanac.isPast(at)) pay(workshop, bill, part, at);
    owed -= part;
  }
  const isLate = rng.chance(0.14);
  const at = arrivalOf(
    workshop,
    bill,
    isLate
      ? daysAfter(workshop, bill.at, terms + 3, terms + 18)
      : daysAfter(workshop, bill.at, inTwoParts ? 6 : 1, terms),
  );
  if (at === null) return;
  if (isLate && !insured && !inTwoParts) chase(workshop, bill, at);
  pay(workshop, bill, owed, at);
};
