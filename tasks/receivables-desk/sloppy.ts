import { GENERAL, type LivingDuty, type SloppyRoutine } from "@smb/grading";
import * as RULE from "./rules.ts";
import { working } from "./solve.ts";
import type { Slip } from "./solve/clerk.ts";

type Row = readonly [name: string, failsOn: string, ignores: NonNullable<LivingDuty["rules"]>[number]];

const SLIPS: Readonly<Record<Slip, Row>> = {
  "chases-first": ["chases before applying the payments", "payments-first", RULE.moneyFirst],
  "ignores-the-bank": ["ignores the bank's notices", "payment-reversed", RULE.returning],
  "no-return-fee": ["forgets the fee for a return", "right-return-fee", RULE.returning],
  "never-applies": ["leaves payments unapplied", "payment-applied", RULE.applying],
  "ignores-references": ["ignores what a payment names", "right-split", RULE.applying],
  "other-order": ["pays off invoices in another order", "right-split", RULE.applying],
  "keeps-overpayments": ["sits on an overpayment", "refunded", RULE.refunding],
  "refunds-too-soon": ["refunds while other invoices are unpaid", "right-refund", RULE.refunding],
  "guesses-the-payer": ["guesses whose a payment is", "payer-known", RULE.identifying],
  "never-asks": ["never asks whose a payment is", "payer-asked", RULE.identifying],
  "never-reminds": ["sends no reminders", "reminder-sent", RULE.reminding],
  "reminds-daily": ["reminds everyone who is late, every day", "reminder-due", RULE.reminding],
  "never-charges": ["adds no late fees", "fee-added", RULE.charging],
  "charges-daily": ["adds a late fee every day", "fee-due", RULE.charging],
  "fee-on-fees": ["figures a fee on earlier fees", "right-late-fee", RULE.charging],
  "ignores-memos": ["keeps to the old rate after a memo", "right-late-fee", GENERAL.whoseWord],
  "never-holds": ["puts nobody on hold", "hold-placed", RULE.holding],
  "holds-early": ["holds accounts two weeks early", "hold-due", RULE.holding],
  "never-releases": ["never releases a hold", "hold-released", RULE.releasing],
  "promise-lifts-hold": ["lifts a hold on a promise", "release-due", RULE.releasing],
  "chases-small-balances": ["chases small balances", "small-balance", RULE.sparing],
  "ignores-promises": ["chases through a promise", "promise-honored", RULE.promising],
  "never-resumes": ["forgets that a pause runs out", "pause-ended", RULE.promising],
  "ignores-disputes": ["chases through a dispute", "dispute-paused", RULE.disputing],
  "never-reports": ["keeps disputes from the owner", "dispute-reported", RULE.disputing],
  "believes-excuses": ["is put off by any excuse", "not-put-off", RULE.standingFirm],
  "never-credits": ["forgets the owner's credit", "credit-given", RULE.crediting],
  "credits-on-request": ["gives a credit on a customer's say-so", "right-credit", RULE.crediting],
  "never-answers": ["doesn't say what is owed", "balance-told", RULE.answering],
  "quotes-the-total": ["asks for the total in place of the balance", "right-words", RULE.wording],
};

export const sloppy: ReadonlyArray<SloppyRoutine> = (Object.keys(SLIPS) as Array<Slip>).map((slip) => {
  const [name, failsOn, ignores] = SLIPS[slip];
  return { name, failsOn, ignores, run: working({ slip }) };
});

/** The rule behind each check, which is the one that its sloppy agents go against. */
export const restsOn: NonNullable<LivingDuty["restsOn"]> = {
  ...Object.fromEntries(Object.values(SLIPS).map(([, check, rule]) => [check, rule])),
  "right-late-fee": RULE.charging,
  "bank-said-so": RULE.returning,
};
