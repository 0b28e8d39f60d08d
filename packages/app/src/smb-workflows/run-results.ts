// How `run` and `report` end: the same output, and the same exit code for the same results.
import type * as Command from "@effect/cli/Command";
import type { RunResults } from "@smb/runner";
import { countOf, percent, present } from "@smb/support";
import * as Effect from "effect/Effect";
import { UsageError, decimalIn, note, parsedOption, print, printJson, printable, setExitCode } from "../cli/index.ts";
import { switchOption } from "../cli/index.ts";
import { runReviewText } from "./review-text.ts";
import { noCallsRemark, resultsText } from "./run-text.ts";

export const resultFlags = {
  minPassRate: parsedOption(
    "min-pass-rate",
    "X",
    "Exit 1 if the pass rate, after any review, is below this, from 0 to 1.",
    decimalIn(0, 1),
  ),
  json: switchOption("json", "Print the summary as JSON."),
};

type ResultFlags = Command.Command.ParseConfig<typeof resultFlags>;

export const printResults = Effect.fnUntraced(function* (results: RunResults, { json }: ResultFlags) {
  const review = runReviewText(results);
  if (!json) return yield* print(resultsText(results, review));
  yield* printJson(results.summary);
  yield* note(present([noCallsRemark(results.episodes), review, `Report: ${results.report}`]).join("\n"));
});

/** Fails when the results say nothing about the agent. */
export const requireVerdicts = ({ summary, episodes }: RunResults): Effect.Effect<void, UsageError> => {
  if (episodes.length === 0 || summary.overall.errors < episodes.length) return Effect.void;
  return new UsageError({ message: `every episode crashed; the first: ${printable(episodes[0]?.stopped ?? "")}` });
};

export const applyGate = (results: RunResults, { minPassRate }: ResultFlags): Effect.Effect<void, UsageError> =>
  Effect.gen(function* () {
    if (minPassRate === undefined) return;
    const { overall, missing } = results.summary;
    yield* requireVerdicts(results);
    if (missing > 0 || overall.episodes === 0) {
      const reason = missing > 0 ? `${missing} of the planned episodes are missing` : "no episode was run";
      return yield* new UsageError({ message: `can't judge the pass rate: ${reason}` });
    }
    const { passRate, unreviewed = 0 } = { ...overall, ...overall.review };
    if (unreviewed > 0)
      return yield* new UsageError({
        message: `can't judge the pass rate: ${countOf(unreviewed, "episode is", "episodes are")} unreviewed`,
      });
    if (passRate >= minPassRate) return;
    yield* note(
      `The pass rate${overall.review ? " after review" : ""}, ${percent(passRate)}, is below --min-pass-rate ${minPassRate}.`,
    );
    yield* setExitCode(1);
  });
