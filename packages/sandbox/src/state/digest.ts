import { createHash } from "node:crypto";
import type { Dataset } from "@smb/records";
import { type JsonObject, cached } from "@smb/support";

/** Many records have the same keys. It gives none unless all are words, whose order a plain object keeps. */
const sortedWords = cached((joined: string): ReadonlyArray<string> => {
  const keys = joined.split(",").sort();
  return keys.every((key) => /^[a-z]/i.test(key)) ? keys : [];
});

const isEmpty = (value: unknown): boolean => {
  if (typeof value === "number") return !Number.isFinite(value);
  if (typeof value === "string" || typeof value === "boolean") return false;
  for (const _ in value as object) return false;
  return true;
};

/** A copy with its keys sorted and its empty fields left out. Saved digests depend on its JSON, which must never change. */
const canonical = (value: unknown): unknown => {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(canonical);
  const own = Object.keys(value);
  const words = sortedWords(own.join());
  const isPlain = words.length === own.length;
  const keys = isPlain ? words : own.sort();
  const copy: Record<string, unknown> = isPlain ? {} : Object.create(null);
  for (const key of keys) {
    const field = (value as JsonObject)[key];
    const kept = typeof field === "object" ? canonical(field) : field;
    if (typeof kept === "string" || !isEmpty(kept)) copy[key] = kept;
  }
  // An object lists "9" before "10", whatever the order in which they were set.
  return isPlain ? copy : new Proxy(copy, { ownKeys: () => keys });
};

const RECORDS_AT_ONCE = 64;

function* listPieces(list: ReadonlyArray<unknown>): Generator<string> {
  for (let at = 0; at < list.length; at += RECORDS_AT_ONCE) {
    yield at === 0 ? "[" : ",";
    yield JSON.stringify(canonical(list.slice(at, at + RECORDS_AT_ONCE))).slice(1, -1);
  }
  yield "]";
}

/** The JSON of `canonical(dataset)`, in pieces, so that the whole copy is never in memory. */
function* canonicalPieces(dataset: JsonObject): Generator<string> {
  const isKept = (field: unknown): boolean => (Array.isArray(field) ? field.length > 0 : !isEmpty(canonical(field)));
  const keys = Object.keys(dataset).filter((key) => isKept(dataset[key]));
  yield "{";
  for (const [place, key] of keys.sort().entries()) {
    const field = dataset[key];
    yield `${place === 0 ? "" : ","}${JSON.stringify(key)}:`;
    yield* Array.isArray(field) ? listPieces(field) : [JSON.stringify(canonical(field))];
  }
  yield "}";
}

/**
 * Identifies a dataset, labels included. The order of records counts. The order of keys doesn't, nor does a field
 * that is null or empty, since readers fill those in and a later release may know more of them.
 */
export const datasetDigest: (dataset: Dataset) => string = cached((dataset: Dataset) => {
  const hash = createHash("sha256");
  for (const piece of canonicalPieces({ ...dataset })) hash.update(piece);
  return `sha256:${hash.digest("hex")}`;
});
