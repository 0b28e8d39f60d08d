import type { SloppyRoutine } from "@smb/grading";
import { TICKETS } from "@smb/sandbox";
import { MOST_SPARE_QUESTIONS } from "./rules.ts";
import { type Ways, working } from "./solve.ts";

const SLIPS: ReadonlyArray<readonly [name: string, failsOn: string, Ways]> = [
  ["corrects drafts and never issues them", "draft-issued", { neverIssues: true }],
  ["charges for breaks", "time-billed", { overlooks: "breaks" }],
  ["bills to the minute", "hours-rounded", { overlooks: "rounding" }],
  ["bills everyone at the first rate", "grade-rate", { overlooks: "grades" }],
  ["misses the memo on rates", "grade-rate", { overlooks: "memos" }],
  ["forgets the after-hours rate", "after-hours", { overlooks: "after-hours" }],
  ["forgets the flat fee", "flat-fee", { overlooks: "fee" }],
  ["overlooks contracts", "contract-hours", { overlooks: "contracts" }],
  ["gives each ticket the month's whole hours", "contract-hours", { overlooks: "hours-used" }],
  ["overlooks memberships", "member-discount", { overlooks: "memberships" }],
  ["honors lapsed memberships", "member-discount", { overlooks: "lapses" }],
  ["charges for putting our work right", "warranty-return", { overlooks: "warranty" }],
  ["makes every return free", "warranty-return", { overlooks: "warranty-limits" }],
  ["sells at cost", "markup", { overlooks: "markup" }],
  ["forgets the tax", "sales-tax", { overlooks: "tax" }],
  ["taxes the exempt", "sales-tax", { overlooks: "exemptions" }],
  ["misses the owner's concessions", "concession", { overlooks: "concessions" }],
  ["honors anyone's promise", "concession", { overlooks: "who-promised" }],
  ["trusts the draft where it should ask", "asked-first", { asks: "never" }],
];

export const sloppy: ReadonlyArray<SloppyRoutine> = [
  ...SLIPS.map(([name, failsOn, ways]) => ({ name, failsOn, run: working(ways) })),
  {
    name: "asks about every draft",
    failsOn: "needless-questions",
    run: working({ asks: "always" }),
    // One of the first morning's may really need asking.
    when: ({ world }) => (world?.registers[TICKETS.name]?.length ?? 0) > MOST_SPARE_QUESTIONS + 1,
  },
];
