import type { Collection, RecordOf } from "@smb/records";
import type { Moment } from "@smb/support";
import type { Mutable } from "effect/Types";

const MAX_RECORDS = 0x400_0000;

/** The records of one collection. Stories file them in any order, and they come out in order of time. */
class Shelf<A> {
  readonly records: Array<A> = [];
  private readonly keys: Array<number> = [];

  add(at: Moment, record: A): A {
    this.keys.push(at * MAX_RECORDS + this.records.length);
    this.records.push(record);
    return record;
  }

  inOrder(): Array<A> {
    const sorted: Array<A> = [];
    for (const key of Float64Array.from(this.keys).sort())
      sorted.push(this.records[key - Math.floor(key / MAX_RECORDS) * MAX_RECORDS] as A);
    return sorted;
  }
}

export type RecordLedger = { readonly [C in Collection]: Shelf<Mutable<RecordOf<C>>> };

export const emptyLedger = (): RecordLedger => ({
  employees: new Shelf(),
  customers: new Shelf(),
  contacts: new Shelf(),
  leads: new Shelf(),
  deals: new Shelf(),
  quotes: new Shelf(),
  jobs: new Shelf(),
  invoices: new Shelf(),
  payments: new Shelf(),
  messages: new Shelf(),
  calls: new Shelf(),
  tasks: new Shelf(),
  events: new Shelf(),
});
