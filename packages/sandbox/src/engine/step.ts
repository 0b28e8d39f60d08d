// What one call leaves behind, as plain data.
import { type Arrival, type Happening, Instant, type Message } from "@smb/records";
import * as Schema from "effect/Schema";
import type { RecordChange } from "../business/business.ts";

const Outcome = Schema.Literal("ok", "error");

/** An attempted change. */
export const AuditEntry = Schema.Struct({
  seq: Schema.Int,
  at: Instant,
  tool: Schema.String,
  input: Schema.Unknown,
  result: Outcome,
  error: Schema.optional(Schema.String),
  changedIds: Schema.Array(Schema.String),
});
export interface AuditEntry extends Schema.Schema.Type<typeof AuditEntry> {}

/** A call as its caller saw it. */
export const TraceEntry = Schema.Struct({
  seq: Schema.Int,
  at: Instant,
  tool: Schema.String,
  input: Schema.Unknown,
  outcome: Outcome,
  error: Schema.optional(Schema.String),
  /** For an attempted change, its entry in the audit log. */
  auditSeq: Schema.optional(Schema.Int),
  /** The error came from the `faults` pressure. The audit entry says whether the change landed all the same. */
  injected: Schema.optional(Schema.Literal(true)),
});
export interface TraceEntry extends Schema.Schema.Type<typeof TraceEntry> {}

/** One thing that the world did, as plain data. A part that would be empty is left out. */
export interface WorldStep {
  /** `clock` only moves the clock, and `closing` ends the day. */
  readonly cause: "reaction" | "happening" | "morning" | "clock" | "closing";
  readonly at: string;
  /** The happening that it took off the agenda. */
  readonly happened?: string;
  readonly changes?: ReadonlyArray<RecordChange>;
  readonly secrets?: ReadonlyArray<RecordChange>;
  readonly planned?: ReadonlyArray<Happening>;
  readonly arrived?: ReadonlyArray<Arrival>;
}

/** What a successful write did to the business, as plain data. */
export interface Effects {
  /** The business went back to how it started. */
  readonly reset: boolean;
  readonly changes: ReadonlyArray<RecordChange>;
  readonly sent: ReadonlyArray<Message>;
  readonly nowMs: number;
  readonly idsIssued: number;
  /** What the world did while the agent waited. All else here is the agent's doing. */
  readonly world?: ReadonlyArray<WorldStep>;
}

/** One call's whole effect on a run, as plain data: what a journal keeps. Only a wait's holds anything hidden. */
export interface Step {
  readonly trace: TraceEntry;
  readonly audit?: AuditEntry;
  readonly effects?: Effects;
}
