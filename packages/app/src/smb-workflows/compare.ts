import * as Args from "@effect/cli/Args";
import * as Command from "@effect/cli/Command";
import { writeFileAtomically } from "@smb/files";
import { DEFAULT_TRUST_AT, type FirstAndLast, compareRuns, lastingText, rankingPageAt } from "@smb/runner";
import { countOf, present } from "@smb/support";
import * as Effect from "effect/Effect";
import { STDOUT, UsageError, decimalIn, note, paragraphs, parsedOption, print, printJson } from "../cli/index.ts";
import { requireOneOnStdout, setExitCode, switchOption, textOption, warn, write } from "../cli/index.ts";
import { comparisonText, conclusionOf, rankingText } from "./compare-text.ts";

/** With fewer, no p-value is below 0.05. */
const FEWEST_TELLING_CASES = 6;

const flags = {
  directories: Args.text({ name: "DIR" }).pipe(
    Args.withDescription("Two or more runs' directories. The first is the one to measure a regression from."),
    Args.atLeast(2),
  ),
  trustAt: parsedOption(
    "trust-at",
    "RATE",
    `The pass rate that a run must show to be trusted, from 0 to 1. Default: ${DEFAULT_TRUST_AT}.`,
    decimalIn(0, 1),
  ),
  html: textOption("html", "FILE", "Also write a page that draws pass rate against cost. - prints it."),
  failOnRegression: switchOption(
    "fail-on-regression",
    "Exit 1 if the last run passes less, does more harm or errs sooner than the first, beyond noise.",
  ),
  json: switchOption("json", "Print the comparison as JSON."),
};

const judgeRegression = Effect.fnUntraced(function* ({ comparison, cases, missing }: FirstAndLast) {
  const { a, b, pass, harm, lasting, pairs } = comparison;
  const crashed = [a, b].find(({ figures }) => figures.errors === pairs);
  if (crashed !== undefined)
    return yield* new UsageError({
      message: `can't judge a regression: every episode of ${crashed.directory} crashed`,
    });
  const names = ["the first", "the last run"] as const;
  const falls = present([
    pass.beyondNoise && pass.difference < 0 && conclusionOf("passes", pass, pairs, names),
    harm.beyondNoise && harm.difference > 0 && conclusionOf("does harm", harm, pairs, names),
    lasting?.beyondNoise && lasting.difference < 0 && lastingText(lasting, names),
  ]);
  for (const fall of falls) yield* note(`Regression: ${fall}`);
  if (falls.length > 0) return yield* setExitCode(1);
  if (missing > 0)
    return yield* new UsageError({
      message: `can't judge a regression: ${b.directory} lacks ${countOf(missing, "planned episode")}`,
    });
  if (cases < FEWEST_TELLING_CASES)
    yield* warn(
      `--fail-on-regression can't fail on ${countOf(cases, "case")}; it takes ${FEWEST_TELLING_CASES} or more, so add seeds`,
    );
});

export default Command.make(
  "compare",
  flags,
  Effect.fnUntraced(function* ({ directories, trustAt, html, failOnRegression, json }) {
    yield* requireOneOnStdout({ html, json });
    const { ranking, firstAndLast } = yield* compareRuns(directories, trustAt);
    const ofTwo = directories.length === 2 ? firstAndLast.comparison : undefined;
    if (html !== undefined) {
      const page = yield* rankingPageAt(html, ranking);
      yield* html === STDOUT ? write(page) : writeFileAtomically(html, page);
    }
    if (html !== STDOUT) {
      const text = paragraphs([ofTwo && comparisonText(ofTwo), rankingText(ranking)]);
      yield* json ? printJson({ ...ofTwo, ranking }) : print(text);
      if (html !== undefined) yield* json ? note(`Page: ${html}`) : print(`\nPage: ${html}`);
    }
    if (failOnRegression) yield* judgeRegression(firstAndLast);
  }),
).pipe(
  Command.withDescription(
    "Rank runs, and say which is the cheapest that can be trusted.\nOnly the episodes that all of them have count. Episodes pair by task, industry, seed and trial, so a clean run can be set against a pressured one.",
  ),
);
