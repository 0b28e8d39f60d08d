import { fileURLToPath } from "node:url";
import * as Command from "@effect/cli/Command";
import * as Options from "@effect/cli/Options";
import { type ExportFormat, type LeftOut, exportEpisodes, exportRun } from "@smb/runner";
import { countOf } from "@smb/support";
import { ALL_TASKS } from "@smb/tasks";
import * as Effect from "effect/Effect";
import { STDOUT, UsageError, givenFlags, note, oneOf, printBeside, printable, requiredOption } from "../cli/index.ts";
import { switchOption, textOption, warn, writeOutput } from "../cli/index.ts";
import { chosenNames, resolveTask } from "./resolve-task.ts";
import { selectionFlags } from "./selection.ts";

const UNITS: Readonly<Record<ExportFormat, string>> = { harbor: "Harbor task", jsonl: "conversation" };

const flags = {
  format: requiredOption(
    "format",
    "FORMAT",
    "harbor, for a folder of Harbor tasks, or jsonl, for a file of conversations.",
    oneOf<ExportFormat>(["harbor", "jsonl"]),
  ),
  out: requiredOption(
    "out",
    "PATH",
    "The folder or file to make. It must not exist. With jsonl, - prints it.",
    Effect.succeed,
  ),
  from: textOption("from", "RUN", "With jsonl, write this run's conversations in place of the reference's."),
  passed: switchOption("passed", "With --from, only the episodes that passed."),
  selection: Options.all(selectionFlags),
};

type Flags = Command.Command.ParseConfig<typeof flags>;

/** As docs/training.md has it. */
const LAST_TESTING_SEED = 9_999;
const MOST_SEEDS_NAMED = 5;

const reportLeftOut = ({ name, failure }: LeftOut): Effect.Effect<void> =>
  failure === undefined
    ? note(`Left out ${name}: the company has no work for the task.`)
    : warn(`left out ${name}: the reference solution ${printable(failure)}`);

const exportReference = Effect.fnUntraced(function* ({ format, out, passed, selection }: Flags) {
  if (passed) return yield* new UsageError({ message: "--passed goes only with --from" });
  const names = yield* chosenNames(selection.tasks, selection.suite);
  const named = yield* Effect.forEach(names, (name) => Effect.map(resolveTask(name), (task) => ({ name, task })));
  return yield* exportEpisodes({
    ...selection,
    format,
    out,
    tasks: named.map(({ task }) => task),
    taskFolders: new Map(named.flatMap(({ name, task }) => (ALL_TASKS.includes(task) ? [] : [[task.id, name]]))),
    // This code runs from dist/bin, in a checkout and in an installed package alike.
    packageRoot: fileURLToPath(new URL("../..", import.meta.url)),
    onLeftOut: reportLeftOut,
    onCaution: warn,
  });
});

const exportOwn = Effect.fnUntraced(function* (from: string, { format, out, passed, selection }: Flags) {
  if (format !== "jsonl") return yield* new UsageError({ message: "--from goes only with --format jsonl" });
  const [flag] = givenFlags(selection);
  if (flag !== undefined)
    return yield* new UsageError({ message: `--from can't be used with ${flag}: the run decides the episodes` });
  const exported = yield* exportRun({ from, out, onlyPassed: passed });
  for (const warning of exported.warnings) yield* warn(printable(warning));
  return exported;
});

const exportTo = Effect.fnUntraced(function* (given: Flags) {
  return given.from === undefined ? yield* exportReference(given) : yield* exportOwn(given.from, given);
});

const warnOfTestingSeeds = (seeds: ReadonlyArray<number>): Effect.Effect<void> => {
  const reserved = seeds.filter((seed) => seed <= LAST_TESTING_SEED).sort((a, b) => a - b);
  if (reserved.length === 0) return Effect.void;
  const listed = `${reserved.slice(0, MOST_SEEDS_NAMED).join(", ")}${reserved.length > MOST_SEEDS_NAMED ? ", …" : ""}`;
  return warn(
    `seeds 0 to ${LAST_TESTING_SEED} are reserved for testing, and this export holds ${listed}. Training on it spoils those tests; for training, use --seeds from 1000000 up.`,
  );
};

export default Command.make(
  "export",
  flags,
  Effect.fnUntraced(function* (given) {
    const { format, out } = given;
    if (format === "harbor" && out === STDOUT)
      return yield* new UsageError({
        message: '--out must be a folder for harbor, so it can\'t be "-" (standard output)',
      });
    const { written, leftOut, seeds } = yield* writeOutput(out, (file) => exportTo({ ...given, out: file }));
    yield* warnOfTestingSeeds(seeds);
    const remark = leftOut === 0 ? "" : `, and left out ${leftOut}`;
    yield* printBeside(
      out,
      `Wrote ${countOf(written, UNITS[format])} to ${out === STDOUT ? "standard output" : out}${remark}.`,
    );
  }),
).pipe(
  Command.withDescription(
    "Write episodes as Harbor tasks, or as conversations to fine-tune on.\nEach has passed with the reference solution, unless --from gives an agent's own. Both formats still move, and this command follows them.",
  ),
);
