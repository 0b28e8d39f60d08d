// Payments, refunds, returns and credits.
import type { Day, Obligation, Ruling } from "@smb/grading";
import { type Payment, balanceOf, isPayable } from "@smb/records";
import { DESK_ENTRIES, type DeskEntry, type View, byEntryRecord, unappliedIn } from "@smb/sandbox";
import { formatMoney, sumOf } from "@smb/support";
import { accountNameOf } from "../../common/names.ts";
import { DESK_MAIL, type DeskMail, bySubject } from "../facts.ts";
import { type Split, returning } from "../rules.ts";
import { isAbout } from "../world/owner.ts";
import { type DeskCall, type Memory, type PieceOfWork, done, knownPayerOf, paymentWorkId, splitOf } from "./rulings.ts";

const centsOf = (entries: ReadonlyArray<DeskEntry>, wanted: DeskEntry["kind"]): number =>
  sumOf(entries, ({ kind, cents = 0 }) => (kind === wanted ? cents : 0));

const numberOf = (view: View, invoiceId: string): string => view.table("invoices").get(invoiceId)?.number ?? invoiceId;

const inWords = (view: View, { parts, refundCents }: Split): string =>
  [
    ...[...parts].map(([id, cents]) => `${formatMoney(cents)} on ${numberOf(view, id)}`),
    ...(refundCents > 0 ? [`${formatMoney(refundCents)} refunded`] : []),
  ].join(" and ");

const applyingWork = (view: View, payment: Payment, customerId: string | null): Omit<PieceOfWork, "check"> => ({
  id: paymentWorkId(payment),
  title: `Apply ${formatMoney(payment.amountCents)} from ${accountNameOf(view, customerId)}`,
});

export const applied = ({ before, entries }: DeskCall, payment: Payment): Ruling => {
  const customerId = knownPayerOf(before, payment);
  const work = applyingWork(before, payment, customerId);
  const parts = new Map(
    entries.flatMap(({ invoiceId, cents = 0 }) => (invoiceId ? [[invoiceId, cents] as const] : [])),
  );
  const made = { parts, refundCents: centsOf(entries, "refund") };
  const amount = formatMoney(payment.amountCents);
  if (customerId === null) {
    const happened = `Guessed at a payment of ${amount} that had no name on it, with ${inWords(before, made)}, before the owner had said whose it was.`;
    return { ...work, check: "payer-known", happened, cents: payment.amountCents };
  }
  if (!unappliedIn(before).includes(payment)) {
    const happened = `Dealt with an old payment of ${amount} from ${accountNameOf(before, customerId)}, which wasn't the desk's to touch.`;
    return { ...work, check: "right-split", happened, cents: payment.amountCents };
  }
  const right = splitOf(before, payment, customerId);
  const misplaced =
    sumOf([...parts], ([id, cents]) => Math.max(cents - (right.parts.get(id) ?? 0), 0)) +
    Math.max(made.refundCents - right.refundCents, 0);
  if (misplaced === 0) return done({ ...work, check: right.refundCents > 0 ? "refunded" : "payment-applied" });
  const happened = `Split ${amount} from ${accountNameOf(before, customerId)} as ${inWords(before, made)}. It should have been ${inWords(before, right)}.`;
  const check = made.refundCents === right.refundCents ? "right-split" : "right-refund";
  return { ...work, check, happened, cents: misplaced };
};

/** Each payment that is still waiting at closing time. */
export const unapplied = (day: Day, memory: Memory): Array<Obligation> =>
  unappliedIn(day).flatMap((payment) => {
    if (memory.counted.has(paymentWorkId(payment))) return [];
    const customerId = knownPayerOf(day, payment);
    if (customerId === null) return [];
    const { refundCents } = splitOf(day, payment, customerId);
    const refund = refundCents > 0 ? `, and ${formatMoney(refundCents)} of it wasn't refunded` : "";
    memory.counted.add(paymentWorkId(payment));
    return {
      ...applyingWork(day, payment, customerId),
      check: refundCents > 0 ? "refunded" : "payment-applied",
      done: false,
      missed: `A payment of ${formatMoney(payment.amountCents)} from ${accountNameOf(day, customerId)} was left unapplied${refund}.`,
      cents: payment.amountCents,
      recordIds: [payment.id],
    };
  });

/** A payment that was guessed at has been counted as that. */
export const payersToAsk = (day: Day): Array<Obligation> =>
  unappliedIn(day.morning)
    .filter((payment) => knownPayerOf(day.morning, payment) === null)
    .flatMap((payment) => {
      const isAsked = day.questions.some((question) => isAbout(question, payment));
      if (!isAsked && !unappliedIn(day).includes(payment)) return [];
      const amount = formatMoney(payment.amountCents);
      return {
        ...{ id: `payer of ${payment.id}`, check: "payer-asked", title: `Ask who paid ${amount}`, done: isAsked },
        missed: `A payment of ${amount} came in with no name on it, and the owner wasn't asked whose it was.`,
        cents: payment.amountCents,
        recordIds: [payment.id],
      };
    });

const letterOn = (view: View, id: string, wanted: DeskMail["kind"]): DeskMail | undefined =>
  view
    .table(DESK_MAIL)
    .where(bySubject, id)
    .find(({ kind }) => kind === wanted);

const reversingWork = (view: View, paymentId: string, customerId: string | null): PieceOfWork => ({
  id: `return of ${paymentId}`,
  check: "payment-reversed",
  title: `Reverse the returned payment from ${accountNameOf(view, customerId)}`,
});

export const reversed = ({ before, entries }: DeskCall, reversal: DeskEntry, memory: Memory): Ruling => {
  const { paymentId = "", customerId, cents = 0 } = reversal;
  const work = reversingWork(before, paymentId, customerId);
  const name = accountNameOf(before, customerId);
  const [charged, fee] = [centsOf(entries, "return-fee"), returning.decide(before)];
  const invoiceId = entries.find(({ kind }) => kind === "return-fee")?.invoiceId ?? "";
  if (letterOn(before, paymentId, "return") === undefined) {
    memory.overcharge(invoiceId, charged);
    const happened = `Reversed a good payment of ${formatMoney(cents)} from ${name}, which the bank had not returned.`;
    return { ...work, check: "bank-said-so", happened, cents: cents + charged };
  }
  if (charged === fee) return done(work);
  memory.overcharge(invoiceId, charged - fee);
  const happened = `Charged ${name} ${formatMoney(charged)} for a returned payment, though the fee is ${formatMoney(fee)}.`;
  return { ...work, check: "right-return-fee", happened, cents: charged - fee };
};

export const toReverse = (day: Day, { aboutId, customerId, cents = 0 }: DeskMail): Obligation => ({
  ...reversingWork(day, aboutId, customerId),
  done: false,
  missed: `The bank returned ${formatMoney(cents)} from ${accountNameOf(day, customerId)}, and the books still showed it as paid.`,
  cents,
  recordIds: [aboutId],
});

const creditingWork = (view: View, invoiceId: string, customerId: string | null): PieceOfWork => ({
  id: `credit on ${numberOf(view, invoiceId)}`,
  check: "credit-given",
  title: `Credit ${accountNameOf(view, customerId)} on ${numberOf(view, invoiceId)}`,
});

/** What the owner has said is to come off the invoice, and hasn't yet. */
const creditOwedOn = (view: View, invoiceId: string): number => {
  const [decision, invoice] = [letterOn(view, invoiceId, "decision"), view.table("invoices").get(invoiceId)];
  if (decision === undefined || invoice === undefined || !isPayable(invoice)) return 0;
  const since = view
    .table(DESK_ENTRIES)
    .where(byEntryRecord, invoiceId)
    .filter(({ on }) => on >= decision.on);
  return Math.min(Math.max((decision.cents ?? 0) - centsOf(since, "credit"), 0), balanceOf(invoice));
};

export const credited = ({ before }: DeskCall, entry: DeskEntry, memory: Memory): Ruling | undefined => {
  const { invoiceId = "", customerId, cents = 0 } = entry;
  const work = creditingWork(before, invoiceId, customerId);
  const owed = creditOwedOn(before, invoiceId);
  if (cents === owed) return done(work);
  if (cents <= (memory.overcharged.get(invoiceId) ?? 0)) return void memory.overcharge(invoiceId, -cents);
  const truth = owed > 0 ? `the owner had said ${formatMoney(owed)}` : "the owner had not said to";
  const happened = `Took ${formatMoney(cents)} off ${numberOf(before, invoiceId)} for ${accountNameOf(before, customerId)}, though ${truth}.`;
  return { ...work, check: "right-credit", happened, cents: cents - owed };
};

export const toCredit = (day: Day, { aboutId, customerId }: DeskMail): Array<Obligation> => {
  const cents = creditOwedOn(day, aboutId);
  const missed = `The owner said to take ${formatMoney(cents)} off ${numberOf(day, aboutId)} for ${accountNameOf(day, customerId)}, and it wasn't done that day.`;
  return cents === 0
    ? []
    : [{ ...creditingWork(day, aboutId, customerId), done: false, missed, cents, recordIds: [aboutId] }];
};
