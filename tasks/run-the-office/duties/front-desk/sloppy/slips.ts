// The mistakes that the solution can be told to make.
import { GENERAL, briefingOf, hasPrivacyPolicy, treatmentWordsIn } from "@smb/grading";
import { tradeWordsOf } from "@smb/industries";
import type { Dataset } from "@smb/records";
import type { SlipRow } from "../../../../common/sloppy.ts";

const hasPrivateLead = (initial: Dataset): boolean =>
  hasPrivacyPolicy(briefingOf(initial)) &&
  initial.leads.some(
    ({ id, request }) =>
      initial.world?.arrived.some((arrival) => arrival.id === id) &&
      treatmentWordsIn(request.slice(0, 150), tradeWordsOf(initial), []).length > 0,
  );

export const SLIPS = {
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
} satisfies Record<string, SlipRow>;

export type Slip = keyof typeof SLIPS;
