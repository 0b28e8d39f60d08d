import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "@effect/vitest";
import { REFERENCES, REFERRING_COLLECTIONS, danglingReferences, decodeDataset, readDatasetFile } from "@smb/files";
import { vocabularyOf } from "@smb/industries";
import { COLLECTIONS, RECORD_SCHEMAS } from "@smb/records";
import { isJsonObject, runPlain } from "@smb/support";
import { FIXTURE, FIXTURE_TEXT, refusalOf, runOnDisk } from "./support.ts";

const fixture = () => JSON.parse(FIXTURE_TEXT);
const decode = (value: unknown) => runPlain(decodeDataset(value, "company.json"));
const refusal = (value: unknown) => refusalOf(decodeDataset(value, "company.json")).message;

const fixtureWith = (place: string, value: unknown) => {
  const dataset = fixture();
  const keys = place.split(/[.[\]]+/).filter(Boolean);
  keys.slice(0, -1).reduce((parent, key) => parent[key], dataset)[keys.at(-1)!] = value;
  return dataset;
};

type Entries = Array<[string, unknown]>;

const rewritten = (change: (entries: Entries) => Entries) =>
  JSON.parse(FIXTURE_TEXT, (_, value) =>
    isJsonObject(value) ? Object.fromEntries(change(Object.entries(value))) : value,
  );

const isEmpty = (value: unknown) => value === null || (typeof value === "object" && Object.keys(value).length === 0);

describe("reading a dataset", () => {
  it("opens a file of schema version 1.0.0 unchanged", async () => {
    expect(JSON.stringify(await runOnDisk(readDatasetFile(FIXTURE)))).toBe(JSON.stringify(fixture()));
  });

  it("opens a file of schema version 1.1.0 whole", async () => {
    const path = join(dirname(FIXTURE), "dataset-1.1.0.json");
    expect(await runOnDisk(readDatasetFile(path))).toEqual(JSON.parse(readFileSync(path, "utf8")));
  });

  it.each<[string, (entries: Entries) => Entries]>([
    ["keys in reverse", (entries) => entries.toReversed()],
    ["nulls and empty collections left out", (entries) => entries.filter(([, value]) => !isEmpty(value))],
    ["null for empty collections", (entries) => entries.map(([key, value]) => [key, isEmpty(value) ? null : value])],
  ])("gives the same bytes with %s", (_, change) => {
    expect(JSON.stringify(decode(rewritten(change)))).toBe(JSON.stringify(fixture()));
  });

  it("needs only meta and company", () => {
    const { meta, company } = fixture();
    const dataset = decode({ meta: { ...meta, size: null }, company });
    expect(REFERRING_COLLECTIONS.map((collection) => dataset[collection])).toEqual(Array(14).fill([]));
    expect(dataset.meta).toStrictEqual(meta);
  });

  it.each([
    ["vendors", [{ name: "Acme" }]],
    ["invoices[0].lineItems[0].tax", { cents: 5 }],
    ["employees[0].role", "apprentice"],
    ["events[0].type", "VanWashed"],
    ["anomalies[0].kind", "van-not-washed"],
    ["meta.schemaVersion", "1.0.7"],
    ["company.timezone", "Europe/Lisbon"],
    ["tasks[0].relatedIds", ["thr_w1i8", "co_k3v9"]],
  ])("keeps an unfamiliar %s", (place, value) => {
    expect(decode(fixtureWith(place, value))).toEqual(fixtureWith(place, value));
  });

  it("speaks neutrally of an unknown industry", () => {
    expect(vocabularyOf(decode(fixtureWith("company.industry", "bakery"))).quote).toBe("quote");
  });

  it("keeps a key named __proto__ as data", () => {
    const dataset = decode(JSON.parse(FIXTURE_TEXT.replace("{", '{"__proto__": {"polluted": true},')));
    expect(JSON.stringify(dataset)).toContain('"__proto__":{"polluted":true}');
    expect("polluted" in dataset).toBe(false);
  });

  it.each([
    ["invoices[0].totalCents", "184000", 'expected an integer, found "184000"'],
    ["invoices[0].totalCents", 1840.5, "expected an integer, found 1840.5"],
    ["invoices[0].totalCents", undefined, "missing; expected an integer"],
    ["invoices[0].dueOn", "2026-02-30", 'expected a real calendar date, as YYYY-MM-DD, found "2026-02-30"'],
    ["calls[0].direction", "in", 'expected "inbound" or "outbound", found "in"'],
    ["contacts[1].phone", 2185550133, "expected a string or null, found 2185550133"],
    ["messages[0].to", "zoe@mail.example", 'expected an array, found "zoe@mail.example"'],
    ["deals[0].nextAction", "call", 'expected an object or null, found "call"'],
    ["jobs[0]", null, "expected an object, found null"],
    ["company", undefined, "missing; expected an object"],
    ["company.timezone", "Central", 'expected an IANA time zone such as "America/Chicago", found "Central"'],
    ["contacts[1].id", "con_h5q1", '"con_h5q1" is already the id of contacts[0]'],
    ["invoices[0].jobId", "cus_p2w6", 'no record in jobs has the id "cus_p2w6"'],
    ["tasks[0].relatedIds[0]", "con_gone", 'no record has the id "con_gone"'],
    ["anomalies[0].recordIds[0]", "inv_gone", 'no record has the id "inv_gone"'],
    ["meta.schemaVersion", "one", 'expected a version such as "1.1.0", found "one"'],
    ["meta.schemaVersion", "1.2.0", '"1.2.0" is newer than 1.1.0, which this release reads; upgrade smb-sandbox'],
  ])("refuses %s = %j", (place, value, problem) => {
    expect(refusal(fixtureWith(place, value))).toBe(`company.json: ${place}: ${problem}`);
  });

  it("names the field inside a nullable object", () => {
    expect(refusal(fixtureWith("deals[0].nextAction", { summary: 1, dueOn: "2026-10-01" }))).toBe(
      "company.json: deals[0].nextAction.summary: expected a string, found 1",
    );
  });

  it("blames a newer version before a shape that it doesn't know", () => {
    expect(refusal({ meta: { schemaVersion: "2.0.0" }, company: [] })).toContain('"2.0.0" is newer');
  });

  it("tells the wrong kind of file", () => {
    expect(refusal({ dataset: fixture(), audit: [], outbox: [] })).toContain("this is a state file, not a dataset");
    expect(refusal({ name: "my-package" })).toContain("not a dataset");
    expect(refusal([fixture()])).toContain("found an array");
  });

  it("gives the place within the file that holds the dataset", () => {
    const { place } = refusalOf(decodeDataset(fixtureWith("jobs[0].title", 1), "state.json", ["dataset"]));
    expect(place).toBe("dataset.jobs[0].title");
  });
});

describe("references", () => {
  it("lists every field that holds ids", () => {
    for (const collection of COLLECTIONS) {
      const idFields = Object.keys(RECORD_SCHEMAS[collection].fields).filter((field) => /Ids?$/.test(field));
      expect(Object.keys(REFERENCES[collection])).toEqual(idFields.filter((field) => field !== "threadId"));
    }
  });

  it("lets labels and history name a contact that a merge removed", () => {
    const merged = fixtureWith("contacts", fixture().contacts.slice(0, 1));
    expect(decode(merged)).toEqual(merged);
  });

  it("lets nothing else name a contact that is gone", () => {
    const broken = fixtureWith("contacts", fixture().contacts.slice(1));
    expect(danglingReferences(broken).map(({ path }) => path[0])).toEqual(["leads", "deals", "messages", "calls"]);
    expect(refusal(broken)).toContain("(and 3 more dangling references)");
  });
});
