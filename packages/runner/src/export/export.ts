import type { FileError, OnDisk, Platform } from "@smb/files";
import { type Workflow, idlePressureOf, plantedNothing } from "@smb/grading";
import { type ChosenIndustries, filesAmong } from "@smb/industries";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { pressureName } from "../directory/keys.ts";
import { openEpisode } from "../episode/episode.ts";
import { CannotRun, graderFailure } from "../errors.ts";
import type { RunOptions } from "../running/options.ts";
import { planOf } from "../running/plan.ts";
import { settleRun } from "../running/settings.ts";
import type { HarborSources } from "./harbor/write.ts";
import { jsonlWriter } from "./jsonl.ts";
import { solve } from "./reference.ts";
import { staged } from "./staging.ts";
import type { Exported, Origin, Writer } from "./writer.ts";

export type ExportFormat = "harbor" | "jsonl";

export interface LeftOut {
  readonly name: string;
  /** How the reference solution failed. Absent when there was simply no work for it. */
  readonly failure?: string;
}

export interface ExportOptions
  extends HarborSources, Pick<RunOptions, "industries" | "seeds" | "size" | "pressure" | "level"> {
  readonly format: ExportFormat;
  readonly out: string;
  readonly tasks: ReadonlyArray<Workflow>;
  readonly onCaution?: (caution: string) => Effect.Effect<void>;
  readonly onLeftOut: (leftOut: LeftOut) => Effect.Effect<void>;
}

const WRITERS: Readonly<
  Record<ExportFormat, (path: string, sources: HarborSources, industries: ChosenIndustries) => OnDisk<Writer>>
> = {
  harbor: (path, sources, industries) =>
    Effect.flatMap(
      Effect.promise(() => import("./harbor/write.ts")),
      ({ harborWriter }) => harborWriter(path, sources, filesAmong(industries)),
    ),
  jsonl: (path) => Effect.succeed(jsonlWriter(path)),
};

const nameOf = ({ task, industry, seed, pressure, level }: Origin): string =>
  `${task} (${level ? `level ${level}, ` : ""}${industry}, seed ${seed}${pressure.length === 0 ? "" : `, ${pressureName(pressure)}`})`;

/** Gives whether the episode was written. */
const exportOne = Effect.fnUntraced(function* (
  task: Workflow,
  origin: Origin,
  industries: ChosenIndustries,
  write: Writer,
  { onLeftOut, onCaution }: ExportOptions,
) {
  const name = nameOf(origin);
  const episode = yield* Effect.mapError(
    openEpisode({ ...origin, task, industry: industries.get(origin.industry)?.name }),
    ({ message }) => new CannotRun({ message }),
  );
  const { targets, checks } = yield* Effect.catchAllDefect(
    episode.grade(),
    (defect) => new CannotRun({ message: graderFailure(name, defect) }),
  );
  if (targets === 0) return yield* Effect.as(onLeftOut({ name }), false);
  const idle = idlePressureOf(episode.current().initial, checks);
  if (idle.length > 0) yield* onCaution?.(`in ${name}, ${plantedNothing(idle, task.id)}`) ?? Effect.void;
  const solved = yield* Effect.either(solve(episode));
  if (Either.isLeft(solved)) return yield* Effect.as(onLeftOut({ name, failure: solved.left }), false);
  // No write may be under way while an interrupted export is cleared up.
  yield* Effect.uninterruptible(write(origin, solved.right));
  return true;
});

/** Writes the episodes that `run` would play. `out` appears whole or not at all. */
export const exportEpisodes = (options: ExportOptions): Effect.Effect<Exported, CannotRun | FileError, Platform> =>
  Effect.gen(function* () {
    const { format, out, tasks, industries, seeds } = options;
    const selection = {
      tasks,
      industries,
      seeds,
      level: options.level,
      size: options.size,
      pressure: options.pressure,
    };
    const { settings, industries: chosen } = yield* settleRun({ ...selection, agent: "reference" });
    const plan = planOf(settings);
    const fill = Effect.fnUntraced(function* (draft: string) {
      const write = yield* WRITERS[format](draft, options, chosen);
      let written = 0;
      const seeds = new Set<number>();
      for (const { task: id, industry, seed, pressure, level } of plan) {
        const task = yield* Effect.orDie(Effect.fromNullable(tasks.find((known) => known.id === id)));
        if (
          !(yield* exportOne(
            task,
            { task: id, industry, seed, size: settings.size, pressure, ...(level && { level }) },
            chosen,
            write,
            options,
          ))
        )
          continue;
        written++;
        seeds.add(seed);
      }
      if (written === 0) return yield* new CannotRun({ message: "nothing was exported: every episode was left out" });
      return { written, leftOut: plan.length - written, seeds: [...seeds] };
    });
    return yield* staged(out, fill);
  });
