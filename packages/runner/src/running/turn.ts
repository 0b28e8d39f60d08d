// One sitting of an agent: a whole episode, or with daily restarts one day of it.
import type { FileError, Platform } from "@smb/files";
import { briefingIn } from "@smb/grading";
import { answerOf } from "@smb/mcp";
import * as Clock from "effect/Clock";
import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";
import { type AgentLog, emptyLog } from "../agents/agent.ts";
import { complaintIn } from "../agents/command.ts";
import type { EpisodeKey } from "../directory/format.ts";
import type { OpenEpisode } from "../episode/episode.ts";
import type { CannotRun } from "../errors.ts";
import type { Door, TurnEnd } from "./gate.ts";
import type { RunStage } from "./stage.ts";

export interface AgentsTurn extends TurnEnd {
  readonly log: AgentLog;
  readonly durationMs: number;
}

const untilItEnds = Effect.fnUntraced(function* (
  { agent, host, settings, redact }: RunStage,
  { task, prompt, served, current }: OpenEpisode,
  { call, close, tools, stop }: Door,
  log: AgentLog,
) {
  const living = task.living && settings.living;
  const { timeoutSeconds } = living ?? settings;
  const crashed = (message: string): Effect.Effect<TurnEnd> =>
    Effect.sync(() => {
      const complaint = log.output && complaintIn(log.output);
      return { status: "error", stopped: redact(complaint ? `${message}: ${complaint}` : message), limit: "crash" };
    });
  return yield* agent({
    prompt,
    tools,
    log,
    call: (tool, input) => answerOf(call, tool, input),
    serve: host.mount({ ...served, call, listTools: () => tools }),
    script: { task, briefing: living?.restart ? { ...briefingIn(current), isOneShift: true } : briefingIn(current) },
    maxSteps: living?.maxSteps,
    deadline: (yield* Clock.currentTimeMillis) + timeoutSeconds * 1000,
  }).pipe(
    Effect.map((stop): TurnEnd => ({ status: "graded", ...stop })),
    (working) => Effect.raceFirst(stop, working),
    Effect.timeoutTo({
      duration: timeoutSeconds * 1000,
      onSuccess: (end) => end,
      onTimeout: (): TurnEnd => ({ status: "timeout", stopped: `timed out after ${timeoutSeconds} s`, limit: "time" }),
    }),
    // Before the scope closes, which gives the agent's processes a moment to end.
    Effect.ensuring(close),
    Effect.scoped,
    Effect.catchTag("AgentCrashed", ({ message }) => crashed(message)),
    Effect.catchAllDefect((defect) => crashed(String(defect))),
  );
});

/** A turn that is interrupted has been paid for all the same. */
export const agentsTurn = (
  stage: RunStage,
  key: EpisodeKey,
  episode: OpenEpisode,
  door: Door,
): Effect.Effect<AgentsTurn, CannotRun | FileError, Platform> =>
  Effect.uninterruptibleMask(
    Effect.fnUntraced(function* (restore) {
      const log = emptyLog();
      const exit = yield* Effect.exit(restore(Effect.timed(untilItEnds(stage, episode, door, log))));
      yield* stage.spending.add(key, log);
      const [duration, end] = yield* exit;
      return { ...end, log, durationMs: Math.round(Duration.toMillis(duration)) };
    }),
  );
