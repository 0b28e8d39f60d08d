import { Worker } from "node:worker_threads";
import * as Command from "@effect/cli/Command";
import * as Options from "@effect/cli/Options";
import { chooseIndustries } from "@smb/industries";
import { serveOpenEnv } from "@smb/runner";
import { countOf } from "@smb/support";
import * as Effect from "effect/Effect";
import { type ParseText, accessFlags, industriesOption, integerIn, levelOption, note } from "../cli/index.ts";
import { parsedOption, requiredOption, seconds, setExitCode, toolsOption } from "../cli/index.ts";
import { resolveAdapter } from "./resolve-adapter.ts";
import { chosenNames, resolveTask, suiteOption, tasksOption } from "./resolve-task.ts";

/** Built beside this command. */
const WORKER = new URL("./serve-worker.js", import.meta.url);

const numberFlag = (
  name: string,
  placeholder: string,
  about: string,
  parse: ParseText<number>,
  usual: number,
): Options.Options<number> =>
  Options.withDefault(requiredOption(name, placeholder, `${about} Default: ${usual}.`, parse), usual);

const flags = {
  port: numberFlag("port", "N", "Listen on this port. 0 picks one.", integerIn(0, 65_535), 8000),
  ...accessFlags,
  tasks: tasksOption,
  suite: suiteOption,
  level: levelOption,
  industries: industriesOption("every built-in one. Given some, the first is for a reset that names none"),
  tools: toolsOption,
  capacity: numberFlag("capacity", "N", "Sessions at once. Any more are refused.", integerIn(1, 1_000_000), 1000),
  maxSteps: parsedOption(
    "max-steps",
    "N",
    "Actions after which an episode is graded as it stands. Default: 1000, and more for a living task.",
    integerIn(1, 1_000_000),
  ),
  idleTimeout: numberFlag("idle-timeout", "SECONDS", "End a session that has sent nothing for so long.", seconds, 600),
};

export default Command.make(
  "serve",
  flags,
  Effect.fnUntraced(function* ({ tasks: named, suite, industries: given, tools, ...options }) {
    const names = yield* chosenNames(named, suite);
    const tasks = yield* Effect.forEach(names, resolveTask);
    const industries = given && (yield* chooseIndustries(given));
    const adapter = yield* resolveAdapter(tools);
    const startWorker = (): Worker => new Worker(WORKER, { workerData: names });
    const origin = yield* serveOpenEnv({ ...options, tasks, industries, adapter, startWorker });
    yield* note(`Serving ${countOf(tasks.length, "task")} over OpenEnv at ${origin}`);
    // A signal is the usual way to stop a server, and no failure.
    return yield* Effect.onInterrupt(Effect.never, () => setExitCode(0));
  }),
).pipe(
  Command.withDescription(
    "Hold many episodes for a trainer, over OpenEnv.\nEach WebSocket at /ws plays one episode at a time. OpenEnv's format still moves, and this command follows it.",
  ),
);
