// A command without a process of its own, which costs half a second. Not for one that reads stdin or awaits a signal.
import * as NodeContext from "@effect/platform-node/NodeContext";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import { vi } from "vitest";
import { complaintOf, execute } from "../../src/cli/index.ts";
import type { CommandName } from "./commands.ts";

const COMMANDS = {
  "fake-business": async () => (await import("../../src/fake-business/command.ts")).fakeBusiness,
  "sandbox-mcp": async () => (await import("../../src/sandbox-mcp/command.ts")).sandboxMcp,
  "smb-workflows": async (first?: string) =>
    (await import("../../src/smb-workflows/command.ts")).smbWorkflowsFor(first),
};

const runAlone = async (name: CommandName, words: ReadonlyArray<string>, cwd: string) => {
  const command = await COMMANDS[name](words[0]);
  const output = { stdout: "", stderr: "" };
  const spies = (["stdout", "stderr"] as const).map((stream) =>
    vi.spyOn(process[stream], "write").mockImplementation((text, done) => {
      output[stream] += Buffer.from(text).toString();
      if (typeof done === "function") done();
      return true;
    }),
  );
  const home = process.cwd();
  process.chdir(cwd);
  try {
    const exit = await Effect.runPromiseExit(Effect.provide(execute(command, words), NodeContext.layer));
    return Exit.isSuccess(exit)
      ? { code: process.exitCode ?? 0, ...output }
      : { code: 2, ...output, stderr: `${output.stderr}${name}: ${complaintOf(exit.cause)}\n` };
  } finally {
    process.chdir(home);
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
};

let last: Promise<unknown> = Promise.resolve();

/** Commands take turns, since each has this process's folder, streams and exit code to itself. */
export const runHere = (name: CommandName, words: ReadonlyArray<string>, { cwd = process.cwd() } = {}) => {
  const running = last.then(() => runAlone(name, words, cwd));
  last = running.catch(() => {});
  return running;
};
