// The page of one graded state file.
import { writeFileAtomically } from "@smb/files";
import type { Result, Workflow } from "@smb/grading";
import type { Dataset } from "@smb/records";
import type { SavedState } from "@smb/sandbox";
import { countOf, present } from "@smb/support";
import * as Effect from "effect/Effect";
import type { EpisodeLine, EpisodeReview } from "../directory/format.ts";
import { callsIn, transcriptOf, verdictOf } from "../directory/transcript.ts";
import { secretsIn } from "../running/secrets.ts";
import { openingOf } from "../statistics/opening.ts";
import { detailOf } from "./detail.ts";
import { closing, detailBlock, opening } from "./document.ts";
import { rowOf } from "./episodes.ts";
import { replayedResults } from "./replay.ts";

export interface GradedState {
  readonly task: Workflow;
  readonly initial: Dataset;
  readonly saved: Pick<SavedState, "state" | "setup">;
  readonly result: Result;
  readonly review?: EpisodeReview | undefined;
  readonly warnings: ReadonlyArray<string>;
  /** The shell command that grades it again. */
  readonly command: string;
}

export const writeEpisodePage = Effect.fnUntraced(function* (path: string, graded: GradedState) {
  const { task, initial, saved, result, review, warnings, command } = graded;
  const { state, setup } = saved;
  const results = yield* replayedResults(initial, state, setup?.toolsets, task.living?.world);
  const witnessed = { prompt: task.prompt(initial), resultOf: (seq: number) => results.get(seq) };
  const detail = detailOf(transcriptOf(initial, state, result, witnessed));
  const unknown = detail.calls.filter((call) => call.result === null).length;
  const notices = present([
    ...warnings,
    !state.trace && "This state records only the tool calls that tried to change something.",
    unknown > 0 &&
      `A state file holds no results, and playing its tool calls again didn't recover ${countOf(unknown, "result")}.`,
  ]);
  const { industry, seed, pressure = [], level } = initial.meta;
  const line: EpisodeLine = {
    ...{ task: task.id, industry, seed, trial: 1, pressure, level, status: "graded" },
    ...verdictOf({ status: "graded", stopped: null }, result, state, callsIn(state, witnessed)),
    ...{ stopped: null, tokens: null, durationMs: 0, files: null, review },
    rerun: secretsIn(process.env, command).redactCommand(command),
  };
  // Nobody timed the episode.
  const row = { ...rowOf(line, { detail: 0, words: "" }), durationMs: null };
  const tasks = [{ id: task.id, title: task.title, difficulty: task.difficulty }];
  yield* writeFileAtomically(path, [
    opening(),
    detailBlock(0, detail),
    ...closing({ overview: null, tasks, notices, opening: openingOf([line]) }, [row]),
  ]);
});
