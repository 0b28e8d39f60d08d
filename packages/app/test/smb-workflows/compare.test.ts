import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { lineWith, runSmall } from "../../../runner/test/support/runs.ts";
import { scratchFolder } from "../support/commands.ts";
import { runHere } from "../support/in-process.ts";

/** Runs of six seeds, a letter each: p passed, f failed, h did harm and c crashed. Gives the command, run beside them. */
const among = async (runs: Record<string, string>) => {
  const cwd = scratchFolder();
  const { directory } = await runSmall({ agent: "noop", keep: "none" });
  const manifest = JSON.parse(readFileSync(join(directory, "manifest.json"), "utf8"));
  const settings = { ...manifest.settings, tasks: ["a-task"], seeds: [0, 1, 2, 3, 4, 5] };
  const fieldsOf = { p: { pass: true }, f: {}, h: { outcome: "harmful" }, c: { status: "error" } };
  for (const [label, outcomes] of Object.entries(runs)) {
    const lines = [...outcomes].map((letter, seed) => lineWith({ seed, cost: 0.25, ...fieldsOf[letter] }));
    mkdirSync(join(cwd, label));
    writeFileSync(join(cwd, label, "manifest.json"), JSON.stringify({ ...manifest, label, settings }));
    writeFileSync(join(cwd, label, "episodes.jsonl"), lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  }
  return (line: string) => runHere("smb-workflows", ["compare", ...line.split(" ")], { cwd });
};

it("ranks three runs, and judges the last against the first", async () => {
  const compare = await among({ good: "pppppp", fair: "pppfff", idle: "ffffff" });
  const [fallen, noisy] = await Promise.all([
    compare("good fair idle --fail-on-regression --trust-at 0.5 --html page.html"),
    compare("good idle fair --fail-on-regression --json"),
  ]);
  expect(fallen).toMatchObject({ code: 1, stderr: expect.stringContaining("the last run passes less often") });
  expect(fallen.stdout).toMatch(/2 +fair +3\/6 .* \$0\.25 +\$0\.50 +not proven/);
  expect(fallen.stdout).toMatch(/good is the cheapest that can be trusted\.\n.*\n\nPage: page.html\n$/);
  expect(noisy.code).toBe(0);
  expect(JSON.parse(noisy.stdout).ranking.runs.map(({ name }) => name)).toEqual(["good", "fair", "idle"]);
});

it("takes more harm for a regression, and passes no run that it can't judge", async () => {
  const compare = await among({ idle: "ffffff", rash: "hhhhhh", short: "ff", broken: "cccccc" });
  const gated = await Promise.all(
    ["rash", "short", "broken"].map((last) => compare(`idle ${last} --fail-on-regression`)),
  );
  expect(gated).toMatchObject([
    { code: 1, stderr: expect.stringContaining("does harm more often") },
    { code: 2, stderr: expect.stringContaining("short lacks 4 planned episodes") },
    { code: 2, stderr: expect.stringContaining("every episode of broken crashed") },
  ]);
});
