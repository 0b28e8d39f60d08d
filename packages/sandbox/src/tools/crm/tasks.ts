import { Task, TaskStatus } from "@smb/records";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { failedPrecondition } from "../../errors.ts";
import { date, described, text, texts } from "../fields.ts";
import { byRelated } from "../indexes.ts";
import { PAGING, fits } from "../listing.ts";
import { checkActive, checkRelated, find, findIfGiven } from "../lookup.ts";
import { Page, pageFields, pageOf } from "../page.ts";
import { ADDS, ADVANCES, READS, defineTool } from "../tool.ts";

export const listTasks = defineTool({
  name: "crm_list_tasks",
  description: `List the staff's to-do items, in the order they were filed. ${PAGING}`,
  input: () => ({
    status: Schema.optional(described(TaskStatus, "Only tasks with this status.")),
    assigneeId: Schema.optional(text("Only this employee's tasks (emp_…).")),
    relatedId: Schema.optional(text("Only tasks linked to this record, such as a job, an invoice or a call.")),
    ...pageFields,
  }),
  output: () => Page(Task),
  hints: READS,
  handler: Effect.fnUntraced(function* ({ status, assigneeId, relatedId, ...page }, draft) {
    yield* findIfGiven(draft, "employees", assigneeId);
    if (relatedId !== undefined) yield* checkRelated(draft, [relatedId]);
    const tasks =
      relatedId === undefined ? draft.table("tasks").all() : draft.table("tasks").where(byRelated, relatedId);
    const isWanted = (task: Task): boolean => fits(status, task.status) && fits(assigneeId, task.assigneeId);
    return pageOf(tasks.filter(isWanted), page);
  }),
});

export const createTask = defineTool({
  name: "crm_create_task",
  description: "Open a to-do item for an employee, and return it. A task cannot be edited or deleted afterwards.",
  input: () => ({
    title: text("What is to be done. A task has no other text, so put the details here."),
    assigneeId: Schema.optional(text("The active employee who is to do it (emp_…).")),
    dueOn: Schema.optional(date("When it is due.")),
    relatedIds: Schema.optional(texts("Ids of the records to link it to, such as a job, an invoice or a call.")),
  }),
  output: () => Task,
  hints: ADDS,
  handler: Effect.fnUntraced(function* (input, draft) {
    yield* checkActive(draft, input.assigneeId);
    const task = draft.create("tasks", {
      title: input.title,
      assigneeId: input.assigneeId ?? null,
      dueOn: input.dueOn ?? null,
      status: "open",
      createdAt: draft.now,
      completedAt: null,
      relatedIds: yield* checkRelated(draft, input.relatedIds),
    });
    draft.recordEvent("TaskCreated", task.id);
    return task;
  }),
});

export const completeTask = defineTool({
  name: "crm_complete_task",
  description: "Close an open task by marking it done, and return it. It cannot be reopened.",
  input: () => ({ taskId: text("The task's id (task_…).") }),
  output: () => Task,
  hints: ADVANCES,
  handler: Effect.fnUntraced(function* ({ taskId }, draft) {
    const task = yield* find(draft, "tasks", taskId);
    if (task.status !== "open") {
      return yield* failedPrecondition(`that task is already ${task.status}. Only an open task can be completed.`);
    }
    const done = draft.put("tasks", { ...task, status: "done", completedAt: draft.now });
    draft.recordEvent("TaskCompleted", taskId);
    return done;
  }),
});
