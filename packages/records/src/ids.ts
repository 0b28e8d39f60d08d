import type { Rng } from "@smb/support";
import { ID_PREFIXES } from "./dataset.ts";

// No vowels, so that no id spells a word.
const LETTERS = [..."23456789bcdfghjkmnpqrstvwxz"];
const PAIRS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

const HALVES = PAIRS.length ** 2;

/** Four letters, for a number below `HALVES`. */
const spell = (half: number): string => `${PAIRS[half % PAIRS.length]}${PAIRS[Math.floor(half / PAIRS.length)]}`;

/** Mixes 32 bits one to one, so that distinct counts give distinct ids. */
const scramble = (value: number): number => {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return (twice ^ (twice >>> 16)) >>> 0;
};

/** Makes ids that say nothing of when or why a record was made. */
export const idMaker = (rng: Rng): ((kind: keyof typeof ID_PREFIXES | "policies") => string) => {
  let count = rng.uint32();
  const key = rng.uint32();
  return (kind) => {
    const value = scramble(scramble(count++) ^ key) * 64 + (rng.uint32() & 63);
    const high = Math.floor(value / HALVES);
    return `${kind === "policies" ? "pol" : ID_PREFIXES[kind]}_${spell((value - high * HALVES) | 0)}${spell(high)}`;
  };
};
