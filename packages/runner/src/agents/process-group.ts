// A shell command and everything that it starts, ended together. The platform gives each command a process group.
import * as Command from "@effect/platform/Command";
import type { CommandExecutor, Process } from "@effect/platform/CommandExecutor";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import type * as Scope from "effect/Scope";
import * as Stream from "effect/Stream";

const GRACE_MS = 2_000;
const IS_WINDOWS = process.platform === "win32";

/** A runner that is killed outright can end nothing. But this watchman's input then closes, and it kills the group. */
const WATCHMAN = 'read -r _; kill -s KILL -- "-$1"';

/** The command waits for a line that comes once it is watched. It is an argument of this script, never a part of it. */
const ONCE_WATCHED = 'read -r _ && exec /bin/sh -c "$1"';

export interface GroupOptions {
  readonly env: NodeJS.ProcessEnv;
  readonly input: string;
  readonly onOutput: (stream: "stdout" | "stderr", text: string) => void;
}

const inShell = (script: string, argument: string): Command.Command =>
  Command.make("/bin/sh", "-c", script, "sh", argument);

/** A command need not read its input, and its pipes may break as it is killed. */
const inBackground = <E>(pipe: Effect.Effect<void, E>): Effect.Effect<Fiber.Fiber<void>, never, Scope.Scope> =>
  Effect.forkScoped(Effect.interruptible(Effect.ignore(pipe)));

/** Waits until the group is quiet, but not for long. It runs in a finalizer, where a timeout needs leave to interrupt. */
const signalGroup = (
  leader: Process,
  signal: "SIGTERM" | "SIGKILL",
  quiet: Effect.Effect<unknown>,
): Effect.Effect<unknown> =>
  // On Windows there are no groups, and the id of a process that has ended may already be another's.
  Effect.whenEffect(leader.kill(signal), IS_WINDOWS ? leader.isRunning : Effect.succeed(true)).pipe(
    Effect.ignore,
    Effect.zipRight(quiet),
    Effect.interruptible,
    Effect.timeoutOption(GRACE_MS),
  );

/**
 * Runs the command until its own process ends, and says how in words that follow "the command", unless its exit code
 * was 0. When the scope closes, the whole group is told to end, then killed.
 */
export const runInGroup = (
  command: string,
  { env, input, onOutput }: GroupOptions,
): Effect.Effect<string | undefined, never, Scope.Scope | CommandExecutor> =>
  Effect.gen(function* () {
    const shell = IS_WINDOWS ? Command.runInShell(Command.make(command), true) : inShell(ONCE_WATCHED, command);
    const leader = yield* Command.start(Command.env(shell, env, { extendEnv: false }));
    if (!IS_WINDOWS) yield* Command.start(inShell(WATCHMAN, String(leader.pid)));
    const readers = yield* Effect.forEach(["stdout", "stderr"] as const, (name) =>
      inBackground(
        Stream.runForEach(Stream.decodeText(leader[name]), (text) => Effect.sync(() => onOutput(name, text))),
      ),
    );
    yield* inBackground(Stream.run(Stream.encodeText(Stream.make(IS_WINDOWS ? input : `\n${input}`)), leader.stdin));
    const quiet = Fiber.awaitAll(readers);
    const end = Effect.zipRight(signalGroup(leader, "SIGTERM", quiet), signalGroup(leader, "SIGKILL", quiet));
    // Added last, so that the pipes are read and the group is watched until it has ended. It has a fiber of its own,
    // since an abort would otherwise cut the first wait short, and the kill would never come.
    yield* Effect.addFinalizer(() => Effect.flatMap(Effect.forkDaemon(end), Fiber.await));
    return leader;
  }).pipe(
    Effect.uninterruptible,
    Effect.matchEffect({
      onFailure: ({ description }) => Effect.succeed(`couldn't be started: ${description}`),
      onSuccess: ({ exitCode }) =>
        Effect.match(exitCode, {
          onSuccess: (code) => (code === 0 ? undefined : `exited with code ${code}`),
          // The platform names the signal only in words.
          onFailure: ({ description = "" }) => `was killed by ${/\bSIG[A-Z\d]+$/.exec(description)?.[0] ?? "a signal"}`,
        }),
    }),
  );
