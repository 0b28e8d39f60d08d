import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { SandboxError } from "../errors.ts";
import { READS, defineTool } from "../tools/tool.ts";
import type { CallOptions, Engine } from "./engine.ts";

const input = (): Schema.Struct.Fields => ({});
const output = (): Schema.Schema<unknown> => Schema.Unknown;

/** Fails with that error, and leaves the call in the run's trace as any refused call is, without its arguments. */
export const refusedBy = (
  engine: Engine,
  name: string,
  error: SandboxError,
  options?: CallOptions,
): Effect.Effect<unknown, SandboxError> => {
  const handler = (): Effect.Effect<never, SandboxError> => Effect.fail(error);
  const refusal = defineTool({ name, description: "", input, output, hints: READS, handler });
  return engine.call(name, {}, { ...options, tools: [refusal] });
};
