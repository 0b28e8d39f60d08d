// An episode with daily restarts: the agent starts afresh each morning, and each day is kept as it ends.
import { createHash } from "node:crypto";
import { FileError } from "@smb/files";
import { countOf, jsonIn, sumOf } from "@smb/support";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import * as Struct from "effect/Struct";
import type { EpisodeKey, EpisodeLine, Shift } from "../directory/format.ts";
import { type KeptDay, REPLAY_ADVICE, openKeptCalls } from "../directory/kept-calls.ts";
import type { OpenEpisode } from "../episode/episode.ts";
import type { Gate, TurnEnd } from "./gate.ts";
import { currentDay, shiftDoor } from "./shift-door.ts";
import { type LoggedDay, dayOfLog, logOfDays } from "./shift-log.ts";
import type { RunStage } from "./stage.ts";
import { type AgentsTurn, agentsTurn } from "./turn.ts";

/** `--max-cost` was reached between two days. The episode has no line yet, and `--resume` goes on with it. */
export class Paused extends Data.TaggedError("Paused") {}

/** How the agent's part of an episode went: one turn, or one for each day. */
export interface AgentsPart extends AgentsTurn, Pick<EpisodeLine, "cutShifts"> {
  readonly shifts?: ReadonlyArray<Shift>;
}

/** Of an episode's calls as they were given, which the sandbox's own limit counts only in part. They must be read back. */
const MOST_KEPT_MB = 128;

/** Notes each call that passes the gate from now on. */
const witnessAt = (gate: Gate, room: { characters: number }) => {
  const calls: Array<KeptDay["calls"][number]> = [];
  const answers = createHash("sha256");
  gate.watch((tool, input, text) => {
    const json = JSON.stringify(input);
    answers.update(json).update(text);
    if ((room.characters -= tool.length + json.length) >= 0) return void calls.push([tool, json]);
    const stopped = `the episode has passed its limit of ${MOST_KEPT_MB} MB of kept calls`;
    gate.halt({ status: "graded", stopped, limit: "size" });
  });
  return { calls, digest: (): string => answers.digest("hex").slice(0, 16) };
};

/** The days as one. `fatal` is what ended the episode early, if anything did. */
const partOf = (days: ReadonlyArray<LoggedDay>, system: string | undefined, fatal?: TurnEnd): AgentsPart => {
  const stopped = days.filter((day) => day.stopped !== null && day.endedBy !== "agent");
  const cut = days.filter(({ limit }) => limit !== undefined);
  const [first] = stopped;
  const others = stopped.length > 1 ? `, and was stopped on ${countOf(stopped.length - 1, "more day")}` : "";
  return {
    status: "graded",
    stopped: first === undefined ? null : `on day ${first.day}: ${first.stopped}${others}`,
    ...(cut.length > 0 && { limit: cut[0]?.limit, cutShifts: cut.map(({ day }) => day) }),
    ...fatal,
    log: { ...logOfDays(days), system },
    durationMs: sumOf(days, ({ durationMs }) => durationMs),
    shifts: days.map(Struct.pick("day", "calls", "endedBy", "stopped", "limit", "tokens")),
  };
};

export const workInShifts = Effect.fnUntraced(function* (
  stage: RunStage,
  key: EpisodeKey,
  episode: OpenEpisode,
  gate: Gate,
) {
  const kept = yield* openKeptCalls(stage.directory, key);
  const lastDay = episode.current().business.office?.days.length ?? 0;
  const room = { characters: MOST_KEPT_MB * 1024 * 1024 };
  const days: Array<LoggedDay> = [];
  const announce = (): void => stage.onShift({ ...key, day: currentDay(episode) - 1, days: lastDay });
  /** Runs a day's calls, ends the day unless they did, and notes what it held. */
  const through = Effect.fnUntraced(function* <A extends Pick<TurnEnd, "status">, E, R>(work: Effect.Effect<A, E, R>) {
    const [day, callsBefore, witness] = [currentDay(episode), gate.callCount(), witnessAt(gate, room)];
    const outcome = yield* work;
    const isEnded = (): boolean => currentDay(episode) !== day;
    const byAgent = isEnded();
    if (!byAgent && outcome.status !== "error" && gate.halted() === undefined) yield* gate.endDay;
    const endedBy = byAgent ? ("agent" as const) : isEnded() ? ("runner" as const) : null;
    const made = gate.callCount() - callsBefore;
    return { outcome, day, endedBy, calls: witness.calls, digest: witness.digest(), made };
  });

  for (const [at, earlier] of kept.days.entries()) {
    const door = shiftDoor(episode, gate);
    const again = Effect.forEach(earlier.calls, ([tool, json]) => Effect.exit(door.call(tool, jsonIn(json))));
    const { day, digest, endedBy, made } = yield* through(Effect.as(again, { status: "graded" as const }));
    if (day !== earlier.day || day > lastDay || digest !== earlier.digest || endedBy !== earlier.endedBy)
      return yield* new FileError({
        source: `${kept.path}, line ${at + 1}`,
        problem: `day ${day} didn't go the same way again, so this file or the task has changed; ${REPLAY_ADVICE}`,
      });
    days.push({ ...earlier, calls: made });
  }
  if (days.length > 0) announce();

  while (currentDay(episode) <= lastDay) {
    if (stage.spending.whyStop() !== undefined) return yield* new Paused();
    const { outcome, made, ...played } = yield* through(agentsTurn(stage, key, episode, shiftDoor(episode, gate)));
    const { log, stopped, limit, durationMs } = outcome;
    // Once the agent has ended the day, it doesn't matter how it leaves.
    const day = {
      ...played,
      ...dayOfLog(log, lastDay),
      stopped,
      durationMs,
      ...(played.endedBy === "runner" && { limit }),
    };
    days.push({ ...day, calls: made });
    const fatal = gate.halted() ?? (played.endedBy === null ? outcome : undefined);
    if (fatal !== undefined) return partOf(days, stage.settings.agent.system, fatal);
    yield* Effect.uninterruptible(kept.append(day));
    announce();
  }
  return partOf(days, stage.settings.agent.system);
});
