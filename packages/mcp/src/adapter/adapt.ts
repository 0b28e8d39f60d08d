// Serving through an adapter. The run's trace holds our calls, so graders never know of it.
import { type CallTool, type Engine, type Page, SandboxError, errorText, refusedBy, toolsIn } from "@smb/sandbox";
import { MAX_PAGE_SIZE, internalError, invalidArgument, unknownTool } from "@smb/sandbox";
import { cloneJson, instantOf, isJsonObject } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { ServedSandbox } from "../served.ts";
import { Verbatim } from "../tool-call.ts";
import type { AdapterContext, Adapting, CheckedTool, InnerCall, LoadedAdapter } from "./define.ts";
import { listingThrough } from "./listing.ts";

const MOST_INNER_CALLS = 10_000;
const MOST_RETRIES = 5;

/** The adapter's fault, and never the agent's. */
class Broken {
  constructor(readonly cause: unknown) {}
}

const broken = (problem: string): Effect.Effect<never, Broken> => Effect.fail(new Broken(problem));

/** By its tag, since an adapter's copy of the class may be another bundle's. */
const isRefusal = (error: unknown): error is SandboxError => isJsonObject(error) && error._tag === "SandboxError";

const attempt = <A>(action: () => A): Either.Either<A, SandboxError | Broken> =>
  Either.try({ try: action, catch: (error) => (isRefusal(error) ? error : new Broken(error)) });

const textOf = (value: unknown): string => {
  const text: string | undefined = typeof value === "string" ? value : JSON.stringify(value);
  if (text === undefined) throw new Error("it returned nothing");
  if (isJsonObject(value) && (Symbol.iterator in value || "then" in value))
    throw new Error("it returned a generator or a promise; put yield* before each call");
  return text;
};

const described = (cause: unknown): string => {
  const frames = cause instanceof Error ? (cause.stack ?? "").split("\n") : [];
  const place = frames.map((frame) => /^\s+at (?:.*\()?(.*\.[cm]?ts:\d+):\d+\)?$/.exec(frame)?.[1]).find(Boolean);
  return `${cause instanceof Error ? cause.message : String(cause)}${place === undefined ? "" : ` (${place})`}`;
};

function* call(tool: string, input: unknown = {}): Adapting<unknown> {
  return yield { tool, input };
}

function* all(tool: string, input: object = {}): Adapting<Array<unknown>> {
  const items: Array<unknown> = [];
  for (let offset: number | null = 0; offset !== null;) {
    const page = (yield { tool, input: { ...input, offset, limit: MAX_PAGE_SIZE } }) as Page<unknown>;
    items.push(...page.items);
    offset = page.nextOffset;
  }
  return items;
}

const isChange = (tool: string): boolean => toolsIn([tool]).some(({ changes }) => changes);

const didNothing = ({ code }: SandboxError): boolean => code === "unavailable" || code === "rate_limited";

/** `onBroken` is told what is wrong with the adapter, in words that are not for the agent. */
export const withAdapter = (
  served: ServedSandbox,
  engine: Engine,
  adapter: LoadedAdapter,
  onBroken: (problem: string) => void,
): ServedSandbox => {
  const offered = served.listTools();
  const offers = (tool: string): boolean => offered.some(({ name }) => name === tool);
  const { tools, own, renamed } = listingThrough(adapter, offered);
  const oneAtATime = Effect.unsafeMakeSemaphore(1).withPermits(1);
  const reworded = ({ code, message }: SandboxError): SandboxError =>
    new SandboxError({ code, message: renamed(String(message)) });

  const drive = Effect.fnUntraced(function* (
    tool: CheckedTool,
    input: unknown,
    context: AdapterContext,
    onRefused: () => void,
  ) {
    const read = tool.read(input);
    if ("problem" in read) return yield* invalidArgument(read.problem);
    const steps = yield* attempt(() => tool.run(read.value as never, context));
    if (steps?.[Symbol.iterator] === undefined)
      return yield* broken("its `run` must be a generator, as in `*run(input, sandbox) {}`");
    let hasTriedChange = false;
    let step = yield* attempt(() => steps.next());
    for (let made = 0; !step.done; made++) {
      const { tool: name, input: given }: Partial<InnerCall> = { ...step.value };
      if (typeof name !== "string") return yield* broken("it yielded no call; write `yield* sandbox.call(…)`");
      if (!offers(name))
        return yield* broken(
          `it called ${name}, which isn't offered here; add it to \`uses\`, or ask \`sandbox.offers\` first`,
        );
      if (made === MOST_INNER_CALLS) return yield* broken(`it made ${made} calls for one of the agent's`);
      // Under `faults`, many calls must not fail more often than one, nor "nothing was done" follow a change.
      const mayFail = made === 0 || (isChange(name) && !hasTriedChange);
      hasTriedChange ||= isChange(name);
      const answer = yield* Effect.either(
        Effect.retry(
          Effect.suspend(() => served.call(name, given)),
          { while: didNothing, times: mayFail ? 0 : MOST_RETRIES },
        ),
      );
      if (Either.isLeft(answer)) onRefused();
      step = yield* attempt(() =>
        Either.isLeft(answer) ? steps.throw(answer.left) : steps.next(cloneJson(answer.right)),
      );
    }
    return yield* attempt(() => textOf(step.value));
  });

  const callOwn = (tool: CheckedTool, input: unknown): Effect.Effect<Verbatim, SandboxError> => {
    const { company, nowMs } = engine.current().business;
    const context = { call, all, offers, company, now: instantOf(nowMs) } as AdapterContext;
    let isLogged = false;
    const refused = Effect.fnUntraced(function* (error: SandboxError) {
      const refusal = reworded(error);
      // One failure in the trace for one of the agent's, whether we refused it or the adapter did.
      if (!isLogged) yield* Effect.ignore(refusedBy(engine, tool.name, refusal));
      const shown = (): string => textOf(adapter.error ? adapter.error(refusal, context) : errorText(refusal));
      return new Verbatim(yield* Either.try({ try: shown, catch: (cause) => new Broken(cause) }), true);
    });
    return drive(tool, input, context, () => (isLogged = true)).pipe(
      Effect.map((text) => new Verbatim(text, false)),
      Effect.catchIf(isRefusal, refused),
      Effect.mapError(({ cause }) => {
        onBroken(`the adapter ${adapter.path} failed in ${tool.name}: ${described(cause)}`);
        return internalError(`${tool.name} broke down, through no fault of yours. It may have done part of its work.`);
      }),
    );
  };

  const callAny: CallTool = (name, input) => {
    const tool = own.find((candidate) => candidate.name === name);
    if (tool !== undefined) return callOwn(tool, input);
    return tools.some((listed) => listed.name === name)
      ? Effect.mapError(served.call(name, input), reworded)
      : refusedBy(engine, name, unknownTool(name.slice(0, 200), tools));
  };

  return {
    ...served,
    isAdapted: true,
    listTools: () => tools,
    call: (name, input) => oneAtATime(Effect.uninterruptible(Effect.suspend(() => callAny(name, input)))),
  };
};
