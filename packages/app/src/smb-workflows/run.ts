import * as Command from "@effect/cli/Command";
import { readDatasetFile } from "@smb/files";
import { DirectoryLost, KEEP_CHOICES, RESTART_CHOICES, RUN_DEFAULTS, SCRIPTED_AGENTS } from "@smb/runner";
import { type ScriptedAgent, type Shard, runAgent } from "@smb/runner";
import { shellQuote } from "@smb/support";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { type ParseText, UsageError, dataOption, folderPath, integerIn, note, oneOf } from "../cli/index.ts";
import { parsedOption, seconds, switchOption, textOption, toolsOption, warn } from "../cli/index.ts";
import { programWords } from "./command-words.ts";
import { judgeFlags } from "./judge-flags.ts";
import { modelFlags } from "./model-flags.ts";
import { resolveAdapter } from "./resolve-adapter.ts";
import { chosenNames, resolveTask } from "./resolve-task.ts";
import { progressOn } from "./run-progress.ts";
import { applyGate, printResults, requireVerdicts, resultFlags } from "./run-results.ts";
import { selectionFlags } from "./selection.ts";

const shardIn: ParseText<Shard> = (text) => {
  const [, index = 0, count = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text)?.map(Number) ?? [];
  return index >= 1 && index <= count
    ? Either.right({ index, count })
    : Either.left(`must be I/N with I from 1 to N, such as 2/4, not ${JSON.stringify(text)}`);
};

const agentIn: ParseText<ScriptedAgent> = (text) =>
  Either.mapLeft(
    oneOf(SCRIPTED_AGENTS)(text),
    (problem) => `${problem}; for an agent of your own, use --command or --model`,
  );

const flags = {
  agent: parsedOption("agent", "NAME", `A scripted agent: ${SCRIPTED_AGENTS.join(", ")}.`, agentIn),
  command: textOption(
    "command",
    "CMD",
    "A shell command, run once an episode, with the prompt on stdin and SMB_MCP_URL set.",
  ),
  model: textOption("model", "PROVIDER/NAME", "openai/NAME, for any compatible server too, or anthropic/NAME."),
  ...modelFlags,
  ...judgeFlags,
  ...selectionFlags,
  restart: parsedOption(
    "restart",
    "WHEN",
    "daily: in a living task, start the agent afresh each morning, with only the records and its notes. --timeout and --max-steps are then for each day, and --resume goes on from the last finished day.",
    oneOf(RESTART_CHOICES),
  ),
  data: dataOption,
  tools: toolsOption,
  trials: parsedOption(
    "trials",
    "N",
    `How often to try each task in each company. Default: ${RUN_DEFAULTS.trials}.`,
    integerIn(1, 1000),
  ),
  concurrency: parsedOption(
    "concurrency",
    "N",
    `Episodes at once. Default: ${RUN_DEFAULTS.concurrency}.`,
    integerIn(1, 1000),
  ),
  timeout: parsedOption(
    "timeout",
    "SECONDS",
    `For each episode. Default: ${RUN_DEFAULTS.timeout}, and more for a living task.`,
    seconds,
  ),
  maxSteps: parsedOption(
    "max-steps",
    "N",
    `A model's replies in each episode. Default: ${RUN_DEFAULTS.maxSteps}, and more for a living task.`,
    integerIn(1, 100_000),
  ),
  label: textOption("label", "NAME", "What to call the run in its report and in compare."),
  out: parsedOption("out", "DIR", "The run's directory. Default: a new one under runs/.", folderPath),
  resume: switchOption("resume", "Go on with the run in --out, repeating only what is missing or crashed."),
  shard: parsedOption("shard", "I/N", "Run the Ith of N parts, counting from 1.", shardIn),
  keep: parsedOption(
    "keep",
    "WHICH",
    `Whose states and transcripts to keep: ${KEEP_CHOICES.join(", ")}. Default: ${RUN_DEFAULTS.keep}.`,
    oneOf(KEEP_CHOICES),
  ),
  ...resultFlags,
};

export default Command.make(
  "run",
  flags,
  Effect.fnUntraced(function* ({ tasks: given, suite, data, tools, minPassRate, json, ...options }) {
    const names = yield* chosenNames(given, suite);
    const tasks = yield* Effect.forEach(names, resolveTask);
    const dataset = data === undefined ? undefined : yield* readDatasetFile(data);
    const adapter = yield* resolveAdapter(tools);
    const invocation = {
      dataPath: data,
      program: programWords(),
      taskPaths: new Map(tasks.map(({ id }, at) => [id, names[at] ?? id])),
    };
    const progress = progressOn(process.stderr);
    const sayHowToResume = Effect.suspend(() => {
      const { done = 0, total, directory = "" } = progress.latest() ?? {};
      const how = options.out === undefined ? `--out ${shellQuote(directory)} --resume` : "--resume";
      const days = progress.hasKeptDays() ? ", and the finished days of those under way" : "";
      return done === 0 && days === ""
        ? Effect.void
        : note(`${done} of ${total} episodes are kept${days}. To go on, run the same with ${how}`);
    });
    const results = yield* runAgent(
      { ...options, tasks, dataset, adapter, onProgress: progress.show },
      invocation,
    ).pipe(
      Effect.ensuring(Effect.sync(progress.clear)),
      Effect.onError((cause) => (Cause.squash(cause) instanceof DirectoryLost ? Effect.void : sayHowToResume)),
    );
    yield* printResults(results, { minPassRate, json });
    if (results.stopped !== undefined) {
      yield* sayHowToResume;
      return yield* new UsageError({ message: `stopped early: ${results.stopped}` });
    }
    yield* requireVerdicts(results);
    if (results.episodes.length > 0) return yield* applyGate(results, { minPassRate, json });
    // A shard may well be empty, and its run's merged report has the last word.
    if (options.shard === undefined)
      return yield* new UsageError({ message: "nothing was run: none of these companies has work for these tasks" });
    yield* warn(
      `this shard has no episode to play${minPassRate === undefined ? "" : ", so --min-pass-rate judged nothing; give it to report, with all the shards"}`,
    );
  }),
).pipe(
  Command.withDescription(
    "Take an agent through tasks, each in its own sandbox, and report how it did.\nGive one of --agent, --command and --model. Exits 0 when the run completed, 1 below --min-pass-rate, and 2 when it could not run, stopped at --max-cost, or every episode crashed.",
  ),
);
