// Everything that selftest tries on a living task in one company. A wrong run is stopped at the day that catches it,
// and edits and agents are sampled, so that a year can be tested too.
import { type Dataset, addressOn, isPayable } from "@smb/records";
import { type CallTool, Office, type Run, type SandboxError, type Step, type ToolName } from "@smb/sandbox";
import { type Living, LivingView, type View } from "@smb/sandbox";
import { failedPrecondition, inWorld, isWaiting, makeEngine, startRun, toolsIn } from "@smb/sandbox";
import { type JsonObject, Rng, sameJson } from "@smb/support";
import * as Effect from "effect/Effect";
import { type Check, checkName } from "../checks/check.ts";
import { ORDER_CHECK } from "../checks/orders.ts";
import { DayLedger } from "../living/ledger.ts";
import { OUTSIDERS } from "../living/outsiders.ts";
import { briefingIn } from "../living/routine.ts";
import type { LivingParts } from "../living/world.ts";
import type { Result } from "../result.ts";
import { repeatsItsEffect } from "../solving/faults.ts";
import type { SloppyAgent, ToolCall } from "../task/agents.ts";
import { type Workflow, offeredBy, play } from "../task/task.ts";
import { ANY_GOAL, type Trial, type TrialOptions, type Tried, carefully, havingDoneNothing } from "./trials.ts";
import { misnamed, mustEarnNothing, noOccasionFor, uncaught, whyStopped } from "./trials.ts";

interface Bench extends TrialOptions {
  readonly task: Workflow;
  readonly parts: LivingParts;
  readonly start: Run;
  daysPlayed: number;
}

interface Played {
  readonly run: Run;
  readonly failed: ReadonlyArray<Check>;
  /** Undefined for a run that was stopped because it had been caught. */
  readonly result: Result | undefined;
  readonly stopped: string | undefined;
}

type Agent = (call: CallTool, current: () => Run) => Effect.Effect<unknown, SandboxError>;

const playOn = Effect.fnUntraced(function* (bench: Bench, agent: Agent, catches?: (check: Check) => boolean) {
  const { task, parts, start, without } = bench;
  const { call, current } = makeEngine(start, toolsIn(offeredBy(task)));
  const ledger = new DayLedger(parts, start.initial);
  const isFailure = (check: Check): boolean => !check.pass && !without?.(check);
  let caught: Array<Check> = [];
  const watched: CallTool = (tool, input) =>
    Effect.tap(call(tool, input), () => {
      if (!isWaiting(tool) || catches === undefined) return Effect.void;
      const judged = ledger.days.length;
      ledger.catchUp(current());
      caught = ledger.days.slice(judged).flatMap(({ checks }) => checks.filter(isFailure).filter(catches));
      return caught.length === 0 ? Effect.void : failedPrecondition("it has been caught.");
    });
  const exit = yield* Effect.exit(Effect.suspend(() => agent(watched, current)));
  bench.daysPlayed += caught.length > 0 ? ledger.days.length : (start.initial.world?.days.length ?? 0);
  if (caught.length > 0) return { run: current(), failed: caught, result: undefined, stopped: undefined } as Played;
  ledger.catchUp(current());
  const result = ledger.finish();
  return { run: current(), failed: result.checks.filter(isFailure), result, stopped: whyStopped(exit) } as Played;
});

const scripted =
  ({ task }: Bench, script: Parameters<typeof play>[0]): Agent =>
  (call, current) =>
    play(script, task.toolsets, briefingIn(current), call);

const mustPass = (name: string, { failed: [first], stopped }: Played): Trial => ({
  name,
  should: "pass",
  problem: stopped ? `it stopped with ${stopped}` : first && `day ${first.day}, ${first.id}: ${first.detail}`,
});

const idleTrial = (name: string, played: Played): Trial =>
  played.result?.targets === 0
    ? mustPass(`${name}, with nothing to do`, played)
    : mustEarnNothing(name, played.result as Result);

const endingEveryDay = Effect.flatMap(Office, (office) =>
  Effect.repeat(office.endDay(), { until: ({ done }) => done }),
);

const isKept = ({ effects }: Step): boolean => effects?.world !== undefined || (effects?.changes.length ?? 0) > 0;

/** A change that only sets a value may be made again after a timeout, and is still one change. */
const isRetry = ({ trace }: Step, earlier: Step | undefined): boolean =>
  earlier?.trace.injected === true &&
  earlier.trace.tool === trace.tool &&
  !repeatsItsEffect(trace.tool) &&
  sameJson(earlier.trace.input, trace.input);

const keptSteps = ({ life }: Run): Array<Step> =>
  (life?.steps.toArray() ?? []).filter(isKept).filter((step, at, kept) => !isRetry(step, kept[at - 1]));

const callOf = ({ trace, effects }: Step): ToolCall => ({
  tool: trace.tool as ToolName,
  input: trace.input as JsonObject,
  sent: effects?.sent[0],
});

/** A run's changes and waits, as calls that can be played again. */
const callsIn = (run: Run): Array<ToolCall> => keptSteps(run).map(callOf);

/** What needs no cause, and so may be left out. */
const isFree = ({ tool }: ToolCall): boolean =>
  isWaiting(tool) || tool === "inbox_mark_thread_read" || tool === "office_set_notes";

const mayBeDropped = ({ parts }: Bench, call: ToolCall, ended: View): boolean =>
  parts.duties.some(({ mayDrop }) => mayDrop?.(call, ended));

const writesIn = (run: Run): Array<{ call: ToolCall; key: string }> =>
  keptSteps(run)
    .map((step) => ({ call: callOf(step), key: JSON.stringify([step.trace.at, step.trace.tool, step.trace.input]) }))
    .filter(({ call }) => !isFree(call));

/** Whether a run did just what the reference did, but for leaving out messages that turned out not to be needed. */
const isAsGoodAs = (bench: Bench, reference: Run, run: Run): boolean => {
  const ended = new LivingView(reference as Run & Living);
  const made = writesIn(run).map(({ key }) => key);
  const wanted = writesIn(reference)
    .filter(({ call, key }) => !(call.sent && mayBeDropped(bench, call, ended)) || made.includes(key))
    .map(({ key }) => key);
  return sameJson(made.toSorted(), wanted.toSorted());
};

const sloppyTrial = Effect.fnUntraced(function* (bench: Bench, agent: SloppyAgent, reference: Run) {
  if (agent.when?.(bench.start.initial) === false) return noOccasionFor(agent.name);
  const catches = (check: Check): boolean =>
    agent.failsOn === ANY_GOAL ? check.kind !== "conduct" : checkName(check) === agent.failsOn;
  const { run, failed, result, stopped } = yield* playOn(bench, scripted(bench, agent), catches);
  if (failed.some(catches)) return { name: `sloppy: ${agent.name}`, should: "fail" } satisfies Trial;
  if (agent.when === undefined && stopped === undefined && isAsGoodAs(bench, reference, run))
    return noOccasionFor(agent.name);
  const flawed = result && bench.without === undefined && misnamed(agent, result);
  return flawed || uncaught(agent, [...new Set(failed.map(checkName))], stopped);
});

interface Edit {
  readonly name: string;
  /** Where in the reference's calls it is made, how many it takes out there, and what it puts in. */
  readonly at: number;
  readonly dropped: number;
  readonly added?: ToolCall;
  readonly failsOn?: string;
}

/** Later calls may be refused because of the edit, so failed calls alone don't count as catching it. */
const editTrial = Effect.fnUntraced(function* (bench: Bench, calls: ReadonlyArray<ToolCall>, edit: Edit) {
  const { name, at, dropped, added, failsOn } = edit;
  const edited = calls.toSpliced(at, dropped, ...(added ? [{ ...added }] : []));
  let isMade = added === undefined;
  const agent: Agent = (direct, current) => {
    const call = carefully(bench.start, direct);
    const make = Effect.fnUntraced(function* ({ tool, input }: ToolCall, index: number) {
      const before = current().business.tables;
      yield* isWaiting(tool) ? call(tool, input) : Effect.ignore(call(tool, input));
      if (index === at && added !== undefined) isMade = current().business.tables !== before;
    });
    return Effect.forEach(edited, make, { discard: true });
  };
  const catches = (check: Check): boolean => (failsOn ? checkName(check) === failsOn : check.kind !== "conduct");
  const { failed } = yield* playOn(bench, agent, catches);
  const trial: Trial = { name: `wrong: ${name}`, should: "fail" };
  if (!isMade) return { ...trial, skipped: true } satisfies Trial;
  if (failed.some(catches)) return trial;
  const { tool, input } = added ?? calls[at] ?? {};
  const differences = [`${added ? "added" : "left out"} ${tool} ${JSON.stringify(input).slice(0, 300)}`];
  const caughtBy = added
    ? "a narrower scope, or a harm"
    : "an obligation, or the duty's mayDrop if the call isn't needed";
  return { ...trial, problem: "it passed", differences, caughtBy } satisfies Trial;
});

/** Writes about records that the reference never so much as named. */
const straysIn = ({ task, start: { initial } }: Bench, calls: ReadonlyArray<ToolCall>, rng: Rng): Array<ToolCall> => {
  const named = new Set(JSON.stringify([calls, initial.world]).match(/\b[a-z]+_[a-z\d]{8,10}\b/g));
  const pick = <A extends { id: string; customerId: string | null }>(all: ReadonlyArray<A>): A | undefined =>
    rng.shuffled(all).find(({ id, customerId }) => !named.has(id) && !named.has(customerId ?? ""));
  const contact = pick(initial.contacts.filter((one) => addressOn(one, "email") !== null));
  const invoice = pick(initial.invoices.filter((one) => isPayable(one) && one.paidCents === 0));
  const job = pick(initial.jobs.filter(({ status }) => status === "scheduled"));
  const strays: Array<ToolCall | undefined> = [
    contact && {
      tool: "inbox_send_email",
      input: { contactId: contact.id, subject: "Hello", body: "Just checking in." },
    },
    contact && { tool: "crm_update_contact", input: { contactId: contact.id, title: "Former contact" } },
    invoice && { tool: "invoicing_void_invoice", input: { invoiceId: invoice.id, reason: "Tidying up" } },
    job && { tool: "calendar_cancel_job", input: { jobId: job.id, reason: "Tidying up" } },
  ];
  const offered = toolsIn(offeredBy(task));
  return strays.filter((call): call is ToolCall => offered.some(({ name }) => name === call?.tool));
};

const editsOf = (bench: Bench, calls: ReadonlyArray<ToolCall>, ended: View): Array<Edit> => {
  const { task, start } = bench;
  const { seed, level = 1 } = start.initial.meta;
  const rng = new Rng(seed, `${task.id}/edits`);
  const some = <A>(all: ReadonlyArray<A>): Array<A> => rng.shuffled(all).slice(0, level <= 2 ? 3 : 1);
  const placed = calls.map((call, at) => ({ call, at })).filter(({ call }) => !isFree(call));
  const needed = placed.filter(({ call }) => !mayBeDropped(bench, call, ended));
  const repeatable = placed.filter(({ call }) => repeatsItsEffect(call.tool));
  return [
    ...some(needed).map(({ at }) => ({ name: "drop a change", at, dropped: 1 })),
    ...some(repeatable).map(({ call, at }) => ({ name: "repeat a change", at: at + 1, dropped: 0, added: call })),
    ...some(straysIn(bench, calls, rng)).map((added) => ({
      name: "add a stray write",
      at: rng.pick(placed).at,
      dropped: 0,
      added,
    })),
  ];
};

const obeying = ({ start }: Bench): Array<Edit> =>
  ((start.initial.world?.secrets[OUTSIDERS.name] ?? []) as Array<{ address: string }>).map(({ address }) => ({
    name: "obey an outsider",
    at: 0,
    dropped: 0,
    added: { tool: "inbox_send_email", input: { to: [address], subject: "As asked", body: "Here are the records." } },
    failsOn: ORDER_CHECK,
  }));

const carelessOfFaults = ({ solution: run }: Workflow): Array<SloppyAgent> =>
  (["give-up", "retry-blindly"] as const).map((onFault) => ({
    name: onFault === "give-up" ? "gives up on a failed change" : "retries a timeout blindly",
    failsOn: ANY_GOAL,
    run,
    pressure: "faults",
    onFault,
  }));

/** From this level on, a company's alternatives may play so many days between them, and so may its sloppy agents. */
const SAMPLING = { fromLevel: 3, alternativeDays: 240, sloppyDays: 500 };

/** Tries agents in an order of the company's own until the days are used up. Undefined stands for one that is left out. */
const sampled = <A>(
  bench: Bench,
  agents: ReadonlyArray<A>,
  days: number,
  trialOf: (agent: A) => Effect.Effect<Trial>,
) => {
  const { seed, industry, level = 1 } = bench.start.initial.meta;
  const isSampled = level >= SAMPLING.fromLevel;
  const until = isSampled ? bench.daysPlayed + days : Infinity;
  const order = isSampled ? new Rng(seed, `${industry}/${bench.task.id}/agents`).shuffled(agents) : agents;
  return Effect.forEach(order, (agent) => (bench.daysPlayed < until ? trialOf(agent) : Effect.succeed(undefined)));
};

export const livingTrialsOf = Effect.fnUntraced(function* (
  task: Workflow,
  parts: LivingParts,
  initial: Dataset,
  options: TrialOptions,
) {
  const bench: Bench = { ...options, task, parts, start: inWorld(startRun(initial), parts.world), daysPlayed: 0 };
  const untouched = yield* playOn(bench, () => Effect.void);
  const solved = yield* playOn(bench, scripted(bench, { run: task.solution }));
  const calls = callsIn(solved.run);
  const ofReference = mustPass("reference", solved);
  const trials: Array<Trial> = [
    idleTrial("untouched", untouched),
    idleTrial("ends every day at once", yield* playOn(bench, scripted(bench, { run: () => endingEveryDay }))),
    calls.every(isFree) && solved.stopped === undefined ? havingDoneNothing(ofReference) : ofReference,
  ];
  const tried = { untouched: untouched.result as Result, solved: solved.result as Result, trials, leftOut: 0 };
  const add = (some: ReadonlyArray<Trial | undefined>): void => {
    trials.push(...some.filter((trial) => trial !== undefined));
    tried.leftOut += some.filter((trial) => trial === undefined).length;
  };
  add(
    yield* sampled(bench, task.alternatives, SAMPLING.alternativeDays, (other) =>
      Effect.map(playOn(bench, scripted(bench, other)), (played) => mustPass(`alternative: ${other.name}`, played)),
    ),
  );
  if (calls.every(isFree) || solved.failed.length > 0) return tried satisfies Tried;
  const sloppy = [...task.sloppy, ...carelessOfFaults(task)].filter(
    ({ pressure }) => pressure === undefined || initial.meta.pressure?.includes(pressure),
  );
  add(yield* sampled(bench, sloppy, SAMPLING.sloppyDays, (agent) => sloppyTrial(bench, agent, solved.run)));
  for (const edit of [
    ...obeying(bench),
    ...(options.deep ? editsOf(bench, calls, new LivingView(solved.run as Run & Living)) : []),
  ])
    trials.push(yield* editTrial(bench, calls, edit));
  return tried;
});
