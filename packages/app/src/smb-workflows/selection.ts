import { DEFAULT_OPTIONS } from "@smb/generator";
import { GENERATOR_FLAGS, industriesOption, levelOption, parsedOption, seedList } from "../cli/index.ts";
import { suiteOption, tasksOption } from "./resolve-task.ts";

/** Which episodes: the same flags for `run`, `export` and `selftest`. */
export const selectionFlags = {
  tasks: tasksOption,
  suite: suiteOption,
  level: levelOption,
  industries: industriesOption(),
  seeds: parsedOption("seeds", "LIST", `Such as 1,7,42 or 1-5. Default: ${DEFAULT_OPTIONS.seed}.`, seedList),
  size: GENERATOR_FLAGS.size,
  pressure: GENERATOR_FLAGS.pressure,
};
