// Whoever reviews: a model, or a command. Either is asked one request at a time, and says nothing else.
import { join } from "node:path";
import { CommandExecutor } from "@effect/platform/CommandExecutor";
import { FileSystem } from "@effect/platform/FileSystem";
import * as Clock from "effect/Clock";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import type { Meter } from "../agents/agent.ts";
import { complaintIn } from "../agents/command.ts";
import { KeptOutput } from "../agents/kept-output.ts";
import { prepareModel } from "../agents/prepare.ts";
import { type PriceList, readPrices } from "../agents/prices.ts";
import { runInGroup } from "../agents/process-group.ts";
import { readUsage } from "../agents/usage-file.ts";
import { CannotRun } from "../errors.ts";
import { RUN_DEFAULTS } from "../running/defaults.ts";
import { secretsIn } from "../running/secrets.ts";
import { INSTRUCTIONS } from "./instructions.ts";

export interface JudgeOptions {
  /** A model that reviews what the agent wrote: "openai/NAME" or "anthropic/NAME". */
  readonly judge?: string | undefined;
  /** A shell command that does, with the request on stdin and its answer on stdout. */
  readonly judgeCommand?: string | undefined;
  readonly judgeBaseUrl?: string | undefined;
  /** In seconds, for each request. */
  readonly judgeTimeout?: number | undefined;
  /** The path of a file of prices. */
  readonly prices?: string | undefined;
}

/** Its message follows "the reviewer". */
export class JudgeFailed extends Data.TaggedError("JudgeFailed")<{ readonly message: string }> {}

type Ask = (body: string, meter: Meter) => Effect.Effect<string, JudgeFailed, FileSystem>;

export interface PreparedJudge {
  /** The model or the command, without secrets. Answers are stored under it. */
  readonly name: string;
  /** The flags that choose it again. */
  readonly flags: Readonly<Record<string, string | undefined>>;
  readonly ask: Ask;
}

/** One refusal may be of one request, such as one that is too long. */
const MOST_REFUSALS = 3;

const inJudgesTerms = (message: string): string =>
  message
    .replaceAll("--model", "--judge")
    .replaceAll("--base-url", "--judge-base-url")
    .replace("the episode", "the request");

const modelJudge = Effect.fnUntraced(function* (
  model: string,
  baseUrl: string | undefined,
  prices: PriceList,
  seconds: number,
) {
  const { recorded, redact, connect } = yield* Effect.mapError(
    prepareModel({ model, baseUrl }, prices),
    ({ message }) => new CannotRun({ message: inJudgesTerms(message) }),
  );
  const client = yield* connect(MOST_REFUSALS);
  // A refused key is refused for every request.
  let hopeless: JudgeFailed | undefined;
  const ask: Ask = Effect.fnUntraced(function* (body, meter) {
    if (hopeless !== undefined) return yield* hopeless;
    const deadline = (yield* Clock.currentTimeMillis) + seconds * 1000;
    const question = { system: INSTRUCTIONS, turns: [{ role: "user", content: redact(body) }], tools: [] };
    const { text, ending } = yield* Effect.mapError(client.send(question, { meter, deadline }), (error) => {
      const failure = new JudgeFailed({ message: `failed: ${inJudgesTerms(error.message)}` });
      if (error._tag === "CannotRun") hopeless = failure;
      return failure;
    });
    if (ending === "done") return redact(text);
    return yield* new JudgeFailed({
      message: ending === "refusal" ? "refused to answer" : "was cut off before its answer ended",
    });
  });
  return {
    name: model,
    flags: { judge: model, "judge-base-url": baseUrl && recorded.baseUrl },
    ask,
  } satisfies PreparedJudge;
});

const commandJudge = (command: string, prices: PriceList, executor: CommandExecutor): PreparedJudge => {
  const { redact, redactCommand } = secretsIn(process.env, command);
  const ask: Ask = Effect.fnUntraced(
    function* (body, meter) {
      const folder = yield* Effect.mapError(
        (yield* FileSystem).makeTempDirectoryScoped({ prefix: "smb-judge-" }),
        ({ message }) => new JudgeFailed({ message: `couldn't be given a temporary folder: ${message}` }),
      );
      const env = { ...process.env, SMB_USAGE_FILE: join(folder, "usage.json") };
      yield* Effect.addFinalizer(() => readUsage(env.SMB_USAGE_FILE, meter, prices));
      const kept = { stdout: new KeptOutput(), stderr: new KeptOutput() };
      const input = `${INSTRUCTIONS}\n\n${redact(body)}\n`;
      // Only when its scope has closed has the command said all that it will.
      const ending = yield* Effect.scoped(
        runInGroup(command, { env, input, onOutput: (name, text) => kept[name].add(text) }),
      );
      const output = { stdout: redact(kept.stdout.text()), stderr: redact(kept.stderr.text()) };
      if (ending === undefined) return output.stdout;
      return yield* new JudgeFailed({ message: [ending, complaintIn(output)].filter(Boolean).join(": ") });
    },
    Effect.scoped,
    Effect.provideService(CommandExecutor, executor),
  );
  const name = redactCommand(command);
  return { name, flags: { "judge-command": name }, ask };
};

const problemWith = ({ judge, judgeCommand, judgeBaseUrl, judgeTimeout }: JudgeOptions): string | undefined => {
  if (judge !== undefined && judgeCommand !== undefined) return "give only one of --judge and --judge-command";
  if (judge === undefined && judgeBaseUrl !== undefined) return "--judge-base-url goes only with --judge";
  const isStray = judgeTimeout !== undefined && (judge ?? judgeCommand) === undefined;
  return isStray ? "--judge-timeout goes only with --judge or --judge-command" : undefined;
};

/** Undefined when none was asked for. Whatever can be refused without asking it anything is. */
export const prepareJudge = Effect.fnUntraced(function* (options: JudgeOptions) {
  const problem = problemWith(options);
  if (problem !== undefined) return yield* new CannotRun({ message: problem });
  const { judge: model, judgeCommand, judgeBaseUrl, judgeTimeout: seconds = RUN_DEFAULTS.timeout } = options;
  const chosen = model ?? judgeCommand;
  if (chosen === undefined) return undefined;
  const prices = yield* readPrices(options.prices);
  const judge: PreparedJudge =
    model === undefined
      ? commandJudge(chosen, prices, yield* CommandExecutor)
      : yield* modelJudge(model, judgeBaseUrl, prices, seconds);
  const onTimeout = (): JudgeFailed => new JudgeFailed({ message: `gave no answer within ${seconds} s` });
  const ask: Ask = (body, meter) => Effect.timeoutFail(judge.ask(body, meter), { duration: seconds * 1000, onTimeout });
  return { ...judge, ask };
});
