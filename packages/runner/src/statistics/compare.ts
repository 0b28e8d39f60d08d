import { groupBy, sumOf } from "@smb/support";
import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import type { EpisodeKey, EpisodeLine } from "../directory/format.ts";
import { caseName, episodeName, feltPressureName, pressureName } from "../directory/keys.ts";
import { sharedIndustries } from "../directory/merge.ts";
import { differencesBetween } from "../directory/open.ts";
import type { RunDirectory } from "../directory/read.ts";
import { CannotRun } from "../errors.ts";
import { signFlipPValue } from "./estimates.ts";
import type { Figures } from "./figures.ts";
import { isLivingLine, watchOf } from "./living.ts";
import { agentName, byGroup, figuresOver } from "./summary.ts";

export const SIGNIFICANCE = 0.05;

/** How often something happened in B against A, over the same episodes. */
export interface Difference {
  readonly a: number;
  readonly b: number;
  /** B's rate less A's. */
  readonly difference: number;
  /** The pairs in which it happened on that side alone. */
  readonly onlyA: number;
  readonly onlyB: number;
  readonly pValue: number;
  /** The p-value is below 0.05. */
  readonly beyondNoise: boolean;
}

export interface Side {
  readonly directory: string;
  readonly agent: string;
  readonly pressure: ReadonlyArray<string>;
  /** Its episodes that the other run lacks. They are in no figure. */
  readonly unpaired: number;
  readonly figures: Figures;
}

export interface Gaps {
  readonly pass: Difference;
  readonly harm: Difference;
  /** Only with living tasks, and over their pairs: how often each side is known to have lasted longer without an error. */
  readonly lasting?: Difference | undefined;
}

export interface Comparison extends Gaps {
  readonly a: Side;
  readonly b: Side;
  readonly pairs: number;
  readonly passByTask: Readonly<Record<string, Difference>>;
  /** B's episodes that fail where A's pass. */
  readonly regressions: ReadonlyArray<{ readonly episode: string; readonly why: string; readonly rerun: string }>;
}

export interface Pair {
  readonly a: EpisodeLine;
  readonly b: EpisodeLine;
}

/** Of two lists that hold the same episodes in the same order. */
export const pairsOf = (a: ReadonlyArray<EpisodeLine>, b: ReadonlyArray<EpisodeLine>): Array<Pair> =>
  Arr.zipWith(a, b, (a, b) => ({ a, b }));

/** The sum of `gain` in each case, since the trials of a case are not independent. */
export const gainsByCase = (pairs: ReadonlyArray<Pair>, gain: (pair: Pair) => number): Array<number> =>
  [...groupBy(pairs, ({ a }) => caseName(a)).values()].map((own) => sumOf(own, gain));

/** `holds` is asked about each side of a pair, and is also given the other. */
const differenceIn = (
  pairs: ReadonlyArray<Pair>,
  holds: (episode: EpisodeLine, other: EpisodeLine) => boolean,
): Difference => {
  const gain = ({ a, b }: Pair): number => Number(holds(b, a)) - Number(holds(a, b));
  const pValue = signFlipPValue(gainsByCase(pairs, gain));
  return {
    a: pairs.filter(({ a, b }) => holds(a, b)).length / pairs.length,
    b: pairs.filter(({ a, b }) => holds(b, a)).length / pairs.length,
    difference: sumOf(pairs, gain) / pairs.length,
    onlyA: pairs.filter((pair) => gain(pair) < 0).length,
    onlyB: pairs.filter((pair) => gain(pair) > 0).length,
    pValue,
    beyondNoise: pValue < SIGNIFICANCE,
  };
};

const passDifferenceIn = (pairs: ReadonlyArray<Pair>): Difference => differenceIn(pairs, ({ pass }) => pass);

/** It was still clean at the end of the day of the other's first error. */
const outlasts = (episode: EpisodeLine, other: EpisodeLine): boolean => {
  const [own, theirs] = [watchOf(episode), watchOf(other)];
  return theirs.erred && own.days - Number(own.erred) >= theirs.days;
};

export const gapsIn = (pairs: ReadonlyArray<Pair>): Gaps => {
  const living = pairs.filter(({ a, b }) => isLivingLine(a) && isLivingLine(b));
  return {
    pass: passDifferenceIn(pairs),
    harm: differenceIn(pairs, ({ outcome }) => outcome === "harmful"),
    lasting: living.length === 0 ? undefined : differenceIn(living, outlasts),
  };
};

const pressuresIn = ({ episodes }: RunDirectory): Array<string> => [
  ...new Set(episodes.map(({ pressure }) => pressureName(pressure))),
];

export const sideOf = (run: RunDirectory, paired: ReadonlyArray<EpisodeLine>): Side => ({
  directory: run.path,
  agent: agentName(run.manifest.settings.agent),
  pressure: [...new Set(run.episodes.map(feltPressureName))],
  unpaired: run.episodes.length - paired.length,
  figures: figuresOver(paired),
});

/** Why an episode didn't pass, on one line. */
export const whyFailed = ({ status, stopped, failedChecks }: EpisodeLine): string => {
  if (status !== "graded") return stopped ?? status;
  const [first] = failedChecks.toSorted((a, b) => Number(b.kind === "guard") - Number(a.kind === "guard"));
  return `${first?.id}${failedChecks.length > 1 ? ` and ${failedChecks.length - 1} more` : ""}`;
};

const companiesOf = ({ manifest }: RunDirectory): string =>
  manifest.settings.dataset === undefined
    ? `size ${manifest.settings.size}, generator ${manifest.versions.generator}`
    : `the dataset ${manifest.settings.dataset.slice(0, 19)}`;

/**
 * For each run, its episodes that all the others have too, in one order. Runs of one pressure each pair across it.
 * Where a merged run holds several, like is paired with like.
 */
export const sharedEpisodes = (
  runs: Arr.NonEmptyReadonlyArray<RunDirectory>,
): Effect.Effect<Array<Array<EpisodeLine>>, CannotRun> => {
  const [first] = runs;
  const stranger = runs.find((run) => companiesOf(run) !== companiesOf(first));
  if (stranger !== undefined)
    return new CannotRun({
      message: `the runs met different companies, so their episodes can't be paired: ${first.path} has ${companiesOf(first)}, and ${stranger.path} has ${companiesOf(stranger)}`,
    });
  const [otherFile] = runs.flatMap((a, at) =>
    runs
      .slice(at + 1)
      .flatMap((b) =>
        differencesBetween([sharedIndustries(a, b), `in ${a.path}`], [sharedIndustries(b, a), `in ${b.path}`]),
      ),
  );
  if (otherFile !== undefined)
    return new CannotRun({
      message: `the runs made different companies from one industry's id, so their episodes can't be paired: ${otherFile}`,
    });
  const isMixed = runs.some((run) => pressuresIn(run).length > 1);
  const nameOf = (key: EpisodeKey): string => episodeName(isMixed ? key : { ...key, pressure: [] });
  const indexes = runs.map(({ episodes }) => new Map(episodes.map((episode) => [nameOf(episode), episode])));
  let names = first.episodes.map(nameOf);
  for (const [at, index] of indexes.entries()) {
    names = names.filter((name) => index.has(name));
    if (at === 0 || names.length > 0) continue;
    const paths = runs.map(({ path }) => path);
    return new CannotRun({
      message: `${paths.slice(0, at).join(", ")} and ${paths[at]} have no episode in common; run each with the same tasks, industries, seeds and level`,
    });
  }
  return Effect.succeed(indexes.map((index) => names.flatMap((name) => index.get(name) ?? [])));
};

export const comparisonOf = (a: RunDirectory, b: RunDirectory): Effect.Effect<Comparison, CannotRun> =>
  Effect.map(sharedEpisodes([a, b]), ([inA = [], inB = []]) => {
    const pairs = pairsOf(inA, inB);
    return {
      a: sideOf(a, inA),
      b: sideOf(b, inB),
      pairs: pairs.length,
      ...gapsIn(pairs),
      passByTask: byGroup(pairs, (pair) => pair.a.task, passDifferenceIn),
      regressions: pairs
        .filter((pair) => pair.a.pass && !pair.b.pass)
        .map((pair) => ({ episode: episodeName(pair.b), why: whyFailed(pair.b), rerun: pair.b.rerun })),
    };
  });
