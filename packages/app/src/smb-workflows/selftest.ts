import * as Command from "@effect/cli/Command";
import { type SelftestReport, type Tally, plantedNothing, selftest } from "@smb/grading";
import { INDUSTRY_IDS, chooseIndustries } from "@smb/industries";
import { PRESSURES } from "@smb/records";
import { countOf } from "@smb/support";
import * as Effect from "effect/Effect";
import { type CompanySource, dataOption, formatTable, loadCompany, parsedOption, print } from "../cli/index.ts";
import { printJson, requireDataAlone, seedList, setExitCode, switchOption } from "../cli/index.ts";
import { chosenNames, requireLiving, resolveTask } from "./resolve-task.ts";
import { selectionFlags } from "./selection.ts";

const rowOf = (name: string, { wrongRuns, falsePasses, correctRuns, falseFails }: Tally): Array<string> => [
  name,
  `${falsePasses} of ${wrongRuns}`,
  `${falseFails} of ${correctRuns}`,
];

const textOf = (report: SelftestReport): string =>
  [
    ...report.wrongVerdicts.flatMap(({ type, task, industry, seed, trial, problem, differences = [], caughtBy }) => [
      `${type.replace("-", " ")}: ${task}, ${industry}, seed ${seed}, ${trial}: ${problem}`,
      ...differences.map((difference) => `  ${difference}`),
      ...(caughtBy === undefined ? [] : [`  to catch it, use ${caughtBy}`]),
    ]),
    ...report.flaws.map(({ task, problem }) => `${task}: ${problem}.`),
    formatTable(
      [
        ["TASK", "FALSE PASSES", "FALSE FAILS"],
        ...Object.entries(report.tasks).map(([id, tally]) => rowOf(id, tally)),
        rowOf("all", report),
      ],
      "lrr",
    ),
    ...Object.entries(report.tasks).flatMap(([id, { idlePressure, companiesWithWork }]) =>
      PRESSURES.filter((pressure) => idlePressure[pressure]).map(
        (pressure) =>
          `Not tested: ${plantedNothing([pressure], id)} in ${idlePressure[pressure]} of ${countOf(companiesWithWork, "company", "companies")}.`,
      ),
    ),
    ...Object.entries(report.tasks).flatMap(([id, { leftOut }]) =>
      leftOut
        ? `Not tested: ${countOf(leftOut, "run")} of ${id}'s scripted agents. At this level each company tries only some.`
        : [],
    ),
    `selftest: ${report.pass ? "PASS" : "FAIL"}  (${countOf(report.companies, "company", "companies")}, ${countOf(report.wrongRuns + report.correctRuns, "run")})`,
  ].join("\n");

const showProgress = (text: string): Effect.Effect<void> =>
  Effect.sync(() => void (process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`)));

const flags = {
  ...selectionFlags,
  seeds: parsedOption("seeds", "LIST", "Such as 1,7,42 or 1-200. Default: 1,7,42.", seedList),
  data: dataOption,
  deep: switchOption(
    "deep",
    "Also spoil each reference run, which must then fail, and vary it harmlessly, which must pass.",
  ),
  json: switchOption("json", "Print JSON, with how often each trial was tried."),
};

type Selection = Omit<Command.Command.ParseConfig<typeof flags>, "tasks" | "suite" | "level" | "deep" | "json">;

const companiesFor = Effect.fnUntraced(function* ({ data, ...selection }: Selection) {
  const { industries = INDUSTRY_IDS, seeds = [1, 7, 42], size, pressure } = selection;
  if (data === undefined) {
    const names = [...(yield* chooseIndustries(industries)).values()].map(({ name }) => name);
    return seeds.flatMap((seed) =>
      names.map((industry): CompanySource => ({ generator: { industry, seed, size, pressure } })),
    );
  }
  yield* requireDataAlone(selection);
  return [{ data, generator: {} }];
});

export default Command.make(
  "selftest",
  flags,
  Effect.fnUntraced(function* ({ tasks, suite, level, deep, json, ...selection }) {
    const chosen = yield* Effect.forEach(yield* chosenNames(tasks, suite), resolveTask);
    yield* requireLiving(chosen, level);
    const companies = yield* companiesFor(selection);
    const report = yield* selftest({
      tasks: chosen,
      companies,
      deep,
      level,
      load: (source, index) =>
        showProgress(`company ${index + 1} of ${companies.length}`).pipe(
          // Lets a signal through between companies.
          Effect.zipRight(Effect.sleep(0)),
          Effect.zipRight(loadCompany(source)),
        ),
    }).pipe(Effect.ensuring(showProgress("")));
    yield* json ? printJson(report) : print(textOf(report));
    yield* setExitCode(report.pass ? 0 : 1);
  }),
).pipe(
  Command.withDescription(
    "Test the graders on runs whose right verdict is known.\nDoing nothing must fail with reward 0, each correct solution must pass, and each sloppy agent must fail on its check.",
  ),
);
