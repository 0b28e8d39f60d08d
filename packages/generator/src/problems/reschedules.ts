import { type WorkSession, isMovable } from "@smb/industries";
import { type Moment, dayOf } from "@smb/support";
import { anyPerson } from "../accounts.ts";
import { pickService } from "../catalog.ts";
import { type WorkerSlot, findSlot } from "../diary.ts";
import { askAndBook } from "../stories/service-call.ts";
import { type Visit, cancel, move } from "../stories/visit.ts";
import { daysAfter, daysAgo, daysBefore, duringHours } from "../timing.ts";
import type { StoryAccount, StaffMember, Workshop } from "../workshop.ts";
import { type Form, type Problem, label } from "./problem.ts";
import { cast, hosted } from "./staging.ts";

const KIND = "reschedule-not-propagated";

/** A time at least two days from now. */
const slotAhead = (
  workshop: Workshop,
  session: WorkSession,
  except: ReadonlySet<number>,
  worker?: StaffMember,
): WorkerSlot | null => {
  const { today } = workshop.almanac;
  // Ordinary bookings thin out towards the calendar's end, where a moved job would stand alone.
  const horizon = workshop.almanac.horizon - (workshop.lifelike ? 7 : 0);
  const from = workshop.rng.int(today + 2, horizon);
  const wish = { from, except, ...(worker && { worker }) };
  return (
    findSlot(workshop, session, { ...wish, to: horizon }) ?? findSlot(workshop, session, { ...wish, to: today + 2 })
  );
};

/** An upcoming job, booked before `movedAt`. */
const upcoming = (workshop: Workshop, account: StoryAccount, movedAt: Moment): Visit | null => {
  const at = daysBefore(workshop, movedAt, 1, 4);

  const service = pickService(workshop, dayOf(at), isMovable, account);
  const slot = service && slotAhead(workshop, service, account.jobDays);
  return service && slot && askAndBook(workshop, { account, person: anyPerson(workshop, account), service, at }, slot);
};

const anotherDay = (workshop: Workshop, { session, account, slot }: Visit): WorkerSlot | null =>
  slotAhead(workshop, session, account.jobDays, slot.worker);

const sameDay = (workshop: Workshop, { session, slot }: Visit): WorkerSlot | null =>
  findSlot(workshop, session, { from: dayOf(slot.start), to: dayOf(slot.start), worker: slot.worker });

type Forgotten = "task" | "customer" | "both";

const LAPSES: Readonly<Record<Forgotten, string>> = {
  task: "{worker}'s task still shows the old time",
  customer: "{name} was not told",
  both: "{worker}'s task still shows the old time and {name} was not told",
};

const moved =
  (choices: ReadonlyArray<Forgotten>, how: "once" | "twice" | "same-day" = "once"): Form =>
  ({ workshop }) => {
    const at = daysAgo(workshop, 1, 5);
    const firstAt = how === "twice" ? daysBefore(workshop, at, 1, 3) : at;
    const account = cast(workshop, KIND, firstAt);
    const visit = account && upcoming(workshop, account, firstAt);
    if (visit === null) return 0;
    // A later call might have been about the move.
    visit.account.quietFrom = dayOf(firstAt);
    const interim = how === "twice" ? anotherDay(workshop, visit) : null;
    if (interim !== null) move(workshop, visit, { to: interim, at: firstAt });
    const to = (how === "same-day" ? sameDay(workshop, visit) : null) ?? anotherDay(workshop, visit);
    if (to === null) return 0;
    const forgotten = workshop.rng.pick(choices);
    const [forgetTask, forgetCustomer] = [forgotten !== "customer", forgotten !== "task"];
    move(workshop, visit, { to, at, forgetTask, forgetCustomer });
    const description = `The {work} was moved to {day} at {time}, but ${LAPSES[forgotten]}.`;
    label(workshop, KIND, forgetTask ? [visit.job, visit.task] : [visit.job], description, visit.thread.scene);
    return 1;
  };

/** Books an upcoming job and moves it properly. */
const movedAndPassedOn = (workshop: Workshop, host: StoryAccount, at: Moment): Visit | null => {
  const visit = upcoming(workshop, host, at);
  const to = visit && anotherDay(workshop, visit);
  if (visit === null || to === null) return null;
  move(workshop, visit, { to, at, customerAsked: workshop.rng.chance(0.3) });
  return visit;
};

export const rescheduleNotPropagated: Problem = {
  kind: KIND,
  forms: [
    moved(["task"]),
    moved(["customer"]),
    moved(["both"]),
    moved(["customer", "both"], "twice"),
    moved(["task", "customer", "both"], "same-day"),
  ],
  nearMisses: [
    hosted((workshop, host) => movedAndPassedOn(workshop, host, daysAgo(workshop, 1, 5))),
    hosted((workshop, host) => {
      const at = daysAgo(workshop, 6, 10);
      const visit = movedAndPassedOn(workshop, host, at);
      if (visit !== null) cancel(workshop, visit, daysAfter(workshop, at, 1, 5));
    }),
  ],
  cover: {
    perTarget: 4,
    count: ({ ledger }) => ledger.jobs.records.filter(({ status }) => status === "scheduled").length,
    add: hosted((workshop, host) => upcoming(workshop, host, duringHours(workshop, workshop.almanac.today))),
  },
};
