// Several runs of one agent as one: the shards of a run, or runs with other tasks, seeds or pressure.
import { dirname, join } from "node:path";
import { attempting, writeFileAtomically, writing } from "@smb/files";
import * as Effect from "effect/Effect";
import { CannotRun } from "../errors.ts";
import { type Manifest, type Settings, StoredAnswer } from "./format.ts";
import { episodeName, inOrder } from "./keys.ts";
import { RUN_FILES, episodeFilesOf } from "./layout.ts";
import { lineOf, openLedger } from "./lines.ts";
import { differencesBetween, removeFromRun, requireVacant, writeRun } from "./open.ts";
import { type RunDirectory, holdsRun, keptFile, readManifest, readRun } from "./read.ts";
import { missingFrom } from "./results.ts";

type Runs = readonly [RunDirectory, ...Array<RunDirectory>];

const partsOf = ({ manifest }: RunDirectory): ReadonlyArray<Settings> => manifest.parts ?? [manifest.settings];

/** Which file each industry came from, of those that the other run has too. */
export const sharedIndustries = (run: RunDirectory, other: RunDirectory): object => {
  const theirs = partsOf(other).flatMap(({ industries }) => industries);
  return Object.fromEntries(
    partsOf(run).flatMap(({ industries, industryFiles }) =>
      industries.filter((id) => theirs.includes(id)).map((id) => [`industry ${id}`, industryFiles?.[id] ?? "built in"]),
    ),
  );
};

/** What must be alike for episodes to be counted together. A model's server may have another port on each machine. */
const conditionsOf = (run: RunDirectory, other: RunDirectory, { settings, versions } = run.manifest): object => ({
  ...sharedIndustries(run, other),
  agent: { ...settings.agent, baseUrl: undefined },
  size: settings.size,
  dataset: settings.dataset,
  adapter: settings.adapter,
  timeoutSeconds: settings.timeoutSeconds,
  restart: other.manifest.settings.living && settings.living && (settings.living.restart ?? "never"),
  "the generator's version": versions.generator,
});

const obstacleTo = ([first, ...others]: Runs): string | undefined => {
  const [difference] = others.flatMap((other) =>
    differencesBetween(
      [conditionsOf(first, other), `in ${first.path}`],
      [conditionsOf(other, first), `in ${other.path}`],
    ),
  );
  if (difference !== undefined) return `${difference}; to set two agents side by side, use compare`;
  const holders = new Map<string, string>();
  for (const { path, episodes, leftOut } of [first, ...others])
    for (const name of [...episodes, ...leftOut].map(episodeName)) {
      if (holders.has(name)) return `${holders.get(name)} and ${path} both hold ${name}`;
      holders.set(name, path);
    }
  return undefined;
};

const mergedManifest = (runs: Runs): Manifest => {
  const [{ manifest }] = runs;
  const tasks = new Map(runs.flatMap((run) => run.manifest.tasks).map((task) => [task.id, task]));
  return {
    ...manifest,
    settings: { ...manifest.settings, shard: null },
    tasks: [...tasks.values()],
    parts: runs.flatMap(partsOf),
  };
};

export const isSameDirectory = Effect.fnUntraced(function* (a: string, b: string) {
  const [first, second] = yield* Effect.forEach([a, b], (path) => attempting((fs) => fs.realPath(path)));
  return first !== undefined && first === second;
});

/** An earlier merge is replaced only by one that has all its episodes, since its parts may be gone. */
const makeRoom = Effect.fnUntraced(function* (merged: RunDirectory) {
  const { path } = merged;
  if ((yield* holdsRun(path)) && (yield* readManifest(path)).parts !== undefined) {
    const earlier = yield* readRun(path);
    if (missingFrom(merged, earlier.episodes).length === 0)
      yield* removeFromRun(path, Object.values(RUN_FILES).reverse());
  }
  yield* requireVacant(path, "choose another --out");
});

export const requireMergeable = Effect.fnUntraced(function* (runs: Runs, path: string) {
  const obstacle = obstacleTo(runs);
  if (obstacle !== undefined) return yield* new CannotRun({ message: `can't merge these runs: ${obstacle}` });
  if (yield* Effect.exists(runs, (run) => isSameDirectory(run.path, path)))
    return yield* new CannotRun({ message: `${path} is one of the runs to merge; choose another --out` });
});

/** The lines of those runs' reviewers. An earlier merge has its parts' and perhaps more, which are kept too. */
const answersIn = Effect.fnUntraced(function* (paths: ReadonlyArray<string>) {
  const ledgers = yield* Effect.forEach(paths, (path) => openLedger(StoredAnswer, join(path, RUN_FILES.reviews)));
  return [...new Set(ledgers.flatMap(({ entries }) => entries.map(lineOf)))];
});

/** Copies the runs into one directory, which then stands alone. */
export const mergeRuns = Effect.fnUntraced(function* (runs: Runs, path: string) {
  const merged: RunDirectory = {
    path,
    manifest: mergedManifest(runs),
    episodes: inOrder(runs.flatMap(({ episodes }) => episodes)),
    leftOut: inOrder(runs.flatMap(({ leftOut }) => leftOut)),
  };
  const answers = yield* answersIn([...runs.map((run) => run.path), ...((yield* holdsRun(path)) ? [path] : [])]);
  yield* makeRoom(merged);
  yield* writeRun(merged);
  if (answers.length > 0) yield* writeFileAtomically(join(path, RUN_FILES.reviews), answers);
  for (const run of runs)
    for (const episode of run.episodes)
      for (const file of ["state", "transcript"] as const) {
        const from = yield* keptFile(run.path, episode, file);
        const to = join(path, episodeFilesOf(episode)[file]);
        if (from === undefined) continue;
        yield* writing(to, (fs) =>
          Effect.zipRight(fs.makeDirectory(dirname(to), { recursive: true }), fs.copyFile(from, to)),
        );
      }
  return merged;
});
