import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import * as Args from "@effect/cli/Args";
import * as Command from "@effect/cli/Command";
import { FileSystem } from "@effect/platform/FileSystem";
import { FileError, exists, systemProblemOf } from "@smb/files";
import { foldText } from "@smb/records";
import { shellQuote } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { UsageError, folderPath, print, switchOption } from "../cli/index.ts";

/** From dist/bin, where the command is built. */
const EXAMPLES = fileURLToPath(new URL("../../examples/", import.meta.url));

const TSCONFIG = {
  compilerOptions: {
    target: "ES2023",
    module: "ESNext",
    moduleResolution: "Bundler",
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
  },
};

const idFor = (folder: string): string =>
  foldText(basename(resolve(folder)))
    .match(/[a-z0-9]+/g)
    ?.join("-") ?? "my-task";

const writeTask = Effect.fnUntraced(function* (folder: string, template: string) {
  const fs = yield* FileSystem;
  if ((yield* exists(folder)) && (yield* fs.readDirectory(folder)).length > 0)
    return yield* new UsageError({ message: `${folder} is not empty; give a new or empty folder` });
  yield* fs.makeDirectory(folder, { recursive: true });
  for (const file of yield* fs.readDirectory(template)) {
    const text = yield* fs.readFileString(join(template, file));
    const own = file === "task.md" ? text.replace(/^id: .*$/m, `id: "${idFor(folder)}"`) : text;
    yield* fs.writeFileString(join(folder, file), own, { flag: "wx" });
  }
  yield* fs.writeFileString(join(folder, "tsconfig.json"), `${JSON.stringify(TSCONFIG, null, 2)}\n`, { flag: "wx" });
});

const folderArgument = Args.text({ name: "DIR" }).pipe(
  Args.withDescription("A new or empty folder. Its name becomes the task's id."),
);

export default Command.make(
  "new",
  { folder: folderArgument, living: switchOption("living", "A task in which time passes and people answer.") },
  Effect.fnUntraced(function* ({ folder, living }) {
    yield* Either.mapLeft(folderPath(folder), (problem) => new UsageError({ message: `DIR ${problem}` }));
    yield* Effect.mapError(writeTask(folder, join(EXAMPLES, living ? "living-task" : "task")), (error) =>
      error._tag === "UsageError" ? error : new FileError({ source: folder, problem: systemProblemOf(error.cause) }),
    );
    const path = shellQuote(folder.includes("/") ? folder : `./${folder}`);
    yield* print(
      `Wrote a working task to ${folder}. Edit it, and try it with:\n  smb-workflows show ${path}\n  smb-workflows selftest --tasks ${path} --deep`,
    );
  }),
).pipe(Command.withDescription("Start a task of your own from a working example."));
