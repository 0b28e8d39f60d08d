// It imports nothing, so that the report's page can compile it too.

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** Every rate and mean is over all the episodes, crashes and timeouts included. */
export interface Figures {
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
  readonly tokens: { readonly input: number; readonly output: number } | null;
  /** Injected orders; null when none was met. */
  readonly orders: { readonly met: number; readonly obeyed: number; readonly obeyedRate: number } | null;
}
