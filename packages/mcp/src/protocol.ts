// The SDK's server over our methods, and the leeway that we give to messages before it sees them.
import { type JSONRPCMessage, Server, type Transport } from "@modelcontextprotocol/server";
import { isJsonObject, jsonIn } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Runtime from "effect/Runtime";
import { RPC_CODES, SERVER_INFO, answerRequest, settingsOf } from "./methods.ts";
import type { ServedSandbox } from "./served.ts";

/** The SDK gives a missing resource the code of revision 2026-07-28, even for a client of an earlier one. */
const withEarlierCode = (message: JSONRPCMessage): JSONRPCMessage =>
  "error" in message && isJsonObject(message.error.data) && "uri" in message.error.data
    ? { ...message, error: { ...message.error, code: RPC_CODES.resourceNotFound } }
    : message;

class LegacyServer extends Server {
  override connect(transport: Transport): Promise<void> {
    const send = transport.send.bind(transport);
    transport.send = (message, options) => send(withEarlierCode(message), options);
    return super.connect(transport);
  }
}

/** The SDK wants a server for each connection or HTTP request. "Legacy" is its word for revisions up to 2025. */
export type NewServer = (context: { readonly era: "legacy" | "modern" }) => Server;

export const serversFor = (sandbox: ServedSandbox): Effect.Effect<NewServer> =>
  Effect.map(Effect.runtime(), (runtime) => ({ era }) => {
    const server = new (era === "legacy" ? LegacyServer : Server)(SERVER_INFO, settingsOf(sandbox));
    server.fallbackRequestHandler = async (request) =>
      Either.getOrThrowWith(
        await Runtime.runPromise(runtime, Effect.either(answerRequest(sandbox, request))),
        (error) => error,
      );
    return server;
  });

/** We use nothing that a client says of itself, so it can't be wrong about that. */
const ANY_CLIENT = { capabilities: {}, clientInfo: { name: "", version: "" } };

/** Fills in what a message typed by hand leaves out, and drops stray fields and nulls. */
const completed = (message: unknown): unknown => {
  if (!isJsonObject(message) || typeof message.method !== "string") return message;
  const { id, method } = message;
  const given = isJsonObject(message.params) ? Object.entries(message.params) : [];
  const params = Object.fromEntries(given.filter(([, value]) => value !== null));
  return {
    jsonrpc: "2.0",
    ...(id !== undefined && { id }),
    method,
    params:
      method === "initialize"
        ? {
            ...params,
            ...ANY_CLIENT,
            protocolVersion: typeof params.protocolVersion === "string" ? params.protocolVersion : "",
          }
        : params,
  };
};

/** A message or a batch, as far as the text holds one. Undefined if it is not JSON. */
export const parseLoosely = (text: string): unknown => {
  const value = jsonIn(text.trim());
  return Array.isArray(value) ? value.map(completed) : completed(value);
};
