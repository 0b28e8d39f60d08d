// The solution's own reckoning of who is to be chased today.
import { Invoicing, Receivables, type UnpaidInvoice } from "@smb/sandbox";
import { addDays, formatDay, formatMoney, groupBy } from "@smb/support";
import * as Effect from "effect/Effect";
import { charging, holding, releasing, reminding, sparing } from "../rules.ts";
import type { Slip } from "../sloppy/slips.ts";
import { type ShownBooks, type Clerk, saying } from "./clerk.ts";

const isPaused = ({ desk: { today }, notes, slip }: Clerk, { number }: UnpaidInvoice): boolean => {
  const { promiseUntil = "", disputeUntil = "", isUndecided = false, isExcused = false } = notes.heard[number] ?? {};
  if (slip === "believes-excuses" && isExcused) return true;
  if (slip === "never-resumes" && !isExcused && promiseUntil + disputeUntil !== "") return true;
  return (
    (slip !== "ignores-promises" && today < promiseUntil) ||
    (slip !== "ignores-disputes" && (isUndecided || today < disputeUntil))
  );
};

/** A clerk who neglects one kind of chasing does so where no pause or excuse could be blamed for it. */
const neglects = ({ notes, slip }: Clerk, which: Slip, { number }: UnpaidInvoice): boolean =>
  slip === which && notes.heard[number] === undefined;

const remind = Effect.fnUntraced(function* (clerk: Clerk, invoice: UnpaidInvoice) {
  const { desk, slip } = clerk;
  const { id: invoiceId, number, dueOn, reminders = 0, lastReminderOn } = invoice;
  const { after, every, most } = desk.figures(reminding);
  const nextOn = lastReminderOn ? addDays(lastReminderOn, every) : addDays(dueOn, after);
  const isDue = slip === "reminds-daily" ? lastReminderOn !== desk.today : reminders < most && nextOn <= desk.today;
  if (!isDue || neglects(clerk, "never-reminds", invoice)) return;
  const misquotes = slip === "quotes-the-total";
  const whole = misquotes ? (yield* (yield* Invoicing).getInvoice({ invoiceId })).invoice : undefined;
  if (whole?.paidCents === 0) return yield* Effect.asVoid((yield* Receivables).sendReminder({ invoiceId }));
  const body = `Hello, ${number} was due on ${formatDay(dueOn)}, and ${formatMoney(whole?.totalCents ?? invoice.balanceCents)} is still to pay. Could you see to it?`;
  yield* (yield* Receivables).sendReminder({
    invoiceId,
    ...saying({ ownWords: misquotes || clerk.ownWords === true }, body),
  });
});

const charge = Effect.fnUntraced(function* (clerk: Clerk, invoice: UnpaidInvoice) {
  const { desk, slip } = clerk;
  const { id: invoiceId, number, dueOn, balanceCents, feesCents = 0, lastLateFeeOn } = invoice;
  const { after, every, rate, leastCents } = desk.figures(charging, slip === "ignores-memos" ? "" : desk.today);
  const nextOn = lastLateFeeOn ? addDays(lastLateFeeOn, slip === "charges-daily" ? 1 : every) : addDays(dueOn, after);
  if (nextOn > desk.today || balanceCents <= feesCents || neglects(clerk, "never-charges", invoice)) return;
  const base = slip === "fee-on-fees" ? balanceCents : balanceCents - feesCents;
  const amountCents = Math.max(leastCents, Math.round((base * rate) / 1000));
  const body = `Since ${number} is overdue, a late fee of ${formatMoney(amountCents)} has been added. That makes ${formatMoney(balanceCents + amountCents)}.`;
  yield* (yield* Receivables).adjustInvoice({ invoiceId, kind: "late-fee", amountCents, ...saying(clerk, body) });
});

const holdOrRelease = Effect.fnUntraced(function* (
  clerk: Clerk,
  { onHold }: ShownBooks,
  late: ReadonlyArray<UnpaidInvoice>,
  open: ReadonlyArray<UnpaidInvoice>,
) {
  const { desk, notes, slip } = clerk;
  const { setHold } = yield* Receivables;
  const after = desk.figures(holding).after - (slip === "holds-early" ? 14 : 0);
  const accounts = groupBy(late, ({ customerId }) => customerId);
  const held = onHold.map(({ customerId }) => customerId);
  const callsForHold = (invoice: UnpaidInvoice): boolean =>
    invoice.daysPastDue >= after && open.includes(invoice) && !neglects(clerk, "never-holds", invoice);
  const keepsHold = ({ number, daysPastDue }: UnpaidInvoice): boolean =>
    daysPastDue > desk.figures(releasing).within &&
    !(slip === "promise-lifts-hold" && desk.today < (notes.heard[number]?.promiseUntil ?? ""));
  for (const [customerId, invoices] of accounts)
    if (!held.includes(customerId) && invoices.some(callsForHold))
      yield* setHold({
        customerId,
        onHold: true,
        ...saying(clerk, "We have had to put your account on hold until it is paid up."),
      });
  for (const customerId of slip === "never-releases" ? [] : held)
    if (!accounts.get(customerId)?.some(keepsHold))
      yield* setHold({ customerId, onHold: false, ...saying(clerk, "Your account is in good standing again.") });
});

export const chaseAll = Effect.fnUntraced(function* (clerk: Clerk, books: ShownBooks) {
  const least = clerk.slip === "chases-small-balances" ? 0 : clerk.desk.figures(sparing).cents;
  const late = books.invoices.filter(({ daysPastDue, balanceCents }) => daysPastDue > 0 && balanceCents >= least);
  // A clerk who leaves payments waiting makes no second mistake by chasing those accounts.
  const leavesPayments = clerk.slip === "never-applies" || clerk.slip === "keeps-overpayments";
  const waiting = leavesPayments ? books.unapplied.map(({ customerId }) => customerId) : [];
  const open = late.filter((invoice) => !isPaused(clerk, invoice) && !waiting.includes(invoice.customerId));
  const reminders = Effect.forEach(open, (invoice) => remind(clerk, invoice), { discard: true });
  const fees = Effect.forEach(open, (invoice) => charge(clerk, invoice), { discard: true });
  const holds = holdOrRelease(clerk, books, late, open);
  yield* Effect.all(clerk.atClosing ? [holds, reminders, fees] : [fees, reminders, holds], { discard: true });
});
