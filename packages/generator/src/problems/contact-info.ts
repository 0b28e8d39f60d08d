import type { Gap } from "../accounts.ts";
import { coldLead } from "../stories/passing.ts";
import { daysAgo } from "../timing.ts";
import type { KnownPerson, Workshop } from "../workshop.ts";
import { type Form, type Problem, label } from "./problem.ts";
import { cast } from "./staging.ts";

const KIND = "missing-contact-info";

export const labelGap = (workshop: Workshop, person: KnownPerson): void => {
  const { email, phone } = person.contact;
  const lack = phone === null ? "no phone number" : email === null ? "no email address" : "a malformed email address";
  label(workshop, KIND, [person.contact], `{name} has ${lack}.`, { person });
};

const lacking =
  (gap: Gap): Form =>
  ({ workshop }) => {
    const at = daysAgo(workshop, 1, 60);
    // With no account to spare, it is a lead's contact.
    const account = cast(workshop, KIND, at, { gap });
    labelGap(workshop, account?.people[0] ?? coldLead(workshop, at, gap !== "no-phone", gap).person);
    return 1;
  };

export const missingContactInfo: Problem = {
  kind: KIND,
  share: 0.5,
  forms: [lacking("no-email"), lacking("bad-email"), lacking("no-phone")],
  nearMisses: [],
};
