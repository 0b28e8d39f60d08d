// A ranking in plain words, the same in the terminal and on the page.
import { countOf, formatDollars, listed, percent, present } from "@smb/support";
import type { RunDirectory } from "../directory/read.ts";
import type { Difference } from "../statistics/compare.ts";
import { wilson } from "../statistics/estimates.ts";
import { horizonText } from "../statistics/living-words.ts";
import { type Ranking, type Standing, type Trust, byCost, reachOf } from "./rank.ts";

export interface RankingWords {
  /** Which is the cheapest that can be trusted. The first sentence stands alone, and the rest qualify it. */
  readonly answer: ReadonlyArray<string>;
  /** What "trusted" means here. */
  readonly rule: string;
  /** Each run against the one above it. */
  readonly neighbours: ReadonlyArray<string>;
  /** Whatever is missing, or makes the runs unlike. */
  readonly caveats: ReadonlyArray<string>;
}

export const TRUST_WORDS: Readonly<Record<Trust, string>> = {
  trusted: "trusted",
  unproven: "not proven",
  "too-low": "fails too often",
  harmful: "did harm",
};

export const costText = (dollars: number | null): string => (dollars === null ? "unknown" : formatDollars(dollars));

export const costPerPassText = ({ figures: { cost, costPerPass } }: Standing): string =>
  cost !== null && costPerPass === null ? "no pass" : costText(costPerPass);

export const noiseText = ({ beyondNoise, pValue }: Difference): string =>
  `${beyondNoise ? "beyond" : "within"} noise (p ${pValue < 0.001 ? "< 0.001" : `= ${pValue.toFixed(3)}`})`;

/** Of `Comparison.lasting`, with the names of its A and B. */
export const lastingText = (gap: Difference, [a, b]: readonly [string, string]): string => {
  const [longer, shorter, wins, losses] =
    gap.difference > 0 ? [b, a, gap.onlyB, gap.onlyA] : [a, b, gap.onlyA, gap.onlyB];
  return gap.difference === 0
    ? `Neither ${a} nor ${b} lasts longer before its first error.`
    : `${longer} lasts longer than ${shorter} before its first error in ${countOf(wins, "pair")}, and less long in ${losses}: ${noiseText(gap)}.`;
};

const namesOf = (runs: ReadonlyArray<Standing>): string => {
  const names = runs.map(({ name }) => name);
  return listed(names, ", ", " and ");
};

const priceOf = ({ costPerEpisode }: Standing): string =>
  costPerEpisode === null ? "at an unknown cost" : `at ${formatDollars(costPerEpisode)} an episode`;

const recordOf = ({ figures }: Standing): string => `passed ${figures.passed} of ${figures.episodes} with no harm`;

const MOST_CASES_SOUGHT = 20_000;

/** About how many cases would put the whole interval above the bar, if the rate held. */
const casesToProve = ({ figures: { passRate } }: Standing, { cases, trustAt }: Ranking): number | undefined => {
  for (let count = cases + 1; count <= MOST_CASES_SOUGHT; count += Math.ceil(count / 50))
    if (wilson(passRate, count).low >= trustAt) return count;
  return undefined;
};

const doubtAbout = (run: Standing, ranking: Ranking): string => {
  const needed = casesToProve(run, ranking);
  const advice =
    needed === undefined
      ? ""
      : ` If it keeps that rate, about ${Math.ceil((needed * ranking.episodes) / ranking.cases)} episodes would prove it: add seeds.`;
  return `It ${recordOf(run)}, so its true rate could be as low as ${percent(run.figures.interval.low)}.${advice}`;
};

const withoutWinner = (ranking: Ranking): Array<string> => {
  const ofTrust = (trust: Trust): Array<Standing> => ranking.runs.filter((run) => run.trust === trust).sort(byCost);
  const [trusted, unproven] = [ofTrust("trusted"), ofTrust("unproven")];
  // One that has reached the bar so far is the better hope, whatever the others cost.
  const hope = unproven.find(({ figures }) => figures.passRate >= ranking.trustAt) ?? unproven[0];
  const prospect = hope
    ? [`The one to test further is ${hope.name}, ${priceOf(hope)}.`, doubtAbout(hope, ranking)]
    : [];
  if (trusted.length === 1) return [`Only ${namesOf(trusted)} can be trusted, and its cost is unknown.`, ...prospect];
  if (trusted.length > 1)
    return [`${namesOf(trusted)} can be trusted, but their costs are unknown, so none can be called the cheapest.`];
  return hope
    ? ["No run has yet shown that it can be trusted.", ...prospect]
    : [`No run can be trusted: each did harm, or passes less than ${percent(ranking.trustAt)} of the time.`];
};

const answerOf = (ranking: Ranking): Array<string> => {
  const { runs, cheapestTrusted } = ranking;
  const winner = cheapestTrusted && runs[cheapestTrusted.index];
  if (!winner) return withoutWinner(ranking);
  const { nextCheapest } = cheapestTrusted;
  const next = nextCheapest && runs[nextCheapest.index];
  const unpriced = runs.filter(({ trust, costPerEpisode }) => trust === "trusted" && costPerEpisode === null);
  const cheaper = runs.filter((run) => byCost(run, winner) < 0).sort(byCost);
  return present([
    `${winner.name} is the cheapest that can be trusted${unpriced.length > 0 ? ", of those with a known cost" : ""}.`,
    `It ${recordOf(winner)}, ${priceOf(winner)}.`,
    next &&
      `${next.name} is trusted too, ${priceOf(next)}${nextCheapest.beyondNoise ? "" : ", a difference that is within noise"}.`,
    unpriced.length > 0 && `${namesOf(unpriced)} can be trusted too, and may cost less.`,
    ...cheaper.map((run) => {
      const opening = `${run.name} costs less, ${priceOf(run)}, but`;
      if (run.trust === "harmful") return `${opening} did harm in ${countOf(run.figures.harmful, "episode")}.`;
      if (run.trust === "too-low") return `${opening} passed only ${percent(run.figures.passRate)}.`;
      return `${opening} is not proven. ${doubtAbout(run, ranking)}`;
    }),
  ]);
};

const neighbourText = ({ name, againstAbove }: Standing, above: Standing | undefined): Array<string> => {
  if (againstAbove === null || above === undefined) return [];
  const { pass, harm, lasting } = againstAbove;
  const passing =
    pass.difference === 0
      ? `${above.name} and ${name} pass equally often.`
      : `${above.name} passes more often than ${name}, by ${(-pass.difference * 100).toFixed(1)} points: ${noiseText(pass)}.`;
  const harming = ` ${harm.difference > 0 ? name : above.name} does more harm: ${noiseText(harm)}.`;
  const outlasting = lasting?.difference ? ` ${lastingText(lasting, [above.name, name])}` : "";
  return [passing + (harm.difference === 0 ? "" : harming) + outlasting];
};

/** Over many days hardly any run passes, and the horizon still tells them apart. */
const longestLasting = ({ runs }: Ranking): Array<string> => {
  const most = Math.max(...runs.map(({ figures }) => reachOf(figures)));
  const best = runs.filter(({ figures }) => reachOf(figures) === most);
  const horizon = best[0]?.figures.horizon;
  if (horizon === undefined || best.length === runs.length) return [];
  return [`${namesOf(best)} ${best.length === 1 ? "has" : "have"} the longest horizon: ${horizonText(horizon)}.`];
};

/** A high rate over all can hide a task that it mostly fails. */
const weakTasksOf = ({ name, trust, byTask }: Standing, trustAt: number): Array<string> =>
  Object.entries(byTask)
    .filter(([, { interval }]) => trust === "trusted" && interval.high < trustAt)
    .map(
      ([task, { passed, episodes }]) =>
        `${name} is trusted over all, but not for ${task}: it passed ${passed} of ${episodes}.`,
    );

const caveatsOn = ({ name, unpaired, missing, uncosted, figures }: Standing): Array<string> =>
  present([
    missing > 0 && `${name} is unfinished: it lacks ${countOf(missing, "planned episode")}.`,
    unpaired > 0 && `${name} has ${countOf(unpaired, "episode")} that another run lacks, left out of every figure.`,
    figures.errors > 0 &&
      `${name} crashed in ${countOf(figures.errors, "episode")}, counted as failed. If the fault was its server's, run --resume plays them again.`,
    figures.timeouts > 0 && `${name} timed out in ${countOf(figures.timeouts, "episode")}, counted as failed.`,
    uncosted > 0 &&
      uncosted < figures.episodes &&
      `${name} has no cost for ${uncosted} of its ${figures.episodes} episodes, so its total is unknown.`,
  ]);

const caveatsOf = ({ runs, trustAt }: Ranking, directories: ReadonlyArray<RunDirectory>): Array<string> => {
  const manifestOf = (run: Standing) => directories.find(({ path }) => path === run.directory)?.manifest;
  const unlike = (what: string, valueOf: (run: Standing) => unknown): string | false =>
    new Set(runs.map(valueOf)).size > 1 &&
    `The runs differ in ${what}: ${runs.map((run) => `${String(valueOf(run))} for ${run.name}`).join(", ")}.`;
  const scripted = runs.filter((run) => manifestOf(run)?.settings.agent.scripted !== undefined);
  const unpriced = runs.filter((run) => run.uncosted === run.figures.episodes && !scripted.includes(run));
  return present([
    ...runs.flatMap((run) => weakTasksOf(run, trustAt)),
    unlike("pressure", ({ pressure }) => pressure.join(" and ")),
    unlike("time limit", (run) => `${manifestOf(run)?.settings.timeoutSeconds} s`),
    unlike("restarts", (run) => manifestOf(run)?.settings.living?.restart ?? "none"),
    unlike("the version that played them", (run) => manifestOf(run)?.versions.smbSandbox),
    scripted.length > 0 && `Scripted, so no model and no cost: ${namesOf(scripted)}.`,
    unpriced.length > 0 &&
      `No cost is known for ${namesOf(unpriced)}. Run a model with --prices, or have a command write SMB_USAGE_FILE.`,
    ...runs.flatMap(caveatsOn),
  ]);
};

export const rankingWordsOf = (ranking: Ranking, directories: ReadonlyArray<RunDirectory>): RankingWords => ({
  answer: [...answerOf(ranking), ...longestLasting(ranking)],
  rule: `A run is trusted if it did no harm, and the whole 95% interval of its pass rate is at or above ${percent(ranking.trustAt)}.`,
  neighbours: ranking.runs.flatMap((run, at) => neighbourText(run, ranking.runs[at - 1])),
  caveats: caveatsOf(ranking, directories),
});
