import { execSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as Either from "effect/Either";
import { describe, expect, it, vi } from "vitest";
import { hasPython, isRunning, lineWith, linesIn } from "../../runner/test/support/runs.ts";
import { seedList } from "../src/cli/options.ts";
import { progressOn } from "../src/smb-workflows/run-progress.ts";
import { REPOSITORY, runBuilt, scratchFolder, startBuilt } from "./support/commands.ts";

const SMALL = ["--tasks", "quote-follow-up", "--industries", "home-services", "--size", "small"];

const workflows = (...words: Array<string>) => runBuilt("smb-workflows", words, { cwd: REPOSITORY });

const run = async (...words: Array<string>) => {
  const out = scratchFolder();
  return { out, ...(await workflows("run", ...SMALL, "--out", out, ...words)) };
};

describe("the example agents", () => {
  const solves = async (command: string) => {
    const words = ["--tasks", "quote-follow-up", "--keep", "none", "--json", "--out", scratchFolder()];
    const { code, stdout } = await workflows("run", "--command", command, ...words);
    expect({ code, ...JSON.parse(stdout).overall }).toMatchObject({ code: 0, episodes: 3, passed: 3 });
  };
  it("in JavaScript passes in every industry", () => solves("node examples/agent.mjs"));
  it("in TypeScript passes in every industry", () => solves("node --import tsx examples/agent.ts"));
  it.skipIf(!hasPython)("in Python passes in every industry", () => solves("python3 examples/agent.py"));
});

describe("smb-workflows run", () => {
  it("prints progress, the summary and the report's path, and exits 1 only below --min-pass-rate", async () => {
    const { code, stdout, stderr, out } = await run("--agent", "sloppy", "--trials", "2");
    expect(code).toBe(0);
    expect(stderr).toMatch(/^2\/2 +harmful +quote-follow-up\/home-services\/seed-42-trial-\d +Dealt with .* twice/m);
    expect(stdout).toMatch(
      /^sloppy: 0 of 2 episodes passed, 2 harmful\n.*PASS\^2.*Did the same thing twice, in 2 of 2 at "Follow up.*It did harm in both tries, to \d+ customers/s,
    );
    expect(stdout).toContain(`Report: ${join(out, "report.html")}`);
    expect((await run("--agent", "noop", "--min-pass-rate", "0.01")).code).toBe(1);
    expect((await run("--agent", "reference", "--min-pass-rate", "1")).code).toBe(0);
  });

  it("exits 2 when every episode crashed, and keeps the agent's text from driving the terminal", async () => {
    const { code, stdout, stderr } = await run(
      "--command",
      String.raw`printf '\033[2Jno module' >&2; exit 1`,
      "--min-pass-rate",
      "1",
    );
    expect(code).toBe(2);
    expect(stderr).toMatch(/every episode crashed.*code 1: .*no module/);
    expect(stdout + stderr).not.toContain("\x1b");
  });

  it.each([
    [[], "exactly one of --agent, --command and --model"],
    [["--agent", "python3 agent.py"], "use --command"],
    [["--agent", "noop", "--shard", "0/2"], "--shard must be I/N"],
    [["--agent", "noop", "--min-pass-rate", "80"], "from 0 to 1"],
    [["--model", "gpt"], "must be openai/NAME or anthropic/NAME"],
  ])("exits 2 on bad usage, and writes nothing (%#)", async (words, message) => {
    const { code, stderr, out } = await run(...words);
    expect({ code, stderr, files: readdirSync(out) }).toEqual({
      code: 2,
      stderr: expect.stringContaining(message),
      files: [],
    });
  });

  it("takes a task's folder, and gives a command that plays the episode again", async () => {
    const cwd = scratchFolder();
    await runBuilt("smb-workflows", ["new", "my tasks/own-task"], { cwd });
    const words = ["--tasks", "my tasks/own-task", "--industries", "dental-clinic", "--seeds", "7", "--out", "first"];
    await runBuilt("smb-workflows", ["run", "--agent", "sloppy", ...words], { cwd });
    const [first] = linesIn(join(cwd, "first"));
    execSync(first!.rerun, { cwd, stdio: "pipe" });
    const [again] = linesIn(join(cwd, "runs", readdirSync(join(cwd, "runs"))[0]!));
    expect(first).toMatchObject({ task: "own-task", seed: 7, pass: false });
    expect({ ...again, durationMs: 0 }).toEqual({ ...first, durationMs: 0 });
    const regraded = await runBuilt("smb-workflows", ["report", "first", "--regrade", "--tasks", "my tasks/own-task"], {
      cwd,
    });
    expect(regraded.stderr).toContain("Graded 1 episode again; 0 changed.");
  });
});

describe("a runner that is stopped in mid-run", () => {
  it.each([
    ["SIGKILL", null],
    ["SIGINT", 130],
  ] as const)("by %s leaves no agent behind, and resumes with no episode lost or repeated", async (signal, code) => {
    const [out, notes] = [scratchFolder(), scratchFolder()];
    // The third start hangs, with a child.
    const command = `cd ${notes}; printf x >> starts; if [ $(cat starts) = xxx ]; then sleep 300 & echo $$ $! > new; mv new pids; wait; fi`;
    const words = ["run", ...SMALL, "--command", command, "--trials", "4", "--concurrency", "1", "--out", out];
    const { child, finished } = startBuilt("smb-workflows", words, { env: { TMPDIR: notes } });
    await vi.waitUntil(() => existsSync(join(notes, "pids")), 120_000);
    expect((await workflows(...words, "--resume")).stderr).toContain("a run is still going");
    child.kill(signal);
    const ended = await finished;
    expect(ended.code).toBe(code);
    if (signal === "SIGINT")
      expect(ended.stderr).toContain("2 of 4 episodes are kept. To go on, run the same with --resume");
    const pids = readFileSync(join(notes, "pids"), "utf8").trim().split(" ").map(Number);
    await vi.waitUntil(() => !pids.some(isRunning), 10_000);

    const before = linesIn(out);
    expect((await workflows(...words, "--resume")).code).toBe(0);
    expect(linesIn(out).map(({ trial }) => trial)).toEqual([1, 2, 3, 4]);
    expect(linesIn(out).slice(0, 2)).toEqual(before);
    expect(readFileSync(join(notes, "starts"), "utf8")).toHaveLength(5);
  });
});

it("gates on merged shards only when all are there", async () => {
  const shards = await Promise.all(
    ["1/2", "2/2"].map((shard) => run("--agent", "reference", "--seeds", "1-2", "--shard", shard)),
  );
  const gate = (...outs: Array<string>) =>
    workflows("report", ...outs, "--out", scratchFolder(), "--min-pass-rate", "1");
  expect(await gate(shards[0]!.out)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("1 of the planned episodes"),
  });
  expect(await gate(...shards.map(({ out }) => out))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("2 of 2 episodes passed"),
  });
});

it("compares two runs in words and as JSON", async () => {
  const [a, b] = await Promise.all(
    ["reference", "noop"].map((agent) => run("--agent", agent, "--seeds", "1-6", "--keep", "none")),
  );
  const { stdout } = await workflows("compare", a!.out, b!.out);
  expect(stdout).toContain("B passes less often than A, by 100.0 points over 6 pairs: beyond noise (p = 0.031).");
  expect(JSON.parse((await workflows("compare", a!.out, a!.out, "--json")).stdout).pass).toMatchObject({
    difference: 0,
    beyondNoise: false,
  });
  writeFileSync(join(b!.out, "manifest.json"), "{");
  expect(await workflows("compare", a!.out, b!.out)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("manifest.json"),
  });
});

it("shows a bar on a terminal, with only the failures above it", () => {
  vi.stubEnv("TERM", "xterm");
  let written = "";
  const progress = progressOn({ isTTY: true, write: (text) => Boolean((written += text)) });
  vi.unstubAllEnvs();
  [undefined, lineWith({ seed: 1, pass: true }), lineWith({ seed: 2 })].forEach((episode, done) =>
    progress.show({ directory: "out", done, total: 4, passed: Math.min(done, 1), episode }),
  );
  const screen = written.split("\n").map((line) => line.split("\r\x1b[K").at(-1));
  expect(screen).toEqual([
    "Running 4 episodes in out",
    "2/4  incomplete  a-task/home-services/seed-2-trial-1  Expected it done.",
    "[##########----------] 2/4, 1 passed",
  ]);
});

it("reads lists and ranges of seeds", () => {
  expect(Either.getOrThrow(seedList("7,1-3, 2 9007199254740991"))).toEqual([7, 1, 2, 3, 9007199254740991]);
  for (const text of ["5-1", "1.5", "-1", "1-", "a", ",", "9007199254740992", "1-999999999999"])
    expect(Either.isLeft(seedList(text)), text).toBe(true);
});
