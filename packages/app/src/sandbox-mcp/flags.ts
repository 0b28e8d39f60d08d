import type * as Options from "@effect/cli/Options";
import { isLoopback } from "@smb/mcp";
import { DEFAULT_TOOLSETS, TOOLSET_NAMES } from "@smb/sandbox";
import { accessFlags, dataOption, generatorOptions, integerIn, keptFilePath, levelOption } from "../cli/index.ts";
import { oneOf, parsedOption, severalOf, switchOption, textOption, toolsOption } from "../cli/index.ts";

export const flags = {
  generator: generatorOptions,
  data: dataOption,
  task: textOption("task", "ID", "Serve a task's company, tools and world: its id, or the path of its folder."),
  level: levelOption,
  toolsets: parsedOption(
    "toolsets",
    "a,b",
    `The tools to offer, any of ${TOOLSET_NAMES.join(", ")}. Default: the task's, or ${DEFAULT_TOOLSETS.join(", ")}.`,
    severalOf(oneOf(TOOLSET_NAMES)),
  ),
  tools: toolsOption,
  exposeAnswers: switchOption("expose-answers", "Offer the planted problems as the resource sandbox://anomalies."),
  stateOut: parsedOption("state-out", "FILE", "Save the run here, for smb-workflows grade.", keptFilePath),
  runId: textOption("run-id", "ID", "A restart with the same id continues the run in --state-out."),
  http: parsedOption(
    "http",
    "PORT",
    "Serve Streamable HTTP at http://127.0.0.1:PORT/mcp in place of stdio. 0 picks a port.",
    integerIn(0, 65_535),
  ),
  ...accessFlags,
};

export type Flags = {
  readonly [Name in keyof typeof flags]: (typeof flags)[Name] extends Options.Options<infer A> ? A : never;
};

/** A flag that would be ignored, or would leave the server open, is refused. */
export const misuseOf = ({ stateOut, runId, http, host, token, task, level }: Flags): string | undefined => {
  if (level !== undefined && task === undefined) return "--level needs --task, with a living task";
  if (runId !== undefined && stateOut === undefined) return "--run-id needs --state-out, where the run is kept";
  if (http === undefined && (host ?? token) !== undefined)
    return `${host === undefined ? "--token" : "--host"} needs --http PORT`;
  if (host !== undefined && !isLoopback(host) && token === undefined)
    return `--host ${host} lets other machines in, so it needs --token`;
  return undefined;
};
