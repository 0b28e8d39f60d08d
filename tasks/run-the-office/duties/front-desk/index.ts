import type { LivingDuty } from "@smb/grading";
import { DUTY } from "./facts.ts";
import { CHECKS, RULES } from "./rules.ts";
import { setup } from "./setup.ts";
import { sloppy } from "./sloppy.ts";
import { working } from "./solve.ts";
import { judge } from "./verify.ts";
import { world } from "./world.ts";

/** New leads, missed calls, and people who ask to be called back. */
export const frontDesk: LivingDuty = {
  name: DUTY,
  rules: RULES,
  checks: CHECKS,
  setup,
  world,
  judge,
  solution: working({}),
  alternatives: [{ name: "texts where it may, and tells callers what it did", run: working({ isChatty: true }) }],
  sloppy,
};
