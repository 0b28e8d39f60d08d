// What real servers have been reported to do, and what must come of it.
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import * as Effect from "effect/Effect";
import { Agent, fetch } from "undici";
import timers from "undici/lib/util/timers.js";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { runOnDisk } from "../../files/test/support.ts";
import { prepareModel } from "../src/agents/prepare.ts";
import { APIS, type Reply, type Turn, endedBy, followsUp, mockModel, withIds } from "./support/model-mock.ts";
import { runSmall, scratchFolder } from "./support/runs.ts";

const AT_ONCE = { "retry-after": "0" };
const LOOK = { calls: [{ name: "crm_list_employees", input: {} }] };
const PASSED = { status: "graded", pass: true, stopped: null };

const played = async (api: (typeof APIS)[number], script: (turn: Turn) => Reply, more = {}) => {
  const { options, requests } = await mockModel(api, script);
  const { episodes } = await runSmall({ ...options, ...more });
  return { episode: episodes[0]!, episodes, requests };
};

describe.each(APIS)("over the %s API", (api) => {
  it.each(["same", ""])("runs each of parallel calls once when their ids are all %j", async (id) => {
    const { episode } = await played(api, (turn) => ({ ...followsUp(turn), twist: withIds(id) }), { size: "medium" });
    expect(episode.targets).toBeGreaterThan(1);
    expect(episode).toMatchObject({ ...PASSED, calls: 1 + 2 * episode.targets });
  });

  it("makes no call of a 200 that ends in an error, asks again, and counts what it cost", async () => {
    const broken = { twist: endedBy("error"), headers: AT_ONCE };
    const { episode } = await played(api, (turn) => ({ ...followsUp(turn), ...(turn.request === 2 && broken) }));
    expect(episode).toMatchObject({ ...PASSED, calls: 1 + 2 * episode.targets, tokens: { input: 500 } });
  });

  it("records an error when that goes on, which --resume repeats", async () => {
    const { options } = await mockModel(api, (turn) =>
      turn.request < 7 ? { text: "Well", twist: endedBy("error"), headers: AT_ONCE } : followsUp(turn),
    );
    const out = scratchFolder();
    expect((await runSmall({ ...options, out })).episodes).toMatchObject([{ status: "error" }]);
    expect((await runSmall({ ...options, out, resume: true })).episodes).toMatchObject([PASSED]);
  });

  it("doesn't make a call that the token limit cut, and tells the model so", async () => {
    const cut = { name: "crm_list_quotes", input: api === "anthropic" ? {} : '{"status": "se' };
    let told: Array<string> = [];
    const { episode } = await played(api, ({ results: [first] }) => {
      told = first ?? [];
      return { ...(first ? { text: "And" } : { calls: [...LOOK.calls, cut] }), twist: endedBy("length") };
    });
    expect(episode).toMatchObject({ calls: 1, failedCalls: 0, stopped: expect.stringContaining("token limit") });
    expect(told[1]).toContain("was not made");
  });

  it("says that a model refused", async () => {
    const { episode } = await played(api, () => ({ twist: endedBy("refusal") }));
    expect(episode).toMatchObject({ status: "graded", pass: false, stopped: "the model refused" });
  });

  it("answers one question without tools", async () => {
    const { options, requests } = await mockModel(api, ({ prompt }) => ({ text: `${prompt}!` }));
    const meter = { tokens: null, dollars: 0 };
    const question = { turns: [{ role: "user", content: "Yes" }], tools: [] };
    const answer = await prepareModel(options, new Map([["mock", { input: 1, output: 100 }]])).pipe(
      Effect.flatMap(({ connect }) => connect(1)),
      Effect.flatMap((client) => client.send(question, { meter, deadline: Infinity })),
      Effect.scoped,
      runOnDisk,
    );
    expect(answer).toMatchObject({ text: "Yes!", ending: "done" });
    expect(meter).toMatchObject({ tokens: { input: 100 }, dollars: 0.0008, isPriced: true });
    expect(requests[0]!.body).not.toHaveProperty("tools");
  });
});

describe("a Chat Completions server", () => {
  const inChoice = (fields: object) => ({ twist: (body) => Object.assign(body.choices[0], fields) });

  it("gets its message back as it sent it", async () => {
    const sent: Array<unknown> = [];
    const twist = ({ choices: [{ message }] }) =>
      sent.push(Object.assign(message, { reasoning_details: [{ type: "reasoning.encrypted", data: "x" }] }));
    const { requests } = await played("openai", (turn) => ({ ...followsUp(turn), twist }));
    expect(requests.at(-1)!.body.messages.filter(({ role }) => role === "assistant")).toEqual(sent.slice(0, -1));
  });

  it("may send arguments as an object, and finish calls with stop", async () => {
    const twist = ({ choices: [choice] }) => {
      choice.finish_reason = "stop";
      for (const call of choice.message.tool_calls ?? []) call.function.arguments = JSON.parse(call.function.arguments);
    };
    expect((await played("openai", (turn) => ({ ...followsUp(turn), twist }))).episode).toMatchObject(PASSED);
  });

  it("may spell no arguments in any way", async () => {
    const calls = ["", " ", "null", undefined].map((input) => ({ name: "crm_list_employees", input }));
    const { episode } = await played("openai", ({ request }) => (request === 0 ? { calls } : { text: "Done." }));
    expect(episode).toMatchObject({ status: "graded", calls: 4, failedCalls: 0 });
  });

  it("is asked again after each kind of failure that hides in a 200", async () => {
    const failures = [
      { raw: '{"error":{"code":429,"message":"Provider returned error"}}' },
      { raw: '{"choices":[]}' },
      { raw: "" },
      inChoice({ finish_reason: "tool_calls" }),
      inChoice({ finish_reason: null }),
      inChoice({ native_finish_reason: "MALFORMED_FUNCTION_CALL" }),
    ];
    const { episode } = await played("openai", (turn) => ({
      ...(failures[turn.request] ?? followsUp(turn)),
      headers: AT_ONCE,
    }));
    expect(episode).toMatchObject(PASSED);
  });

  it.each([
    ["a content filter", inChoice({ finish_reason: "content_filter" }), "error", "withheld"],
    [
      "an upstream's words",
      { raw: '{"error":{"code":400,"message":"No","metadata":{"raw":"why"}}}' },
      "error",
      "No: why",
    ],
    ["a full context", { status: 400, message: "the request exceeds the available context size" }, "graded", "outgrew"],
    ["a call as text", { text: '<tool_call>{"name": "crm_list_quotes"}</tool_call>' }, "graded", "tool parser"],
  ])("ends an episode with the cause: %s", async (_, reply, status, words) => {
    const { episode, requests } = await played("openai", ({ request }) => (request === 0 ? LOOK : reply));
    expect(episode).toMatchObject({ status, stopped: expect.stringContaining(words) });
    expect(requests).toHaveLength(2);
  });

  it("has its hidden reasoning counted", async () => {
    const twist = (body) => (body.usage = { prompt_tokens: 10, completion_tokens: 2, total_tokens: 42 });
    expect((await played("openai", () => ({ twist }))).episode.tokens).toEqual({
      input: 10,
      output: 32,
      reasoning: 30,
    });
  });

  it("is to blame for a timeout if its faults took some of the time", async () => {
    const script = ({ request }): Reply => (request === 0 ? { status: 503, headers: AT_ONCE } : "hang");
    expect((await played("openai", script, { timeout: 2 })).episode.status).toBe("error");
  });
});

it.each([
  ["anthropic", (body) => Object.assign(body, { stop_reason: "pause_turn" }).content.push({ type: "text", text: "" })],
  ["responses", (body) => (body.output.at(-1).phase = "commentary")],
] as const)("goes on after a pause over the %s API", async (api, twist) => {
  const { episode } = await played(api, (turn) => (turn.request === 0 ? { text: "Wait.", twist } : followsUp(turn)));
  expect(episode).toMatchObject(PASSED);
});

it.each([
  ["responses", "include", "Encrypted content is not supported with this model."],
  ["anthropic", "cache_control", "cache_control: Extra inputs are not permitted"],
] as const)("does without a default that a %s server refuses: %s", async (api, field, message) => {
  const { episode, requests } = await played(api, (turn) =>
    turn.request ? followsUp(turn) : { status: 400, message },
  );
  expect(episode).toMatchObject(PASSED);
  expect(requests.map(({ body }) => field in body)).toEqual([true, false, false, false, false]);
});

describe("a 400 on a first request", () => {
  const SEEDS = { seeds: [1, 2, 3, 4, 5, 6, 7, 8] };

  it.each([
    ["Function tools are not supported in /v1/chat/completions. Use /v1/responses instead.", "use --api responses", 1],
    ["Unsupported parameter: 'temperature'", "refused every request (HTTP 400: Unsupported parameter", 3],
  ])("stops the run when all get it, and leaves nothing in the way: %s", async (message, advice, count) => {
    const { options, requests } = await mockModel("openai", () => ({ status: 400, message }));
    const out = scratchFolder();
    await expect(runSmall({ ...options, ...SEEDS, out, concurrency: 1 })).rejects.toThrow(advice);
    expect(requests).toHaveLength(count);
    expect(readdirSync(out)).toEqual([]);
  });

  it("doesn't while a slower request may yet be answered", async () => {
    let release = () => {};
    const after = new Promise<void>((resolve) => (release = resolve));
    const script = ({ request }): Reply => {
      if (request === 3) setTimeout(release, 100);
      return request >= 1 && request <= 3 ? { status: 400 } : { text: "No.", after };
    };
    const { episodes } = await played("openai", script, { ...SEEDS, concurrency: 2 });
    expect(episodes.filter(({ status }) => status === "error")).toHaveLength(3);
  });
});

describe.each([
  ["headers", undefined, "UND_ERR_HEADERS_TIMEOUT"],
  ["body", true, "UND_ERR_BODY_TIMEOUT"],
] as const)("a server that takes 310 s over its %s", (_, slowBody, code) => {
  /** Moves the HTTP client's own clock, in steps, so that it also reaches a timer that is set meanwhile. */
  const longWait = async () => {
    for (let step = 0; step < 10; step++) {
      await new Promise((resolve) => setTimeout(resolve, 15));
      timers.tick(310_000);
    }
  };

  it("is waited for, where the client would by itself give up", async () => {
    const { episode, requests } = await played(
      "openai",
      (turn) => ({ ...followsUp(turn), ...(turn.request === 0 && { slowBody, after: longWait() }) }),
      { timeout: 900 },
    );
    expect(episode).toMatchObject(PASSED);
    expect(requests).toHaveLength(4);

    const { options } = await mockModel("openai", () => ({ slowBody, after: longWait() }));
    const plain = fetch(`${options.baseUrl}/chat/completions`, {
      ...{ method: "POST", body: JSON.stringify(requests[0]!.body), dispatcher: new Agent() },
      headers: { authorization: requests[0]!.headers.authorization },
    });
    await expect(plain.then((response) => response.text())).rejects.toMatchObject({ cause: { code } });
  });
});

describe("a proxy", () => {
  const useProxy = (variable: string, url: string) => {
    for (const name of ["http_proxy", "https_proxy", "no_proxy"].flatMap((each) => [each, each.toUpperCase()]))
      vi.stubEnv(name, name === variable ? url : "");
  };

  it("carries plain HTTP to another host", async () => {
    const { options, requests } = await mockModel("openai", followsUp);
    useProxy("HTTP_PROXY", new URL(options.baseUrl).origin);
    expect((await runSmall({ ...options, baseUrl: "http://model.test/v1" })).episodes).toMatchObject([PASSED]);
    expect(requests[0]!.url).toBe("http://model.test/v1/chat/completions");
  });

  it("is asked for a tunnel to an HTTPS server, is named when it refuses, and is passed by for this machine", async () => {
    const asked: Array<unknown> = [];
    const proxy = createServer().on("connect", ({ url, headers }, socket) => {
      asked.push([url, headers["proxy-authorization"]]);
      socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    });
    await new Promise<void>((resolve) => proxy.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void proxy.close());
    const { options } = await mockModel("openai", followsUp);
    const url = `http://me:hush@127.0.0.1:${proxy.address().port}`;
    useProxy("HTTPS_PROXY", url);
    const refused = runSmall({ ...options, baseUrl: "https://model.test/v1" });
    await expect(refused).rejects.toThrow(/^(?!.*hush).*through the proxy in HTTPS_PROXY/);
    useProxy("HTTP_PROXY", url);
    expect((await runSmall(options)).episodes).toMatchObject([PASSED]);
    expect(asked).toEqual([["model.test:443", `Basic ${btoa("me:hush")}`]]);
  });
});
