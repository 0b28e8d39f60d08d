import type { LivingDuty } from "smb-sandbox/smb-workflows";
import { checks, confirming } from "./rules.ts";
import { setup } from "./setup.ts";
import { sloppy } from "./sloppy.ts";
import { solution } from "./solve.ts";
import { judge } from "./verify.ts";
import { world } from "./world.ts";

// A task is one duty, or several at once.
export const duties: ReadonlyArray<LivingDuty> = [
  { name: "first-visits", rules: [confirming], checks, setup, world, judge, solution, sloppy },
];
