import { readFileSync, readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { isRule, sourceOf } from "../../src/text/read/grammar.ts";

const FOLDER = new URL("../../src/text/", import.meta.url);
const filesEnding = (ending) =>
  readdirSync(FOLDER, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => readFileSync(new URL(file, FOLDER), "utf8"));

it("has only rules with a name of their own, which expand to a pattern", () => {
  const names = filesEnding(".yaml").flatMap((text) => Object.keys(parse(text)));
  expect(names.length).toBeGreaterThan(100);
  expect(new Set(names).size).toBe(names.length);
  for (const name of names) expect(() => new RegExp(sourceOf(`<${name}>`)), name).not.toThrow();
});

it("has every rule that the code names", () => {
  const calls = /\b(?:fits|has|saidIn|flatly|listOf|setOf|says|made|isGivenAs)\((?:[^"\n]*, )?"([a-z-]+)"\)/g;
  const named = filesEnding(".ts").flatMap((source) => [...source.matchAll(calls)].map(([, name]) => name));
  expect(named.length).toBeGreaterThan(50);
  expect(named.filter((name) => !isRule(name))).toEqual([]);
});

it("names a rule that it lacks", () => {
  expect(() => sourceOf("<no-such-rule>")).toThrow('no rule "no-such-rule"');
});
