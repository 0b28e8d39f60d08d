// A command that ends in each way that a real one can.
import * as Args from "@effect/cli/Args";
import * as Command from "@effect/cli/Command";
import * as Effect from "effect/Effect";
import * as cli from "../../src/cli/index.ts";

const echo = Command.make(
  "echo",
  {
    id: Args.text({ name: "ID" }).pipe(Args.withDescription("A name.")),
    state: cli.requiredOption("state", "FILE", "A file.", Effect.succeed),
    full: cli.switchOption("full", "Everything."),
    trials: cli.parsedOption("trials", "N", "How often.", cli.integerIn(1, 9)),
    tools: cli.parsedOption("tools", "a,b", "Which tools.", cli.severalOf(cli.oneOf(["crm", "inbox"]))),
  },
  cli.printJson,
).pipe(Command.withDescription("Prints its arguments.\n\nAs JSON."));

const fail = Command.make("fail", {}, () => Effect.andThen(cli.print("x".repeat(1_000_000)), cli.setExitCode(1)));

const crash = Command.make("crash", {}, () => Effect.die(new Error("a bug")));

const saveSlowly = Effect.addFinalizer(() => Effect.all([cli.note("saving"), Effect.sleep(200), Effect.log("saved")]));

const wait = Command.make("wait", {}, () => Effect.all([saveSlowly, cli.note("ready"), Effect.never]));

const serve = Command.make("serve", {}, () =>
  Effect.all([saveSlowly, Effect.async(() => void process.stdin.resume())]).pipe(
    Effect.onInterrupt(() => cli.setExitCode(0)),
  ),
);

const stall = Command.make("stall", {}, () => Effect.promise(() => new Promise(() => {})));

cli.runCommand(Command.make("sample").pipe(Command.withSubcommands([echo, fail, crash, wait, serve, stall])));
