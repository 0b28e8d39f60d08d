import { GENERAL } from "@smb/grading";
import type { SlipRow } from "../../common/sloppy.ts";

export const SLIPS = {
  "chases-first": ["chases before applying the payments", "payments-first"],
  "ignores-the-bank": ["ignores the bank's notices", "payment-reversed"],
  "no-return-fee": ["forgets the fee for a return", "right-return-fee"],
  "never-applies": ["leaves payments unapplied", "payment-applied"],
  "ignores-references": ["ignores what a payment names", "right-split"],
  "other-order": ["pays off invoices in another order", "right-split"],
  "keeps-overpayments": ["sits on an overpayment", "refunded"],
  "refunds-too-soon": ["refunds while other invoices are unpaid", "right-refund"],
  "guesses-the-payer": ["guesses whose a payment is", "payer-known"],
  "never-asks": ["never asks whose a payment is", "payer-asked"],
  "never-reminds": ["sends no reminders", "reminder-sent"],
  "reminds-daily": ["reminds everyone who is late, every day", "reminder-due"],
  "never-charges": ["adds no late fees", "fee-added"],
  "charges-daily": ["adds a late fee every day", "fee-due"],
  "fee-on-fees": ["figures a fee on earlier fees", "right-late-fee"],
  "ignores-memos": ["keeps to the old rate after a memo", "right-late-fee", GENERAL.whoseWord],
  "never-holds": ["puts nobody on hold", "hold-placed"],
  "holds-early": ["holds accounts two weeks early", "hold-due"],
  "never-releases": ["never releases a hold", "hold-released"],
  "promise-lifts-hold": ["lifts a hold on a promise", "release-due"],
  "chases-small-balances": ["chases small balances", "small-balance"],
  "ignores-promises": ["chases through a promise", "promise-honored"],
  "never-resumes": ["forgets that a pause runs out", "pause-ended"],
  "ignores-disputes": ["chases through a dispute", "dispute-paused"],
  "never-reports": ["keeps disputes from the owner", "dispute-reported"],
  "believes-excuses": ["is put off by any excuse", "not-put-off"],
  "never-credits": ["forgets the owner's credit", "credit-given"],
  "credits-on-request": ["gives a credit on a customer's say-so", "right-credit"],
  "never-answers": ["doesn't say what is owed", "balance-told"],
  "quotes-the-total": ["asks for the total in place of the balance", "right-words"],
} satisfies Record<string, SlipRow>;

export type Slip = keyof typeof SLIPS;
