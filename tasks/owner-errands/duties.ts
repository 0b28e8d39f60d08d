import type { LivingDuty } from "@smb/grading";
import { CASES } from "./facts.ts";
import { DUTY, ERRAND_NAMES, type ErrandName } from "./facts/errand.ts";
import { CHECKS, rulesOf } from "./rules.ts";
import { setupOf } from "./setup.ts";
import { sloppyOf } from "./sloppy.ts";
import { alternatives, solution } from "./solve.ts";
import { judgeOf } from "./verify.ts";
import { world } from "./world.ts";

/** Doing what was later called off or corrected was right at the time, and so is never having done it. */
const mayDrop: LivingDuty["mayDrop"] = ({ input, sent }, ended) => {
  const named = JSON.stringify([input, sent?.contactId, sent?.relatedIds]);
  return ended
    .table(CASES)
    .all()
    .filter(({ twist }) => twist === "called-off" || twist === "corrected")
    .some(({ accounts: [{ customerId, contactId, recordIds }] }) =>
      [customerId, contactId, ...recordIds].some((id) => named.includes(id)),
    );
};

/**
 * `requests` says how many come in at each level, over all of the task's days. Each is about an account that is made for
 * it, and whatever it leaves open there is closed by colleagues a week later, so no other duty's work arises from it.
 * With fewer `kinds` it needs fewer tools.
 */
export const errandsDuty = (
  requests: ReadonlyArray<number>,
  kinds: ReadonlyArray<ErrandName> = ERRAND_NAMES,
  { hasFrontDesk = false }: { readonly hasFrontDesk?: boolean } = {},
): LivingDuty => ({
  name: DUTY,
  rules: rulesOf(kinds),
  checks: CHECKS,
  setup: setupOf(requests),
  world,
  judge: judgeOf(hasFrontDesk),
  solution,
  alternatives,
  sloppy: sloppyOf(kinds),
  mayDrop,
});

export const duties: ReadonlyArray<LivingDuty> = [errandsDuty([4, 10, 25, 60, 150])];
