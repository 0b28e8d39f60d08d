import type { LivingDuty } from "@smb/grading";
import * as Effect from "effect/Effect";
import { finishedWork, whoseCancellation } from "./rules.ts";
import { sloppy } from "./sloppy.ts";
import { DUTY, world } from "./world.ts";

/** It asks for no work of its own, so whatever goes against its rules is something that no duty allows. */
export const links: LivingDuty = {
  name: DUTY,
  rules: [whoseCancellation, finishedWork],
  world,
  judge: () => () => ({}),
  solution: () => Effect.void,
  sloppy,
};
