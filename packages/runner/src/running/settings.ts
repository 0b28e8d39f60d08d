// From what was asked for to the settings that a run writes down.
import { decodeJson } from "@smb/files";
import { DEFAULT_OPTIONS, resolveOptions } from "@smb/generator";
import { baseCompanyFor } from "@smb/grading";
import { EVERY_INDUSTRY, INDUSTRY_IDS, chooseIndustries, filesAmong, industryDigest } from "@smb/industries";
import { DEFAULT_LEVEL, type Dataset } from "@smb/records";
import { datasetDigest } from "@smb/sandbox";
import { deepFreeze } from "@smb/support";
import * as Effect from "effect/Effect";
import { type AgentSettings, Settings } from "../directory/format.ts";
import { companyKeyOf } from "../directory/keys.ts";
import { CannotRun, asCannotRun } from "../errors.ts";
import { MOST_EPISODES, RUN_DEFAULTS, limitAt } from "./defaults.ts";
import { type RunOptions, problemWithRun } from "./options.ts";

/** The user's own dataset, checked and copied once for the whole run. One from a file was, as it was read. */
export const checkedDataset = Effect.fnUntraced(function* (options: RunOptions, isFromFile: boolean) {
  const { dataset, industries, seeds, size, pressure } = options;
  if (dataset === undefined) return undefined;
  const others = Object.entries({ industries, seeds, size, pressure }).filter(([, value]) => value !== undefined);
  if (others.length > 0)
    return yield* new CannotRun({
      message: `--data can't be used with ${others.map(([name]) => `--${name}`).join(", ")}: a company is either loaded or generated`,
    });
  return isFromFile ? deepFreeze(dataset) : yield* asCannotRun(baseCompanyFor({ dataset }));
});

/** Its episodes are named after its `meta`. The digest tells it from any other company of that name. */
const datasetSettingsOf = (dataset: Dataset): Partial<Settings> => {
  const { size = DEFAULT_OPTIONS.size, pressure = [] } = dataset.meta;
  const { industry, seed } = companyKeyOf(dataset.meta);
  return { industries: [industry], seeds: [seed], size, pressure, dataset: datasetDigest(dataset) };
};

const agentSettingsOf = (options: RunOptions): AgentSettings => {
  const { agent, command, model, baseUrl, maxSteps = RUN_DEFAULTS.maxSteps, api, system, params, headers } = options;
  if (model !== undefined) return { model, baseUrl, maxSteps, api, systemFile: system, params, headers };
  return command === undefined ? { scripted: agent } : { command };
};

const livingSettingsOf = (options: RunOptions): Settings["living"] => {
  const { tasks = [], dataset, model, timeout, maxSteps, restart } = options;
  const { level = dataset?.meta.level ?? DEFAULT_LEVEL } = options;
  const ids = tasks.flatMap(({ id, living }) => (living ? id : [])).sort();
  if (ids.length === 0) return undefined;
  return {
    tasks: ids,
    level,
    timeoutSeconds: timeout ?? limitAt(level, RUN_DEFAULTS.timeout, restart),
    ...(model !== undefined && { maxSteps: maxSteps ?? limitAt(level, RUN_DEFAULTS.maxSteps, restart) }),
    ...(restart && { restart }),
  };
};

/** Checks the options and fills in the defaults. Lists are sorted, so that their order is no change of settings. */
export const settleRun = Effect.fnUntraced(function* (options: RunOptions) {
  const problem = problemWithRun(options);
  if (problem !== undefined) return yield* new CannotRun({ message: problem });
  const { tasks = [], industries = INDUSTRY_IDS, seeds = [DEFAULT_OPTIONS.seed] } = options;
  const { size, pressure = [] } = yield* resolveOptions({ size: options.size, pressure: options.pressure });
  for (const industry of industries) if (industry !== EVERY_INDUSTRY) yield* resolveOptions({ industry });
  const chosen = yield* chooseIndustries(industries);
  const files = filesAmong(chosen).map(({ industry }) => [industry.id, industryDigest(industry)] as const);
  const living = livingSettingsOf(options);
  const given = {
    agent: agentSettingsOf(options),
    tasks: tasks.map(({ id }) => id),
    industries: [...chosen.keys()].sort(),
    ...(files.length > 0 && { industryFiles: Object.fromEntries(files.sort()) }),
    seeds,
    size,
    trials: options.trials ?? RUN_DEFAULTS.trials,
    pressure,
    timeoutSeconds: options.timeout ?? RUN_DEFAULTS.timeout,
    ...(living && { living }),
    keep: options.keep ?? RUN_DEFAULTS.keep,
    shard: options.shard ?? null,
  };
  const checked = yield* decodeJson(Settings, given, "options");
  const settings: Settings = {
    ...checked,
    tasks: checked.tasks.toSorted(),
    seeds: [...new Set(checked.seeds)].sort((a, b) => a - b),
    ...(options.adapter && { adapter: options.adapter.digest }),
    ...(options.dataset && datasetSettingsOf(options.dataset)),
  };
  const episodes = tasks.length * settings.industries.length * settings.seeds.length * settings.trials;
  if (episodes === 0) return yield* new CannotRun({ message: "a run needs a task, an industry and a seed" });
  if (episodes > MOST_EPISODES)
    return yield* new CannotRun({ message: `that is ${episodes} episodes, and a run has at most ${MOST_EPISODES}` });
  return { settings, industries: chosen };
}, asCannotRun);
