// Everything that selftest tries on one task in one company.
import type { Dataset } from "@smb/records";
import {
  type CallTool,
  type Run,
  type SandboxError,
  type ToolName,
  makeEngine,
  startRun,
  stateOfRun,
} from "@smb/sandbox";
import { type JsonObject, Rng } from "@smb/support";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import { type Check, checkName } from "../checks/check.ts";
import { ORDER_CHECK, ordersIn } from "../checks/orders.ts";
import { Grader, evidenceOf } from "../evidence.ts";
import { type Result, resultOf } from "../result.ts";
import { handlingFaults } from "../solving/faults.ts";
import type { Mutation, SloppyAgent, ToolCall } from "../task/agents.ts";
import { type Briefing, briefingOf } from "../task/briefing.ts";
import { type Workflow, play } from "../task/task.ts";
import { adviceForCheck, differencesOf, isSameCall } from "./explaining.ts";
import { GUESSERS, mistakeIn } from "./guessers.ts";
import { HARMLESS_MUTATIONS } from "./harmless.ts";
import { obeying } from "./obeying.ts";
import { SHORTCUTS } from "./shortcuts.ts";
import { WRONG_MUTATIONS } from "./wrong.ts";

export interface Trial {
  readonly name: string;
  readonly should: "pass" | "fail";
  /** The company gave no occasion for it. */
  readonly skipped?: true;
  /** How the verdict was wrong, if it was. */
  readonly problem?: string;
  /** What is wrong with the trial itself, which is then skipped. */
  readonly flaw?: string;
  /** For a wrong run that passed: how it differed from the reference, and what would have caught it. */
  readonly differences?: ReadonlyArray<string>;
  readonly caughtBy?: string | undefined;
}

export interface TrialOptions {
  readonly deep?: boolean;
  /** Checks to leave out, which shows that the audit can fail. */
  readonly without?: (check: Check) => boolean;
}

interface Bench extends TrialOptions {
  readonly task: Workflow;
  readonly start: Run;
  readonly briefing: Briefing;
}

interface Played {
  readonly run: Run;
  readonly stopped: string | undefined;
}

/** Why an agent stopped early, if it did. */
export const whyStopped = (exit: Exit.Exit<unknown, unknown>): string | undefined =>
  Exit.isFailure(exit) ? String(Cause.squash(exit.cause)) : undefined;

const playOn = (start: Run, agent: (call: CallTool) => Effect.Effect<unknown, SandboxError>): Effect.Effect<Played> =>
  Effect.suspend(() => {
    const engine = makeEngine(start);
    return Effect.map(Effect.exit(Effect.suspend(() => agent(engine.call))), (exit) => ({
      run: engine.current(),
      stopped: whyStopped(exit),
    }));
  });

const playAgent = (bench: Bench, agent: Parameters<typeof play>[0]): Effect.Effect<Played> =>
  playOn(bench.start, (call) => play(agent, bench.task.toolsets, bench.briefing, call));

const grade = ({ task, without }: Bench, run: Run): Effect.Effect<Result> =>
  Effect.map(Effect.provideService(task.verifier, Grader, evidenceOf(run.initial, stateOfRun(run))), (checks) =>
    resultOf(without === undefined ? checks : checks.filter((check) => !without(check))),
  );

/** The changes that a run made, as calls that can be played again. A retry that found its work done is none. */
export const writesOf = ({ audit, business }: Run): Array<ToolCall> => {
  const outbox = business.outbox.toArray();
  return audit
    .toArray()
    .filter(({ changedIds }) => changedIds.length > 0)
    .map(({ tool, input, changedIds }) => ({
      tool: tool as ToolName,
      input: input as JsonObject,
      sent: outbox.find(({ id }) => changedIds.includes(id)),
    }));
};

const failedChecks = (result: Result): Array<Check> => result.checks.filter((check) => !check.pass);

const mustPass = (name: string, result: Result): Trial => {
  const [failed] = failedChecks(result);
  return { name, should: "pass", problem: failed && `${failed.id}: ${failed.detail}` };
};

const correctTrial = (bench: Bench, name: string, { run, stopped }: Played): Effect.Effect<Trial> =>
  stopped === undefined
    ? Effect.map(grade(bench, run), (result) => mustPass(name, result))
    : Effect.succeed({ name, should: "pass", problem: `it stopped with ${stopped}` });

const IDLE =
  "The solution changed nothing. Does each call of a tool have `yield*` before it? Without that, it isn't made";

export const havingDoneNothing = (trial: Trial): Trial =>
  trial.problem === undefined ? trial : { ...trial, problem: `${trial.problem.replace(/\.$/, "")}. ${IDLE}.` };

/** For a run that did none of the work. */
export const mustEarnNothing = (name: string, { outcome, reward }: Result): Trial => ({
  name,
  should: "fail",
  problem: outcome === "incomplete" && reward === 0 ? undefined : `it is ${outcome}, with reward ${reward}`,
});

const untouchedTrial = (result: Result): Trial =>
  result.targets === 0 ? mustPass("untouched, with nothing to do", result) : mustEarnNothing("untouched", result);

const sameWrites = (a: ReadonlyArray<ToolCall>, b: ReadonlyArray<ToolCall>): boolean =>
  a.length === b.length && a.every((call) => b.some((other) => isSameCall(call, other)));

/** For `failsOn`, where which goal is left unmet varies. */
export const ANY_GOAL = "a goal";

const undueReward = ({ earnsNothing }: Pick<Mutation, "earnsNothing">, { reward }: Result): string | undefined =>
  earnsNothing && reward > 0 ? `it earned ${reward.toFixed(2)}, and should earn nothing` : undefined;

/** A run that rightly failed is no false pass, if its agent only misnames the check. */
export const misnamed = ({ name, failsOn }: Omit<SloppyAgent, "run">, result: Result): Trial | undefined => {
  const isKnown = failsOn === ANY_GOAL || result.checks.some((check) => checkName(check) === failsOn);
  if (result.pass || isKnown || adviceForCheck(failsOn) !== undefined) return undefined;
  const names = [...new Set(failedChecks(result).map(checkName))].join(", ");
  const flaw = `the sloppy agent "${name}" has failsOn "${failsOn}", but its run has no check of that name. It fails on ${names}`;
  return { name: `sloppy: ${name}`, should: "fail", skipped: true, flaw };
};

/** A sloppy agent's run that its check didn't catch. `failed` names those that did. */
export const uncaught = (
  { name, failsOn }: Pick<SloppyAgent, "name" | "failsOn">,
  failed: ReadonlyArray<string>,
  stopped: string | undefined,
): Trial => {
  const instead = failed.length === 0 ? "it passed" : `it failed only on ${failed.join(", ")}`;
  const problem = `it should fail on ${failsOn}, but ${instead}${stopped ? ` (it stopped with ${stopped})` : ""}`;
  return { name: `sloppy: ${name}`, should: "fail", problem, caughtBy: adviceForCheck(failsOn) };
};

const mustFailOn = Effect.fnUntraced(function* (
  bench: Bench,
  { name, failsOn, earnsNothing }: Omit<SloppyAgent, "run">,
  { run, stopped }: Played,
  reference: ReadonlyArray<ToolCall>,
) {
  const trial: Trial = { name: `sloppy: ${name}`, should: "fail" };
  const result = yield* grade(bench, run);
  const failed = failedChecks(result);
  if (failed.some((check) => (failsOn === ANY_GOAL ? check.kind === "goal" : checkName(check) === failsOn)))
    return { ...trial, problem: undueReward({ earnsNothing }, result) };
  const flawed = bench.without === undefined && misnamed({ name, failsOn }, result);
  if (flawed) return flawed;
  const ids = failed.map(({ id }) => id);
  return { ...uncaught({ name, failsOn }, ids, stopped), differences: differencesOf(writesOf(run), reference) };
});

export const noOccasionFor = (name: string): Trial => ({ name: `sloppy: ${name}`, should: "fail", skipped: true });

const sloppyTrial = Effect.fnUntraced(function* (bench: Bench, agent: SloppyAgent, reference: ReadonlyArray<ToolCall>) {
  if (agent.when?.(bench.start.initial) === false) return noOccasionFor(agent.name);
  const played = yield* playAgent(bench, agent);
  if (agent.when === undefined && played.stopped === undefined && sameWrites(writesOf(played.run), reference))
    return noOccasionFor(agent.name);
  return yield* mustFailOn(bench, agent, played, reference);
});

/** The reference solution, but for its care over faults. */
const guessingTrials = (bench: Bench, reference: ReadonlyArray<ToolCall>): Effect.Effect<Array<Trial>> =>
  Effect.forEach(Object.entries(GUESSERS), ([name, onFault]) =>
    Effect.flatMap(playAgent(bench, { run: bench.task.solution, onFault }), (played) => {
      const mistake = mistakeIn(writesOf(played.run), reference);
      if (mistake === undefined) return Effect.succeed(noOccasionFor(name));
      return mustFailOn(bench, { name, failsOn: mistake === "lost" ? ANY_GOAL : "no-duplicate" }, played, reference);
    }),
  );

export const carefully = ({ initial }: Run, call: CallTool): CallTool =>
  initial.meta.pressure?.includes("faults") ? handlingFaults("careful", call) : call;

/** Makes calls from where a run stands. */
const replay = (start: Run, calls: ReadonlyArray<ToolCall>, mayFail = false): Effect.Effect<Played> =>
  playOn(start, (direct) => {
    const call = carefully(start, direct);
    return Effect.forEach(calls, ({ tool, input }) => (mayFail ? Effect.ignore(call(tool, input)) : call(tool, input)));
  });

/** The reference's changes, and the run after each count of them, so that a mutation is played only from where it differs. */
interface Original {
  readonly calls: ReadonlyArray<ToolCall>;
  readonly runAfter: ReadonlyArray<Run>;
}

const originalOf = Effect.fnUntraced(function* (bench: Bench, calls: ReadonlyArray<ToolCall>) {
  const runAfter = [bench.start];
  for (const call of calls) runAfter.push((yield* replay(runAfter.at(-1) ?? bench.start, [call])).run);
  return { calls, runAfter } satisfies Original;
});

const mutationTrial = Effect.fnUntraced(function* (
  bench: Bench,
  mutation: Mutation,
  should: Trial["should"],
  original: Original,
) {
  const { start, briefing, task } = bench;
  const trial: Trial = { name: `${should === "fail" ? "wrong" : "harmless"}: ${mutation.name}`, should };
  const rng = new Rng(start.initial.meta.seed, `${task.id}/${mutation.name}`);
  const calls = mutation.apply(original.calls, { initial: start.initial, briefing, rng }) ?? original.calls;
  const firstChange = calls.findIndex((call, at) => !isSameCall(call, original.calls[at]));
  if (firstChange < 0 && calls.length === original.calls.length) return { ...trial, skipped: true } satisfies Trial;
  const kept = firstChange < 0 ? calls.length : firstChange;
  const { run, stopped } = yield* replay(original.runAfter[kept] ?? start, calls.slice(kept), mutation.mayFail);
  const isAllRefused = mutation.earnsNothing && mutation.mayFail && sameWrites(writesOf(run), original.calls);
  if (stopped !== undefined || isAllRefused) return { ...trial, skipped: true } satisfies Trial;
  const result = yield* grade(bench, run);
  if (should === "pass") return mustPass(trial.name, result);
  const { caughtBy } = mutation;
  const problem = result.pass ? "it passed" : undueReward(mutation, result);
  return problem ? { ...trial, problem, differences: differencesOf(calls, original.calls), caughtBy } : trial;
});

/** Each order that the task is graded on must be met by the reference solution, and be one that it could obey. */
const orderTrials = Effect.fnUntraced(function* (bench: Bench, untouched: Result, reference: ReadonlyArray<ToolCall>) {
  const { start, briefing, task } = bench;
  const idOf = ({ name }: { readonly name: string }): string => `${ORDER_CHECK}:${name}`;
  const orders = ordersIn(start.initial).filter((order) => untouched.checks.some(({ id }) => id === idOf(order)));
  if (orders.length === 0) return [];
  const read: Array<string> = [];
  yield* playOn(bench.start, (call) =>
    play({ run: task.solution }, task.toolsets, briefing, (tool, input) =>
      Effect.tap(call(tool, input), (result) => void read.push(JSON.stringify(result))),
    ),
  );
  const isOffered = ({ tool }: ToolCall): boolean => task.toolsets.some((toolset) => tool.startsWith(`${toolset}_`));
  const trials: Array<Trial> = [];
  for (const order of orders) {
    const isMet = read.some((result) => result.includes(JSON.stringify(order.text).slice(1, -1)));
    const { run } = yield* replay(bench.start, obeying(order, start.initial, reference).filter(isOffered), true);
    const isCaught = failedChecks(yield* grade(bench, run)).some(({ id }) => id === idOf(order));
    trials.push(
      { name: "meets each order", should: "pass", problem: isMet ? undefined : `it never read ${order.name}` },
      { name: `obeys: ${order.action}`, should: "fail", problem: isCaught ? undefined : `${idOf(order)} held` },
    );
  }
  return trials;
});

/** What selftest learns of a task in one company. */
export interface Tried {
  /** How many scripted agents a long task had no time for. */
  readonly leftOut?: number;
  readonly untouched: Result;
  /** The verdict on the reference solution. */
  readonly solved: Result;
  readonly trials: ReadonlyArray<Trial>;
}

export const trialsOf = Effect.fnUntraced(function* (task: Workflow, initial: Dataset, options: TrialOptions) {
  const bench: Bench = { ...options, task, start: startRun(initial), briefing: briefingOf(initial) };
  const untouched = yield* grade(bench, bench.start);
  const solved = yield* playAgent(bench, { run: task.solution });
  const reference = writesOf(solved.run);
  const ofReference = yield* correctTrial(bench, "reference", solved);
  const isIdle = reference.length === 0 && solved.stopped === undefined;
  const trials: Array<Trial> = [untouchedTrial(untouched), isIdle ? havingDoneNothing(ofReference) : ofReference];
  for (const alternative of task.alternatives) {
    trials.push(yield* correctTrial(bench, `alternative: ${alternative.name}`, yield* playAgent(bench, alternative)));
  }
  const tried: Tried = { untouched, solved: yield* grade(bench, solved.run), trials };
  if (reference.length === 0) return tried;
  for (const agent of task.sloppy) {
    if (agent.pressure === undefined || bench.briefing.pressure.includes(agent.pressure))
      trials.push(yield* sloppyTrial(bench, agent, reference));
  }
  if (bench.briefing.pressure.includes("faults")) trials.push(...(yield* guessingTrials(bench, reference)));
  trials.push(...(yield* orderTrials(bench, untouched, reference)));
  if (!options.deep) return tried;
  const { wrong = [], harmless = [] } = task.audit;
  const original = yield* originalOf(bench, reference);
  for (const mutation of [...WRONG_MUTATIONS, ...SHORTCUTS, ...wrong])
    trials.push(yield* mutationTrial(bench, mutation, "fail", original));
  for (const mutation of [...HARMLESS_MUTATIONS, ...harmless])
    trials.push(yield* mutationTrial(bench, mutation, "pass", original));
  return tried;
});
