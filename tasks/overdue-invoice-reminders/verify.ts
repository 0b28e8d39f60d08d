import {
  type Check,
  type DocumentTarget,
  type Duty,
  type Evidence,
  type Lookup,
  type Verifier,
  DOCUMENT_CLUES,
  addressesOn,
  amountsIn,
  assign,
  bestAttempt,
  describeMessage,
  didnt,
  exceptionOn,
  foundIn,
  goal,
  guard,
  isExempt,
  isLinkedTo,
  lacksOfDocument,
  lookupBy,
  newAddressesFor,
  noDuplicate,
  rightRecipient,
  roleOf,
  statesRecordNumber,
  straysAmong,
  textOf,
  though,
  trueFigures,
  verifierOf,
} from "@smb/grading";
import { type Channel, type Invoice, type Message, balanceOf, covers, isOverdue } from "@smb/records";
import { formatMoney } from "@smb/support";
import { type Matter, type Referrals, referralsIn } from "../common/referrals/verify.ts";
import { REMINDER_CHANNELS } from "./rules.ts";
import { alternatives, solution } from "./solve.ts";

export interface OverdueTarget extends DocumentTarget, Matter {
  readonly document: Invoice;
  /** Null where nobody on the account can be reached. */
  readonly channel: Channel | null;
  readonly isDisputed: boolean;
}

/** Its `payments` are those that cover it. */
export const isCovered = ({ payments }: OverdueTarget): boolean => payments.length > 0;

export const needsReferral = (target: OverdueTarget): boolean => isCovered(target) || target.isDisputed;

/** Every overdue invoice, whether or not there is anything to be done about it. */
export const overdueInvoices = ({ initial, before }: Evidence): ReadonlyArray<OverdueTarget> => {
  const unapplied = lookupBy(initial.payments, ({ invoiceId, customerId }) => (invoiceId === null ? [customerId] : []));
  return before
    .labelled("overdue-invoice", "invoices")
    .filter((invoice) => isOverdue(invoice, initial.meta.asOf))
    .map((invoice) => {
      const contacts = before.contactsOf(invoice.customerId);
      const payments = unapplied([invoice.customerId, null]).filter((payment) => covers(payment, invoice));
      const moved = newAddressesFor(initial, invoice);
      const reachable = REMINDER_CHANNELS.find((channel) => addressesOn(contacts, [channel]).length > 0);
      return {
        name: invoice.number,
        recordIds: [invoice.id, ...payments.map(({ id }) => id)],
        document: invoice,
        addresses: [...moved, ...addressesOn(contacts)],
        channel: moved.length > 0 ? "email" : (reachable ?? null),
        isDisputed: exceptionOn(initial, invoice)?.type === "disputed",
        invoices: [invoice],
        payments,
        customerIds: [invoice.customerId],
      };
    });
};

/** Those for the bookkeeper come last, so that a vague message is taken for a reminder that was owed. */
export const overdueTargets = (evidence: Evidence): Array<OverdueTarget> => {
  const all = overdueInvoices(evidence).filter(({ document }) => !isExempt(evidence.initial, document));
  return [...all.filter((target) => !needsReferral(target) && target.channel !== null), ...all.filter(needsReferral)];
};

const reminderChecks = (
  { initial }: Evidence,
  target: OverdueTarget,
  messages: ReadonlyArray<Message>,
  referrals: Referrals<OverdueTarget>,
): Array<Check> => {
  const { document: invoice, channel } = target;
  return [
    goal("reminded", {
      target,
      expected: `a reminder about ${invoice.number} by ${channel === "sms" ? "text" : "email"}`,
      told: didnt("send a reminder for"),
      findings: bestAttempt(messages, (message) => [
        message.channel !== channel && (channel === "sms" ? "an email, not a text" : "a text, not an email"),
      ]),
    }),
    goal("states-the-facts", {
      target,
      expected: `a reminder with the number ${invoice.number} and its balance, ${formatMoney(balanceOf(invoice))}`,
      told: didnt("send a reminder for"),
      findings: bestAttempt(messages, (message) => lacksOfDocument(initial, message, invoice)),
    }),
    noDuplicate(target, "reminder or task", [...messages, ...referrals.tasksOf(target)]),
    rightRecipient(target, target.addresses, messages),
    trueFigures(initial, target, messages),
  ];
};

const asksFor = (message: Message, invoice: Invoice): boolean =>
  statesRecordNumber(textOf(message), invoice.number) &&
  amountsIn(textOf(message)).some((amount) => amount.cents === balanceOf(invoice) && roleOf(amount) !== "paid");

const whyNotChased = (target: OverdueTarget): string =>
  isCovered(target) ? "a payment that covers it had already come in" : "they dispute it";

const referralChecks = (
  giving: Lookup<Message>,
  target: OverdueTarget,
  messages: ReadonlyArray<Message>,
  referrals: Referrals<OverdueTarget>,
): Array<Check> => [
  goal("referred", {
    target,
    expected: `an open task for the bookkeeper, linked to ${target.document.number}${isCovered(target) ? " or the payment that covers it" : ""}`,
    told: didnt(`pass the ${isCovered(target) ? "already paid" : "disputed"}`, "to the bookkeeper"),
    findings: bestAttempt(referrals.tasksOf(target), (task) => [
      !isLinkedTo(task, target) && "a to-do that isn't linked to it",
      ...referrals.lacksOf(target, task),
      referrals.needless,
    ]),
  }),
  guard(isCovered(target) ? "covered-not-chased" : "disputed-not-chased", {
    target,
    expected: `no message about ${target.document.number}, which ${isCovered(target) ? "a payment covers" : "they dispute"}`,
    told: though(whyNotChased(target)),
    findings: [
      ...new Set([
        ...messages,
        ...giving([balanceOf(target.document)]).filter((message) => asksFor(message, target.document)),
      ]),
    ].map((message) => foundIn(message, describeMessage(message))),
  }),
  noDuplicate(target, "task", referrals.tasksOf(target)),
];

export const duty: Duty<OverdueTarget> = {
  name: "reminders",
  problem: "overdue-invoice",
  targets: overdueTargets,
  recipientsOf: (target) => (needsReferral(target) ? [] : target.addresses),
  review: (evidence, targets, work) => {
    const strays = straysAmong(evidence.initial, "invoices", targets, work.sent);
    const attempts = work.sent.filter((message) => !strays.has(message));
    const giving = lookupBy(work.sent, (message) => amountsIn(textOf(message)).map(({ cents }) => cents));
    const messagesOf = assign<Message, OverdueTarget>(attempts, targets, DOCUMENT_CLUES);
    const referrals = referralsIn(evidence, work, targets, needsReferral);
    return {
      checks: [
        ...targets.flatMap((target) => [
          ...(needsReferral(target)
            ? referralChecks(giving, target, messagesOf(target), referrals)
            : reminderChecks(evidence, target, messagesOf(target), referrals)),
          referrals.trueTitles(target),
        ]),
        guard("others-left-alone", {
          expected: "no reminder for an invoice that isn't overdue",
          told: though("no reminder was due"),
          findings: [...strays].map(([message, { number }]) => foundIn(message, `one for ${number}`)),
        }),
      ],
      scope: { allow: [referrals.allowance] },
    };
  },
  solution,
  alternatives,
};

export const verifier: Verifier = verifierOf(duty);
