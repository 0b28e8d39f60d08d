// OpenEnv's own use of POST /mcp: its MCP client makes a session there, and lists and calls tools in it.
import { RPC_CODES, RpcError, errorReply, replyId } from "@smb/mcp";
import { type JsonObject, isJsonObject, jsonIn } from "@smb/support";
import * as Effect from "effect/Effect";
import type { ProtocolError } from "./protocol.ts";
import { NO_SUCH_SESSION, type Seats } from "./seats.ts";
import type { Session } from "./session.ts";

const METHODS = ["openenv/session/create", "tools/list", "tools/call", "openenv/session/close"] as const;
const KNOWN = `The methods are ${METHODS.join(", ")}`;

const wrongParams = (message: string): RpcError => new RpcError({ code: RPC_CODES.invalidParams, message });

const callTool = Effect.fnUntraced(function* (session: Session, { name, arguments: input }: JsonObject) {
  if (typeof name !== "string") return yield* wrongParams('tools/call needs the tool\'s "name"');
  const { result, error } = yield* session.callTool(name, input);
  return error ? yield* wrongParams(error.message) : { ...result };
});

const answer = Effect.fnUntraced(function* (seats: Seats, request: JsonObject) {
  if (typeof request.method !== "string")
    return yield* new RpcError({ code: RPC_CODES.invalidRequest, message: `expected JSON with a "method". ${KNOWN}` });
  const method = METHODS.find((known) => known === request.method);
  if (method === undefined)
    return yield* new RpcError({ code: RPC_CODES.methodNotFound, message: `there is no such method. ${KNOWN}` });
  if (method === "openenv/session/create") return { session_id: (yield* seats.take()).id };
  const params = isJsonObject(request.params) ? request.params : {};
  const seat = seats.taken.get(params.session_id);
  if (seat === undefined) return yield* wrongParams(NO_SUCH_SESSION);
  // Closing doesn't wait its turn, so that it can end a grading that never would.
  if (method === "openenv/session/close") {
    seat.free("the session was closed");
    return { session_id: seat.id, closed: true };
  }
  seat.touch();
  const work: Effect.Effect<object, RpcError | ProtocolError> =
    method === "tools/call" ? callTool(seat.session, params) : Effect.map(seat.session.tools, (tools) => ({ tools }));
  const done = yield* Effect.promise(() => seat.inTurn(Effect.exit(work)));
  return yield* done ?? wrongParams(NO_SUCH_SESSION);
});

export const answerMcp = (seats: Seats, text: string): Effect.Effect<JsonObject> => {
  const parsed = jsonIn(text);
  const request = isJsonObject(parsed) ? parsed : {};
  return Effect.match(answer(seats, request), {
    onSuccess: (result) => ({ jsonrpc: "2.0", id: replyId(request.id), result }),
    onFailure: (error) =>
      errorReply(error._tag === "RpcError" ? error.code : RPC_CODES.refusedByTransport, error.message, request.id),
  });
};
