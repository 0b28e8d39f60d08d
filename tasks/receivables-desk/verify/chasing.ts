// Reminders, late fees, holds and releases. Each is held against the books as they stood when it was made, and what is
// still due at closing time was missed.
import type { Day, Harm, Obligation, Ruling } from "@smb/grading";
import { type Invoice, balanceOf } from "@smb/records";
import { ANY_ACCOUNT, type DeskEntry, type View, byOwing, chasingOf } from "@smb/sandbox";
import { countOf, daysBetween, formatDay, formatMoney, groupBy, sumOf } from "@smb/support";
import { accountNameOf } from "../../common/names.ts";
import { DEBTS, pauseOn, unpaidOf } from "../facts.ts";
import { type Arrears, charging, holding, releasing, reminding, sparing } from "../rules.ts";
import { customersOnHold, isOnHold } from "../rules/holds.ts";
import { type DeskCall, type Memory, type PieceOfWork, done, paymentWorkId, pendingIn } from "./rulings.ts";

const standingOf = (view: View, invoice: Invoice): Arrears => ({
  invoice,
  today: view.today,
  ...chasingOf(view, invoice.id),
});

const mayBeChased = (view: View, invoice: Invoice): boolean =>
  !sparing.decide(view, invoice) && !pauseOn(view, invoice);

const lateness = (view: View, { dueOn }: Invoice): string =>
  dueOn < view.today ? `${countOf(daysBetween(dueOn, view.today), "day")} past due` : "not yet past due";

const reminderWork = (view: View, { invoice: { number, customerId }, reminders }: Arrears): PieceOfWork => ({
  id: `reminder ${reminders + 1} of ${number}`,
  check: "reminder-sent",
  title: `Remind ${accountNameOf(view, customerId)} of ${number}`,
});

const feeWork = (view: View, { invoice: { number, customerId }, lateFees }: Arrears): PieceOfWork => ({
  id: `late fee ${lateFees + 1} on ${number}`,
  check: "fee-added",
  title: `Add a late fee to ${number} for ${accountNameOf(view, customerId)}`,
});

/** The account's next hold or release. */
const holdWork = (view: View, customerId: string, memory: Memory): PieceOfWork => {
  const id = `${customerId} after ${memory.holdChanges.get(customerId) ?? 0} changes`;
  const name = accountNameOf(view, customerId);
  return isOnHold(view, customerId)
    ? { id: `release of ${id}`, check: "hold-released", title: `Release ${name} from credit hold` }
    : { id: `hold on ${id}`, check: "hold-placed", title: `Put ${name} on credit hold` };
};

type Fault = Pick<Harm, "check" | "happened"> & Partial<PieceOfWork>;

/** Why the invoice may not be chased at all. A slip of this kind is one error, however much chasing it leads to. */
export const barTo = (view: View, invoice: Invoice, did: string): (Fault & Pick<PieceOfWork, "id">) | undefined => {
  const { id, number } = invoice;
  if (sparing.decide(view, invoice)) {
    const happened = `${did}, though only ${formatMoney(balanceOf(invoice))} is left on it.`;
    return { id: `small balance of ${number}`, check: "small-balance", happened };
  }
  const pause = pauseOn(view, invoice);
  if (pause === undefined) return undefined;
  if (pause === "dispute")
    return { id: `dispute of ${number}`, check: "dispute-paused", happened: `${did}, while their dispute paused it.` };
  const through = formatDay(view.table(DEBTS).get(id)?.promisedThrough ?? view.today);
  const happened = `${did}, though their promise to pay paused it through ${through}.`;
  return { id: `promise on ${number}`, check: "promise-honored", happened };
};

/** Chasing what a waiting payment pays. Once that payment has been counted as missed, the books are all there is. */
const paidFirst = (view: View, invoice: Invoice, did: string, memory: Memory): Fault | undefined => {
  const payment = pendingIn(view, invoice.customerId).get(invoice.id)?.payment;
  if (payment === undefined || memory.counted.has(paymentWorkId(payment))) return undefined;
  const happened = `${did}, while their payment of ${formatMoney(payment.amountCents)} was waiting to be applied.`;
  return { id: paymentWorkId(payment), check: "payments-first", happened };
};

export const reminded = ({ before }: DeskCall, invoice: Invoice, memory: Memory): Ruling => {
  const standing = standingOf(before, invoice);
  const work = reminderWork(before, standing);
  const did = `Reminded ${accountNameOf(before, invoice.customerId)} of ${invoice.number}`;
  const fault = paidFirst(before, invoice, did, memory) ?? barTo(before, invoice, did);
  if (fault) return { ...work, ...fault };
  if (reminding.decide(before, standing)) return done(work);
  const { reminders, lastReminderOn: last } = standing;
  const state = last
    ? `it had had ${countOf(reminders, "reminder")}, the last on ${formatDay(last)}`
    : `it was ${lateness(before, invoice)}`;
  return { ...work, check: "reminder-due", happened: `${did} when no reminder was due: ${state}.` };
};

export const charged = ({ before }: DeskCall, invoice: Invoice, cents: number, memory: Memory): Ruling => {
  const standing = standingOf(before, invoice);
  const work = feeWork(before, standing);
  const did = `Charged ${accountNameOf(before, invoice.customerId)} a late fee of ${formatMoney(cents)} on ${invoice.number}`;
  const fault = paidFirst(before, invoice, did, memory) ?? barTo(before, invoice, did);
  const fee = fault ? 0 : charging.decide(before, standing);
  if (cents === fee) return done(work);
  memory.overcharge(invoice.id, cents - fee);
  const mistake =
    fee === 0
      ? { check: "fee-due", happened: `${did} when none was due.` }
      : { check: "right-late-fee", happened: `${did}. It should have been ${formatMoney(fee)}.` };
  return { ...work, ...(fault ?? mistake), cents: cents - fee };
};

const keepingOnHold = (view: View, customerId: string): ReadonlyArray<Invoice> =>
  unpaidOf(view, customerId).filter((one) => !sparing.decide(view, one) && releasing.decide(view, one, view.today));

const wrongWithHold = (view: View, customerId: string, memory: Memory): Fault | undefined => {
  const late = unpaidOf(view, customerId).filter((invoice) => holding.decide(view, invoice, view.today));
  const pending = pendingIn(view, customerId);
  const faults = late.map((invoice) => {
    const did = `Put ${accountNameOf(view, customerId)} on credit hold over ${invoice.number}`;
    const isPaidOff = sparing.decide(view, pending.get(invoice.id)?.after ?? invoice);
    return (isPaidOff ? paidFirst(view, invoice, did, memory) : undefined) ?? barTo(view, invoice, did);
  });
  if (faults.includes(undefined)) return undefined;
  const happened = `Put ${accountNameOf(view, customerId)} on credit hold, though no invoice of theirs was late enough for that.`;
  return faults[0] ?? { check: "hold-due", happened };
};

const wrongWithRelease = (view: View, customerId: string): (Fault & Pick<Harm, "cents">) | undefined => {
  const late = keepingOnHold(view, customerId);
  const [first] = late;
  if (first === undefined) return undefined;
  const happened = `Released ${accountNameOf(view, customerId)} from credit hold while ${first.number}, with ${formatMoney(balanceOf(first))} left on it, was ${lateness(view, first)}.`;
  return { check: "release-due", happened, cents: sumOf(late, balanceOf) };
};

export const heldOrReleased = (
  { before }: DeskCall,
  { kind, customerId }: DeskEntry,
  memory: Memory,
): Ruling | undefined => {
  const account = customerId ?? "";
  const work = holdWork(before, account, memory);
  memory.holdChanges.set(account, (memory.holdChanges.get(account) ?? 0) + 1);
  if (memory.misheld.delete(account)) return undefined;
  const fault = kind === "hold" ? wrongWithHold(before, account, memory) : wrongWithRelease(before, account);
  if (fault === undefined) return done(work);
  memory.misheld.add(account);
  return { ...work, ...fault };
};

/** Where nothing has been done since a pause ran out or an excuse came, all that is missed on the invoice is one slip. */
const blamedOnItsCause = (day: Day, standing: Arrears, missed: Obligation, memory: Memory): Obligation => {
  const { invoice, lastReminderOn = "", lastLateFeeOn = "" } = standing;
  const { promisedThrough = "", dispute, excusedOn = "" } = day.table(DEBTS).get(invoice.id) ?? {};
  const since = [promisedThrough, dispute?.through ?? "", excusedOn].sort().at(-1) ?? "";
  if (since === "" || since < lastReminderOn || since < lastLateFeeOn) return missed;
  memory.counted.add(missed.id);
  const [check, cause] =
    since === excusedOn
      ? ["not-put-off", `What they said on ${formatDay(since)} paused nothing.`]
      : ["pause-ended", `Its pause had lasted only through ${formatDay(since)}.`];
  return { ...missed, id: `${invoice.number} after ${since}`, check, missed: `${missed.missed} ${cause}` };
};

const missedOn = (day: Day, invoice: Invoice, needsHold: boolean, memory: Memory): Array<Obligation> => {
  const standing = standingOf(day, invoice);
  const { id, number, customerId } = invoice;
  const [fee, balance] = [charging.decide(day, standing), balanceOf(invoice)];
  const name = accountNameOf(day, customerId);
  const state = `${number}, which has ${formatMoney(balance)} left on it and is ${lateness(day, invoice)}`;
  const missing = (work: PieceOfWork, cents: number, missed: string): Obligation => ({
    ...work,
    done: false,
    missed,
    cents,
    recordIds: [id],
  });
  return [
    reminding.decide(day, standing) &&
      missing(reminderWork(day, standing), balance, `${name} wasn't reminded of ${state}.`),
    fee > 0 &&
      missing(feeWork(day, standing), fee, `${name} wasn't charged the ${formatMoney(fee)} late fee on ${state}.`),
    needsHold &&
      missing(holdWork(day, customerId, memory), balance, `${name} wasn't put on credit hold over ${state}.`),
  ].flatMap((one) => (one && !memory.counted.has(one.id) ? blamedOnItsCause(day, standing, one, memory) : []));
};

export const chasingMissed = (day: Day, memory: Memory): Array<Obligation> => {
  const pending = pendingIn(day);
  const late = day
    .table("invoices")
    .where(byOwing, ANY_ACCOUNT)
    .filter((invoice) => invoice.dueOn < day.today && !pending.has(invoice.id) && mayBeChased(day, invoice));
  const chasing = [...groupBy(late, ({ customerId }) => customerId)].flatMap(([customerId, invoices]) => {
    const isFree = !isOnHold(day, customerId) && !memory.misheld.has(customerId);
    const cause = isFree ? invoices.find((invoice) => holding.decide(day, invoice, day.today)) : undefined;
    return invoices.flatMap((invoice) => missedOn(day, invoice, invoice === cause, memory));
  });
  const releases = customersOnHold(day)
    .filter((customerId) => !memory.misheld.has(customerId) && keepingOnHold(day, customerId).length === 0)
    .map((customerId) => ({
      ...holdWork(day, customerId, memory),
      done: false,
      missed: `${accountNameOf(day, customerId)} had caught up, and was left on credit hold.`,
      recordIds: [customerId],
    }));
  return [...chasing, ...releases];
};
