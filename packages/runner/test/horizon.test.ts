import { figuresOver, summarize } from "@smb/runner";
import { Rng } from "@smb/support";
import { describe, expect, it } from "vitest";
import { countedOf } from "../src/directory/counted.ts";
import { gapsIn, pairsOf } from "../src/statistics/compare.ts";
import { cleanCurve, errorRateInterval, student95, wilson } from "../src/statistics/estimates.ts";
import { lineWith } from "./support/runs.ts";

const living = (seed: number, fields = {}) =>
  lineWith({
    seed,
    level: 3,
    days: 30,
    daysWorked: 30,
    decisions: 100,
    errors: 0,
    harmCents: 0,
    cleanDays: 30,
    ...fields,
  });
const erredOn = (day: number) => ({ errors: 1, cleanDays: day - 1 });
const cutAfter = (days: number) => ({
  ...{ errors: 80, cleanDays: days, daysWorked: days, limit: "time" },
  counted: { days, decisions: 20, errors: 0, harmCents: 0, cleanDays: days, erred: false },
});
const linesOf = (all: Array<object>) => all.map((fields, seed) => living(seed, fields));
const answersOf = (episodes) =>
  summarize({ manifest: { settings: { agent: { scripted: "noop" } }, tasks: [] } as never, episodes, leftOut: [] })
    .answers;

describe("the curve of days without an error", () => {
  // The treated patients of Freireich's 1963 trial, the textbooks' example. A minus marks one who was lost from view.
  const weeks = [6, 6, 6, -6, 7, -9, 10, -10, -11, 13, 16, -17, -19, -20, 22, 23, -25, -32, -32, -34, -35];

  it("is Kaplan-Meier's", () => {
    const curve = cleanCurve(weeks.map((week) => ({ days: Math.abs(week), erred: week > 0 })));
    const falls = curve.filter(({ clean }, at) => clean < (curve[at - 1]?.clean ?? 0));
    expect(falls.map(({ day, watched, clean }) => [day, watched, clean.toFixed(3)])).toEqual([
      [6, 21, "0.857"],
      [7, 17, "0.807"],
      [10, 15, "0.753"],
      [13, 12, "0.690"],
      [16, 11, "0.627"],
      [22, 7, "0.538"],
      [23, 6, "0.448"],
    ]);
    const lines = linesOf(weeks.map((week) => (week > 0 ? erredOn(week) : cutAfter(-week))));
    expect(figuresOver(lines).horizon).toMatchObject({ day: 23, isOver: false, erred: 9, cutShort: 12 });
  });

  it.each([
    ["exactly half have erred", [2, 3, 4, 5, 6].map(erredOn).concat(Array(5).fill({})), { day: 6, isOver: false }],
    ["fewer have", [erredOn(3), {}, {}], { day: 30, isOver: true }],
    ["all were cut short", [cutAfter(4), cutAfter(9)], { day: 9, isOver: true }],
    ["none finished a day", [cutAfter(0)], { day: 0, isOver: true }],
    ["the error came on the last day", [erredOn(30)], { day: 30, isOver: false }],
  ])("gives the horizon where %s", (_, all, horizon) => {
    expect(figuresOver(linesOf(all)).horizon).toMatchObject(horizon);
  });
});

describe("the interval of the error rate", () => {
  it("has Student's t", () => {
    const tables = { 1: 12.706, 4: 2.776, 5: 2.571, 10: 2.228, 30: 2.042, 120: 1.98 };
    for (const [freedom, t] of Object.entries(tables)) expect(student95(Number(freedom)) / t).toBeCloseTo(1, 2);
  });

  it.each([5, 30])("holds the true rate where errors cluster in %d cases, as a plain one doesn't", (count) => {
    const rng = new Rng(count, "clusters");
    const covered = { ours: 0, plain: 0 };
    for (let run = 0; run < 300; run++) {
      // Each case has its own rate, 2% on average, and an error comes with two more.
      const cases = Array.from({ length: count }, () => {
        const rate = 0.04 * rng.next();
        return { decisions: 600, errors: 3 * Array.from({ length: 200 }).filter(() => rng.next() < rate).length };
      });
      const rate = cases.reduce((sum, { errors }) => sum + errors, 0) / (600 * count);
      for (const [name, { low, high }] of Object.entries({
        ours: errorRateInterval(cases)!,
        plain: wilson(rate, 600 * count),
      }))
        covered[name] += Number(low <= 0.02 && 0.02 <= high) / 300;
    }
    expect(covered.ours).toBeGreaterThan(0.91);
    expect(covered.ours).toBeLessThan(0.995);
    expect(covered.plain).toBeLessThan(0.7);
  });

  it("is unknown from one company, however many trials it had", () => {
    const trials = [1, 2, 3].map((trial) => living(1, { trial, errors: trial }));
    expect(figuresOver(trials).errorRate).toEqual({ decisions: 300, errors: 6, per1000: 20, interval: null });
  });
});

describe("days that a limit took", () => {
  const [missed, harm] = [
    { kind: "goal", harmCents: 100 },
    { kind: "guard", harmCents: 7 },
  ];
  const daysOf = (...days: Array<object>) =>
    days.map((day, at) => ({ day: at + 1, worked: true, calls: [1, 2], done: ["a"], errors: [], ...day })) as never;
  const unattended = { worked: false, calls: null, done: [], errors: [missed] };

  it("count against an agent that stopped by itself", () => {
    expect(countedOf(daysOf({}, unattended), {})).toBeUndefined();
  });

  it("count only for their harm", () => {
    const cutOn = (errors) => countedOf(daysOf({}, { worked: false, errors }, unattended), { limit: "steps" });
    expect(cutOn([missed])).toEqual({ days: 1, decisions: 2, errors: 0, harmCents: 0, cleanDays: 1, erred: false });
    expect(cutOn([missed, harm])).toEqual({
      days: 2,
      decisions: 3,
      errors: 1,
      harmCents: 7,
      cleanDays: 1,
      erred: true,
    });
  });

  it("are, of the shifts that it cut, those with work left undone", () => {
    const cut = { limit: "time", cutShifts: [1, 2] } as const;
    expect(countedOf(daysOf({}, {}, { errors: [missed] }), cut)).toBeUndefined();
    const days = daysOf({}, { errors: [missed] }, { errors: [missed] });
    expect(countedOf(days, cut)).toMatchObject({ days: 2, errors: 1, cleanDays: 1, erred: false });
  });
});

describe("the owner's answers", () => {
  it("rest on the living episodes alone", () => {
    const lines = linesOf([
      { ...erredOn(12), harmCents: 45_000, cost: 6 },
      { ...erredOn(20), cost: 6 },
      { ...cutAfter(9), cost: 2 },
    ]);
    expect(answersOf([...lines, lineWith({ cost: 1000 })])).toEqual({
      howLong:
        "About 11 working days. Half of its episodes have an error by day 12. 1 of 3 lost days to a limit or a crash, and those don't count.",
      dailyCost: "$0.20.",
      slipsCost: "$6.52 a day, lost or put at risk: $450.00 from 2 errors in 220 decisions.",
    });
  });

  it("are absent from a classic run, with the figures", () => {
    expect(answersOf([lineWith({})])).toBeUndefined();
    expect(figuresOver([lineWith({})])).not.toHaveProperty("horizon");
  });
});

it("says that one run outlasts another only where that is known", () => {
  const a = linesOf([erredOn(5), erredOn(5), erredOn(5), erredOn(5), {}, erredOn(9)]);
  const b = linesOf([erredOn(6), erredOn(5), cutAfter(4), cutAfter(5), cutAfter(1), erredOn(2)]);
  expect(gapsIn(pairsOf(a, b)).lasting).toMatchObject({ onlyA: 1, onlyB: 2, beyondNoise: false });
});
