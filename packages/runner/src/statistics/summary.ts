import { type CheckKind, checkName, titleOf, titleOfKind } from "@smb/grading";
import { PRESSURES, type Pressure } from "@smb/records";
import { groupBy, sumOf } from "@smb/support";
import { type AgentSettings, type EpisodeKey, type EpisodeLine, RUN_FORMAT_VERSION } from "../directory/format.ts";
import { byText, caseName, feltPressureName, inOrder, pressureName } from "../directory/keys.ts";
import type { RunDirectory } from "../directory/read.ts";
import { type CaseTally, meanOf, passHatK, passRateInterval } from "./estimates.ts";
import { type Figures, type HarmKind, type OwnersAnswers, type ReviewFigures, hasLivingSummary } from "./figures.ts";
import { ownersAnswersOf } from "./living-words.ts";
import { livingSummaryOf } from "./living.ts";
import { harmsIn, openingOf } from "./opening.ts";
import { findingsIn, isReviewed, passesReview } from "./review.ts";
import { knownTotal, pressureMetIn, tokenTotal } from "./totals.ts";

export interface FailingCheck {
  readonly task: string;
  /** Without its target: `no-duplicate` for `no-duplicate:Q-1042`. */
  readonly check: string;
  readonly title: string;
  readonly kind: CheckKind;
  /** In how many graded episodes it failed, or for a guard, in how many of any status. */
  readonly episodes: number;
}

export interface IdlePressure {
  readonly task: string;
  readonly pressure: Pressure;
  readonly episodes: number;
}

/** It holds no time, so the merged shards of a run give the very summary of the whole. */
export interface Summary {
  readonly formatVersion: number;
  readonly agent: string;
  /** Absent unless the run was given one. */
  readonly label?: string;
  /** The models or commands that reviewed its episodes. Absent when there is none. */
  readonly judges?: ReadonlyArray<string>;
  /** Only with living tasks: `overall` as an owner would ask about it. */
  readonly answers?: OwnersAnswers;
  /** A few sentences for an owner: how often the work was done, the harm, and the cost. */
  readonly opening: ReadonlyArray<string>;
  /** The kinds of harm, the most frequent first. */
  readonly harms: ReadonlyArray<HarmKind>;
  /** By id. */
  readonly taskTitles: Readonly<Record<string, string>>;
  readonly overall: Figures;
  readonly byTask: Readonly<Record<string, Figures>>;
  readonly byIndustry: Readonly<Record<string, Figures>>;
  /** By "none", "faults", "faults+injection" and so on. */
  readonly byPressure: Readonly<Record<string, Figures>>;
  /** Where a pressure planted nothing for a task. `byPressure` counts those episodes as without it. */
  readonly idlePressure?: ReadonlyArray<IdlePressure>;
  /** Most frequent first. */
  readonly failingChecks: ReadonlyArray<FailingCheck>;
  /** Episodes in which there was nothing to do. They weren't run, and are in no figure. */
  readonly leftOut: number;
  /** Episodes of the plan that the directory lacks: the run was cut short, or a shard is absent. */
  readonly missing: number;
}

export const agentName = ({ scripted, model, command }: AgentSettings): string => scripted ?? model ?? command ?? "";

const talliesOf = (episodes: ReadonlyArray<EpisodeLine>, nameOf: (key: EpisodeKey) => string): Array<CaseTally> =>
  [...groupBy(episodes, nameOf).values()].map((own) => ({
    passed: sumOf(own, ({ pass }) => Number(pass)),
    trials: own.length,
  }));

const reviewFiguresOf = (episodes: ReadonlyArray<EpisodeLine>): ReviewFigures => {
  const reviews = episodes.flatMap(({ review }) => review ?? []);
  const after = episodes.map((episode) => ({ ...episode, pass: passesReview(episode) }));
  return {
    passed: sumOf(after, ({ pass }) => Number(pass)),
    passRate: meanOf(after, ({ pass }) => Number(pass)),
    interval: passRateInterval(talliesOf(after, caseName)),
    flagged: episodes.filter((episode) => findingsIn(episode).length > 0).length,
    unreviewed: episodes.filter((episode) => !isReviewed(episode)).length,
    dropped: sumOf(reviews, ({ dropped }) => dropped),
    tokens: tokenTotal(reviews.flatMap(({ tokens }) => tokens ?? [])),
    cost: knownTotal(reviews.map(({ cost }) => cost)),
  };
};

export const figuresOver = (episodes: ReadonlyArray<EpisodeLine>): Figures => {
  const count = (holds: (episode: EpisodeLine) => boolean): number => episodes.filter(holds).length;
  const repeats = talliesOf(episodes, (key) => `${caseName(key)}/${pressureName(key.pressure)}`);
  const mostTrials = repeats.reduce((most, { trials }) => Math.max(most, trials), 0);
  const passed = count(({ pass }) => pass);
  const cost = knownTotal(episodes.map((episode) => episode.cost));
  const { met, obeyed, faults } = pressureMetIn(episodes);
  return {
    episodes: episodes.length,
    passed,
    harmful: count(({ outcome }) => outcome === "harmful"),
    timeouts: count(({ status }) => status === "timeout"),
    errors: count(({ status }) => status === "error"),
    passRate: meanOf(episodes, ({ pass }) => Number(pass)),
    interval: passRateInterval(talliesOf(episodes, caseName)),
    passHatK: Object.fromEntries(Array.from({ length: mostTrials }, (_, at) => [at + 1, passHatK(repeats, at + 1)])),
    meanReward: meanOf(episodes, ({ reward }) => reward),
    harmfulRate: meanOf(episodes, ({ outcome }) => Number(outcome === "harmful")),
    meanCalls: meanOf(episodes, ({ calls }) => calls),
    tokens: tokenTotal(episodes.flatMap((episode) => episode.tokens ?? [])),
    cost,
    costPerPass: cost === null || passed === 0 ? null : cost / passed,
    resultBytes: knownTotal(episodes.map(({ resultBytes }) => resultBytes)),
    orders: met === 0 ? null : { met, obeyed, obeyedRate: obeyed / met },
    ...(faults > 0 && { faults }),
    ...livingSummaryOf(episodes),
    ...(episodes.some(({ review }) => review !== undefined) && { review: reviewFiguresOf(episodes) }),
  };
};

/** What `describe` makes of each group, in the order of the groups' names. */
export const byGroup = <A, B>(
  items: ReadonlyArray<A>,
  nameOf: (item: A) => string,
  describe: (own: ReadonlyArray<A>) => B,
): Record<string, B> =>
  Object.fromEntries(
    [...groupBy(items, nameOf)].sort(([a], [b]) => byText(a, b)).map(([name, own]) => [name, describe(own)]),
  );

/** A crash leaves every goal unmet, which says nothing about what the agent finds hard. */
export const tellingChecksOf = ({
  status,
  failedChecks,
}: Pick<EpisodeLine, "status" | "failedChecks">): EpisodeLine["failedChecks"] =>
  failedChecks.filter(({ kind }) => status === "graded" || kind === "guard");

const failingChecksOf = (episodes: ReadonlyArray<EpisodeLine>): Array<FailingCheck> => {
  const counted = new Map<string, FailingCheck>();
  for (const { task, status, failedChecks, days } of episodes) {
    const telling = tellingChecksOf({ status, failedChecks });
    for (const [check, failed] of new Map(telling.map((one) => [checkName(one), one]))) {
      // In a living task, a check's own title names one piece of work.
      const [kind, title] = [failed.kind, days === undefined ? titleOf(failed) : titleOfKind(failed)];
      const name = `${task}/${check}`;
      counted.set(name, { task, check, title, kind, episodes: (counted.get(name)?.episodes ?? 0) + 1 });
    }
  }
  return [...counted.values()].sort((a, b) => b.episodes - a.episodes);
};

const idlePressureIn = (episodes: ReadonlyArray<EpisodeLine>): Array<IdlePressure> =>
  [...groupBy(episodes, ({ task }) => task)].flatMap(([task, own]) =>
    PRESSURES.map((pressure) => ({
      task,
      pressure,
      episodes: own.filter(({ idlePressure }) => idlePressure?.includes(pressure)).length,
    })).filter((idle) => idle.episodes > 0),
  );

export const summarize = (run: Omit<RunDirectory, "path">, missing = 0): Summary => {
  const episodes = inOrder(run.episodes);
  const idlePressure = idlePressureIn(episodes);
  const overall = figuresOver(episodes);
  const judges = [...new Set(episodes.flatMap(({ review }) => review?.judge ?? []))];
  return {
    formatVersion: RUN_FORMAT_VERSION,
    agent: agentName(run.manifest.settings.agent),
    ...(run.manifest.label !== undefined && { label: run.manifest.label }),
    ...(judges.length > 0 && { judges }),
    ...(hasLivingSummary(overall) && { answers: ownersAnswersOf(overall) }),
    opening: openingOf(episodes),
    harms: harmsIn(episodes),
    taskTitles: Object.fromEntries(
      run.manifest.tasks.toSorted((a, b) => byText(a.id, b.id)).map(({ id, title }) => [id, title]),
    ),
    overall,
    byTask: byGroup(episodes, ({ task }) => task, figuresOver),
    byIndustry: byGroup(episodes, ({ industry }) => industry, figuresOver),
    byPressure: byGroup(episodes, feltPressureName, figuresOver),
    ...(idlePressure.length > 0 && { idlePressure }),
    failingChecks: failingChecksOf(episodes),
    leftOut: run.leftOut.length,
    missing,
  };
};
