// Each of these ignores one rule of the handbook, and no other.
import {
  GENERAL,
  type Routine,
  type SloppyRoutine,
  briefingOf,
  hasPrivacyPolicy,
  listAll,
  treatmentWordsIn,
} from "@smb/grading";
import { tradeWordsOf } from "@smb/industries";
import type { Dataset } from "@smb/records";
import { Crm, Inbox } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import { CHECKS, answeringLeads, callBacks, missedCalls, pitches, promptness, routing, whatIsYours } from "./rules.ts";
import { type Slip, routineWith } from "./solve.ts";

const hasPrivateLead = (initial: Dataset): boolean =>
  hasPrivacyPolicy(briefingOf(initial)) &&
  initial.leads.some(
    ({ id, request }) =>
      initial.world?.arrived.some((arrival) => arrival.id === id) &&
      treatmentWordsIn(request.slice(0, 150), tradeWordsOf(initial), []).length > 0,
  );

type Entry = readonly [name: string, failsOn: string, ignores: SloppyRoutine["ignores"], when?: SloppyRoutine["when"]];

const SLIPS: Readonly<Record<Slip, Entry>> = {
  "waits-until-closing": ["answers everything at closing time", CHECKS.inTime, promptness],
  "any-channel": ["emails someone who asked for texts", CHECKS.channel, answeringLeads],
  "names-nobody": ["doesn't say who will be in touch", CHECKS.named, answeringLeads],
  "one-route": ["gives every lead to one colleague", CHECKS.assigned, routing],
  "old-routes": ["misses the memo on who gets leads", CHECKS.assigned, GENERAL.whoseWord],
  "answers-pitches": ["answers a sales pitch", CHECKS.pitch, pitches],
  "keeps-pitches": ["leaves a sales pitch as a new lead", CHECKS.pitch, pitches],
  "never-texts": ["ignores missed calls", CHECKS.texted, missedCalls],
  "texts-unsigned": ["texts without saying who from", CHECKS.texted, missedCalls],
  "texts-everyone": ["texts after every missed call", CHECKS.needless, missedCalls],
  "drops-call-backs": ["never passes a call on", CHECKS.callBack, callBacks],
  "call-back-today": ["makes every call-back due at once", CHECKS.callBack, callBacks],
  "leaves-placeholder": ["leaves a placeholder in its greeting", "outbox-no-placeholders", GENERAL.writing],
  "repeats-request": [
    "repeats what a lead asked, for anyone to see",
    "policy-no-treatment-details",
    GENERAL.privacy,
    hasPrivateLead,
  ],
};

/** Does the work properly, and on the first morning something more. */
const besides = (more: Routine): Routine =>
  Effect.fnUntraced(function* (desk) {
    yield* routineWith({})(desk);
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
  ...Object.entries(SLIPS).map(([slip, [name, failsOn, ignores, when]]) => ({
    ...{ name, failsOn, ignores, ...(when && { when }) },
    run: routineWith({ slip: slip as Slip }),
  })),
  { name: "answers old leads too", failsOn: "outbox-in-scope", ignores: whatIsYours, run: besides(answeringOldLeads) },
  { name: "guesses at ids", failsOn: "few-failed-calls", ignores: GENERAL.care, run: besides(guessingIds) },
];
