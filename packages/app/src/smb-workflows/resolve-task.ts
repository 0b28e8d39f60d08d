import * as Args from "@effect/cli/Args";
import type * as Options from "@effect/cli/Options";
import type { FileSystem } from "@effect/platform/FileSystem";
import { type FileError, exists } from "@smb/files";
import { InvalidTask, LEVEL_NEEDS_LIVING, type Workflow } from "@smb/grading";
import { ALL_TASKS, SUITES } from "@smb/tasks";
import * as Effect from "effect/Effect";
import { UsageError, oneOf, parsedOption, spelledAs } from "../cli/index.ts";

const IDS = ALL_TASKS.map(({ id }) => id);

/** A path that exists stays as it was typed. Otherwise `Quote-Follow-Up` is the id that it spells. */
const unlessPath = <A>(text: string, read: (text: string) => A): Effect.Effect<A | string, never, FileSystem> =>
  Effect.map(exists(text), (isPath) => (isPath ? text : read(text)));

export const taskName = (text: string): Effect.Effect<string, never, FileSystem> =>
  unlessPath(text, (id) => spelledAs(IDS, id));

export const taskArgument: Args.Args<string> = Args.text({ name: "ID" }).pipe(
  Args.withDescription("A task's id, as `list` prints it, or the path of a task's folder."),
  Args.mapEffect(taskName),
);

/** A built-in task by its id, or the user's own by its folder. `./id` names a folder that shares a built-in id. */
export const resolveTask = (idOrPath: string): Effect.Effect<Workflow, InvalidTask | FileError, FileSystem> =>
  Effect.gen(function* () {
    const builtIn = ALL_TASKS.find(({ id }) => id === idOrPath);
    if (builtIn !== undefined) return builtIn;
    if (!(yield* exists(idOrPath)))
      return yield* new InvalidTask({
        message: `there is no task or folder ${JSON.stringify(idOrPath)}. The tasks are: ${IDS.join(", ")}`,
      });
    const { loadTaskFolder } = yield* Effect.promise(() => import("./task-folder.ts"));
    return yield* loadTaskFolder(idOrPath);
  });

const idsIn = (text: string): Array<string> => text.match(/\S+/g)?.map((id) => spelledAs(IDS, id)) ?? [];

/** Split at commas first, since a folder's path may have spaces. */
export const taskListOption = (description: string): Options.Options<ReadonlyArray<string> | undefined> =>
  parsedOption("tasks", "a,b", description, (text) =>
    Effect.forEach(text.split(","), (item) => unlessPath(item, idsIn)).pipe(
      Effect.map((items) => [...new Set(items.flat())]),
      Effect.filterOrFail(
        ({ length }) => length > 0,
        () => "must be a list such as a,b",
      ),
    ),
  );

export const tasksOption = taskListOption("Task ids, or paths of task folders. Default: those of --suite.");

export type Suite = keyof typeof SUITES;

export const suiteOption: Options.Options<Suite | undefined> = parsedOption(
  "suite",
  "NAME",
  "classic (the company stands still), living (time passes and people answer) or all. Default: classic.",
  oneOf(Object.keys(SUITES) as Array<Suite>),
);

/** The ids or paths that `--tasks` or `--suite` gives. */
export const chosenNames = (
  tasks: ReadonlyArray<string> | undefined,
  suite: Suite | undefined,
): Effect.Effect<ReadonlyArray<string>, UsageError> =>
  tasks !== undefined && suite !== undefined
    ? new UsageError({ message: "give --tasks or --suite, not both" })
    : Effect.succeed(tasks ?? SUITES[suite ?? "classic"].map(({ id }) => id));

/** A level that no task would use is refused. */
export const requireLiving = (
  tasks: ReadonlyArray<Pick<Workflow, "living">>,
  level: number | undefined,
): Effect.Effect<void, UsageError> =>
  level === undefined || tasks.some(({ living }) => living)
    ? Effect.void
    : new UsageError({ message: LEVEL_NEEDS_LIVING });
