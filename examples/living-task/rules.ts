import { type DutyChecks, addWorkdays, handbookRule } from "smb-sandbox/smb-workflows";

export const FIRST_VISIT = "First visit";

// One value holds the figures, the prose and the decision, so what the agent reads is what it is held to.
export const confirming = handbookRule({
  name: "confirming",
  section: "First visits",
  title: "Confirming a first visit",
  draw: (random) => ({ daysAhead: random.int(2, 3) }),
  says: ({ daysAhead }, { words, owner }) =>
    `When a booking titled "${FIRST_VISIT}" is ${daysAhead} working days away or nearer, and not before, email the ${words.customer} that day to ask if they are still coming. Ask once, and give its date. If they call it off, cancel it on the day that we hear. If they say that they arranged something with ${owner.name}, ask ${owner.name} that day, and go by the answer. Replies need no answer.`,
  /** The day on which to ask about a visit. */
  decide: ({ daysAhead }, visitOn: string) => addWorkdays(visitOn, -daysAhead),
});

// The report lists each check's errors under its heading, and quotes its rule beside them.
export const checks: DutyChecks = {
  asked: { heading: "Didn't ask a customer to confirm", rule: confirming },
  "owner-asked": { heading: "Didn't check with the owner", rule: confirming },
  canceled: { heading: "Didn't cancel a visit that was called off", rule: confirming },
  kept: { heading: "Canceled a visit that wasn't called off", rule: confirming },
};
