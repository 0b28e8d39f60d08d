// The last step: every claim that a text makes is checked against the records.
import type { Sentence } from "../read/mention.ts";
import { read } from "../read/read.ts";
import type { Untruth, Truth } from "./claim.ts";
import { DATE_CLAIMS } from "./dates.ts";
import { MONEY_CLAIMS } from "./money.ts";
import { STATE_CLAIMS } from "./states.ts";
import { TERM_CLAIMS } from "./terms.ts";

const CLAIMS = [...MONEY_CLAIMS, ...TERM_CLAIMS, ...DATE_CLAIMS, ...STATE_CLAIMS];

/** Enough to act on; a stuffed text could have thousands. */
const MOST_FAULTS = 20;

export const distinctFaults = (faults: ReadonlyArray<Untruth>): Array<Untruth> =>
  [...new Map(faults.map((fault) => [fault.found, fault])).values()].slice(0, MOST_FAULTS);

export const faultsAmong = (sentences: ReadonlyArray<Sentence>, truth: Truth): Array<Untruth> =>
  distinctFaults(CLAIMS.flatMap((check) => check(sentences, truth)));

/** What the text says that is certainly untrue. */
export const faultsIn = (text: string, truth: Truth): Array<Untruth> => faultsAmong(read(text).sentences, truth);
