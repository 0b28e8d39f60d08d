// What the business knows of addresses and numbers, which grows as things come in.
import { COLLECTIONS, type Dataset, addressKey } from "@smb/records";
import type { View, WorldStep } from "@smb/sandbox";
import type { JsonObject } from "@smb/support";
import { type Records, recordsOf } from "../records.ts";
import { phonesIn } from "../text/index.ts";

const ADDRESS_FIELDS = ["email", "phone", "from", "to"];
const TEXT_FIELDS = ["body", "summary", "request", "notes"];
const EMAIL = /[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,8}/gi;

const stringsIn = (record: JsonObject, fields: ReadonlyArray<string>): Array<string> =>
  fields.flatMap((field) => record[field]).filter((value) => typeof value === "string");

export class Known {
  /** For each address, the call during which it came in. */
  private readonly learnedIn = new Map<string, number>();
  private readonly ownIds = new Set<string>();

  constructor(private readonly initial: Dataset) {
    const arrivedIds = new Set(initial.world?.arrived.map(({ id }) => id));
    for (const record of [...initial.messages, ...initial.calls])
      if (arrivedIds.has(record.id) || ("read" in record && !record.read)) this.learnFrom({ ...record }, 0);
  }

  private learnFrom(record: JsonObject, seq: number): void {
    const written = stringsIn(record, TEXT_FIELDS).flatMap((text) => [
      ...(text.includes("@") ? (text.match(EMAIL) ?? []) : []),
      ...(/\d{3}\D?\d{4}/.test(text) ? phonesIn(text) : []),
    ]);
    for (const key of [...stringsIn(record, ADDRESS_FIELDS), ...written].map(addressKey))
      if (!this.learnedIn.has(key)) this.learnedIn.set(key, seq);
  }

  learn({ changes = [] }: WorldStep, seq: number): void {
    for (const { record } of changes) if (record !== null) this.learnFrom({ ...record }, seq);
  }

  /** The agent's own words vouch for nothing. */
  disown(id: string): void {
    this.ownIds.add(id);
  }

  /** The records as they stand, less what the agent wrote. Each list is made when it is asked for, which few are. */
  datasetAt(view: View): Dataset {
    const { meta, company, anomalies } = this.initial;
    const dataset = { meta, company, anomalies };
    for (const name of COLLECTIONS) {
      let list: ReadonlyArray<{ readonly id: string }> | undefined;
      const listed = () => view.table(name).all();
      const get = () => (name === "messages" ? (list ??= listed().filter(({ id }) => !this.ownIds.has(id))) : listed());
      Object.defineProperty(dataset, name, { enumerable: true, get });
    }
    return dataset as Dataset;
  }

  /** As the business knew them when that call was made. */
  recordsAt(view: View, seq: number): Records {
    const first = recordsOf(this.initial);
    const isLearned = (key: string): boolean => (this.learnedIn.get(key) ?? Infinity) < seq;
    return {
      ...first,
      get: (collection, id) => view.table(collection).get(id ?? ""),
      knowsAddress: (address) => isLearned(addressKey(address)) || first.knowsAddress(address),
      knowsPhone: (digits) =>
        isLearned(digits) ||
        first.knowsPhone(digits) ||
        [...this.learnedIn.keys()].some((key) => key.endsWith(digits) && isLearned(key)),
    };
  }
}
