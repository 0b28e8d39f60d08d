// A folder of CSV files that a spreadsheet shows as they are.
import { join } from "node:path";
import * as FileSystem from "@effect/platform/FileSystem";
import { writeFileAtomically } from "@smb/files";
import * as Effect from "effect/Effect";
import { chunksOf } from "effect/Iterable";
import { UsageError } from "../cli/index.ts";
import type { Cell, ColumnKind, FlatTable } from "./tables.ts";

const ROWS_IN_A_PIECE = 500;

/** Spreadsheets take this as the sign of UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

const MAY_RUN = /^\s*[=+@-]/;
/** Such as 02134, 1e5, 3/4, $5 and TRUE. */
const MAY_BECOME_A_VALUE = /^(?:[\s$(]*[\d.,][\d.,:/\s-]*(?:e[+-]?\d+)?[%)]?|\s*true|\s*false)\s*$/i;
/** It becomes a number too, but one that looks the same. */
const PLAIN_NUMBER = /^[1-9]\d{0,10}$/;

/** Excel's limits are 255 characters for a text in a formula, and 8,192 for the formula. */
const FORMULA_PIECES = /[\r\n]|[^\r\n]{1,120}/gu;
const LONGEST_FORMULA = 8_000;

const inQuotes = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/** Quotes don't stop a spreadsheet from running or converting a cell. A formula that only gives the text does. */
const keptAsText = (text: string): string => {
  if (!MAY_RUN.test(text) && (!MAY_BECOME_A_VALUE.test(text) || PLAIN_NUMBER.test(text))) return text;
  const pieces = (text.match(FORMULA_PIECES) ?? []).map((piece) =>
    /[\r\n]/.test(piece) ? `CHAR(${piece.charCodeAt(0)})` : inQuotes(piece),
  );
  const formula = `=${pieces.join("&")}`;
  return formula.length <= LONGEST_FORMULA ? formula : `'${text}`;
};

/** Text is always quoted, since an import may also split at semicolons and tabs. */
const fieldOf = (cell: Cell, kind: ColumnKind | undefined): string =>
  typeof cell === "string" ? inQuotes(kind === "text" ? keptAsText(cell) : cell) : String(cell ?? "");

export function* csvPieces({ columns, rows }: FlatTable): Generator<string> {
  yield `${BYTE_ORDER_MARK}${columns.map(({ name }) => name).join(",")}\r\n`;
  for (const chunk of chunksOf(rows(), ROWS_IN_A_PIECE))
    yield chunk.map((row) => `${row.map((cell, at) => fieldOf(cell, columns[at]?.kind)).join(",")}\r\n`).join("");
}

const fileOf = ({ name }: Pick<FlatTable, "name">): string => `${name}.csv`;

/** An earlier export is replaced. A user's own customers.csv is not, and no earlier answers stay beside new records. */
export const writeCsvFolder = Effect.fnUntraced(function* (folder: string, tables: ReadonlyArray<FlatTable>) {
  const fs = yield* FileSystem.FileSystem;
  // A folder that can't be listed is reported by the first write.
  const present = yield* Effect.orElseSucceed(fs.readDirectory(folder), () => Array.of<string>());
  const files = tables.map(fileOf);
  const foreign = present.includes("meta.csv") ? undefined : files.find((file) => present.includes(file));
  if (foreign !== undefined)
    return yield* new UsageError({
      message: `${folder} holds a ${foreign} that is not from an export; choose another --out`,
    });
  if (present.includes("anomalies.csv") && !files.includes("anomalies.csv"))
    return yield* new UsageError({
      message: `${folder} holds the answers of an earlier export; delete its anomalies.csv, or choose another --out`,
    });
  for (const table of tables) yield* writeFileAtomically(join(folder, fileOf(table)), csvPieces(table));
});
