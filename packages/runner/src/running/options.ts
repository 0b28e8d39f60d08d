// What a run can be asked for, and what it refuses.
import { OPTION_RULES } from "@smb/generator";
import { LEVEL_NEEDS_LIVING, type Workflow } from "@smb/grading";
import type { LoadedAdapter } from "@smb/mcp";
import { type Dataset, type IndustryId, LEVELS, type Pressure, type Size } from "@smb/records";
import { type OptionRules, brokenOption, choiceOf, isJsonObject, wholeNumberFrom } from "@smb/support";
import * as Schema from "effect/Schema";
import type { AgentSettings, EpisodeKey, EpisodeLine, Keep, Restart, ScriptedAgent } from "../directory/format.ts";
import { API_CHOICES, KEEP_CHOICES, RESTART_CHOICES, SCRIPTED_AGENTS, Shard } from "../directory/format.ts";
import type { JudgeOptions } from "../review/judge.ts";

/** An episode with daily restarts has finished and kept `day` of its `days`. */
export interface ShiftProgress extends EpisodeKey {
  readonly day: number;
  readonly days: number;
}

export interface Progress {
  readonly directory: string;
  /** Episodes played or left out so far, with those of the run that was resumed. */
  readonly done: number;
  readonly total: number;
  readonly passed: number;
  /** The episode that has just ended. Absent at the start, and for one that was left out. */
  readonly episode?: EpisodeLine | undefined;
  /** There when the news is that a day has ended, and not an episode. */
  readonly shift?: ShiftProgress | undefined;
}

/** As the flags of `smb-workflows run`. Give one of `agent`, `command` and `model`. */
export interface RunOptions<Task = Workflow> extends JudgeOptions {
  readonly agent?: ScriptedAgent | undefined;
  readonly command?: string | undefined;
  readonly model?: string | undefined;
  readonly baseUrl?: string | undefined;
  readonly api?: AgentSettings["api"];
  /** The path of a file with the system prompt. */
  readonly system?: string | undefined;
  /** Added to the body of each request. */
  readonly params?: AgentSettings["params"];
  readonly headers?: AgentSettings["headers"];
  readonly maxSteps?: number | undefined;
  /** In dollars. */
  readonly maxCost?: number | undefined;
  readonly tasks?: ReadonlyArray<Task> | undefined;
  /** For the living tasks: 1 to 5, and 2 unless given. */
  readonly level?: number | undefined;
  /** For the living tasks: start the agent afresh each morning. `timeout` and `maxSteps` are then for each day. */
  readonly restart?: Restart | undefined;
  /** Ids, paths of industry files, or "all" for every built-in one. */
  readonly industries?: ReadonlyArray<IndustryId> | undefined;
  readonly seeds?: ReadonlyArray<number> | undefined;
  readonly size?: Size | undefined;
  /** A company of your own, in place of `industries`, `seeds`, `size` and `pressure`. */
  readonly dataset?: Dataset | undefined;
  readonly adapter?: LoadedAdapter | undefined;
  readonly trials?: number | undefined;
  readonly pressure?: ReadonlyArray<Pressure> | undefined;
  readonly concurrency?: number | undefined;
  /** In seconds, for each episode. */
  readonly timeout?: number | undefined;
  /** The run's name in its report and in `compare`. */
  readonly label?: string | undefined;
  readonly out?: string | undefined;
  readonly resume?: boolean | undefined;
  /** `index` counts from 1. */
  readonly shard?: Shard | undefined;
  readonly keep?: Keep | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

const text = (description: string): Schema.Schema<string> => Schema.String.pipe(Schema.pattern(/\S/, { description }));
const amount = (unit: string): Schema.Schema<number> =>
  Schema.Finite.pipe(Schema.positive({ description: `a number of ${unit} above 0` }));
/** `Settings` checks the items, and names the one at fault. */
const List = Schema.Array(Schema.Unknown).annotations({ description: "a list" });

const RULES: OptionRules<RunOptions> = {
  agent: choiceOf(SCRIPTED_AGENTS),
  command: text("a shell command"),
  model: text("openai/NAME or anthropic/NAME"),
  baseUrl: text("a URL"),
  api: choiceOf(API_CHOICES),
  system: text("the path of a file"),
  // A rule would quote what it refuses, and these may hold a key.
  params: Schema.Unknown,
  headers: Schema.Unknown,
  prices: text("the path of a file"),
  judge: text("openai/NAME or anthropic/NAME"),
  judgeCommand: text("a shell command"),
  judgeBaseUrl: text("a URL"),
  judgeTimeout: amount("seconds"),
  maxCost: amount("dollars"),
  maxSteps: wholeNumberFrom(1),
  tasks: List,
  level: Schema.Int.pipe(Schema.between(1, LEVELS.length)).annotations({ description: "a whole number from 1 to 5" }),
  restart: choiceOf(RESTART_CHOICES),
  industries: List,
  seeds: List,
  size: OPTION_RULES.size,
  // Checked as a file would be, which names the record at fault.
  dataset: Schema.Unknown,
  adapter: Schema.Unknown,
  trials: wholeNumberFrom(1),
  pressure: OPTION_RULES.pressure,
  concurrency: wholeNumberFrom(1),
  timeout: amount("seconds"),
  label: text("a name, such as small-model"),
  out: text("the path of a folder"),
  resume: Schema.Boolean.annotations({ description: "true or false" }),
  shard: Schema.NullOr(Shard.pipe(Schema.filter(({ index, count }) => index <= count))).annotations({
    description: "{ index, count }, with index from 1 to count",
  }),
  keep: choiceOf(KEEP_CHOICES),
  onProgress: Schema.instanceOf(Function, { description: "a function" }),
};

const MODEL_FLAGS = {
  baseUrl: "--base-url",
  maxSteps: "--max-steps",
  api: "--api",
  system: "--system",
  params: "--param",
  headers: "--header",
} as const;

const repeatedIn = <A>(items: ReadonlyArray<A>): A | undefined => items.find((item, at) => items.indexOf(item) < at);

export const problemWithTasks = (tasks: ReadonlyArray<Workflow>, level?: number): string | undefined => {
  if (level !== undefined && !tasks.some(({ living }) => living)) return LEVEL_NEEDS_LIVING;
  const repeated = repeatedIn(tasks.map(({ id }) => id));
  return repeated === undefined ? undefined : `two of the tasks have the id ${repeated}`;
};

export const problemWithRun = (options: RunOptions): string | undefined => {
  const { agent, command, model, prices, maxCost, tasks = [], resume, out } = options;
  const broken = brokenOption(RULES, options, '{ agent: "reference" }');
  if (broken !== undefined) return broken.message;
  if ([agent, command, model].filter((given) => given !== undefined).length !== 1)
    return "give exactly one of --agent, --command and --model";
  const stray = Object.entries(MODEL_FLAGS).find(([name]) => options[name as keyof RunOptions] !== undefined);
  if (model === undefined && stray !== undefined) return `${stray[1]} goes only with --model`;
  if (agent !== undefined && options.adapter !== undefined)
    return "--tools goes only with --model or --command, since a scripted agent calls the sandbox's own tools";
  if (agent !== undefined && maxCost !== undefined) return "--max-cost goes only with --model or --command";
  if (prices !== undefined && (model ?? command ?? options.judge ?? options.judgeCommand) === undefined)
    return "--prices goes only with --model or --command, or with a reviewer";
  if (![options.headers, options.params].every((fields) => fields === undefined || isJsonObject(fields)))
    return "headers and params must be objects of names and values";
  if (options.restart !== undefined && !tasks.some(({ living }) => living))
    return "--restart goes only with a living task, such as those of --suite living";
  const clash = problemWithTasks(tasks, options.level);
  if (clash !== undefined) return clash;
  return resume && out === undefined ? "--resume needs --out, the directory of the run to go on with" : undefined;
};
