// smb-sandbox/smb-workflows: the tasks, grading, and the kit for writing more. docs/kit.md is made from this file.
import * as Grading from "@smb/grading";
import type { Dataset } from "@smb/records";
import { runPlain } from "@smb/support";

// A task written against this Effect gets the version that the kit was built for, whichever the project has.
export * as Effect from "effect/Effect";

// ## Planting a problem
export type { Setup, Business } from "@smb/grading";
export type { Rng } from "@smb/support";

// ## Time and money
export { addDays, daysBetween, isWeekend, instantAt, localDateOf, localTimeOf } from "@smb/support";
export { formatDay, formatTime, formatMoney } from "@smb/support";
export { balanceOf } from "@smb/records";
export { figuresOf } from "@smb/grading";

// ## Checks
export type { Verifier, Evidence, Target, Check, CheckKind } from "@smb/grading";
export { Grader, goal, guard, bestAttempt, noDuplicate, assign, isLinkedTo, wentTo, personFor } from "@smb/grading";

// ## What a task allows
export type { Scope, Rule } from "@smb/grading";
export { commonChecks, mayAdd, mayChange, mayRemove, appointmentChangeRule } from "@smb/grading";

// ## Reading what the agent wrote
export { textOf, statesAmount, statesDate, statesName, statesRecordNumber, statesTime } from "@smb/grading";
export { affirms, unexplainedAmounts } from "@smb/grading";

// ## Solutions and mistakes
export type { Solution, Briefing, Alternative, SloppyAgent, Audit, Mutation } from "@smb/grading";
export { listAll } from "@smb/grading";

// ## Tasks in a program
export { WORKFLOWS, getWorkflow } from "@smb/tasks";
export { defineWorkflow, diffDatasets, CannotGrade, InvalidTask } from "@smb/grading";
export type { Workflow, CompanyOptions, Result, Outcome, Change } from "@smb/grading";
export { stateOf } from "@smb/sandbox";
export type { SandboxState } from "@smb/sandbox";

/** The company that a task is played in, after its setup. It is frozen. Throws `InvalidOptions` or `InvalidTask`. */
export const companyFor = (task: Grading.Workflow, options?: Grading.CompanyOptions): Dataset =>
  runPlain(Grading.companyFor(task, options));

// ## Living tasks
export { LIVING_TASKS } from "@smb/tasks";
export { answerTime, briefingAt, handbookRule, happening, meaning, offersIn, slotsIn, speak } from "@smb/grading";
export type { Day, DayResult, Desk, DutyWorld, Harm, Judge, LivingDuty, LivingSetup, Obligation } from "@smb/grading";
export type { DutyChecks, Routine, SloppyRoutine } from "@smb/grading";
export { secret } from "@smb/sandbox";
export type { Backstage, Deed, HappeningKind, Scene, View } from "@smb/sandbox";
export { addWorkdays, isWorkday } from "@smb/support";
