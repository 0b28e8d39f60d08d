// The review of one state file, for `grade`.
import { basename, dirname, join, resolve } from "node:path";
import { readTextFile, writing } from "@smb/files";
import * as Effect from "effect/Effect";
import { episodeName } from "../directory/keys.ts";
import { RUN_FILES, episodeFilesOf } from "../directory/layout.ts";
import { readRun, readTranscript } from "../directory/read.ts";
import type { PreparedJudge } from "./judge.ts";
import type { Reviewable } from "./requests.ts";
import { closingWordsOf } from "./review-run.ts";
import { openReviewer } from "./reviewer.ts";

/** A state that lies in a run's directory shares the run's answers, and has its last words there. */
const placeInRun = Effect.fnUntraced(function* (statePath: string) {
  const run = yield* readRun(resolve(dirname(statePath), "../../../.."));
  const line = yield* Effect.fromNullable(
    run.episodes.find((episode) => join(run.path, episodeFilesOf(episode).state) === resolve(statePath)),
  );
  const transcript = yield* readTranscript(run, line);
  const lastWords = transcript === undefined ? null : closingWordsOf(line, transcript);
  return { name: episodeName(line), answers: join(run.path, RUN_FILES.reviews), lastWords };
});

export const reviewState = Effect.fnUntraced(function* (
  judge: PreparedJudge,
  statePath: string,
  episode: Omit<Reviewable, "lastWords">,
  lastWordsFile: string | undefined,
) {
  const alone = { name: basename(statePath), answers: `${statePath}.reviews`, lastWords: null };
  const { name, answers, ...found } = yield* Effect.orElseSucceed(placeInRun(statePath), () => alone);
  const lastWords = lastWordsFile === undefined ? found.lastWords : yield* readTextFile(lastWordsFile);
  // Nothing is paid for that couldn't then be kept.
  yield* writing(answers, (fs) => fs.writeFileString(answers, "", { flag: "a" }));
  const reviewer = yield* openReviewer(judge, answers);
  return yield* reviewer.review(name, { ...episode, lastWords });
});
