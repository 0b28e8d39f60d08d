import { ALL_INDUSTRY_IDS } from "@smb/industries";
import { expect, it } from "vitest";
import { audit } from "../test/companies.ts";
import { playThrough, resultOf, startOf } from "../test/living.ts";
import { ownerErrands as task } from "./index.ts";

it("catches an agent that ignores any one rule, and passes every right way of working", () => {
  const report = audit([{ industry: "dental-clinic", seed: 1, size: "small" }], {
    tasks: [task],
    level: 2,
    deep: true,
  });
  expect(report).toMatchObject({ pass: true, wrongVerdicts: [] });
  expect(report.wrongRuns).toBeGreaterThan(15);
});

it.each(ALL_INDUSTRY_IDS)("is solved in %s", (industry) => {
  const { end } = playThrough(task, startOf(task, { industry, seed: 3, level: 2 }));
  expect(resultOf(task, end)).toMatchObject({ reward: 1, decisions: 10, errors: 0 });
});
