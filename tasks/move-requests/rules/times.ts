// Which times are really to be had.
import { startsIn, suits } from "@smb/grading";
import type { Job } from "@smb/records";
import { type Diary, type Index, type View, freeStretches } from "@smb/sandbox";
import { type LocalTime, addWorkdays, formatDay, formatTime, localTimeOf } from "@smb/support";
import { overlap } from "../../common/office.ts";
import { CASES, type Case, LINES, type LineForTime, agreedTime, isSameTime, liveCases } from "../facts.ts";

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
  freeStretches(diary, date).flatMap(({ from, until }) =>
    startsIn({ date, from, until }, length).filter(({ minutes }) => minutes + length <= until),
  );

const diaryOf = (view: View, { staffId, jobId }: Case): Diary => ({
  jobs: view.table("jobs"),
  timezone: view.company.timezone,
  assigneeIds: [staffId],
  movingId: jobId,
});

export const isFree = (view: View, one: Case, { date, minutes }: LocalTime): boolean =>
  freeStretches(diaryOf(view, one), date).some(({ from, until }) => from <= minutes && minutes + one.minutes <= until);

/** Asking first gives no claim on a time that was taken, should it come free later. */
export const inLineIfFree = (view: View, one: Case): Case => {
  const [time, outOfLine] = [agreedTime(one), { ...one, lineId: undefined }];
  return one.kind !== "waiting" && time && !isOpenTo(view, outOfLine, time) ? outOfLine : one;
};

/** Whose turn it is for the line's time. */
export const headOf = (view: View, line: LineForTime): Case | undefined =>
  line.caseIds
    .flatMap((id) => view.table(CASES).get(id) ?? [])
    .filter(({ lineId }) => lineId === line.id)
    .find(({ phase, round, yes }) =>
      line.kind === "waiting"
        ? phase === "listed" || phase === "arranging"
        : phase === "arranging" && round === 1 && isSameTime(yes, line.time),
    );

const byOpenDay: Index<LineForTime> = ({ isOpen, staffId, time }) => (isOpen ? `${staffId} ${time.date}` : null);

/** Someone else, for whom part of that time is kept. */
export const claimantOf = (view: View, one: Case, time: LocalTime): Case | undefined =>
  view
    .table(LINES)
    .where(byOpenDay, `${one.staffId} ${time.date}`)
    .filter(({ kind, id }) => kind === "waiting" || id === one.lineId)
    .filter((line) => overlap(line.time, line.minutes, time, one.minutes))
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
  const others = liveCases(view).filter(({ id, staffId }) => id !== one.id && staffId === one.staffId);
  const isClear = (time: LocalTime): boolean =>
    !others.some((other) =>
      [agreedTime(other), ...other.open].some((theirs) => theirs && overlap(theirs, other.minutes, time, one.minutes)),
    );
  for (let date = soonestDate(view); ; date = addWorkdays(date, 1)) {
    const times = freeStarts(diaryOf(view, one), date, one.minutes).filter(
      (time) =>
        suits(one.availability, time) && date !== dateToLeave(view, one) && isClear(time) && isOpenTo(view, one, time),
    );
    if (times.length > 0) return view.random(`named/${one.id}/${one.turn}`).pick(times);
  }
};
