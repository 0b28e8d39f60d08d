// OpenEnv's WebSocket messages, and this environment's actions and observations within them.
import { describeJson, fileErrorOf } from "@smb/files";
import { LEVELS, PRESSURES, SIZES } from "@smb/records";
import { isJsonObject, jsonIn } from "@smb/support";
import * as Data from "effect/Data";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";

export const MOST_MESSAGE_BYTES = 1024 * 1024;

type ErrorCode =
  "INVALID_JSON" | "UNKNOWN_TYPE" | "VALIDATION_ERROR" | "EXECUTION_ERROR" | "CAPACITY_REACHED" | "SESSION_ERROR";

export class ProtocolError extends Data.TaggedError("ProtocolError")<{
  readonly code: ErrorCode;
  readonly message: string;
  /** Sent beside the message. */
  readonly details?: object;
}> {}

export const invalid = (message: string): ProtocolError => new ProtocolError({ code: "VALIDATION_ERROR", message });
export const cannot = (message: string): ProtocolError => new ProtocolError({ code: "EXECUTION_ERROR", message });
export const noSession = (message: string): ProtocolError => new ProtocolError({ code: "SESSION_ERROR", message });

const AnyObject = Schema.Record({ key: Schema.String, value: Schema.Unknown });

/** Python sends None for what it wasn't given. */
const omissible = <A>(schema: Schema.Schema<A>): Schema.optionalWith<Schema.Schema<A>, { nullable: true }> =>
  Schema.optionalWith(schema, { nullable: true });

const ResetOptions = Schema.Struct({
  task: omissible(Schema.String),
  industry: omissible(Schema.String),
  // Checked apart, since a schema's error would quote it.
  seed: omissible(Schema.Unknown),
  size: omissible(Schema.Literal(...SIZES)),
  pressure: omissible(Schema.Array(Schema.Literal(...PRESSURES))),
  level: omissible(Schema.Literal(...LEVELS)),
  episode_id: omissible(Schema.String.pipe(Schema.maxLength(255))),
});
export type ResetOptions = typeof ResetOptions.Type;

/** OpenEnv's own action classes all carry this. It is ignored. */
const metadata = omissible(AnyObject);

export const Action = Schema.Union(
  Schema.Struct({ type: Schema.Literal("list_tools"), metadata }),
  Schema.Struct({
    type: Schema.Literal("call_tool"),
    tool_name: Schema.String,
    // Whatever a model wrote goes to the tool, whose refusal the model can read.
    arguments: omissible(Schema.Unknown),
    metadata,
  }),
  Schema.Struct({ type: Schema.Literal("finish"), failed_checks: omissible(Schema.Boolean), metadata }),
);
export type Action = typeof Action.Type;

const EpisodeNotes = Schema.Struct({
  prompt: Schema.optional(Schema.String),
  ended: Schema.optional(Schema.Literal("finish", "step_limit", "size_limit")),
  outcome: Schema.optional(Schema.String),
  failed_checks: Schema.optional(
    Schema.Array(Schema.Struct({ id: Schema.String, kind: Schema.String, detail: Schema.String })),
  ),
});
export type EpisodeNotes = typeof EpisodeNotes.Type;

export const Observation = Schema.Struct({
  ...EpisodeNotes.fields,
  metadata: Schema.optional(EpisodeNotes),
  tools: Schema.optional(
    Schema.Array(Schema.Struct({ name: Schema.String, description: Schema.String, input_schema: Schema.Object })),
  ),
  tool_name: Schema.optional(Schema.String),
  result: Schema.optional(
    Schema.Struct({
      content: Schema.Array(Schema.Struct({ type: Schema.Literal("text"), text: Schema.String })),
      data: Schema.String,
      is_error: Schema.Boolean,
    }),
  ),
  error: Schema.optional(
    Schema.NullOr(Schema.Struct({ error_type: Schema.Literal("tool_not_found"), message: Schema.String })),
  ),
});
export type Observation = typeof Observation.Type;

export const SessionState = Schema.Struct({
  episode_id: Schema.NullOr(Schema.String),
  step_count: Schema.Number,
  max_steps: Schema.Number,
  done: Schema.Boolean,
});
export type SessionState = typeof SessionState.Type;

interface StepResult {
  readonly observation: Observation;
  readonly reward: number | null;
  readonly done: boolean;
}

export type SocketReply =
  | { readonly type: "observation"; readonly data: StepResult }
  | { readonly type: "state"; readonly data: SessionState }
  | { readonly type: "error"; readonly data: Pick<ProtocolError, "code" | "message"> };

export const errorReplyOf = ({ code, message, details }: ProtocolError): SocketReply => ({
  type: "error",
  data: { message, code, ...details },
});

type SocketRequest =
  | { readonly type: "reset"; readonly options: ResetOptions }
  | { readonly type: "step"; readonly action: Action }
  | { readonly type: "state" | "close" };

/** A misspelt `pressure` or `seed` must not give some other episode in silence. */
const decoderOf = <A, I>(
  schema: Schema.Schema<A, I>,
  name: string,
): ((data: unknown) => Either.Either<A, ProtocolError>) => {
  const decode = Schema.decodeUnknownEither(schema, { onExcessProperty: "error" });
  return (data) => Either.mapLeft(decode(data), (error) => invalid(fileErrorOf(error, name, ["data"]).message));
};

const decodeReset = decoderOf(ResetOptions, "reset");
const decodeAction = decoderOf(Action, "step");

export const parseRequest = (text: string): Either.Either<SocketRequest, ProtocolError> => {
  const message = jsonIn(text);
  // The parser's own words would quote the text, which may hold a seed.
  if (message === undefined)
    return Either.left(new ProtocolError({ code: "INVALID_JSON", message: "the message is not JSON" }));
  if (!isJsonObject(message)) return Either.left(invalid('a message must be an object such as {"type": "state"}'));
  const { type, data } = message;
  if (type === "state" || type === "close") return Either.right({ type });
  if (type === "step") return Either.map(decodeAction(data), (action) => ({ type, action }));
  if (type === "reset") {
    const stray = Object.keys(message).find((key) => key !== "type" && key !== "data");
    if (stray !== undefined) return Either.left(invalid(`reset: ${describeJson(stray)} must be inside "data"`));
    return Either.map(decodeReset(data ?? {}), (options) => ({ type, options }));
  }
  const problem = `a message's type must be reset, step, state or close, not ${describeJson(type)}`;
  return Either.left(new ProtocolError({ code: "UNKNOWN_TYPE", message: problem }));
};
