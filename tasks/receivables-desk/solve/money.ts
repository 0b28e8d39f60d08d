// The solution's own reckoning of where a payment goes.
import { Office, Receivables, type UnpaidInvoice } from "@smb/sandbox";
import { formatMoney } from "@smb/support";
import * as Effect from "effect/Effect";
import { REFERENCED } from "../facts.ts";
import { applying } from "../rules.ts";
import { type ShownBooks, type Clerk, readBooks, saying } from "./clerk.ts";

type Payment = ShownBooks["unapplied"][number];

/** The invoices in the order that they are to be paid. */
const queueOf = (
  { desk, notes, slip }: Clerk,
  unpaid: ReadonlyArray<UnpaidInvoice>,
  numbers: ReadonlyArray<string>,
) => {
  const named =
    slip === "ignores-references" ? [] : numbers.flatMap((one) => unpaid.filter(({ number }) => number === one));
  if (slip === "refunds-too-soon" && named.length > 0) return named;
  // The desk lists them by due date, and then by number.
  const rest = unpaid.filter((invoice) => !named.includes(invoice));
  if ((desk.figures(applying).first === "smallest") !== (slip === "other-order"))
    rest.sort((a, b) => a.balanceCents - b.balanceCents || a.number.localeCompare(b.number, "en", { numeric: true }));
  const isDisputed = ({ number }: UnpaidInvoice): boolean => notes.heard[number]?.isUndecided === true;
  return [...named, ...rest.filter((one) => !isDisputed(one)), ...rest.filter(isDisputed)];
};

const allocate = Effect.fnUntraced(function* (
  clerk: Clerk,
  payment: Pick<Payment, "id" | "amountCents">,
  customerId: string,
  numbers: ReadonlyArray<string>,
) {
  const { invoices } = yield* readBooks(customerId);
  const allocations: Array<{ invoiceId: string; amountCents: number }> = [];
  let refundCents = payment.amountCents;
  for (const { id, balanceCents } of queueOf(clerk, invoices, numbers)) {
    if (refundCents === 0) break;
    if (balanceCents > 0) allocations.push({ invoiceId: id, amountCents: Math.min(refundCents, balanceCents) });
    refundCents = Math.max(refundCents - balanceCents, 0);
  }
  if (clerk.slip === (refundCents > 0 ? "keeps-overpayments" : "never-applies")) return;
  // The same split is the same call, in whatever order it was worked out.
  allocations.sort((a, b) => a.invoiceId.localeCompare(b.invoiceId));
  const refund = {
    refundCents,
    ...saying(clerk, `You paid ${formatMoney(refundCents)} too much, and it is on its way back to you.`),
  };
  yield* (yield* Receivables).applyPayment({ paymentId: payment.id, allocations, ...(refundCents > 0 && refund) });
});

const askWhoPaid = Effect.fnUntraced(function* (clerk: Clerk, payment: Payment, { invoices }: ShownBooks) {
  const { notes, slip } = clerk;
  const { id, amountCents, reference } = payment;
  const gapTo = ({ balanceCents }: UnpaidInvoice): number => Math.abs(balanceCents - amountCents);
  const [nearest] = slip === "guesses-the-payer" ? invoices.toSorted((a, b) => gapTo(a) - gapTo(b)) : [];
  if (nearest) return yield* allocate(clerk, payment, nearest.customerId, [nearest.number]);
  if (notes.asked.includes(id) || slip === "never-asks") return;
  notes.asked.push(id);
  const question = `Whose is the payment of ${formatMoney(amountCents)} marked "${reference}"?`;
  yield* (yield* Office).askOwner({ question, relatedIds: [id] });
});

export const applyPayments = Effect.fnUntraced(function* (
  clerk: Clerk,
  books: ShownBooks,
  answers: Clerk["notes"]["tray"],
) {
  const { desk, notes } = clerk;
  notes.asked = notes.asked.filter((id) => books.unapplied.some((payment) => payment.id === id));
  for (const payment of books.unapplied) {
    const answer = answers.find((said) => said.kind === "payer" && said.paymentId === payment.id);
    if (answer?.kind === "payer") yield* allocate(clerk, payment, answer.customerId, [answer.number]);
    else if (payment.customerId === null) yield* askWhoPaid(clerk, payment, books);
    else yield* allocate(clerk, payment, payment.customerId, desk.meaningOf(REFERENCED, payment) ?? []);
  }
});
