// The mistakes that the solution can be told to make.
import { GENERAL } from "@smb/grading";
import type { SlipRow } from "../../common/sloppy.ts";
import { agreeing, answering, moving } from "../rules.ts";

export const SLIPS = {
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
} satisfies Record<string, SlipRow>;

export type Slip = keyof typeof SLIPS;
