// Any number of runs, ranked on the episodes that all of them have. docs/statistics.md gives the method.
import { sumOf } from "@smb/support";
import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import type { EpisodeLine } from "../directory/format.ts";
import { caseName, episodeName } from "../directory/keys.ts";
import type { RunDirectory } from "../directory/read.ts";
import { missingFrom } from "../directory/results.ts";
import type { CannotRun } from "../errors.ts";
import { planOf, wholePlanOf } from "../running/plan.ts";
import { type Gaps, SIGNIFICANCE, type Side, gainsByCase, gapsIn, pairsOf } from "../statistics/compare.ts";
import { sharedEpisodes, sideOf, whyFailed } from "../statistics/compare.ts";
import { signFlipPValue } from "../statistics/estimates.ts";
import type { Figures } from "../statistics/figures.ts";
import { byGroup, figuresOver } from "../statistics/summary.ts";

export const DEFAULT_TRUST_AT = 0.9;

/** Any harm rules a run out. Otherwise its whole interval is above the bar, or spans it, or is below it. */
export type Trust = "trusted" | "unproven" | "too-low" | "harmful";

export interface Standing extends Side {
  /** From 1. */
  readonly rank: number;
  readonly name: string;
  readonly trust: Trust;
  /** In dollars; null unless the cost of every shared episode is known. */
  readonly costPerEpisode: number | null;
  /** Shared episodes whose cost is unknown. */
  readonly uncosted: number;
  /** Episodes that it was to play, and hasn't. */
  readonly missing: number;
  readonly byTask: Readonly<Record<string, Figures>>;
  /** This run as B, against the one above it as A. Null for the first. */
  readonly againstAbove: Gaps | null;
}

export interface PlayedEpisode extends Pick<EpisodeLine, "status" | "outcome" | "rerun"> {
  /** Its name in its own run, which may have another pressure than the others. */
  readonly episode: string;
  readonly why: string | null;
}

export interface Disagreement extends Pick<EpisodeLine, "task" | "industry" | "seed" | "trial"> {
  /** One for each run, in the order of the ranking. */
  readonly attempts: ReadonlyArray<PlayedEpisode>;
}

export interface Ranking {
  readonly episodes: number;
  readonly cases: number;
  readonly trustAt: number;
  /** Most passes first, then least harm, then the longest horizon, then least cost. */
  readonly runs: ReadonlyArray<Standing>;
  /** Places in `runs`, among the trusted whose cost is known. Null when there is none. */
  readonly cheapestTrusted: {
    readonly index: number;
    readonly nextCheapest: { readonly index: number; readonly beyondNoise: boolean } | null;
  } | null;
  /** The shared episodes whose outcome is not the same in every run. */
  readonly disagreements: ReadonlyArray<Disagreement>;
}

const trustIn = ({ harmful, interval }: Figures, trustAt: number): Trust => {
  if (harmful > 0) return "harmful";
  if (interval.low >= trustAt) return "trusted";
  return interval.high < trustAt ? "too-low" : "unproven";
};

export const casesIn = (lines: ReadonlyArray<EpisodeLine>): number => new Set(lines.map(caseName)).size;

/** A shard answers only for its own part of the plan. */
export const unplayedIn = (run: RunDirectory): number =>
  missingFrom(run, run.manifest.parts ? wholePlanOf(run.manifest) : planOf(run.manifest.settings)).length;

/** A command line makes a poor name, and a name that two runs have tells neither from the other. */
const nameAmong = (runs: ReadonlyArray<RunDirectory>, run: RunDirectory): string => {
  const nameOf = ({ path, manifest: { label, settings } }: RunDirectory): string =>
    label ?? settings.agent.model ?? settings.agent.scripted ?? path;
  const isShared = runs.some((other) => other.path !== run.path && nameOf(other) === nameOf(run));
  return isShared ? `${nameOf(run)} (${run.path})` : nameOf(run);
};

/** "Over 30" is longer than "day 30". */
export const reachOf = ({ horizon }: Figures): number => (horizon ? horizon.day + Number(horizon.isOver) / 2 : 0);

const byMerit = (a: Figures, b: Figures): number =>
  b.passed - a.passed || a.harmful - b.harmful || reachOf(b) - reachOf(a);

/** An unknown cost comes last. */
export const byCost = ({ figures: a }: Side, { figures: b }: Side): number =>
  (a.cost ?? Number.MAX_VALUE) - (b.cost ?? Number.MAX_VALUE);

type Table = ReadonlyArray<ReadonlyArray<EpisodeLine>>;

const cheapestTrustedOf = (runs: ReadonlyArray<Standing>, shared: Table): Ranking["cheapestTrusted"] => {
  const [index, next] = runs
    .filter(({ trust, costPerEpisode }) => trust === "trusted" && costPerEpisode !== null)
    .sort(byCost)
    .map((run) => runs.indexOf(run));
  if (index === undefined) return null;
  if (next === undefined) return { index, nextCheapest: null };
  const pairs = pairsOf(shared[index] ?? [], shared[next] ?? []);
  const savings = gainsByCase(pairs, ({ a, b }) => (b.cost ?? 0) - (a.cost ?? 0)).map(Math.sign);
  const isMostlyCheaper = sumOf(savings, Number) > 0;
  return {
    index,
    nextCheapest: { index: next, beyondNoise: isMostlyCheaper && signFlipPValue(savings) < SIGNIFICANCE },
  };
};

const attemptOf = (line: EpisodeLine): PlayedEpisode => ({
  episode: episodeName(line),
  status: line.status,
  outcome: line.outcome,
  why: line.pass ? null : whyFailed(line),
  rerun: line.rerun,
});

const disagreementsIn = (shared: Table): Array<Disagreement> =>
  (shared[0] ?? []).flatMap(({ task, industry, seed, trial, outcome }, at) => {
    const lines = shared.flatMap((own) => own[at] ?? []);
    return lines.every((line) => line.outcome === outcome)
      ? []
      : [{ task, industry, seed, trial, attempts: lines.map(attemptOf) }];
  });

export const rankingOf = (
  given: Arr.NonEmptyReadonlyArray<RunDirectory>,
  trustAt: number = DEFAULT_TRUST_AT,
): Effect.Effect<Ranking, CannotRun> =>
  Effect.map(sharedEpisodes(given), (table) => {
    const entries = Arr.zipWith(given, table, (run, lines) => ({ run, lines, side: sideOf(run, lines) })).sort(
      (a, b) => byMerit(a.side.figures, b.side.figures) || byCost(a.side, b.side),
    );
    const shared = entries.map(({ lines }) => lines);
    const runs = entries.map(({ run, lines, side }, at): Standing => {
      const { figures } = side;
      return {
        rank: at + 1,
        name: nameAmong(given, run),
        trust: trustIn(figures, trustAt),
        ...side,
        costPerEpisode: figures.cost === null ? null : figures.cost / lines.length,
        uncosted: lines.filter(({ cost }) => typeof cost !== "number").length,
        missing: unplayedIn(run),
        byTask: byGroup(lines, ({ task }) => task, figuresOver),
        againstAbove: at === 0 ? null : gapsIn(pairsOf(shared[at - 1] ?? [], lines)),
      };
    });
    const [lines = []] = shared;
    return {
      episodes: lines.length,
      cases: casesIn(lines),
      trustAt,
      runs,
      cheapestTrusted: cheapestTrustedOf(runs, shared),
      disagreements: disagreementsIn(shared),
    };
  });
