import { randomBytes } from "node:crypto";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import * as Command from "@effect/cli/Command";
import type { GenerateOptions } from "@smb/generator";
import { type Workflow, gradeState, offeredBy } from "@smb/grading";
import { isIndustryPath } from "@smb/industries";
import type { Dataset } from "@smb/records";
import { HANDBOOK, type HandbookEntry, startRun, stateOfRun } from "@smb/sandbox";
import { countOf, groupBy } from "@smb/support";
import { ALL_TASKS } from "@smb/tasks";
import * as Effect from "effect/Effect";
import { UsageError, dataOption, generatorArguments, generatorOptions, levelOption, note } from "../cli/index.ts";
import { oneOf, parsedOption, print, switchOption, warn } from "../cli/index.ts";
import { CLIENT_NAMES, type ClientName, clientConfig, clientConfigFile } from "../client-config.ts";
import { commandLine } from "./command-words.ts";
import { resolveTask, taskArgument } from "./resolve-task.ts";
import { type TaskSource, cautionsOn, loadTaskCompany } from "./task-company.ts";

/** The commands are built side by side. */
const commandPath = (name: string): string => fileURLToPath(new URL(`./${name}.js`, import.meta.url));

/** A client starts the server in a folder of its own choosing. */
const fromAnywhere = (generator: GenerateOptions): GenerateOptions =>
  generator.industry !== undefined && isIndustryPath(generator.industry)
    ? { ...generator, industry: resolve(generator.industry) }
    : generator;

const serverArguments = (
  named: string,
  { toolsets, tools, setup, living }: Workflow,
  { data, generator, level }: TaskSource,
  statePath: string,
): Array<string> => [
  ...(data === undefined ? generatorArguments(fromAnywhere(generator)) : ["--data", resolve(data)]),
  // Without a setup the server needs nothing of the task, and starts sooner for not loading it.
  ...((setup ?? living ?? tools) === undefined ? ["--toolsets", toolsets.join(",")] : ["--task", named]),
  ...(level === undefined ? [] : ["--level", String(level)]),
  ...["--state-out", statePath],
];

const handbookOf = (dataset: Dataset): string =>
  [
    ...groupBy(
      (dataset.world?.registers[HANDBOOK.name] ?? []) as ReadonlyArray<HandbookEntry>,
      ({ section }) => section,
    ),
  ]
    .flatMap(([section, entries]) => [`### ${section}`, ...entries.map(({ title, text }) => `**${title}.** ${text}`)])
    .join("\n\n");

const fullText = (id: string, task: Workflow, source: TaskSource, dataset: Dataset): string =>
  [
    `# ${task.title}`,
    `Task: ${task.id} (${task.difficulty})\nToolsets: ${offeredBy(task).join(", ")}${dataset.world ? `\nLevel: ${dataset.meta.level} (${countOf(dataset.world.days.length, "working day")})` : ""}`,
    `## Prompt\n\n${task.prompt(dataset)}`,
    ...(dataset.world ? [`## Handbook\n\n${handbookOf(dataset)}`] : []),
    `## What a good result looks like\n\n${task.goodResult(dataset)}`,
    `## Commands\n\n    ${commandLine(["sandbox-mcp", ...serverArguments(id, task, source, "run.json")])}\n    ${commandLine(["smb-workflows", "grade", id, "--state", "run.json"])}`,
  ].join("\n\n");

const showClient = Effect.fnUntraced(function* (client: ClientName, id: string, task: Workflow, source: TaskSource) {
  const runId = `${task.id}-${randomBytes(4).toString("hex")}`;
  // Away from the project that the client has open, since the state holds the answers.
  const statePath = join(homedir(), ".smb-sandbox", `${runId}.json`);
  const named = ALL_TASKS.includes(task) ? id : resolve(id);
  const args = [commandPath("sandbox-mcp"), ...serverArguments(named, task, source, statePath), "--run-id", runId];
  yield* print(clientConfig(client, { command: process.execPath, args }));
  yield* note(`Paste this into ${clientConfigFile(client)}. When the agent has finished, run:`);
  yield* note(`  ${commandLine(["smb-workflows", "grade", named, "--state", statePath])}`);
});

const flags = {
  id: taskArgument,
  generator: generatorOptions,
  data: dataOption,
  level: levelOption,
  full: switchOption("full", "Add the toolsets, the sandbox-mcp command and what a good result is. Not for the agent."),
  client: parsedOption(
    "client",
    "NAME",
    `Print the MCP configuration for one of ${CLIENT_NAMES.join(", ")}.`,
    oneOf(CLIENT_NAMES),
  ),
};

export default Command.make(
  "show",
  flags,
  Effect.fnUntraced(function* ({ id, full, client, ...source }) {
    if (full && client !== undefined) return yield* new UsageError({ message: "--full can't be used with --client" });
    const task = yield* resolveTask(id);
    const dataset = yield* loadTaskCompany(task, source);
    const untouched = startRun(dataset);
    const result = yield* gradeState(task, untouched.initial, stateOfRun(untouched));
    yield* Effect.forEach(cautionsOn(task, dataset, result), warn);
    if (client !== undefined) return yield* showClient(client, id, task, source);
    yield* print(full ? fullText(id, task, source, dataset) : task.prompt(dataset));
  }),
).pipe(Command.withDescription("Print a task's prompt for one company."));
