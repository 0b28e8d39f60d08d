// What OpenEnv asks of a server over plain HTTP.
import type { IncomingMessage, ServerResponse } from "node:http";
import { type Access, pathOf, readBody, refusalOfCaller, sendJson } from "@smb/mcp";
import * as Effect from "effect/Effect";
import * as JSONSchema from "effect/JSONSchema";
import { description, name, version } from "../../../../package.json";
import { answerMcp } from "./mcp-session.ts";
import { Action, MOST_MESSAGE_BYTES, Observation, SessionState } from "./protocol.ts";
import type { Seats } from "./seats.ts";

/** OpenEnv reads this as the version of its HTTP standard, and not of the environment. */
const STANDARD_VERSION = "1.0.0";

const WHERE_EPISODES_ARE = "Episodes are played over a WebSocket at /ws.";

interface Route {
  readonly method: "GET" | "POST";
  readonly summary: string;
  /** Absent where the answer depends on the request. */
  readonly body?: () => unknown;
}

const ROUTES: ReadonlyMap<string, Route> = new Map<string, Route>([
  ["/health", { method: "GET", summary: "Whether the server is up", body: () => ({ status: "healthy" }) }],
  ["/metadata", { method: "GET", summary: "What this environment is", body: () => ({ name, description, version }) }],
  [
    "/schema",
    {
      method: "GET",
      summary: "JSON Schemas of actions, observations and the state",
      body: () => ({
        action: JSONSchema.make(Action),
        observation: JSONSchema.make(Observation),
        state: JSONSchema.make(SessionState),
      }),
    },
  ],
  ["/mcp", { method: "POST", summary: "Sessions, and the tools of their episodes, over JSON-RPC" }],
  ["/openapi.json", { method: "GET", summary: "This document", body: () => openApi() }],
]);

const openApi = (): object => ({
  openapi: "3.1.0",
  info: { title: name, description: WHERE_EPISODES_ARE, version: STANDARD_VERSION },
  paths: Object.fromEntries(
    [...ROUTES].map(([path, { method, summary }]) => [
      path,
      { [method.toLowerCase()]: { responses: { 200: { description: summary } } } },
    ]),
  ),
});

export const answerHttp = Effect.fnUntraced(function* (
  request: IncomingMessage,
  response: ServerResponse,
  access: Access,
  seats: Seats,
) {
  const refusal = refusalOfCaller(request, access);
  if (refusal !== undefined) return sendJson(response, refusal.status, { detail: refusal.message }, refusal.headers);
  const route = ROUTES.get(pathOf(request, access));
  if (route === undefined) return sendJson(response, 404, { detail: `Not found. ${WHERE_EPISODES_ARE}` });
  if (request.method !== route.method)
    return sendJson(response, 405, { detail: `Method not allowed: use ${route.method}.` }, { Allow: route.method });
  if (route.body !== undefined) return sendJson(response, 200, route.body());
  const text = yield* readBody(request, MOST_MESSAGE_BYTES);
  if (text === undefined) return sendJson(response, 413, { detail: "A request may have at most 1 MB." });
  sendJson(response, 200, yield* answerMcp(seats, text));
});
