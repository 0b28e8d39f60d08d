import { randomBytes } from "node:crypto";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import * as Runtime from "effect/Runtime";
import type * as Scope from "effect/Scope";
import type { ServedSandbox } from "../served.ts";
import { exchange } from "./exchange.ts";
import { type Access, isLoopback } from "./guard.ts";

export interface HttpOptions {
  /** 0, the default, picks a free one. */
  readonly port?: number | undefined;
  /** 127.0.0.1 unless given. Any address but loopback needs a token. */
  readonly host?: string | undefined;
  readonly token?: string | undefined;
}

export interface HttpHost {
  /** Serves the sandbox until the scope closes, and gives its URL. The path is unguessable unless one is given. */
  readonly mount: (sandbox: ServedSandbox, path?: string) => Effect.Effect<string, never, Scope.Scope>;
}

export class ListenError extends Data.TaggedError("ListenError")<{ readonly message: string }> {}

const LISTEN_PROBLEMS: Readonly<Record<string, string>> = {
  EADDRINUSE: "the port is in use; port 0 picks a free one",
  EACCES: "permission denied",
  EADDRNOTAVAIL: "this machine has no such address",
};

/** Longer than clients keep an idle connection, so that none sends a call down one that is being closed. */
const KEEP_ALIVE_MS = 10 * 60_000;

const listen = (server: Server, port: number, host: string): Effect.Effect<void, ListenError> =>
  Effect.async((resume) => {
    server.on("error", ({ code = "", message }: NodeJS.ErrnoException) =>
      resume(new ListenError({ message: `can't listen on ${host}:${port}: ${LISTEN_PROBLEMS[code] ?? message}` })),
    );
    server.listen({ port, host }, () => resume(Effect.void));
  });

const close = (server: Server): Effect.Effect<void> =>
  Effect.async((resume) => {
    server.close(() => resume(Effect.void));
    server.closeAllConnections();
  });

const originOf = ({ address, family, port }: AddressInfo): string =>
  `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;

/** Listens until the scope closes. The caller adds its handlers, and puts every request to `refusalOfCaller`. */
export const openHttpServer = Effect.fnUntraced(function* ({ port = 0, host = "127.0.0.1", token }: HttpOptions) {
  if (!isLoopback(host) && !token)
    return yield* new ListenError({ message: `${host} is not a loopback address, so it needs a token` });
  // Loaded only here, so that a stdio server starts without it.
  const { createServer } = yield* Effect.promise(() => import("node:http"));
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  yield* Effect.acquireRelease(listen(server, port, host), () => close(server));
  const access: Access = { host, token };
  return { server, access, origin: originOf(server.address() as AddressInfo) };
});

/** Stateless Streamable HTTP on one port, for as many sandboxes as are mounted, until the scope closes. */
export const serveHttp = Effect.fnUntraced(function* (options: HttpOptions = {}) {
  const run = Runtime.runFork(yield* Effect.runtime());
  const mounts = new Map<string, ServedSandbox>();
  const { server, access, origin } = yield* openHttpServer(options);
  server.on("request", (request, response) => run(exchange(request, response, access, mounts)));
  const mount: HttpHost["mount"] = Effect.fnUntraced(function* (sandbox, given) {
    const path = given ?? `/${randomBytes(16).toString("hex")}/mcp`;
    yield* Effect.addFinalizer(() => Effect.sync(() => mounts.delete(path)));
    mounts.set(path, sandbox);
    return `${origin}${path}`;
  });
  return { mount };
});
