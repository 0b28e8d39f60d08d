// The text of one Harbor task. It has three containers:
//   main      the agent's, which holds nothing of the task and can only call the tools
//   sandbox   the company; it saves each call, and neither grades nor gives out its state
//   verifier  started once the agent's is gone, with the state that Harbor took from the sandbox
import { createHash } from "node:crypto";
import { GENERATOR_VERSION } from "@smb/generator";
import type { Workflow } from "@smb/grading";
import type { Industry } from "@smb/industries";
import { datasetDigest } from "@smb/sandbox";
import { shellQuote } from "@smb/support";
import { stringify } from "smol-toml";
import { version } from "../../../../../package.json";
import { RUN_DEFAULTS, limitAt } from "../../running/defaults.ts";
import type { RecordedCall, Solved } from "../reference.ts";
import type { Origin } from "../writer.ts";
import type { Files } from "./tarball.ts";

export const TARBALL = "smb-sandbox.tgz";

const IMAGE = "node:22-bookworm-slim";
const PACKAGE_DIR = "/opt/smb-sandbox";
const STATE_DIR = "/var/lib/smb-sandbox";
const PORT = 8080;
/** No secret: the port is on the task's own network, and the agent is meant to call it. */
const TOKEN = "office";
const MCP_URL = `http://sandbox:${PORT}/${TOKEN}/mcp`;

/** Harbor names containers and mounts after the folder, and an agent can read those. So the seed is not in it. */
export const folderNameOf = (origin: Origin, { episode }: Solved): string => {
  const hash = createHash("sha256").update(datasetDigest(episode.current().initial));
  return `${origin.task}-${origin.industry}-${hash.digest("hex").slice(0, 12)}`;
};

const taskToml = (origin: Origin, { title, difficulty }: Workflow): string =>
  stringify({
    schema_version: "1.4",
    artifacts: [{ source: STATE_DIR, service: "sandbox" }],
    metadata: { title, difficulty, ...origin, version, generator_version: GENERATOR_VERSION },
    agent: { timeout_sec: limitAt(origin.level, RUN_DEFAULTS.timeout) },
    verifier: {
      timeout_sec: origin.level ? 600 : 120,
      environment_mode: "separate",
      environment: { build_timeout_sec: 600 },
    },
    environment: { mcp_servers: [{ name: "office", transport: "streamable-http", url: MCP_URL }] },
  }).trimEnd() + "\n";

const instruction = (prompt: string): string => `${prompt.trimEnd()}

The tools are on the MCP server "office", at ${MCP_URL}. If you have no MCP client, POST JSON-RPC requests there (\`tools/list\`, then \`tools/call\`). No session is needed.
`;

const AGENT_DOCKERFILE = `# The agent's container. Copy nothing from sandbox/ into it: that holds the seed.
FROM ${IMAGE}
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates curl && rm -rf /var/lib/apt/lists/*
WORKDIR /app
`;

const COMPOSE = `# Harbor lays this over its own definition of main, the agent's container.
services:
  main:
    depends_on:
      sandbox:
        condition: service_healthy
  sandbox:
    build:
      context: ./sandbox
    expose:
      - "${PORT}"
    healthcheck:
      test: ["CMD", "node", "-e", "require('net').connect(${PORT}, '127.0.0.1', () => process.exit(0))"]
      interval: 2s
      timeout: 10s
      retries: 60
`;

const WITH_PACKAGE = `FROM ${IMAGE}
COPY ${TARBALL} /tmp/
RUN mkdir -p ${PACKAGE_DIR} && tar -xzf /tmp/${TARBALL} -C ${PACKAGE_DIR} --strip-components=1
`;

const INDUSTRY_FILE = "industry.json";
const TASK_FOLDER = "task";

/** A company that a task set up goes in as data, so that the sandbox's container holds none of the task's code. */
const COMPANY_FILE = "company.json";

/** A living company needs its world, which is code, and only a task can name single tools. */
const needsItsCode = ({ living, tools }: Workflow): boolean => (living ?? tools) !== undefined;

const goesAsData = (task: Workflow): boolean => task.setup !== undefined && !needsItsCode(task);

/** `files` are what the sandbox needs besides the package and `start.sh`. */
const sandboxDockerfile = (files: Files): string => {
  const names = new Set(files.map(([path]) => path.split("/")[0]));
  const copies = [...names].map((name) => `COPY ${name} /opt/${name === TASK_FOLDER ? name : ""}\n`);
  return `${WITH_PACKAGE}COPY start.sh /opt/start.sh\n${copies.join("")}CMD ["sh", "/opt/start.sh"]\n`;
};

const VERIFIER_DOCKERFILE = `${WITH_PACKAGE}COPY . /tests/
`;

const SCRIPT_START = `#!/bin/sh
set -eu
bin="\${SMB_PACKAGE_DIR:-${PACKAGE_DIR}}/dist/bin"
state="\${SMB_STATE_DIR:-${STATE_DIR}}/state.json"`;

const besideScript = (name: string): string => `"$(dirname "$0")/${name}"`;

const companyFlags = ({ industry, seed, size, pressure, level }: Origin): string =>
  `--industry ${industry} --seed ${seed} --size ${size}${pressure.length === 0 ? "" : ` --pressure ${pressure.join()}`}${level ? ` --level ${level}` : ""}`;

const startScript = (origin: Origin, task: Workflow): string => `${SCRIPT_START}
mkdir -p "$(dirname "$state")"
exec node "$bin/sandbox-mcp.js" ${goesAsData(task) ? `--data ${besideScript(COMPANY_FILE)}` : companyFlags(origin)} \\
  ${needsItsCode(task) ? `--task ${origin.task}` : `--toolsets ${task.toolsets.join()}`} --state-out "$state" --run-id harbor \\
  --host "\${SMB_HOST:-0.0.0.0}" --http "\${SMB_PORT:-${PORT}}" --token ${TOKEN}
`;

const testScript = (origin: Origin): string => `${SCRIPT_START}
logs="\${SMB_LOGS_DIR:-/logs/verifier}"
mkdir -p "$logs"
rm -f "$logs/reward.json" "$logs/reward.txt" "$logs/result.json"

if [ ! -f "$bin/smb-workflows.js" ]; then
  echo "This is not the verifier's own container. The task needs a Harbor that has separate verifiers." >&2
  exit 2
fi

# A sandbox that was never called leaves only this mark. The task has work in it, so that earns nothing.
if [ ! -e "$state" ] && [ -e "$state.idle" ]; then
  echo "The agent called no tool."
  echo '{"reward":0}' >"$logs/reward.json"
  exit 0
fi

# 1 is a failed episode. After any other failure there is no reward, so that Harbor counts an error and not a 0.
node "$bin/smb-workflows.js" grade ${origin.task} --state "$state" --json \\
  ${companyFlags(origin)} >"$logs/result.json" || [ $? -eq 1 ] || exit 2
node -e '
  const fs = require("node:fs");
  const { reward } = JSON.parse(fs.readFileSync(process.argv[1], "utf8"));
  fs.writeFileSync(process.argv[2], JSON.stringify({ reward }) + "\\n");
' "$logs/result.json" "$logs/reward.json"
`;

const SOLVE_SCRIPT = `#!/bin/sh
exec node "$(dirname "$0")/replay.mjs"
`;

const REPLAY = `// Makes the reference solution's calls again. The same calls give the same answers.
import { readFileSync } from "node:fs";

const url = process.env.SMB_MCP_URL ?? "${MCP_URL}";
const lines = readFileSync(new URL("calls.jsonl", import.meta.url), "utf8").split("\\n").filter(Boolean);

for (const [id, line] of lines.entries()) {
  const { isError, ...params } = JSON.parse(line);
  const body = JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params });
  const response = await fetch(url, { method: "POST", headers: { "Content-Type": "application/json" }, body });
  const reply = await response.json();
  if (reply.result?.isError !== isError) throw new Error(params.name + " answered " + JSON.stringify(reply));
}
`;

const callLine = ({ tool, input, isError }: RecordedCall): string =>
  `${JSON.stringify({ name: tool, arguments: JSON.parse(input) as unknown, isError })}\n`;

const under = (folder: string, files: Files): Files => files.map(([path, content]) => [`${folder}/${path}`, content]);

/** All but the tarball. `ownTask` is the folder of a task that isn't built in. */
export const harborFilesOf = (
  origin: Origin,
  { episode: { task, prompt, current }, calls }: Solved,
  ownTask: Files | undefined,
  ownIndustry: Industry | undefined,
): Files => {
  const industry: Files = ownIndustry ? [[INDUSTRY_FILE, JSON.stringify(ownIndustry)]] : [];
  const company: Files = goesAsData(task) ? [[COMPANY_FILE, JSON.stringify(current().initial)]] : [];
  const code = under(TASK_FOLDER, ownTask ?? []);
  const forSandbox = [...industry, ...company, ...(needsItsCode(task) ? code : [])];
  // The task and the industry as words of a script. One that isn't built in lies beside it.
  const inShell: Origin = {
    ...origin,
    task: ownTask ? besideScript(TASK_FOLDER) : shellQuote(origin.task),
    industry: ownIndustry ? besideScript(INDUSTRY_FILE) : origin.industry,
  };
  return [
    ["task.toml", taskToml(origin, task)],
    ["instruction.md", instruction(prompt)],
    ["environment/Dockerfile", AGENT_DOCKERFILE],
    ["environment/docker-compose.yaml", COMPOSE],
    ["environment/sandbox/Dockerfile", sandboxDockerfile(forSandbox)],
    ["environment/sandbox/start.sh", startScript(inShell, task)],
    ...under("environment/sandbox", forSandbox),
    ["tests/Dockerfile", VERIFIER_DOCKERFILE],
    ["tests/test.sh", testScript(inShell)],
    ...under("tests", [...industry, ...code]),
    ["solution/solve.sh", SOLVE_SCRIPT],
    ["solution/replay.mjs", REPLAY],
    ["solution/calls.jsonl", calls.map(callLine).join("")],
  ];
};
