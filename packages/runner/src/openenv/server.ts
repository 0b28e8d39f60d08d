import { type HttpOptions, type Refusal, openHttpServer, pathOf, refusalOfCaller } from "@smb/mcp";
import * as Effect from "effect/Effect";
import * as Runtime from "effect/Runtime";
import { CannotRun } from "../errors.ts";
import { problemWithTasks } from "../running/options.ts";
import { admit } from "./connection.ts";
import { episodesOver } from "./episodes.ts";
import { MOST_MESSAGE_BYTES } from "./protocol.ts";
import { answerHttp } from "./routes.ts";
import { type SeatOptions, openSeats } from "./seats.ts";
import { type StartWorker, openPool } from "./threads/pool.ts";

export interface OpenEnvOptions extends HttpOptions, Omit<SeatOptions, "episodes"> {
  readonly startWorker: StartWorker;
}

const NOT_FOUND: Refusal = { status: 404, message: "Not found: the WebSocket is at /ws." };

/** Serves episodes over OpenEnv until the scope closes, and gives the server's base URL. */
export const serveOpenEnv = Effect.fnUntraced(function* (options: OpenEnvOptions) {
  const problem = problemWithTasks(options.tasks, options.level);
  if (problem !== undefined) return yield* new CannotRun({ message: problem });
  const { WebSocketServer } = yield* Effect.promise(() => import("ws"));
  const runtime = yield* Effect.runtime();
  const seats = openSeats({ ...options, episodes: episodesOver(yield* openPool(options.startWorker)) }, runtime);
  const { server, access, origin } = yield* openHttpServer(options);
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MOST_MESSAGE_BYTES,
    allowSynchronousEvents: false,
    verifyClient: ({ req: request }, decide) => {
      const refusal = refusalOfCaller(request, access) ?? (pathOf(request, access) === "/ws" ? undefined : NOT_FOUND);
      if (refusal === undefined) return decide(true);
      const { status, message, headers } = refusal;
      decide(false, status, JSON.stringify({ detail: message }), { "Content-Type": "application/json", ...headers });
    },
  });
  yield* Effect.addFinalizer(() =>
    Effect.sync(() => {
      sockets.close();
      for (const socket of sockets.clients) socket.terminate();
      for (const seat of seats.taken.values()) seat.free("the server is stopping");
    }),
  );

  server.on("request", (request, response) => Runtime.runFork(runtime, answerHttp(request, response, access, seats)));
  server.on("upgrade", (request, stream, head) => {
    const sessionId = new URLSearchParams(request.url?.split("?")[1]).get("session_id");
    sockets.handleUpgrade(request, stream, head, (socket) => admit(socket, sessionId, seats));
  });
  return origin;
});
