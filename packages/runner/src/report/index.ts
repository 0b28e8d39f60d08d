// A run's report. It is written an episode at a time, so memory doesn't grow with the transcripts.
import { join } from "node:path";
import { type OnDisk, writeFileAtomically } from "@smb/files";
import { idlePressureRemark } from "@smb/grading";
import { countOf } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Iterable from "effect/Iterable";
import type { EpisodeLine } from "../directory/format.ts";
import { RUN_FILES, episodeFilesOf } from "../directory/layout.ts";
import { type RunDirectory, keptFile, readTranscript } from "../directory/read.ts";
import { isClear } from "../statistics/review.ts";
import type { Summary } from "../statistics/summary.ts";
import { detailOf, thinnings, wordsIn } from "./detail.ts";
import { closing, detailBlock, opening } from "./document.ts";
import { type Embedded, gravestFirst, rowOf } from "./episodes.ts";
import type { Detail, Silence } from "./model.ts";
import { overviewOf, silenceIn } from "./overview.ts";

export interface ReportLimits {
  /** Episodes listed. The figures count every episode all the same. */
  readonly rows: number;
  /** Bytes of the file given to transcripts. No one transcript takes more than a tenth. */
  readonly detailBytes: number;
}

const LIMITS: ReportLimits = { rows: 20_000, detailBytes: 24_000_000 };

/** Failures first, and by seed, so that what a limit lets in covers every task and industry. */
const byClaimToRoom = (a: EpisodeLine, b: EpisodeLine): number =>
  Number(isClear(a)) - Number(isClear(b)) || a.trial - b.trial || a.seed - b.seed;

const without = (reason: string): Embedded => ({ detail: reason, words: "" });

const NOT_KEPT = without("Its transcript was not kept. Run it again to see its tool calls.");

const noticesOf = (
  { missing, leftOut, overall, idlePressure = [] }: Summary,
  listed: number,
  unfitted: number,
): Array<string> =>
  [
    missing > 0 && `This run is unfinished: it lacks ${countOf(missing, "planned episode")}.`,
    Boolean(overall.review?.unreviewed) &&
      `Unreviewed, and so not counted as passed after review: ${countOf(overall.review?.unreviewed ?? 0, "episode")}.`,
    ...idlePressure.map(idlePressureRemark),
    leftOut > 0 && `Left out of every figure: ${countOf(leftOut, "episode")} whose company had no work for the task.`,
    listed < overall.episodes &&
      `The list holds ${listed} of the ${overall.episodes} episodes, failures first. The figures count all, and ${RUN_FILES.episodes} has the rest.`,
    unfitted > 0 &&
      `To stay quick, this page leaves out the tool calls of ${countOf(unfitted, "episode")}; failures had room first. Each says where its transcript is.`,
  ].filter((notice) => notice !== false);

/** As much of it as fits in `bytes`, or else the least that it can be. */
const fitted = (place: number, whole: Detail, bytes: number): { readonly detail: Detail; readonly block: string } => {
  let fit = { detail: whole, block: detailBlock(place, whole) };
  for (const detail of thinnings(whole)) {
    if (fit.block.length <= bytes) break;
    fit = { detail, block: detailBlock(place, detail) };
  }
  return fit;
};

function* reportOf(
  run: RunDirectory,
  summary: Summary,
  silence: Silence | null,
  limits: ReportLimits,
): Generator<string | OnDisk<string>> {
  const listed = run.episodes.toSorted(byClaimToRoom).slice(0, limits.rows);
  const embedded = new Map<EpisodeLine, Embedded>();
  let room = limits.detailBytes;
  let unfitted = 0;
  // Many long episodes are better shown in part than a few whole.
  const share = limits.detailBytes / Math.min(Math.max(listed.length, 10), 40);
  const leaveOut = (episode: EpisodeLine): "" => {
    unfitted++;
    const path = episodeFilesOf(episode).transcript;
    embedded.set(
      episode,
      without(`Its tool calls didn't fit in this page. They are in the run's directory, in ${path}`),
    );
    return "";
  };
  const embed = Effect.fnUntraced(function* (episode: EpisodeLine, place: number) {
    if (room <= 0) return (yield* keptFile(run.path, episode, "transcript")) === undefined ? "" : leaveOut(episode);
    // One damaged transcript must not cost the run its report.
    const read = yield* Effect.either(readTranscript(run, episode));
    if (Either.isLeft(read)) embedded.set(episode, without(`Its transcript can't be read: ${read.left.message}`));
    if (Either.isLeft(read) || read.right === undefined) return "";
    const { detail, block } = fitted(place, detailOf(read.right), share);
    if (block.length > limits.detailBytes / 10) return leaveOut(episode);
    room -= block.length;
    embedded.set(episode, { detail: place, words: wordsIn(detail) });
    return block;
  });
  yield opening();
  for (const [place, episode] of listed.entries()) yield embed(episode, place);
  const isListed = new Set(listed);
  const inOrder = gravestFirst(run.episodes.filter((episode) => isListed.has(episode)));
  yield* closing(
    {
      overview: overviewOf(run, summary, silence),
      opening: summary.opening,
      tasks: run.manifest.tasks,
      notices: noticesOf(summary, listed.length, unfitted),
    },
    Iterable.map(inOrder, (episode) => rowOf(episode, embedded.get(episode) ?? NOT_KEPT)),
  );
}

/** Writes `report.html` in the run's directory. */
export const writeReport = (run: RunDirectory, summary: Summary, limits = LIMITS): OnDisk<void> =>
  Effect.flatMap(silenceIn(run), (silence) =>
    writeFileAtomically(join(run.path, RUN_FILES.report), reportOf(run, summary, silence, limits)),
  );
