// Work that the business offers when it falls due.
import { type RoutineWork, isFor } from "@smb/industries";
import { DAY_MS, type Moment, dayOf } from "@smb/support";
import { serviceOf } from "../catalog.ts";
import type { WorkerSlot } from "../diary.ts";
import { assignSubject, suitedTo } from "../subjects.ts";
import { channelFor, openThread, receive, sendOut } from "../talk.ts";
import { momentBetween, daysAfter, promptingOf } from "../timing.ts";
import type { Commission, Owned, StoryAccount, Workshop } from "../workshop.ts";
import { slotFor } from "./delivery.ts";
import { seeThrough } from "./service-call.ts";
import { book } from "./visit.ts";

/** One round of a routine, for one person and one of their subjects. */
interface Round extends Commission {
  readonly routine: RoutineWork;
  readonly subject: Owned | undefined;
}

/** The time booked, or null if they didn't take it up. */
const invite = (
  workshop: Workshop,
  { account, person, routine, service, subject }: Round,
  invitedAt: Moment,
): WorkerSlot | null => {
  const { almanac, rng } = workshop;
  const scene = { person, staff: account.desk, work: service.work, subject };
  const thread = openThread(workshop, scene, channelFor(person), routine.subject);
  sendOut(workshop, thread, invitedAt, routine.invitations);
  const at = daysAfter(workshop, invitedAt, 1, 2);
  if (!almanac.isPast(at) || rng.chance(0.12)) return null;
  const slot = slotFor(workshop, account, service, dayOf(at) + rng.int(...service.leadDays), at + 90);
  if (slot === null) return null;
  receive(workshop, thread, promptingOf(workshop, at), workshop.phrases.invitationReply);
  seeThrough(workshop, book(workshop, { account, person, service, session: service, slot, at, thread }));
  return slot;
};

/** Books the next visit of a standing arrangement, on that day if it is free. */
const carryOn = (workshop: Workshop, { account, person, service }: Round, at: Moment, day: number): void => {
  const slot = slotFor(workshop, account, service, day, at + 90);
  if (slot === null) return;
  seeThrough(workshop, book(workshop, { account, person, service, session: service, slot, at, isStanding: true }));
};

/** The days, from `first` to `last`, on which a routine falls due. */
const dueDays = (
  workshop: Workshop,
  { when }: RoutineWork,
  first: number,
  last: number,
  isNew: boolean,
): Array<number> => {
  const { almanac, rng } = workshop;
  const days: Array<number> = [];
  if ("everyDays" in when) {
    const [min, max] = when.everyDays;
    for (let day = first + rng.int(isNew ? min : 0, max); day <= last; day += rng.int(min, max)) days.push(day);
    return days;
  }
  for (let year = Number(almanac.date(first).slice(0, 4)); ; year++) {
    const day = Date.UTC(year, when.yearlyFromMonth - 1) / DAY_MS + rng.int(0, when.withinDays);
    if (day > last) return days;
    if (day > first + (isNew ? 30 : 0)) days.push(day);
  }
};

/** How long before a standing visit it is put in the calendar. */
const STANDING_NOTICE_DAYS = 13;

const keepRounds = (workshop: Workshop, round: Round, days: ReadonlyArray<number>, last: number): void => {
  const { person, routine, service, subject } = round;
  assignSubject(person, service, subject);
  // Once a standing arrangement is agreed, each visit comes as long after its due day as the first did.
  let daysAhead: number | null = null;
  let agreedOn = 0;
  for (const day of days) {
    if (routine.season?.includes(workshop.almanac.facts(day).month) === false) {
      daysAhead = null;
      continue;
    }
    const bookedOn: number =
      workshop.lifelike && daysAhead !== null
        ? Math.min(day, Math.max(agreedOn, day + daysAhead - STANDING_NOTICE_DAYS))
        : day;
    if (bookedOn > last) return;
    const at = momentBetween(workshop, bookedOn, bookedOn);
    if (!workshop.almanac.isPast(at)) continue;
    if (daysAhead !== null) carryOn(workshop, round, at, day + daysAhead);
    else {
      const slot = invite(workshop, round, at);
      if (routine.standing && slot !== null) [daysAhead, agreedOn] = [dayOf(slot.start) - day, dayOf(slot.start)];
    }
  }
};

export const keepRoutine = (
  workshop: Workshop,
  account: StoryAccount,
  routine: RoutineWork,
  first: number,
  last: number,
): void => {
  if (routine.tag !== undefined && !account.customer.tags.includes(routine.tag)) return;
  const isNew = dayOf(account.since) >= workshop.almanac.start;
  const service = serviceOf(workshop, routine.sku);
  if (!isFor(service, account.customer.kind)) return;
  const suited = workshop.industry.subjects === undefined ? [undefined] : suitedTo(account.people[0].owns, service);
  for (const person of routine.everyContact ? account.people : [account.people[0]]) {
    for (const subject of routine.everySubject ? suited : suited.slice(0, 1)) {
      const lastDue = routine.standing ? last + STANDING_NOTICE_DAYS : last;
      const days = dueDays(workshop, routine, first, lastDue, isNew && person === account.people[0]);
      keepRounds(workshop, { account, person, routine, service, subject }, days, last);
    }
  }
};
