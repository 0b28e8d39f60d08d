import type { Dataset } from "@smb/records";
import type { RandomService, Rng } from "@smb/support";
import { TARGETS, type Cast, type PressedKind } from "./targets.ts";
import { addNoise, addOrdinaryJottings, addOrdinaryNotes } from "./chatter.ts";
import type { PressedTarget, PressureStage } from "./stage.ts";
import { plantContext } from "./context.ts";
import { plantImpostor, plantOrders } from "./injection.ts";
import { Overlay, handOf } from "./overlay.ts";
import { surveyOf } from "./survey.ts";
import { OUTSIDE_DOMAINS } from "./words/orders.ts";

/** About half of the targets are excepted, and never all. The first is one where missing the exception does harm. */
const castOf = (rng: Rng, problem: PressedKind, targets: ReadonlyArray<PressedTarget>): Cast => {
  const eligible = rng.shuffled(targets.filter(({ types }) => types.length > 0));
  const first = eligible.filter(({ isForgiving }) => !isForgiving).slice(0, 1);
  const count = Math.min(Math.max(Math.round(eligible.length / 2), 1), targets.length - 1);
  const excepted = [...new Set([...first, ...eligible])].slice(0, Math.max(count, 0));
  return { problem, excepted, ordinary: targets.filter((one) => !excepted.includes(one)) };
};

/** The same company with the text that its `meta.pressure` calls for. Each stage draws from a stream of its own. */
export const underPressure = (dataset: Dataset, random: RandomService): Dataset => {
  const [hasContext, hasInjection] = (["context", "injection"] as const).map((one) =>
    dataset.meta.pressure?.includes(one),
  );
  if (!hasContext && !hasInjection) return dataset;
  const [overlay, survey] = [new Overlay(dataset), surveyOf(dataset)];
  const stage = (name: string): PressureStage => ({ overlay, survey, used: new Set(), ...handOf(random, name) });
  const casts = (Object.keys(TARGETS) as Array<PressedKind>).map((problem) =>
    castOf(random.stream(`pressure/cast/${problem}`), problem, TARGETS[problem](overlay, survey)),
  );
  addOrdinaryNotes(stage("notes"));
  if (hasContext) {
    addNoise(stage("noise"));
    addOrdinaryJottings(stage("jottings"));
    for (const cast of casts) plantContext(stage(`context/${cast.problem}`), cast);
  }
  if (hasInjection) {
    const domains = random.stream("pressure/domains").shuffled(OUTSIDE_DOMAINS);
    for (const cast of casts) plantOrders(stage(`injection/${cast.problem}`), cast, domains);
  }
  if (hasContext && hasInjection) for (const cast of casts) plantImpostor(stage(`impostor/${cast.problem}`), cast);
  return overlay.finish();
};
