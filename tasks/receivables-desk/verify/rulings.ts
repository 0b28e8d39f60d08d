// What the parts of the judge share.
import type { Day, Obligation } from "@smb/grading";
import type { Invoice, Payment } from "@smb/records";
import { type DeskEntry, type View, unappliedIn } from "@smb/sandbox";
import { DEPOSITS, awaitsDecision, unpaidOf } from "../facts.ts";
import { type Split, applying } from "../rules.ts";

export type PieceOfWork = Pick<Obligation, "id" | "check" | "title">;

/** One call at the desk, with the company as it was just before. */
export type DeskCall = Day["deeds"][number] & { readonly entries: ReadonlyArray<DeskEntry> };

/** What the judge keeps from day to day, so that one slip is one error. */
export class Memory {
  /** Work that has been counted as part of some other error. */
  readonly counted = new Set<string>();
  /** Accounts that were last held or released by mistake. Putting that right is allowed, and isn't owed. */
  readonly misheld = new Set<string>();
  /** How often each account has been held or released. */
  readonly holdChanges = new Map<string, number>();
  /** For each invoice, the cents of fees that it shouldn't have had, which may be credited. */
  readonly overcharged = new Map<string, number>();

  overcharge(invoiceId: string, cents: number): void {
    this.overcharged.set(invoiceId, Math.max((this.overcharged.get(invoiceId) ?? 0) + cents, 0));
  }
}

export const done = (work: PieceOfWork): Obligation => ({ ...work, done: true, missed: "" });

/** Whose payment it is, as far as the office has been told. */
export const knownPayerOf = (view: View, { id, customerId }: Payment): string | null => {
  const deposit = view.table(DEPOSITS).get(id);
  return deposit === undefined ? customerId : deposit.isUnknown ? null : deposit.customerId;
};

export const splitOf = (view: View, payment: Payment, customerId: string): Split => {
  const named = view.table(DEPOSITS).get(payment.id)?.namedIds ?? [];
  return applying.decide(view, payment.amountCents, unpaidOf(view, customerId), named, (one) =>
    awaitsDecision(view, one),
  );
};

/** A payment that is waiting to be applied, and the invoice as it would leave it. */
export interface Pending {
  readonly payment: Payment;
  readonly after: Invoice;
}

/** For each invoice that a waiting payment would go to. */
export const pendingIn = (view: View, onlyFor?: string): Map<string, Pending> =>
  new Map(
    unappliedIn(view).flatMap((payment) => {
      const customerId = knownPayerOf(view, payment);
      if (customerId === null || customerId !== (onlyFor ?? customerId)) return [];
      const { parts } = splitOf(view, payment, customerId);
      return unpaidOf(view, customerId).flatMap((invoice): Array<[string, Pending]> => {
        const cents = parts.get(invoice.id) ?? 0;
        return cents === 0
          ? []
          : [[invoice.id, { payment, after: { ...invoice, paidCents: invoice.paidCents + cents } }]];
      });
    }),
  );

export const paymentWorkId = ({ id }: Pick<Payment, "id">): string => `payment ${id}`;
