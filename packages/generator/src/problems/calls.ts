import type { Call } from "@smb/records";
import { type Moment, NOW, dayOf, minuteOf, momentOf } from "@smb/support";
import { anyPerson, stranger } from "../accounts.ts";
import { anyDesk, missAndReturn, voicemailOf } from "../stories/passing.ts";
import { missCall, ringUnanswered } from "../talk.ts";
import { daysAgo, daysBefore, promptingOf } from "../timing.ts";
import { say } from "../words/scene.ts";
import type { StoryPerson, Workshop } from "../workshop.ts";
import { type Form, type NearMiss, type Problem, label } from "./problem.ts";
import { cast, countLately, hosted } from "./staging.ts";

const KIND = "missed-call-no-callback";

const OLDEST_DAYS = 10;

/** A waking moment after `earliest`, at the latest early this morning. */
const ringingTime = (workshop: Workshop, earliest: Moment): Moment => {
  const { almanac, rng } = workshop;
  // At the hours of any other missed call. None of those comes today, so one that did would head the list.
  if (workshop.lifelike)
    return promptingOf(workshop, daysAgo(workshop, 1, Math.min(OLDEST_DAYS, almanac.today - dayOf(earliest) - 2)));
  const day = rng.int(Math.min(Math.max(dayOf(earliest) + 1, almanac.today - 6), almanac.today), almanac.today);
  return momentOf(day, rng.int(7 * 60, day === almanac.today ? NOW - 50 : 19 * 60));
};

const labelCall = (workshop: Workshop, person: StoryPerson, call: Call): void => {
  const who = person.contact === null ? "{phone}" : "{name}";
  const did = call.outcome === "voicemail" ? "left a voicemail" : "rang";
  label(workshop, KIND, [call], `${who} ${did} and nobody got back to them.`, { person });
};

const unreturned =
  (form: "once" | "twice" | "unknown" | "again"): Form =>
  ({ workshop, later }) => {
    // Where there is no account to spare, the caller is a stranger.
    const account = form === "unknown" ? null : cast(workshop, KIND, daysAgo(workshop, 10, 14));
    const planned = account === null ? stranger(workshop) : anyPerson(workshop, account);
    if (account !== null) account.quietFrom = workshop.almanac.today - (workshop.lifelike ? 30 : 14);
    later.push(() => {
      const { almanac, lifelike, rng } = workshop;
      const wasJustInTouch = dayOf(planned.lastTouch) > almanac.today - 7;
      const person = lifelike && wasJustInTouch ? stranger(workshop) : planned;
      const at = ringingTime(workshop, person.lastTouch);
      if (form === "again") missAndReturn(workshop, person, anyDesk(workshop), daysBefore(workshop, at, 2, 7), "phone");
      labelCall(workshop, person, missCall(workshop, person, at, voicemailOf(workshop, person, at).words));
      if (form !== "twice") return;
      const againAt = almanac.isPast(at) && minuteOf(at) < 16 * 60 ? at + rng.int(40, 240) : at + rng.int(10, 45);
      labelCall(
        workshop,
        person,
        missCall(workshop, person, againAt, rng.chance(0.6) ? say(workshop, workshop.phrases.secondTry, {}) : null),
      );
    });
    return 1;
  };

const strangerReturned: NearMiss = (workshop) =>
  missAndReturn(
    workshop,
    stranger(workshop),
    anyDesk(workshop),
    daysAgo(workshop, 1, 6),
    workshop.rng.pick(["phone", "text"]),
  );

export const missedCallNoCallback: Problem = {
  kind: KIND,
  forms: [unreturned("once"), unreturned("twice"), unreturned("unknown"), unreturned("again")],
  nearMisses: [
    hosted((workshop, { people, desk }) => missAndReturn(workshop, people[0], desk, daysAgo(workshop, 1, 6), "phone")),
    hosted((workshop, { people, desk }) => missAndReturn(workshop, people[0], desk, daysAgo(workshop, 1, 6), "text")),
    strangerReturned,
    hosted((workshop, { people, desk }) => ringUnanswered(workshop, people[0], desk, daysAgo(workshop, 8, 12))),
  ],
  cover: {
    perTarget: 4,
    count: countLately(OLDEST_DAYS, ({ calls }) => calls.records.map(({ startedAt }) => startedAt)),
    add: (workshop) =>
      missAndReturn(workshop, stranger(workshop), anyDesk(workshop), daysAgo(workshop, 1, OLDEST_DAYS), "phone"),
  },
};
