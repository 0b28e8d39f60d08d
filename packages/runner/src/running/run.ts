import { join } from "node:path";
import { type FileError, type Platform, exists } from "@smb/files";
import { GENERATOR_VERSION } from "@smb/generator";
import { type Workflow, companyFor, companyFrom, startRunOf } from "@smb/grading";
import { industryDigest, loadIndustry } from "@smb/industries";
import { serveHttp } from "@smb/mcp";
import { instantOf } from "@smb/support";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { version } from "../../../../package.json";
import { prepareAgent } from "../agents/prepare.ts";
import type { EpisodeKey, EpisodeLine, Manifest, Settings } from "../directory/format.ts";
import { RUN_FORMAT_VERSION } from "../directory/format.ts";
import { holdingDirectory } from "../directory/hold.ts";
import { keptCallsOf } from "../directory/kept-calls.ts";
import { inOrder } from "../directory/keys.ts";
import { RUN_FILES, freshRunPath } from "../directory/layout.ts";
import { appendLine } from "../directory/lines.ts";
import { openRun, removeFromRun } from "../directory/open.ts";
import type { RunDirectory } from "../directory/read.ts";
import { type RunResults, missingFrom, writeResults } from "../directory/results.ts";
import { episodeAt } from "../episode/episode.ts";
import { CannotRun, asCannotRun, graderFailure } from "../errors.ts";
import { prepareJudge } from "../review/judge.ts";
import { keptAfterReview, reviewRun } from "../review/review-run.ts";
import { openReviewer } from "../review/reviewer.ts";
import { RUN_DEFAULTS } from "./defaults.ts";
import type { Progress, RunOptions } from "./options.ts";
import { planOf } from "./plan.ts";
import { playEpisode } from "./play-episode.ts";
import type { Invocation } from "./rerun.ts";
import { checkedDataset, settleRun } from "./settings.ts";
import { openSpending } from "./spending.ts";
import type { RunStage } from "./stage.ts";

const manifestOf = (settings: Settings, { tasks = [], label }: RunOptions, nowMs: number): Manifest => ({
  formatVersion: RUN_FORMAT_VERSION,
  createdAt: instantOf(nowMs),
  label,
  versions: { smbSandbox: version, generator: GENERATOR_VERSION, node: process.versions.node },
  settings,
  tasks: tasks.map(({ id, title, difficulty }) => ({ id, title, difficulty })),
});

/** Its id or path. A file that was edited since the run began would put two industries under one id. */
const unchangedIndustry = Effect.fnUntraced(function* ({ settings, invocation }: RunStage, id: string) {
  const [name, digest] = [invocation.industries?.get(id)?.name ?? id, settings.industryFiles?.[id]];
  if (digest === undefined || industryDigest(yield* loadIndustry(name)) === digest) return name;
  return yield* new CannotRun({
    message: `${name} changed during the run; put it back and use --resume, or start again`,
  });
});

/** Undefined when the company has no work for the task, so that doing nothing would pass. */
const playIfAnyWork = Effect.fnUntraced(function* (stage: RunStage, task: Workflow, key: EpisodeKey) {
  const { dataset } = stage.options;
  const { seed, pressure, level } = key;
  const industry = yield* unchangedIndustry(stage, key.industry);
  const company = yield* asCannotRun(
    dataset
      ? companyFrom(task, dataset, level)
      : companyFor(task, { level, industry, seed, pressure, size: stage.settings.size }),
  );
  const episode = episodeAt(task, startRunOf(task, company));
  const { targets } = yield* Effect.catchAllDefect(
    episode.grade(),
    (defect) => new CannotRun({ message: `${graderFailure(task.id, defect)} (${industry}, seed ${seed}, untouched)` }),
  );
  return targets === 0 ? undefined : yield* playEpisode(stage, key, episode);
});

/** Plays what the directory lacks of the plan, appending each episode as it ends. */
const playAll = Effect.fnUntraced(function* (
  stage: Omit<RunStage, "onShift">,
  earlier: RunDirectory,
  plan: ReadonlyArray<EpisodeKey>,
) {
  const { options, directory, spending, reviewer, settings } = stage;
  const episodes = [...earlier.episodes];
  const leftOut = [...earlier.leftOut];
  let passed = episodes.filter(({ pass }) => pass).length;
  const announce = (news?: Pick<Progress, "episode" | "shift">): void =>
    options.onProgress?.({ directory, done: episodes.length + leftOut.length, total: plan.length, passed, ...news });
  const onShift: RunStage["onShift"] = (shift) => announce({ shift });

  // A line that has been written is also counted, and no two are written at once.
  const inTurn = Effect.unsafeMakeSemaphore(1).withPermits(1);
  const keep = Effect.fnUntraced(function* (key: EpisodeKey, line: EpisodeLine | undefined) {
    yield* appendLine(join(directory, line ? RUN_FILES.episodes : RUN_FILES.leftOut), line ?? key);
    if (line === undefined) leftOut.push(key);
    else episodes.push(line);
    if (line?.pass) passed++;
    // An episode that crashed goes on from its last finished day.
    if (settings.living?.restart && line?.status !== "error") yield* removeFromRun(directory, [keptCallsOf(key)]);
    announce({ episode: line });
  });
  const tasks = new Map(options.tasks?.map((task) => [task.id, task]));
  const play = (key: EpisodeKey): Effect.Effect<void, CannotRun | FileError, Platform> =>
    Effect.orDie(Effect.fromNullable(tasks.get(key.task))).pipe(
      Effect.flatMap((task) => playIfAnyWork({ ...stage, onShift }, task, key)),
      Effect.flatMap((line) =>
        line === undefined || reviewer === undefined
          ? Effect.uninterruptible(inTurn(keep(key, line)))
          : keptAfterReview(reviewer, { path: directory, keep: settings.keep }, line, (ended) =>
              inTurn(keep(key, ended)),
            ),
      ),
      Effect.catchTag("Paused", () => Effect.void),
    );

  const mayStart = (): boolean => spending.whyStop() === undefined;
  const hasGotGoing = (): boolean =>
    spending.total() > 0 || episodes.some(({ status, calls }) => status !== "error" || calls > 0);

  announce();
  const concurrency = options.concurrency ?? RUN_DEFAULTS.concurrency;
  yield* Effect.forEach(missingFrom(earlier, plan), (key) => Effect.when(play(key), mayStart), {
    concurrency,
    discard: true,
  }).pipe(
    // A run that never got going, for a bad key perhaps, leaves nothing in the way of the next try.
    Effect.tapError(() =>
      Effect.unlessEffect(
        removeFromRun(directory, [
          RUN_FILES.episodeFolders,
          RUN_FILES.episodes,
          RUN_FILES.leftOut,
          RUN_FILES.reviews,
          RUN_FILES.manifest,
        ]),
        Effect.map(exists(join(directory, RUN_FILES.keptCalls)), (hasKeptDays) => hasKeptDays || hasGotGoing()),
      ),
    ),
  );
  const isAllDone =
    episodes.length + leftOut.length === plan.length && episodes.every(({ status }) => status !== "error");
  if (settings.living?.restart && isAllDone) yield* removeFromRun(directory, [RUN_FILES.keptCalls]);
  const finished: RunDirectory = { ...earlier, episodes: inOrder(episodes), leftOut: inOrder(leftOut) };
  return finished;
});

/** Enough to show that a server refuses more than one task or company. A finished episode shows that it doesn't. */
const mostRefusals = ({ episodes, manifest }: RunDirectory, plan: ReadonlyArray<EpisodeKey>): number =>
  episodes.length > 0 ? Infinity : Math.min(Math.max(manifest.settings.trials + 1, 3), plan.length);

/** Takes an agent through tasks × industries × seeds × trials, and writes the run's directory. */
export const runAgent = (
  asked: RunOptions,
  invocation: Invocation = {},
): Effect.Effect<RunResults, CannotRun | FileError, Platform> =>
  Effect.gen(function* () {
    const options = { ...asked, dataset: yield* checkedDataset(asked, invocation.dataPath !== undefined) };
    const { settings: given, industries } = yield* settleRun(options);
    const { recorded, redact, start } = yield* prepareAgent(given.agent, options.prices, options.maxCost);
    const judge = yield* prepareJudge(options);
    const settings = { ...given, agent: recorded };
    const directory = options.out ?? (yield* freshRunPath(options.agent ?? (options.model ? "model" : "command")));
    const host = yield* asCannotRun(serveHttp());
    const plan = planOf(settings);
    const played = Effect.gen(function* () {
      const manifest = manifestOf(settings, options, yield* Clock.currentTimeMillis);
      const opened = yield* openRun(directory, manifest, options.resume === true);
      const reviewer = judge && (yield* openReviewer(judge, join(directory, RUN_FILES.reviews), options.concurrency));
      const earlier = reviewer === undefined ? opened : yield* reviewRun(reviewer, opened, settings.keep);
      const spending = yield* openSpending(directory, options.maxCost);
      const agent = yield* start(mostRefusals(earlier, plan));
      const named = { ...invocation, industries, judgeFlags: judge?.flags };
      const stage = { options, settings, invocation: named, directory, agent, host, redact, spending, reviewer };
      const results = yield* writeResults(yield* playAll(stage, earlier, plan), plan);
      return results.summary.missing === 0 ? results : { ...results, stopped: spending.whyStop() };
    });
    return yield* holdingDirectory(directory, played);
  }).pipe(Effect.scoped);
