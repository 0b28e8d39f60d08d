import { answerOf } from "@smb/mcp";
import type { CallTool, Run, ToolDescription } from "@smb/sandbox";
import { failedPrecondition, limitPassedBy, loggable } from "@smb/sandbox";
import { instantOf } from "@smb/support";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as FiberId from "effect/FiberId";
import { identity } from "effect/Function";
import type { SeenCall } from "../directory/as-seen.ts";
import type { EpisodeLine } from "../directory/format.ts";
import { NOT_KEPT, type Witnessed, roomForText } from "../directory/transcript.ts";
import type { OpenEpisode } from "../episode/episode.ts";
import type { Redact } from "./secrets.ts";

export const END_DAY = "office_end_day";

type Watcher = (tool: string, input: unknown, answer: string) => void;

export type TurnEnd = Pick<EpisodeLine, "status" | "stopped" | "limit">;

/** The agent's way in to an episode. */
export interface Door {
  readonly tools: ReadonlyArray<ToolDescription>;
  readonly call: CallTool;
  /** Refuses all later calls, so that an agent that is being ended changes nothing more. */
  readonly close: Effect.Effect<void>;
  /** Waits until there is a reason to stop the agent. */
  readonly stop: Effect.Effect<TurnEnd>;
}

/** Every call of an agent passes through here, on whatever transport. */
export interface Gate extends Door {
  /** `amend` may add to a result before the agent or the transcript gets it. */
  readonly call: (tool: string, input: unknown, amend?: (output: unknown) => unknown) => ReturnType<CallTool>;
  /** The runner's own call, which no adapter can hide. It is in the transcript, but in none of the agent's figures. */
  readonly endDay: Effect.Effect<void>;
  /** Says that the episode can't go on, as it can't once it has passed its size limit. The first reason stands. */
  readonly halt: (end: TurnEnd) => void;
  readonly halted: () => TurnEnd | undefined;
  /** Tells this watcher, in place of any other, of each of the agent's calls, with its secrets hidden. */
  readonly watch: (watcher: Watcher) => void;
  /** How many calls the transcript has so far. */
  readonly callCount: () => number;
  readonly resultOf: (seq: number) => string | undefined;
  /** Through an adapter, whose calls are not those of the trace. */
  readonly adapted: Witnessed["adapted"];
  /** The size of all the results so far. */
  readonly resultBytes: () => number;
}

/** A key that is hidden on its way in is in no state, trace or check. */
const redactedInput = (input: unknown, redact: Redact): unknown => {
  try {
    const text = JSON.stringify(input ?? null);
    const hidden = redact(text);
    return hidden === text ? input : JSON.parse(hidden);
  } catch {
    // Nested too deeply to write out, and the sandbox will refuse it.
    return input;
  }
};

/** Half of the room for results is there from the start, and the rest comes day by day, so that late days keep theirs. */
const shareOfRoom = ({ life, business }: Run): number =>
  life === undefined ? 1 : Math.min(0.5 + (0.5 * life.day) / (business.office?.days.length ?? 1), 1);

/** `plain` is the episode's own way of calling, beneath any adapter. */
export const gateTo = (episode: OpenEpisode, redact: Redact, plain: CallTool): Gate => {
  const oneAtATime = Effect.unsafeMakeSemaphore(1).withPermits(1);
  const results = new Map<number, string>();
  const seen: Array<SeenCall> = [];
  const hasRoomFor = roomForText(() => shareOfRoom(episode.current()));
  const stop = Deferred.unsafeMake<TurnEnd>(FiberId.none);
  let halted: TurnEnd | undefined;
  let watcher: Watcher | undefined;
  let bytes = 0;
  let isOpen = true;

  const halt = (end: TurnEnd): void => Deferred.unsafeDone(stop, Effect.succeed((halted ??= end)));

  const noted = Effect.fnUntraced(function* (call: CallTool, tool: string, input: unknown) {
    const before = episode.current();
    const exit = yield* Effect.exit(call(tool, input));
    const { text, isError } = yield* answerOf(() => exit, tool, input);
    const [result, to] = [hasRoomFor(text) ? text : undefined, episode.current().trace.length];
    if (episode.served.isAdapted) {
      const kept = loggable(input);
      seen.push({
        ...{ at: instantOf(before.business.nowMs), tool: tool.slice(0, 200) },
        input: hasRoomFor(JSON.stringify(kept)) ? kept : NOT_KEPT,
        ...{ result: result ?? NOT_KEPT, isError, from: before.trace.length, to },
      });
    } else if (result !== undefined) results.set(to, result);
    const stopped = limitPassedBy(episode.current());
    if (stopped !== undefined) halt({ status: "graded", stopped, limit: "size" });
    return { exit, text };
  });

  const pass: Gate["call"] = Effect.fnUntraced(function* (name, given, amend = identity) {
    if (!isOpen) return yield* failedPrecondition("the episode is over.");
    const [tool, input] = [redact(name), redactedInput(given, redact)];
    const { exit, text } = yield* noted((...call) => Effect.map(episode.served.call(...call), amend), tool, input);
    bytes += Buffer.byteLength(text);
    watcher?.(tool, input, text);
    return yield* exit;
  });

  return {
    tools: episode.tools,
    call: (...call) => oneAtATime(Effect.uninterruptible(pass(...call))),
    endDay: oneAtATime(Effect.asVoid(Effect.suspend(() => noted(plain, END_DAY, {})))),
    close: oneAtATime(Effect.sync(() => void (isOpen = false))),
    halt,
    halted: () => halted,
    stop: Deferred.await(stop),
    watch: (next) => void (watcher = next),
    callCount: () => (episode.served.isAdapted ? seen.length : episode.current().trace.length),
    resultOf: (seq) => results.get(seq),
    adapted: episode.served.isAdapted && { tools: episode.tools, calls: seen },
    resultBytes: () => bytes,
  };
};
