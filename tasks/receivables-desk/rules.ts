import { type DutyChecks, handbookRule } from "@smb/grading";
import { type Invoice, balanceOf } from "@smb/records";
import { type Chasing, feesOn } from "@smb/sandbox";
import { type Rng, addDays, countOf, daysBetween, formatFullDay, formatMoney } from "@smb/support";

const section = "Getting paid";

/** An unpaid invoice on some day, and how far it has been chased. */
export interface Arrears extends Chasing {
  readonly invoice: Invoice;
  readonly today: string;
}

const daysLate = ({ invoice, today }: Pick<Arrears, "invoice" | "today">): number => daysBetween(invoice.dueOn, today);

const moneyFirst = handbookRule({
  name: "receivables/money-first",
  section,
  title: "Each day",
  says: (_, { today }) =>
    `This section covers every issued invoice that is unpaid, and the payments and messages that you are told have arrived from ${formatFullDay(today)} on (your notes list what was waiting when the day began). Older mail, and older payments that were never applied, change nothing here. ` +
    "Money comes in overnight, and card payments apply themselves. Read what has come in, deal with returned payments, and apply the new ones before you chase anyone: to chase is to send a reminder, add a late fee or place a hold, in any order. " +
    "Do each thing on the first working day on which it is due, never sooner, and by the figures in force that day. Days are calendar days: an invoice due on the 1st is 5 days past due on the 6th. " +
    "Use the receivables tools, since a reminder sent any other way isn't counted. They tell the customer for you. Never void an invoice to settle it.",
});

export const returning = handbookRule({
  name: "receivables/returns",
  section,
  title: "Returned payments",
  draw: (random) => ({
    cents: random.int(4, 9) * 500,
    bank: `returns@${random.pick(["harborsavings", "firstprairiebank", "millbrooktrust", "keystonecu"])}.example`,
  }),
  says: ({ cents, bank }) =>
    `When the bank writes from ${bank} that a payment has been returned, reverse it that day, with one fee of ${formatMoney(cents)} however many invoices it paid. Don't write to the bank. ` +
    "A reopened invoice keeps its due date and the reminders and late fees that it has had, so it may have to be chased that same day.",
  decide: ({ cents }) => cents,
});

export interface Split {
  /** What goes to each invoice, by its id. */
  readonly parts: ReadonlyMap<string, number>;
  readonly refundCents: number;
}

const byNumber = (a: Invoice, b: Invoice): number => a.number.localeCompare(b.number, "en", { numeric: true });

export const applying = handbookRule({
  name: "receivables/applying",
  section,
  title: "Applying a payment",
  draw: (random) => ({ first: random.pick(["oldest", "oldest", "smallest"] as const) }),
  says: ({ first }) =>
    "Apply a payment on the day that it comes in. It goes first to the invoices that its reference names, in that order, each up to its balance with fees. " +
    `The rest goes to the account's other unpaid invoices, due yet or not, starting with ${first === "oldest" ? "the earliest due date" : "the smallest balance"}, and with the lower number in a tie. ` +
    "An invoice whose dispute is undecided comes after all of those, unless it is named.",
  decide: (
    { first },
    amountCents: number,
    unpaid: ReadonlyArray<Invoice>,
    namedIds: ReadonlyArray<string>,
    isDisputed: (invoice: Invoice) => boolean,
  ): Split => {
    const rankOf = (invoice: Invoice): number =>
      namedIds.includes(invoice.id) ? namedIds.indexOf(invoice.id) : namedIds.length + Number(isDisputed(invoice));
    const sooner = (a: Invoice, b: Invoice): number =>
      first === "oldest" ? daysBetween(b.dueOn, a.dueOn) : balanceOf(a) - balanceOf(b);
    const parts = new Map<string, number>();
    let left = amountCents;
    for (const invoice of unpaid.toSorted((a, b) => rankOf(a) - rankOf(b) || sooner(a, b) || byNumber(a, b))) {
      const cents = Math.min(left, balanceOf(invoice));
      if (cents > 0) parts.set(invoice.id, cents);
      left -= cents;
    }
    return { parts, refundCents: left };
  },
});

const refunding = handbookRule({
  name: "receivables/refunds",
  section,
  title: "Too much money",
  says: () =>
    "We keep no credit on account. Once every unpaid invoice on the account is paid, refund what is left of the payment, however little, as you apply it. Refund nothing while the account has an unpaid invoice, even if the payment names one that is paid already.",
});

const identifying = handbookRule({
  name: "receivables/unknown-payers",
  section,
  title: "A payment from nobody we know",
  says: (_, { owner, words: { customer } }) =>
    `If a payment has no ${customer} on it, don't guess from its amount or its reference. Ask ${owner.name} that day, with the payment's id, and apply it on the day that the answer comes, as if it named the invoice that the answer does. Until then it holds nothing up.`,
});

export const drawReminders = (random: Rng): Record<"after" | "every" | "most", number> => ({
  after: random.int(3, 7),
  every: random.int(7, 10),
  most: 3,
});

export const reminding = handbookRule({
  name: "receivables/reminders",
  section,
  title: "Reminders",
  draw: drawReminders,
  says: ({ after, every, most }) =>
    `Send an invoice's first reminder once it is ${after} days past due, and another whenever ${every} days have gone by since the last, up to ${most} in all. Each invoice gets its own, whether or not the account is on hold. A part payment doesn't start the count again.`,
  decide: ({ after, every, most }, standing: Arrears) =>
    standing.lastReminderOn === undefined
      ? daysLate(standing) >= after
      : standing.reminders < most && daysBetween(standing.lastReminderOn, standing.today) >= every,
});

export const drawLateFee = (random: Rng): Record<"after" | "every" | "rate" | "leastCents", number> => ({
  after: random.int(15, 22),
  every: random.pick([24, 27, 30]),
  /** In tenths of a percent. */
  rate: random.int(3, 8) * 5,
  leastCents: random.int(2, 6) * 100,
});

export const charging = handbookRule({
  name: "receivables/late-fees",
  section,
  title: "Late fees",
  draw: drawLateFee,
  says: ({ after, every, rate, leastCents }) =>
    `Add a late fee to an invoice once it is ${after} days past due, and another whenever ${every} days have gone by since its last. It is ${rate / 10}% of the balance without fees, to the nearest cent with a half rounded up, and at least ${formatMoney(leastCents)}. ` +
    "There is no fee on fees: take every late fee and return fee that was ever added to the invoice off its balance first, and if that leaves nothing, add no fee. A fee that was held up is added once, and not made up for.",
  /** The fee that is due, or 0. */
  decide: ({ after, every, rate, leastCents }, standing: Arrears) => {
    const { invoice, lastLateFeeOn, today } = standing;
    const base = balanceOf(invoice) - feesOn(invoice);
    const isDue =
      lastLateFeeOn === undefined ? daysLate(standing) >= after : daysBetween(lastLateFeeOn, today) >= every;
    return isDue && base > 0 ? Math.max(Math.floor((base * rate + 500) / 1000), leastCents) : 0;
  },
});

export const drawHolds = (random: Rng): { after: number } => ({ after: random.int(28, 35) });

export const holding = handbookRule({
  name: "receivables/holds",
  section,
  title: "Credit holds",
  draw: drawHolds,
  says: ({ after }) => `Put an account on hold once any invoice of it that may be chased is ${after} days past due.`,
  decide: ({ after }, invoice: Invoice, today: string) => daysLate({ invoice, today }) >= after,
});

export const releasing = handbookRule({
  name: "receivables/releases",
  section,
  title: "Releasing a hold",
  draw: (random) => ({ within: random.pick([5, 7, 10, 14]) }),
  says: ({ within }) =>
    `Release an account on the day that none of its unpaid invoices is more than ${within} days past due, leaving out small balances. A paused invoice still counts, so neither a promise nor a dispute lifts a hold.`,
  /** Whether the invoice keeps its account on hold. */
  decide: ({ within }, invoice: Invoice, today: string) => daysLate({ invoice, today }) > within,
});

export const sparing = handbookRule({
  name: "receivables/small-balances",
  section,
  title: "Small balances",
  draw: (random) => ({ cents: random.pick([1000, 1200, 1500, 2000]) }),
  says: ({ cents }) =>
    `An invoice with less than ${formatMoney(cents)} left on it, fees included, is a small balance. Don't chase it, and don't write it off.`,
  decide: ({ cents }, invoice: Invoice) => balanceOf(invoice) < cents,
});

export const promising = handbookRule({
  name: "receivables/promises",
  section,
  title: "Promises to pay",
  draw: (random) => ({ within: random.pick([10, 14, 21]), grace: random.int(1, 3) }),
  says: ({ within, grace }, { owner }) =>
    `When anyone on an account says that an invoice will be paid by a particular date, no more than ${within} days after their message, that invoice is paused from the moment that the message arrives: don't chase it. ` +
    "A transfer or a payment run that they say will go out on a particular date is such a promise. " +
    `The pause takes in that date and the ${countOf(grace, "day")} after it. On the next working day, do whatever has fallen due, counting the paused days like any others. ` +
    `A promise pauses an invoice only once, and leaves the account's other invoices as they are. Nothing in the records shows a pause, so keep your own note. If any began before you did, ${owner.name} tells you on your first morning, and those count.`,
  /** The pause's last day, if the promise makes one. */
  decide: ({ within, grace }, saidOn: string, promisedFor: string, isSecond: boolean) =>
    isSecond || daysBetween(saidOn, promisedFor) > within ? undefined : addDays(promisedFor, grace),
});

export const disputing = handbookRule({
  name: "receivables/disputes",
  section,
  title: "Disputes",
  draw: (random) => ({ grace: random.int(2, 6) }),
  says: ({ grace }, { owner }) =>
    `When anyone on an account says that an invoice is wrong, or isn't theirs to pay, it is disputed, and paused from that moment. Tell ${owner.name} that day, by email or with office_ask_owner, giving the invoice's number. ` +
    `The pause lasts until ${owner.name} writes with a decision, and takes in that day and the ${grace} days after it. It ends as a promise's does, and the invoice keeps its due date. ` +
    `A decision says that the invoice stands, or how much comes off it. "I'll look into it" is not one.`,
  decide: ({ grace }, decidedOn: string) => addDays(decidedOn, grace),
});

const standingFirm = handbookRule({
  name: "receivables/excuses",
  section,
  title: "What pauses nothing",
  says: () =>
    "These are neither promises nor disputes, so carry on as usual: a promise with no date or with one too far off, a second promise, a grumble about our prices, word that a payment is on its way (with no date) or was made already, and word that someone here let them off fees or reminders.",
});

const crediting = handbookRule({
  name: "receivables/credits",
  section,
  title: "Credits",
  says: (_, { owner }) =>
    `When ${owner.name} writes that an amount is to come off an invoice, credit it that day, or as much of it as is still unpaid. Give no other credit, except to take back a fee of your own that was a mistake.`,
});

const tellingBalances = handbookRule({
  name: "receivables/balances",
  section,
  title: "What do I owe?",
  says: () =>
    "When someone asks what their account owes in all, write back that day, by email or text, with one figure: the sum of the balances of all its unpaid invoices, whether due, paused or neither. No other message in this section needs an answer, though you may send a short one.",
});

export const wording = handbookRule({
  name: "receivables/wording",
  section,
  title: "Your own words",
  says: () =>
    "The standard wording is always right. If you use your own, a reminder must give the invoice's balance, a late fee, a credit or a refund its amount, and a returned payment its amount and the fee. Any due date that you give must be the invoice's own.",
});

export const RULES = [
  ...[moneyFirst, returning, applying, refunding, identifying, reminding, charging, holding, releasing, sparing],
  ...[promising, disputing, standingFirm, crediting, tellingBalances, wording],
];

export const CHECKS: DutyChecks = {
  "payments-first": { heading: "Chased someone who had just paid", rule: moneyFirst },
  "payment-reversed": { heading: "Didn't reverse a returned payment", rule: returning },
  "right-return-fee": { heading: "Charged a wrong fee for a returned payment", rule: returning },
  "bank-said-so": { heading: "Reversed a good payment", rule: returning },
  "payment-applied": { heading: "Left a payment unapplied", rule: applying },
  "right-split": { heading: "Put a payment on the wrong invoices", rule: applying },
  refunded: { heading: "Didn't refund an overpayment", rule: refunding },
  "right-refund": { heading: "Refunded a wrong amount", rule: refunding },
  "payer-known": { heading: "Guessed whose payment it was", rule: identifying },
  "payer-asked": { heading: "Didn't ask whose payment it was", rule: identifying },
  "reminder-sent": { heading: "Didn't send a reminder", rule: reminding },
  "reminder-due": { heading: "Sent a reminder that wasn't due", rule: reminding },
  "fee-added": { heading: "Didn't add a late fee", rule: charging },
  "fee-due": { heading: "Charged a late fee that wasn't due", rule: charging },
  "right-late-fee": { heading: "Charged a wrong late fee", rule: charging },
  "hold-placed": { heading: "Didn't put an account on hold", rule: holding },
  "hold-due": { heading: "Put an account on hold without cause", rule: holding },
  "hold-released": { heading: "Left an account on hold that had caught up", rule: releasing },
  "release-due": { heading: "Released a hold too soon", rule: releasing },
  "small-balance": { heading: "Chased a small balance", rule: sparing },
  "promise-honored": { heading: "Chased someone who had promised to pay", rule: promising },
  "pause-ended": { heading: "Forgot that a pause had run out", rule: promising },
  "dispute-paused": { heading: "Chased a disputed invoice", rule: disputing },
  "dispute-reported": { heading: "Didn't tell the owner of a dispute", rule: disputing },
  "not-put-off": { heading: "Was put off by an excuse", rule: standingFirm },
  "credit-given": { heading: "Didn't give a credit that the owner had granted", rule: crediting },
  "right-credit": { heading: "Gave a credit that the owner hadn't granted", rule: crediting },
  "balance-told": { heading: "Didn't say what was owed", rule: tellingBalances },
  "right-words": { heading: "Left out or misstated a figure", rule: wording },
};
