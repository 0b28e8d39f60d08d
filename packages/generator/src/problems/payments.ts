import { needsNoQuote, isFor, isPlannable } from "@smb/industries";
import { type Invoice, balanceOf, isOverdue, isPayable } from "@smb/records";
import { type Moment, dayOf, groupBy } from "@smb/support";
import { copyLines, pickService } from "../catalog.ts";
import { type Bill, billAndCollect, citeInvoice, issueInvoice, partOf, pay, takePayment } from "../stories/billing.ts";
import { momentBetween, daysAgo, daysBefore } from "../timing.ts";
import type { Workshop } from "../workshop.ts";
import { type Form, type Problem, type ProblemStage, label } from "./problem.ts";
import { cast, countLately, finishedJob, onFinishedJob, pickHost } from "./staging.ts";

const KIND = "unmatched-payment";

/** What tells which invoice a payment is for. With `nothing`, two invoices fit equally well. */
type Clue = "number" | "amount" | "amount-alone" | "nothing";

/** The payable invoices with that balance. Only for use once history is finished. */
const owing = (workshop: Workshop, cents: number): Array<Invoice> => {
  const byBalance = (workshop.openInvoices ??= groupBy(workshop.ledger.invoices.records.filter(isPayable), balanceOf));
  const invoices = byBalance.get(cents) ?? [];
  byBalance.set(cents, invoices);
  return invoices;
};

/** The clue, or the next plainer one where other invoices happen to have the same balance. */
const soundClue = (workshop: Workshop, invoice: Invoice, cents: number, clue: Clue): Clue => {
  const rivals = owing(workshop, cents).filter((other) => other !== invoice);
  const own = rivals.filter(({ customerId }) => customerId === invoice.customerId).length;
  const today = workshop.almanac.date(workshop.almanac.today);
  if (clue === "number" || own !== (clue === "nothing" ? 1 : 0) || rivals.some((other) => isOverdue(other, today)))
    return "number";
  return clue === "amount-alone" && rivals.length > 0 ? "amount" : clue;
};

/** Money arrives for the bill, and nobody applies it. */
export const leaveUnapplied = (
  { workshop, later, last }: ProblemStage,
  bill: Bill,
  cents: number,
  at: Moment,
  wanted: Clue,
): void => {
  const { invoice } = bill;
  const payment = takePayment(workshop, bill.account, cents, at);
  // Applying a part payment leaves a new balance, which must not pass for another payment's invoice.
  if (cents < balanceOf(invoice)) later.push(() => owing(workshop, balanceOf(invoice) - cents).push(invoice));
  last.push(() => {
    const clue = soundClue(workshop, invoice, cents, wanted);
    if (clue === "number") citeInvoice(workshop, payment, invoice);
    if (clue === "amount-alone") payment.customerId = null;
    const verdict =
      clue === "nothing"
        ? "The records can't tell whether it pays {number} or another invoice for the same amount."
        : "It pays {number}.";
    const description = `A payment of {amount} was never applied. ${verdict}`;
    label(workshop, KIND, [payment, invoice], description, { document: invoice, cents });
  });
};

/** When a bill went out that is not yet due, and old enough to have been paid. */
export const billedLately = (workshop: Workshop): Moment =>
  daysAgo(workshop, 6, Math.max(10, workshop.company.paymentTermsDays - 1));

const paidAfter = (workshop: Workshop, { at }: Bill): Moment =>
  // Promptly, or these would gather at the end of the list of payments.
  momentBetween(workshop, dayOf(at) + 1, workshop.lifelike ? dayOf(at) + 5 : workshop.almanac.today - 1);

/** Other customers' bills at that moment, which part the numbers of the invoices before and after it. */
const billOthers = (workshop: Workshop, at: Moment): void => {
  for (let [left, tries] = [workshop.rng.int(1, 3), 0]; left > 0 && tries < 12; tries++) {
    const host = pickHost(workshop);
    const charge = host && finishedJob(workshop, host, at);
    if (charge === null) continue;
    billAndCollect(workshop, charge);
    left--;
  }
};

const unapplied =
  (clue: Clue, inPart = false): Form =>
  (stage) => {
    const { workshop } = stage;
    const at = billedLately(workshop);
    const account = cast(workshop, KIND, daysBefore(workshop, at, 14, 14), clue === "nothing" ? { contacts: 2 } : {});
    const fits = clue === "nothing" ? isPlannable : needsNoQuote;
    const charge =
      account &&
      finishedJob(
        workshop,
        account,
        at,
        pickService(workshop, dayOf(at), (one) => fits(one) && isFor(one, account.customer.kind)) ?? undefined,
        account.people[0],
      );
    if (account === null || charge === null) return 0;
    const bill = issueInvoice(workshop, charge);
    if (clue === "nothing") {
      // The same work again at the same price, billed in the same sitting.
      const twin = finishedJob(
        workshop,
        account,
        daysBefore(workshop, at, 4, 10),
        charge.service,
        account.people.at(-1),
      );
      if (twin !== null) {
        const apart = workshop.rng.pick([-6, 6]);
        issueInvoice(workshop, { ...twin, at: at + apart, lines: copyLines(charge.lines) });
        if (workshop.lifelike) stage.beside.push(() => billOthers(workshop, at + apart / 2));
      }
    } else if (clue !== "amount-alone" && workshop.rng.chance(0.5)) {
      // Another open invoice, so that "the customer's only one" is no answer.
      const other = finishedJob(workshop, account, billedLately(workshop));
      if (other !== null) issueInvoice(workshop, other);
    }
    if (clue === "amount")
      stage.beside.push(() => {
        const host = pickHost(workshop, ({ had }) => !had.has(charge.service));
        const lookAlike = host && finishedJob(workshop, host, billedLately(workshop), charge.service);
        if (lookAlike !== null) issueInvoice(workshop, { ...lookAlike, lines: copyLines(charge.lines) });
      });
    leaveUnapplied(
      stage,
      bill,
      inPart ? partOf(workshop, bill) : bill.invoice.totalCents,
      paidAfter(workshop, bill),
      clue,
    );
    return 1;
  };

export const unmatchedPayment: Problem = {
  kind: KIND,
  forms: [
    unapplied("number"),
    unapplied("amount"),
    unapplied("number", true),
    unapplied("amount-alone"),
    unapplied("nothing"),
  ],
  nearMisses: [],
  cover: {
    perTarget: 1.5,
    count: countLately(6, ({ payments }) => payments.records.map(({ receivedAt }) => receivedAt)),
    // A slow payer, whose job was before the crowded last weeks.
    add: onFinishedJob(
      (workshop) => daysAgo(workshop, 30, 50),
      (workshop, charge) => {
        const bill = issueInvoice(workshop, charge);
        pay(workshop, bill, bill.invoice.totalCents, daysAgo(workshop, 1, 5));
      },
    ),
  },
};
