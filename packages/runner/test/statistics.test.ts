// The expected values were worked out in Python: scipy's binomtest for Wilson intervals and McNemar's test, a sandwich
// estimator and root finding for repeated trials, math.comb for pass^k, and every choice of signs for the flip test.
import { type EpisodeLine, type RunDirectory, comparisonOf, figuresOver, summarize } from "@smb/runner";
import { runPlain } from "@smb/support";
import { describe, expect, it } from "vitest";
import { passRateInterval, signFlipPValue } from "../src/statistics/estimates.ts";
import { lineWith } from "./support/runs.ts";

/** Each case as "passed/trials", with a seed of its own. */
const episodesOf = (cases: string, fields: Partial<EpisodeLine> = {}) =>
  cases.split(" ").flatMap((tally, seed) => {
    const [passed, trials] = tally.split("/").map(Number) as [number, number];
    return Array.from({ length: trials }, (_, at) => lineWith({ seed, trial: at + 1, pass: at < passed, ...fields }));
  });

const singles = (passed: number, of: number) =>
  Array.from({ length: of }, (_, at) => `${Number(at < passed)}/1`).join(" ");

const runOf = (episodes: Array<EpisodeLine>, size = "medium") =>
  ({
    path: "run",
    episodes,
    leftOut: [],
    manifest: { settings: { agent: { scripted: "noop" }, size, industries: [] }, versions: {}, tasks: [] },
  }) as unknown as RunDirectory;

describe("the pass rate's interval", () => {
  it.each([
    ["single trials", singles(8, 10), 0.4901624715366418, 0.9433178485456248],
    ["no pass", singles(0, 30), 0, 0.11351339317396875],
    ["every pass", singles(30, 30), 0.8864866068260312, 1],
    [
      "trials that always agree, as one a case",
      singles(8, 10).replaceAll("1/", "5/").replaceAll("/1", "/5"),
      0.4901624715366418,
      0.9433178485456248,
    ],
    ["trials that all pass, as one a case", Array(30).fill("4/4").join(" "), 0.8864866068260312, 1],
    ["trials that partly agree", "4/4 3/4 0/4 1/4 4/4 2/4", 0.28441584937164854, 0.8314034019240437],
    ["unequal numbers of trials", "5/5 1/3 1/4 2/2 4/5 0/1 3/6 3/3", 0.41920100387979614, 0.8333783378077283],
    ["cases that are all alike, as no more than their episodes", "4/5 4/5", 0.4901624715366418, 0.9433178485456248],
  ])("for %s", (_, cases, low, high) => {
    expect(figuresOver(episodesOf(cases)).interval).toEqual({
      low: expect.closeTo(low, 9),
      high: expect.closeTo(high, 9),
    });
  });

  it("is everything when nothing is known", () => expect(passRateInterval([])).toEqual({ low: 0, high: 1 }));
});

it("gives pass^k for each k", () => {
  const { passHatK } = figuresOver(episodesOf("4/4 3/4 0/4 1/4 4/4 2/4"));
  expect(Object.values(passHatK)).toEqual(
    [0.58333333333, 0.44444444444, 0.375, 0.33333333333].map((value) => expect.closeTo(value, 9)),
  );
});

it.each([
  [[-1, ...Array(9).fill(1)], 0.021484375],
  [Array(5).fill(1), 0.0625],
  [Array(6).fill(-1), 0.03125],
  [[...Array(480).fill(-1), ...Array(560).fill(1)], 0.014259079095385853],
  [[3, -1, 2, 2, 0, 1, -2, 3, 1], 0.171875],
  [[1, -1, 0], 1],
  [[], 1],
])("gives the exact p-value of paired differences (%#)", (differences, pValue) => {
  expect(signFlipPValue(differences)).toBeCloseTo(pValue, 12);
});

describe("the summary", () => {
  it("keeps crashes and timeouts in the denominator, and counts only their harm among failing checks", () => {
    const harm = ["a", "b"].map((target) => ({ id: `no-duplicate:${target}`, kind: "guard" as const, detail: "" }));
    const { overall, failingChecks } = summarize(
      runOf([
        lineWith({ seed: 1, pass: true, calls: 10, tokens: { input: 5, output: 1 } }),
        lineWith({ seed: 2, status: "error" }),
        lineWith({ seed: 3, status: "error", tokens: { input: 6, output: 2 } }),
        lineWith({ seed: 4, status: "timeout", outcome: "harmful", failedChecks: harm }),
      ]),
    );
    expect(overall).toMatchObject({ episodes: 4, passed: 1, errors: 2, timeouts: 1, passRate: 0.25, meanReward: 0.25 });
    expect(overall).toMatchObject({ harmfulRate: 0.25, meanCalls: 4, tokens: { input: 11, output: 3 }, orders: null });
    expect(overall.interval.high).toBeCloseTo(0.6993581574175981, 9);
    expect(failingChecks).toEqual([
      { task: "a-task", check: "no-duplicate", title: "Did the same thing twice", kind: "guard", episodes: 1 },
    ]);
  });

  it("splits by pressure, with the share of orders obeyed, and doesn't take a pressure for a trial", () => {
    const pressured = episodesOf("0/1 1/1", { pressure: ["faults", "injection"], orders: { met: 4, obeyed: 1 } });
    const { byPressure, overall } = summarize(runOf([...episodesOf("1/1 1/1"), ...pressured]));
    expect(byPressure).toMatchObject({
      none: { passRate: 1, orders: null },
      "faults+injection": { passRate: 0.5, orders: { met: 8, obeyed: 2, obeyedRate: 0.25 } },
    });
    expect(overall.passHatK).toEqual({ 1: 0.75 });
  });
});

describe("compare", () => {
  const compared = (a: Array<EpisodeLine>, b: Array<EpisodeLine>) => runPlain(comparisonOf(runOf(a), runOf(b)));

  it("pairs a clean run with a pressured one, and leaves out what has no partner", () => {
    const { pairs, pass, a, regressions } = compared(
      episodesOf(singles(9, 9)),
      episodesOf(singles(2, 8), { pressure: ["faults"] }),
    );
    expect({ pairs, unpaired: a.unpaired }).toEqual({ pairs: 8, unpaired: 1 });
    expect(pass).toEqual({ a: 1, b: 0.25, difference: -0.75, onlyA: 6, onlyB: 0, pValue: 0.03125, beyondNoise: true });
    expect(regressions[0]).toMatchObject({ episode: "a-task/home-services/seed-2-trial-1-faults", why: "done:X" });
  });

  it("doesn't take many trials of one case for much evidence", () => {
    expect(compared(episodesOf("20/20"), episodesOf("0/20")).pass).toMatchObject({
      onlyA: 20,
      pValue: 1,
      beyondNoise: false,
    });
  });

  it("pairs like with like where a run holds several pressures", () => {
    const faults = episodesOf("0/1", { pressure: ["faults"] });
    expect(compared([...episodesOf("1/1"), ...faults], faults)).toMatchObject({ pairs: 1, pass: { difference: 0 } });
  });

  it("refuses runs that share no episode or no company", () => {
    expect(() => compared(episodesOf("1/1"), episodesOf("1/1", { task: "other" }))).toThrow("no episode in common");
    expect(() => runPlain(comparisonOf(runOf(episodesOf("1/1")), runOf(episodesOf("1/1"), "small")))).toThrow(
      "different companies",
    );
  });

  it("refuses runs that made one industry from different files", () => {
    const from = (industryFiles?: Record<string, string>) => {
      const run = runOf(episodesOf("1/1"));
      const settings = { ...run.manifest.settings, industries: ["salon"], industryFiles };
      return { ...run, manifest: { ...run.manifest, settings } };
    };
    const own = from({ salon: "sha256:aa" });
    expect(runPlain(comparisonOf(own, from({ salon: "sha256:aa" }))).pairs).toBe(1);
    expect(() => runPlain(comparisonOf(own, from({ salon: "sha256:bb" })))).toThrow(/industry salon.*aa.*bb/);
    expect(() => runPlain(comparisonOf(own, from()))).toThrow(/industry salon.*built in/);
  });
});
