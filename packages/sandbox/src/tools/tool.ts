import type * as Effect from "effect/Effect";
import type * as Schema from "effect/Schema";
import type { Run } from "../engine/run.ts";
import type { SandboxError } from "../errors.ts";
import type { StateSinkService } from "../services/state-sink.ts";
import type { Draft } from "../business/draft.ts";

export interface Hints {
  readonly readOnlyHint: boolean;
  readonly destructiveHint: boolean;
  readonly idempotentHint: boolean;
}

/** Only reads. */
export const READS: Hints = { readOnlyHint: true, destructiveHint: false, idempotentHint: true };
/** Adds something new with each call. */
export const ADDS: Hints = { readOnlyHint: false, destructiveHint: false, idempotentHint: false };
/** Moves a record on a step and loses nothing; a repeat changes nothing more. */
export const ADVANCES: Hints = { readOnlyHint: false, destructiveHint: false, idempotentHint: true };
/** Overwrites or removes something; a repeat changes nothing more. */
export const OVERWRITES: Hints = { readOnlyHint: false, destructiveHint: true, idempotentHint: true };

/** What lies outside the business. Only the admin tools look at it. */
export interface Host {
  readonly run: Run;
  readonly sink: StateSinkService;
}

type Given<Fields extends Schema.Struct.Fields> = Schema.Struct<Fields>["Type"];

/** A tool's one declaration. Its service method, MCP tool, store method and reference entry all derive from it. */
export interface Tool<Name extends string, Input, Output> {
  readonly name: Name;
  readonly description: string;
  /** Its parameters by name. This and `output` are functions, so that a server builds only the schemas that it uses. */
  readonly input: () => Schema.Struct.Fields;
  readonly output: () => Schema.Schema<Output>;
  readonly hints: Hints;
  /** Whether a call is an attempted change: audited, and a minute on the clock. */
  readonly changes: boolean;
  readonly handler: (input: Input, draft: Draft, host: Host) => Effect.Effect<Output, SandboxError>;
}

export interface AnyTool extends Omit<Tool<string, never, unknown>, "output"> {
  readonly output: () => Schema.Schema.AnyNoContext;
}

export const defineTool = <const Name extends string, Fields extends Schema.Struct.Fields, Output>(
  tool: Omit<Tool<Name, never, Output>, "input" | "changes" | "handler"> & {
    readonly input: () => Fields;
    readonly changes?: boolean;
    readonly handler: Tool<Name, NoInfer<Given<Fields>>, NoInfer<Output>>["handler"];
  },
): Tool<Name, Given<Fields>, Output> => ({ changes: !tool.hints.readOnlyHint, ...tool });

export type InputOf<T extends AnyTool> = Parameters<T["handler"]>[0];
export type OutputOf<T extends AnyTool> = Effect.Effect.Success<ReturnType<T["handler"]>>;

/** A tool that requires nothing can be called with no argument. */
export type ArgumentsOf<T extends AnyTool> =
  Record<never, never> extends InputOf<T> ? [input?: InputOf<T>] : [input: InputOf<T>];

type CamelCase<Words extends string> = Words extends `${infer First}_${infer Rest}`
  ? `${First}${Capitalize<CamelCase<Rest>>}`
  : Words;

/** `crm_list_quotes` is `listQuotes`. */
export type MethodName<Name extends string> = Name extends `${string}_${infer Rest}` ? CamelCase<Rest> : never;

export const methodNameOf = (toolName: string): string =>
  toolName.slice(toolName.indexOf("_") + 1).replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
