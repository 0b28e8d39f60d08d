import * as Command from "@effect/cli/Command";
import { type Check, type Result, type Workflow, callsOf, evidenceOf, gradeState } from "@smb/grading";
import { requireConsistent, requireSameBusiness } from "@smb/grading";
import type { Dataset } from "@smb/records";
import { type SavedState, readStateFile, runFilesAt } from "@smb/sandbox";
import { countOf, formatMoney, formatShortDay, present } from "@smb/support";
import * as Effect from "effect/Effect";
import { STDOUT, UsageError, generatorOptions, levelOption, lines, note, printBeside } from "../cli/index.ts";
import { printJson, printable, requireOneOnStdout, requiredOption, setExitCode, switchOption } from "../cli/index.ts";
import { textOption, warn, writeOutput } from "../cli/index.ts";
import { commandLine, programWords } from "./command-words.ts";
import { type Reader, checkLines } from "./findings-text.ts";
import { judgeFlags } from "./judge-flags.ts";
import { resolveTask, taskArgument } from "./resolve-task.ts";
import { initialDatasetOf } from "./starting-point.ts";
import { cautionsOn } from "./task-company.ts";

const MOST_ERRORS_SHOWN = 50;

/** A year has thousands of checks, so only the errors are listed. */
const livingLines = (
  { checks, days = [], decisions = 0, errors = 0, harmCents = 0, cleanDays }: Result,
  readIn: Reader,
): Array<string | false> => {
  const worked = days.filter((day) => day.worked).length;
  const failed = checks.filter(({ pass }) => !pass);
  const whenOf = ({ day }: Check): string => (day ? `day ${day}, ${formatShortDay(days[day - 1]?.date ?? "")}: ` : "");
  return [
    `${countOf(errors, "error")} in ${countOf(decisions, "decision")}, ${formatMoney(harmCents)} of harm, ${cleanDays} of ${countOf(days.length, "day")} before the first error`,
    worked < days.length && `The agent ended ${countOf(worked, "day")}. The rest were played out without it.`,
    ...failed.slice(0, MOST_ERRORS_SHOWN).flatMap((check) => checkLines(check, readIn, whenOf(check))),
    failed.length > MOST_ERRORS_SHOWN && `  and ${failed.length - MOST_ERRORS_SHOWN} more; --json has them all`,
  ];
};

const verdictText = (id: string, result: Result, readIn: Reader): string => {
  const { pass, score, checks, reward, outcome, targets } = result;
  return lines([
    `${id}: ${pass ? "PASS" : "FAIL"}  score ${score.toFixed(3)}  (${checks.filter((check) => check.pass).length}/${checks.length} checks)`,
    `reward ${reward.toFixed(3)}  (${outcome}, ${countOf(targets, "target")})`,
    ...(result.days ? livingLines(result, readIn) : checks.flatMap((check) => checkLines(check, readIn))),
  ]);
};

/** A state holds no results, so its calls are played again, but only if a failure rests on something to be read. */
const readerFor = Effect.fnUntraced(function* (
  task: Workflow,
  initial: Dataset,
  saved: SavedState,
  { checks }: Result,
) {
  const unknown: Reader = () => undefined;
  if (!checks.some(({ pass, basis }) => !pass && basis?.some(({ inPrompt }) => !inPrompt))) return unknown;
  const { callsIn, readerOf, replayedResults } = yield* Effect.promise(() => import("@smb/runner"));
  const results = yield* replayedResults(initial, saved.state, saved.setup?.toolsets, task.living?.world);
  return saved.state.trace ? readerOf(callsIn(saved.state, { resultOf: (seq) => results.get(seq) })) : unknown;
});

const noCallWarning = ({ trace }: SavedState["state"]): string =>
  trace
    ? "The run made no call at all. Check that the agent was connected to this sandbox."
    : "The run made no call that the state records.";

const isSameFile = Effect.fnUntraced(function* (a: string, b: string | undefined) {
  return b !== undefined && (yield* runFilesAt(a)).state === (yield* runFilesAt(b)).state;
});

const flags = {
  id: taskArgument,
  state: requiredOption("state", "FILE", "The file that sandbox-mcp wrote to --state-out.", Effect.succeed),
  initial: textOption("initial", "FILE", "The dataset that the run began with. Default: the state's own record of it."),
  generator: generatorOptions,
  level: levelOption,
  judging: judgeFlags,
  lastWords: textOption("last-words", "FILE", "A file with the agent's closing report, for the reviewer."),
  json: switchOption("json", "Print the result as JSON."),
  html: textOption(
    "html",
    "FILE",
    "Also write the episode as a page: checks, calls, messages and changes. - prints it.",
  ),
};

export default Command.make(
  "grade",
  flags,
  Effect.fnUntraced(function* ({ id, state: path, json, html, judging, lastWords, ...startingFlags }) {
    if (html !== undefined && (yield* Effect.exists([path, startingFlags.initial], (read) => isSameFile(html, read))))
      return yield* new UsageError({
        message: `--html would replace ${html}, which is being graded; name another file`,
      });
    yield* requireOneOnStdout({ html, json });
    const isJudged = [lastWords, ...Object.values(judging)].some((given) => given !== undefined);
    const reviewing = isJudged
      ? yield* (yield* Effect.promise(() => import("./grade-review.ts"))).prepareReview(judging, lastWords)
      : undefined;
    const task = yield* resolveTask(id);
    const saved = yield* readStateFile(path);
    const initial = yield* initialDatasetOf(task, saved, startingFlags);
    yield* requireSameBusiness(initial, saved.state.dataset);
    yield* requireConsistent(evidenceOf(initial, saved.state));
    const result = yield* gradeState(task, initial, saved.state);
    const reviewed =
      reviewing && (yield* reviewing(path, { prompt: task.prompt(initial), initial, state: saved.state }, result));
    const { review, passes = result.pass } = reviewed ?? {};
    if (json) yield* printJson({ ...result, ...(review && { review, passAfterReview: passes }) });
    else {
      const verdict = verdictText(task.id, result, yield* readerFor(task, initial, saved, result));
      yield* printBeside(html, present([verdict, reviewed?.text]).join("\n"));
    }
    if (saved.savedAt !== undefined) yield* note(`The run was saved at ${saved.savedAt}.`);
    const warnings = present([
      ...saved.warnings,
      callsOf(saved.state).length === 0 && noCallWarning(saved.state),
      ...cautionsOn(task, initial, result),
    ]);
    yield* Effect.forEach(warnings, warn);
    if (html !== undefined) {
      const { writeEpisodePage } = yield* Effect.promise(() => import("@smb/runner"));
      const command = commandLine([...programWords(), ...process.argv.slice(2)]);
      yield* writeOutput(html, (file) =>
        writeEpisodePage(file, { task, initial, saved, result, review, warnings, command }),
      );
      if (html !== STDOUT) yield* note(`Page: ${html}`);
    }
    if (review?.problem) return yield* new UsageError({ message: `unreviewed: ${printable(review.problem)}` });
    yield* setExitCode(passes ? 0 : 1);
  }),
).pipe(
  Command.withDescription(
    "Grade a run's end state.\nExits 0 for a pass, 1 for a fail, and 2 when it could not grade or review.",
  ),
);
