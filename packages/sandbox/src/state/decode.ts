// What a state file may hold. Only `dataset`, `audit` and `outbox` are needed.
import { FileError, decodeDataset, decodeTolerantly, describeJson, kindOfFile } from "@smb/files";
import { Arrival, COLLECTIONS, Happening, Instant, Message, RECORD_SCHEMAS } from "@smb/records";
import { type JsonObject, isJsonObject } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { AuditEntry, TraceEntry } from "../engine/step.ts";
import type { StartingPoint } from "./starting-point.ts";
import { STATE_FORMAT_VERSION, ServerSetup } from "./state-file.ts";
import type { KeptEffects } from "./state.ts";

// These are functions because a server that starts a new run reads no state, and needn't build them.
const startingPointSchema = (): Schema.Schema<StartingPoint> => {
  const changes = COLLECTIONS.map((collection) => {
    const before = Schema.Array(Schema.Struct({ index: Schema.NonNegativeInt, record: RECORD_SCHEMAS[collection] }));
    return [collection, Schema.optional(Schema.Struct({ before, addedIds: Schema.Array(Schema.String) }))] as const;
  });
  return Schema.Struct({
    digest: Schema.String,
    changes: Schema.Struct(Object.fromEntries(changes)),
    idsIssued: Schema.NonNegativeInt,
  });
};

/** The records in it are checked by being played back: they must lead to the file's own dataset. */
const keptEffectsSchema = (): Schema.Schema<KeptEffects> => {
  const changes = Schema.Array(Schema.Struct({ collection: Schema.String, id: Schema.String, record: Schema.Unknown }));
  const worldStep = Schema.Struct({
    cause: Schema.Literal("reaction", "happening", "morning", "clock", "closing"),
    at: Instant,
    happened: Schema.optional(Schema.String),
    changes: Schema.optional(changes),
    secrets: Schema.optional(changes),
    planned: Schema.optional(Schema.Array(Happening)),
    arrived: Schema.optional(Schema.Array(Arrival)),
  });
  return Schema.Struct({
    seq: Schema.Int,
    reset: Schema.Boolean,
    changes,
    sent: Schema.Array(Message),
    nowMs: Schema.Finite,
    idsIssued: Schema.NonNegativeInt,
    world: Schema.optional(Schema.Array(worldStep)),
  }) as unknown as Schema.Schema<KeptEffects>;
};

const NEEDED_KEYS = ["dataset", "audit", "outbox"];

const wrongKind = (value: unknown): string | undefined => {
  if (kindOfFile(value) === "dataset")
    return "this is a dataset, not a state file; give the file that sandbox-mcp wrote to --state-out";
  const expected = 'not a state file: expected an object with "dataset", "audit" and "outbox"';
  if (!isJsonObject(value)) return `${expected}, found ${describeJson(value)}`;
  if (typeof value.formatVersion === "number" && value.formatVersion > STATE_FORMAT_VERSION)
    return `its formatVersion is ${value.formatVersion}, and this release reads up to ${STATE_FORMAT_VERSION}; upgrade smb-sandbox`;
  // Some programs drop empty lists, but a file that has no format version either may be anything.
  const missing = (value.formatVersion === undefined ? NEEDED_KEYS : ["dataset"]).find((key) => !(key in value));
  return missing === undefined ? undefined : `${expected}, but there is no "${missing}"`;
};

export const decodeState = Effect.fnUntraced(function* (value: unknown, source: string) {
  const problem = wrongKind(value);
  if (problem !== undefined) return yield* new FileError({ source, problem });
  const { dataset: records, ...others } = value as JsonObject;
  const dataset = yield* decodeDataset(records, source, ["dataset"]);
  const rest = Schema.Struct({
    formatVersion: Schema.optional(Schema.Int.pipe(Schema.positive())),
    savedAt: Schema.optional(Instant),
    simulatedNow: Schema.optional(Instant),
    audit: Schema.Array(AuditEntry),
    outbox: Schema.Array(Message),
    trace: Schema.optional(Schema.Array(TraceEntry)),
    steps: Schema.optional(Schema.Array(keptEffectsSchema())),
    initial: Schema.optional(startingPointSchema()),
    setup: Schema.optional(ServerSetup),
  });
  return { ...(yield* decodeTolerantly(rest, others, source)), dataset };
});
