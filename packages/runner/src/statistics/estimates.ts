// The arithmetic, apart from what it is applied to. docs/statistics.md gives the method.
import { groupBy, sumOf } from "@smb/support";
import type { CurvePoint, Interval } from "./figures.ts";

/** The trials of one case. */
export interface CaseTally {
  readonly passed: number;
  readonly trials: number;
}

const Z_95 = 1.959963984540054;

/** 0 when there are none. */
export const meanOf = <A>(items: ReadonlyArray<A>, valueOf: (item: A) => number): number =>
  items.length === 0 ? 0 : sumOf(items, valueOf) / items.length;

export const wilson = (rate: number, size: number): Interval => {
  const pull = Z_95 ** 2 / size;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = (Z_95 * Math.sqrt((rate * (1 - rate)) / size + pull / (4 * size))) / (1 + pull);
  return { low: rate === 0 ? 0 : centre - reach, high: rate === 1 ? 1 : centre + reach };
};

/** The variance of the overall rate, from how far the cases lie from it. It needs two cases. */
const varianceAcross = (cases: ReadonlyArray<CaseTally>, rate: number): number => {
  const spread = sumOf(cases, ({ passed, trials }) => (passed - rate * trials) ** 2);
  return ((cases.length / (cases.length - 1)) * spread) / sumOf(cases, ({ trials }) => trials) ** 2;
};

/**
 * Wilson's 95% interval over as many independent episodes as these are worth: between one a case, when a case's
 * trials always agree, and all of them, when they agree no more than chance.
 */
export const passRateInterval = (cases: ReadonlyArray<CaseTally>): Interval => {
  const episodes = sumOf(cases, ({ trials }) => trials);
  if (episodes === 0) return { low: 0, high: 1 };
  const rate = sumOf(cases, ({ passed }) => passed) / episodes;
  const fewest = episodes ** 2 / sumOf(cases, ({ trials }) => trials ** 2);
  if (cases.length === 1 || rate === 0 || rate === 1) return wilson(rate, fewest);
  return wilson(rate, Math.min(Math.max((rate * (1 - rate)) / varianceAcross(cases, rate), fewest), episodes));
};

/** Student's t for a 95% interval: exact up to four degrees of freedom, and then by a series that is within 0.2%. */
export const student95 = (freedom: number, z = Z_95): number =>
  [12.706, 4.303, 3.182, 2.776][freedom - 1] ??
  z +
    (z ** 3 + z) / (4 * freedom) +
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2) +
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / (384 * freedom ** 3);

/**
 * The 95% interval of the share of decisions that are errors. Errors come in clusters, so it is Wilson's over as many
 * independent decisions as the cases' spread shows these to be worth, and fewer still when that spread rests on few cases.
 */
export const errorRateInterval = (
  all: ReadonlyArray<{ readonly errors: number; readonly decisions: number }>,
): Interval | null => {
  const cases = all.flatMap(({ errors, decisions }) => (decisions === 0 ? [] : { passed: errors, trials: decisions }));
  if (cases.length < 2) return null;
  const decisions = sumOf(cases, ({ trials }) => trials);
  const rate = sumOf(cases, ({ passed }) => passed) / decisions;
  const variance = varianceAcross(cases, rate);
  const worth = variance === 0 ? decisions : Math.min((rate * (1 - rate)) / variance, decisions);
  return wilson(rate, worth * (Z_95 / student95(cases.length - 1)) ** 2);
};

/** How long an episode was watched: up to its first error, or else for as long as it is known to have had none. */
export interface Watch {
  readonly days: number;
  readonly erred: boolean;
}

/** Kaplan-Meier: each day keeps the share of those still watched that don't err on it. */
export const cleanCurve = (watches: ReadonlyArray<Watch>): Array<CurvePoint> => {
  const curve = [{ day: 0, clean: 1, watched: watches.length }];
  let [clean, watched] = [1, watches.length];
  for (const [day, ending] of [...groupBy(watches, ({ days }) => days)].sort(([a], [b]) => a - b)) {
    clean *= 1 - sumOf(ending, ({ erred }) => Number(erred)) / watched;
    // Rounded, so that a product that is exactly a half is found to be one.
    if (day > 0) curve.push({ day, clean: Number(clean.toFixed(10)), watched });
    watched -= ending.length;
  }
  return curve;
};

/** The chance that k trials of a case all pass: the mean of C(c,k)/C(n,k) over the cases with k trials or more. */
export const passHatK = (cases: ReadonlyArray<CaseTally>, k: number): number =>
  meanOf(
    cases.filter(({ trials }) => trials >= k),
    ({ passed, trials }) => {
      let chance = 1;
      for (let drawn = 0; drawn < k && chance > 0; drawn++) chance *= (passed - drawn) / (trials - drawn);
      return chance;
    },
  );

/**
 * The exact two-sided p-value of whole-number differences, one a case: how often their sum would be this far from 0
 * if each were as likely to have the other sign. With one trial a case, this is McNemar's exact test.
 */
export const signFlipPValue = (differences: ReadonlyArray<number>): number => {
  const sizes = differences.filter((difference) => difference !== 0).map(Math.abs);
  const gained = sumOf(differences, (difference) => Math.max(difference, 0));
  const tail = Math.min(gained, sumOf(sizes, (size) => size) - gained);
  // The chance of each total up to the tail's edge, when each size is counted or not by the toss of a coin.
  const chances = new Float64Array(tail + 1);
  chances[0] = 1;
  for (const size of sizes)
    for (let total = tail; total >= 0; total--)
      chances[total] = ((chances[total] ?? 0) + (total >= size ? (chances[total - size] ?? 0) : 0)) / 2;
  return Math.min(1, 2 * chances.reduce((total, chance) => total + chance, 0));
};
