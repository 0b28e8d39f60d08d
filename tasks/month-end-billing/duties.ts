import type { LivingDuty } from "@smb/grading";
import { CHECKS, RULES } from "./rules.ts";
import { DUTY, type Options } from "./facts.ts";
import { setupOf } from "./setup.ts";
import { sloppy } from "./sloppy.ts";
import { atClosing, working } from "./solve.ts";
import { judge } from "./verify.ts";
import { worldOf } from "./world.ts";

export { billJob } from "./world.ts";

/** Billing finished jobs, at any size. A task may have it once. */
export const billingDuty = (options: Options): LivingDuty => ({
  name: DUTY,
  rules: RULES,
  checks: CHECKS,
  setup: setupOf(options),
  world: worldOf(options),
  judge,
  solution: working(),
  alternatives: [{ name: "asks by email, and bills in lump sums at closing time", run: atClosing }],
  sloppy,
});

const INVOICES = [10, 40, 150, 600, 2000];
const ACCOUNTS = [10, 30, 90, 300, 800];

export const duties = [
  billingDuty({
    accounts: ({ level }) => ACCOUNTS[level - 1] ?? 0,
    drafts: ({ level, days }) => (INVOICES[level - 1] ?? 0) / days.length,
  }),
];
