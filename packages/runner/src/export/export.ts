import { type Workflow, idlePressureOf, plantedNothing } from "@smb/grading";
import { type ChosenIndustries, filesAmong } from "@smb/industries";
import * as Effect from "effect/Effect";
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
import { type Origin, tallyOf } from "./writer.ts";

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

const nameOf = ({ task, industry, seed, pressure, level }: Origin): string =>
  `${task} (${level ? `level ${level}, ` : ""}${industry}, seed ${seed}${pressure.length === 0 ? "" : `, ${pressureName(pressure)}`})`;

/** Undefined if it is left out. */
const solvedAt = Effect.fnUntraced(function* (
  origin: Origin,
  industries: ChosenIndustries,
  { tasks, onLeftOut, onCaution }: ExportOptions,
) {
  const task = yield* Effect.orDie(Effect.fromNullable(tasks.find(({ id }) => id === origin.task)));
  const name = nameOf(origin);
  const episode = yield* Effect.mapError(
    openEpisode({ ...origin, task, industry: industries.get(origin.industry)?.name }),
    ({ message }) => new CannotRun({ message }),
  );
  const { targets, checks } = yield* Effect.catchAllDefect(
    episode.grade(),
    (defect) => new CannotRun({ message: graderFailure(name, defect) }),
  );
  if (targets === 0) return yield* Effect.as(onLeftOut({ name }), undefined);
  const idle = idlePressureOf(episode.current().initial, checks);
  if (idle.length > 0) yield* onCaution?.(`in ${name}, ${plantedNothing(idle, task.id)}`) ?? Effect.void;
  return yield* Effect.catchAll(solve(episode), (failure) => Effect.as(onLeftOut({ name, failure }), undefined));
});

const loadHarbor = Effect.promise(() => import("./harbor/write.ts"));

/** Writes the episodes that `run` would play. `out` appears whole or not at all. */
export const exportEpisodes = Effect.fnUntraced(function* (options: ExportOptions) {
  const { format, out, tasks, industries, seeds, level, size, pressure } = options;
  const { settings, industries: chosen } = yield* settleRun({
    agent: "reference",
    tasks,
    industries,
    seeds,
    level,
    size,
    pressure,
  });
  const plan = planOf(settings);
  const fill = Effect.fnUntraced(function* (draft: string) {
    const write =
      format === "jsonl"
        ? jsonlWriter(draft)
        : yield* (yield* loadHarbor).harborWriter(draft, options, filesAmong(chosen));
    const written: Array<Origin> = [];
    for (const { task, industry, seed, pressure, level } of plan) {
      const origin = { task, industry, seed, size: settings.size, pressure, ...(level && { level }) };
      const solved = yield* solvedAt(origin, chosen, options);
      if (solved === undefined) continue;
      // No write may be under way while an interrupted export is cleared up.
      yield* Effect.uninterruptible(write(origin, solved));
      written.push(origin);
    }
    if (written.length === 0)
      return yield* new CannotRun({ message: "nothing was exported: every episode was left out" });
    return tallyOf(written, plan.length);
  });
  return yield* staged(out, fill);
});
