import { GENERATOR_VERSION, type GenerateOptions, optionsOf, resolveOptions } from "@smb/generator";
import { CannotGrade, type Workflow, differentBusiness, requireSetUp } from "@smb/grading";
import type { Dataset } from "@smb/records";
import { type SavedState, datasetDigest } from "@smb/sandbox";
import { sameJson } from "@smb/support";
import * as Effect from "effect/Effect";
import { UsageError, givenFlags } from "../cli/index.ts";
import { requireLiving } from "./resolve-task.ts";
import { loadTaskCompany } from "./task-company.ts";

interface StartingPointFlags {
  readonly initial: string | undefined;
  readonly generator: GenerateOptions;
  readonly level?: number | undefined;
}

/** The dataset that the user named, so long as the state doesn't say that it began elsewhere. */
const confirmedBy = ({ initial: recorded }: SavedState, named: Dataset): Effect.Effect<Dataset, CannotGrade> =>
  recorded === undefined || datasetDigest(recorded) === datasetDigest(named)
    ? Effect.succeed(named)
    : Effect.fail(differentBusiness(named, recorded));

const generatedFor = Effect.fnUntraced(function* (task: Workflow, saved: SavedState, given: GenerateOptions) {
  const { meta } = saved.state.dataset;
  // Pressure lies over a company rather than choosing one, so it needn't be repeated and doesn't reset the others.
  const { pressure = meta.pressure, ...company } = given;
  const generator = { ...(givenFlags(company).length > 0 ? company : optionsOf(meta)), pressure };
  const generated = loadTaskCompany(task, { generator, level: meta.level });
  if (meta.generatorVersion === GENERATOR_VERSION) return yield* confirmedBy(saved, yield* generated);
  if (!sameJson(yield* resolveOptions(generator), yield* resolveOptions(optionsOf(meta))))
    return yield* differentBusiness(yield* generated, saved.state.dataset);
  if (saved.initial !== undefined) return saved.initial;
  return yield* new CannotGrade({
    message: `The state doesn't hold its starting point, and it can't be made again: the company came from generator version ${meta.generatorVersion}, and this is ${GENERATOR_VERSION}. Give the starting dataset with --initial FILE.`,
  });
});

/** The dataset that a run began with: from a file, from generator options, from the state, or generated again. */
export const initialDatasetOf = Effect.fnUntraced(function* (
  task: Workflow,
  saved: SavedState,
  { initial, generator, level: asked }: StartingPointFlags,
) {
  const { level } = saved.state.dataset.meta;
  yield* requireLiving([task], asked);
  yield* requireSetUp(task, saved.state.dataset);
  if (asked !== undefined && asked !== level)
    return yield* new CannotGrade({ message: `The state is of level ${level}, and not of level ${asked}.` });
  const flags = givenFlags(generator);
  if (initial === undefined)
    return flags.length === 0 && saved.initial ? saved.initial : yield* generatedFor(task, saved, generator);
  if (flags.length > 0) return yield* new UsageError({ message: `--initial can't be used with ${flags.join(", ")}` });
  return yield* confirmedBy(saved, yield* loadTaskCompany(task, { data: initial, generator, level }));
});
