import type { Dataset } from "@smb/records";
import { type CallTool, Clock, DEFAULT_TOOLSETS, Sandbox, type SandboxError, type SandboxServices } from "@smb/sandbox";
import { type ToolDescription, type Toolset, describeTools, dispatchTo, toolsIn } from "@smb/sandbox";
import { OFFERS, type Run, TOOLSET_NAMES, type ToolName, invalidArgument } from "@smb/sandbox";
import { describeJson } from "@smb/files";
import { localTimeOf } from "@smb/support";
import * as Effect from "effect/Effect";

export interface ServerOptions<T extends Toolset = Toolset> {
  /** The toolsets to offer, or single tools. The six of a classic company unless given. */
  readonly toolsets?: ReadonlyArray<T | (ToolName & `${T}_${string}`)> | undefined;
  /** Offer the planted problems as `sandbox://anomalies`. */
  readonly exposeAnswers?: boolean | undefined;
}

/** A sandbox as every transport serves it. */
export interface ServedSandbox {
  /** The company as it began, for the resources and the instructions. */
  readonly dataset: Dataset;
  /** Asked whenever a client connects, which may be days into the run. */
  readonly today: () => string;
  readonly listTools: () => ReadonlyArray<ToolDescription>;
  /** It must itself refuse a tool that isn't listed, so that the attempt is in the run's trace. */
  readonly call: CallTool;
  readonly exposeAnswers: boolean;
  readonly isAdapted?: true;
}

const checkToolsets = (toolsets: unknown): Effect.Effect<void, SandboxError> => {
  const isKnown = (name: unknown): boolean => OFFERS.some((known) => known === name);
  const wrong: Array<unknown> = Array.isArray(toolsets) ? toolsets.filter((name) => !isKnown(name)) : [toolsets];
  return wrong.length === 0
    ? Effect.void
    : invalidArgument(`toolsets must be a list of ${TOOLSET_NAMES.join(", ")}; found ${describeJson(wrong[0])}.`);
};

/** The date as it was known at `knownAtMs`, until the run's clock moves. A living company goes by its clock alone. */
export const todayOn =
  (current: () => Run, known: string, knownAtMs = current().business.nowMs) =>
  (): string => {
    const { business, life } = current();
    return life === undefined && business.nowMs === knownAtMs
      ? known
      : localTimeOf(business.nowMs, business.company.timezone).date;
  };

/** Puts together what is served from the services that were provided. */
export const servedSandbox = <T extends Toolset>({
  toolsets,
  exposeAnswers = false,
}: ServerOptions<T> = {}): Effect.Effect<ServedSandbox, SandboxError, SandboxServices<T>> =>
  Effect.gen(function* () {
    yield* checkToolsets(toolsets ?? DEFAULT_TOOLSETS);
    const tools = toolsIn(toolsets ?? DEFAULT_TOOLSETS);
    const { current } = yield* Sandbox;
    return {
      dataset: current().initial,
      today: todayOn(current, yield* (yield* Clock).today()),
      listTools: () => describeTools(tools),
      call: dispatchTo(tools, yield* Effect.context<SandboxServices<T>>()),
      exposeAnswers,
    };
  });
