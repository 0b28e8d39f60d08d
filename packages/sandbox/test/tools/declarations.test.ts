import { ALL_TOOLS, TOOLSETS, DEFAULT_TOOLSETS, describeTool, methodNameOf, toolsIn } from "@smb/sandbox";
import * as Schema from "effect/Schema";
import { describe, expect, it } from "vitest";
import { SAMPLES } from "../support/samples.ts";
import { footprint, openStore, refusal } from "../support/stores.ts";

const TOOLS = toolsIn(DEFAULT_TOOLSETS);
const PLAIN_KEYWORDS = "type description enum minimum maximum items properties required additionalProperties".split(
  " ",
);

const expectPlain = (schema) => {
  expect(PLAIN_KEYWORDS).toEqual(expect.arrayContaining(Object.keys(schema)));
  expect(schema.type).toMatch(/^(object|array|string|integer|number|boolean)$/);
  if (schema.type === "array") expectPlain(schema.items);
  if (schema.type !== "object") return;
  for (const property of Object.values(schema.properties)) {
    // Effect's own descriptions, such as "a string", are no sentences.
    expect(property.description).toMatch(/^[A-Z].*\.$/);
    expectPlain(property);
  }
};

it("has 46 tools with distinct method names, in toolsets that nobody can change", () => {
  expect(Object.values(TOOLSETS).map((names) => names.length)).toEqual([19, 5, 6, 8, 2, 6]);
  expect(new Set(TOOLS.map(({ name }) => methodNameOf(name))).size).toBe(46);
  expect(() => TOOLSETS.crm.push("crm_more")).toThrow(TypeError);
});

it.each(ALL_TOOLS.filter((tool) => !TOOLS.includes(tool)))(
  "$name, which is served only on request, has a plain schema",
  (tool) => {
    expectPlain(describeTool(tool).inputSchema);
  },
);

describe.each(TOOLS.map((tool) => [tool.name, tool]))("%s", (name, tool) => {
  const published = describeTool(tool);
  const sample = SAMPLES[name] ?? {};

  it("publishes a plain, described schema", async () => {
    expect(published.inputSchema.type).toBe("object");
    expectPlain(published.inputSchema);
    await expect(`${JSON.stringify(published, null, 2)}\n`).toMatchFileSnapshot(`__snapshots__/${name}.json`);
  });

  it("refuses an unknown key, a missing or blank required field, and any id that names nothing", () => {
    expect(refusal(name, { ...sample, colour: "red" })).toMatch(/^invalid_argument: unknown key "colour"/);
    for (const field of published.inputSchema.required ?? []) {
      for (const blank of [undefined, null, "", " \n"]) {
        expect(refusal(name, { ...sample, [field]: blank })).toMatch(new RegExp(`^invalid_argument: ${field} `));
      }
    }
    for (const field of Object.keys(published.inputSchema.properties).filter((key) => /Ids?$/.test(key))) {
      const input = { ...sample, [field]: field.endsWith("s") ? ["nothing"] : "nothing" };
      expect(refusal(name, input)).toMatch(/^not_found: no \w+ has the id "nothing"\. Use /);
    }
  });

  // A store has nowhere to save; the tests of layers give it somewhere.
  if (name === "admin_save_state") return;

  it("returns what it declares", () => {
    const output = openStore().call(name, sample);
    expect(Schema.decodeUnknownSync(tool.output(), { onExcessProperty: "error" })(output)).toEqual(output);
  });

  it("has true hints", () => {
    const store = openStore();
    store.call(name, sample);
    expect(store.audit().length === 0).toBe(tool.hints.readOnlyHint);
    if (tool.hints.readOnlyHint) expect(footprint(store)).toBe("");
    if (!tool.hints.destructiveHint) expect(footprint(store)).not.toMatch(/(^| )-/);

    const once = JSON.stringify([store.snapshot(), name === "admin_advance_clock" && store.now()]);
    try {
      store.call(name, sample);
    } catch (error) {
      expect(error.code).toMatch(/not_found|failed_precondition/);
    }
    const twice = JSON.stringify([store.snapshot(), name === "admin_advance_clock" && store.now()]);
    expect(twice === once).toBe(tool.hints.idempotentHint);
  });
});
