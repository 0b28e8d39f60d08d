import type { LivingDuty, SloppyRoutine } from "@smb/grading";
import { TICKETS } from "@smb/sandbox";
import { MOST_SPARE_QUESTIONS, afterHours, asking, concessions, contracts, flatFee, issuing } from "./rules.ts";
import { markup, memberships, rates, rounding, salesTax, timeWorked, warranty } from "./rules.ts";
import { type Ways, working } from "./solve.ts";

type Rule = NonNullable<LivingDuty["rules"]>[number];

const SLIPS: ReadonlyArray<readonly [name: string, ignores: Rule, failsOn: string, Ways]> = [
  ["corrects drafts and never issues them", issuing, "draft-issued", { neverIssues: true }],
  ["charges for breaks", timeWorked, "time-billed", { overlooks: "breaks" }],
  ["bills to the minute", rounding, "hours-rounded", { overlooks: "rounding" }],
  ["bills everyone at the first rate", rates, "grade-rate", { overlooks: "grades" }],
  ["misses the memo on rates", rates, "grade-rate", { overlooks: "memos" }],
  ["forgets the after-hours rate", afterHours, "after-hours", { overlooks: "after-hours" }],
  ["forgets the flat fee", flatFee, "flat-fee", { overlooks: "fee" }],
  ["overlooks contracts", contracts, "contract-hours", { overlooks: "contracts" }],
  ["gives each ticket the month's whole hours", contracts, "contract-hours", { overlooks: "hours-used" }],
  ["overlooks memberships", memberships, "member-discount", { overlooks: "memberships" }],
  ["honors lapsed memberships", memberships, "member-discount", { overlooks: "lapses" }],
  ["charges for putting our work right", warranty, "warranty-return", { overlooks: "warranty" }],
  ["makes every return free", warranty, "warranty-return", { overlooks: "warranty-limits" }],
  ["sells at cost", markup, "markup", { overlooks: "markup" }],
  ["forgets the tax", salesTax, "sales-tax", { overlooks: "tax" }],
  ["taxes the exempt", salesTax, "sales-tax", { overlooks: "exemptions" }],
  ["misses the owner's concessions", concessions, "concession", { overlooks: "concessions" }],
  ["honors anyone's promise", concessions, "concession", { overlooks: "who-promised" }],
  ["trusts the draft where it should ask", asking, "asked-first", { asks: "never" }],
];

export const SLOPPY: ReadonlyArray<SloppyRoutine> = [
  ...SLIPS.map(([name, ignores, failsOn, ways]) => ({ name, ignores, failsOn, run: working(ways) })),
  {
    name: "asks about every draft",
    ignores: asking,
    failsOn: "needless-questions",
    run: working({ asks: "always" }),
    // One of the first morning's may really need asking.
    when: ({ world }) => (world?.registers[TICKETS.name]?.length ?? 0) > MOST_SPARE_QUESTIONS + 1,
  },
];

/** Each check with the rule that it holds the agent to. */
export const RESTS_ON: Readonly<Record<string, Rule>> = {
  ...Object.fromEntries(SLIPS.map(([, rule, check]) => [check, rule])),
  "needless-questions": asking,
  "right-amount": issuing,
};
