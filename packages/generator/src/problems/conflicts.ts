import { issueInvoice } from "../stories/billing.ts";
import { accept, lose, offerQuote } from "../stories/deal.ts";
import { daysAfter } from "../timing.ts";
import { type Form, type Problem, label } from "./problem.ts";
import { cast, castSale, finishedJob, longAgo } from "./staging.ts";

const KIND = "conflicting-status";

const lostYetAccepted: Form = ({ workshop }) => {
  const sentAt = longAgo(workshop, 16);
  const sale = castSale(workshop, KIND, sentAt);
  if (sale === null) return 0;
  const [offer, at] = [offerQuote(workshop, sale, sentAt), daysAfter(workshop, sentAt, 1, 5)];
  accept(workshop, offer, at);
  lose(workshop, sale, daysAfter(workshop, at, 2, 6), "No response");
  const description = "The deal is marked lost, but {name} accepted {quote} {number}.";
  label(workshop, KIND, [sale.deal, offer.quote], description, offer.thread.scene);
  return 1;
};

const paidWithNoPayment: Form = ({ workshop }) => {
  const at = longAgo(workshop, 10);
  const account = cast(workshop, KIND, at);
  const charge = account && finishedJob(workshop, account, at);
  if (charge === null) return 0;
  const { invoice, thread } = issueInvoice(workshop, charge);
  invoice.status = "paid";
  invoice.paidCents = invoice.totalCents;
  const description = "Invoice {number} for {amount} is marked paid, but no payment was recorded.";
  label(workshop, KIND, [invoice], description, thread.scene);
  return 1;
};

export const conflictingStatus: Problem = {
  kind: KIND,
  share: 0.4,
  forms: [lostYetAccepted, paidWithNoPayment],
  nearMisses: [],
};
