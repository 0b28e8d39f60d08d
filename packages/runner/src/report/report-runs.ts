import { join } from "node:path";
import type { FileError, Platform } from "@smb/files";
import type { Workflow } from "@smb/grading";
import * as Effect from "effect/Effect";
import { RUN_FILES, freshRunPath } from "../directory/layout.ts";
import { holdingDirectory } from "../directory/hold.ts";
import { type RunDirectory, readManifest, readRun } from "../directory/read.ts";
import { type RunResults, writeResults } from "../directory/results.ts";
import type { CannotRun } from "../errors.ts";
import { type JudgeOptions, prepareJudge } from "../review/judge.ts";
import { reviewRun } from "../review/review-run.ts";
import { openReviewer } from "../review/reviewer.ts";
import { wholePlanOf } from "../running/plan.ts";
import { isSameDirectory, mergeRuns, requireMergeable } from "../directory/merge.ts";
import { type Regraded, regradeRun } from "../directory/regrade.ts";

export interface ReportOptions extends JudgeOptions {
  /** For one run, the run's own directory unless given. For several, a new one unless given. */
  readonly out?: string | undefined;
  /** Grade the kept states again with these tasks. */
  readonly regradeWith?: ReadonlyArray<Workflow> | undefined;
}

/** Writes the summary, JUnit file and report of a run as far as it has got, or of several runs as one. */
export const reportRuns = (
  [first, ...others]: readonly [string, ...Array<string>],
  { out, regradeWith, ...judging }: ReportOptions = {},
): Effect.Effect<RunResults & { readonly regraded?: Regraded | undefined }, CannotRun | FileError, Platform> =>
  Effect.gen(function* () {
    const judge = yield* prepareJudge(judging);
    const report = Effect.fnUntraced(function* (found: RunDirectory) {
      const { run, regraded } = regradeWith
        ? yield* regradeRun(found, regradeWith)
        : { run: found, regraded: undefined };
      const reviewer = judge && (yield* openReviewer(judge, join(run.path, RUN_FILES.reviews)));
      const reviewed = reviewer === undefined ? run : yield* reviewRun(reviewer, run);
      return { ...(yield* writeResults(reviewed, wholePlanOf(run.manifest))), regraded };
    });
    if (others.length === 0 && (out === undefined || (yield* isSameDirectory(first, out)))) {
      const inPlace = Effect.flatMap(readRun(first), report);
      // A run that is still going may be reported on, but its lines may not be rewritten under it.
      return yield* (regradeWith ?? judge)
        ? Effect.zipRight(readManifest(first), holdingDirectory(first, inPlace))
        : inPlace;
    }
    const runs = [yield* readRun(first), ...(yield* Effect.forEach(others, readRun))] as const;
    const path = out ?? (yield* freshRunPath("merged"));
    yield* requireMergeable(runs, path);
    return yield* holdingDirectory(path, Effect.flatMap(mergeRuns(runs, path), report));
  }).pipe(Effect.scoped);
