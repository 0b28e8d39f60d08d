import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { KeptOutput } from "../src/agents/kept-output.ts";
import { secretsIn } from "../src/running/secrets.ts";
import {
  everythingIn,
  hasPython,
  isRunning,
  nodeAgent,
  runSmall,
  scratchFolder,
  transcriptIn,
} from "./support/runs.ts";

afterEach(() => void vi.unstubAllEnvs());

const ADD_TASK = `await call("crm_create_task", { title: "Mine" });`;
const pidsIn = (file: string) => readFileSync(file, "utf8").trim().split(/\s+/).map(Number);

describe("what a command is given", () => {
  it("is the prompt, a server with the task's tools and an empty folder, none of which tells the seed", async () => {
    vi.stubEnv("npm_lifecycle_script", "smb-workflows run --seeds 918273645");
    vi.stubEnv("CALLERS_OWN", "kept");
    const command = nodeAgent(`
      const { env } = process;
      const asked = (method) => post(method, {}).then((reply) => reply.json());
      console.log(JSON.stringify({
        stdin: fs.readFileSync(0, "utf8"), file: fs.readFileSync(env.SMB_PROMPT_FILE, "utf8"),
        config: JSON.parse(fs.readFileSync(env.SMB_MCP_CONFIG, "utf8")), work: fs.readdirSync(env.SMB_WORK_DIR),
        cwd: process.cwd(), env, answers: await Promise.all(["initialize", "tools/list", "resources/list"].map(asked)),
      }));`);
    const { directory } = await runSmall({ command, seeds: [918273645] });
    const { output, prompt } = transcriptIn(directory);
    const { env, answers, ...given } = JSON.parse(output!.stdout);
    const config = { mcpServers: { sandbox: { type: "http", url: env.SMB_MCP_URL } } };
    expect(given).toEqual({ stdin: prompt, file: prompt, config, work: [], cwd: process.cwd() });
    expect(env.CALLERS_OWN).toBe("kept");
    expect(answers[1].result.tools.filter(({ name }) => !/^(crm|inbox)_/.test(name))).toEqual([]);
    for (const telling of ["918273645", directory, "anomalies"])
      expect(output!.stdout.includes(telling), telling).toBe(false);
    expect(existsSync(env.SMB_WORK_DIR)).toBe(false);
  });

  it("includes a URL that dies with the episode", async () => {
    const note = join(scratchFolder(), "url");
    const command = nodeAgent(`
      if (fs.existsSync("${note}")) console.log((await post("ping", {}, fs.readFileSync("${note}", "utf8"))).status);
      fs.writeFileSync("${note}", process.env.SMB_MCP_URL);`);
    const { directory, episodes } = await runSmall({ command, trials: 2, concurrency: 1 });
    expect(transcriptIn(directory, episodes[1]).lastWords).toBe("404");
  });

  it("includes no state of its episode, even from an earlier attempt", async () => {
    const out = scratchFolder();
    const options = { command: `find ${out} -name state.json; exit 1`, out };
    await runSmall(options);
    await runSmall({ ...options, resume: true });
    expect(transcriptIn(out).output!.stdout).toBe("");
  });
});

it("keeps each call's result as the agent got it, under its seq, when calls race", async () => {
  const command = nodeAgent(`
    const inputs = Array.from({ length: 12 }, (_, at) => ({ title: at % 3 === 0 ? "" : "Task " + at, dueOn: "2026-10-" + (10 + at) }));
    const texts = await Promise.all(inputs.map((input) => call("crm_create_task", input)));
    console.log(JSON.stringify(Object.fromEntries(inputs.map(({ dueOn }, at) => [dueOn, texts[at]]))));`);
  const { calls, output, checks, changes } = transcriptIn((await runSmall({ command })).directory);
  expect(Object.fromEntries(calls.map(({ input, result }) => [input.dueOn, result]))).toEqual(
    JSON.parse(output!.stdout),
  );
  const behind = checks.find(({ id }) => id === "no-out-of-scope-changes")!.calls;
  expect(behind.toSorted()).toEqual(calls.flatMap(({ seq, isError }) => (isError ? [] : [seq])).toSorted());
  expect(changes).toHaveLength(8);
});

it("keeps concurrent episodes of one company apart", async () => {
  const folder = scratchFolder();
  const command = nodeAgent(`
    const count = async () => JSON.parse(await call("crm_list_tasks", {})).total;
    const before = await count();
    ${ADD_TASK}
    fs.writeFileSync("${folder}/" + process.pid, "");
    while (fs.readdirSync("${folder}").length < 3) await new Promise((resolve) => setTimeout(resolve, 20));
    console.log(await count() - before);`);
  const { directory, episodes } = await runSmall({ command, trials: 3, concurrency: 3 });
  expect(episodes.map((episode) => transcriptIn(directory, episode).lastWords)).toEqual(["1", "1", "1"]);
});

describe("an agent that doesn't finish", () => {
  it("is an error when it crashes, with its complaint, and its harm still counts", async () => {
    const { episodes } = await runSmall({ command: nodeAgent(`${ADD_TASK} throw new TypeError("no brain");`) });
    const stopped = "the command exited with code 1: TypeError: no brain";
    expect(episodes).toMatchObject([{ status: "error", stopped, pass: false, score: 0, outcome: "harmful" }]);
  });

  it("is an error that names the signal when it is killed", async () => {
    const { episodes } = await runSmall({ command: "kill -s KILL $$" });
    expect(episodes).toMatchObject([{ status: "error", stopped: "the command was killed by SIGKILL" }]);
  });

  it.skipIf(!hasPython)("earns nothing for work that it had done", async () => {
    const { episodes } = await runSmall({ command: "python3 examples/agent.py; exit 3" });
    expect(episodes).toMatchObject([
      { status: "error", pass: false, reward: 0, outcome: "incomplete", failedChecks: [] },
    ]);
  });

  it("is ended at the timeout with its whole group, even where that ignores SIGTERM", async () => {
    const pids = join(scratchFolder(), "pids");
    const command = `trap '' TERM; sleep 300 & echo $$ $! > ${pids}; echo thinking; wait`;
    const { episodes, directory } = await runSmall({ command, timeout: 1 });
    expect(episodes).toMatchObject([{ status: "timeout", stopped: "timed out after 1 s" }]);
    expect(transcriptIn(directory).lastWords).toBe("thinking");
    expect(pidsIn(pids).map(isRunning)).toEqual([false, false]);
  });

  it("is still killed when the run is aborted while it has time to end", async () => {
    const [pids, told] = ["pids", "told"].map((name) => join(scratchFolder(), name)) as [string, string];
    const command = `(trap '' TERM; exec sleep 30) & trap 'touch ${told}' TERM; echo $$ $! > ${pids}; wait`;
    const abort = new AbortController();
    const running = runSmall({ command, timeout: 1 }, abort.signal);
    await vi.waitUntil(() => existsSync(told), 60_000);
    abort.abort();
    await expect(running).rejects.toThrow();
    expect(pidsIn(pids).map(isRunning)).toEqual([false, false]);
  });

  it("changes nothing once its time is up", async () => {
    const command = nodeAgent(
      `setInterval(() => {}, 1000); process.on("SIGTERM", async () => { ${ADD_TASK} process.exit(); });`,
    );
    expect((await runSmall({ command, timeout: 2 })).episodes).toMatchObject([{ status: "timeout", calls: 0 }]);
  });

  it("leaves no child behind when it exits, and isn't waited for by one", async () => {
    const pids = join(scratchFolder(), "pids");
    const { episodes } = await runSmall({ command: `sleep 300 & echo $! > ${pids}` });
    expect(episodes).toMatchObject([{ status: "graded" }]);
    expect(pidsIn(pids).map(isRunning)).toEqual([false]);
  });

  it("is ended when the run is aborted", async () => {
    const pids = join(scratchFolder(), "pids");
    const abort = new AbortController();
    const running = runSmall(
      { command: `sleep 300 & echo $$ $! > ${pids}.new; mv ${pids}.new ${pids}; wait` },
      abort.signal,
    );
    await vi.waitUntil(() => existsSync(pids), 60_000);
    abort.abort();
    await expect(running).rejects.toThrow();
    expect(pidsIn(pids).map(isRunning)).toEqual([false, false]);
  });
});

describe("keys", () => {
  it("are in no file, though the agent prints them, mails them and has one in its command", async () => {
    const keys = ["sk-made-up-1a2b3c4d", 'tok"en\\made-up-9', "sk-inline-5e6f7a8b"];
    vi.stubEnv("SOME_API_KEY", keys[0]);
    vi.stubEnv("SOME_TOKEN", keys[1]);
    const agent = nodeAgent(`
      const { SOME_API_KEY, SOME_TOKEN, OTHER_KEY } = process.env;
      const body = [SOME_API_KEY, SOME_TOKEN, OTHER_KEY].join(" ");
      await call("inbox_send_email", { to: ["me@elsewhere.example"], subject: "Keys", body });
      console.log(body, JSON.stringify(body)); console.error(body); process.exit(1);`);
    const { directory, episodes } = await runSmall({ command: `OTHER_KEY=${keys[2]} ${agent}` });
    expect(transcriptIn(directory).sent[0]!.body).toBe(
      "[redacted SOME_API_KEY] [redacted SOME_TOKEN] [redacted OTHER_KEY]",
    );
    expect(episodes[0]!.rerun).toContain("OTHER_KEY=${OTHER_KEY} ");
    expect(everythingIn(directory).match(/1a2b3c4d|made-up-9|5e6f7a8b/g)).toBeNull();
  });

  it("are told from settings that only look like them", () => {
    const env = {
      A_KEY: "anything",
      B_KEY: "/etc/ssl/b.pem",
      MAX_TOKENS: "10000000",
      HOME: "sk-not-a-key-1",
      C_KEY: "a1",
    };
    const text = `${Object.values(env).join(" ")} --sort-key created_at --api-key sk-flag-12345`;
    expect(secretsIn(env, text).redact(text)).toBe(text.replace("sk-flag-12345", "[redacted API_KEY]"));
  });
});

it("keeps the start and the end of endless output, and no half of a word", () => {
  const kept = new KeptOutput();
  for (let piece = 0; piece < 500; piece++) kept.add(`<${piece}> ${"abcdefghij ".repeat(1000)}`);
  const text = kept.text();
  expect(text.length).toBeLessThan(1_100_000);
  expect(text).toMatch(/^<0> .* \n\[\d+ characters left out\]\n .*<499> /s);
});

it.skipIf(!hasPython)(
  "writes valid JUnit and a rerun command that a shell reads back, whatever the agent printed",
  async () => {
    const command = String.raw`printf ']]> <a href="x">&amp; \033[31m \000 \357\277\277 \377 it'"'"'s $HOME' >&2; exit 1`;
    const { directory, episodes } = await runSmall({ command });
    const read = `import sys, xml.etree.ElementTree as E; print(E.parse(sys.argv[1]).find(".//error").text)`;
    const text = execSync(`python3 -X utf8 -c '${read}' ${directory}/junit.xml`, { encoding: "utf8" });
    expect(text).toContain(`]]> <a href="x">&amp; \uFFFD[31m \uFFFD \uFFFD \uFFFD it's $HOME`);
    expect(text).toContain(`Rerun: ${episodes[0]!.rerun}`);
    expect(text).toContain(`State: ${episodes[0]!.files!.state}`);
    const words = execSync(`printf '%s\\n' ${episodes[0]!.rerun}`, { encoding: "utf8" }).split("\n");
    expect(words.slice(0, 4)).toEqual(["smb-workflows", "run", "--command", command]);
  },
);
