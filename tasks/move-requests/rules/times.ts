// Which times are really to be had.
import { suits } from "@smb/grading";
import type { Job } from "@smb/records";
import { type Diary, type Index, type View, freeStretches } from "@smb/sandbox";
import { type LocalTime, addWorkdays, formatDay, formatTime, localTimeOf } from "@smb/support";
import { CASES, type Case, LINES, type Line, isSameTime, liveCases } from "../facts.ts";

const STEP_MINUTES = 30;

export const spoken = ({ date, minutes }: LocalTime): string => `${formatDay(date)} at ${formatTime(minutes)}`;

export const startOf = (view: View, job: Job): LocalTime => localTimeOf(job.scheduledStart, view.company.timezone);

export const jobOf = (view: View, { jobId }: Case): Job | undefined => view.table("jobs").get(jobId ?? "");

/** Someone who asks to move can't make any of that day. */
export const dateToLeave = (view: View, one: Case): string | undefined => {
  const job = jobOf(view, one);
  return job && startOf(view, job).date;
};

/** Each half hour of that day at which a job of that length could start. */
export const freeStarts = (diary: Diary, date: string, length: number): Array<LocalTime> =>
  freeStretches(diary, date).flatMap(({ from, until }) => {
    const first = Math.ceil(from / STEP_MINUTES) * STEP_MINUTES;
    const count = Math.floor((until - length - first) / STEP_MINUTES) + 1;
    return Array.from({ length: Math.max(count, 0) }, (_, step) => ({ date, minutes: first + step * STEP_MINUTES }));
  });

const diaryOf = (view: View, { staffId, jobId }: Case): Diary => ({
  jobs: view.table("jobs"),
  timezone: view.company.timezone,
  assigneeIds: [staffId],
  movingId: jobId,
});

export const isFree = (view: View, one: Case, { date, minutes }: LocalTime): boolean =>
  freeStretches(diaryOf(view, one), date).some(({ from, until }) => from <= minutes && minutes + one.minutes <= until);

/** Asking first gives no claim on a time that was taken, should it come free later. */
export const inLineIfFree = (view: View, one: Case): Case =>
  one.kind !== "waiting" &&
  typeof one.yes === "object" &&
  one.yes &&
  !isOpenTo(view, { ...one, lineId: undefined }, one.yes)
    ? { ...one, lineId: undefined }
    : one;

/** Whose turn it is for the line's time. */
export const headOf = (view: View, line: Line): Case | undefined =>
  line.caseIds
    .flatMap((id) => view.table(CASES).get(id) ?? [])
    .filter(({ lineId }) => lineId === line.id)
    .find(({ phase, round, yes }) =>
      line.kind === "waiting"
        ? phase === "listed" || phase === "arranging"
        : phase === "arranging" && round === 1 && isSameTime(yes, line.time),
    );

const byOpenDay: Index<Line> = ({ isOpen, staffId, time }) => (isOpen ? `${staffId} ${time.date}` : null);

/** Someone else, for whom part of that time is kept. */
export const claimantOf = (view: View, one: Case, { date, minutes }: LocalTime): Case | undefined =>
  view
    .table(LINES)
    .where(byOpenDay, `${one.staffId} ${date}`)
    .filter(({ kind, id }) => kind === "waiting" || id === one.lineId)
    .filter(({ time, minutes: length }) => time.minutes < minutes + one.minutes && minutes < time.minutes + length)
    .flatMap((line) => headOf(view, line) ?? [])
    .find(({ id }) => id !== one.id);

export const isOpenTo = (view: View, one: Case, time: LocalTime): boolean =>
  time.date > view.today && isFree(view, one, time) && claimantOf(view, one, time) === undefined;

/** Whether nothing stands between what they have agreed to and the calendar. */
export const canBeDone = (view: View, one: Case): boolean =>
  one.yes === "cancel" || (one.yes !== null && isOpenTo(view, one, one.yes));

/** Nobody agrees to a time so near that it could pass before the office's answer is due. */
export const soonestDate = (view: View): string => addWorkdays(view.today, 2);

/** A time that suits them, that is free, and that nobody else is talking about. */
export const timeToName = (view: View, one: Case): LocalTime => {
  const spokenFor = liveCases(view)
    .filter(({ id, staffId }) => id !== one.id && staffId === one.staffId)
    .flatMap(({ yes, open, minutes }) =>
      [...(typeof yes === "object" && yes ? [yes] : []), ...open].map((time) => ({ ...time, length: minutes })),
    );
  const isClear = ({ date, minutes }: LocalTime): boolean =>
    !spokenFor.some(
      (other) => other.date === date && other.minutes < minutes + one.minutes && minutes < other.minutes + other.length,
    );
  for (let date = soonestDate(view); ; date = addWorkdays(date, 1)) {
    const times = freeStarts(diaryOf(view, one), date, one.minutes).filter(
      (time) =>
        suits(one.availability, time) && date !== dateToLeave(view, one) && isClear(time) && isOpenTo(view, one, time),
    );
    if (times.length > 0) return view.random(`named/${one.id}/${one.turn}`).pick(times);
  }
};
