// One script that SQLite and PostgreSQL both load.
import { chunksOf } from "effect/Iterable";
import type { Cell, Column, ColumnKind, FlatTable } from "./tables.ts";

const TYPES: Readonly<Record<ColumnKind, string>> = {
  text: "TEXT",
  date: "DATE",
  instant: "TIMESTAMPTZ",
  integer: "BIGINT",
  number: "DOUBLE PRECISION",
  boolean: "BOOLEAN",
  json: "JSON",
};

const ROWS_IN_A_STATEMENT = 200;

const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** PostgreSQL can't hold a NUL. SQLite's shell drops a carriage return that ends a line, so none is left to. */
const literalOf = (cell: Cell): string =>
  typeof cell === "string"
    ? `'${cell.replaceAll("'", "''").replaceAll("\0", "\uFFFD").replaceAll("\r\n", "\r' || '\n")}'`
    : String(cell).toUpperCase();

/** Each after the tables that it refers to. */
const inLoadingOrder = (tables: ReadonlyArray<FlatTable>): Array<FlatTable> => {
  const [seen, ordered] = [new Set<FlatTable>(), Array.of<FlatTable>()];
  const visit = (table: FlatTable): void => {
    if (seen.has(table)) return;
    seen.add(table);
    tables.filter(({ name }) => table.columns.some(({ references }) => references === name)).forEach(visit);
    ordered.push(table);
  };
  tables.forEach(visit);
  return ordered;
};

/** Of tables that refer to each other, only the later gets its foreign key: SQLite can't add one afterwards. */
const creationOf = ({ name, columns, key }: FlatTable, created: ReadonlySet<string>): string => {
  const definitionOf = ({ name, kind, isRequired, references = "" }: Column): string =>
    `${quoted(name)} ${TYPES[kind]}${isRequired ? " NOT NULL" : ""}${created.has(references) ? ` REFERENCES ${quoted(references)} ("id")` : ""}`;
  const lines = [
    ...columns.map(definitionOf),
    ...(key.length > 0 ? [`PRIMARY KEY (${key.map(quoted).join(", ")})`] : []),
  ];
  return `\nCREATE TABLE ${quoted(name)} (\n  ${lines.join(",\n  ")}\n);\n`;
};

export function* sqlPieces(tables: ReadonlyArray<FlatTable>): Generator<string> {
  const created = new Set<string>();
  yield "BEGIN;\n";
  for (const table of inLoadingOrder(tables)) {
    yield creationOf(table, created);
    created.add(table.name);
    for (const rows of chunksOf(table.rows(), ROWS_IN_A_STATEMENT))
      yield `INSERT INTO ${quoted(table.name)} VALUES\n${rows.map((row) => `(${row.map(literalOf).join(", ")})`).join(",\n")};\n`;
  }
  yield "\nCOMMIT;\n";
}
