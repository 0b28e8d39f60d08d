import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { connectOpenEnv } from "../../../runner/test/support/openenv-client.ts";
import { example, playThrough, startOf } from "../../../../tasks/test/living.ts";
import { REPOSITORY, runBuilt, scratchFolder, startBuilt } from "../support/commands.ts";
import { overStdio } from "../support/sandbox-server.ts";

const EXAMPLE = join(REPOSITORY, "examples", "living-task");
const COMPANY = ["--size", "small", "--seed", "5", "--level", "1"];

const reference = () => playThrough(example, startOf(example)).calls;

it("delivers each happening once, though the server is killed in mid-conversation", async () => {
  const cwd = scratchFolder();
  await runBuilt("smb-workflows", ["new", "mine", "--living"], { cwd });
  const start = () =>
    overStdio(
      startBuilt("sandbox-mcp", ["--task", "./mine", ...COMPANY, "--state-out", "run.json", "--run-id", "a"], { cwd }),
    );
  const calls = reference();
  const firstArrival = calls.findIndex(({ tool, result }) => tool === "office_wait" && result.arrived.length > 0);
  let server = start();
  for (const [at, { tool, input, result }] of calls.entries()) {
    expect(await server.succeed(tool, input)).toEqual(result);
    // Once with deeds that nobody has reacted to, and once with replies still to come.
    if (at !== firstArrival - 1 && at !== firstArrival) continue;
    await server.stop("SIGKILL");
    server = start();
  }
  await server.stop("SIGKILL");
  const graded = await runBuilt("smb-workflows", ["grade", "./mine", "--state", "run.json", "--json"], { cwd });
  expect(JSON.parse(graded.stdout)).toMatchObject({ pass: true, errors: 0, cleanDays: 2 });
});

it("runs at a level, which is in each episode's name", async () => {
  const out = join(scratchFolder(), "run");
  const flags = ["--tasks", EXAMPLE, "--size", "small", "--industries", "dental-clinic", "--level", "1", "--out", out];
  expect(await runBuilt("smb-workflows", ["run", "--agent", "reference", ...flags])).toMatchObject({ code: 0 });
  const line = JSON.parse(readFileSync(join(out, "episodes.jsonl"), "utf8"));
  expect(line).toMatchObject({
    level: 1,
    pass: true,
    days: 2,
    daysWorked: 2,
    rerun: expect.stringContaining("--level 1"),
  });
  expect(line.files.state).toContain("/level-1-seed-42-trial-1/");
  const { days } = JSON.parse(readFileSync(join(out, line.files.transcript), "utf8"));
  expect(days.flatMap(({ done }) => done)).toHaveLength(line.decisions);
});

it("is paid by serve as each day ends, or at finish for calls over HTTP", async () => {
  const server = startBuilt("smb-workflows", ["serve", "--tasks", EXAMPLE, "--port", "0", "--level", "3"]);
  const [origin] = await server.waitFor("stderr", /http:\S+/);
  const client = await connectOpenEnv(origin);
  await client.reset({ size: "small", seed: 5, level: 1 });
  const paid = [];
  for (const { tool, input } of reference()) {
    const { reward } = (await client.call(tool, input)).data;
    if (reward !== 0) paid.push({ tool, reward });
  }
  expect(paid.map(({ tool }) => tool)).toEqual(["office_end_day", "office_end_day"]);
  expect(paid[0].reward + paid[1].reward).toBeCloseTo(1);
  expect((await client.finish()).data).toMatchObject({ reward: 0, done: true, observation: { outcome: "pass" } });

  const post = async (method, params) =>
    (await fetch(`${origin}/mcp`, { method: "POST", body: JSON.stringify({ id: 1, method, params }) })).json();
  const { session_id } = (await post("openenv/session/create", {})).result;
  const joined = await connectOpenEnv(origin, undefined, `?session_id=${session_id}`);
  await joined.reset({ size: "small", seed: 5, level: 1 });
  for (const { tool, input } of reference()) await post("tools/call", { session_id, name: tool, arguments: input });
  expect((await joined.finish()).data).toMatchObject({ reward: 1, done: true });
});
