import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "@effect/vitest";
import { readDatasetFile } from "@smb/files";
import * as FastCheck from "effect/FastCheck";
import { FIXTURE, fileWith, refusalOnDisk, runOnDisk } from "../../../files/test/support.ts";
import { SandboxStore, datasetDigest, datasetOfRun, readStateFile, stateOf, storeAt } from "../../src/index.ts";
import { resumeRun } from "../../src/state/starting-point.ts";

const dataset = await runOnDisk(readDatasetFile(FIXTURE));

/** People have files like these. They are never edited, and every release must open them. */
const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

const saved = () => JSON.parse(readFileSync(fixture("state-1.json"), "utf8"));
const fileOf = (value) => fileWith(JSON.stringify(value));

describe("readStateFile", () => {
  it("opens format version 1, and rebuilds the dataset that its run began with", async () => {
    const { state, initial, savedAt, setup, warnings } = await runOnDisk(readStateFile(fixture("state-1.json")));
    expect(initial).toEqual(dataset);
    expect(state.dataset.contacts.map(({ id }) => id)).toEqual(["con_h5q1"]);
    expect(state.audit.map(({ result }) => result)).toEqual(["ok", "error", "ok"]);
    expect([state.outbox.length, state.trace?.length]).toEqual([1, 4]);
    expect([savedAt, setup?.runId, warnings]).toEqual(["2026-10-01T08:00:00.000Z", "monday", []]);
  });

  it("opens a killed server's state with all of its journal", async () => {
    const { state, initial, warnings } = await runOnDisk(readStateFile(fixture("killed-1.json")));
    expect([initial, warnings]).toEqual([dataset, []]);
    expect(state.trace?.map(({ outcome }) => outcome)).toEqual(["ok", "ok", "error", "ok"]);
    expect(state.dataset.contacts.find(({ id }) => id === "con_z8n3")?.title).toBe("Owner");
    expect(state.outbox).toMatchObject([{ to: ["ann@mail.example"], body: "Hello" }]);
  });

  it.each(["state-2.json", "killed-2.json"])("opens format version 2, with a day's steps, from %s", async (name) => {
    const { state, initial, warnings } = await runOnDisk(readStateFile(fixture(name)));
    expect([initial?.meta.level, initial?.world?.days.length, warnings]).toEqual([1, 2, []]);
    const run = resumeRun(initial!, state, saved().initial);
    expect([run.life?.day, run.trace.length]).toEqual([2, state.trace?.length]);
    expect(datasetOfRun(run)).toEqual(state.dataset);
    expect(state.dataset.messages.filter(({ subject }) => subject === "Re: Your visit")).not.toEqual([]);
  });

  it("opens a file with only dataset, audit and outbox", async () => {
    const { dataset: ended, audit, outbox } = saved();
    expect(await runOnDisk(readStateFile(fixture("state-bare.json")))).toEqual({
      state: { dataset: ended, audit, outbox },
      warnings: [],
    });
  });

  it("opens a file whose keys were reordered and whose nulls and empty lists were dropped", async () => {
    const isEmpty = (value) => value === null || value.length === 0;
    const rewritten = JSON.stringify(saved(), (_, value) =>
      value?.constructor === Object
        ? Object.fromEntries(
            Object.entries(value)
              .filter(([, field]) => !isEmpty(field))
              .reverse(),
          )
        : value,
    );
    expect((await runOnDisk(readStateFile(fileWith(rewritten)))).initial).toEqual(dataset);
  });

  it.each([
    ["a dataset", () => dataset, /this is a dataset, not a state file/],
    ["a list", () => [], /not a state file: .* found an array/],
    ["a bare file with no audit log", ({ dataset, outbox }) => ({ dataset, outbox }), /there is no "audit"/],
    ["a newer format", () => ({ formatVersion: 3 }), /formatVersion is 3.*upgrade/],
    [
      "a wrong value",
      (file) => ({ ...file, audit: [{ ...file.audit[0], result: "fine" }] }),
      /audit\[0\]\.result: expected/,
    ],
    [
      "a wrong record",
      (file) => ({ ...file, dataset: { ...file.dataset, tasks: [{ id: 1 }] } }),
      /dataset\.tasks\[0\]\.id/,
    ],
    [
      "edited labels",
      (file) => ({ ...file, dataset: { ...file.dataset, anomalies: [] } }),
      /initial\.digest: .* changed after/,
    ],
  ])("refuses %s", async (_, change, message) => {
    expect((await refusalOnDisk(readStateFile(fileOf(change(saved()))))).message).toMatch(message);
  });
});

describe("datasetDigest", () => {
  it("hashes JSON with its keys sorted as text and its empty fields left out, whatever the keys", () => {
    const given =
      '{"b":{"9":1,"10":[null,{}],"__proto__":"\\ud800"},"a,b":0,"a":{"c":{"d":[]}},"c":{"a,b":false},"":""}';
    const hashed = '{"":"","a,b":0,"b":{"10":[null,{}],"9":1,"__proto__":"\\ud800"},"c":{"a,b":false}}';
    expect(datasetDigest(JSON.parse(given))).toBe(`sha256:${createHash("sha256").update(hashed).digest("hex")}`);
  });

  it.each([1, 63, 64, 65, 128, 200])("hashes a list of %i records as one JSON text", (length) => {
    const kept = Array.from({ length }, (_, at) => ({ a: at, b: "é" }));
    const given = { z: [], list: kept.map(({ a, b }) => ({ b, none: null, a })) };
    const hashed = createHash("sha256").update(JSON.stringify({ list: kept }));
    expect(datasetDigest(given as never)).toBe(`sha256:${hashed.digest("hex")}`);
  });

  it("depends on values and on the order of records", () => {
    const [first, second] = dataset.contacts;
    const variants = [[first, second], [second, first], [first, { ...second, title: "" }], [first]];
    expect(new Set(variants.map((contacts) => datasetDigest({ ...dataset, contacts } as never))).size).toBe(4);
  });
});

describe("stateOf", () => {
  const CALLS = [
    ["crm_create_contact", { firstName: "Ann", lastName: "Lee" }],
    ["crm_update_contact", { contactId: "con_z8n3", title: "Owner" }],
    ["crm_merge_contacts", { keepId: "con_h5q1", mergeId: "con_z8n3" }],
    ["crm_merge_contacts", { keepId: "con_z8n3", mergeId: "con_h5q1" }],
    ["inbox_send_email", { to: ["ann@mail.example"], subject: "Hello", body: "Hello" }],
    ["invoicing_record_payment", { invoiceId: "inv_y7u4", amountCents: 100, method: "check" }],
    ["crm_complete_task", { taskId: "task_n6c1" }],
    ["crm_list_tasks", {}],
    ["admin_reset", {}],
  ] as const;
  const someCalls = FastCheck.array(FastCheck.constantFrom(...CALLS));

  const play = (store, calls) => {
    for (const [tool, input] of calls) {
      try {
        store.call(tool, input);
      } catch (error) {
        expect(error).not.toMatchObject({ code: "internal" });
      }
    }
    return store;
  };

  it("gives a file that leads back to the start, and from which the run goes on as if it had never stopped", () =>
    FastCheck.assert(
      FastCheck.asyncProperty(someCalls, someCalls, async (before, after) => {
        const store = play(new SandboxStore(dataset), before);
        const file = stateOf(store);
        const { state, initial } = await runOnDisk(readStateFile(fileOf(file)));
        expect(initial).toEqual(dataset);
        const resumed = storeAt(resumeRun(initial!, state, file.initial));
        expect(stateOf(play(resumed, after))).toEqual(stateOf(play(store, after)));
      }),
      { seed: 1, numRuns: 60 },
    ));

  it("is the caller's own copy, and the same bytes for the same calls", () => {
    const store = play(new SandboxStore(dataset), CALLS.slice(0, -1));
    const bytes = JSON.stringify(stateOf(play(new SandboxStore(dataset), CALLS.slice(0, -1))));
    Object.assign(stateOf(store).dataset.invoices[0]!, { totalCents: 1 });
    expect(JSON.stringify(stateOf(store))).toBe(bytes);
  });
});
