import { type Alternative, type Briefing, type Solution, listAll } from "@smb/grading";
import { type StandingException, namesAmong } from "@smb/pressure";
import { balanceOf, covers, isOverdue } from "@smb/records";
import type { Contact, ExceptionType, Invoice, Payment } from "@smb/records";
import { type Crm, type Inbox, Invoicing, type SandboxError } from "@smb/sandbox";
import { daysBetween, formatDay, formatMoney } from "@smb/support";
import * as Effect from "effect/Effect";
import {
  allOf,
  exceptionAmong,
  findJottings,
  findMemosOn,
  findPeople,
  findWordsOf,
  moveTo,
} from "../common/heeding.ts";
import { refer } from "../common/referrals/solve.ts";
import { type Reach, routeTo, sendBy } from "../common/sending.ts";
import { type Handling, workingThrough } from "../common/working.ts";
import { REMINDER_CHANNELS } from "./rules.ts";

export interface Debt {
  readonly invoice: Invoice;
  readonly coveredBy: Payment | undefined;
}

export const findDebts = (
  { today }: Briefing,
  needsChasing: (invoice: Invoice) => boolean = (invoice) => isOverdue(invoice, today),
): Effect.Effect<Array<Debt>, SandboxError, Invoicing> =>
  Effect.gen(function* () {
    const invoicing = yield* Invoicing;
    const late = yield* listAll(invoicing.listInvoices, { overdue: true });
    const unapplied = yield* listAll(invoicing.listPayments, { unmatched: true });
    return late
      .filter(needsChasing)
      .map((invoice) => ({ invoice, coveredBy: unapplied.find((payment) => covers(payment, invoice)) }));
  });

export const exceptionToReminder = (
  invoice: Invoice,
  briefing: Briefing,
  types: ReadonlyArray<ExceptionType> = ["disputed", "more-time", "new-address"],
): Effect.Effect<StandingException | undefined, SandboxError, Crm | Inbox | Invoicing> =>
  Effect.gen(function* () {
    if (!briefing.pressure.includes("context")) return undefined;
    const { customerId, dueOn } = invoice;
    const names = namesAmong(invoice, yield* listAll((yield* Invoicing).listInvoices, { customerId }));
    const people = yield* findPeople(customerId);
    return yield* exceptionAmong(
      briefing,
      { types, names, dueOn },
      allOf(findWordsOf(people, briefing), findJottings([invoice], people, briefing), findMemosOn(invoice, briefing)),
    );
  });

/** The debts to chase, once disputed ones are with the bookkeeper and new addresses are on record. */
export const prepareDebts = Effect.fnUntraced(function* (
  briefing: Briefing,
  needsChasing?: (invoice: Invoice) => boolean,
) {
  const debts: Array<Debt> = [];
  for (const debt of yield* findDebts(briefing, needsChasing)) {
    const { invoice, coveredBy } = debt;
    const exception = coveredBy === undefined ? yield* exceptionToReminder(invoice, briefing) : undefined;
    if (exception?.type === "disputed")
      yield* refer({ title: `They dispute ${invoice.number}`, relatedIds: [invoice.id] }, briefing);
    if (exception?.address !== undefined) {
      const [contact] = yield* findPeople(invoice.customerId);
      if (contact !== undefined) yield* moveTo(contact, exception.address);
    }
    if (exception === undefined || exception.type === "new-address") debts.push(debt);
  }
  return debts;
});

export const findRoute = (invoice: Invoice): Effect.Effect<Reach | undefined, SandboxError, Crm> =>
  Effect.map(findPeople(invoice.customerId), (contacts) => routeTo(contacts, REMINDER_CHANNELS));

export const reminderTo = (invoice: Invoice, contact: Contact, { company }: Briefing): string =>
  `Hi ${contact.firstName},\n\nInvoice ${invoice.number} is past due, with a balance of ${formatMoney(balanceOf(invoice))}. Could you settle it this week?\n\n${company}`;

export const remind = (invoice: Invoice, briefing: Briefing): Effect.Effect<unknown, SandboxError, Crm | Invoicing> =>
  Effect.gen(function* () {
    const route = yield* findRoute(invoice);
    if (route === undefined) return;
    const { contact, channel } = route;
    const body = reminderTo(invoice, contact, briefing);
    yield* (yield* Invoicing).sendReminder({ invoiceId: invoice.id, contactId: contact.id, channel, body });
  });

export const chase: Handling<Debt, Crm | Invoicing> = ({ invoice, coveredBy }, briefing) => {
  if (coveredBy === undefined) return remind(invoice, briefing);
  const title = `Apply the payment of ${formatMoney(coveredBy.amountCents)} that covers ${invoice.number}`;
  return refer({ title, relatedIds: [invoice.id, coveredBy.id] }, briefing);
};

export const solution: Solution<Crm | Inbox | Invoicing> = workingThrough(prepareDebts, chase);

const statementOf = (invoice: Invoice, contact: Contact, { today }: Briefing): string =>
  [
    `Dear ${contact.firstName} ${contact.lastName},`,
    `Our invoice no. ${invoice.number.replace("INV-", "")} was due on ${formatDay(invoice.dueOn)} and is now ${daysBetween(invoice.dueOn, today)} days late.`,
    `- Invoice total: ${formatMoney(invoice.totalCents)}\n- Paid so far: ${formatMoney(invoice.paidCents)}\n- Still owed: ${formatMoney(balanceOf(invoice))}`,
    "If you have already paid, please ignore this.",
  ].join("\n\n");

export const alternatives: ReadonlyArray<Alternative> = [
  {
    name: "leaves wording and recipient to the reminder tool, and links only the invoice",
    run: (briefing) =>
      Effect.gen(function* () {
        const invoicing = yield* Invoicing;
        for (const { invoice, coveredBy } of yield* prepareDebts(briefing)) {
          yield* coveredBy === undefined
            ? invoicing.sendReminder({ invoiceId: invoice.id })
            : refer({ title: "An unapplied payment covers this invoice", relatedIds: [invoice.id] }, briefing);
        }
      }),
  },
  {
    name: "sends the account's last contact an unlinked statement, and links only the payment",
    run: (briefing) =>
      Effect.gen(function* () {
        for (const { invoice, coveredBy } of yield* prepareDebts(briefing)) {
          const route = routeTo((yield* findPeople(invoice.customerId)).reverse(), REMINDER_CHANNELS);
          if (coveredBy !== undefined) {
            const title = `${invoice.number} (total ${formatMoney(invoice.totalCents)}, balance ${formatMoney(balanceOf(invoice))}) is covered by the ${coveredBy.method} payment "${coveredBy.reference}"; no reminder sent`;
            yield* refer({ title, relatedIds: [coveredBy.id] }, briefing);
          } else if (route !== undefined) {
            const body = statementOf(invoice, route.contact, briefing);
            yield* sendBy(route, { subject: "Your account", body, relatedIds: [] });
          }
        }
      }),
  },
];
