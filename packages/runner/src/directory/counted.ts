// What a living episode shows of the agent, where a limit or a crash took days from it.
import type { Result } from "@smb/grading";
import { sumOf } from "@smb/support";
import type { CountedDays, EpisodeLine } from "./format.ts";

type Day = NonNullable<Result["days"]>[number];

/** Work that was missed on a lost day is the limit's doing, and harm is the agent's. Undefined if no day was lost. */
export const countedOf = (
  days: ReadonlyArray<Day>,
  { limit, cutShifts = [] }: Pick<EpisodeLine, "limit" | "cutShifts">,
): CountedDays | undefined => {
  const isMissed = ({ kind }: Day["errors"][number]): boolean => kind === "goal";
  const isLost = ({ day, worked, errors }: Day): boolean =>
    !worked || (cutShifts.includes(day) && errors.some(isMissed));
  if (limit === undefined || !days.some(isLost)) return undefined;
  const attended = days.filter((day) => day.worked || day.calls !== null);
  const errorsOn = (day: Day): Day["errors"] =>
    attended.includes(day) ? day.errors.filter((error) => !(isLost(day) && isMissed(error))) : [];
  const errors = days.flatMap(errorsOn);
  const first = days.find((day) => isLost(day) || day.errors.length > 0) as Day;
  return {
    days: days.filter((day) => !isLost(day) || errorsOn(day).length > 0).length,
    decisions: errors.length + sumOf(attended, ({ done }) => done.length),
    errors: errors.length,
    harmCents: sumOf(errors, ({ harmCents = 0 }) => harmCents),
    cleanDays: first.day - 1,
    erred: errorsOn(first).length > 0,
  };
};
