import { readManifest, runAgent } from "@smb/runner";
import * as Clock from "effect/Clock";
import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";
import { expect, it } from "vitest";
import { followsUp, mockModel } from "./support/model-mock.ts";
import { quotes, runOnDisk, scratchFolder } from "./support/runs.ts";

const START = "2001-02-03T04:05:06.000Z";
const WAIT_MS = 120_000;

/** It stands still, but leaps over a sleep of two minutes. Any other sleep is a real one. */
const leapingClock = (): Clock.Clock => {
  const real = Clock.make();
  let now = Date.parse(START);
  return Object.assign(Clock.make(), {
    unsafeCurrentTimeMillis: () => now,
    unsafeCurrentTimeNanos: () => BigInt(now) * 1_000_000n,
    sleep: (time) => (Duration.toMillis(time) === WAIT_MS ? Effect.sync(() => (now += WAIT_MS)) : real.sleep(time)),
  });
};

it("dates a run, times its episodes and keeps to their deadlines by Effect's Clock", async () => {
  const busy = (time: string) => ({ status: 429, headers: { "retry-after": `Sat, 03 Feb 2001 ${time} GMT` } });
  const refusals = [busy("04:07:06"), busy("04:09:06")];
  const { options } = await mockModel("openai", (turn) => refusals[turn.request] ?? followsUp(turn));
  const company = { tasks: [quotes], industries: ["home-services"], size: "small" } as const;
  const run = runAgent({ ...options, ...company, timeout: 200, out: scratchFolder() });
  const { directory, episodes } = await runOnDisk(Effect.withClock(run, leapingClock()));
  expect((await runOnDisk(readManifest(directory))).createdAt).toBe(START);
  expect(episodes).toMatchObject([{ durationMs: WAIT_MS, stopped: expect.stringContaining("before the next try") }]);
});
