import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { type CallTool, internalError } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import { outputOf } from "./tool-call.ts";

const textOf = ({ content }: CallToolResult): string =>
  content.map((part) => (part.type === "text" ? part.text : "")).join("");

/** Calls tools through a connected client, so that `servicesOver` can run a solution across real MCP. */
export const callOverMcp =
  (client: Pick<Client, "callTool">): CallTool =>
  (tool, input) =>
    Effect.tryPromise({
      try: async (signal) => {
        const request = { name: tool, arguments: input as Record<string, unknown> | undefined };
        return (await client.callTool(request, undefined, { signal })) as CallToolResult;
      },
      catch: (error) => internalError(String(error)),
    }).pipe(Effect.flatMap((result) => outputOf({ text: textOf(result), isError: result.isError === true })));
