import { type EpisodeLine, type RunDirectory, rankingOf, rankingWordsOf } from "@smb/runner";
import { formatDollars, runPlain } from "@smb/support";
import { describe, expect, it } from "vitest";
import { chartOf } from "../src/ranking/chart.ts";
import { lineWith } from "./support/runs.ts";

/** A letter a seed: p passed, f failed, h did harm, and - was planned but never played. */
const runOf = (
  label: string,
  outcomes: string,
  cost?: number | ((seed: number) => number | null),
  fields: Partial<EpisodeLine> = {},
) => {
  const seeds = [...outcomes].map((_, seed) => seed);
  const plan = {
    tasks: ["a-task"],
    industries: ["home-services"],
    seeds,
    trials: 1,
    pressure: fields.pressure ?? [],
    shard: null,
  };
  const lineAt = (seed: number) =>
    lineWith({
      seed,
      pass: outcomes[seed] === "p",
      cost: typeof cost === "function" ? cost(seed) : cost,
      ...(outcomes[seed] === "h" && { outcome: "harmful" }),
      ...fields,
    });
  return {
    path: `runs/${label}`,
    episodes: seeds.filter((seed) => outcomes[seed] !== "-").map(lineAt),
    leftOut: [],
    manifest: { label, settings: { agent: { model: "openai/m" }, ...plan }, versions: {} },
  } as unknown as RunDirectory;
};

const ranked = (...runs: [RunDirectory, ...Array<RunDirectory>]) => {
  const ranking = runPlain(rankingOf(runs));
  return { ...ranking, ...rankingWordsOf(ranking, runs) };
};

const of40 = (failures = "") => failures.padEnd(40, "p");

describe("a ranking", () => {
  const [large, medium, tiny] = [
    runOf("large", of40(), 0.5),
    runOf("medium", of40(), 0.05),
    runOf("tiny", of40("hfffffffff"), 0.001),
  ];

  it("names the cheapest that can be trusted, and why a cheaper one can't be", () => {
    const { runs, answer, neighbours, caveats } = ranked(tiny, large, medium);
    expect(runs.map(({ rank, name, trust }) => [rank, name, trust])).toEqual([
      [1, "medium", "trusted"],
      [2, "large", "trusted"],
      [3, "tiny", "harmful"],
    ]);
    expect(answer).toEqual([
      "medium is the cheapest that can be trusted.",
      "It passed 40 of 40 with no harm, at $0.05 an episode.",
      "large is trusted too, at $0.50 an episode.",
      "tiny costs less, at $0.001 an episode, but did harm in 1 episode.",
    ]);
    // Ten cases one way and none the other: 2 / 2^10.
    expect(neighbours).toEqual([
      "medium and large pass equally often.",
      "large passes more often than tiny, by 25.0 points: beyond noise (p = 0.002). tiny does more harm: within noise (p = 1.000).",
    ]);
    expect(caveats).toEqual([]);
    expect(ranked(medium, tiny, large)).toEqual(ranked(tiny, large, medium));
  });

  // Wilson's lower limit for n of n is n / (n + 3.84), which reaches 0.9 at 35.
  it.each([
    ["p".repeat(35), "trusted"],
    ["p".repeat(34), "unproven"],
    [of40("f".repeat(7)), "unproven"],
    [of40("f".repeat(8)), "too-low"],
    [`h${"p".repeat(999)}`, "harmful"],
  ])("trusts only what is shown: %#", (outcomes, trust) => {
    expect(ranked(runOf("a", outcomes, 1), runOf("b", outcomes, 2)).runs[0]!.trust).toBe(trust);
  });

  it("calls no winner on a few episodes, and says how many would do", () => {
    const { cheapestTrusted, answer } = ranked(
      runOf("dear", "ppppp", 2),
      runOf("fair", "ppppp", 1),
      runOf("poor", "ppppf", 0.1),
    );
    expect(cheapestTrusted).toBeNull();
    expect(answer.join(" ")).toMatch(/^No run has yet shown .* further is fair, .* about 35 episodes would prove it/);
    expect(ranked(tiny, runOf("idle", "f".repeat(40), 0)).answer[0]).toMatch(/^No run can be trusted/);
  });

  it("never takes an unknown cost, or a part of one, for a low cost", () => {
    const [unknown, partly] = [
      runOf("unknown", of40()),
      runOf("partly", of40(), (seed) => (seed === 0 ? null : 0.001)),
    ];
    const { answer, caveats, runs } = ranked(unknown, partly, large);
    expect(runs.map(({ costPerEpisode }) => costPerEpisode)).toEqual([0.5, null, null]);
    expect(answer[0]).toBe("large is the cheapest that can be trusted, of those with a known cost.");
    expect(answer).toContain("unknown and partly can be trusted too, and may cost less.");
    expect(caveats.join(" ")).toMatch(/No cost is known for unknown\..*partly has no cost for 1 of its 40/);
    expect(ranked(unknown, partly).answer[0]).toContain("none can be called the cheapest");
    expect(ranked(large, runOf("local", of40(), 0)).answer[0]).toBe("local is the cheapest that can be trusted.");
  });

  it("points out a task that a trusted run fails", () => {
    const usual = runOf("a", "p".repeat(200), 1);
    const run = { ...usual, episodes: [...usual.episodes, ...runOf("a", "pfff", 1, { task: "hard" }).episodes] };
    expect(ranked(run, run).caveats).toContain("a is trusted over all, but not for hard: it passed 1 of 4.");
  });

  it("says when the saving is within noise", () => {
    const uneven = runOf("uneven", of40(), (seed) => (seed % 2 ? 0.2 : 0.9));
    expect(ranked(large, uneven).answer[2]).toContain("a difference that is within noise");
  });

  it("counts only what all the runs share, costs too, and says what makes them unlike", () => {
    const { episodes, runs, disagreements, caveats } = ranked(
      runOf("a", "pppf", (seed) => seed),
      runOf("b", "-pff", 1),
      runOf("c", "ppp", 1, { pressure: ["faults"] }),
    );
    expect([episodes, runs.find(({ name }) => name === "a")!.costPerEpisode]).toEqual([2, 1.5]);
    expect(
      disagreements.map(({ attempts }) => attempts.map(({ episode, why }) => [episode.split("/")[2], why])),
    ).toEqual([
      [
        ["seed-2-trial-1-faults", null],
        ["seed-2-trial-1", null],
        ["seed-2-trial-1", "done:X"],
      ],
    ]);
    expect(caveats.join(" ")).toMatch(/differ in pressure: faults for c.* a has 2 episodes that .* b is unfinished/);
    expect(() => ranked(runOf("a", "pp"), runOf("b", "p-"), runOf("c", "-p"))).toThrow(
      "runs/a, runs/b and runs/c have no episode",
    );
  });

  it.each([[[0, 0]], [[undefined, undefined]], [[1, 1]], [[0, 1e-7, 900, undefined]]])(
    "is drawn within its chart at costs %j",
    (costs) => {
      const [first, ...others] = costs.map((cost, at) => runOf(`run${at}`, at % 2 ? "ff" : "pp", cost));
      const places = [...chartOf(ranked(first!, ...others)).source.matchAll(/<circle cx="(.*?)%"/g)].map(([, x]) =>
        Number(x),
      );
      expect(places.filter((x) => x > 0 && x < 100)).toHaveLength(costs.length);
    },
  );
});

it("writes small costs with three digits", () => {
  expect([0, 0.5, 0.004171, 0.09999, 0.9996, 1234.5].map(formatDollars)).toEqual([
    "$0.00",
    "$0.50",
    "$0.00417",
    "$0.10",
    "$1.00",
    "$1,234.50",
  ]);
});
