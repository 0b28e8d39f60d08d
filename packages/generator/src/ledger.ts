import { type Collection, RECORD_SCHEMAS, type RecordOf } from "@smb/records";
import type { Moment } from "@smb/support";
import * as Record from "effect/Record";
import type { Mutable } from "effect/Types";

/** A key has the moment in its high bits and the record's place in its low ones, so plain numbers are sorted. */
const MAX_RECORDS = 2 ** 26;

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
    const keys = new Float64Array(this.keys).sort();
    return this.records.map((_, place) => this.records[(keys[place] as number) & (MAX_RECORDS - 1)] as A);
  }
}

export type RecordLedger = { readonly [C in Collection]: Shelf<Mutable<RecordOf<C>>> };

type Records = { readonly [C in Collection]: Array<Mutable<RecordOf<C>>> };

export const emptyLedger = (): RecordLedger => Record.map(RECORD_SCHEMAS, () => new Shelf()) as RecordLedger;

export const recordsInOrder = (ledger: RecordLedger): Records =>
  Record.map(ledger, (shelf) => shelf.inOrder()) as Records;
