import * as Args from "@effect/cli/Args";
import * as Command from "@effect/cli/Command";
import type { ValidationError } from "@effect/cli/ValidationError";
import * as NodeContext from "@effect/platform-node/NodeContext";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { describe, expect, it } from "vitest";
import { helpOf } from "../../src/cli/help.ts";
import * as cli from "../../src/cli/index.ts";
import { paragraphsOf, syntaxOf } from "../../src/cli/syntax.ts";
import { taskArgument, tasksOption } from "../../src/smb-workflows/resolve-task.ts";

/** Each handler fails with what it was given, so that a test sees it. */
const echo = Command.make(
  "echo",
  {
    id: taskArgument,
    state: cli.requiredOption("state", "FILE", "A file.", Effect.succeed),
    full: cli.switchOption("full", "Everything."),
    header: cli.repeatedOption("header", "H", "A header.", Either.right),
    trials: cli.parsedOption("trials", "N", "How often.", cli.integerIn(1, 9)),
    param: cli.repeatedOption("param", "N", "A number.", cli.decimalIn(-1, 1)),
    tools: cli.parsedOption("tools", "a,b", "Which tools.", cli.severalOf(cli.oneOf(["crm", "inbox"]))),
    tasks: tasksOption,
    industries: cli.industriesOption(),
  },
  Effect.fail,
);
const many = Command.make("many", { all: Args.atLeast(Args.text({ name: "DIR" }), 2) }, Effect.fail);
const group = Command.make("group").pipe(Command.withSubcommands([echo, many]));
const mixed = Command.make(
  "mixed",
  { generator: cli.generatorOptions, out: cli.parsedOption("out", "DIR", "A folder.", cli.folderPath) },
  Effect.fail,
).pipe(Command.withSubcommands([many]));

const outcomeOf = (line: string) => {
  const [name, ...words] = line.split(" ").map((word) => word.replaceAll("·", " "));
  const outcome: Effect.Effect<void, unknown, NodeContext.NodeContext> =
    name === "group" ? cli.execute(group, words) : cli.execute(mixed, words);
  return Effect.runPromise(Effect.provide(Effect.flip(outcome), NodeContext.layer));
};

describe("a command line", () => {
  it.each([
    ["group echo a --state=x=y --tools inbox,crm,inbox", { state: "x=y", full: false, tools: ["inbox", "crm"] }],
    ["group echo --trials 3 --state fail --full no", { id: "no", state: "fail", full: true, trials: 3 }],
    ["group echo --state=--full -- --trials", { id: "--trials", state: "--full", full: false }],
    ["group echo --state=-- -- --help", { id: "--help", state: "--" }],
    ["group echo many --state ·two\nlines·", { id: "many", state: " two\nlines ", header: [], param: [] }],
    [
      "group echo --header a:·1 --full --param -1 a --header=b=2 --state=--header --param .5 --header a:·1",
      { id: "a", state: "--header", full: true, header: ["a: 1", "b=2", "a: 1"], param: [-1, 0.5] },
    ],
    ["group many a b c", { all: ["a", "b", "c"] }],
    ["mixed", { generator: {} }],
    ["mixed --out many --seed 3", { out: "many", generator: { seed: 3 } }],
    ["mixed many a many", { all: ["a", "many"] }],
  ])("is read: %s", async (line, expected) => expect(await outcomeOf(line)).toMatchObject(expected));

  it.each([
    ["mixed --industry Dental-Clinic --size SMALL", { generator: { industry: "dental-clinic", size: "small" } }],
    ["mixed --industry dental_clinic --pressure None", { generator: { industry: "dental-clinic", pressure: [] } }],
    ["mixed --pressure Faults,faults", { generator: { pressure: ["faults"] } }],
    ["group echo Quote-Follow-Up --state x --tools CRM·Inbox", { id: "quote-follow-up", tools: ["crm", "inbox"] }],
    ["group echo a --state x --tasks QUOTE-FOLLOW-UP,quote-follow-up,Mine", { tasks: ["quote-follow-up", "Mine"] }],
  ])("takes names as people type them: %s", async (line, expected) =>
    expect(await outcomeOf(line)).toMatchObject(expected),
  );

  it.each([
    ["group", "expected a command (echo, many)"],
    ["group ecko", 'expected a command (echo, many), found "ecko"; did you mean echo?'],
    ["group echo a --State x", "unknown option --State; did you mean --state?"],
    ["mixed --industries x", "unknown option --industries; did you mean --industry?"],
    ["mixed --output x", "unknown option --output; did you mean --out?"],
    ["group echo a --wizard", "unknown option --wizard"],
    ["group echo a --state x --state y", "--state is given more than once"],
    ["group echo a --state --full", "--state needs a value: --state FILE"],
    ["group echo a --state x --trials", "--trials needs a value: --trials N"],
    ["group echo a --state x --full=no", "--full takes no value"],
    ["group echo a b --state x", 'unexpected argument "b"'],
    ["group echo --state x", "missing ID"],
    ["group echo a --state x --trials 0x2", '--trials must be a whole number from 1 to 9, not "0x2"'],
    ["group echo a --state x --param 0 --param 2", '--param must be a number from -1 to 1, not "2"'],
    ["group echo a --state x --tools crm,Fax", '--tools must be one of crm, inbox, not "Fax"'],
    ["group echo a --state x --industries ,", '--industries must be a list such as a,b, not ","'],
    ["group many", "missing DIR..."],
    ["group many a", "Missing argument <DIR>"],
    ["mixed meny", 'unexpected argument "meny"; did you mean many?'],
    ["mixed --pressure none,faults", '--pressure must be one of faults, injection, context, not "none"'],
    ["mixed --out -", '--out must be a folder, so it can\'t be "-" (standard output)'],
  ])("is refused: %s", async (line, expected) => {
    const refusal = (await outcomeOf(line)) as cli.UsageError | ValidationError;
    expect(refusal._tag === "UsageError" ? refusal.message.split("\n")[0] : paragraphsOf(refusal.error)[0]).toBe(
      expected,
    );
  });

  it("has help for flags that repeat, and for a subcommand beside flags", () => {
    expect(helpOf("echo", syntaxOf(echo.descriptor))).toMatch(/--header H\.\.\. +A header\.\n.*How often/);
    expect(helpOf("mixed", syntaxOf(mixed.descriptor))).toMatch(/^Usage: mixed \[COMMAND] [^]*many[^]*DIR +A folder/);
  });
});
