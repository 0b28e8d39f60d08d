import type { LivingDuty } from "@smb/grading";
import { DUTY, type Options } from "./facts.ts";
import { CHECKS, HOLD_RULE, RULES } from "./rules.ts";
import { setupOf } from "./setup.ts";
import { sloppyOf } from "./sloppy.ts";
import { alternativesOf, working } from "./solve.ts";
import { WHICH } from "./solve/letters.ts";
import { judge } from "./verify.ts";
import { worldOf } from "./world.ts";

/** Looking after the calendar, at any size. A task may have it once. */
export const moveRequestsDuty = (options: Options): LivingDuty => ({
  name: DUTY,
  rules: options.holds ? [...RULES, HOLD_RULE] : RULES,
  checks: CHECKS,
  setup: setupOf(options),
  world: worldOf(options),
  judge,
  solution: working(options, {}),
  alternatives: alternativesOf(options),
  sloppy: sloppyOf(options),
  // An offer that is turned down, or made again the same day, could have been left out.
  mayDrop: ({ sent }) => sent?.body.includes(WHICH) === true,
});

const CONVERSATIONS = [2, 5, 12, 30, 80];
/** The last days bring nothing new, so that the slowest conversation can end. */
const QUIET_DAYS = 3;

export const duties: ReadonlyArray<LivingDuty> = [
  moveRequestsDuty({
    size: ({ level, days }) => ({ conversations: CONVERSATIONS[level - 1] ?? 0, days: days.length - QUIET_DAYS }),
  }),
];
