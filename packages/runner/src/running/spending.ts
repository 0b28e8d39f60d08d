// What a run has paid, attempt by attempt. An episode's line goes when it is repeated, and what it cost does not.
import { join } from "node:path";
import type { OnDisk } from "@smb/files";
import { formatDollars } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Meter } from "../agents/agent.ts";
import { Dollars, type EpisodeKey } from "../directory/format.ts";
import { episodeName } from "../directory/keys.ts";
import { RUN_FILES } from "../directory/layout.ts";
import { openLedger } from "../directory/lines.ts";
import { knownTotal } from "../statistics/totals.ts";

const Payment = Schema.Struct({ episode: Schema.String, cost: Dollars });

export interface Spending {
  /** The meter is read when this runs. */
  readonly add: (key: EpisodeKey, meter: Meter) => OnDisk<void>;
  /** Of every attempt at that episode. */
  readonly costOf: (key: EpisodeKey) => number;
  readonly total: () => number;
  /** Why no further episode may start, if none may. */
  readonly whyStop: () => string | undefined;
}

export const openSpending = Effect.fnUntraced(function* (directory: string, maxCost: number | undefined) {
  const ledger = yield* openLedger(Payment, join(directory, RUN_FILES.spending));
  const costs = new Map<string, number>();
  let total = 0;
  const count = ({ episode, cost }: typeof Payment.Type): void => {
    costs.set(episode, knownTotal([costs.get(episode) ?? 0, cost]) ?? 0);
    total = knownTotal([total, cost]) ?? 0;
  };
  ledger.entries.forEach(count);
  let unpriced: string | undefined;

  const spending: Spending = {
    add: (key, meter) =>
      Effect.suspend(() => {
        const { dollars, isPriced } = meter;
        const payment = { episode: episodeName(key), cost: knownTotal([dollars]) ?? 0 };
        if (!isPriced) unpriced ??= payment.episode;
        if (payment.cost === 0) return Effect.void;
        count(payment);
        return ledger.append(payment);
      }),
    costOf: (key) => costs.get(episodeName(key)) ?? 0,
    total: () => total,
    whyStop: () => {
      if (maxCost === undefined) return undefined;
      if (total >= maxCost)
        return `${formatDollars(total)} is spent, and --max-cost is ${formatDollars(maxCost)}; raise it to go on`;
      return (
        unpriced &&
        `--max-cost can't be kept to, since the cost of ${unpriced} isn't known: a command must report it in SMB_USAGE_FILE, and a model's server must count tokens`
      );
    },
  };
  return spending;
});
