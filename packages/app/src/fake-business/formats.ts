import { extname } from "node:path";
import { writeFileAtomically } from "@smb/files";
import type { Dataset } from "@smb/records";
import { shellQuote } from "@smb/support";
import * as Effect from "effect/Effect";
import { STDOUT, UsageError, warn, write } from "../cli/index.ts";
import { exportableOf } from "./answers.ts";
import { writeCsvFolder } from "./csv.ts";
import { jsonPieces, ndjsonPieces } from "./json-pieces.ts";
import { sqlPieces } from "./sql.ts";
import { tablesOf } from "./tables.ts";

export const FORMATS = ["json", "csv", "sql", "ndjson"] as const;
export type Format = (typeof FORMATS)[number];

const SPREADSHEET = /^(xls[xmb]?|f?ods|numbers|tsv)$/;
const DATABASE = /^(db3?|sqlite3?|duckdb|mdb|accdb|parquet)$/;

/** The format that was asked for, or else the one that the file's name promises. */
export const formatFor = Effect.fnUntraced(function* (asked: Format | undefined, out: string = STDOUT) {
  const ending = extname(out).slice(1).toLowerCase();
  const named = ending === "jsonl" ? "ndjson" : FORMATS.find((format) => format === ending);
  const format = asked ?? named ?? "json";
  if (format === "csv" && (out === STDOUT || named === "csv")) {
    const folder = (named === "csv" && out.replace(/\.csv\/*$/i, "")) || "company";
    return yield* new UsageError({
      message: `a company is many tables, so its CSV is a folder of files: use --format csv --out ${shellQuote(folder)}`,
    });
  }
  const instead = SPREADSHEET.test(ending)
    ? "--format csv --out FOLDER, whose files a spreadsheet opens"
    : DATABASE.test(ending) && "--out company.sql, and load that into the database";
  if (asked === undefined && instead)
    return yield* new UsageError({ message: `no format makes a .${ending} file: use ${instead}` });
  if (asked === undefined && named === undefined && ending !== "")
    yield* warn(`${out} will hold JSON; --format takes ${FORMATS.join(", ")}`);
  return format;
});

export const writeCompany = Effect.fnUntraced(function* (
  dataset: Dataset,
  { format, out, withAnswers }: { readonly format: Format; readonly out: string; readonly withAnswers: boolean },
) {
  const { schema, data } = exportableOf(dataset, withAnswers);
  if (format === "csv") return yield* writeCsvFolder(out, tablesOf(schema, data));
  const pieces = {
    json: () => jsonPieces(dataset),
    sql: () => sqlPieces(tablesOf(schema, data)),
    ndjson: () => ndjsonPieces(data),
  }[format]();
  if (out !== STDOUT) return yield* writeFileAtomically(out, pieces);
  for (const piece of pieces) yield* write(piece);
});
