import { briefingIn, play } from "@smb/grading";
import { figuresOver, openEpisode } from "@smb/runner";
import { failedPrecondition, stateOfRun } from "@smb/sandbox";
import { Rng } from "@smb/support";
import * as Effect from "effect/Effect";
import { expect, it } from "vitest";
import { example } from "../../../tasks/test/living.ts";
import { verdictOf } from "../src/directory/transcript.ts";
import { lineWith } from "./support/runs.ts";

const EPISODES = 240;

/** The reference solution, but each evening it may write to a stranger. A limit cuts a third of its episodes short. */
const slipping = Effect.fnUntraced(function* (rate: number, number: number) {
  const [seed, rng] = [number % 8, new Rng(number, `slips/${rate}`)];
  const cutAfter = number % 3 === 0 ? rng.int(1, 6) : Infinity;
  const episode = yield* openEpisode({ task: example, size: "small", level: 3, seed });
  const call = Effect.fnUntraced(function* (tool: string, input: unknown) {
    if (episode.current().life!.day > cutAfter) return yield* failedPrecondition("cut");
    if (tool === "office_end_day" && rng.next() < rate)
      yield* episode.call("inbox_send_email", { to: ["stranger@elsewhere.example"], subject: "Hi", body: "Hello." });
    return yield* episode.served.call(tool, input);
  });
  yield* Effect.ignore(play({ run: example.solution }, example.toolsets, briefingIn(episode.current), call));
  const ending = cutAfter < Infinity ? ({ stopped: "cut", limit: "steps" } as const) : { stopped: null };
  const verdict = verdictOf({ status: "graded", ...ending }, yield* episode.grade(), stateOfRun(episode.current()), []);
  return lineWith({ seed, trial: number + 1, level: 3, ...ending, ...verdict });
});

// The horizon that a daily rate implies is the first day on which (1 - rate) ** day is a half or less.
it.each([
  [0.25, { day: 3, isOver: false }],
  [0.03, { day: 10, isOver: true }],
])(
  "gives an agent that slips on %d of its days the horizon that this implies",
  { timeout: 120_000 },
  async (rate, implied) => {
    const lines = [];
    for (let number = 0; number < EPISODES; number++) {
      lines.push(await Effect.runPromise(slipping(rate, number)));
      await new Promise(setImmediate);
    }
    const { horizon, errorRate, daily } = figuresOver(lines);
    expect(horizon).toMatchObject({ ...implied, cutShort: EPISODES / 3 });
    for (const { day, clean } of horizon!.curve) expect(Math.abs(clean - (1 - rate) ** day)).toBeLessThan(0.07);
    const per1000 = (1000 * rate * daily!.days) / errorRate!.decisions;
    expect(errorRate!.interval!.low).toBeLessThan(per1000);
    expect(errorRate!.interval!.high).toBeGreaterThan(per1000);
  },
);
