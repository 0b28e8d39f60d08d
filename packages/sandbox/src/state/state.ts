// How a run ended. A living run also keeps the effects of each step, from which it is rebuilt.
import type { Dataset, Message } from "@smb/records";
import type { AuditEntry, Effects, Step, TraceEntry } from "../engine/step.ts";

/** How a run ended: what graders read. */
export interface SandboxState {
  readonly dataset: Dataset;
  readonly audit: ReadonlyArray<AuditEntry>;
  readonly outbox: ReadonlyArray<Message>;
  readonly trace?: ReadonlyArray<TraceEntry>;
  readonly simulatedNow?: string;
  /** In a living company, what each call and the world did, from which each day is judged. */
  readonly steps?: ReadonlyArray<KeptEffects> | undefined;
}

export type WholeState = Required<Omit<SandboxState, "steps">> & Pick<SandboxState, "steps">;

/** The effects of the call with that `seq`. A wait's hold the world's steps. */
export interface KeptEffects extends Effects {
  readonly seq: number;
}

export const keptEffectsOf = (steps: ReadonlyArray<Step>): Array<KeptEffects> =>
  steps.flatMap(({ trace, effects }) => (effects === undefined ? [] : { seq: trace.seq, ...effects }));

/** Every call of a living run, as the engine made it. */
export const stepsIn = ({ trace = [], audit, steps = [] }: SandboxState): Array<Step> => {
  const effectsOf = new Map(steps.map(({ seq, ...effects }) => [seq, effects]));
  return trace.map((call) => ({
    trace: call,
    audit: audit[(call.auditSeq ?? 0) - 1],
    effects: effectsOf.get(call.seq),
  }));
};

export const isLiving = ({ world }: Dataset): boolean => world !== undefined;
