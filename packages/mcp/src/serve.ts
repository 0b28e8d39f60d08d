// MCP over whichever services are provided.
import type { DefaultToolset, SandboxError, SandboxServices, Toolset } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { type HttpOptions, type ListenError, serveHttp } from "./http/host.ts";
import { serveLines } from "./stdio.ts";
import { type ServedSandbox, type ServerOptions, servedSandbox } from "./served.ts";

export const putOnStdio = Effect.fnUntraced(function* (sandbox: ServedSandbox) {
  yield* serveLines(sandbox, process.stdin, process.stdout);
});

export const putOnHttp = (
  sandbox: ServedSandbox,
  options?: HttpOptions,
): Effect.Effect<string, ListenError, Scope.Scope> =>
  Effect.flatMap(serveHttp(options), (host) => host.mount(sandbox, "/mcp"));

/** Serves until stdin has ended and all of it is answered. */
export const serveOverStdio = <T extends Toolset = DefaultToolset>(
  options?: ServerOptions<T>,
): Effect.Effect<void, SandboxError, SandboxServices<T>> => Effect.flatMap(servedSandbox(options), putOnStdio);

/** Serves until the scope closes, and gives the URL. */
export const serveOverHttp = <T extends Toolset = DefaultToolset>(
  options?: ServerOptions<T> & HttpOptions,
): Effect.Effect<string, SandboxError | ListenError, SandboxServices<T> | Scope.Scope> =>
  Effect.flatMap(servedSandbox(options), (sandbox) => putOnHttp(sandbox, options));
