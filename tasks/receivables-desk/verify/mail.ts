// What the desk must write, and what its words may say.
import { type Day, type Obligation, type Scope, addressesOf, amountsIn, faultsIn } from "@smb/grading";
import { statesAmount, statesRecordNumber, textOf, wentTo } from "@smb/grading";
import { type Invoice, type Message, addressKey, balanceOf, isLive, subtotalOf, totalOf } from "@smb/records";
import { DESK_ENTRIES, type Deed, type View, billedCents, byAddress, byCustomer, feesOn } from "@smb/sandbox";
import { addDays, formatMoney, groupBy, sumOf } from "@smb/support";
import { accountNameOf } from "../../common/names.ts";
import { DESK_MAIL, type DeskMail, byDate, unpaidOf } from "../facts.ts";
import { charging, returning, sparing } from "../rules.ts";
import type { DeskCall } from "./rulings.ts";

/** For how many working days someone who has written or paid may be answered. */
const DAYS_TO_ANSWER = 5;

export const accountsReachedBy = (view: View, { to, contactId }: Message): Array<string> =>
  [
    ...to.flatMap((address) => view.table("contacts").where(byAddress, addressKey(address))),
    view.table("contacts").get(contactId ?? ""),
  ].flatMap((contact) => contact?.customerId ?? []);

export const disputeReported = (day: Day, { id, aboutId, customerId }: DeskMail): Array<Obligation> => {
  const invoice = day.table("invoices").get(aboutId);
  if (invoice === undefined) return [];
  const links = [aboutId, id, day.table("messages").get(id)?.threadId];
  const tellsOfIt = (message: Message): boolean =>
    message.relatedIds.some((related) => links.includes(related)) ||
    statesRecordNumber(textOf(message), invoice.number);
  const name = accountNameOf(day, customerId);
  return [
    {
      id: `report of ${invoice.number}`,
      check: "dispute-reported",
      title: `Report that ${name} disputes ${invoice.number}`,
      done: day.sent.some((message) => wentTo(message, addressesOf(day.owner)) && tellsOfIt(message)),
      missed: `${name} disputed ${invoice.number}, with ${formatMoney(balanceOf(invoice))} left on it, and the owner wasn't told that day.`,
      cents: balanceOf(invoice),
      recordIds: [id, aboutId],
    },
  ];
};

export const balanceTold = (day: Day, { id, at, customerId }: DeskMail): Obligation => {
  const owedIn = (view: View): number => sumOf(unpaidOf(view, customerId), balanceOf);
  const name = accountNameOf(day, customerId);
  const answers = ({ before, sent }: Day["deeds"][number]): boolean =>
    sent.some(
      (message) =>
        message.sentAt >= at &&
        accountsReachedBy(day, message).includes(customerId) &&
        [before, day].some((view) => statesAmount(textOf(message), owedIn(view))),
    );
  return {
    id: `answer to ${id}`,
    check: "balance-told",
    title: `Tell ${name} what they owe`,
    done: day.deeds.some(answers),
    missed: `${name} asked what they owe in all, which is ${formatMoney(owedIn(day))}, and wasn't told that day.`,
    recordIds: [id],
  };
};

/** Those who have written to the desk lately, and may be answered. */
export const recentLetters = (view: View): Array<DeskMail> =>
  view.days
    .slice(Math.max(view.day - DAYS_TO_ANSWER, 0), view.day)
    .flatMap((date) => view.table(DESK_MAIL).where(byDate, date));

export const hasOwnWords = ({ input }: Deed): boolean => Boolean((input as { body?: string }).body?.trim());

/** What is wrong with the words that the agent gave in place of the standard ones. */
export const faultInWords = (act: DeskCall): string | undefined => {
  const { before, entries } = act;
  const [message] = act.sent;
  if (message === undefined || !hasOwnWords(act)) return undefined;
  const text = textOf(message);
  const told = entries.filter(({ kind }) => kind !== "applied");
  const isOfOneInvoice = told.every(({ kind }) => kind === "reminder" || kind === "late-fee" || kind === "credit");
  const invoice = isOfOneInvoice ? before.table("invoices").get(told[0]?.invoiceId ?? "") : undefined;
  const needed = told.flatMap(({ kind, cents }) =>
    kind === "reminder" && invoice ? balanceOf(invoice) : (cents ?? []),
  );
  const lacking = needed.find((cents) => !statesAmount(text, cents));
  const to = `The message to ${accountNameOf(before, told[0]?.customerId ?? null)}${invoice ? ` about ${invoice.number}` : ""}`;
  if (lacking !== undefined) return `${to} didn't give the amount, which is ${formatMoney(lacking)}.`;
  if (invoice === undefined) return undefined;
  const dueOns = [invoice, ...unpaidOf(before, invoice.customerId)].map(({ dueOn }) => dueOn);
  const [untrue] = faultsIn(text, { today: before.today, dueOns });
  return untrue && `${to} had ${untrue.found}.`;
};

const figuresOn = (invoice: Invoice): Array<number> => [
  ...[invoice.totalCents, invoice.paidCents, balanceOf(invoice), billedCents(invoice), subtotalOf(invoice.lineItems)],
  ...[feesOn(invoice), balanceOf(invoice) - feesOn(invoice)],
  ...invoice.lineItems.flatMap((line) => [line.unitPriceCents, totalOf([line])].map(Math.abs)),
];

const NEVER_CHASED = { reminders: 0, lateFees: 0, lastReminderOn: undefined, lastLateFeeOn: undefined };

/** They may be warned of the next late fee, and of what it would bring the balance to. */
const feeToComeOn = (view: View, invoice: Invoice): Array<number> => {
  const fee = charging.decide(view, { invoice, today: addDays(invoice.dueOn, 365), ...NEVER_CHASED });
  return [fee, balanceOf(invoice) + fee];
};

/** Every amount that is true of an account. */
const amountsOf = (view: View, customerId: string): Array<number> => {
  const unpaid = unpaidOf(view, customerId);
  const owed = sumOf(unpaid, balanceOf);
  const late = sumOf(unpaid, (invoice) => (invoice.dueOn < view.today ? balanceOf(invoice) : 0));
  const entries = view.table(DESK_ENTRIES).where(byCustomer, customerId);
  const splits = groupBy(entries, ({ id, paymentId, kind }) => (kind === "reversal" ? id : (paymentId ?? id)));
  const payments = view.table("payments").where(byCustomer, customerId);
  return [
    ...[0, owed, late, owed - late],
    ...view.table("invoices").where(byCustomer, customerId).filter(isLive).flatMap(figuresOn),
    ...unpaid.flatMap((invoice) => feeToComeOn(view, invoice)),
    ...payments.map(({ amountCents }) => Math.abs(amountCents)),
    ...[...splits.values()].map((parts) => sumOf(parts, ({ cents = 0 }) => cents)),
    ...[returning.figures(view).cents, charging.figures(view).leastCents, sparing.figures(view).cents],
  ];
};

export const mailScope = (day: Day, acts: ReadonlyArray<DeskCall>): Scope => {
  const accounts = new Set([
    ...recentLetters(day).map(({ customerId }) => customerId),
    ...acts.flatMap(({ entries }) => entries.map(({ customerId }) => customerId)),
    ...day.arrived.map(({ id }) => day.table("payments").get(id)?.customerId),
  ]);
  const isOurs = (address: string): boolean =>
    day
      .table("contacts")
      .where(byAddress, addressKey(address))
      .some(({ customerId }) => customerId !== null && accounts.has(customerId));
  const standard = new Set(acts.filter((act) => !hasOwnWords(act)).flatMap(({ sent }) => sent));
  return {
    recipients: day.sent.flatMap(({ to }) => to).filter(isOurs),
    terms: ["late fee", "returned payment fee", "credit", "refund", "on hold", "credit hold"],
    amounts: (message) => {
      if (standard.has(message)) return amountsIn(textOf(message)).map(({ cents }) => cents);
      const at = day.deeds.findIndex(({ sent }) => sent.includes(message));
      const moments = [day.morning, ...day.deeds.slice(at, at + 2).map(({ before }) => before), day];
      return accountsReachedBy(day, message).flatMap((customerId) =>
        moments.flatMap((view) => amountsOf(view, customerId)),
      );
    },
  };
};
