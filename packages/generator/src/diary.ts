import type { WorkSession } from "@smb/industries";
import { CLOSES, type Moment, NOW, OPENS, dayOf, minuteOf, momentOf } from "@smb/support";
import { type StaffMember, type Workshop, staffOf } from "./workshop.ts";

export interface WorkerSlot {
  readonly start: Moment;
  readonly end: Moment;
  readonly worker: StaffMember;
}

const STEP = 30;
const STEPS_A_DAY = (CLOSES - OPENS) / STEP;
const WORKERS_TRIED = 3;

/** Takes that time in the worker's day, which is one bit for each half hour, unless some of it is taken. */
export const reserve = (worker: StaffMember, start: Moment, end: Moment): boolean => {
  const day = dayOf(start);
  const bits = ((1 << ((end - start) / STEP)) - 1) << ((minuteOf(start) - OPENS) / STEP);
  const busy = worker.busy.get(day) ?? 0;
  if ((busy & bits) !== 0 || day > worker.lastDay) return false;
  worker.busy.set(day, busy | bits);
  return true;
};

interface SlotWish {
  /** Tried first. The search runs from here to `to`, which may lie before it. */
  readonly from: number;
  readonly to: number;
  readonly notBefore?: Moment;
  /** Days on which the customer has something already. */
  readonly except?: ReadonlySet<number>;
  /** This worker only. */
  readonly worker?: StaffMember;
  /** This worker, if free. */
  readonly usual?: StaffMember | undefined;
}

const slotOn = (
  workshop: Workshop,
  day: number,
  minutes: number,
  worker: StaffMember,
  notBefore: Moment,
): WorkerSlot | null => {
  const starts = STEPS_A_DAY - minutes / STEP + 1;
  const first = workshop.rng.int(0, starts - 1);
  for (let tried = 0; tried < starts; tried++) {
    const start = momentOf(day, OPENS + ((first + tried) % starts) * STEP);
    const end = start + minutes;
    const overByNow = day === workshop.almanac.today && minuteOf(end) <= NOW;
    if (start >= notBefore && !overByNow && reserve(worker, start, end)) return { start, end, worker };
  }
  return null;
};

/** Finds and reserves a time, or gives null when there is none within the bookable days. */
export const findSlot = (workshop: Workshop, session: WorkSession, wish: SlotWish): WorkerSlot | null => {
  const { almanac, rng } = workshop;
  const team = staffOf(workshop, session.role);
  const step = wish.to < wish.from ? -1 : 1;
  for (let day = wish.from; day !== wish.to + step; day += step) {
    if (day > almanac.horizon || !almanac.facts(day).open || wish.except?.has(day) === true) continue;
    for (let tried = 0; tried < (wish.worker === undefined ? WORKERS_TRIED : 1); tried++) {
      const worker = wish.worker ?? (tried === 0 ? wish.usual : undefined) ?? rng.pick(team);
      const slot = slotOn(workshop, day, session.minutes, worker, wish.notBefore ?? 0);
      if (slot !== null) return slot;
    }
  }
  return null;
};
