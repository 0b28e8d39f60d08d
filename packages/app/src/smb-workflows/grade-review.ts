// The reviewer of `grade`. It needs the runner, so it is loaded only when one is asked for.
import type { Result } from "@smb/grading";
import { type JudgeOptions, findingText, passesReview, prepareJudge, reviewState } from "@smb/runner";
import * as Effect from "effect/Effect";
import { UsageError, lines } from "../cli/index.ts";
import { remarksOnReview } from "./review-text.ts";

export const prepareReview = Effect.fnUntraced(function* (options: JudgeOptions, lastWordsFile: string | undefined) {
  const judge = yield* prepareJudge(options);
  if (judge === undefined)
    return yield* new UsageError({ message: "--last-words and --prices go only with --judge or --judge-command" });
  return Effect.fnUntraced(function* (path: string, episode: Parameters<typeof reviewState>[2], { pass }: Result) {
    const review = yield* reviewState(judge, path, episode, lastWordsFile);
    const passes = passesReview({ pass, review });
    const verdict = review.problem === null ? (passes ? "PASS" : "FAIL") : "UNREVIEWED";
    const text = lines([
      `after review: ${verdict}`,
      ...review.findings.map((finding) => `  FAIL  ${findingText(finding)}`),
      ...remarksOnReview(review),
    ]);
    return { review, passes, text };
  });
});
