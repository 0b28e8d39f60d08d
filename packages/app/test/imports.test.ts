import { readFileSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { groupBy } from "@smb/support";
import { expect, it } from "vitest";
import { REPOSITORY } from "./support/commands.ts";

const FOLDERS = ["tasks", ...readdirSync(join(REPOSITORY, "packages")).map((name) => `packages/${name}/src`)];

const SOURCES = FOLDERS.flatMap((folder) =>
  readdirSync(join(REPOSITORY, folder), { recursive: true, encoding: "utf8" })
    .map((file) => `${folder}/${file.replaceAll("\\", "/")}`)
    .filter((file) => file.endsWith(".ts") && !/\/(test|node_modules)\/|\.test\.ts$/.test(file)),
).map((file) => ({ file, text: readFileSync(join(REPOSITORY, file), "utf8") }));

/** Those of types too, which a bundler would drop. */
const importsIn = ({ file, text }) =>
  [...text.matchAll(/^(?:import|export|\})(?:.* from)? "(?:@smb\/(\w+)|(\..*))";$/gm)].map(([, name, path]) => {
    if (name === undefined) return posix.join(file, "..", path);
    return name === "tasks" ? "tasks/index.ts" : `packages/${name}/src/index.ts`;
  });

const circlesIn = (importsOf: Record<string, Array<string>>) => {
  const seen = new Set<string>();
  const from = (file: string, way: Array<string>): Array<string> => {
    if (way.includes(file)) return [[...way.slice(way.indexOf(file)), file].join(" > ")];
    if (seen.has(file)) return [];
    seen.add(file);
    return (importsOf[file] ?? []).flatMap((next) => from(next, [...way, file]));
  };
  return Object.keys(importsOf).flatMap((file) => from(file, []));
};

it("finds a circle", () => {
  expect(circlesIn({ a: ["b", "d"], b: ["c", "d"], c: ["b"] })).toEqual(["b > c > b"]);
});

it("finds every kind of import", () => {
  const text = [
    'import type { A } from "./a.ts";',
    'import {\n  type B,\n} from "../b.ts";',
    'export type * from "./c.ts";',
    'import "./d.ts";',
    'import { e } from "@smb/records";',
    'import * as Effect from "effect/Effect";',
  ].join("\n");
  expect(importsIn({ file: "x/y.ts", text })).toEqual([
    "x/a.ts",
    "b.ts",
    "x/c.ts",
    "x/d.ts",
    "packages/records/src/index.ts",
  ]);
});

it("has no file that imports itself by way of others, even for a type", () => {
  expect(SOURCES.length).toBeGreaterThan(400);
  expect(circlesIn(Object.fromEntries(SOURCES.map((source) => [source.file, importsIn(source)])))).toEqual([]);
});

// The tasks have one shape, so they share names with each other. The entry points wrap what they export, under its name.
it("exports no name from two places", () => {
  const exported = SOURCES.filter(({ file }) => !file.startsWith("packages/app/src/lib/")).flatMap(({ file, text }) =>
    [...text.matchAll(/^export (?:const|class|function\*?|interface|type) (\w+)/gm)].map(([, name]) => ({
      name,
      place: file.startsWith("tasks/") ? "tasks" : file,
    })),
  );
  const clashes = [...groupBy(exported, ({ name }) => name)]
    .map(([name, all]) => ({ name, places: [...new Set(all.map(({ place }) => place))] }))
    .filter(({ places }) => places.length > 1);
  expect(exported.length).toBeGreaterThan(1000);
  expect(clashes).toEqual([]);
});
