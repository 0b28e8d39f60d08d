import { type Moment, NOW, momentOf } from "@smb/support";
import { addProspect } from "../accounts.ts";
import { anyDesk, coldLead, leadArrives, misfitLead } from "../stories/passing.ts";
import { daysAgo, promptingOf } from "../timing.ts";
import { type Workshop, anyStaff } from "../workshop.ts";
import { labelGap } from "./contact-info.ts";
import { type Form, type NearMiss, type Problem, label } from "./problem.ts";
import { countLately } from "./staging.ts";

const KIND = "lead-never-contacted";

const OLDEST_DAYS = 14;

const arrivalTime = (workshop: Workshop): Moment => {
  const { almanac, rng } = workshop;
  // At the hours of any other lead. None of those comes today, so one that did would head the list.
  if (workshop.lifelike) return promptingOf(workshop, daysAgo(workshop, 1, OLDEST_DAYS));
  const age = rng.int(0, 8);
  return momentOf(almanac.today - age, rng.int(6 * 60 + 30, age === 0 ? NOW - 15 : 22 * 60));
};

const unanswered =
  (form: "unowned" | "owned" | "phone-only"): Form =>
  ({ workshop }) => {
    const { rng } = workshop;
    const at = arrivalTime(workshop);
    const person = addProspect(workshop, at, form === "phone-only" ? "no-email" : undefined);
    const { lead } = leadArrives(workshop, person, at, anyDesk(workshop));
    if (form === "owned")
      lead.ownerId = anyStaff(
        workshop,
        rng.pick([workshop.industry.staff.desk, workshop.industry.staff.seller]),
      ).employee.id;
    label(workshop, KIND, [lead, person.contact], "Nobody has answered {name}'s request.", { person });
    if (form === "phone-only") labelGap(workshop, person);
    return 1;
  };

// A call records the first response and leaves the status alone.
const answeredByPhone: NearMiss = (workshop) => (coldLead(workshop, daysAgo(workshop, 1, 8), true).lead.status = "new");
const answeredInWriting: NearMiss = (workshop) => coldLead(workshop, daysAgo(workshop, 1, 8), false);
const disqualified: NearMiss = (workshop) => misfitLead(workshop, daysAgo(workshop, 1, 8), true);

export const leadNeverContacted: Problem = {
  kind: KIND,
  forms: [unanswered("unowned"), unanswered("owned"), unanswered("phone-only")],
  nearMisses: [answeredByPhone, disqualified, answeredInWriting],
  cover: {
    perTarget: 4,
    count: countLately(OLDEST_DAYS, ({ leads }) => leads.records.map(({ createdAt }) => createdAt)),
    add: (workshop) => coldLead(workshop, daysAgo(workshop, 1, OLDEST_DAYS), workshop.rng.chance(0.35)),
  },
};
