import { MessageChannel } from "node:worker_threads";
import { type OpenEnvOptions, openEpisode, serveOpenEnv, workForServer } from "@smb/runner";
import { runPlain } from "@smb/support";
import { getWorkflow } from "@smb/tasks";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Logger from "effect/Logger";
import * as Scope from "effect/Scope";
import { describe, expect, it, onTestFinished } from "vitest";
import { solve } from "../src/export/reference.ts";
import { connectOpenEnv } from "./support/openenv-client.ts";
import { quotes } from "./support/runs.ts";

const COMPANY = { industry: "dental-clinic", seed: 918_273_645, size: "small" } as const;
const RESET = { task: quotes.id, ...COMPANY };

const serve = (options: Partial<OpenEnvOptions> = {}, log: Array<unknown> = []) => {
  const scope = Effect.runSync(Scope.make());
  onTestFinished(() => Effect.runPromise(Scope.close(scope, Exit.void)));
  const { tasks = [quotes, getWorkflow("monday-morning")] } = options;
  // The workers share this thread, but are reached as real ones are.
  const startWorker = () => {
    const { port1, port2 } = new MessageChannel();
    workForServer(port2, tasks);
    return Object.assign(port1, { terminate: () => port1.close() }) as never;
  };
  return serveOpenEnv({ tasks, startWorker, capacity: 10, maxSteps: 100, idleTimeout: 600, ...options }).pipe(
    Scope.extend(scope),
    Effect.provide(
      Logger.replace(
        Logger.defaultLogger,
        Logger.make(({ message }) => log.push(message)),
      ),
    ),
    Effect.runPromise,
  );
};

const started = async (options?: Partial<OpenEnvOptions>) => {
  const client = await connectOpenEnv(await serve(options));
  await client.reset(RESET);
  return client;
};

const reference = (more = {}) => runPlain(Effect.flatMap(openEpisode({ task: quotes, ...COMPANY, ...more }), solve));

const errorOf = (code: string, words: string) => ({
  type: "error",
  data: { code, message: expect.stringContaining(words) },
});

describe("an OpenEnv episode", () => {
  it.each([[[]], [["faults"]]])("is createEpisode's, pays once and tells no secret (pressure %j)", async (pressure) => {
    const { episode, calls } = reference({ pressure });
    const client = await connectOpenEnv(await serve());
    let heard = "";
    client.socket.on("message", (data) => (heard += data));
    expect((await client.reset({ ...RESET, pressure })).data).toMatchObject({
      observation: { prompt: episode.prompt, metadata: { prompt: episode.prompt } },
      reward: null,
      done: false,
    });
    expect((await client.step({ type: "list_tools", metadata: {} })).data.observation.tools).toEqual(
      episode.tools.map(({ name, description, inputSchema }) => ({ name, description, input_schema: inputSchema })),
    );
    for (const { tool, input, text, isError } of calls)
      expect((await client.call(tool, JSON.parse(input))).data).toEqual({
        observation: {
          tool_name: tool,
          result: { content: [{ type: "text", text }], data: text, is_error: isError },
          error: null,
        },
        reward: 0,
        done: false,
      });
    const ending = { ended: "finish", outcome: "pass" };
    const [first, second] = await Promise.all([client.finish(), client.finish()]);
    expect(first.data).toEqual({ observation: { ...ending, metadata: ending }, reward: 1, done: true });
    expect(second).toEqual(errorOf("EXECUTION_ERROR", "the episode is over"));
    expect((await client.ask({ type: "state" })).data).toEqual({
      episode_id: expect.stringMatching(/^[\da-f-]{36}$/),
      step_count: calls.length + 2,
      max_steps: 100,
      done: true,
    });
    await client.reset({ ...RESET, seed: String(COMPANY.seed) });
    await client.ask(`{"seed": ${COMPANY.seed},`);
    const { anomalies } = episode.current().initial;
    for (const secret of [COMPANY.seed, "anomal", ...anomalies.map(({ description }) => description)])
      expect(heard).not.toContain(secret);

    await client.reset({ ...RESET, pressure, episode_id: "mine" });
    expect((await client.ask({ type: "state" })).data).toMatchObject({
      episode_id: "mine",
      step_count: 0,
      done: false,
    });
    expect((await client.finish()).data).toMatchObject({ reward: 0, observation: { outcome: "incomplete" } });
  });

  it("gives the failed checks when finish asks for them", async () => {
    const untouched = runPlain(Effect.flatMap(openEpisode({ task: quotes, ...COMPANY }), ({ grade }) => grade()));
    const failed = untouched.checks.filter(({ pass }) => !pass).map(({ id, kind, detail }) => ({ id, kind, detail }));
    const { observation } = (await (await started()).step({ type: "finish", failed_checks: true })).data;
    expect(failed).not.toEqual([]);
    expect([observation.failed_checks, observation.metadata.failed_checks]).toEqual([failed, failed]);
  });

  it("is graded at the step limit, with the last call made and shown", async () => {
    const { calls } = reference();
    const client = await started({ maxSteps: calls.length });
    const replies = await Promise.all(calls.map(({ tool, input }) => client.call(tool, JSON.parse(input))));
    expect(replies.map(({ data }) => [data.reward, data.done])).toEqual([
      ...calls.slice(1).map(() => [0, false]),
      [1, true],
    ]);
    expect(replies.at(-1).data.observation).toMatchObject({
      ended: "step_limit",
      result: { data: calls.at(-1)!.text },
    });
    expect(await client.finish()).toEqual(errorOf("EXECUTION_ERROR", "the episode is over"));
  });

  it("draws a company when given no seed, and takes the only task when given none", async () => {
    const client = await connectOpenEnv(await serve({ tasks: [quotes] }));
    const contacts = async () => {
      await client.reset({ seed: null, size: "small" });
      return (await client.call("crm_search_contacts")).data.observation.result.data;
    };
    expect(await contacts()).not.toBe(await contacts());
  });

  it("is graded in its own company after many others have been made", async () => {
    const base = await serve();
    const [client, other] = [await connectOpenEnv(base), await connectOpenEnv(base)];
    await client.reset(RESET);
    for (const { tool, input } of reference().calls) await client.call(tool, JSON.parse(input));
    for (let seed = 1; seed <= 10; seed++) await other.reset({ ...RESET, seed });
    expect((await client.finish()).data.reward).toBe(1);
  });

  it("ends at the size limit", async () => {
    const client = await started({ maxSteps: 1000 });
    let reply;
    do reply = (await client.call("inbox_send_email", { body: "€".repeat(250_000) })).data;
    while (reply.done === false);
    expect(reply).toMatchObject({ done: true, reward: 0, observation: { ended: "size_limit" } });
  });

  it("is refused when doing nothing would pass", async () => {
    const client = await connectOpenEnv(await serve({ tasks: [{ ...quotes, verifier: Effect.succeed([]) }] }));
    expect(await client.reset(RESET)).toEqual(errorOf("EXECUTION_ERROR", "no work for quote-follow-up"));
    expect(await client.finish()).toEqual(errorOf("EXECUTION_ERROR", "there is no episode"));
  });

  it("keeps a broken grader's words in the log", async () => {
    const log: Array<unknown> = [];
    const client = await connectOpenEnv(await serve({ tasks: [{ ...quotes, verifier: Effect.die("Q-1001") }] }, log));
    const reply = await client.reset(RESET);
    expect(reply).toEqual(errorOf("EXECUTION_ERROR", "the server's log"));
    expect([JSON.stringify(reply).includes("Q-1001"), String(log).includes("Q-1001")]).toEqual([false, true]);
  });

  it("answers a bad message with its cause, and goes on unchanged", async () => {
    const client = await started();
    const reset = (data: unknown) => ({ type: "reset", data });
    const step = (data: unknown) => ({ type: "step", data });
    for (const [message, code, words] of [
      ["{", "INVALID_JSON", "not JSON"],
      ["null", "VALIDATION_ERROR", "must be an object"],
      [{ type: "dance" }, "UNKNOWN_TYPE", '"dance"'],
      [{ type: "step" }, "VALIDATION_ERROR", "step: data"],
      [step({ type: "dance" }), "VALIDATION_ERROR", "call_tool"],
      [step({ type: "call_tool" }), "VALIDATION_ERROR", "data.tool_name: missing"],
      [step({ type: "call_tool", tool_name: "x", args: {} }), "VALIDATION_ERROR", "data.args: unknown field"],
      [reset({}), "VALIDATION_ERROR", "The tasks are quote-follow-up, monday-morning"],
      [reset({ task: "./folder" }), "VALIDATION_ERROR", 'no task "./folder"'],
      [reset({ task: "receivables-desk" }), "VALIDATION_ERROR", "offered with serve --tasks or --suite"],
      [reset({ ...RESET, seed: -1 }), "VALIDATION_ERROR", "data.seed"],
      [reset({ ...RESET, industry: "mining" }), "VALIDATION_ERROR", "dental-clinic"],
      [reset({ ...RESET, presure: [] }), "VALIDATION_ERROR", "data.presure: unknown field"],
      [{ ...reset(RESET), pressure: [] }, "VALIDATION_ERROR", 'inside "data"'],
    ] as const)
      expect(await client.ask(message)).toEqual(errorOf(code, words));
    expect((await client.ask({ type: "state" })).data.step_count).toBe(0);

    expect((await client.call("crm_list_quotes", 7)).data.observation).toMatchObject({
      result: { is_error: true, data: expect.stringMatching(/^invalid_argument: /) },
      error: null,
    });
    expect((await client.call("admin_reset")).data.observation.error.error_type).toBe("tool_not_found");
    const nested = `${"[".repeat(50_000)}${"]".repeat(50_000)}`;
    await client.ask(
      `{"type":"step","data":{"type":"call_tool","tool_name":"crm_create_task","arguments":{"title":${nested}}}}`,
    );
    expect((await client.finish()).data).toMatchObject({ reward: 0, done: true });
  });
});

describe("a session of OpenEnv's MCP client", () => {
  const rpc = async (base, method, params = {}) => {
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
    return (await fetch(`${base}/mcp`, { method: "POST", body })).json();
  };
  const opened = async (options?: Partial<OpenEnvOptions>) => {
    const base = await serve(options);
    const { session_id } = (await rpc(base, "openenv/session/create")).result;
    const ask = (method, params = {}) => rpc(base, method, { session_id, ...params });
    const join = () => connectOpenEnv(base, undefined, `?session_id=${session_id}`);
    const call = ({ tool, input }) => ask("tools/call", { name: tool, arguments: JSON.parse(input) });
    return { base, ask, call, join, client: await join() };
  };

  it("shares one episode and one place between HTTP and the WebSocket", async () => {
    const { episode, calls } = reference();
    const { base, ask, call, join, client } = await opened({ capacity: 1 });
    expect((await ask("tools/list")).error.message).toContain("Reset to start one");
    await client.reset(RESET);
    expect((await ask("tools/list")).result.tools).toEqual(episode.tools);
    for (const made of calls) expect((await call(made)).result.data).toBe(made.text);
    expect((await ask("tools/call", { name: "admin_reset" })).error.message).toMatch(/^not_found/);
    expect(await (await join()).finish()).toEqual(errorOf("SESSION_ERROR", "already has a WebSocket"));
    expect((await rpc(base, "openenv/session/create")).error.message).toContain("the server is full");

    client.socket.send('{"type":"close"}');
    await client.closed;
    const again = await join();
    expect((await again.finish()).data).toMatchObject({ reward: 1, observation: { ended: "finish" } });
    expect((await ask("openenv/session/close")).result.closed).toBe(true);
    expect(await again.closed).toBe(1000);
    expect((await ask("tools/list")).error.code).toBe(-32602);
    expect(await (await join()).finish()).toEqual(errorOf("SESSION_ERROR", "no session has this session_id"));
    expect((await rpc(base, "openenv/session/create")).result.session_id).toBeTypeOf("string");
  });

  it("keeps the reward for the WebSocket when its calls reach the step limit, and makes no more", async () => {
    const { calls } = reference();
    const { ask, call, client } = await opened({ tasks: [quotes], maxSteps: calls.length });
    expect((await ask("tools/list")).result.tools).not.toEqual([]);
    await client.reset(RESET);
    for (const made of calls) await call(made);
    const repeat = calls.findLast(({ tool }) => tool === "crm_follow_up_quote");
    expect((await call(repeat)).error.message).toContain("Finish it");
    expect((await client.call(repeat.tool, JSON.parse(repeat.input))).data).toMatchObject({
      reward: 1,
      done: true,
      observation: { ended: "step_limit" },
    });
  });

  it("expires though no WebSocket ever joins it", async () => {
    const base = await serve({ capacity: 1, idleTimeout: 0.05 });
    await rpc(base, "openenv/session/create");
    await expect.poll(() => rpc(base, "openenv/session/create"), { timeout: 60_000 }).toHaveProperty("result");
  });
});

describe("the OpenEnv server", () => {
  it("refuses a connection over its capacity, and frees a place at each kind of ending", async () => {
    const base = await serve({ capacity: 1 });
    let holder = await connectOpenEnv(base);
    const refused = await connectOpenEnv(base);
    expect((await refused.reset(RESET)).data).toMatchObject({
      code: "CAPACITY_REACHED",
      active_sessions: 1,
      max_sessions: 1,
    });
    expect(await refused.closed).toBe(1013);
    for (const [message, code] of [
      ['{"type":"close"}', 1000],
      ["x".repeat(2 ** 20 + 1), 1009],
    ] as const) {
      holder.socket.send(message);
      expect(await holder.closed).toBe(code);
      holder = await connectOpenEnv(base);
      expect((await holder.ask({ type: "state" })).type).toBe("state");
    }
    holder.socket.terminate();
    await expect
      .poll(async () => (await (await connectOpenEnv(base)).ask({ type: "state" })).type, { timeout: 60_000 })
      .toBe("state");
  });

  it("lets an idle connection expire", async () => {
    const base = await serve({ capacity: 1, idleTimeout: 0.05 });
    for (let turn = 0; turn < 2; turn++) {
      const client = await connectOpenEnv(base);
      expect(await client.next()).toEqual(errorOf("SESSION_ERROR", "expired after 0.05 s"));
      expect(await client.closed).toBe(1000);
    }
  });

  it("answers every message of a client that reads late", async () => {
    const client = await started({ maxSteps: 1000 });
    client.socket.pause();
    // Several megabytes of replies, which is more than the sockets' own buffers hold.
    const replies = Array.from({ length: 400 }, () => client.step({ type: "list_tools" }));
    setTimeout(() => client.socket.resume(), 300);
    expect((await Promise.all(replies)).filter(({ type }) => type === "observation")).toHaveLength(400);
  });

  it("has the routes that OpenEnv's validator asks for", async () => {
    const base = await serve();
    const get = async (path: string, method = "GET") => {
      const response = await fetch(base + path, { method });
      return [response.status, await response.json()];
    };
    expect(await get("/health")).toEqual([200, { status: "healthy" }]);
    expect(await get("/metadata")).toMatchObject([200, { name: "smb-sandbox", description: expect.any(String) }]);
    const ofObject = { type: "object" };
    expect(await get("/schema")).toMatchObject([
      200,
      { action: { anyOf: [ofObject, ofObject, ofObject] }, observation: ofObject, state: ofObject },
    ]);
    expect(await get("/openapi.json")).toMatchObject([
      200,
      { info: { version: "1.0.0" }, paths: { "/mcp": { post: {} } } },
    ]);
    expect(await get("/mcp", "POST")).toMatchObject([200, { jsonrpc: "2.0" }]);
    expect([(await get("/reset", "POST"))[0], (await get("/health", "POST"))[0]]).toEqual([404, 405]);
  });

  it("guards upgrades and routes alike", async () => {
    const token = "se/cr?et%";
    const base = await serve({ token });
    const Authorization = `Bearer ${token}`;
    const statusOf = (url: string, headers = {}) =>
      connectOpenEnv(url, { headers }).then(
        () => 101,
        ({ message }) => Number(/\d{3}/.exec(message)),
      );
    expect(await statusOf(base)).toBe(401);
    expect(await statusOf(`${base}/wrong`)).toBe(401);
    expect(await statusOf(base, { Authorization })).toBe(101);
    expect(await statusOf(`${base}/${encodeURIComponent(token)}`)).toBe(101);
    expect(await statusOf(`${base}/elsewhere`, { Authorization })).toBe(404);
    expect(await statusOf(base, { Authorization, Origin: "https://page.example" })).toBe(403);
    expect(await statusOf(base, { Authorization, Host: "page.example" })).toBe(403);
    expect((await fetch(`${base}/health`)).status).toBe(401);
    expect((await fetch(`${base}/${encodeURIComponent(token)}/health`)).status).toBe(200);
    await expect(serve({ host: "0.0.0.0" })).rejects.toThrow("needs a token");
  });
});
