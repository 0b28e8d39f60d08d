import { statesRecordNumber } from "@smb/grading";
import { type Invoice, type Payment, balanceOf, isPayable } from "@smb/records";

/** A reference may give the bare digits, which in prose would name nothing. */
const isCitedBy = ({ reference }: Payment, { number }: Invoice): boolean => {
  const digits = /^[a-z]*-?(\d+)$/i.exec(number)?.[1];
  return digits === undefined ? statesRecordNumber(reference, number) : reference.split(/\D+/).includes(digits);
};

export const couldTake = (payment: Payment, invoice: Invoice): boolean =>
  isPayable(invoice) &&
  (payment.customerId ?? invoice.customerId) === invoice.customerId &&
  payment.amountCents <= balanceOf(invoice);

/** The invoices that the prompt's rule leaves for a payment. It is placed only if there is exactly one. */
export const candidatesFor = (payment: Payment, invoices: ReadonlyArray<Invoice>): Array<Invoice> => {
  const possible = invoices.filter((invoice) => couldTake(payment, invoice));
  const cited = possible.filter((invoice) => isCitedBy(payment, invoice));
  return cited.length > 0 ? cited : possible.filter((invoice) => balanceOf(invoice) === payment.amountCents);
};
