import type { InvalidOptions } from "@smb/generator";
import {
  type CompanyOptions,
  type InvalidTask,
  type Result,
  type Workflow,
  companyFor,
  gradeState,
  offeredBy,
  startRunOf,
} from "@smb/grading";
import { type LoadedAdapter, type ServedSandbox, type ToolAnswer, answerOf, todayOn, withAdapter } from "@smb/mcp";
import type { Dataset } from "@smb/records";
import { type Engine, type Run, type StateFile, type ToolDescription, withSizeLimit } from "@smb/sandbox";
import { type Step, describeTools, makeEngine, stateFileOf, stateOfRun, toolsIn } from "@smb/sandbox";
import { cached, deepFreeze, runPlain } from "@smb/support";
import * as Effect from "effect/Effect";
import { callThroughServices } from "./services.ts";

export interface EpisodeOptions<Task = Workflow> extends CompanyOptions {
  readonly task: Task;
}

export type { ToolAnswer };

/** One task in one company. The same calls give the same bytes. */
export interface Episode {
  readonly prompt: string;
  /** The task's tools, as MCP lists them. */
  readonly tools: ReadonlyArray<ToolDescription>;
  /** Never throws: a refusal is an answer. */
  readonly call: (tool: string, input?: unknown) => ToolAnswer;
  /** An independent episode that goes on from here. */
  readonly fork: () => Episode;
  /** The verdict so far. The episode can go on afterwards. */
  readonly grade: () => Result;
  /** Frozen, and as a state file holds it: with the seed and the answers, so never for the agent. */
  readonly state: () => StateFile;
}

/** `Episode`, with each method an Effect. */
export interface EffectEpisode extends Pick<Episode, "prompt" | "tools"> {
  readonly call: (tool: string, input?: unknown) => Effect.Effect<ToolAnswer>;
  readonly fork: () => Effect.Effect<EffectEpisode>;
  readonly grade: () => Effect.Effect<Result>;
  readonly state: () => Effect.Effect<StateFile>;
}

/** An episode as the runner holds it, with a way to put it on a transport. */
export interface OpenEpisode extends EffectEpisode {
  readonly task: Workflow;
  readonly current: () => Run;
  readonly served: ServedSandbox;
  /** The same episode, with its tools as the adapter shows them. */
  readonly through: (adapter: LoadedAdapter, onBroken: (problem: string) => void) => OpenEpisode;
}

const toolsOf = cached((task: Workflow): ReadonlyArray<ToolDescription> =>
  deepFreeze(describeTools(toolsIn(offeredBy(task)))),
);

const promptsIn = cached((company: Dataset) => cached((task: Workflow) => task.prompt(company)));

const keeping = (engine: Engine, steps: Array<Step>): Engine => {
  const record = (step: Step): Effect.Effect<void> => Effect.sync(() => void steps.push(step));
  return { ...engine, call: (tool, input, options) => engine.call(tool, input, { ...options, record }) };
};

/** Its steps are added to `steps`, if given, so that another thread can be told of them. */
export const episodeAt = (task: Workflow, start: Run, steps?: Array<Step>): OpenEpisode => {
  const limited = withSizeLimit(makeEngine(start));
  const engine = steps === undefined ? limited : keeping(limited, steps);
  const { current } = engine;
  const dataset = start.initial;
  const call = callThroughServices(task, engine);
  const today = todayOn(current, dataset.meta.asOf, start.initialBusiness.nowMs);
  const servedAs = (served: ServedSandbox): OpenEpisode => ({
    task,
    current,
    served,
    through: (adapter, onBroken) => servedAs(withAdapter(served, engine, adapter, onBroken)),
    prompt: promptsIn(dataset)(task),
    tools: served.listTools(),
    // A model's output may hold anything where a tool's name should be.
    call: (tool, input) => answerOf(served.call, String(tool), input),
    fork: () => Effect.sync(() => episodeAt(task, current())),
    // Grading refuses only a state of another business.
    grade: () => Effect.orDie(Effect.suspend(() => gradeState(task, dataset, stateOfRun(current())))),
    state: () => Effect.sync(() => deepFreeze(stateFileOf(current()))),
  });
  return servedAs({ dataset, today, listTools: () => toolsOf(task), call, exposeAnswers: false });
};

export const openEpisode = ({
  task,
  ...options
}: EpisodeOptions): Effect.Effect<OpenEpisode, InvalidOptions | InvalidTask> =>
  Effect.map(companyFor(task, options), (company) => episodeAt(task, startRunOf(task, company)));

export const plainEpisode = (episode: EffectEpisode): Episode => ({
  prompt: episode.prompt,
  tools: episode.tools,
  call: (tool, input) => runPlain(episode.call(tool, input)),
  fork: () => plainEpisode(runPlain(episode.fork())),
  grade: () => runPlain(episode.grade()),
  state: () => runPlain(episode.state()),
});
