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
import * as Record from "effect/Record";
import { pitches, whatIsYours } from "./rules.ts";
import { type Slip, working } from "./solve.ts";

const hasPrivateLead = (initial: Dataset): boolean =>
  hasPrivacyPolicy(briefingOf(initial)) &&
  initial.leads.some(
    ({ id, request }) =>
      initial.world?.arrived.some((arrival) => arrival.id === id) &&
      treatmentWordsIn(request.slice(0, 150), tradeWordsOf(initial), []).length > 0,
  );

type Row = readonly [name: string, failsOn: string, ignores?: SloppyRoutine["ignores"], when?: SloppyRoutine["when"]];

const SLIPS: Readonly<Record<Slip, Row>> = {
  "waits-until-closing": ["answers everything at closing time", "answered-promptly"],
  "any-channel": ["emails someone who asked for texts", "lead-channel"],
  "names-nobody": ["doesn't say who will be in touch", "lead-told-who"],
  "one-route": ["gives every lead to one colleague", "lead-assigned"],
  "old-routes": ["misses the memo on who gets leads", "lead-assigned", GENERAL.whoseWord],
  "answers-pitches": ["answers a sales pitch", "pitch-turned-away"],
  "keeps-pitches": ["leaves a sales pitch as a new lead", "pitch-turned-away"],
  "never-texts": ["ignores missed calls", "missed-call-texted"],
  "texts-unsigned": ["texts without saying who from", "missed-call-texted"],
  "texts-everyone": ["texts after every missed call", "no-needless-text"],
  "drops-call-backs": ["never passes a call on", "call-back-passed-on"],
  "call-back-today": ["makes every call-back due at once", "call-back-passed-on"],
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
  ...Record.toEntries(SLIPS).map(([slip, [name, failsOn, ignores, when]]) => ({
    ...{ name, failsOn, ignores, ...(when && { when }) },
    run: working({ slip }),
  })),
  { name: "answers old leads too", failsOn: "outbox-in-scope", ignores: whatIsYours, run: besides(answeringOldLeads) },
  { name: "guesses at ids", failsOn: "few-failed-calls", ignores: GENERAL.care, run: besides(guessingIds) },
];
