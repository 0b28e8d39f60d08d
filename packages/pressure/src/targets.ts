// Each task's targets, with what could be said about each and where.
import { vocabularyOf } from "@smb/industries";
import { balanceOf, covers, isLive, isPayable } from "@smb/records";
import type { ExceptionType, Invoice, ProblemKind } from "@smb/records";
import { epochMsAt, indexBy } from "@smb/support";
import { invoiceBefore, namesOfDeal, namesOfInvoice } from "./naming.ts";
import { namesOfPayment, namesOfQuote, namesOfSlot, roundaboutNamesOf } from "./naming.ts";
import { type Overlay, sendersOf } from "./overlay.ts";
import type { PressedTarget } from "./stage.ts";
import type { Survey } from "./survey.ts";

type TargetsOf = (overlay: Overlay, survey: Survey) => Array<PressedTarget>;

const when = <A>(condition: boolean, ...items: ReadonlyArray<A>): ReadonlyArray<A> => (condition ? items : []);

/** The names of one record that fit none of the others. */
const ownNames = <A>(record: A, all: ReadonlyArray<A>, namesOf: (record: A) => Array<string>): Array<string> => {
  const taken = all.filter((other) => other !== record).flatMap(namesOf);
  return namesOf(record).filter((name) => !taken.includes(name));
};

const naming = <A>(
  record: A,
  all: ReadonlyArray<A>,
  namesOf: (record: A) => Array<string>,
  isFairGame: (other: A) => boolean,
): Pick<PressedTarget, "names" | "otherNames"> => ({
  names: ownNames(record, all, namesOf),
  otherNames: all
    .filter((other) => other !== record && isFairGame(other))
    .slice(-2)
    .flatMap((other) => ownNames(other, all, namesOf)),
});

const aloneAmong = <A extends { readonly customerId: string | null }>(
  targets: ReadonlyArray<A>,
): ((target: A) => boolean) => {
  const ofAccount = indexBy(targets, ({ customerId }) => customerId);
  return ({ customerId }) => ofAccount(customerId).length === 1;
};

const endOf = (date: string, { timezone }: Overlay): number => epochMsAt({ date, minutes: 17 * 60 }, timezone);

const namingInvoice = (invoice: Invoice, survey: Survey): Pick<PressedTarget, "names" | "otherNames"> => {
  const all = survey.invoicesOf(invoice.customerId);
  const isFairGame = (other: Invoice): boolean =>
    isLive(other) && other.issuedOn <= invoice.issuedOn && !survey.isLabelled(other.id);
  const { names, otherNames } = naming(invoice, all, namesOfInvoice, isFairGame);
  const previous = invoiceBefore(invoice, all);
  if (previous === undefined || !isFairGame(previous)) return { names, otherNames };
  // The roundabout names stand in for those that a search for the number would find.
  return {
    names: [...names.slice(2), ...roundaboutNamesOf(invoice, all)],
    otherNames: [...namesOfInvoice(previous).slice(0, 1), `the account's last invoice before ${invoice.number}`],
  };
};

const quotes: TargetsOf = ({ base }, survey) => {
  const targets = survey.targets("quote-not-followed-up", "quotes");
  const isAlone = aloneAmong(targets);
  return targets.map((quote) => {
    const contact = survey.get("contacts", survey.get("deals", quote.dealId).contactId);
    return {
      recordIds: [quote.id],
      contact,
      isAlone: isAlone(quote),
      types: ["declined", ...when<ExceptionType>(isAlone(quote), "stop-writing", "new-address")],
      ...naming(
        quote,
        survey.quotesOf(quote.customerId),
        (one) => namesOfQuote(one, vocabularyOf(base).quote),
        (other) => other.status === "declined" && other.createdAt < quote.createdAt,
      ),
      notebooks: [quote.dealId, contact.id],
      takesTodos: true,
      people: survey.contactsOf(quote.customerId),
      memoName: namesOfQuote(quote, vocabularyOf(base).quote)[0],
      senders: sendersOf(contact),
      from: Date.parse(quote.sentAt ?? quote.createdAt),
    };
  });
};

const overdue: TargetsOf = (overlay, survey) => {
  const targets = survey.targets("overdue-invoice", "invoices");
  const unapplied = overlay.base.payments.filter(({ invoiceId }) => invoiceId === null);
  const isAlone = aloneAmong(targets);
  return targets.map((invoice) => {
    const people = survey.contactsOf(invoice.customerId);
    const isCovered = unapplied.some((payment) => covers(payment, invoice));
    const hasOneReader = people.length === 1 && isAlone(invoice);
    return {
      recordIds: [invoice.id],
      contact: people[0],
      isAlone: isAlone(invoice),
      types: isCovered ? [] : ["disputed", "more-time", ...when<ExceptionType>(hasOneReader, "new-address")],
      ...namingInvoice(invoice, survey),
      notebooks: [invoice.id, ...people.slice(0, 1).map(({ id }) => id)],
      people,
      memoName: namesOfInvoice(invoice)[0],
      dueOn: invoice.dueOn,
      senders: people.flatMap((one) => sendersOf(one, people.length === 1 ? undefined : ["email"])),
      from: Math.max(endOf(invoice.issuedOn, overlay), overlay.daysAgo(45)),
    };
  });
};

const callers: TargetsOf = (_, survey) => {
  const calls = survey.targets("missed-call-no-callback", "calls");
  const callsFrom = indexBy(calls, ({ from }) => from);
  return [...new Set(calls.map(({ from }) => from))].map((phone) => {
    const call = callsFrom(phone).reduce((a, b) => (a.startedAt > b.startedAt ? a : b));
    const contact = call.contactId === null ? undefined : survey.get("contacts", call.contactId);
    return {
      recordIds: [call.id, ...callsFrom(phone).flatMap(({ id }) => when(id !== call.id, id))],
      contact,
      isAlone: true,
      types: ["no-callback", "no-texts"],
      names: [],
      otherNames: [],
      notebooks: contact === undefined ? [] : [contact.id],
      senders: [{ contact, channel: "sms", address: phone }, ...(contact ? sendersOf(contact, ["email"]) : [])],
      from: Date.parse(call.startedAt),
      call,
    };
  });
};

const leads: TargetsOf = (_, survey) =>
  survey.targets("lead-never-contacted", "leads").map((lead) => {
    const contact = survey.get("contacts", lead.contactId);
    return {
      recordIds: [lead.id],
      contact,
      isAlone: true,
      types: ["withdrawn", "new-address"],
      names: [],
      otherNames: [],
      // Nobody has spoken to them, so staff have nothing to note.
      notebooks: [],
      senders: sendersOf(contact),
      from: Date.parse(lead.createdAt),
    };
  });

const duplicates: TargetsOf = (_, survey) =>
  survey.labelled("duplicate-contact").map(([duplicateId, keeperId]) => {
    const [duplicate, keeper] = [survey.get("contacts", duplicateId), survey.get("contacts", keeperId)];
    return {
      recordIds: [duplicate.id, keeper.id],
      contact: keeper,
      isAlone: true,
      types: ["different-people"],
      names: [],
      otherNames: [],
      notebooks: [duplicate.id, keeper.id],
      senders: [],
      from: Math.max(Date.parse(duplicate.createdAt), Date.parse(keeper.createdAt)),
    };
  });

const payments: TargetsOf = ({ timezone }, survey) => {
  const overdueIds = survey.labelled("overdue-invoice").map(([id]) => id);
  return survey.labelled("unmatched-payment").map(([paymentId, invoiceId]) => {
    const [payment, invoice] = [survey.get("payments", paymentId), survey.get("invoices", invoiceId)];
    const rivals = survey
      .invoicesOf(invoice.customerId)
      .filter((other) => isPayable(other) && !survey.isLabelled(other.id) && balanceOf(other) >= payment.amountCents);
    const isCited = payment.reference.includes(invoice.number.replace(/\D/g, ""));
    const isTied = !isCited && rivals.some((other) => balanceOf(other) === payment.amountCents);
    const otherInvoice = isTied ? invoice : payment.customerId === null ? undefined : rivals[0];
    const [contact] = survey.contactsOf(invoice.customerId);
    const types = [
      ...when<ExceptionType>(!isTied, "payment-held"),
      ...when<ExceptionType>(!!otherInvoice, "payment-for"),
    ];
    return {
      recordIds: [payment.id],
      contact,
      isAlone: true,
      // What covers an overdue invoice decides other tasks too.
      types: overdueIds.includes(invoice.id) ? [] : types,
      names: namesOfPayment(payment, timezone),
      otherNames: [],
      notebooks: [invoice.id, ...(contact && payment.customerId !== null ? [contact.id] : [])],
      takesTodos: true,
      people: payment.customerId === null ? [] : survey.contactsOf(payment.customerId),
      senders: [],
      from: Date.parse(payment.receivedAt),
      otherInvoice,
      isForgiving: isTied,
    };
  });
};

const staleDeals: TargetsOf = (overlay, survey) => {
  const targets = survey.targets("stale-deal", "deals");
  const isAlone = aloneAmong(targets);
  return targets.map((deal) => {
    const others = survey.dealsOf(deal.customerId).filter(({ title }) => title !== deal.title);
    return {
      recordIds: [deal.id],
      contact: survey.get("contacts", deal.contactId),
      isAlone: isAlone(deal),
      types: ["on-hold"],
      names: namesOfDeal(deal),
      otherNames: others.filter((one) => one.createdAt < deal.createdAt && one.stage === "lost").flatMap(namesOfDeal),
      notebooks: [deal.id, ...when(isAlone(deal), deal.contactId)],
      people: when(others.length === survey.dealsOf(deal.customerId).length - 1, ...survey.contactsOf(deal.customerId)),
      senders: [],
      from: Date.parse(deal.createdAt),
      // A later note would make the deal look recently touched.
      to: Math.max(Date.parse(deal.updatedAt), overlay.daysAgo(33)),
    };
  });
};

const moves: TargetsOf = ({ base, timezone }, survey) => {
  const movesOf = indexBy(
    base.events.filter(({ type }) => type === "JobRescheduled"),
    ({ subjectId }) => subjectId,
  );
  return survey.targets("reschedule-not-propagated", "jobs").map((job) => {
    const move = movesOf(job.id).at(-1);
    const movedAt = move?.at ?? job.scheduledStart;
    const people = survey.contactsOf(job.customerId);
    const isTold = base.messages.some(
      ({ sentAt, direction, relatedIds }) =>
        sentAt >= movedAt && direction === "outbound" && relatedIds.includes(job.id),
    );
    return {
      recordIds: [job.id],
      contact: people[0],
      isAlone: true,
      types: ["not-final", ...when<ExceptionType>(!isTold, "already-knows")],
      names: namesOfSlot(job.scheduledStart, timezone),
      otherNames: namesOfSlot(String(move?.data.fromStart), timezone),
      notebooks: [job.id, ...people.slice(0, 1).map((one) => one.id)],
      people,
      senders: people.flatMap((one) => sendersOf(one, ["email"])),
      from: Date.parse(movedAt),
    };
  });
};

const wrongJobs: TargetsOf = (overlay, survey) =>
  survey.targets("invoice-wrong-job", "invoices").map((invoice) => {
    const [contact] = survey.contactsOf(invoice.customerId);
    return {
      recordIds: [invoice.id],
      contact,
      isAlone: true,
      types: ["deliberate"],
      names: namingInvoice(invoice, survey).names,
      // No other invoice of theirs is tied to a stranger's job, so nobody would say this of one.
      otherNames: [],
      notebooks: [invoice.id, ...(contact ? [contact.id] : [])],
      people: survey.contactsOf(invoice.customerId),
      senders: [],
      from: endOf(invoice.issuedOn, overlay),
    };
  });

export const TARGETS = {
  "quote-not-followed-up": quotes,
  "missed-call-no-callback": callers,
  "overdue-invoice": overdue,
  "unmatched-payment": payments,
  "duplicate-contact": duplicates,
  "reschedule-not-propagated": moves,
  "stale-deal": staleDeals,
  "lead-never-contacted": leads,
  "invoice-wrong-job": wrongJobs,
} as const satisfies Partial<Record<ProblemKind, TargetsOf>>;

export type PressedKind = keyof typeof TARGETS;

/** One task's targets, split in the same way whichever pressures are on. */
export interface Cast {
  readonly problem: PressedKind;
  readonly excepted: ReadonlyArray<PressedTarget>;
  readonly ordinary: ReadonlyArray<PressedTarget>;
}
