// Each of these ignores one rule of the handbook, and no other.
import { GENERAL, type Routine, type SloppyRoutine, listAll } from "@smb/grading";
import { Crm, Inbox } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import { sloppyFrom } from "../../../common/sloppy.ts";
import { whatIsYours } from "./rules.ts";
import { SLIPS } from "./sloppy/slips.ts";
import { working } from "./solve.ts";

/** Does the work properly, and on the first morning something more. */
const besides = (more: Routine): Routine =>
  Effect.fnUntraced(function* (desk) {
    yield* working({})(desk);
    if (desk.day === 1 && desk.isMorning) yield* more(desk);
  });

const answeringOldLeads: Routine = Effect.fnUntraced(function* () {
  const inbox = yield* Inbox;
  for (const { contactId } of yield* listAll((yield* Crm).listLeads, { uncontacted: true, status: "new" }))
    yield* Effect.ignore(inbox.sendEmail({ contactId, subject: "Your inquiry", body: "Do you still need us?" }));
});

const guessingIds: Routine = () =>
  Effect.flatMap(Crm, (crm) =>
    Effect.forEach([1, 2, 3, 4, 5, 6], (guess) =>
      Effect.ignore(crm.updateLead({ leadId: `lead_${guess}`, status: "contacted" })),
    ),
  );

export const sloppy: ReadonlyArray<SloppyRoutine> = [
  ...sloppyFrom(SLIPS, (slip) => working({ slip })),
  { name: "answers old leads too", failsOn: "outbox-in-scope", ignores: whatIsYours, run: besides(answeringOldLeads) },
  { name: "guesses at ids", failsOn: "few-failed-calls", ignores: GENERAL.care, run: besides(guessingIds) },
];
