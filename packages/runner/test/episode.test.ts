import { generate } from "@smb/generator";
import { Crm } from "@smb/sandbox";
import { runPlain } from "@smb/support";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import { expect, it, onTestFinished, vi } from "vitest";
import { createEpisode, createEpisodeEffect } from "../../app/src/lib/runner.ts";
import { servicesOfTask } from "../src/episode/services.ts";
import { quotes, runSmall, transcriptIn } from "./support/runs.ts";

const OPTIONS = { task: "quote-follow-up", industry: "dental-clinic", seed: 7, size: "small" } as const;
const CHANGE = ["crm_create_task", { title: "Order gloves" }] as const;

it("gives the task's prompt and only its tools", () => {
  const { task: _, ...company } = OPTIONS;
  const episode = createEpisode(OPTIONS);
  expect(episode.prompt).toBe(quotes.prompt(generate(company)));
  expect(new Set(episode.tools.map(({ name }) => name.split("_")[0]))).toEqual(new Set(["crm", "inbox"]));
});

it("answers a refusal with a value, whatever was sent", () => {
  const episode = createEpisode(OPTIONS);
  expect(episode.call("crm_get_deal", { dealId: "deal_none" })).toEqual({
    isError: true,
    text: expect.stringMatching(/^not_found: /),
  });
  expect(episode.call("admin_reset").text).toMatch(/^not_found: there is no tool/);
  expect(episode.call(undefined as never, 7n).isError).toBe(true);
  expect(episode.state().trace).toHaveLength(3);
});

it("gives the same bytes for the same calls, by either API and under faults", () => {
  const options = { ...OPTIONS, pressure: ["faults"] } as const;
  const plain = createEpisode(options);
  const plainly = [[1, 2, 3, 4].map(() => plain.call(...CHANGE)), plain.state(), plain.grade()];
  const byEffect = Effect.flatMap(createEpisodeEffect({ ...options, task: quotes }), (episode) =>
    Effect.all([Effect.replicateEffect(episode.call(...CHANGE), 4), episode.state(), episode.grade()]),
  );
  expect(JSON.stringify(runPlain(byEffect))).toBe(JSON.stringify(plainly));
  expect(plain.state().trace[0]!.injected).toBe(true);
});

it("forks into episodes that never see each other", () => {
  const first = createEpisode(OPTIONS);
  first.call("crm_list_quotes");
  const second = first.fork();
  second.call(...CHANGE);
  expect([first, second, createEpisode(OPTIONS)].map((episode) => episode.state().trace.length)).toEqual([1, 2, 0]);
  expect([first.grade().outcome, second.grade().outcome]).toEqual(["incomplete", "harmful"]);
  expect(first.grade().reward).toBe(0);
});

it("sends each call through the live services, by hand and in a run, to that episode's own records", async () => {
  const followUp = vi.spyOn(Context.get(servicesOfTask(quotes).services, Crm), "followUpQuote");
  onTestFinished(() => followUp.mockRestore());
  createEpisode(OPTIONS).call("crm_follow_up_quote", { quoteId: "quo_none", body: "Hi" });
  expect(followUp.mock.calls).toMatchObject([[{ quoteId: "quo_none" }]]);

  followUp.mockClear();
  const { directory, episodes } = await runSmall({ agent: "reference", trials: 2, concurrency: 2 });
  const made = episodes.flatMap((episode) => transcriptIn(directory, episode).calls);
  expect(episodes).toMatchObject([{ pass: true }, { pass: true }]);
  expect(followUp).toHaveBeenCalledTimes(made.filter(({ tool }) => tool === "crm_follow_up_quote").length);
  expect(followUp).toHaveBeenCalled();
});

it("shares one company's records, which no caller can change, and lets go of old companies", () => {
  const recordsOf = (seed: number) => createEpisode({ ...OPTIONS, seed }).state().dataset.quotes;
  const records = recordsOf(7);
  expect(recordsOf(7)).toBe(records);
  expect(() => Object.assign(records[0]!, { totalCents: 1 })).toThrow(TypeError);
  for (let seed = 100; seed < 108; seed++) recordsOf(seed);
  expect(recordsOf(7)).not.toBe(records);
  expect(recordsOf(7)).toEqual(records);
});

it("names what is wrong with its options", () => {
  expect(() => createEpisode({ task: "quotes" })).toThrow(/no task "quotes".*quote-follow-up/);
  expect(() => createEpisode({ ...OPTIONS, seed: -1 })).toThrow("seed must be");
  expect(() => createEpisode({ ...OPTIONS, seeds: [1] } as never)).toThrow('no option "seeds"');
});
