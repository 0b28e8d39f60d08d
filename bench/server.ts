// The built sandbox-mcp, measured through the official client.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { awaitedMs, reportRatio, sideBySide } from "./measure.ts";

const SANDBOX = "dist/bin/sandbox-mcp.js";
const MEMORY_SERVER = "node_modules/@modelcontextprotocol/server-memory/dist/index.js";

const folder = mkdtempSync(join(tmpdir(), "smb-bench-"));
let runs = 0;
const saving = (): Array<string> => [SANDBOX, "--state-out", join(folder, `${runs++}.json`)];

const connect = async (args: Array<string>): Promise<Client> => {
  const client = new Client({ name: "bench", version: "1" });
  const env = { MEMORY_FILE_PATH: join(folder, "memory.jsonl") };
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, stderr: "ignore" }));
  return client;
};

const call = async (client: Client, name: string, input: Record<string, unknown> = {}): Promise<void> => {
  const { isError, content } = await client.callTool({ name, arguments: input });
  if (isError) throw new Error(JSON.stringify(content));
};

const firstCall = async (args: Array<string>, name: string): Promise<number> => {
  const started = performance.now();
  const client = await connect(args);
  await call(client, name);
  const took = performance.now() - started;
  await client.close();
  return took;
};

const start = async (): Promise<void> => {
  const [beside, plain, saved] = await sideBySide(41, [
    () => firstCall([MEMORY_SERVER], "read_graph"),
    () => firstCall([SANDBOX], "crm_list_quotes"),
    () => firstCall(saving(), "crm_list_quotes"),
  ]);
  reportRatio("spawn to first answered call / server-memory", plain, beside, 1.5);
  reportRatio("the same with --state-out / server-memory", saved, beside, 1.5);
};

const write = async (): Promise<void> => {
  const client = await connect(saving());
  const [ping, written] = await sideBySide(5_000, [
    () => awaitedMs(() => client.ping()),
    () => awaitedMs(() => call(client, "crm_create_task", { title: "Call" })),
  ]);
  reportRatio("a journalled write over stdio / a ping", written, ping, 3);
  await client.close();
};

const memory = async (): Promise<void> => {
  const server = spawn(process.execPath, [SANDBOX, "--http", "0"]);
  const [url = ""] = /http:\S+/.exec(String(await once(server.stderr, "data"))) ?? [];
  const requests = {
    "other requests": ["initialize", "ping", "tools/list", "resources/list"].map((method) => ({ method })),
    "tool calls": [{ method: "tools/call", params: { name: "crm_list_quotes", arguments: { limit: 1 } } }],
  };
  for (const [kind, messages] of Object.entries(requests)) {
    for (let sent = 1; sent <= 40_000; sent++) {
      const body = JSON.stringify({ jsonrpc: "2.0", id: 1, ...messages[sent % messages.length] });
      await (await fetch(url, { method: "POST", body })).text();
      if (sent % 10_000 > 0) continue;
      const kilobytes = Number(execFileSync("ps", ["-o", "rss=", "-p", String(server.pid)]));
      console.log(`${sent} ${kind} over HTTP: ${Math.round(kilobytes / 1024)} MB resident`);
    }
  }
  server.kill();
};

for (const [name, measure] of Object.entries({ start, write, memory }))
  if ((process.argv[2] ?? name) === name) await measure();
rmSync(folder, { recursive: true });
