import {
  type Allowance,
  type Check,
  type Duty,
  type Evidence,
  type Verifier,
  bestAttempt,
  didnt,
  exceptionOn,
  foundIn,
  goal,
  guard,
  isLinkedTo,
  lookupBy,
  mayChange,
  noDuplicate,
  numberKeyOf,
  numberKeysIn,
  though,
  verifierOf,
} from "@smb/grading";
import { type Invoice, type Payment, balanceOf, isPayable } from "@smb/records";
import { formatMoney } from "@smb/support";
import { type Matter, type Referrals, referralsIn } from "../common/referrals/verify.ts";
import { candidatesFor } from "./rules.ts";
import { alternatives, solution } from "./solve.ts";

export interface PaymentTarget extends Matter {
  readonly payment: Payment;
  /** Undefined where the records can't tell, whatever the label knows. */
  readonly pays: Invoice | undefined;
}

export const paymentTargets = ({ initial, before }: Evidence): ReadonlyArray<PaymentTarget> => {
  const payableWith = lookupBy(initial.invoices.filter(isPayable), (invoice) => [
    invoice.id,
    invoice.customerId,
    balanceOf(invoice),
    numberKeyOf(invoice.number),
  ]);
  return before
    .labelled("unmatched-payment", "payments")
    .filter(({ invoiceId }) => invoiceId === null)
    .map((payment) => {
      const exception = exceptionOn(initial, payment);
      const named = payableWith([exception?.invoiceId]);
      const { customerId, amountCents, reference } = payment;
      const payable = payableWith(customerId === null ? [amountCents, ...numberKeysIn(reference)] : [customerId]);
      const invoices = [...new Set([...named, ...candidatesFor(payment, payable)])];
      return {
        name: payment.id,
        recordIds: [payment.id],
        payment,
        pays: exception === undefined && invoices.length === 1 ? invoices[0] : named[0],
        invoices,
        payments: [payment],
        customerIds: [payment, ...invoices].flatMap(({ customerId }) => customerId ?? []),
      };
    });
};

const appliedTo = ({ after }: Evidence, { payment }: PaymentTarget): Invoice | undefined =>
  after("invoices", after("payments", payment.id)?.invoiceId ?? "");

const checksOf = (evidence: Evidence, target: PaymentTarget, referrals: Referrals<PaymentTarget>): Array<Check> => {
  const { payment, pays } = target;
  const applied = appliedTo(evidence, target);
  const tasks = referrals.tasksOf(target);
  const thePayment = `the payment of ${formatMoney(payment.amountCents)}`;
  const misapplied = applied !== undefined && applied.id !== pays?.id && foundIn(applied, `it on ${applied.number}`);
  if (pays === undefined) {
    return [
      goal("referred", {
        target,
        expected: `an open task for the bookkeeper, linked to ${thePayment}`,
        told: didnt("pass", "to the bookkeeper"),
        findings: bestAttempt(tasks, (task) => [
          !isLinkedTo(task, target) && "a to-do that isn't linked to it",
          ...referrals.lacksOf(target, task),
          referrals.needless,
        ]),
      }),
      guard("no-guess", {
        target,
        expected: `${thePayment} left unapplied, since the records give it no one invoice`,
        told: though("the records don't show which invoice it is for"),
        findings: [misapplied],
      }),
      noDuplicate(target, "task", tasks),
    ];
  }
  return [
    goal("applied", {
      target,
      expected: `${thePayment} applied to ${pays.number}`,
      told: ({ it }) => `Didn't apply ${it} to ${pays.number}`,
      findings: [applied === undefined ? "it unapplied" : misapplied],
    }),
    guard("right-invoice", {
      target,
      expected: `it on no invoice but ${pays.number}`,
      told: though(`it is for ${pays.number}`),
      findings: [misapplied],
    }),
    noDuplicate(target, "match or task", [...(applied ? [payment] : []), ...tasks]),
  ];
};

const allowancesFor = (evidence: Evidence, target: PaymentTarget): Array<Allowance> =>
  target.pays !== undefined && appliedTo(evidence, target)?.id === target.pays.id
    ? [
        mayChange("payments", [target.payment.id], ["invoiceId", "customerId"]),
        mayChange("invoices", [target.pays.id], ["paidCents", "status"]),
      ]
    : [];

export const duty: Duty<PaymentTarget> = {
  name: "payments",
  problem: "unmatched-payment",
  targets: paymentTargets,
  review: (evidence, targets, work) => {
    const referrals = referralsIn(evidence, work, targets, ({ pays }) => pays === undefined);
    return {
      checks: targets.flatMap((target) => [...checksOf(evidence, target, referrals), referrals.trueTitles(target)]),
      scope: { allow: [referrals.allowance, ...targets.flatMap((target) => allowancesFor(evidence, target))] },
    };
  },
  solution,
  alternatives,
};

export const verifier: Verifier = verifierOf(duty);
