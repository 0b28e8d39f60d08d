// The company of a task, for some options. Every command and library call gets it here.
import { type FileError, decodeDataset } from "@smb/files";
import { type GenerateOptions, InvalidOptions, generate, industryNamed, resolveOptions } from "@smb/generator";
import { industryDigest } from "@smb/industries";
import { DEFAULT_LEVEL, type Dataset, LEVELS } from "@smb/records";
import { brokenOption, cached, deepFreeze, isFixed, sameJson, wholeNumberFrom } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { CannotGrade, InvalidTask } from "../errors.ts";
import { type LivingParts, livingCompany } from "../living/world.ts";
import { withSetup } from "../setup/apply.ts";
import type { Setup } from "../setup/setup.ts";

/** The generator's options, or else a `dataset` of your own. */
export interface CompanyOptions extends GenerateOptions {
  readonly dataset?: Dataset | undefined;
  /** For a living task: 1 to 5, and 2 unless given. Other tasks have no levels, and ignore it. */
  readonly level?: number | undefined;
}

/** What of a task makes its company. */
interface Planter {
  readonly id: string;
  readonly setup?: Setup | undefined;
  readonly living?: LivingParts | undefined;
}

export const LEVEL_NEEDS_LIVING = "--level goes only with a living task, such as those of --suite living";

const MOST_COMPANIES = 8;

/** Least recently used first. */
const recent = new Map<string, Dataset>();

const generated = (options: GenerateOptions): Effect.Effect<Dataset, InvalidOptions> =>
  // One step, so that episodes which start together don't each generate it.
  Effect.flatMap(resolveOptions(options), (resolved) =>
    Effect.map(industryNamed(resolved.industry), (industry) => {
      const key = JSON.stringify([resolved, industryDigest(industry)]);
      const company = recent.get(key) ?? deepFreeze(generate(resolved));
      recent.delete(key);
      recent.set(key, company);
      for (const stale of [...recent.keys()].slice(0, -MOST_COMPANIES)) recent.delete(stale);
      return company;
    }),
  );

const checkedCopyOf = (dataset: Dataset): Either.Either<Dataset, FileError> =>
  Effect.runSync(Effect.either(Effect.map(decodeDataset(dataset, "dataset"), deepFreeze)));

/** A frozen dataset is checked once. If that changes nothing it serves as it is, so its keys keep their order. */
const sharedCopyOf = cached((dataset: Dataset) =>
  Either.map(checkedCopyOf(dataset), (copy) => (isFixed(dataset) && sameJson(copy, dataset) ? dataset : copy)),
);

/** The company before any task's setup. A caller's own dataset is checked and copied, since they may change it. */
export const baseCompanyFor = (options: CompanyOptions): Effect.Effect<Dataset, InvalidOptions> => {
  const { dataset, level: _, ...generator } = options;
  if (dataset === undefined) return generated(generator);
  const refusal = (message: string): InvalidOptions => new InvalidOptions({ option: "dataset", message });
  const others = Object.entries(generator).flatMap(([name, value]) => (value === undefined ? [] : name));
  if (others.length > 0)
    return refusal(`dataset can't be used with ${others.join(", ")}: a company is either given or generated`);
  const copyOf = Object.isFrozen(dataset) ? sharedCopyOf : checkedCopyOf;
  return Effect.suspend(() => Effect.mapError(copyOf(dataset), ({ message }) => refusal(message)));
};

/** Where in the task's own files it was thrown. */
const placeOf = (error: unknown): string => {
  const [, place] =
    /[/\\]((?:setup|world|handbook)\.ts:\d+)/.exec(error instanceof Error ? (error.stack ?? "") : "") ?? [];
  return place === undefined ? "" : `${place}: `;
};

/** Runs the task's setup afresh. */
export const setUp = (
  { id, setup, living }: Planter,
  base: Dataset,
  level?: number,
): Effect.Effect<Dataset, InvalidTask> => {
  const { task, industry, seed } = base.meta;
  const plant = living
    ? () => livingCompany(base, id, living, level ?? DEFAULT_LEVEL)
    : setup && (() => withSetup(base, id, setup));
  if (living && task === id && level !== undefined && level !== base.meta.level)
    return new InvalidTask({ message: `this company was set up for level ${base.meta.level} of ${id}, not ${level}` });
  if (!living && base.world !== undefined)
    return new InvalidTask({
      message: `this company was set up for ${task}, a living task, so ${id} can't be played in it`,
    });
  if (plant === undefined || task === id) return Effect.succeed(base);
  if (task !== undefined)
    return new InvalidTask({ message: `this company was set up for ${task}, so it can't be set up for ${id}` });
  return Effect.try({
    try: () => deepFreeze(plant()),
    catch: (error) =>
      new InvalidTask({
        message: `the setup of ${id} failed in ${industry}, seed ${seed}: ${placeOf(error)}${error instanceof Error ? error.message : String(error)}`,
      }),
  });
};

const plantedIn = cached((base: Dataset) =>
  cached((task: Planter) =>
    cached((level: number | undefined) => Effect.runSync(Effect.either(setUp(task, base, level)))),
  ),
);

/** `companyFor`, for a dataset that was generated or read and checked, and that nobody else holds. */
export const companyFrom = (task: Planter, base: Dataset, level?: number): Effect.Effect<Dataset, InvalidTask> =>
  Effect.suspend(() => plantedIn(deepFreeze(base))(task)(level));

const LEVEL_RULE = { level: wholeNumberFrom(1, LEVELS.length) };

const checkLevel = (level: unknown): Effect.Effect<void, InvalidOptions> => {
  const broken = brokenOption(LEVEL_RULE, { level }, "{ level: 2 }");
  return broken ? new InvalidOptions(broken) : Effect.void;
};

/** It is frozen and remembered, so that all its episodes share one copy of its records and indexes. */
export const companyFor = (
  task: Planter,
  options: CompanyOptions = {},
): Effect.Effect<Dataset, InvalidOptions | InvalidTask> =>
  Effect.flatMap(Effect.zipRight(checkLevel(options.level), baseCompanyFor(options)), (base) =>
    companyFrom(task, base, options.level),
  );

/** Without its setup a company has none of the task's targets, and so any run that did no harm would pass. */
export const requireSetUp = ({ id, setup, living }: Planter, { meta }: Dataset): Effect.Effect<void, CannotGrade> =>
  (setup === undefined && living === undefined && meta.level === undefined) || meta.task === id
    ? Effect.void
    : new CannotGrade({
        message: `The run's company was ${meta.task === undefined ? "not set up" : `set up for ${meta.task}, and not`} for ${id}, so it lacks what the task plants. Serve it with sandbox-mcp --task, or in a program make it with companyFor.`,
      });
