import type { Dataset } from "@smb/records";
import { chunksOf } from "effect/Iterable";
import { recordsIn } from "./tables.ts";

const RECORDS_IN_A_PIECE = 500;

/** One top-level field as indented JSON has it, without the braces around it. */
const fieldText = (key: string, value: unknown): string => JSON.stringify({ [key]: value }, null, 2).slice(2, -2);

function* fieldPieces(key: string, value: unknown): Generator<string> {
  if (!Array.isArray(value) || value.length === 0) return yield fieldText(key, value);
  const [opening, closing] = [`  "${key}": [`, "\n  ]"];
  for (let start = 0; start < value.length; start += RECORDS_IN_A_PIECE) {
    const records = fieldText(key, value.slice(start, start + RECORDS_IN_A_PIECE));
    yield (start === 0 ? opening : ",") + records.slice(opening.length, -closing.length);
  }
  yield closing;
}

/** The dataset as indented JSON, piece by piece, since the largest companies are longer than a string can be. */
export function* jsonPieces(dataset: Dataset): Generator<string> {
  for (const [index, [key, value]] of Object.entries(dataset).entries()) {
    yield index === 0 ? "{\n" : ",\n";
    yield* fieldPieces(key, value);
  }
  yield "\n}\n";
}

/** A record a line, nested as in the JSON, with the name of its collection. */
export function* ndjsonPieces(data: object): Generator<string> {
  for (const [collection, value] of Object.entries(data))
    for (const records of chunksOf(recordsIn(value), RECORDS_IN_A_PIECE))
      yield records.map((record) => `${JSON.stringify({ collection, record })}\n`).join("");
}
