// What an episode's calls and changes tell of the records behind their ids.
import { type JsonObject, cutTo, isJsonObject, unstringified } from "@smb/support";
import type { Detail, ShownCall } from "../model.ts";

/** The text itself, where it isn't JSON. */
export const parsedResult = ({ result }: ShownCall): unknown => unstringified(result);

export const mentions = (value: unknown, id: string): boolean => JSON.stringify(value ?? null).includes(`"${id}"`);

const textAt = (record: JsonObject, field: string): string => (typeof record[field] === "string" ? record[field] : "");

/** What a person would call the record, or "" if it has no such field. */
export const labelOf = (record: JsonObject): string =>
  `${textAt(record, "firstName")} ${textAt(record, "lastName")}`.trim() ||
  (["number", "name", "title", "subject", "reference", "from"].map((field) => textAt(record, field)).find(Boolean) ??
    "");

export interface RecordLookup {
  readonly timezone: string;
  readonly labels: ReadonlyMap<string, string>;
  /** By id, the first call whose result held the record itself. */
  readonly firstSeen: ReadonlyMap<string, ShownCall>;
  /** By id, the calls that made or changed the record. */
  readonly writers: ReadonlyMap<string, ReadonlyArray<ShownCall>>;
  /** For an owner: fields are named in words, and no raw value stands beside its meaning. */
  readonly isPlain?: boolean;
  /** Words to mark, wherever a value holds them. */
  readonly quotes?: ReadonlyArray<string>;
}

export const lookupIn = ({ calls, changes, company, names }: Detail): RecordLookup => {
  const labels = new Map(Object.entries(names));
  const firstSeen = new Map<string, ShownCall>();
  const learn = (value: unknown, call?: ShownCall): void => {
    if (typeof value !== "object" || value === null) return;
    // An arrival has its record's id, but is only word of it.
    if (isJsonObject(value) && typeof value.id === "string" && !("about" in value && "at" in value)) {
      if (!labels.get(value.id)) labels.set(value.id, labelOf(value));
      for (const address of [textAt(value, "email"), textAt(value, "phone")])
        if (address !== "" && !labels.get(address)) labels.set(address, labelOf(value));
      if (call !== undefined && !firstSeen.has(value.id)) firstSeen.set(value.id, call);
    }
    for (const inner of Object.values(value)) learn(inner, call);
  };
  for (const call of calls) learn(parsedResult(call), call);
  for (const { before, after } of changes) learn(before ?? after);
  const writers = new Map<string, Array<ShownCall>>();
  for (const call of calls) for (const id of call.changedIds) writers.set(id, [...(writers.get(id) ?? []), call]);
  return { timezone: company.timezone, labels, firstSeen, writers };
};

const LONGEST_NAME = 48;

/** Cut short, since a payment's reference may hold a whole letter. */
export const shortName = ({ labels }: RecordLookup, id: string): string => cutTo(LONGEST_NAME, labels.get(id) || id);
