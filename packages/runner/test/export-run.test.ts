import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { NOT_KEPT, type Transcript, exportRun, openEpisode, plainEpisode } from "@smb/runner";
import { runPlain } from "@smb/support";
import * as Either from "effect/Either";
import { describe, expect, it } from "vitest";
import { runOnDisk } from "../../files/test/support.ts";
import { conversationIn } from "../src/export/turns.ts";
import { followsUp, mockModel } from "./support/model-mock.ts";
import { nodeAgent, quotes, runSmall, scratchFolder } from "./support/runs.ts";

const exported = async (from: string, onlyPassed = false, out = join(scratchFolder(), "out.jsonl")) => {
  const result = await runOnDisk(exportRun({ from, out, onlyPassed }));
  const lines = readFileSync(out, "utf8").trimEnd().split("\n");
  return { ...result, lines: lines.map((line) => JSON.parse(line)) };
};

describe("an export of a run", () => {
  it("gives a model's system prompt, words and parallel calls, which replay to a pass", async () => {
    const { options } = await mockModel("anthropic", followsUp);
    const system = join(scratchFolder(), "system.txt");
    writeFileSync(system, "Be brief.");
    const { directory } = await runSmall({ ...options, system, size: "medium", label: "mine" });
    const { lines, warnings, seeds } = await exported(directory, true);
    const [{ messages, tools, metadata }] = lines;
    expect({ warnings, seeds }).toEqual({ warnings: [], seeds: [42] });
    expect(metadata).toMatchObject({ task: quotes.id, label: "mine", model: "anthropic/mock", pass: true });

    const episode = plainEpisode(runPlain(openEpisode({ task: quotes, industry: "home-services" })));
    const replies = messages.filter(({ role }) => role === "assistant");
    const count = replies[1].tool_calls.length;
    expect(count).toBeGreaterThan(1);
    expect(replies.map(({ content, tool_calls }) => [content, tool_calls?.length])).toEqual([
      ["Looking.", 1],
      [null, count],
      [null, count],
      [`Sent ${count}.`, undefined],
    ]);
    const answerTo = ({ id, function: call }) => ({
      role: "tool",
      tool_call_id: id,
      content: episode.call(call.name, JSON.parse(call.arguments)).text,
    });
    expect(messages).toEqual([
      { role: "system", content: "Be brief." },
      { role: "user", content: episode.prompt },
      ...replies.flatMap((reply) => [reply, ...(reply.tool_calls ?? []).map(answerTo)]),
    ]);
    expect(episode.grade().pass).toBe(true);
    expect(tools.map((tool) => tool.function.name)).toEqual(episode.tools.map(({ name }) => name));
  });

  it("closes a command's with what it printed, and accounts for what it can't write", async () => {
    const command = nodeAgent(`await call("crm_list_quotes", {}); console.log("Nothing to do.");`);
    const { directory, episodes } = await runSmall({ command, trials: 3 });
    rmSync(join(directory, episodes[0]!.files!.transcript));
    writeFileSync(join(directory, episodes[1]!.files!.transcript), "");
    const { lines, warnings } = await exported(directory);
    expect(lines.map(({ messages }) => messages.at(-1))).toEqual([{ role: "assistant", content: "Nothing to do." }]);
    expect(warnings.join("\n")).toMatch(
      /has been deleted\n.*can't be read.*transcript.json.*\n.*--passed leaves those out/,
    );
    await expect(exported(directory, true)).rejects.toThrow("has no episode that passed");
  });

  it("says that transcripts weren't kept, and leaves no file", async () => {
    const { directory } = await runSmall({ agent: "reference", keep: "failed" });
    const folder = scratchFolder();
    await expect(exported(directory, true, join(folder, "out.jsonl"))).rejects.toThrow(
      "no transcript was kept (run with --keep all)",
    );
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe("a transcript's turns", () => {
  const turnsOf = (calls: Array<object>, fields: Partial<Transcript> = {}) =>
    Either.merge(
      conversationIn({
        calls: calls.map((call) => ({ input: {}, result: "{}", ...call })),
        remarks: [],
        output: null,
        lastWords: null,
        ...fields,
      } as Transcript),
    );

  it("are a call each where replies weren't counted, without reasoning or a stale last word", () => {
    const remarks = [
      { afterCall: 1, kind: "reasoning", text: "Hm." },
      { afterCall: 1, kind: "text", text: "Next." },
    ] as const;
    expect(turnsOf([{ input: '{"a": 1}' }, {}], { remarks, lastWords: "Next." })).toMatchObject({
      turns: [{ text: null, calls: [{ input: '{"a":1}' }] }, { text: "Next." }],
      closing: null,
    });
  });

  it("are refused where they would teach something false", () => {
    expect(turnsOf([{ result: NOT_KEPT }])).toContain("too large to keep");
    expect(turnsOf([{ input: '{"a":' }])).toContain("no JSON object");
    expect(turnsOf([])).toContain("did nothing");
  });
});
