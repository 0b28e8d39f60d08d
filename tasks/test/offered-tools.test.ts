import { ALL_TOOLS } from "@smb/sandbox";
import { createEpisode } from "smb-sandbox/runner";
import { expect, it } from "vitest";
import { ALL_TASKS } from "../index.ts";
import { example } from "./living.ts";

it.each([...ALL_TASKS, example])("$id points the agent to no tool that it doesn't offer", (task) => {
  const { tools, call } = createEpisode({ task, size: "small", seed: 1, ...(task.living && { level: 1 }) });
  const missing = ALL_TOOLS.map(({ name }) => name).filter((name) => !tools.some((tool) => tool.name === name));
  const namedIn = (value) => missing.filter((name) => JSON.stringify(value).includes(name));
  expect(namedIn(tools)).toEqual([]);
  // The classic tasks' refusals are released, and stay as they are.
  if (task.living === undefined) return;
  const refusals = tools.flatMap(({ name, inputSchema: { properties, required = [] } }) =>
    Object.keys(properties)
      .filter((field) => field.endsWith("Id"))
      .map((field) => call(name, Object.fromEntries([...required, field].map((key) => [key, "nothing"])))),
  );
  expect(JSON.stringify(refusals)).toContain("has the id");
  expect(namedIn(refusals)).toEqual([]);
});
