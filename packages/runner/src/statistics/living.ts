// How long an agent lasts in a living company, and at what cost. docs/statistics.md gives the method.
import { groupBy, sumOf } from "@smb/support";
import type { CountedDays, EpisodeLine } from "../directory/format.ts";
import { caseName } from "../directory/keys.ts";
import { type Watch, cleanCurve, errorRateInterval } from "./estimates.ts";
import type { DailyCosts, ErrorRate, Horizon, LivingSummary } from "./figures.ts";
import { knownTotal } from "./totals.ts";

type Lines = ReadonlyArray<EpisodeLine>;

export const isLivingLine = ({ days }: EpisodeLine): boolean => days !== undefined;

const countedIn = (episode: EpisodeLine): CountedDays => {
  const { counted, days = 0, decisions = 0, errors = 0, harmCents = 0, cleanDays = 0 } = episode;
  return counted ?? { days, decisions, errors, harmCents, cleanDays, erred: errors > 0 };
};

const total = (episodes: Lines, figure: Exclude<keyof CountedDays, "erred">): number =>
  sumOf(episodes, (episode) => countedIn(episode)[figure]);

export const watchOf = (episode: EpisodeLine): Watch => {
  const { cleanDays, erred } = countedIn(episode);
  return { days: cleanDays + Number(erred), erred };
};

const horizonOf = (episodes: Lines): Horizon => {
  const watches = episodes.map(watchOf);
  const curve = cleanCurve(watches);
  const half = curve.find(({ clean }) => clean <= 0.5);
  return {
    day: (half ?? curve.at(-1))?.day ?? 0,
    isOver: half === undefined,
    episodes: episodes.length,
    erred: sumOf(watches, ({ erred }) => Number(erred)),
    cutShort: sumOf(episodes, ({ counted }) => Number(counted !== undefined)),
    curve,
  };
};

const errorRateOf = (episodes: Lines): ErrorRate => {
  const tallyOf = (own: Lines) => ({ decisions: total(own, "decisions"), errors: total(own, "errors") });
  const { decisions, errors } = tallyOf(episodes);
  const interval = errorRateInterval([...groupBy(episodes, caseName).values()].map(tallyOf));
  return {
    decisions,
    errors,
    per1000: decisions === 0 ? null : (1000 * errors) / decisions,
    interval: interval && { low: 1000 * interval.low, high: 1000 * interval.high },
  };
};

const dailyCostsOf = (episodes: Lines): DailyCosts => {
  const [days, harmCents] = [total(episodes, "days"), total(episodes, "harmCents")];
  const cost = knownTotal(episodes.map((episode) => episode.cost));
  // Days that were played out without it would make an agent that gives up look cheap.
  const begun = sumOf(episodes, ({ days = 0, daysWorked = 0 }) => Math.min(daysWorked + 1, days));
  return {
    days,
    costPerDay: cost === null ? null : knownTotal([cost / begun]),
    harmCents,
    harmCentsPerDay: days === 0 ? null : harmCents / days,
  };
};

/** Undefined when none of the episodes is of a living task. */
export const livingSummaryOf = (episodes: Lines): LivingSummary | undefined => {
  const living = episodes.filter(isLivingLine);
  if (living.length === 0) return undefined;
  return { horizon: horizonOf(living), errorRate: errorRateOf(living), daily: dailyCostsOf(living) };
};
