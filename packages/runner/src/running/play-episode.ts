// One episode of a run: the agent's turn, the verdict, and the files.
import { join } from "node:path";
import { writeFileAtomically } from "@smb/files";
import { type Result, offeredBy } from "@smb/grading";
import { stateOfRun, writeStateFile } from "@smb/sandbox";
import { countOf } from "@smb/support";
import * as Effect from "effect/Effect";
import type { EpisodeKey, EpisodeLine } from "../directory/format.ts";
import { episodeFilesOf, episodeFolderOf } from "../directory/layout.ts";
import { lineOf } from "../directory/lines.ts";
import { removeFromRun } from "../directory/open.ts";
import { type HowItEnded, callsIn, transcriptOf, verdictOf } from "../directory/transcript.ts";
import type { OpenEpisode } from "../episode/episode.ts";
import { graderFailure } from "../errors.ts";
import { gateTo } from "./gate.ts";
import { rerunCommand } from "./rerun.ts";
import { type AgentsPart, workInShifts } from "./shifts.ts";
import type { RunStage } from "./stage.ts";
import { agentsTurn } from "./turn.ts";

/** A limit is noted only where it took days from a living episode, and then with how far the agent had got. */
const howItEnded = ({ status, stopped, limit, cutShifts }: AgentsPart, { days = [] }: Result): HowItEnded => {
  const worked = days.filter((day) => day.worked).length;
  if (worked === days.length) return { status, stopped, ...(cutShifts && { limit, cutShifts }) };
  const progress = `with ${worked} of ${countOf(days.length, "day")} done`;
  return {
    status,
    stopped: stopped && `${stopped} (${progress})`,
    ...(limit && { limit }),
    ...(cutShifts && { cutShifts }),
  };
};

const NO_VERDICT: Result = { pass: false, score: 0, reward: 0, outcome: "incomplete", targets: 0, checks: [] };

/** Plays the episode, and writes its files only once the agent has ended. */
export const playEpisode = Effect.fnUntraced(function* (stage: RunStage, key: EpisodeKey, plain: OpenEpisode) {
  const { options, directory, settings, redact, spending, invocation } = stage;
  // An earlier attempt's files hold the answers.
  yield* removeFromRun(directory, [episodeFolderOf(key)]);
  const onBroken = (problem: string): void => gate.halt({ status: "error", stopped: redact(problem), limit: "crash" });
  const episode = options.adapter ? plain.through(options.adapter, onBroken) : plain;
  const gate = gateTo(episode, redact, plain.served.call);
  const isInShifts = plain.task.living && settings.living?.restart;
  const work: AgentsPart = yield* (isInShifts ? workInShifts : agentsTurn)(stage, key, episode, gate);
  const { log, shifts, durationMs } = work;

  // A fault in a task's own grader costs one episode its verdict, and not the run its other episodes.
  const { result, status, stopped, ...limits } = yield* episode.grade().pipe(
    Effect.map((result) => ({ result, ...howItEnded(work, result) })),
    Effect.catchAllDefect((defect) =>
      Effect.succeed({ result: NO_VERDICT, status: "error" as const, stopped: graderFailure(key.task, defect) }),
    ),
  );
  const run = episode.current();
  const state = stateOfRun(run);
  const verdict = verdictOf({ status, stopped, ...limits }, result, state, callsIn(state, gate));
  // A reviewer reads the files, so `--keep` waits for it.
  const keep = stage.reviewer === undefined ? settings.keep : "all";
  const files = keep === "all" || (keep === "failed" && !verdict.pass) ? episodeFilesOf(key) : null;
  if (files !== null) {
    const transcript = transcriptOf(run.initial, state, result, { ...log, ...gate, shifts, prompt: episode.prompt });
    const setup = { runId: null, toolsets: offeredBy(episode.task), exposeAnswers: false };
    yield* writeStateFile(join(directory, files.state), run, setup);
    yield* writeFileAtomically(join(directory, files.transcript), lineOf(transcript));
  }
  const rerun = rerunCommand(settings, key, invocation, options);
  const used = {
    calls: gate.callCount() - (shifts ?? []).filter(({ endedBy }) => endedBy === "runner").length,
    tokens: log.tokens,
    cost: log.isPriced ? spending.costOf(key) : null,
    resultBytes: gate.resultBytes(),
  };
  const line: EpisodeLine = { ...key, status, ...verdict, stopped, ...limits, ...used, durationMs, files, rerun };
  return line;
});
