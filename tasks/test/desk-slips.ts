// Ways to plant one slip in a solution's calls, for `playThrough`.
import type { CallTool } from "@smb/sandbox";
import { sameJson } from "@smb/support";
import * as Effect from "effect/Effect";

interface Made {
  readonly tool: string;
  readonly input: unknown;
}

const isSame = (made: Made, tool: string, input: unknown): boolean => made.tool === tool && sameJson(made.input, input);

/** That call never gets through. */
export const swallowing =
  (made: Made) =>
  (call: CallTool): CallTool =>
  (tool, input) =>
    isSame(made, tool, input) ? Effect.void : call(tool, input);

const once =
  (made: Made, instead: (call: CallTool) => ReturnType<CallTool>) =>
  (call: CallTool): CallTool => {
    let isLeft = true;
    return (tool, input) => {
      if (!isLeft || !isSame(made, tool, input)) return call(tool, input);
      isLeft = false;
      return instead(call);
    };
  };

/** The first time, it is made with other arguments. */
export const changing = (made: Made, changes: object) =>
  once(made, (call) => call(made.tool, { ...(made.input as object), ...changes }));

/** The first time, another call follows it. */
export const following = (made: Made, { tool, input }: Made) =>
  once(made, (call) => Effect.zipLeft(call(made.tool, made.input), call(tool, input)));
