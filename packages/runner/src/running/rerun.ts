import { DEFAULT_OPTIONS } from "@smb/generator";
import type { ChosenIndustries } from "@smb/industries";
import { shellQuote } from "@smb/support";
import type { EpisodeKey, Settings } from "../directory/format.ts";
import { RUN_DEFAULTS, limitAt } from "./defaults.ts";
import type { RunOptions } from "./options.ts";

/** How the user names things on the command line, where that isn't the usual way. */
export interface Invocation {
  /** The words that start `smb-workflows`. */
  readonly program?: ReadonlyArray<string>;
  /** By id, the folder of each task that isn't built in. */
  readonly taskPaths?: ReadonlyMap<string, string>;
  readonly industries?: ChosenIndustries;
  readonly judgeFlags?: Readonly<Record<string, string | undefined>> | undefined;
  /** What `--data` gave. A program's own dataset has no path, so its commands have a name to fill in. */
  readonly dataPath?: string | undefined;
}

const unless = <A>(usual: A, value: A): A | undefined => (value === usual ? undefined : value);

/** A hidden secret becomes the variable of its name, so that the command runs where that is set, and says so elsewhere. */
const withVariables = (word: string): string =>
  word
    .split(/\[redacted ([A-Za-z_]\w*)\]/)
    .map((part, at) => (at % 2 === 1 ? `"\${${part}:?}"` : part && shellQuote(part)))
    .join("");

/** The shell command that plays that one episode again, in a new run. */
export const rerunCommand = (
  { agent, size, dataset, timeoutSeconds, living }: Settings,
  { task, industry, seed, pressure, level }: EpisodeKey,
  { program = ["smb-workflows"], taskPaths, industries, judgeFlags, dataPath = "DATASET.json" }: Invocation,
  options: Pick<RunOptions, "adapter" | "prices">,
): string => {
  const limits = level && living ? living : { timeoutSeconds, maxSteps: agent.maxSteps };
  const restart = level === undefined ? undefined : living?.restart;
  const flags = {
    agent: agent.scripted,
    command: agent.command,
    model: agent.model,
    "base-url": agent.baseUrl,
    api: agent.api,
    system: agent.systemFile,
    param: Object.entries(agent.params ?? {}).map(([name, value]) => `${name}=${JSON.stringify(value)}`),
    header: Object.entries(agent.headers ?? {}).map(([name, value]) => `${name}: ${value}`),
    tools: options.adapter?.path,
    ...judgeFlags,
    prices: options.prices,
    "max-steps": unless<number | undefined>(limitAt(level, RUN_DEFAULTS.maxSteps, restart), limits.maxSteps),
    tasks: taskPaths?.get(task) ?? task,
    level,
    restart,
    ...(dataset === undefined
      ? {
          industries: industries?.get(industry)?.name ?? industry,
          seeds: seed,
          size: unless(DEFAULT_OPTIONS.size, size),
          pressure: unless("", pressure.join()),
        }
      : { data: dataPath }),
    timeout: unless(limitAt(level, RUN_DEFAULTS.timeout, restart), limits.timeoutSeconds),
  };
  const words = Object.entries(flags).flatMap(([name, value]) =>
    [value ?? []].flat().flatMap((each) => [`--${name}`, withVariables(String(each))]),
  );
  return [...program.map(shellQuote), "run", ...words].join(" ");
};
