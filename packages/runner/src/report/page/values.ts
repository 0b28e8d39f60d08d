// JSON as a person reads it: fields in rows, ids with their names, cents as money, instants in the company's time.
import { type JsonObject, isJsonObject } from "@smb/support";
import { type Child, el, fold, marked } from "./dom.ts";
import { type RecordLookup, labelOf, mentions, shortName } from "./records.ts";
import { spaced } from "./words.ts";

const DOLLARS = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
const INSTANT = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:[\d.]+)?Z$/;
const GIST_FIELDS = ["status", "stage", "outcome", "totalCents", "amountCents", "dueOn", "email", "phone", "body"];
/** These hold a record's own id or address, which its name would only repeat. */
const OWN_FIELDS = ["id", "email", "phone"];
const GIST_LENGTH = 200;

export const localTime = (instant: string, { timezone }: RecordLookup, dateStyle?: "medium"): string | undefined => {
  try {
    return new Date(instant).toLocaleString("en-US", { timeZone: timezone, dateStyle, timeStyle: "short" });
  } catch {
    return undefined;
  }
};

/** What a bare value means, where that takes knowing. */
const meaningOf = (value: unknown, field: string, lookup: RecordLookup): string | undefined => {
  if (typeof value === "number" && field.endsWith("Cents")) return DOLLARS.format(value / 100);
  if (typeof value !== "string" || OWN_FIELDS.includes(field)) return undefined;
  return INSTANT.test(value) ? localTime(value, lookup, "medium") : lookup.labels.get(value) || undefined;
};

const wordsFor = (value: unknown, field: string, lookup: RecordLookup): string => {
  if (Array.isArray(value)) return value.map((item) => wordsFor(item, field, lookup)).join(", ");
  return meaningOf(value, field, lookup) ?? (typeof value === "string" ? value : JSON.stringify(value));
};

/** Whom a call is about comes before what it says, and paging comes last. */
const rankOf = (field: string): number => {
  if (field === "to" || field.endsWith("Id")) return 0;
  return ["body", "limit", "offset"].includes(field) || field.endsWith("End") ? 2 : 1;
};

/** A call's input on one line. */
export const inputGist = (input: unknown, lookup: RecordLookup): string => {
  if (!isJsonObject(input)) return JSON.stringify(input ?? null).slice(0, GIST_LENGTH);
  return Object.entries(input)
    .sort(([a], [b]) => rankOf(a) - rankOf(b))
    .map(([field, value]) => {
      const speaksForItself = typeof value === "string" || Array.isArray(value);
      return `${speaksForItself ? "" : `${field}: `}${wordsFor(value, field, lookup)}`;
    })
    .filter(Boolean)
    .join(" · ")
    .slice(0, GIST_LENGTH);
};

const recordGist = (record: JsonObject, lookup: RecordLookup): string =>
  GIST_FIELDS.flatMap((field) => (record[field] ? [wordsFor(record[field], field, lookup)] : []))
    .join(" · ")
    .slice(0, GIST_LENGTH);

/** Shows a value. The record with the id `sought` is opened and marked. */
export const valueView = (value: unknown, lookup: RecordLookup, sought?: string, field = ""): Child => {
  const inner = (item: unknown, name: string): Child => valueView(item, lookup, sought, name);
  if (Array.isArray(value)) {
    if (value.length === 0) return el("span", "muted", "none");
    return value.map((item) => {
      if (!isJsonObject(item) || typeof item.id !== "string") return el("div", "item", inner(item, field));
      const summary = [
        el("b", "", labelOf(item) || shortName(lookup, item.id)),
        el("span", "gist", recordGist(item, lookup)),
      ];
      const record = fold("row record", summary, () => inner(item, ""));
      if (sought !== undefined && mentions(item, sought)) record.open();
      return record.element;
    });
  }
  if (isJsonObject(value)) {
    const shown = Object.entries(value).filter(([name]) => name !== "id" || !lookup.isPlain);
    const fields = shown.map(([name, item]) => {
      const isNested = typeof item === "object" && item !== null && Object.values(item).some(isJsonObject);
      return el(
        "div",
        isNested ? "nested" : "",
        el("dt", "", lookup.isPlain ? spaced(name) : name),
        el("dd", "", inner(item, name)),
      );
    });
    if (fields.length === 0) return el("span", "muted", "none");
    return el("dl", sought !== undefined && value.id === sought ? "fields sought" : "fields", fields);
  }
  if (value === null || value === undefined) return el("span", "muted", "none");
  const meaning = meaningOf(value, field, lookup);
  const text = marked(String(value) || '""', lookup.quotes ?? []);
  const look = value === sought && field !== "id" ? "prose sought" : "prose";
  return el("span", look, meaning ? [meaning, !lookup.isPlain && [" ", el("code", "muted", String(value))]] : text);
};
