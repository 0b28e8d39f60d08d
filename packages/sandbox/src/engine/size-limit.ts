// No agent can make its episode outgrow the memory, or the files that have to be read back.
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { SandboxError } from "../errors.ts";
import type { CallOptions, Engine } from "./engine.ts";
import { refusedBy } from "./refusal.ts";
import { type Run, stateOfRun } from "./run.ts";
import type { Step, TraceEntry } from "./step.ts";

export interface SizeLimit {
  readonly calls: number;
  /** Of the calls, and of what they changed and sent, as JSON. */
  readonly bytes: number;
}

const MEGABYTE = 1024 * 1024;

/** With its company, an episode has to fit in a file that `readJsonFile` takes. */
const EPISODE_LIMIT: SizeLimit = { calls: 100_000, bytes: 64 * MEGABYTE };

/** A state file is up to twice an episode's size, so the last of these is as far as it can go. */
const LIMITS_BY_LEVEL: Readonly<Record<number, SizeLimit>> = {
  4: { calls: 200_000, bytes: 96 * MEGABYTE },
  5: { calls: 400_000, bytes: 112 * MEGABYTE },
};

const limitFor = ({ business }: Run): SizeLimit => LIMITS_BY_LEVEL[business.meta.level ?? 0] ?? EPISODE_LIMIT;

const CODE = "resource_exhausted";

/** Why the episode with this last call was stopped, if it was. The refusal ends its trace, so a state file tells too. */
export const limitPassedIn = (last: TraceEntry | undefined): string | undefined =>
  last?.error?.startsWith(`${CODE}: `) ? last.error.slice(CODE.length + 2) : undefined;

export const limitPassedBy = (run: Run): string | undefined => limitPassedIn(run.trace.toArray(1)[0]);

const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** A run that was read from a file has to be measured. Only a living one still has its steps. */
const sizeOf = (run: Run): number => {
  if (run.bytes !== undefined || run.trace.length === 0) return run.bytes ?? 0;
  const steps = run.life?.steps.toArray();
  return steps?.reduce((sum, step) => sum + bytesOf(step), 0) ?? bytesOf(stateOfRun(run)) - bytesOf(run.initial);
};

const refusalFor = (reason: string): SandboxError => new SandboxError({ code: CODE, message: reason });

/** The call that would pass the limit is refused, and logged without its arguments. Later ones are only refused. */
export const withSizeLimit = (engine: Engine, { calls, bytes }: SizeLimit = limitFor(engine.current())): Engine => {
  const over = (limit: string): SandboxError =>
    refusalFor(`the episode has passed its limit of ${limit}, so it is over and has failed.`);

  /** The run's size with that step. */
  const admit = (step: Step): Either.Either<number | undefined, SandboxError> => {
    const run = engine.current();
    const passed = limitPassedBy(run);
    if (passed !== undefined) return Either.left(refusalFor(passed));
    if (limitPassedIn(step.trace) !== undefined) return Either.right(run.bytes);
    if (run.trace.length >= calls) return Either.left(over(`${calls} calls`));
    const size = sizeOf(run) + bytesOf(step);
    return size > bytes ? Either.left(over(`${bytes / MEGABYTE} MB of calls and changes`)) : Either.right(size);
  };

  return {
    ...engine,
    call: (name, input, given) => {
      let size: number | undefined;
      const record: CallOptions["record"] = (step) => {
        const admitted = admit(step);
        if (Either.isLeft(admitted)) return admitted.left;
        size = admitted.right;
        return given?.record?.(step) ?? Effect.void;
      };
      const options: CallOptions = { ...given, record, sizeAfter: () => size };
      return Effect.catchIf(
        engine.call(name, input, options),
        ({ code }) => code === CODE,
        (error) => refusedBy(engine, name, error, options),
      );
    },
  };
};
