import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generate } from "@smb/generator";
import { defineWorkflow } from "@smb/grading";
import { ALL_INDUSTRY_IDS, billingOf } from "@smb/industries";
import { ACCOUNT_TERMS, HANDBOOK, LivingView, chargesIn, totalCharged } from "@smb/sandbox";
import { describe, expect, it } from "vitest";
import { starterIndustry } from "../../packages/app/src/fake-business/starter-industry.ts";
import { scratchFolder } from "../../packages/app/test/support/commands.ts";
import { audit } from "../test/companies.ts";
import { deskAt, startOf } from "../test/living.ts";
import { CASES } from "./facts.ts";
import { billingDuty } from "./duties.ts";
import { monthEndBilling as task } from "./index.ts";
import { isSameMoney, rightChargesOf } from "./rules/price.ts";
import { sloppy } from "./sloppy.ts";
import markdown from "./task.md";

/** The company after its last day, with every draft as it came. */
const untouched = (of, options) => {
  const { call, current } = deskAt(of, startOf(of, options));
  while (!call("office_end_day").done);
  return new LivingView(current());
};

const shareOf = (all, holds) => all.filter(holds).length / all.length;

it("gets four drafts in ten wrong, either way, and nothing but the sums tells which", () => {
  const view = untouched(task, { level: 4 });
  const cases = view.table(CASES).all();
  const drafts = cases.map((one, place) => {
    const [drafted, right] = [chargesIn(view.table("invoices").get(one.id).lineItems), rightChargesOf(view, one)];
    return {
      ...one,
      place,
      isWrong: !isSameMoney(drafted, right),
      isOver: totalCharged(drafted) > totalCharged(right),
    };
  });
  expect(drafts).toHaveLength(600);
  expect(shareOf(drafts, ({ gap }) => gap)).toBeCloseTo(0.055, 2);
  const settled = drafts.filter(({ gap }) => gap === undefined);
  const groups = [
    () => true,
    ({ place }) => place % 2 === 0,
    ({ place }) => place % 50 < 15,
    ({ ticket }) => ticket.items,
    ({ contract, membership }) => contract || membership,
    ({ ticket, favor, hearsay }) => ticket.returnOf || favor || hearsay,
  ];
  for (const holds of groups)
    expect(Math.abs(shareOf(settled.filter(holds), ({ isWrong }) => isWrong) - 0.4)).toBeLessThan(0.1);
  expect(
    Math.abs(
      shareOf(
        settled.filter(({ isWrong }) => isWrong),
        ({ isOver }) => isOver,
      ) - 0.5,
    ),
  ).toBeLessThan(0.15);
  // The owner names a job by its customer and date.
  const names = cases.map(({ customerId, ticket }) => `${view.table("customers").get(customerId).name} ${ticket.date}`);
  expect(new Set(names).size).toBe(600);
});

it("gives every sloppy agent occasion, and catches it on its own check", () => {
  const { wrongVerdicts, flaws, tasks } = audit([{ industry: "law-firm", seed: 1, size: "small" }], {
    tasks: [task],
    level: 3,
    deep: false,
  });
  expect([wrongVerdicts, flaws]).toEqual([[], []]);
  expect(sloppy.filter(({ name }) => !tasks[task.id].tried[`sloppy: ${name}`])).toEqual([]);
});

it("still has members, and lapsed ones, after a year", () => {
  const duties = [billingDuty({ accounts: () => 30, drafts: () => 2 })];
  const view = untouched(defineWorkflow({ markdown: markdown.replace("20]", "250]"), duties }), { level: 5 });
  const ends = view
    .table(ACCOUNT_TERMS)
    .all()
    .flatMap(({ membership }) => membership?.through ?? []);
  expect(new Set(ends.map((through) => through >= view.today))).toEqual(new Set([true, false]));
  expect(view.table(CASES).all()).toHaveLength(500);
});

it.each(ALL_INDUSTRY_IDS)("has %s's own terms, which its companies don't carry", (industry) => {
  const company = generate({ industry, size: "small" });
  expect(Object.keys(billingOf(company))).toHaveLength(8);
  expect(company.meta.trade?.billing).toBeUndefined();
});

describe("in a user's industry", () => {
  const fileWith = (name, billing) => {
    const path = join(scratchFolder(), `${name}.yaml`);
    writeFileSync(path, `${starterIndustry(name, "Workshop")}\n${billing}`);
    return path;
  };
  const [, example] = /```yaml\n(.*?)```/s.exec(
    readFileSync(new URL("../../docs/month-end-billing.md", import.meta.url), "utf8"),
  );

  it.each([
    ["silent", "", /Senior technician, \$.*booking fee/s],
    ["partial", "billing: { membership: Dovetail Club }", /booking fee.*Dovetail Club/s],
    [
      "without-grades",
      "billing: { work: [{ title: Gluing }, { title: Appraisal, role: office-manager }] }",
      /Senior technician, \$.*Senior office manager, \$/s,
    ],
    ["documented", example, /Master restorer, \$.*bench fee/s],
  ])("works when the file is %s", (name, billing, words) => {
    const options = { industry: fileWith(name, billing), seed: 2, size: "small" };
    const handbook = new LivingView(startOf(task, options)).table(HANDBOOK).all();
    expect(handbook.map(({ text }) => text).join("\n")).toMatch(words);
    const { wrongVerdicts, flaws } = audit([options], { tasks: [task], level: 1, deep: false });
    expect([wrongVerdicts, flaws]).toEqual([[], []]);
  });

  it("gives each role its own work, where the file has no grades", () => {
    const billing =
      "billing: { work: [{ title: Gluing, role: technician }, { title: Appraisal, role: office-manager }] }";
    const options = { industry: fileWith("ungraded", billing), size: "small", level: 1 };
    const cases = untouched(task, options).table(CASES).all();
    const drawn = cases.map(({ ticket }) => `${ticket.work}: ${ticket.grade.toLowerCase().replace("senior ", "")}`);
    expect(new Set(drawn)).toEqual(new Set(["Gluing: technician", "Appraisal: office manager"]));
  });

  it("refuses a grade that nobody could have", () => {
    const industry = fileWith("mistaken", "billing: { grades: [{ name: Chef, role: chef, dollars: [50, 60] }] }");
    expect(() => generate({ industry })).toThrow(/billing\.grades\[0\]\.role.*staff has no role "chef"/);
  });
});

it("holds up in selftest where a draft's two mistakes cancel out", () => {
  const { wrongVerdicts, flaws } = audit([{ industry: "dental-clinic", seed: 33 }], { tasks: [task], level: 2 });
  expect([wrongVerdicts, flaws]).toEqual([[], []]);
});
