import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readDatasetFile } from "@smb/files";
import { type GenerateOptions, generate, shortfallsOf } from "@smb/generator";
import { formatMoney, runPlain } from "@smb/support";
import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import { runOnDisk } from "../../files/test/support.ts";
import { generatorArguments, loadCompany } from "../src/cli/index.ts";
import { type SpawnOptions, runBuilt, scratchFolder, startBuilt } from "./support/commands.ts";
import { runHere } from "./support/in-process.ts";

const run = (line: string, options?: SpawnOptions) => runHere("fake-business", line.split(" "), options);
const jsonOf = (options?: GenerateOptions) => `${JSON.stringify(generate(options), null, 2)}\n`;

describe("fake-business", () => {
  it("prints the default company whole, and nothing else, in any zone and locale", async () => {
    const env = { TZ: "Pacific/Kiritimati", LANG: "tr_TR.UTF-8", LC_ALL: "tr_TR.UTF-8" };
    expect(await runBuilt("fake-business", [], { env })).toEqual({
      code: 0,
      signal: null,
      stdout: jsonOf(),
      stderr: "",
    });
  });

  it("hands every option to the generator", async () => {
    const options: GenerateOptions = {
      industry: "dental-clinic",
      seed: Number.MAX_SAFE_INTEGER,
      size: "small",
      customers: 25,
      messiness: 0.5,
      asOf: "2028-02-29",
      months: 6,
      pressure: ["faults"],
    };
    const { stdout } = await runHere("fake-business", generatorArguments(options));
    expect(stdout).toBe(jsonOf(options));
    expect(JSON.parse(stdout).meta).toMatchObject(options);
  });

  it("replaces --out with a file that loads as the same company", async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "a.json"), "old");
    expect(await run("--seed=7 --out a.json", { cwd })).toMatchObject({ code: 0, stdout: "" });
    expect(readdirSync(cwd)).toEqual(["a.json"]);
    expect(readFileSync(join(cwd, "a.json"), "utf8")).toBe(jsonOf({ seed: 7 }));
    expect(await runOnDisk(readDatasetFile(join(cwd, "a.json")))).toEqual(generate({ seed: 7 }));
  });

  it("summarises counts, money and planted problems, beside --out", async () => {
    const cwd = scratchFolder();
    const { company, invoices, anomalies } = generate();
    const overdue = invoices.filter(({ id }) =>
      anomalies.some((label) => label.kind === "overdue-invoice" && label.recordIds[0] === id),
    );
    const owed = formatMoney(overdue.reduce((sum, invoice) => sum + invoice.totalCents - invoice.paidCents, 0));
    const summary = (await run("--summary --out a.json", { cwd })).stdout.replace(/ +/g, " ");
    for (const line of [
      company.name,
      `invoices ${invoices.length}\n`,
      `past due ${owed}\n`,
      `overdue-invoice ${overdue.length} `,
    ])
      expect(summary).toContain(line);
    expect(readdirSync(cwd)).toEqual(["a.json"]);
    expect((await run("--summary --messiness 0")).stdout).toContain("Planted problems: none");
  });

  it("prints an empty collection as JSON does", async () => {
    expect((await run("--size small --messiness 0")).stdout).toBe(jsonOf({ size: "small", messiness: 0 }));
  });

  it("says on stderr when planting stopped short", async () => {
    const options = { customers: 15, months: 3, messiness: 5 };
    const { kind, planted, asked } = shortfallsOf(generate(options))[0]!;
    const { code, stdout, stderr } = await runHere("fake-business", generatorArguments(options));
    expect([code, stdout]).toEqual([0, jsonOf(options)]);
    expect(stderr).toMatch(/^warning: planting stopped short/);
    expect(stderr).toContain(`${kind} (${planted} of ${asked})`);
  });

  it("stays quiet when the reader leaves early", async () => {
    const { child, finished } = startBuilt("fake-business", []);
    child.stdout.once("data", () => child.stdout.destroy());
    expect(await finished).toMatchObject({ code: 0, stderr: "" });
  });

  it.each([
    ["--Seed 3", /^unknown option --Seed; did you mean --seed\?/],
    ["--seed -1", /^--seed must be a whole number from 0 to 9007199254740991, not -1$/],
    ["--seed 9007199254740993", /not "9007199254740993"$/],
    ["--industry bakery", /^--industry must be one of home-services, dental-clinic, marketing-agency/],
    ["--as-of 2026-02-30", /^--as-of must be a real date/],
    ["--messiness 1,5", /^--messiness must be a number from 0 to 5, not "1,5"$/],
    ["--pressure faults,rain", /^--pressure must be one of faults, injection, context, not "rain"$/],
    ["--out .", /can't be written: this is a directory, not a file$/],
  ])("refuses %s", async (line, message) => {
    const { code, stdout, stderr } = await run(line, { cwd: scratchFolder() });
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr.replace("fake-business: ", "").trimEnd()).toMatch(message);
  });
});

describe("loadCompany", () => {
  it("refuses a file together with generator options, even ones at their defaults", () => {
    const { message } = runPlain(
      Effect.flip(loadCompany({ data: "a.json", generator: { seed: 42, asOf: "2026-09-30" } })),
    );
    expect(message).toContain("--data can't be used with --seed, --as-of");
  });
});
