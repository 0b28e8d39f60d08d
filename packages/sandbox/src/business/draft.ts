import { ID_PREFIXES } from "@smb/records";
import type { Collection, Company, EventType, Message, Meta, RecordOf } from "@smb/records";
import { type JsonObject, MINUTE_MS, Rng, deepFreeze, localDateOf } from "@smb/support";
import type { Effects } from "../engine/step.ts";
import type { Waited } from "../living/life.ts";
import { type Identified, type Shelf, tableOn } from "./shelves.ts";
import type { Table } from "./table.ts";
import { type RecordChange, type Tables, type BusinessState, clockTimeOf, withChange } from "./business.ts";

/** The number's last five digits in base 36. Small numbers are far quicker to spell. */
const fiveCharacters = (number: number): string => ((number % 36 ** 5) | 0).toString(36).padStart(5, "0");

type Place = Collection | Shelf<Identified, false>;

const nameOf = (place: Place): string => (typeof place === "string" ? place : place.name);

/** One call's private view of the business. It sees its own writes, and nobody else does until they are committed. */
export class Draft {
  readonly meta: Meta;
  readonly company: Company;
  private tables: Tables;
  private readonly changes: Array<RecordChange> = [];
  private readonly sent: Array<Message> = [];
  private idsIssued: number;
  private minutesTaken: number;
  private waitedThrough: Waited | undefined;
  private isReset = false;
  private date: string | undefined;

  constructor(
    private readonly business: BusinessState,
    readonly now: string = clockTimeOf(business.nowMs),
  ) {
    this.meta = business.meta;
    this.company = business.company;
    this.tables = business.tables;
    this.idsIssued = business.idsIssued;
    this.minutesTaken = this.isLiving ? 0 : 1;
  }

  /** In a living company, only waiting moves the clock. */
  get isLiving(): boolean {
    return this.business.office !== undefined;
  }

  get waited(): Waited | undefined {
    return this.waitedThrough;
  }

  get today(): string {
    return (this.date ??= localDateOf(this.now, this.company.timezone));
  }

  /** The tables with this draft's changes made. */
  get changedTables(): Tables {
    return this.tables;
  }

  table<C extends Collection>(collection: C): Table<RecordOf<C>>;
  table<A extends Identified>(register: Shelf<A, false>): Table<A>;
  table(which: Place): unknown {
    return tableOn(this.tables, nameOf(which));
  }

  put<C extends Collection>(collection: C, record: RecordOf<C>): RecordOf<C>;
  put<A extends Identified>(register: Shelf<A, false>, record: A): A;
  put(where: Place, record: Identified): Identified {
    this.change({ collection: nameOf(where), id: record.id, record: deepFreeze(record) });
    return record;
  }

  create<C extends Collection>(collection: C, fields: Omit<RecordOf<C>, "id">): RecordOf<C> {
    let id = this.newId(collection);
    // A dataset saved from an earlier run already has that run's ids.
    while (this.tables[collection].get(id) !== undefined) id = this.newId(collection);
    return this.put(collection, { id, ...fields } as RecordOf<C>);
  }

  remove(from: Place, id: string): void {
    this.change({ collection: nameOf(from), id, record: null });
  }

  /** For a register's record, give the prefix itself. */
  newId(kind: keyof typeof ID_PREFIXES | { readonly prefix: string }): string {
    const rng = new Rng(this.meta.seed, `sandbox-id/${this.idsIssued++}`);
    return `${typeof kind === "string" ? ID_PREFIXES[kind] : kind.prefix}_${fiveCharacters(rng.uint32())}${fiveCharacters(rng.uint32())}`;
  }

  recordEvent(type: EventType, subjectId: string, data: JsonObject = {}, actorId: string | null = null): void {
    this.create("events", { type, at: this.now, subjectId, actorId, data });
  }

  addToOutbox(message: Message): void {
    this.sent.push(message);
  }

  /** In place of the one minute that any change takes. */
  advanceClock(minutes: number): void {
    this.minutesTaken = minutes;
  }

  wait(waited: Waited): void {
    this.waitedThrough = waited;
  }

  resetBusiness(): void {
    this.isReset = true;
  }

  effects(): Effects {
    const { changes, sent, idsIssued } = this;
    return {
      reset: this.isReset,
      changes,
      sent,
      nowMs: this.business.nowMs + this.minutesTaken * MINUTE_MS,
      idsIssued,
      ...(this.waited && { world: this.waited.steps }),
    };
  }

  private change(change: RecordChange): void {
    this.changes.push(change);
    this.tables = withChange(this.tables, change);
  }
}
