import type { LivingDuty } from "@smb/grading";
import { DUTY } from "./facts.ts";
import { DUTY_CHECKS, RULES } from "./rules.ts";
import { setup } from "./setup.ts";
import { sloppy } from "./sloppy.ts";
import { routineWith } from "./solve.ts";
import { judge } from "./verify.ts";
import { world } from "./world.ts";

/** New leads, missed calls, and people who ask to be called back. */
export const frontDesk: LivingDuty = {
  name: DUTY,
  rules: RULES,
  checks: DUTY_CHECKS,
  setup,
  world,
  judge,
  solution: routineWith({}),
  alternatives: [{ name: "texts where it may, and tells callers what it did", run: routineWith({ isChatty: true }) }],
  sloppy,
};
