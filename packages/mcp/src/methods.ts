// What the server answers, whichever version of the SDK carries it.
import type { JsonObject } from "@smb/support";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import { version } from "../../../package.json";
import { instructionsOf, resourcesOf } from "./resources.ts";
import type { ServedSandbox } from "./served.ts";
import { answerOf } from "./tool-call.ts";

export const RPC_CODES = {
  parseError: -32700,
  invalidRequest: -32600,
  methodNotFound: -32601,
  invalidParams: -32602,
  resourceNotFound: -32002,
  refusedByTransport: -32000,
} as const;

/** A fault of the protocol. A refused tool call is not one: that is a result, for the model to read. */
export class RpcError extends Data.TaggedError("RpcError")<{
  readonly code: number;
  readonly message: string;
  readonly data?: JsonObject;
}> {}

export const replyId = (id: unknown): string | number | null =>
  typeof id === "string" || typeof id === "number" ? id : null;

/** For what is refused before the SDK sees it. */
export const errorReply = (code: number, message: string, id?: unknown): JsonObject => ({
  jsonrpc: "2.0",
  id: replyId(id),
  error: { code, message },
});

const quoted = (value: unknown): string => (typeof value === "string" ? JSON.stringify(value.slice(0, 200)) : "that");

export const SERVER_INFO = { name: "sandbox-mcp", version };

export const settingsOf = (
  sandbox: ServedSandbox,
): { capabilities: Record<"tools" | "resources", Record<string, never>>; instructions: string } => ({
  capabilities: { tools: {}, resources: {} },
  instructions: instructionsOf(sandbox),
});

type Method = (sandbox: ServedSandbox, params: JsonObject) => Effect.Effect<JsonObject, RpcError>;

const callTool: Method = ({ call }, { name, arguments: input }) =>
  typeof name === "string"
    ? Effect.map(answerOf(call, name, input), ({ text, isError }) => ({ content: [{ type: "text", text }], isError }))
    : new RpcError({ code: RPC_CODES.invalidParams, message: 'tools/call needs the tool\'s "name".' });

const MIME_TYPE = "application/json";

const listResources: Method = (sandbox) =>
  Effect.succeed({
    resources: resourcesOf(sandbox).map(({ read, ...listed }) => ({ ...listed, mimeType: MIME_TYPE })),
  });

const readResource: Method = (sandbox, { uri }) => {
  const offered = resourcesOf(sandbox);
  const found = offered.find((resource) => resource.uri === uri);
  if (found !== undefined)
    return Effect.succeed({
      contents: [{ uri, mimeType: MIME_TYPE, text: JSON.stringify(found.read(sandbox.dataset)) }],
    });
  const message = `No resource has ${quoted(uri)} as its uri. There are ${offered.map((resource) => resource.uri).join(", ")}.`;
  return new RpcError({ code: RPC_CODES.resourceNotFound, message, data: { uri: typeof uri === "string" ? uri : "" } });
};

const METHODS = new Map<string, Method>([
  ["tools/list", ({ listTools }) => Effect.succeed({ tools: listTools() })],
  ["tools/call", callTool],
  ["resources/list", listResources],
  ["resources/templates/list", () => Effect.succeed({ resourceTemplates: [] })],
  ["resources/read", readResource],
]);

/** A server's fallback handler. Given one for `tools/call`, the SDK would refuse loose arguments before we saw them. */
export const answerRequest = (
  sandbox: ServedSandbox,
  { method, params = {} }: { readonly method: string; readonly params?: JsonObject | undefined },
): Effect.Effect<JsonObject, RpcError> =>
  Effect.suspend(
    () =>
      METHODS.get(method)?.(sandbox, params) ??
      new RpcError({ code: RPC_CODES.methodNotFound, message: `Method not found: ${quoted(method)}` }),
  );
