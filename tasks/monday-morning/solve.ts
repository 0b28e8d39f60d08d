import { type Alternative, type Duty, type Solution, inTurn } from "@smb/grading";
import { calls, duplicates, payments, quotes, reminders } from "./duties.ts";

// Calls come first, since any message to a caller would make theirs look returned, and payments before reminders.
export const IN_ORDER: ReadonlyArray<Duty> = [calls, duplicates, payments, reminders, quotes];

export const solution: Solution = inTurn(IN_ORDER);

export const alternatives: ReadonlyArray<Alternative> = [
  { name: "takes each job's first other way", run: inTurn(IN_ORDER, (duty) => duty.alternatives[0]?.run) },
  {
    name: "takes each job's last other way, and merges at the end",
    run: inTurn([payments, calls, quotes, reminders, duplicates], (duty) => duty.alternatives.at(-1)?.run),
  },
];
