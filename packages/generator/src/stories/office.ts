// The office's own to-do list.
import { managerRoleOf } from "@smb/industries";
import type { Task } from "@smb/records";
import { type Moment, dayOf } from "@smb/support";
import type { Mutable } from "effect/Types";
import { momentBetween, daysAfter } from "../timing.ts";
import { say } from "../words/scene.ts";
import { type StaffMember, type Workshop, anyStaff, logEvent } from "../workshop.ts";

interface NewTask {
  readonly title: string;
  readonly assignee: StaffMember;
  readonly by: StaffMember;
  readonly at: Moment;
  readonly dueDay: number;
  readonly relatedIds: ReadonlyArray<string>;
}

const DAYS_KEPT = 90;

/** The office clears out its old tasks. */
const isKept = ({ almanac }: Workshop, { dueOn }: Task): boolean =>
  dueOn === null || dueOn >= almanac.date(almanac.today - DAYS_KEPT);

export const addTask = (
  workshop: Workshop,
  { title, assignee, by, at, dueDay, relatedIds }: NewTask,
): Mutable<Task> => {
  const task: Mutable<Task> = {
    id: workshop.newId("tasks"),
    title,
    assigneeId: assignee.employee.id,
    dueOn: workshop.almanac.date(dueDay),
    status: "open",
    createdAt: workshop.almanac.instant(at),
    completedAt: null,
    relatedIds,
  };
  if (!isKept(workshop, task)) return task;
  workshop.ledger.tasks.add(at, task);
  logEvent(workshop, "TaskCreated", at, task.id, by);
  return task;
};

export const tickOff = (workshop: Workshop, task: Mutable<Task>, by: StaffMember, at: Moment): void => {
  task.status = "done";
  task.completedAt = workshop.almanac.instant(at);
  if (isKept(workshop, task)) logEvent(workshop, "TaskCompleted", at, task.id, by);
};

/** About two chores a month, that concern no customer. */
export const doChores = (workshop: Workshop): void => {
  const { almanac, rng } = workshop;
  const chores = rng.shuffled(workshop.phrases.chores);
  for (let day = almanac.today - 5, turn = 0; day >= almanac.start; day -= rng.int(8, 24), turn++) {
    const at = momentBetween(workshop, day, day + 4);
    const assignee = anyStaff(
      workshop,
      rng.pick(["owner", managerRoleOf(workshop.industry), workshop.industry.staff.desk]),
    );
    const title = say(workshop, chores[turn % chores.length] ?? "", {});
    const dueDay = almanac.openOnOrAfter(dayOf(at) + rng.int(5, 14));
    const task = addTask(workshop, { title, assignee, by: anyStaff(workshop, "owner"), at, dueDay, relatedIds: [] });
    const doneAt = daysAfter(workshop, at, 1, dueDay - dayOf(at));
    if (almanac.isPast(doneAt)) tickOff(workshop, task, assignee, doneAt);
  }
};
