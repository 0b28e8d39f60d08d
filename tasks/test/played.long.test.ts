// Runs played by a language model, each with the verdict that a model's review of it found right.
import { readFileSync, readdirSync } from "node:fs";
import { GENERATOR_VERSION, generate } from "@smb/generator";
import { makeEngine, startRun, stateOfRun, toolsIn } from "@smb/sandbox";
import { deepFreeze } from "@smb/support";
import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import { WORKFLOWS } from "../index.ts";

describe.each(WORKFLOWS)("$id", ({ id, toolsets, verify }) => {
  const folder = new URL(`../${id}/played/`, import.meta.url);

  it.each(readdirSync(folder))("gives %s its verdict", (file) => {
    const lines = readFileSync(new URL(file, folder), "utf8").trim().split("\n");
    const [{ company, generatorVersion, ...verdict }, ...calls] = lines.map((line) => JSON.parse(line));
    expect(generatorVersion, "the calls name records of another version's company").toBe(GENERATOR_VERSION);
    const initial = deepFreeze(generate(company));
    // A run under faults is kept as the changes that landed, so it holds whatever the schedule.
    const engine = makeEngine(startRun(initial), toolsIn(toolsets), () => undefined);
    for (const { tool, input } of calls) Effect.runSync(Effect.ignore(engine.call(tool, input)));
    const { outcome, reward, checks } = verify(initial, stateOfRun(engine.current()));
    expect({ outcome, reward, failed: checks.filter(({ pass }) => !pass).map((check) => check.id) }).toEqual(verdict);
  });
});
