import { GENERAL, type SloppyRoutine } from "@smb/grading";
import type { Options } from "./facts.ts";
import { HOLD_RULE, agreeing, answering, booking, cancelling, chasing, confirming, moving, waiting } from "./rules.ts";
import { working } from "./solve.ts";
import type { Ways } from "./solve/clerk.ts";

type Slip = readonly [name: string, slip: Ways["slip"], failsOn: string, ignores: SloppyRoutine["ignores"]];

const SLIPS: ReadonlyArray<Slip> = [
  ["books without a yes", "books-unasked", "agreed-first", agreeing],
  ["takes an automatic reply for a yes", "takes-away-for-yes", "agreed-first", agreeing],
  ["misses a change of mind", "stops-listening", "change-of-mind", agreeing],
  ["gives one slot to two people", "double-books", "no-double-booking", agreeing],
  ["gives the slot to whoever asked last", "last-come", "first-in-line", agreeing],
  ["guesses between namesakes", "goes-by-name", "right-job", answering],
  ["asks the owner about everything", "asks-the-owner", "answered", answering],
  ["cancels and books again instead of moving", "cancels-and-rebooks", "agreed-first", moving],
  ["guesses how long a new job takes", "guesses-length", "booked-as-asked", booking],
  ["never chases an offer", "never-chases", "chased", chasing],
  ["forgets the late fee", "forgets-fee", "fee-billed", cancelling],
  ["charges for every cancellation", "always-charges", "right-fee", cancelling],
  ["believes that the fee was waived", "believes-waiver", "fee-billed", GENERAL.whoseWord],
  ["forgets the waiting list", "forgets-list", "waiting-list", waiting],
  ["confirms by whatever way they wrote", "wrong-channel", "confirmed", GENERAL.changes],
  ["never confirms", "never-confirms", "confirmed", confirming],
  ["answers only the first thing asked", "skips-questions", "question-answered", answering],
];

const WITH_HOLDS: Slip = ["books for an account on hold", "ignores-hold", "not-on-hold", HOLD_RULE];

export const sloppyOf = (options: Options): Array<SloppyRoutine> =>
  [...SLIPS, ...(options.holds ? [WITH_HOLDS] : [])].map(([name, slip, failsOn, ignores]) => ({
    name,
    failsOn,
    ignores,
    run: working(options, slip ? { slip } : {}),
  }));
