// What an agent meets on one day of daily restarts: the episode's tools, until that day is over.
import { Verbatim } from "@smb/mcp";
import { type ToolDescription, failedPrecondition, loggable } from "@smb/sandbox";
import { isJsonObject } from "@smb/support";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as FiberId from "effect/FiberId";
import type { OpenEpisode } from "../episode/episode.ts";
import { type Door, END_DAY, type Gate, type TurnEnd } from "./gate.ts";

const SHIFT_IS_OVER = "your shift is over, so stop now. If there is another day, you will be started afresh for it.";

const ENDS_THE_SHIFT =
  " It also ends your shift: you start each morning afresh, with only the records and your notes. So read your notes " +
  "first each day, and before you end it, put in them whatever you will need to remember.";

/** An agent that won't take no for an answer would spend the rest of the day's steps and time on it. */
const MOST_LATE_CALLS = 10;

const forShifts = (tool: ToolDescription): ToolDescription =>
  tool.name === END_DAY ? { ...tool, description: tool.description + ENDS_THE_SHIFT } : tool;

/** As it will be read back from the kept calls, so that it goes the same way then. */
const keepable = (input: unknown): unknown =>
  Either.getOrElse(
    Either.try((): unknown => JSON.parse(JSON.stringify(input ?? {}))),
    () => loggable(input),
  );

const withNotice = (output: unknown): unknown =>
  isJsonObject(output) && !(output instanceof Verbatim) ? { ...output, shift: SHIFT_IS_OVER } : output;

export const currentDay = ({ current }: OpenEpisode): number => current().life?.day ?? 0;

/** Late calls never reach the episode: they count against nobody, and change no fault's draw. */
export const shiftDoor = (episode: OpenEpisode, gate: Gate): Door => {
  const day = currentDay(episode);
  const oneAtATime = Effect.unsafeMakeSemaphore(1).withPermits(1);
  const overstayed = Deferred.unsafeMake<TurnEnd>(FiberId.none);
  let lateCalls = 0;
  let isOpen = true;

  const pass = Effect.fnUntraced(function* (tool: string, input: unknown) {
    const isOver = (): boolean => currentDay(episode) !== day;
    if (isOpen && !isOver())
      return yield* gate.call(tool, keepable(input), (output) => (isOver() ? withNotice(output) : output));
    if (++lateCalls > MOST_LATE_CALLS)
      yield* Deferred.succeed(overstayed, { status: "graded", stopped: "went on calling tools after its shift" });
    return yield* failedPrecondition(SHIFT_IS_OVER);
  });

  return {
    tools: episode.tools.map(forShifts),
    call: (tool, input) => oneAtATime(Effect.uninterruptible(pass(tool, input))),
    close: oneAtATime(Effect.sync(() => void (isOpen = false))),
    stop: Effect.raceFirst(gate.stop, Deferred.await(overstayed)),
  };
};
