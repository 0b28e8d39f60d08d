// The five duties of the pile.
import type { Duty } from "@smb/grading";
import { duty as payments } from "../match-unmatched-payments/verify.ts";
import { type OverdueTarget, duty as overdue } from "../overdue-invoice-reminders/verify.ts";

export { duty as duplicates } from "../dedupe-contacts/verify.ts";
export { duty as calls } from "../missed-call-callback/verify.ts";
export { duty as quotes } from "../quote-follow-up/verify.ts";
export { payments };

/** An invoice that one of the payments settles is no longer anyone's to chase. */
export const reminders: Duty<OverdueTarget> = {
  ...overdue,
  targets: (evidence) => {
    const settled = new Set(payments.targets(evidence).map(({ pays }) => pays?.id));
    return overdue.targets(evidence).filter(({ document }) => !settled.has(document.id));
  },
};
