import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generate } from "@smb/generator";
import { COLLECTIONS, CalendarDate, Dataset, Id } from "@smb/records";
import * as Schema from "effect/Schema";
import { describe, expect, it } from "vitest";
import { exportableOf } from "../src/fake-business/answers.ts";
import { csvPieces } from "../src/fake-business/csv.ts";
import { ndjsonPieces } from "../src/fake-business/json-pieces.ts";
import { sqlPieces } from "../src/fake-business/sql.ts";
import { type FlatTable, tablesOf } from "../src/fake-business/tables.ts";
import { scratchFolder } from "./support/commands.ts";
import { runHere } from "./support/in-process.ts";

const SEED = 987_654_321_987;
const company = generate({ size: "small", months: 3, seed: SEED, pressure: ["injection", "context"] });
const tables = tablesOf(Dataset, company);

const textOf = (pieces: Iterable<string>) => [...pieces].join("");
const namesIn = ({ columns }: FlatTable) => columns.map(({ name }) => name);
const noteTable = (note: string) =>
  tablesOf(Schema.Struct({ t: Schema.Struct({ note: Schema.String }) }), { t: { note } });

describe("a company's tables", () => {
  it("hold every value of the dataset, under names that are distinct", () => {
    const leavesOf = (value: unknown): Array<unknown> =>
      value === null || value === undefined
        ? []
        : typeof value === "object"
          ? Object.values(value).flatMap(leavesOf)
          : [value];
    const held = tables.flatMap(({ columns, key, rows }) =>
      [...rows()].flatMap((row) =>
        columns.flatMap(({ name, kind, isRequired }, at) => {
          if (isRequired && row[at] === null) throw new Error(`${name} is required`);
          const isAdded = key.includes("position") && key.includes(name);
          return isAdded ? [] : leavesOf(kind === "json" ? JSON.parse(String(row[at])) : row[at]);
        }),
      ),
    );
    expect(held.map(String).sort()).toEqual(leavesOf(company).map(String).sort());
    for (const names of [tables.map(({ name }) => name), ...tables.map(namesIn)])
      expect([...new Set(names)]).toEqual(names);
  });

  it("follow a schema that they have never met", () => {
    const Pet = Schema.Struct({
      id: Id,
      bornOn: Schema.NullOr(CalendarDate),
      chip: Schema.optional(Schema.Struct({ serialNumber: Schema.Int })),
      tricks: Schema.Array(Schema.String),
      shots: Schema.optional(Schema.Array(Schema.Struct({ dose: Schema.Finite }))),
    });
    const pets = [
      { id: "a", bornOn: null, tricks: ["sit"], shots: [{ dose: 0.5 }] },
      { id: "b", bornOn: "2020-01-02", chip: { serialNumber: 7 }, tricks: [] },
    ];
    const schema = Schema.Struct({
      pets: Schema.optional(Schema.Array(Pet)),
      vans: Schema.optional(Schema.Array(Pet)),
    });
    expect(textOf(sqlPieces(tablesOf(schema, { pets })))).toBe(`BEGIN;

CREATE TABLE "pets" (
  "id" TEXT NOT NULL,
  "born_on" DATE,
  "chip_serial_number" BIGINT,
  "tricks" JSON NOT NULL,
  PRIMARY KEY ("id")
);
INSERT INTO "pets" VALUES
('a', NULL, NULL, '["sit"]'),
('b', '2020-01-02', 7, '[]');

CREATE TABLE "pet_shots" (
  "pet_id" TEXT NOT NULL REFERENCES "pets" ("id"),
  "position" BIGINT NOT NULL,
  "dose" DOUBLE PRECISION NOT NULL,
  PRIMARY KEY ("pet_id", "position")
);
INSERT INTO "pet_shots" VALUES
('a', 1, 0.5);

COMMIT;
`);
  });

  it("are created after those that they refer to", () => {
    const sql = textOf(sqlPieces(tables));
    expect(sql).toContain('"deal_id" TEXT REFERENCES "deals" ("id")');
    for (const { 1: target, index } of sql.matchAll(/REFERENCES ("\w+")/g))
      expect(sql.slice(0, index)).toContain(`CREATE TABLE ${target}`);
  });
});

it.each([false, true])("gives away labels, seed and pressure only when asked (%s)", (withAnswers) => {
  const { schema, data } = exportableOf(company, withAnswers);
  const own = tablesOf(schema, data);
  const answers = company.anomalies.flatMap(({ id, kind }) => [id, kind]);
  expect(answers).toEqual(expect.arrayContaining(["buried-exception", "injected-order"]));
  for (const text of [own.map((table) => textOf(csvPieces(table))), sqlPieces(own), ndjsonPieces(data)].map(textOf))
    for (const answer of new Set([...answers, String(SEED), "injection", "messiness"]))
      expect(text.includes(answer), answer).toBe(withAnswers);
});

// Each expected form was loaded into the program that it is for, and came back as it went in.
describe("text stays text", () => {
  it.each([
    ['José, "Pepe"\nRuiz', '"José, ""Pepe""\nRuiz"'],
    ["(412) 555-0102", '"(412) 555-0102"'],
    ["15024", '"15024"'],
    ["", '""'],
    ...["02134", "+15125550123", "=1+1", " =1", "@SUM(A1)", "-5", "1e5", "1.50", "TRUE"].map((text) => [
      text,
      `"=""${text}"""`,
    ]),
    ['- a\n"b"', '"=""- a""&CHAR(10)&""""""b"""""""'],
    [`=${"x".repeat(120)}`, `"=""=${"x".repeat(119)}""&""x"""`],
    [`=${"x".repeat(9000)}`, `"'=${"x".repeat(9000)}"`],
  ])("in CSV: %#", (note, field) => {
    expect(textOf(csvPieces(noteTable(note)[0]!))).toBe(`\uFEFFnote\r\n${field}\r\n`);
  });

  it("in SQL", () => {
    expect(textOf(sqlPieces(noteTable("O'Neil\\'); --\r\n\0")))).toContain("('O''Neil\\''); --\r' || '\n\uFFFD');");
  });
});

describe("fake-business --format", () => {
  const run = (cwd: string, line: string) =>
    runHere("fake-business", `--size small --months 3 ${line}`.split(" "), { cwd });

  it("goes by the name of --out, and never writes JSON there unannounced", async () => {
    const cwd = scratchFolder();
    const [csv, , sheet, text] = await Promise.all(
      ["co.csv", "co.ndjson", "co.xlsx", "co.txt"].map((out) => run(cwd, `--out ${out}`)),
    );
    expect(csv).toMatchObject({ code: 2, stderr: expect.stringContaining("--format csv --out co\n") });
    expect(sheet).toMatchObject({ code: 2, stderr: expect.stringContaining(".xlsx file: use --format csv") });
    expect(text).toMatchObject({ code: 0, stderr: expect.stringContaining("co.txt will hold JSON") });
    expect(readdirSync(cwd)).toEqual(["co.ndjson", "co.txt"]);
    const lines = readFileSync(join(cwd, "co.ndjson"), "utf8")
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    const expected = generate({ size: "small", months: 3 });
    for (const name of COLLECTIONS)
      expect(lines.filter(({ collection }) => collection === name).map(({ record }) => record)).toEqual(expected[name]);
  });

  it("spares a user's own files, and leaves no old answers beside new records", async () => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, "mine"));
    writeFileSync(join(cwd, "mine", "customers.csv"), "real");
    const [mine] = await Promise.all([
      run(cwd, "--format csv --out mine"),
      run(cwd, "--format csv --out co --with-answers"),
    ]);
    expect(mine).toMatchObject({ code: 2, stderr: expect.stringContaining("not from an export") });
    expect(readdirSync(join(cwd, "mine"))).toEqual(["customers.csv"]);
    expect(readdirSync(join(cwd, "co"))).toEqual(expect.arrayContaining(["anomalies.csv", "invoice_line_items.csv"]));
    expect(await run(cwd, "--format csv --out co")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("answers"),
    });
  });
});
