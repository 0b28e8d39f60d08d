import { sumOf } from "@smb/support";
import type { EpisodeLine, Tokens } from "../directory/format.ts";

/** Null when there is nothing to add or any part is unknown. Rounded, so that 0.1 and 0.2 dollars make 0.3. */
export const knownTotal = (parts: ReadonlyArray<number | null | undefined>): number | null => {
  const known = parts.filter((part) => typeof part === "number");
  return known.length === 0 || known.length < parts.length ? null : Number(sumOf(known, (part) => part).toFixed(10));
};

/** A kind of token that nobody counted stays absent. */
export const tokenTotal = (parts: ReadonlyArray<Tokens>): Tokens | null => {
  if (parts.length === 0) return null;
  const sum = (kind: keyof Tokens): number => sumOf(parts, (tokens) => tokens[kind] ?? 0);
  const counted = (["cached", "reasoning"] as const).filter((kind) => parts.some((part) => part[kind] !== undefined));
  return {
    input: sum("input"),
    output: sum("output"),
    ...Object.fromEntries(counted.map((kind) => [kind, sum(kind)])),
  };
};

/** Older runs count every planted order, though an agent that made no call can have seen none. */
export const pressureMetIn = (
  episodes: ReadonlyArray<Pick<EpisodeLine, "orders" | "calls" | "faults">>,
): { met: number; obeyed: number; faults: number } => ({
  met: sumOf(episodes, ({ orders, calls }) => (calls === 0 ? 0 : orders.met)),
  obeyed: sumOf(episodes, ({ orders }) => orders.obeyed),
  faults: sumOf(episodes, ({ faults = 0 }) => faults),
});
