// That a living task's day costs the same however many came before it, and that a year fits every limit.
// Run with: node --expose-gc --import tsx bench/year.ts [TASK…]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Dataset } from "../packages/app/src/lib/fake-business.ts";
import type { Episode } from "../packages/app/src/lib/runner.ts";
import type { Workflow } from "../packages/app/src/lib/smb-workflows.ts";
import { LIVING_TASKS, SandboxStore, companyFor, createEpisode, generate, stateOf } from "./built.ts";
import { cpuMs, elapsedMs, memoryAfterCollecting, reportAmount, reportRatio, sideBySide } from "./measure.ts";

type State = ReturnType<typeof stateOf>;

const [LEVEL, YEAR, TENTH, LATE_DAY] = [5, 250, 25, 200];
const MEBIBYTE = 1024 * 1024;

const medium = generate();

/** The year's company, in which the work stops after that many days. */
const companyOf = (task: Workflow, days: number): Dataset => {
  const company = companyFor(task, { level: LEVEL });
  const world = company.world && Object.freeze({ ...company.world, days: company.world.days.slice(0, days) });
  return Object.freeze({ ...company, world });
};

/** The reference solution and the grading. It gives all that the episode holds at its end. */
const played = (task: Workflow, company: Dataset) => {
  const store = new SandboxStore(company);
  task.solve(store);
  const state = stateOf(store);
  const result = task.verify(company, state);
  if (!result.pass) throw new Error(`The reference failed ${result.days?.length} days of ${task.id}`);
  return { store, state, result };
};

const megabytesHeldBy = <A>(make: () => A): readonly [number, A] => {
  const before = memoryAfterCollecting().heapUsed;
  const made = make();
  return [(memoryAfterCollecting().heapUsed - before) / 1e6, made];
};

const growth = async (task: Workflow): Promise<State> => {
  const [short, long] = [companyOf(task, TENTH), companyOf(task, YEAR)];
  played(task, short);
  // What earlier work left may be freed during any one reading, which counts for much in so small a figure.
  const [little] = await sideBySide(3, [() => megabytesHeldBy(() => played(task, short))[0]]);
  const [much, { state }] = megabytesHeldBy(() => played(task, long));
  const [tenth, year, clone] = await sideBySide(3, [
    () => cpuMs(() => played(task, short)),
    () => cpuMs(() => played(task, long)),
    () => cpuMs(() => structuredClone(medium), 20),
  ]);
  reportRatio(`${task.id}: ${YEAR} days / ${TENTH} days, in CPU time`, year, tenth, 12);
  reportRatio(`${task.id}: ${YEAR} days / ${TENTH} days, in memory`, much, little, 12, "MB");
  reportRatio(`${task.id}: a year / structuredClone of a medium company`, year, clone, 1000);
  return state;
};

/** Unlike a store, an episode is held to the size limits, so a year that passes here fits them. */
const forks = async (task: Workflow, { trace }: State): Promise<void> => {
  const episode = createEpisode({ task, level: LEVEL });
  const mornings: Array<Episode> = [episode.fork()];
  for (const { tool, input } of trace) {
    episode.call(tool, input);
    if (tool === "office_end_day") mornings.push(episode.fork());
  }
  if (!episode.grade().pass) throw new Error(`A year of ${task.id} fails as an episode`);
  const forking = (day: number) => () => elapsedMs(() => mornings[day - 1]?.fork(), 50);
  const [first, late] = await sideBySide(501, [forking(1), forking(LATE_DAY)]);
  // Equal work is measured as a little more or a little less.
  reportRatio(`${task.id}: a fork on day ${LATE_DAY} / on day 1`, late, first, 1.1);
};

/** The seconds that a built command takes. It must succeed, and say that. */
const secondsOf = (command: string, args: ReadonlyArray<string>, says: RegExp, input = ""): string => {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [`dist/bin/${command}.js`, ...args], { input });
  if (status !== 0 || !says.test(`${stderr}${stdout}`)) throw new Error(`${command} failed: ${stderr}${stdout}`);
  return ((performance.now() - started) / 1000).toFixed(1);
};

const A_CALL = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "office_get_notes" } };

const sizes = ({ id }: Workflow, state: State): void => {
  const { trace, audit, steps } = state;
  reportAmount(`${id}: a year's calls`, trace.length, 400_000, "calls");
  const logged = Buffer.byteLength(JSON.stringify([trace, audit, steps]));
  reportAmount(`${id}: a year's calls and changes`, logged / MEBIBYTE, 112, "MB");

  const folder = mkdtempSync(join(tmpdir(), "smb-bench-"));
  const path = join(folder, "year.json");
  writeFileSync(path, JSON.stringify({ ...state, setup: { runId: "year", toolsets: [], exposeAnswers: false } }));
  const grading = secondsOf("smb-workflows", ["grade", id, "--state", path], /: PASS/);
  const serving = ["--task", id, "--level", String(LEVEL), "--state-out", path, "--run-id", "year"];
  const going = secondsOf("sandbox-mcp", serving, /Continuing[^]*"isError":false/, JSON.stringify(A_CALL));
  const detail = `graded in ${grading} s; a server goes on from it, and saves, in ${going} s`;
  reportAmount(`${id}: a year's state file`, statSync(path).size / MEBIBYTE, 256, "MB", detail);
  rmSync(folder, { recursive: true });
};

const named = process.argv.slice(2);

for (const task of LIVING_TASKS.filter(({ living }) => living?.days[LEVEL - 1] === YEAR)) {
  if (named.length > 0 && !named.includes(task.id)) continue;
  const state = await growth(task);
  await forks(task, state);
  sizes(task, state);
}
