import { constants } from "node:os";
import type { CliApp } from "@effect/cli/CliApp";
import type * as Command from "@effect/cli/Command";
import * as CommandDescriptor from "@effect/cli/CommandDescriptor";
import * as ValidationError from "@effect/cli/ValidationError";
import * as NodeFileSystem from "@effect/platform-node/NodeFileSystem";
import * as NodePath from "@effect/platform-node/NodePath";
import { type RunMain, makeRunMain } from "@effect/platform/Runtime";
import { Terminal } from "@effect/platform/Terminal";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Exit from "effect/Exit";
import * as FiberId from "effect/FiberId";
import * as Layer from "effect/Layer";
import * as Logger from "effect/Logger";
import * as Option from "effect/Option";
import * as Predicate from "effect/Predicate";
import type * as Scope from "effect/Scope";
import { version } from "../../../../package.json";
import { arrange } from "./command-line.ts";
import { helpOf } from "./help.ts";
import { noteNow, print } from "./output.ts";
import { CONFIG, paragraphsOf, syntaxOf } from "./syntax.ts";
import { UsageError } from "./usage-error.ts";

const COULD_NOT_RUN = 2;

// NodeContext would also load workers and child processes, which the server has no use for. No command prompts.
const PlatformLive = Layer.mergeAll(NodeFileSystem.layer, NodePath.layer, Layer.mock(Terminal, {}));

type Services = CliApp.Environment | Scope.Scope;

const LogToStderr = Logger.replace(
  Logger.defaultLogger,
  Logger.make(({ message }) => noteNow([message].flat().join(" "))),
);

/** Does what the words after the program's name ask for. */
export const execute = Effect.fnUntraced(function* <Name extends string, E, A>(
  command: Command.Command<Name, Services, E, A>,
  typed: ReadonlyArray<string>,
) {
  const root = syntaxOf(command.descriptor);
  const [first, ...rest] = typed[0] === "help" && root.subcommands.length > 0 ? [...typed.slice(1), "--help"] : typed;
  const subcommand = root.subcommands.find(({ name }) => name === first);
  const path = subcommand ? [root.name, subcommand.name] : [root.name];
  const words = subcommand || first === undefined ? rest : [first, ...rest];

  const flagged = words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
  if (flagged.includes("--help") || flagged.includes("-h"))
    return yield* print(helpOf(path.join(" "), subcommand ?? root));
  if (flagged.includes("--version")) return yield* print(version);

  const refusal = (problem: string): UsageError =>
    new UsageError({ message: `${problem}\nSee "${path.join(" ")} --help".` });
  const arranged = yield* Either.mapLeft(arrange(subcommand ?? root, words), refusal);
  // Command.run would print a refusal itself, in colour whatever stderr is, and give the server a wizard to load.
  const directive = yield* CommandDescriptor.parse(command.descriptor, [...path, ...arranged], CONFIG);
  if (directive._tag === "BuiltIn" || directive.leftover.length > 0)
    return yield* refusal(`can't make sense of: ${words.join(" ")}`);
  yield* Effect.scoped(command.transform(command.handler(directive.value), directive.value));
});

/** A typed failure is the user's to mend, and gets its message. Anything else is a bug, and gets its stack. */
export const complaintOf = (cause: Cause.Cause<unknown>): string => {
  const failure = Option.getOrUndefined(Cause.failureOption(cause));
  if (ValidationError.isValidationError(failure)) return paragraphsOf(failure.error).join("\n");
  if (Predicate.hasProperty(failure, "message") && failure.message) return String(failure.message);
  return `internal error\n${Cause.pretty(cause)}`;
};

const flushed = (stream: NodeJS.WriteStream): Promise<unknown> => new Promise((resolve) => stream.write("", resolve));

/**
 * NodeRuntime's own `runMain` ignores SIGHUP, dies at a second signal, and exits before piped output has gone. Here
 * the first signal interrupts the program, and its finalizers finish however many more come.
 */
const runMainOf = (name: string): RunMain =>
  makeRunMain(({ fiber }) => {
    // A failed write is reported to whoever made it.
    for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
    let signalled: number | undefined;
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
      process.on(signal, () => {
        // Each interruption adds to the fiber's cause, and a stream of them would starve the finalizers.
        if (signalled !== undefined) return;
        signalled = 128 + constants.signals[signal];
        fiber.unsafeInterruptAsFork(FiberId.none);
      });
    // Nothing is left that could wake the program, as when it serves a stdin that has ended.
    process.once("beforeExit", () => fiber.unsafeInterruptAsFork(FiberId.none));
    fiber.addObserver((exit) => {
      if (Exit.isFailure(exit)) {
        const isStop = Cause.isInterruptedOnly(exit.cause);
        const code = isStop ? (process.exitCode ?? signalled) : undefined;
        const problem = isStop ? "stopped while waiting for something that can never finish" : complaintOf(exit.cause);
        if (code === undefined) noteNow(`${name}: ${problem}`);
        process.exitCode = code ?? COULD_NOT_RUN;
      }
      void Promise.all([process.stdout, process.stderr].map(flushed)).then(() => process.exit());
    });
  });

/** Runs a command as the process's main program, on Node's services. A failure exits 2. */
export const runCommand = <Name extends string, E, A>(command: Command.Command<Name, Services, E, A>): void =>
  // Yielding first lets the signals be heard before anything is opened.
  Effect.yieldNow().pipe(
    Effect.zipRight(execute(command, process.argv.slice(2))),
    Effect.provide(Layer.merge(PlatformLive, LogToStderr)),
    runMainOf(syntaxOf(command.descriptor).name)({ disableErrorReporting: true, disablePrettyLogger: true }),
  );
