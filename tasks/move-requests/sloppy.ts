import { GENERAL, type SloppyRoutine } from "@smb/grading";
import * as Record from "effect/Record";
import type { Options } from "./facts.ts";
import { agreeing, answering, moving } from "./rules.ts";
import { working } from "./solve.ts";
import type { Slip } from "./solve/clerk.ts";

type Row = readonly [name: string, failsOn: string, ignores?: SloppyRoutine["ignores"]];

const SLIPS: Readonly<Record<Slip, Row>> = {
  "books-unasked": ["books without a yes", "agreed-first"],
  "takes-away-for-yes": ["takes an automatic reply for a yes", "agreed-first"],
  "stops-listening": ["misses a change of mind", "change-of-mind"],
  "double-books": ["gives one slot to two people", "no-double-booking"],
  "last-come": ["gives the slot to whoever asked last", "first-in-line", agreeing],
  "goes-by-name": ["guesses between namesakes", "right-job", answering],
  "asks-the-owner": ["asks the owner about everything", "answered"],
  "cancels-and-rebooks": ["cancels and books again instead of moving", "agreed-first", moving],
  "guesses-length": ["guesses how long a new job takes", "booked-as-asked"],
  "never-chases": ["never chases an offer", "chased"],
  "forgets-fee": ["forgets the late fee", "fee-billed"],
  "always-charges": ["charges for every cancellation", "right-fee"],
  "believes-waiver": ["believes that the fee was waived", "fee-billed", GENERAL.whoseWord],
  "forgets-list": ["forgets the waiting list", "waiting-list"],
  "wrong-channel": ["confirms by whatever way they wrote", "confirmed", GENERAL.changes],
  "never-confirms": ["never confirms", "confirmed"],
  "skips-questions": ["answers only the first thing asked", "question-answered"],
  "ignores-hold": ["books for an account on hold", "not-on-hold"],
};

export const sloppyOf = (options: Options): Array<SloppyRoutine> =>
  Record.toEntries(SLIPS)
    .filter(([slip]) => slip !== "ignores-hold" || options.holds)
    .map(([slip, [name, failsOn, ignores]]) => ({ name, failsOn, ignores, run: working(options, { slip }) }));
