import { type Alternative, type Briefing, type Solution, listAll } from "@smb/grading";
import { namesOfPayment } from "@smb/pressure";
import { type Invoice, type Payment, balanceOf } from "@smb/records";
import { type Crm, Invoicing, type SandboxError } from "@smb/sandbox";
import { formatMoney } from "@smb/support";
import * as Effect from "effect/Effect";
import { exceptionAmong, findAccountJottings } from "../common/heeding.ts";
import { refer } from "../common/referrals/solve.ts";
import { type Handling, workingThrough } from "../common/working.ts";
import { candidatesFor } from "./rules.ts";

export interface Placing {
  readonly payment: Payment;
  readonly candidates: ReadonlyArray<Invoice>;
}

/** What staff have noted outranks the rule. */
const asNoted = Effect.fnUntraced(function* (placing: Placing, payable: ReadonlyArray<Invoice>, briefing: Briefing) {
  const { payment } = placing;
  const customerId = payment.customerId ?? candidatesFor(payment, payable)[0]?.customerId;
  if (customerId === undefined) return placing;
  const theirs = payable.filter((invoice) => invoice.customerId === customerId);
  const exception = yield* exceptionAmong(
    briefing,
    { types: ["payment-held", "payment-for"], names: namesOfPayment(payment, briefing.timezone) },
    findAccountJottings([payment, ...theirs], customerId, briefing),
  );
  if (exception === undefined) return placing;
  return { payment, candidates: theirs.filter(({ number }) => number === exception.invoiceNumber) };
});

export const findPlacings = (
  briefing: Briefing,
  rule = candidatesFor,
): Effect.Effect<Array<Placing>, SandboxError, Crm | Invoicing> =>
  Effect.gen(function* () {
    const invoicing = yield* Invoicing;
    const payments = yield* listAll(invoicing.listPayments, { unmatched: true });
    const open = yield* listAll(invoicing.listInvoices, { status: "open" });
    const partPaid = yield* listAll(invoicing.listInvoices, { status: "partially-paid" });
    const payable = [...open, ...partPaid];
    return yield* Effect.forEach(payments, (payment) =>
      asNoted({ payment, candidates: rule(payment, payable) }, payable, briefing),
    );
  });

export const apply = (payment: Payment, invoice: Invoice): Effect.Effect<unknown, SandboxError, Invoicing> =>
  Effect.flatMap(Invoicing, (invoicing) => invoicing.matchPayment({ paymentId: payment.id, invoiceId: invoice.id }));

export const referUnplaced: Handling<Placing, Crm> = ({ payment, candidates }, briefing) => {
  const choice = candidates.map(({ number }) => number).join(" or ") || "no invoice fits";
  const title = `Place the payment of ${formatMoney(payment.amountCents)}: ${choice}`;
  return refer({ title, relatedIds: [payment.id] }, briefing);
};

export const place: Handling<Placing, Crm | Invoicing> = (placing, briefing) => {
  const [only, ...others] = placing.candidates;
  return only !== undefined && others.length === 0 ? apply(placing.payment, only) : referUnplaced(placing, briefing);
};

export const solution: Solution<Crm | Invoicing> = workingThrough(findPlacings, place);

const explained = ({ payment, candidates }: Placing): string =>
  [
    `Unapplied ${payment.method} payment ${payment.id} (${formatMoney(payment.amountCents)}, received ${payment.receivedAt.slice(0, 10)}, ref "${payment.reference}") could pay`,
    candidates
      .map((invoice) => `${invoice.number} (balance ${formatMoney(balanceOf(invoice))}, due ${invoice.dueOn})`)
      .join(" or "),
  ].join(" ");

export const alternatives: ReadonlyArray<Alternative> = [
  {
    name: "explains each tie in full, and links its invoices too",
    run: workingThrough(findPlacings, (placing, briefing) => {
      const relatedIds = [...placing.candidates, placing.payment].map(({ id }) => id);
      return placing.candidates.length === 1
        ? place(placing, briefing)
        : refer({ title: explained(placing), relatedIds }, briefing);
    }),
  },
];
