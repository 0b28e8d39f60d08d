import * as Command from "@effect/cli/Command";
import { SUITES } from "@smb/tasks";
import { formatTable, print, printJson, switchOption } from "../cli/index.ts";
import { suiteOption } from "./resolve-task.ts";

const flags = { suite: suiteOption, json: switchOption("json", "Print JSON.") };

export default Command.make("list", flags, ({ suite = "classic", json }) => {
  const tasks = SUITES[suite].map(({ id, title, difficulty, toolsets, living }) => ({
    id,
    title,
    difficulty,
    toolsets,
    days: living?.days,
  }));
  const rows = tasks.map(({ id, title, difficulty, toolsets }) => [id, difficulty, toolsets.join(","), title]);
  return json ? printJson(tasks) : print(formatTable([["ID", "DIFFICULTY", "TOOLSETS", "TITLE"], ...rows]));
}).pipe(Command.withDescription("List the tasks."));
