import { tmpdir } from "node:os";
import { join } from "node:path";
import { temporaryFolder, writing } from "@smb/files";
import * as Effect from "effect/Effect";
import { CannotRun } from "../errors.ts";
import type { Redact } from "../running/secrets.ts";
import { type Agent, AgentCrashed, FINISHED } from "./agent.ts";
import { KeptOutput } from "./kept-output.ts";
import type { PriceList } from "./prices.ts";
import { runInGroup } from "./process-group.ts";
import { readUsage } from "./usage-file.ts";

const LAST_WORDS_LENGTH = 4_000;
const LAST_ERROR_LENGTH = 300;

/** Package managers and sudo put the runner's own command line, and so its seeds, in these. */
const QUOTES_THE_RUNNER =
  /^(npm_lifecycle_script|npm_config_argv|npm_config_call|npm_package_scripts_.*|SUDO_COMMAND)$/;

/** The agent's files lie outside the run directory, under a name that says nothing of the episode. */
const handOver = Effect.fnUntraced(
  function* (prompt: string, url: string) {
    const folder = yield* temporaryFolder(tmpdir());
    const variables = {
      SMB_PROMPT_FILE: join(folder, "prompt.txt"),
      SMB_MCP_URL: url,
      SMB_MCP_CONFIG: join(folder, "mcp.json"),
      SMB_WORK_DIR: join(folder, "work"),
      SMB_USAGE_FILE: join(folder, "usage.json"),
    };
    const config = JSON.stringify({ mcpServers: { sandbox: { type: "http", url } } });
    yield* writing(tmpdir(), (fs) =>
      Effect.all([
        fs.writeFileString(variables.SMB_PROMPT_FILE, prompt),
        fs.writeFileString(variables.SMB_MCP_CONFIG, config),
        fs.makeDirectory(variables.SMB_WORK_DIR),
      ]),
    );
    return variables;
  },
  Effect.mapError(({ message }) => new CannotRun({ message: `can't write the agent's files: ${message}` })),
);

const lastLineOf = (text: string): string => {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  // Node ends a crash with its own version, after the stack.
  const telling = /^Node\.js v/.test(lines.at(-1) ?? "")
    ? lines.findLast((line) => /^\w*Error\b/.test(line))
    : undefined;
  return (telling ?? lines.at(-1) ?? "").trim().slice(0, LAST_ERROR_LENGTH);
};

/** Runs a shell command once an episode, from the caller's directory and with the caller's environment. */
export const commandAgent = (command: string, redact: Redact, prices: PriceList): Agent =>
  Effect.fnUntraced(function* ({ prompt, serve, log }) {
    const inherited = Object.entries(process.env).filter(([name]) => !QUOTES_THE_RUNNER.test(name));
    const env = { ...Object.fromEntries(inherited), ...(yield* handOver(prompt, yield* serve)) };
    const kept = { stdout: new KeptOutput(), stderr: new KeptOutput() };
    const keepOutput = Effect.map(readUsage(env.SMB_USAGE_FILE, log, prices), (problem) => {
      const warning = problem === undefined ? "" : `[ignored ${problem}]\n`;
      log.output = { stdout: redact(kept.stdout.text()), stderr: redact(warning + kept.stderr.text()) };
      log.lastWords = log.output.stdout.trim().slice(-LAST_WORDS_LENGTH) || null;
    });
    // Added before the group starts, so that it runs after the group has ended and said all that it will.
    yield* Effect.addFinalizer(() => keepOutput);
    const ending = yield* runInGroup(command, { env, input: prompt, onOutput: (name, text) => kept[name].add(text) });
    if (ending === undefined) return FINISHED;
    return yield* new AgentCrashed({ message: `the command ${ending}` });
  });

/** The line of a command's output that most likely says what went wrong. */
export const complaintIn = ({ stdout, stderr }: { stdout: string; stderr: string }): string =>
  lastLineOf(stderr) || lastLineOf(stdout);
