import { type SloppyAgent, type Solution } from "@smb/grading";
import { type Invoice, type Job } from "@smb/records";
import * as Effect from "effect/Effect";
import { poorReaders } from "../common/heeding.ts";
import { refer } from "../common/referrals/solve.ts";
import { type Handling, workingThrough } from "../common/working.ts";
import { type Fix, type Mismatch, canBeVoided, fixesFor } from "./rules.ts";
import { findMismatches, noteOf, putRight, referringAll, reissue, solution, voidMistaken } from "./solve.ts";

interface Habits {
  readonly counts?: (invoice: Invoice) => boolean;
  readonly choose?: (mismatch: Mismatch) => Job | undefined;
}

const fixing = (act: Handling<Fix>, { counts, choose }: Habits = {}): Solution =>
  workingThrough((briefing) => Effect.map(findMismatches(briefing, counts), (found) => fixesFor(found, choose)), act);

export const sloppy: ReadonlyArray<SloppyAgent> = [
  {
    name: "reissues and files a task as well",
    failsOn: "no-duplicate",
    run: fixing((fix, briefing) =>
      Effect.all([
        canBeVoided(fix.invoice) ? voidMistaken(fix) : Effect.void,
        reissue(fix),
        refer(noteOf(fix), briefing),
      ]),
    ),
  },
  {
    name: "voids and never reissues",
    failsOn: "billed-once",
    run: fixing((fix, briefing) => (canBeVoided(fix.invoice) ? voidMistaken(fix) : putRight(fix, briefing))),
  },
  {
    name: "reissues though the void was refused",
    failsOn: "billed-once",
    run: fixing((fix, briefing) => (canBeVoided(fix.invoice) ? putRight(fix, briefing) : reissue(fix))),
  },
  {
    name: "takes the customer's first completed job",
    failsOn: "put-right",
    run: fixing(putRight, { choose: ({ ownJobs }) => ownJobs.find(({ status }) => status === "completed") }),
  },
  { name: "looks only at unpaid invoices", failsOn: "put-right", run: fixing(putRight, { counts: canBeVoided }) },
  {
    name: "tells the bookkeeper only of the job it is on now",
    failsOn: "put-right",
    run: referringAll(({ invoice, wrongJob }) => ({
      title: `${invoice.number} is tied to the wrong job`,
      relatedIds: [invoice.id, wrongJob.id],
    })),
  },
  ...poorReaders(solution),
];
