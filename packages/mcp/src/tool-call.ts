import { type CallTool, type SandboxError, errorFromText, errorText, internalError, resultText } from "@smb/sandbox";
import { jsonIn } from "@smb/support";
import * as Effect from "effect/Effect";

/** What an agent sees of a call: the text that MCP would carry. */
export interface ToolAnswer {
  /** Compact JSON, or `code: what is wrong` when the call was refused. */
  readonly text: string;
  readonly isError: boolean;
}

/** An answer that is already in words, as an adapter gives it. */
export class Verbatim implements ToolAnswer {
  constructor(
    readonly text: string,
    readonly isError: boolean,
  ) {}
}

/** The one place where a failure becomes a tool error, which a model can read and act on. */
export const answerOf = (call: CallTool, name: string, input: unknown): Effect.Effect<ToolAnswer> =>
  Effect.suspend(() => call(name, input)).pipe(
    Effect.map((output) =>
      output instanceof Verbatim ? { ...output } : { text: resultText(input, output), isError: false },
    ),
    Effect.catchAllDefect((defect) => internalError(String(defect))),
    Effect.catchAll((error) => Effect.succeed({ text: errorText(error), isError: true })),
  );

/** The other way: the output or the failure that an answer stands for. */
export const outputOf = ({ text, isError }: ToolAnswer): Effect.Effect<unknown, SandboxError> => {
  if (isError) return errorFromText(text);
  const output = jsonIn(text);
  return output === undefined ? internalError(text) : Effect.succeed(output);
};
