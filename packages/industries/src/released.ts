// Saved runs are graded by generating their company again, so the default industries keep their first release's bytes
// at the sizes that it had. This takes out of them what has been added or reworded since.
import { cached } from "@smb/support";
import type { Industry } from "./format/industry.ts";
import type { Phrases } from "./format/phrases.ts";

const SHARED_THEN = {
  bookedReply: [
    "[Great|Perfect|Sounds good], [thank you|thanks].",
    "That works. See you {weekday}.",
    "Got it, it's on the calendar.",
    "{weekday} at {time} is fine.",
    "Thanks, {staff}.",
  ],
  invitationReply: [
    "Yes please. [Mornings|Afternoons|Midweek days] are [best|easiest] but I can be flexible.",
    "Thanks for the reminder. What do you have [next week|coming up]?",
    "Already? Sure, put me down for whatever's open.",
    "Yes, go ahead and book it.",
  ],
  reminderReply: [
    "[Confirmed|Yes, confirmed].",
    "See you then.",
    "Yep, [all set|still good].",
    "Thanks, {weekday} still works.",
  ],
  movedReply: [
    "OK, that works.",
    "Not ideal, but we'll make it work.",
    "No problem, thanks for the heads-up.",
    "{weekday} is fine.",
  ],
  returnedText: [
    "Sorry we missed your call. Reply here or call {office} and we'll get you taken care of.",
    "We saw that you called. We're free now if you'd like to try again, or you can just text us here.",
  ],
  quoteSent: [
    "Here is {quote} {number} for the {work}, which comes to {amount}. {detail}\n\nIt's good through {until}. Just reply if you'd like to go ahead or have questions.",
    "Thanks for your time. I've attached {quote} {number}. {detail}\n\nThe total is {amount}, and we can hold that price until {until}.",
    "As promised, {quote} {number} is attached: {amount} for the {work}, valid until {until}. {detail}\n\nHappy to go through it line by line.",
  ],
  retainerSent: [
    "Invoice {number} covers this month's {work}: {amount}, due {until}.",
    "This month's invoice is attached ({number}, {amount}). It's due on {until}.",
  ],
} satisfies Partial<Phrases>;

const REWORDED: ReadonlyArray<readonly [now: string, then: string]> = [
  [
    "Last month's report is in the shared folder. Here is invoice",
    "Last month's report is attached, along with invoice",
  ],
  ["Consider it signed.", "Signed and attached."],
  ["Treatment plan {number} is ready, with", "Treatment plan {number} is attached, with"],
];

export const asReleased = cached((industry: Industry): Industry => {
  const text = JSON.stringify({
    ...industry,
    salesTaxPercent: undefined,
    letters: undefined,
    services: industry.services.map((service) => ({ ...service, longRequests: undefined })),
    phrases: { ...SHARED_THEN, ...industry.phrases },
  });
  return JSON.parse(REWORDED.reduce((older, [now, then]) => older.replace(now, then), text)) as Industry;
});
