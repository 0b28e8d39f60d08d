// How a run ended. A living run also keeps the effects of each step, from which it is rebuilt.
import { Arrival, type Dataset, Happening, Instant, Message } from "@smb/records";
import * as Schema from "effect/Schema";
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

const Changes = Schema.Array(Schema.Struct({ collection: Schema.String, id: Schema.String, record: Schema.Unknown }));

const WorldStep = Schema.Struct({
  cause: Schema.Literal("reaction", "happening", "morning", "clock", "closing"),
  at: Instant,
  happened: Schema.optional(Schema.String),
  changes: Schema.optional(Changes),
  secrets: Schema.optional(Changes),
  planned: Schema.optional(Schema.Array(Happening)),
  arrived: Schema.optional(Schema.Array(Arrival)),
});

/** The records in it are checked by being played back: they must lead to the file's own dataset. */
export const KeptEffects = Schema.Struct({
  seq: Schema.Int,
  reset: Schema.Boolean,
  changes: Changes,
  sent: Schema.Array(Message),
  nowMs: Schema.Finite,
  idsIssued: Schema.NonNegativeInt,
  world: Schema.optional(Schema.Array(WorldStep)),
}) as unknown as Schema.Schema<KeptEffects>;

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
