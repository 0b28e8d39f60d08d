import type { Dataset } from "@smb/records";
import {
  type CallTool,
  type Offer,
  type Run,
  type SandboxError,
  type SandboxState,
  type SandboxStore,
  type Toolset,
  engineOf,
  inWorld,
  servicesOver,
  startRun,
  toolsIn,
  toolsetsFor,
} from "@smb/sandbox";
import { borrowed, runPlain } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Verifier } from "../checks/check.ts";
import { CHANNEL_CHECK } from "../checks/policies.ts";
import { type CannotGrade, InvalidTask } from "../errors.ts";
import type { LivingDuty } from "../living/duty.ts";
import { briefingIn } from "../living/routine.ts";
import { agentsOf, gradeLiving, judgeLiving } from "../living/task.ts";
import { type LivingParts, distinct, jointWorldOf } from "../living/world.ts";
import { Grader, evidenceOf } from "../evidence.ts";
import { type Result, resultFor, withinLimit } from "../result.ts";
import type { Setup } from "../setup/setup.ts";
import { type Guess, handlingFaults } from "../solving/faults.ts";
import { requireSameBusiness } from "../soundness.ts";
import type { Alternative, Audit, FaultHandling, SloppyAgent, Solution } from "./agents.ts";
import { type Briefing, briefingOf } from "./briefing.ts";
import { requireSetUp } from "./company.ts";
import { fillTemplate } from "./prompt.ts";
import { type Rule, withRules } from "./rules.ts";
import { type Difficulty, type TaskFile, parseTaskFile } from "./task-file.ts";

/** A task's folder: the text of `task.md`, and what its TypeScript files export. */
export interface TaskDefinition {
  readonly markdown: string;
  readonly setup?: Setup | undefined;
  readonly houseRules?: ReadonlyArray<Rule>;
  readonly verifier: Verifier;
  readonly solution: Solution;
  readonly alternatives?: ReadonlyArray<Alternative>;
  /** The first should err in every company that has targets: `run --agent sloppy` plays it. */
  readonly sloppy: ReadonlyArray<SloppyAgent>;
  readonly audit?: Audit;
}

/** A living task: its `task.md`, which gives `days`, and its duties. */
export interface LivingTaskDefinition {
  readonly markdown: string;
  readonly duties: ReadonlyArray<LivingDuty>;
}

/** A task. */
export interface Workflow extends Required<Omit<TaskDefinition, "markdown" | "setup" | "houseRules">> {
  readonly setup?: Setup | undefined;
  readonly id: string;
  readonly title: string;
  readonly difficulty: Difficulty;
  readonly toolsets: ReadonlyArray<Toolset>;
  /** Where it offers only some tools of its toolsets: the toolsets and single tools that it names. */
  readonly tools?: ReadonlyArray<Offer>;
  /** Only a living task has it. */
  readonly living?: LivingParts;
  readonly prompt: (dataset: Dataset) => string;
  readonly goodResult: (dataset: Dataset) => string;
  /** Throws `CannotGrade` if the state is of another business, or of one without the task's setup. */
  readonly verify: (initial: Dataset, state: SandboxState) => Result;
  /** Runs the reference solution. */
  readonly solve: (store: SandboxStore) => void;
}

export const offeredBy = ({ tools, toolsets }: Pick<Workflow, "tools" | "toolsets">): ReadonlyArray<Offer> =>
  tools ?? toolsets;

/** A new run in the task's company, with its world. */
export const startRunOf = ({ living }: Pick<Workflow, "living">, company: Dataset): Run =>
  inWorld(startRun(company), living?.world);

export const gradeState = (
  task: Pick<Workflow, "id" | "setup" | "verifier" | "living">,
  initial: Dataset,
  state: SandboxState,
): Effect.Effect<Result, CannotGrade> =>
  requireSameBusiness(initial, state.dataset).pipe(
    Effect.zipRight(requireSetUp(task, initial)),
    Effect.flatMap(() =>
      task.living === undefined
        ? Effect.provideService(Effect.zipWith(task.verifier, Grader, resultFor), Grader, evidenceOf(initial, state))
        : Effect.map(gradeLiving(task.living, initial, state), (result) => withinLimit(result, state)),
    ),
  );

/** Plays a scripted agent with only those toolsets, through any way of calling tools. */
export const play = (
  agent: { readonly run: Solution; readonly onFault?: FaultHandling | Guess },
  toolsets: ReadonlyArray<Toolset>,
  briefing: Briefing,
  call: CallTool,
): Effect.Effect<void, SandboxError> => {
  const handled = briefing.pressure.includes("faults") ? handlingFaults(agent.onFault ?? "careful", call) : call;
  return Effect.asVoid(Effect.provide(agent.run(briefing), servicesOver(toolsets, handled)));
};

const HOUSE_RULES = "{{houseRules}}";

const invalid = (message: string): never => {
  throw new InvalidTask({ message });
};

const livingPartsOf = ({ days, toolsets }: TaskFile, duties: ReadonlyArray<LivingDuty>): LivingParts => {
  if (!toolsets.includes("office")) invalid("task.md: front matter: toolsets: a living task needs office");
  if (days === undefined) return invalid("task.md: front matter: a living task needs days, such as [1, 2, 5, 20, 60]");
  try {
    return { duties: [...distinct("duties", duties).values()], days, world: jointWorldOf(duties) };
  } catch (error) {
    return invalid(`duties.ts: ${error instanceof Error ? error.message : String(error)}`);
  }
};

const livingDefinitionOf = (markdown: string, living: LivingParts): TaskDefinition => ({
  markdown,
  ...agentsOf(living.duties),
  verifier: Effect.map(Grader, ({ initial, state }) => judgeLiving(living, initial, state).checks),
});

/** Throws `InvalidTask` if the markdown is not a task. */
export const defineWorkflow = (given: TaskDefinition | LivingTaskDefinition): Workflow => {
  const file = Either.getOrThrowWith(parseTaskFile(given.markdown), (error) => error);
  const living = "duties" in given ? livingPartsOf(file, given.duties) : undefined;
  const definition = living ? livingDefinitionOf(given.markdown, living) : (given as TaskDefinition);
  const { setup, houseRules: rules = [], solution, sloppy, alternatives = [], audit = {} } = definition;
  const { id, title, difficulty, toolsets: offers, ...texts } = file;
  const toolsets = toolsetsFor(offers);
  const terms = { toolsets, rules, isLiving: living !== undefined };
  const stated = /\{\{\s*changeChannel\s*\}\}/.test(texts.prompt) ? [CHANNEL_CHECK] : [];
  const verifier = withRules(definition.verifier, rules, stated);
  return {
    id,
    title,
    difficulty,
    toolsets,
    ...(offers.some((offer) => offer.includes("_")) && { tools: offers }),
    ...(living && { living }),
    ...(setup && { setup }),
    verifier,
    solution,
    alternatives,
    sloppy,
    audit,
    prompt: (dataset) => {
      const briefing = briefingOf(dataset);
      const parts = [
        texts.prompt,
        briefing.pressure.includes("context") && texts.contextPrompt,
        !texts.prompt.includes(HOUSE_RULES) && HOUSE_RULES,
      ];
      return fillTemplate(parts.filter(Boolean).join("\n\n"), briefing, terms);
    },
    goodResult: (dataset) => fillTemplate(texts.goodResult, briefingOf(dataset), terms),
    verify: (initial, state) => runPlain(gradeState({ id, setup, verifier, living }, borrowed(initial), state)),
    solve: (store) => {
      const { call, current, restore } = engineOf(store);
      restore(inWorld(current(), living?.world));
      const tools = living && toolsIn(offers);
      runPlain(play({ run: solution }, toolsets, briefingIn(current), (tool, input) => call(tool, input, { tools })));
    },
  };
};
