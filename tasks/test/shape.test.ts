// The shape that CONTRIBUTING.md gives for a task's folder.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { ALL_TASKS } from "../index.ts";

const EVERY_TASK = ["task.md", "index.ts", "verify.test.ts", "played"];
const CLASSIC = ["verify.ts", "solve.ts", "sloppy.ts", "audit.ts"];
const LIVING_DUTY = ["rules.ts", "facts.ts", "setup.ts", "world.ts", "verify.ts", "solve.ts", "sloppy.ts"];

const at = (path: string) => new URL(`../${path}`, import.meta.url);

/** Less further tests, and the folders that hold the parts of a file. */
const filesIn = (folder: string) =>
  readdirSync(at(folder))
    .filter((name, _, all) => !all.includes(`${name}.ts`))
    .filter((name) => name === "verify.test.ts" || !name.endsWith(".test.ts"));

const shapeOf = ({ id, living }) => {
  if (living) return ["duties.ts", ...(living.duties.length > 1 ? [] : LIVING_DUTY)];
  const needed = existsSync(at(`${id}/setup.ts`)) ? ["setup.ts"] : [];
  return [...CLASSIC, ...needed, existsSync(at(`${id}/duties.ts`)) ? "duties.ts" : "rules.ts"];
};

it("lists every task's folder, under its id", () => {
  const folders = readdirSync(at("")).filter((name) => existsSync(at(`${name}/task.md`)));
  expect(ALL_TASKS.map(({ id }) => id).sort()).toEqual(folders.sort());
});

it.each(ALL_TASKS)("$id has the files of its kind, and no others", (task) => {
  expect(filesIn(task.id).sort()).toEqual([...EVERY_TASK, ...shapeOf(task)].sort());
});

it("gives those names, and no others, to the files of a task's own duties and of the examples", () => {
  const duties = ALL_TASKS.filter(({ id }) => existsSync(at(`${id}/duties`))).flatMap(({ id }) =>
    readdirSync(at(`${id}/duties`)).map((name) => `${id}/duties/${name}`),
  );
  const names = [...duties, "../examples/task", "../examples/living-task"].flatMap(filesIn);
  expect(names.filter((name) => ![...EVERY_TASK, ...LIVING_DUTY, "duties.ts"].includes(name))).toEqual([]);
});

it("explains each of those files in CONTRIBUTING.md", () => {
  const guide = readFileSync(at("../CONTRIBUTING.md"), "utf8");
  for (const name of [...EVERY_TASK, ...CLASSIC, ...LIVING_DUTY, "duties.ts"]) expect(guide).toContain(`\`${name}`);
});
