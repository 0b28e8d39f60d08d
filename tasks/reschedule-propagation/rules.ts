import { type Move, readMove, textOf } from "@smb/grading";
import type { Job, Message, Reschedule, Task } from "@smb/records";
import { type LocalTime, compareInstants, localDateOf, localTimeOf } from "@smb/support";

export interface LocalDay {
  readonly today: string;
  readonly timezone: string;
}

export interface MovedJob {
  readonly job: Job;
  /** When it was last moved. */
  readonly movedAt: string;
  /** Where it is now and where it has been, in local time. */
  readonly move: Move;
}

export const isUpcoming = ({ status, scheduledStart }: Job, { today, timezone }: LocalDay): boolean =>
  status === "scheduled" && localDateOf(scheduledStart, timezone) > today;

/** Undefined for a job that was never moved. The moves come oldest first. */
export const movedJobOf = (
  job: Job,
  moves: ReadonlyArray<Pick<Reschedule, "fromStart" | "fromEnd"> & { readonly at: string }>,
  { today, timezone }: LocalDay,
): MovedJob | undefined => {
  const latest = moves.at(-1);
  if (latest === undefined) return undefined;
  const local = (instant: string): LocalTime => localTimeOf(instant, timezone);
  const earlier = moves.map(({ fromStart, fromEnd }) => ({ ...local(fromStart), endMinutes: local(fromEnd).minutes }));
  const move = { to: local(job.scheduledStart), end: local(job.scheduledEnd).minutes, earlier, today, timezone };
  return { job, movedAt: latest.at, move };
};

/** Whether the text has that day and time, whatever else it has. */
export const shows = (text: string, to: LocalTime, today: string): boolean =>
  readMove(text, { to, earlier: [], today }).missing.length === 0;

/** The assignees' open tasks about the job. */
const theirTasks = ({ job }: MovedJob, tasks: ReadonlyArray<Task>): Array<Task> =>
  tasks.filter(
    ({ status, relatedIds, assigneeId }) =>
      status === "open" && relatedIds.includes(job.id) && job.assigneeIds.includes(assigneeId ?? ""),
  );

export interface TaskWork {
  /** To be closed. */
  readonly outdated: ReadonlyArray<Task>;
  /** To be left alone. */
  readonly current: ReadonlyArray<Task>;
  /** Those who would be left without a task that shows the new time. */
  readonly needingTask: ReadonlyArray<string>;
}

export const taskWorkOf = (moved: MovedJob, tasks: ReadonlyArray<Task>): TaskWork => {
  const { to, earlier, today } = moved.move;
  const theirs = theirTasks(moved, tasks);
  const current = theirs.filter(({ title }) => shows(title, to, today));
  const outdated = theirs.filter(
    (task) => !current.includes(task) && earlier.some((old) => shows(task.title, old, today)),
  );
  const has = (own: ReadonlyArray<Task>, id: string): boolean => own.some(({ assigneeId }) => assigneeId === id);
  return {
    outdated,
    current,
    needingTask: moved.job.assigneeIds.filter((id) => has(outdated, id) && !has(current, id)),
  };
};

/** Whether one of the messages exchanged with the account told them of the latest move. */
export const wasTold = ({ movedAt, move }: MovedJob, messages: ReadonlyArray<Message>, timezone: string): boolean =>
  messages.some(
    (message) =>
      message.direction === "outbound" &&
      compareInstants(message.sentAt, movedAt) >= 0 &&
      shows(textOf(message), move.to, localDateOf(message.sentAt, timezone)),
  );
