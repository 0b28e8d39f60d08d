// The live layers, as episodes use them. Building them takes as long as twenty calls, and a trainer forks thousands of
// episodes. So a task's are built once, over an engine that stands for that of whichever episode is calling.
import { type Workflow, offeredBy } from "@smb/grading";
import { type CallTool, type Engine, dispatchTo, liveLayer, toolsIn } from "@smb/sandbox";
import { cached, runPlain } from "@smb/support";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Layer from "effect/Layer";
import * as Option from "effect/Option";

class CallingEngine extends Context.Tag("smb-sandbox/CallingEngine")<CallingEngine, Engine>() {}

/** It asks the running fiber, since an engine's `current` is no Effect. */
const calling = (): Engine =>
  Context.unsafeGet(Option.getOrThrow(Fiber.getCurrentFiber()).currentContext, CallingEngine);

const standIn: Engine = {
  call: (...call) => Effect.suspend(() => calling().call(...call)),
  current: () => calling().current(),
  restore: (run) => calling().restore(run),
};

export const servicesOfTask = cached((task: Workflow) => {
  const services = runPlain(Effect.scoped(Layer.build(liveLayer(standIn, task.toolsets))));
  return { services, dispatch: dispatchTo(toolsIn(offeredBy(task)), services) };
});

/** Calls the task's tools through its services, in that engine's run. */
export const callThroughServices = (task: Workflow, engine: Engine): CallTool => {
  const { dispatch } = servicesOfTask(task);
  return (tool, input) => Effect.provideService(dispatch(tool, input), CallingEngine, engine);
};
