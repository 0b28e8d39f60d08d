import { join } from "node:path";
import { FileError, writeFileAtomically } from "@smb/files";
import { type Workflow, evidenceOf, gradeState, requireConsistent } from "@smb/grading";
import * as Effect from "effect/Effect";
import { CannotRun, graderFailure } from "../errors.ts";
import type { EpisodeLine } from "./format.ts";
import { inWords } from "./in-words.ts";
import { RUN_FILES, episodeFilesOf } from "./layout.ts";
import { lineOf, writeLines } from "./lines.ts";
import { type RunDirectory, keptFile, readEndState, readTranscript } from "./read.ts";
import { callsIn, verdictOf } from "./transcript.ts";

export interface Regraded {
  /** Episodes graded again. */
  readonly graded: number;
  /** Those of them whose outcome or reward is now another. */
  readonly changed: number;
  /** Episodes that keep their verdict, because their state wasn't kept. */
  readonly withoutState: number;
  /** For each other episode that keeps its verdict, why its state could not be graded. */
  readonly failures: ReadonlyArray<string>;
}

const gradeAgain = Effect.fnUntraced(function* (run: RunDirectory, task: Workflow, episode: EpisodeLine, path: string) {
  const { state, initial } = yield* readEndState(path, episode);
  const result = yield* requireConsistent(evidenceOf(initial, state)).pipe(
    Effect.zipRight(gradeState(task, initial, state)),
    Effect.catchAllDefect((defect) => Effect.fail({ message: graderFailure(task.id, defect) })),
    Effect.mapError(({ message }) => new FileError({ source: path, problem: message })),
  );
  // The report points out a transcript that can't be read.
  const kept = yield* Effect.orElseSucceed(readTranscript(run, episode), () => undefined);
  const calls = kept?.calls ?? callsIn(state, {});
  const stale = { idlePressure: undefined, harm: undefined, undone: undefined };
  return {
    line: { ...episode, ...stale, ...verdictOf(episode, result, state, calls), calls: episode.calls },
    transcript: kept && { ...kept, ...inWords(initial, state, result, calls) },
  };
});

/** Grades each kept state again with these tasks, and rewrites the run's verdicts. The states stay as they are. */
export const regradeRun = Effect.fnUntraced(function* (run: RunDirectory, tasks: ReadonlyArray<Workflow>) {
  const jobs = yield* Effect.forEach(run.episodes, (episode) => {
    const task = tasks.findLast(({ id }) => id === episode.task);
    return task === undefined
      ? new CannotRun({
          message: `can't grade ${episode.task} again: it isn't built in, so give its folder in --tasks`,
        })
      : Effect.succeed({ episode, task });
  });
  const episodes: Array<EpisodeLine> = [];
  const failures: Array<string> = [];
  let [graded, changed] = [0, 0];
  for (const { episode, task } of jobs) {
    const path = yield* keptFile(run.path, episode, "state");
    const verdict = path === undefined ? undefined : yield* Effect.either(gradeAgain(run, task, episode, path));
    if (verdict?._tag !== "Right") {
      if (verdict !== undefined) failures.push(verdict.left.message);
      episodes.push(episode);
      continue;
    }
    const { line, transcript } = verdict.right;
    episodes.push(line);
    graded++;
    if (line.outcome !== episode.outcome || line.reward !== episode.reward) changed++;
    const file = join(run.path, episodeFilesOf(line).transcript);
    if (transcript) yield* writeFileAtomically(file, lineOf(transcript));
  }
  yield* writeLines(join(run.path, RUN_FILES.episodes), episodes);
  const regraded: Regraded = { graded, changed, withoutState: episodes.length - graded - failures.length, failures };
  return { run: { ...run, episodes }, regraded };
});
