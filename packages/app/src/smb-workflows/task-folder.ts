import { join, resolve } from "node:path";
import type { FileSystem } from "@effect/platform/FileSystem";
import { type FileError, exists, readTextFile } from "@smb/files";
import { InvalidTask, type TaskDefinition, type Workflow, defineWorkflow } from "@smb/grading";
import type { JsonObject } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Predicate from "effect/Predicate";
import * as Schema from "effect/Schema";
import { messageOf, userCodeLoader } from "./user-code.ts";

const jiti = userCodeLoader();

const Callable = Schema.declare(Predicate.isFunction);

const SloppyAgents = Schema.NonEmptyArray(
  Schema.Struct({ name: Schema.String, failsOn: Schema.String, run: Callable }),
);

const isRuleList = Schema.is(Schema.Array(Schema.Struct({ name: Schema.String, says: Callable, breaches: Callable })));

/** By file, the name that it must export, its schema, and that in words. */
const EXPORTS = {
  "verify.ts": ["verifier", Schema.declare(Effect.isEffect), "an Effect that yields checks"],
  "solve.ts": ["solution", Callable, "a function from the briefing to an Effect"],
  "sloppy.ts": ["sloppy", SloppyAgents, "a list of one or more { name, failsOn, run }"],
  "setup.ts": ["setup", Callable, "a function (business, random) => void"],
  "duties.ts": [
    "duties",
    Schema.NonEmptyArray(
      Schema.Struct({ name: Schema.String, judge: Callable, solution: Callable, sloppy: SloppyAgents }),
    ),
    "a list of one or more { name, judge, solution, sloppy }",
  ],
} as const;

const CLASSIC_FILES = ["verify.ts", "solve.ts", "sloppy.ts"] as const;

const importFrom = (folder: string, file: keyof typeof EXPORTS): Effect.Effect<JsonObject, InvalidTask> => {
  const path = join(folder, file);
  const [name, schema, shape]: readonly [string, Schema.Schema.AnyNoContext, string] = EXPORTS[file];
  return Effect.tryPromise({
    try: () => jiti.import<JsonObject>(resolve(path)),
    catch: (error) => new InvalidTask({ message: `${path}: ${messageOf(error)}` }),
  }).pipe(
    Effect.filterOrFail(
      (module) => Schema.is(schema)(module[name]),
      () => new InvalidTask({ message: `${path}: it must export \`${name}\`, ${shape}` }),
    ),
  );
};

const defined = (folder: string, definition: object): Effect.Effect<Workflow, InvalidTask> =>
  Effect.try({
    try: () => defineWorkflow(definition as TaskDefinition),
    catch: (error) => new InvalidTask({ message: join(folder, "/") + messageOf(error) }),
  });

/** Loads, and so runs, the TypeScript in a task's folder. */
export const loadTaskFolder = (folder: string): Effect.Effect<Workflow, InvalidTask | FileError, FileSystem> =>
  Effect.gen(function* () {
    const isLiving = yield* exists(join(folder, "duties.ts"));
    const files = ["task.md", ...(isLiving ? [] : CLASSIC_FILES)];
    const missing = yield* Effect.filter(files, (file) => exists(join(folder, file)), { negate: true });
    if (missing.length > 0) {
      return yield* new InvalidTask({ message: `${folder} is not a task's folder: it has no ${missing.join(", ")}` });
    }
    const markdown = yield* readTextFile(join(folder, "task.md"));
    if (isLiving) return yield* defined(folder, { markdown, duties: (yield* importFrom(folder, "duties.ts")).duties });
    const modules = yield* Effect.forEach(CLASSIC_FILES, (file) => importFrom(folder, file));
    const exported: JsonObject = Object.assign({}, ...modules);
    const { setup } = (yield* exists(join(folder, "setup.ts"))) ? yield* importFrom(folder, "setup.ts") : {};
    const { houseRules = [] } = exported;
    if (!isRuleList(houseRules))
      return yield* new InvalidTask({
        message: `${join(folder, "verify.ts")}: \`houseRules\` must be a list of { name, says, breaches }`,
      });
    return yield* defined(folder, { ...exported, markdown, setup });
  });
