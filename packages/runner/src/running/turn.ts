// One sitting of an agent: a whole episode, or with daily restarts one day of it.
import type { Platform } from "@smb/files";
import { briefingIn } from "@smb/grading";
import { type HttpHost, answerOf } from "@smb/mcp";
import type { ToolDescription } from "@smb/sandbox";
import * as Clock from "effect/Clock";
import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";
import type { Agent, AgentLog, Assignment } from "../agents/agent.ts";
import { complaintIn } from "../agents/command.ts";
import type { EpisodeLine, Settings } from "../directory/format.ts";
import type { OpenEpisode } from "../episode/episode.ts";
import type { CannotRun } from "../errors.ts";
import type { Gate } from "./gate.ts";
import type { Redact } from "./secrets.ts";

export interface Workplace {
  readonly settings: Settings;
  readonly agent: Agent;
  readonly host: HttpHost;
  readonly redact: Redact;
}

export type Ending = Pick<EpisodeLine, "status" | "stopped" | "limit">;

/** The agent's way in to an episode. */
export interface Door extends Pick<Gate, "call" | "close"> {
  readonly tools: ReadonlyArray<ToolDescription>;
  /** Waits until there is a reason to stop the agent. */
  readonly stop: Effect.Effect<Ending>;
}

export const agentsTurn = (
  { agent, host, settings, redact }: Workplace,
  { task, prompt, served, current }: OpenEpisode,
  { call, close, tools, stop }: Door,
  log: AgentLog,
): Effect.Effect<Ending, CannotRun, Platform> => {
  const living = task.living && settings.living;
  const { timeoutSeconds } = living ?? settings;
  const crashed = (message: string): Effect.Effect<Ending> =>
    Effect.sync(() => {
      const complaint = log.output && complaintIn(log.output);
      return { status: "error", stopped: redact(complaint ? `${message}: ${complaint}` : message), limit: "crash" };
    });
  const assignment: Omit<Assignment, "deadline"> = {
    prompt,
    tools,
    log,
    call: (tool, input) => answerOf(call, tool, input),
    serve: host.mount({ ...served, call, listTools: () => tools }),
    script: { task, briefing: living?.restart ? { ...briefingIn(current), isOneShift: true } : briefingIn(current) },
    maxSteps: living?.maxSteps,
  };
  return Clock.currentTimeMillis.pipe(
    Effect.flatMap((now) => agent({ ...assignment, deadline: now + timeoutSeconds * 1000 })),
    Effect.map((stop): Ending => ({ status: "graded", ...stop })),
    (working) => Effect.raceFirst(stop, working),
    Effect.timeoutTo({
      duration: timeoutSeconds * 1000,
      onSuccess: (ending) => ending,
      onTimeout: (): Ending => ({ status: "timeout", stopped: `timed out after ${timeoutSeconds} s`, limit: "time" }),
    }),
    // Before the scope closes, which gives the agent's processes a moment to end.
    Effect.ensuring(close),
    Effect.scoped,
    Effect.catchTag("AgentCrashed", ({ message }) => crashed(message)),
    Effect.catchAllDefect((defect) => crashed(String(defect))),
  );
};

/** An attempt that is interrupted has been paid for all the same. */
export const timedAndPaid = <E, R, E2, R2>(
  turn: Effect.Effect<Ending, E, R>,
  pay: Effect.Effect<void, E2, R2>,
): Effect.Effect<Ending & { readonly durationMs: number }, E | E2, R | R2> =>
  Effect.uninterruptibleMask(
    Effect.fnUntraced(function* (restore) {
      const exit = yield* Effect.exit(restore(Effect.timed(turn)));
      yield* pay;
      const [duration, ending] = yield* exit;
      return { ...ending, durationMs: Math.round(Duration.toMillis(duration)) };
    }),
  );
