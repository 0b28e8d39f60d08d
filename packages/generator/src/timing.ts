// Stories hang on the moments at which staff act. What customers do is placed shortly before or after those.
import { CLOSES, type Moment, OPENS, dayOf, minuteOf, momentOf } from "@smb/support";
import type { Workshop } from "./workshop.ts";

/** Early enough to leave an hour for what follows at once. */
export const duringHours = ({ rng }: Workshop, day: number): Moment => momentOf(day, rng.int(OPENS + 10, CLOSES - 70));

/** A working moment on a day from `first` to `last`. Any five days hold one; fewer may give the next open day. */
export const momentBetween = (workshop: Workshop, first: number, last: number): Moment => {
  const { almanac, rng } = workshop;
  for (let tries = 0; tries < 4; tries++) {
    const day = rng.int(first, last);
    if (almanac.facts(day).open) return duringHours(workshop, day);
  }
  return duringHours(workshop, almanac.openOnOrAfter(first));
};

export const daysAfter = (workshop: Workshop, moment: Moment, min: number, max: number): Moment =>
  momentBetween(workshop, dayOf(moment) + min, dayOf(moment) + max);

export const daysAgo = (workshop: Workshop, min: number, max: number): Moment =>
  momentBetween(workshop, workshop.almanac.today - max, workshop.almanac.today - min);

/** A working moment at least `min` days earlier, and at most four more than `max`. */
export const daysBefore = (workshop: Workshop, moment: Moment, min: number, max: number): Moment =>
  duringHours(workshop, workshop.almanac.openOnOrBefore(dayOf(moment) - workshop.rng.int(min, max)));

/** Within the hour, or else on the next working day. */
export const soonAfter = (workshop: Workshop, moment: Moment): Moment => {
  const next = moment + workshop.rng.int(5, 50);
  return minuteOf(next) < CLOSES - 20 ? next : duringHours(workshop, workshop.almanac.openOnOrAfter(dayOf(moment) + 1));
};

/** When a customer wrote or rang, given when staff answered: a little earlier, or the evening before. */
export const promptingOf = ({ rng }: Workshop, answeredAt: Moment): Moment =>
  minuteOf(answeredAt) < OPENS + 120 && rng.chance(0.6)
    ? momentOf(dayOf(answeredAt) - 1, rng.int(18 * 60 + 30, 21 * 60 + 45))
    : answeredAt - rng.int(6, 95);
