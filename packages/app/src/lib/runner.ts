// smb-sandbox/runner: episodes for your own loop, and whole runs as `smb-workflows run` makes them.
import * as NodeCommandExecutor from "@effect/platform-node/NodeCommandExecutor";
import * as NodeFileSystem from "@effect/platform-node/NodeFileSystem";
import type { FileError } from "@smb/files";
import type { InvalidOptions } from "@smb/generator";
import type { InvalidTask, Workflow } from "@smb/grading";
import * as Runner from "@smb/runner";
import { runPlain, runPlainAsync } from "@smb/support";
import { WORKFLOWS, getWorkflow } from "@smb/tasks";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { resolveAdapter } from "../smb-workflows/resolve-adapter.ts";

export { CannotRun } from "@smb/runner";
export type { EffectEpisode, Episode, EpisodeLine, Figures, Progress, RunResults, Summary } from "@smb/runner";
export type { ToolAnswer, Transcript } from "@smb/runner";

/** The generator's options, and a built-in task's id or a task made by `defineWorkflow`. */
export type EpisodeOptions = Runner.EpisodeOptions<string | Workflow>;

/** `tasks` takes ids as well as tasks, and is the eleven classic ones unless given. */
export type RunOptions = Omit<Runner.RunOptions<string | Workflow>, "adapter"> & {
  /** The path of an adapter's file. */
  readonly tools?: string | undefined;
};

const taskOf = (task: string | Workflow): Effect.Effect<Workflow, InvalidTask> =>
  typeof task === "object" && task !== null
    ? Effect.succeed(task)
    : Effect.try({ try: () => getWorkflow(task), catch: (error) => error as InvalidTask });

export const createEpisodeEffect = ({
  task,
  ...options
}: EpisodeOptions): Effect.Effect<Runner.EffectEpisode, InvalidOptions | InvalidTask> =>
  Effect.flatMap(taskOf(task), (found) => Runner.openEpisode({ ...options, task: found }));

/** Episodes of one company share its records, so each costs only what it changes. */
export const createEpisode = (options: EpisodeOptions): Runner.Episode =>
  Runner.plainEpisode(runPlain(createEpisodeEffect(options)));

/** Interrupting it ends the agents' processes, and leaves a run that can be resumed. */
export const runEffect = ({
  tasks = WORKFLOWS,
  tools,
  ...options
}: RunOptions): Effect.Effect<Runner.RunResults, Runner.CannotRun | FileError | InvalidTask> =>
  Effect.all({ tasks: Effect.forEach(tasks, taskOf), adapter: resolveAdapter(tools) }).pipe(
    Effect.flatMap((loaded) => Runner.runAgent({ ...options, ...loaded })),
    Effect.provide(Layer.provideMerge(NodeCommandExecutor.layer, NodeFileSystem.layer)),
  );

/** Aborting `signal` ends the agents' processes, and leaves a run that can be resumed. */
export const run = ({
  signal,
  ...options
}: RunOptions & { readonly signal?: AbortSignal }): Promise<Runner.RunResults> =>
  runPlainAsync(runEffect(options), signal);
