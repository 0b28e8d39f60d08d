// Which episode a `reset` asks for.
import { randomInt } from "node:crypto";
import { describeJson } from "@smb/files";
import type { Workflow } from "@smb/grading";
import { ALL_INDUSTRY_IDS, type ChosenIndustries } from "@smb/industries";
import { wholeNumberFrom } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Episodes } from "./episodes.ts";
import { type ProtocolError, type ResetOptions, cannot, invalid } from "./protocol.ts";

export interface Catalogue {
  readonly tasks: ReadonlyArray<Workflow>;
  /** What a reset may ask for. Every built-in one, if unsaid. */
  readonly industries?: ChosenIndustries | undefined;
  /** For a living task, where a reset names none. */
  readonly level?: number | undefined;
  readonly episodes: Episodes;
}

/** Lower seeds are kept for testing. */
const FIRST_TRAINING_SEED = 1_000_000;
const MOST_DRAWS = 20;

const taskAmong = (tasks: ReadonlyArray<Workflow>, id: string | undefined): Effect.Effect<Workflow, ProtocolError> => {
  const task = id === undefined && tasks.length === 1 ? tasks[0] : tasks.find((candidate) => candidate.id === id);
  if (task !== undefined) return Effect.succeed(task);
  const problem = id === undefined ? 'give a "task"' : `there is no task ${describeJson(id)}`;
  const served = tasks.map((known) => known.id).join(", ");
  return invalid(`reset: ${problem}. The tasks are ${served}. Others are offered with serve --tasks or --suite`);
};

/** A client can name a file only among those that the server was given, by its id or by that path. */
const industryAmong = (
  offered: ChosenIndustries | undefined,
  asked: string | undefined,
): Effect.Effect<string | undefined, ProtocolError> => {
  const names = new Map(
    offered ? [...offered].map(([id, { name }]) => [id, name]) : ALL_INDUSTRY_IDS.map((id) => [id, id]),
  );
  const found = [...names].find((pair) => asked === undefined || pair.includes(asked));
  if (found !== undefined) return Effect.succeed(found[1]);
  const known = [...names.keys()].join(", ");
  return invalid(
    `reset: data.industry: expected one of ${known}, found ${describeJson(asked)}. A file is offered with serve --industries`,
  );
};

/** Refuses a company with no work for the task, since doing nothing would earn the whole reward there. */
export const episodeFor = Effect.fnUntraced(function* (
  { tasks, industries, episodes, level: usualLevel }: Catalogue,
  { task: id, seed, industry: asked, size, pressure, level }: ResetOptions,
) {
  const task = yield* taskAmong(tasks, id);
  const industry = yield* industryAmong(industries, asked);
  if (seed !== undefined && !Schema.is(wholeNumberFrom())(seed))
    return yield* invalid(`reset: data.seed: expected a whole number from 0 to ${Number.MAX_SAFE_INTEGER}`);
  const seeds =
    seed === undefined ? Array.from({ length: MOST_DRAWS }, () => randomInt(FIRST_TRAINING_SEED, 2 ** 48)) : [seed];
  for (const drawn of seeds) {
    const episode = yield* episodes(task, { industry, size, pressure, level: level ?? usualLevel, seed: drawn });
    if (episode !== undefined) return episode;
  }
  return yield* cannot(`reset: this company has no work for ${task.id}. Reset with another seed`);
});
