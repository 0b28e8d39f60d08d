// What a server finds at its path, and what becomes of it. All of this is done under a claim.
import { basename, extname } from "node:path";
import type { FileSystem } from "@effect/platform/FileSystem";
import { type FileError, attempting, exists, readJsonFile, writing } from "@smb/files";
import { isJsonObject } from "@smb/support";
import * as Effect from "effect/Effect";
import type { Run } from "../engine/run.ts";
import { type RunFiles, runFilesAt } from "./files.ts";
import { type LoadedState, loadState } from "./read-state.ts";
import { resumeRun } from "./starting-point.ts";
import { type ServerSetup, writeStateFile } from "./state-file.ts";

const MOMENTS_MS = 2 * 60_000;

export type EarlierRun =
  | { readonly _tag: "Nothing" }
  | { readonly _tag: "Run"; readonly runId: unknown; readonly loaded: LoadedState }
  /** A damaged or newer state, or no state at all. It is somebody's, so it is kept. */
  | { readonly _tag: "Unreadable"; readonly runId: unknown; readonly error: FileError };

const runIdIn = (path: string): Effect.Effect<unknown, never, FileSystem> =>
  Effect.match(readJsonFile(path), {
    onFailure: () => undefined,
    onSuccess: (file) => (isJsonObject(file) && isJsonObject(file.setup) ? file.setup.runId : undefined),
  });

/** An empty file, as `mktemp` makes, is no run. Nor is the state of a server that was never called. */
export const findEarlierRun = ({ state }: RunFiles): Effect.Effect<EarlierRun, never, FileSystem> =>
  Effect.flatMap(
    attempting((fs) => fs.stat(state)),
    (file) => {
      if (!file?.size) return Effect.succeed<EarlierRun>({ _tag: "Nothing" });
      return Effect.matchEffect(loadState(state), {
        onFailure: (error) => Effect.map(runIdIn(state), (runId): EarlierRun => ({ _tag: "Unreadable", runId, error })),
        onSuccess: (loaded) =>
          Effect.succeed<EarlierRun>(
            loaded.setup !== undefined && loaded.state.trace?.length === 0
              ? { _tag: "Nothing" }
              : { _tag: "Run", runId: loaded.setup?.runId, loaded },
          ),
      });
    },
  );

export const runOf = ({ initial, state, start }: LoadedState): Run | undefined =>
  initial && start && resumeRun(initial, state, start);

/** `run.json` goes to `run.earlier-1.json`, then `run.earlier-2.json`. */
export const freePathBeside = Effect.fnUntraced(function* (path: string) {
  const extension = extname(path);
  for (let number = 1; ; number++) {
    const candidate = `${path.slice(0, path.length - extension.length)}.earlier-${number}${extension}`;
    if (!(yield* exists(candidate))) return candidate;
  }
});

/** The run is made whole in one file first, so that one rename moves all of it. */
export const moveAside = Effect.fnUntraced(function* (
  files: RunFiles,
  found: Exclude<EarlierRun, { _tag: "Nothing" }>,
) {
  const aside = yield* freePathBeside(files.state);
  const loaded = found._tag === "Run" ? found.loaded : undefined;
  const run = loaded?.journalled ? runOf(loaded) : undefined;
  if (run !== undefined && loaded?.setup !== undefined)
    yield* writeStateFile(files.state, run, { ...loaded.setup, unfinished: undefined }, loaded.savedAt);
  const { journal } = yield* runFilesAt(aside);
  if (loaded === undefined && (yield* exists(files.journal)))
    yield* writing(aside, (fs) => fs.copyFile(files.journal, journal));
  yield* writing(aside, (fs) => fs.rename(files.state, aside));
  yield* Effect.logInfo(`Moved what was in ${files.state} to ${aside}`);
  const age = Date.now() - Date.parse(loaded?.savedAt ?? "");
  const displaced: ServerSetup["displaced"] = { keptAs: basename(aside), momentsBefore: age < MOMENTS_MS };
  return displaced;
});
