import * as Args from "@effect/cli/Args";
import * as Command from "@effect/cli/Command";
import { reportRuns } from "@smb/runner";
import { countOf } from "@smb/support";
import { ALL_TASKS } from "@smb/tasks";
import * as Effect from "effect/Effect";
import { UsageError, folderPath, note, parsedOption, switchOption, warn } from "../cli/index.ts";
import { judgeFlags } from "./judge-flags.ts";
import { resolveTask, taskListOption } from "./resolve-task.ts";
import { applyGate, printResults, resultFlags } from "./run-results.ts";

const flags = {
  directories: Args.text({ name: "DIR" }).pipe(Args.withDescription("A run's directory."), Args.atLeast(1)),
  out: parsedOption(
    "out",
    "DIR",
    "Where to write. Default: the run's own directory, or for several, a new one under runs/.",
    folderPath,
  ),
  regrade: switchOption("regrade", "Grade the kept states again, with the graders as they are now."),
  tasks: taskListOption("With --regrade, the folders of tasks that aren't built in."),
  judging: judgeFlags,
  ...resultFlags,
};

export default Command.make(
  "report",
  flags,
  Effect.fnUntraced(function* ({ directories, out, regrade, tasks, judging, ...shown }) {
    if (tasks !== undefined && !regrade) return yield* new UsageError({ message: "--tasks goes only with --regrade" });
    // A task's folder is code, so it is loaded on the user's word and never on a run directory's.
    const regradeWith = regrade ? [...ALL_TASKS, ...(yield* Effect.forEach(tasks ?? [], resolveTask))] : undefined;
    const { regraded, ...results } = yield* reportRuns(directories, { out, regradeWith, ...judging });
    if (regraded) yield* note(`Graded ${countOf(regraded.graded, "episode")} again; ${regraded.changed} changed.`);
    if (regraded?.withoutState)
      yield* warn(`${countOf(regraded.withoutState, "episode")} had no kept state, so the old verdict stands`);
    for (const failure of regraded?.failures ?? []) yield* warn(`the old verdict stands for ${failure}`);
    yield* printResults(results, shown);
    yield* applyGate(results, shown);
  }),
).pipe(
  Command.withDescription(
    "Write a run's summary and report again, or merge several runs of one agent.\nThe runs may be shards, or differ in tasks, industries, seeds and pressure.",
  ),
);
