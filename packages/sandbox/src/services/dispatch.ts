import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { SandboxError } from "../errors.ts";
import { decodeInput } from "../tools/input.ts";
import { fittedTo } from "../tools/offered.ts";
import { type AnyTool, methodNameOf } from "../tools/tool.ts";
import { type Toolset, toolsetOf } from "../tools/toolsets.ts";
import { Sandbox } from "./live.ts";
import { type CallTool, Clock, type Method, type ServicesFor, TAGS } from "./services.ts";

/** What calling the tools of those toolsets by name needs. */
export type SandboxServices<T extends Toolset> = ServicesFor<T> | Sandbox | Clock;

/**
 * Hands each call to its tool's method, on whichever service was provided. A call that no method could take goes
 * straight to the engine, which refuses it and keeps the attempt in the run's logs.
 */
export const dispatchTo = <T extends Toolset>(
  tools: ReadonlyArray<AnyTool>,
  context: Context.Context<SandboxServices<T>>,
): CallTool => {
  const refuse: CallTool = (name, input) =>
    Context.unsafeGet(context, Sandbox).call(name, input, { tools, now: Context.unsafeGet(context, Clock).now() });
  const fitted = (error: SandboxError): SandboxError => {
    const message = fittedTo(tools, error.message);
    return message === error.message ? error : new SandboxError({ code: error.code, message });
  };
  return (name, input) => {
    const tool = tools.find((offered) => offered.name === name);
    if (tool === undefined) return refuse(name, input);
    const service: object = context.unsafeMap.get(TAGS[toolsetOf(tool)].key);
    const method: Method = Reflect.get(service, methodNameOf(name));
    // The logs keep arguments as the agent wrote them. A user's own method gets them as its type says.
    const checked = method.checksItsInput ? Either.right(input) : decodeInput(tool, input);
    return Either.isRight(checked) ? Effect.mapError(method.call(service, checked.right), fitted) : refuse(name, input);
  };
};
