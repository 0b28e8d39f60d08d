// The reference solution's way through an episode, which both formats are made from.
import { briefingIn, play } from "@smb/grading";
import { outputOf } from "@smb/mcp";
import { type CallTool, errorText } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import type { OpenEpisode, ToolAnswer } from "../episode/episode.ts";

export interface RecordedCall extends ToolAnswer {
  readonly tool: string;
  /** As JSON. */
  readonly input: string;
}

export interface Solved {
  readonly episode: OpenEpisode;
  readonly calls: ReadonlyArray<RecordedCall>;
}

/**
 * The solution sends and reads only text, as an agent does, so a long page ends early for it too. A failure ends the
 * sentence "the reference solution …".
 */
export const solve = (episode: OpenEpisode): Effect.Effect<Solved, string> =>
  Effect.gen(function* () {
    const calls: Array<RecordedCall> = [];
    const recording: CallTool = Effect.fnUntraced(function* (tool: string, given: unknown) {
      const input = JSON.stringify(given ?? {});
      const answer = yield* episode.call(tool, JSON.parse(input));
      calls.push({ tool, input, ...answer });
      return yield* outputOf(answer);
    });
    const { solution, toolsets } = episode.task;
    yield* Effect.mapError(
      play({ run: solution }, toolsets, briefingIn(episode.current), recording),
      (error) => `gave up at a refused call: ${errorText(error)}`,
    );
    const failed = (yield* episode.grade()).checks.find(({ pass }) => !pass);
    return failed === undefined ? { episode, calls } : yield* Effect.fail(`fails ${failed.id}: ${failed.detail}`);
  }).pipe(Effect.catchAllDefect((defect) => Effect.fail(`crashed: ${String(defect)}`)));
