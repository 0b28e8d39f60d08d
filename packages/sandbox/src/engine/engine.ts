import { instantOf } from "@smb/support";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Option from "effect/Option";
import { type SandboxError, errorText, internalError, notFound } from "../errors.ts";
import { NO_SINK, type StateSinkService } from "../services/state-sink.ts";
import { decodeInput } from "../tools/input.ts";
import type { AnyTool, Host } from "../tools/tool.ts";
import { Draft } from "../business/draft.ts";
import { loggable } from "./loggable.ts";
import { type Run, applyStep } from "./run.ts";
import type { AuditEntry, Effects, Step, TraceEntry } from "./step.ts";

/** What came of a call, before any of it takes effect. */
export interface Attempt {
  /** What the caller is told. */
  readonly answer: Either.Either<unknown, SandboxError>;
  /** What happened, which a fault may hide from the caller. */
  readonly effects?: Effects;
  readonly injected?: true;
}

/** May give another outcome to a call that its tool has accepted. */
type Amend = (attempt: Attempt, tool: AnyTool, run: Run) => Attempt;

/** How the layers around an engine take part in a call. Each adds its own option, and passes on the others. */
export interface CallOptions {
  /** The tools on offer, in place of the engine's own. Any other is refused as unknown. */
  readonly tools?: ReadonlyArray<AnyTool>;
  /** Narrows the tools on offer to these toolsets. */
  readonly toolsets?: ReadonlyArray<string>;
  /** The time that the call sees, where an injected Clock decides it. It is read once the call's turn has come. */
  readonly now?: Effect.Effect<string>;
  readonly sink?: StateSinkService;
  readonly amend?: Amend;
  /** Keeps a step before it takes effect. If it fails, so does the call, and the run stays as it was. */
  readonly record?: (step: Step) => Effect.Effect<void, SandboxError>;
  /** Asked once the step is recorded. The answer is kept in the run, so that a fork knows it at no cost. */
  readonly sizeAfter?: () => number | undefined;
}

/** The one way in to a run: every service, transport and facade calls tools through here. */
export interface Engine {
  readonly call: (tool: string, input: unknown, options?: CallOptions) => Effect.Effect<unknown, SandboxError>;
  readonly current: () => Run;
  readonly restore: (run: Run) => void;
}

type Answer = Effect.Effect<unknown, SandboxError>;

const NO_CLOCK: Effect.Effect<string | undefined> = Effect.succeed(undefined);

const failureOf = (cause: Cause.Cause<SandboxError>): SandboxError =>
  Option.getOrElse(Cause.failureOption(cause), () => internalError(String(Cause.squash(cause))));

/** Suspended, so that anything thrown fails this call alone. */
const runTool = (tool: AnyTool, input: unknown, draft: Draft, host: Host): Effect.Effect<unknown, SandboxError> =>
  Effect.suspend(() => {
    const decoded = decodeInput(tool, input);
    return Either.isLeft(decoded) ? Effect.fail(decoded.left) : tool.handler(decoded.right as never, draft, host);
  });

export const unknownTool = (name: string, tools: ReadonlyArray<{ readonly name: string }>): SandboxError =>
  notFound(
    `there is no tool named ${JSON.stringify(name)}. The tools are ${tools.map((tool) => tool.name).join(", ")}.`,
  );

const within = (toolsets: CallOptions["toolsets"], tools: ReadonlyArray<AnyTool>): ReadonlyArray<AnyTool> =>
  toolsets === undefined ? tools : tools.filter(({ name }) => toolsets.some((one) => name.startsWith(`${one}_`)));

type Unfinished<A> = { -readonly [Key in keyof A]: A[Key] };

const stepOf = (
  run: Run,
  { at, tool, input }: { readonly at: string; readonly tool: string; readonly input: unknown },
  isChange: boolean,
  { answer, effects, injected }: Attempt,
): Step => {
  const error = Either.isLeft(answer) ? errorText(answer.left) : undefined;
  const seq = run.audit.length + 1;
  const trace: Unfinished<TraceEntry> = { seq: run.trace.length + 1, at, tool, input, outcome: error ? "error" : "ok" };
  if (error) trace.error = error;
  if (isChange) trace.auditSeq = seq;
  if (injected) trace.injected = injected;
  Object.freeze(trace);
  if (!isChange) return { trace };
  const changedIds = Object.freeze([...new Set(effects?.changes.map(({ id }) => id))]);
  const audit: AuditEntry = effects
    ? { seq, at, tool, input, result: "ok", changedIds }
    : { seq, at, tool, input, result: "error", error, changedIds };
  return { trace, audit: Object.freeze(audit), effects };
};

/** Checks a call's arguments, runs its tool, logs it and commits it. All else is a layer around this. */
export const bareEngine = (start: Run, ownTools: ReadonlyArray<AnyTool>): Engine => {
  let run = start;
  const oneAtATime = Effect.unsafeMakeSemaphore(1).withPermits(1);

  const callAt = (now: string | undefined, name: string, input: unknown, options: CallOptions): Answer => {
    const { sink = NO_SINK, amend, record, sizeAfter } = options;
    const tools = within(options.toolsets, options.tools ?? ownTools);
    const tool = tools.find((offered) => offered.name === name);
    const shownName = name.slice(0, 200);
    const draft = new Draft(run.business, now && instantOf(Date.parse(now)));
    const commit = (attempt: Attempt): Answer => {
      const logged = { at: draft.now, tool: shownName, input: loggable(input) };
      const step = stepOf(run, logged, tool?.changes === true, attempt);
      const apply = (): Answer => {
        const next = applyStep(run, step, draft);
        run = sizeAfter === undefined ? next : { ...next, bytes: sizeAfter() };
        return attempt.answer;
      };
      return record === undefined ? apply() : Effect.flatMap(record(step), apply);
    };
    if (tool === undefined) return commit({ answer: Either.left(unknownTool(shownName, tools)) });
    return Effect.matchCauseEffect(runTool(tool, input, draft, { run, sink }), {
      onFailure: (cause) => commit({ answer: Either.left(failureOf(cause)) }),
      onSuccess: (result) => {
        const attempt = { answer: Either.right(result), effects: tool.changes ? draft.effects() : undefined };
        return commit(amend?.(attempt, tool, run) ?? attempt);
      },
    });
  };

  return {
    call: (name, input, options = {}) =>
      oneAtATime(
        Effect.uninterruptible(Effect.flatMap(options.now ?? NO_CLOCK, (now) => callAt(now, name, input, options))),
      ),
    current: () => run,
    restore: (restored) => void (run = restored),
  };
};

/** The engine inside a layer that amends its calls. Layers further out have their say afterwards. */
export const amending = (engine: Engine, amend: Amend): Engine => ({
  ...engine,
  call: (name, input, options) =>
    engine.call(name, input, {
      ...options,
      amend: (given, tool, run) => {
        const attempt = amend(given, tool, run);
        return options?.amend?.(attempt, tool, run) ?? attempt;
      },
    }),
});
