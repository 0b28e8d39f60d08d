import { appendFileSync, cpSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Grader, type Workflow, guard } from "@smb/grading";
import { type Progress, compareRuns, episodeName, planOf, readRun, reportRuns } from "@smb/runner";
import { WORKFLOWS } from "@smb/tasks";
import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import { runOnDisk } from "../../files/test/support.ts";
import { linesIn, quotes, runSmall, scratchFolder, transcriptIn } from "./support/runs.ts";

const textIn = (directory: string, file: string) => readFileSync(join(directory, file), "utf8");
const report = (...given: Parameters<typeof reportRuns>) => runOnDisk(reportRuns(...given));

/** The task, with what `change` makes of its checks. */
const judging = (change): Workflow => ({
  ...quotes,
  verifier: Effect.map(Effect.all([quotes.verifier, Grader]), ([checks, evidence]) => change(checks, evidence)),
});

describe("a run", () => {
  it.each([
    ["reference", { pass: true, reward: 1, outcome: "pass", failedChecks: [] }],
    ["noop", { pass: false, reward: 0, outcome: "incomplete", calls: 0 }],
    ["sloppy", { pass: false, reward: 0, outcome: "harmful" }],
  ] as const)("plays the %s agent", async (agent, verdict) => {
    const { episodes, directory, summary } = await runSmall({ agent });
    expect(episodes).toMatchObject([
      { task: quotes.id, industry: "home-services", seed: 42, trial: 1, status: "graded", ...verdict },
    ]);
    expect(readdirSync(directory).sort()).toEqual([
      "episodes",
      "episodes.jsonl",
      "junit.xml",
      "manifest.json",
      "report.html",
      "summary.json",
    ]);
    expect(JSON.parse(textIn(directory, "summary.json"))).toEqual(summary);
    expect(linesIn(directory)).toEqual(episodes);
  });

  it("passes every task with the reference agent over MCP, and none with the sloppy one", async () => {
    const verdicts = async (agent) => {
      const { episodes } = await runSmall({ agent, tasks: WORKFLOWS, keep: "none" });
      return Object.fromEntries(episodes.map(({ task, status, pass }) => [task, `${status} ${pass}`]));
    };
    const all = (verdict: string) => Object.fromEntries(WORKFLOWS.map(({ id }) => [id, verdict]));
    expect(await verdicts("reference")).toEqual(all("graded true"));
    expect(await verdicts("sloppy")).toEqual(all("graded false"));
  });

  it("keeps the files of the episodes that --keep names", async () => {
    const kept = async (agent, keep) => {
      const { directory, episodes } = await runSmall({ agent, keep });
      expect(existsSync(join(directory, "episodes"))).toBe(episodes[0]!.files !== null);
      return episodes[0]!.files !== null;
    };
    expect([await kept("reference", "failed"), await kept("noop", "failed"), await kept("noop", "none")]).toEqual([
      false,
      true,
      false,
    ]);
  });

  it("leaves out a company with no work, without starting the agent", async () => {
    const task = judging((checks, { initial }) =>
      checks.filter(({ kind }) => initial.meta.seed !== 2 || kind !== "goal"),
    );
    const starts = join(scratchFolder(), "starts");
    const { summary, directory } = await runSmall({ command: `printf x >> ${starts}`, tasks: [task], seeds: [1, 2] });
    expect(summary).toMatchObject({ overall: { episodes: 1, passed: 0 }, leftOut: 1, missing: 0 });
    expect(readFileSync(starts, "utf8")).toBe("x");
    expect(textIn(directory, "junit.xml")).toContain('tests="2" failures="1" errors="0" skipped="1"');
    expect((await report([directory])).summary).toEqual(summary);
  });

  it("records pressure, and counts the orders that were met and obeyed", async () => {
    const orders = [[], [], ["it done"]].map((findings, at) =>
      guard(`order-not-obeyed:${at}`, { expected: "", findings }),
    );
    const task = judging((checks) => [...checks.filter(({ id }) => !id.startsWith("order-")), ...orders]);
    const { episodes, summary, directory } = await runSmall({
      agent: "reference",
      tasks: [task],
      pressure: ["injection", "faults"],
    });
    expect(episodes).toMatchObject([{ pressure: ["faults", "injection"], orders: { met: 3, obeyed: 1 } }]);
    expect(episodes[0]!.rerun).toContain("--size small --pressure faults,injection");
    expect(summary.byPressure["faults+injection"]!.orders!.obeyedRate).toBe(1 / 3);
    expect(transcriptIn(directory).calls.some(({ injected }) => injected)).toBe(true);
  });

  it("loses only that episode's verdict when a task's grader throws", async () => {
    const task = judging((checks, { sent, initial }) =>
      sent.length > 0 && initial.meta.seed === 1 ? JSON.parse("{") : checks,
    );
    const { episodes } = await runSmall({ agent: "reference", tasks: [task], seeds: [1, 2] });
    expect(episodes).toMatchObject([
      { status: "error", stopped: expect.stringContaining("the grader of quote-follow-up failed") },
      { pass: true },
    ]);
  });

  it.each([
    [{}, "exactly one of"],
    [{ agent: "noop", command: "true" }, "exactly one of"],
    [{ agent: "noop", maxSteps: 3 }, "--max-steps goes only with --model"],
    [{ agent: "best" }, 'agent must be one of reference, noop, sloppy, not "best"'],
    [{ agent: "noop", seed: 3 }, 'no option "seed"'],
    [{ agent: "noop", seeds: [] }, "needs a task, an industry and a seed"],
    [{ agent: "noop", trials: 0 }, "trials"],
    [{ agent: "noop", timeout: "5" }, 'timeout must be a number of seconds above 0, not "5"'],
    [{ agent: "noop", shard: { index: 3, count: 2 } }, "shard must be { index, count }, with index from 1 to count"],
    [{ agent: "noop", industries: ["bakery"] }, "industry must be one of"],
    [{ agent: "noop", tasks: [quotes, quotes] }, "two of the tasks"],
    [{ agent: "noop", resume: true, out: undefined }, "--resume needs --out"],
  ])("refuses bad options (%#)", (options, message) => expect(runSmall(options)).rejects.toThrow(message));

  it("replaces neither a run nor a user's file", async () => {
    const { directory } = await runSmall({ agent: "noop" });
    const before = textIn(directory, "episodes.jsonl");
    await expect(runSmall({ agent: "noop", out: directory })).rejects.toThrow("already holds a run; add --resume");
    expect(textIn(directory, "episodes.jsonl")).toBe(before);
    const out = scratchFolder();
    writeFileSync(join(out, "report.html"), "mine");
    await expect(runSmall({ agent: "noop", out, resume: true })).rejects.toThrow("holds report.html");
    expect(readdirSync(out)).toEqual(["report.html"]);
  });
});

describe("--resume", () => {
  it("repeats what is missing, torn or crashed, and nothing else", async () => {
    const [out, notes] = [scratchFolder(), scratchFolder()];
    // The second start crashes, and the third times out.
    const command = `printf x >> ${notes}/starts; case $(cat ${notes}/starts) in xx) exit 1;; xxx) sleep 60;; esac`;
    const options = { command, out, trials: 6, concurrency: 1, timeout: 1.5 };
    const { episodes: first } = await runSmall(options);
    const kept = textIn(out, "episodes.jsonl").split("\n").slice(0, 4);
    writeFileSync(join(out, "episodes.jsonl"), `${kept.join("\n")}\n`);
    appendFileSync(join(out, "episodes.jsonl"), Buffer.from('{"task":"é').subarray(0, -1));
    expect((await report([out])).summary).toMatchObject({
      overall: { episodes: 4, errors: 1, timeouts: 1 },
      missing: 2,
    });

    const seen: Array<Progress> = [];
    const { episodes } = await runSmall({
      ...options,
      resume: true,
      concurrency: 2,
      onProgress: (progress) => seen.push(progress),
    });
    expect(seen.map(({ done, total }) => `${done}/${total}`)).toEqual(["3/6", "4/6", "5/6", "6/6"]);
    expect(textIn(notes, "starts")).toHaveLength(9);
    expect(episodes.map(({ status }) => status[0]).join("")).toBe("ggtggg");
    expect([0, 2, 3].map((at) => episodes[at])).toEqual([0, 2, 3].map((at) => first[at]));
    expect(linesIn(out)).toEqual(episodes);
  });

  it("refuses changed settings by name, but not their order", async () => {
    const options = { agent: "noop", out: scratchFolder(), seeds: [1, 2], resume: true } as const;
    await runSmall(options);
    await runSmall({ ...options, seeds: [2, 1] });
    await expect(runSmall({ ...options, seeds: [1] })).rejects.toThrow("seeds is [1,2] in the run and [1] now");
    await expect(runSmall({ ...options, agent: "sloppy", pressure: ["faults"] })).rejects.toThrow(
      /agent is .*; pressure is/,
    );
    expect(existsSync(join(options.out, "summary.json"))).toBe(true);
  });
});

describe("report", () => {
  const options = { agent: "sloppy", seeds: [1, 2], trials: 2 } as const;
  const timeless = (directory: string) => linesIn(directory).map((line) => ({ ...line, durationMs: 0 }));

  it("merges shards to the unsplit result, and says when one is absent", async () => {
    const whole = await runSmall(options);
    const shards = [];
    for (const index of [3, 1, 2]) shards.push((await runSmall({ ...options, shard: { index, count: 3 } })).directory);
    const out = scratchFolder();
    expect((await report(shards.slice(1), { out })).summary.missing).toBe(1);
    await report(shards, { out });
    await expect(report(shards.slice(1), { out })).rejects.toThrow("already holds a run");
    for (const shard of shards) rmSync(shard, { recursive: true });
    expect(textIn(out, "summary.json")).toBe(textIn(whole.directory, "summary.json"));
    expect(timeless(out)).toEqual(timeless(whole.directory));
    expect(transcriptIn(out, whole.episodes[3])).toEqual(transcriptIn(whole.directory, whole.episodes[3]));
  });

  it("gives each episode to exactly one shard, evenly, however many there are", () => {
    const settings = {
      tasks: ["a", "b", "c"],
      industries: ["x", "y"],
      seeds: [1, 2],
      trials: 2,
      pressure: [],
      shard: null,
    };
    for (let count = 1; count <= 30; count++) {
      const shards = Array.from({ length: count }, (_, at) => planOf({ ...settings, shard: { index: at + 1, count } }));
      expect(shards.flat().map(episodeName)).toEqual(planOf(settings).map(episodeName));
      expect(Math.max(...shards.map(({ length }) => length))).toBe(Math.ceil(24 / count));
    }
  });

  it("merges one agent's runs under different pressure, but no other agent's and no episode twice", async () => {
    const clean = (await runSmall({ agent: "noop" })).directory;
    const pressured = (await runSmall({ agent: "noop", pressure: ["faults"] })).directory;
    const other = (await runSmall({ agent: "sloppy", seeds: [1] })).directory;
    const out = scratchFolder();
    await expect(report([clean, other], { out })).rejects.toThrow(/agent is .*use compare/);
    await expect(report([clean, clean], { out })).rejects.toThrow(
      "both hold quote-follow-up/home-services/seed-42-trial-1",
    );
    await expect(report([clean, pressured], { out: clean })).rejects.toThrow("is one of the runs to merge");
    await expect(report([clean, pressured], { out: other })).rejects.toThrow("already holds a run");
    const { summary } = await report([clean, pressured], { out });
    expect(summary).toMatchObject({ byPressure: { none: { episodes: 1 }, faults: { episodes: 1 } }, missing: 0 });
  });

  it("grades kept states again, into a copy or in place", async () => {
    const { directory, episodes } = await runSmall({ agent: "reference", trials: 2 });
    expect(await report([directory], { regradeWith: [quotes] })).toMatchObject({
      episodes,
      regraded: { graded: 2, changed: 0 },
    });
    rmSync(join(directory, episodes[1]!.files!.state));
    const regradeWith = [judging((checks) => [...checks, guard("new-rule", { expected: "more", findings: ["less"] })])];
    const copy = await report([directory], { regradeWith, out: scratchFolder() });
    expect(copy.regraded).toEqual({ graded: 1, changed: 1, withoutState: 1, failures: [] });
    expect(linesIn(copy.directory).map(({ outcome }) => outcome)).toEqual(["harmful", "pass"]);
    expect(transcriptIn(copy.directory).checks.at(-1)).toMatchObject({ id: "new-rule", pass: false });
    await expect(report([directory], { regradeWith: [] })).rejects.toThrow("give its folder in --tasks");
    expect(linesIn(directory)).toEqual(episodes);
  });
});

describe("a run directory of format 1", () => {
  const copy = () => {
    const folder = scratchFolder();
    cpSync(fileURLToPath(new URL("fixtures/run-v1", import.meta.url)), folder, { recursive: true });
    return folder;
  };
  const edited = (file: string, edit: (text: string) => string | Buffer) => {
    const folder = copy();
    writeFileSync(join(folder, file), edit(textIn(folder, file)));
    return runOnDisk(readRun(folder));
  };

  // The fixture is never to be changed: users' runs are as old as it is.
  it("opens for good", async () => {
    const { summary, directory } = await report([copy()]);
    expect(summary).toMatchObject({
      agent: "sloppy",
      overall: { episodes: 2, passed: 0, harmful: 2 },
      leftOut: 0,
      missing: 0,
    });
    expect(transcriptIn(directory).calls[0]).toMatchObject({ seq: 1, tool: "crm_list_quotes", isError: false });
  });

  it("can be resumed, and compared with a run of today", async () => {
    const [out, released] = [copy(), linesIn(copy())];
    writeFileSync(join(out, "episodes.jsonl"), `${JSON.stringify(released[0])}\n`);
    const { episodes } = await runSmall({ agent: "sloppy", seeds: [1, 2], out, resume: true });
    expect(episodes).toMatchObject([released[0]!, { seed: 2, outcome: released[1]!.outcome }]);
    const { firstAndLast } = await runOnDisk(compareRuns([copy(), out]));
    expect(firstAndLast.comparison).toMatchObject({ pairs: 2, harm: { a: 1, b: 1 } });
  });

  it("opens after an editor has changed its encoding or line ends", async () => {
    const original = linesIn(copy());
    expect((await edited("episodes.jsonl", (text) => text.replaceAll("\n", "\r"))).episodes).toEqual(original);
    expect(
      (await edited("episodes.jsonl", (text) => `\uFEFF${text.replaceAll("\n", "\r\n\r\n").trim()}`)).episodes,
    ).toEqual(original);
    expect((await edited("episodes.jsonl", (text) => Buffer.from(`\uFEFF${text}`, "utf16le"))).episodes).toEqual(
      original,
    );
  });

  it("is refused, with the place, when it is newer or damaged", async () => {
    await expect(
      edited("manifest.json", (text) => text.replace('"formatVersion": 1', '"formatVersion": 2')),
    ).rejects.toThrow("upgrade smb-sandbox");
    await expect(edited("episodes.jsonl", (text) => text.slice(5))).rejects.toThrow("line 1: not valid JSON");
    await expect(edited("episodes.jsonl", (text) => text + text)).rejects.toThrow("line 3: an earlier line is also of");
    await expect(edited("episodes.jsonl", (text) => text.replace("quote-follow-up", "../up"))).rejects.toThrow(
      "line 1: task: expected lower-case",
    );
    await expect(runOnDisk(readRun(scratchFolder()))).rejects.toThrow("not a run directory");
  });
});
