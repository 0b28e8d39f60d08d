import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { exists } from "@smb/files";
import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import { RUN_FILES } from "../directory/layout.ts";
import { holdsRun, readRun } from "../directory/read.ts";
import { CannotRun } from "../errors.ts";
import { type Comparison, comparisonOf, sharedEpisodes } from "../statistics/compare.ts";
import { rankingPage } from "./page.ts";
import { type Ranking, type Standing, casesIn, rankingOf, unplayedIn } from "./rank.ts";
import { type RankingWords, rankingWordsOf } from "./words.ts";

/** The last run against the first, on all the episodes that those two share. */
export interface FirstAndLast {
  readonly comparison: Comparison;
  readonly cases: number;
  /** Episodes that the last run was to play, and hasn't. */
  readonly missing: number;
}

export const compareRuns = Effect.fnUntraced(function* (paths: Arr.NonEmptyReadonlyArray<string>, trustAt?: number) {
  const runs = yield* Effect.forEach(paths, readRun);
  const ranking = yield* rankingOf(runs, trustAt);
  const last = Arr.lastNonEmpty(runs);
  const [shared = []] = yield* sharedEpisodes([runs[0], last]);
  const firstAndLast: FirstAndLast = {
    comparison: yield* comparisonOf(runs[0], last),
    cases: casesIn(shared),
    missing: unplayedIn(last),
  };
  return { ranking: { ...rankingWordsOf(ranking, runs), ...ranking }, firstAndLast };
});

/** Relative, so that the page and the runs can be moved together. Only another drive has no relative path. */
const addressOf = (file: string, from: string): string => {
  const path = relative(from, file);
  return isAbsolute(path) ? pathToFileURL(path).href : path.split(sep).map(encodeURIComponent).join("/");
};

/** The page's text, with links that work from `path`. */
export const rankingPageAt = Effect.fnUntraced(function* (path: string, ranking: Ranking & RankingWords) {
  const folder = dirname(path);
  if (Object.values<string>(RUN_FILES).includes(basename(path)) && (yield* holdsRun(folder)))
    return yield* new CannotRun({ message: `${path} is a run's own file; give --html another name` });
  const reportOf = ({ directory }: Standing): string => join(directory, RUN_FILES.report);
  const reported = yield* Effect.filter(ranking.runs, (run) => exists(reportOf(run)));
  const addresses = new Map(reported.map((run) => [run, addressOf(reportOf(run), folder)]));
  return rankingPage(ranking, (run) => addresses.get(run));
});
