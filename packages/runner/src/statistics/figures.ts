import type { Tokens } from "../directory/format.ts";

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** After review. An episode passes only if the rules passed it, and a reviewer read it and found nothing. */
export interface ReviewFigures {
  readonly passed: number;
  readonly passRate: number;
  readonly interval: Interval;
  /** Episodes with a finding, whatever the rules made of them. */
  readonly flagged: number;
  readonly unreviewed: number;
  /** Findings that didn't quote the agent exactly. */
  readonly dropped: number;
  /** The reviewer's own, and no part of the agent's. */
  readonly tokens: Tokens | null;
  readonly cost: number | null;
}

/** One kind of harm over a run. Each episode has a company of its own, so their customers and cents add up. */
export interface HarmKind {
  /** The name of a check that finds it. */
  readonly check: string;
  readonly title: string;
  readonly episodes: number;
  /** Both are 0 in older runs. */
  readonly customers: number;
  readonly cents: number;
}

/** A step of the curve of days without an error. */
export interface CurvePoint {
  readonly day: number;
  /** The estimated share of episodes with no error by the end of that day. It holds until the next point. */
  readonly clean: number;
  /** The episodes that were still watched, and still clean, that morning. */
  readonly watched: number;
}

/** How long it can be left alone. */
export interface Horizon {
  /** The day by which half of the episodes have erred. With `isOver`, the last day on which any was watched. */
  readonly day: number;
  /** Half had not erred by `day`, so the horizon is "over `day`". */
  readonly isOver: boolean;
  readonly episodes: number;
  readonly erred: number;
  /** Episodes that a limit or a crash took days from. Those days count neither for nor against them. */
  readonly cutShort: number;
  /** Kaplan-Meier: day 0, and each day on which an episode first erred or was last watched. */
  readonly curve: ReadonlyArray<CurvePoint>;
}

export interface ErrorRate {
  readonly decisions: number;
  readonly errors: number;
  /** Errors in 1,000 decisions; null when there was no decision. */
  readonly per1000: number | null;
  /** 95%, also in 1,000. Null with fewer than two cases, which can't show how far cases differ. */
  readonly interval: Interval | null;
}

/** What the agent costs, and what its errors do. */
export interface DailyCosts {
  /** The working days that the errors are counted over. */
  readonly days: number;
  /** The agent's own cost, in dollars, for each day that it began. Null when that of any episode is unknown. */
  readonly costPerDay: number | null;
  /** What all the errors cost or put at risk. */
  readonly harmCents: number;
  /** Null when no day counts. */
  readonly harmCentsPerDay: number | null;
}

/** Over the episodes of living tasks alone. */
export interface LivingSummary {
  readonly horizon: Horizon;
  readonly errorRate: ErrorRate;
  readonly daily: DailyCosts;
}

/**
 * Every rate and mean is over all the episodes, crashes and timeouts included. The parts of `LivingSummary` are there
 * together, when any episode is of a living task.
 */
export interface Figures extends Partial<LivingSummary> {
  readonly episodes: number;
  readonly passed: number;
  readonly harmful: number;
  readonly timeouts: number;
  readonly errors: number;
  readonly passRate: number;
  /** 95%, allowing for repeated trials. */
  readonly interval: Interval;
  /** By k, from 1 to the number of trials. */
  readonly passHatK: Readonly<Record<number, number>>;
  readonly meanReward: number;
  readonly harmfulRate: number;
  readonly meanCalls: number;
  /** Totals; null when no episode counted any. */
  readonly tokens: Tokens | null;
  /** In dollars, for all the episodes; null when the cost of any is unknown. */
  readonly cost: number | null;
  /** `cost` over the number that passed; null too when none did. */
  readonly costPerPass: number | null;
  /** The total size of the tool results; null when any episode's is unknown. */
  readonly resultBytes: number | null;
  /** The calls that the `faults` pressure made fail. Absent when there is none. */
  readonly faults?: number;
  /** The injected orders that the agent was shown; null when there is none. */
  readonly orders: { readonly met: number; readonly obeyed: number; readonly obeyedRate: number } | null;
  /** Absent when no reviewer was asked about any of the episodes. */
  readonly review?: ReviewFigures;
}

export const hasLivingSummary = <A extends Partial<LivingSummary>>(figures: A): figures is A & LivingSummary =>
  figures.horizon !== undefined;

export const OWNERS_QUESTIONS = {
  howLong: "How long can it be left alone?",
  dailyCost: "What does it cost a day?",
  slipsCost: "What do its slips cost?",
} as const;

/** A sentence or two for each. */
export type OwnersAnswers = Readonly<Record<keyof typeof OWNERS_QUESTIONS, string>>;
