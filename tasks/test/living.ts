import {
  DayLedger,
  type Workflow,
  briefingIn,
  companyFor,
  defineWorkflow,
  offeredBy,
  play,
  startRunOf,
} from "@smb/grading";
import { type CallTool, type Run, makeEngine, toolsIn } from "@smb/sandbox";
import { runPlain } from "@smb/support";
import * as Effect from "effect/Effect";
import { duties } from "../../examples/living-task/duties.ts";
import markdown from "../../examples/living-task/task.md";

/** What `new --living` writes. */
export const example = defineWorkflow({ markdown, duties });

/** The verdict on a run as far as it has got. */
export const resultOf = ({ living }: Workflow, run: Run) => {
  const ledger = new DayLedger(living!, run.initial);
  ledger.catchUp(run);
  return ledger.finish();
};

export const errorsOf = (task: Workflow, run: Run) => resultOf(task, run).checks.filter(({ pass }) => !pass);

export const startOf = (task: Workflow, options = {}) =>
  startRunOf(task, runPlain(companyFor(task, { size: "small", seed: 5, level: 1, ...options })));

/** Plain calls on a run. A refusal is thrown. */
export const deskAt = (task: Workflow, run: Run) => {
  const engine = makeEngine(run, toolsIn(offeredBy(task)));
  return {
    ...engine,
    call: (tool: string, input?: unknown): ReturnType<typeof JSON.parse> => runPlain(engine.call(tool, input)),
  };
};

/** Each call of a scripted agent, with its result and the run before it. `edit` may make other calls in place of one. */
export const playThrough = (task: Workflow, start: Run, run = task.solution, edit = (call: CallTool) => call) => {
  const { call, current } = makeEngine(start, toolsIn(offeredBy(task)));
  const calls: Array<{ tool: string; input: unknown; before: Run; result: ReturnType<typeof JSON.parse> }> = [];
  const recording: CallTool = (tool, input) =>
    Effect.suspend(() => {
      const before = current();
      return Effect.tap(call(tool, input), (result) => void calls.push({ tool, input, before, result }));
    });
  runPlain(play({ run }, task.toolsets, briefingIn(current), edit(recording)));
  return { calls, end: current() };
};

/** The task's sloppy agents that go against the rule of that name, each with its duty. */
export const ignoring = (task: Workflow, rule: string) =>
  task.living!.duties.flatMap((duty) =>
    duty.sloppy
      .filter(({ failsOn, ignores = duty.checks?.[failsOn]?.rule }) =>
        [ignores].flat().some((one) => one?.name === rule),
      )
      .map((agent) => ({ duty, agent })),
  );
