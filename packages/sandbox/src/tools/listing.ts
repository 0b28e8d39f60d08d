import { foldText } from "@smb/records";
import { epochMsAt, isCalendarDate } from "@smb/support";
import type { Identified, Rows } from "../business/shelves.ts";
import type { Derivation, Index, Table } from "../business/table.ts";

/** Ends the description of a list that a change can take items out of. */
export const PAGING =
  "Returns one page: pass nextOffset as offset until it is null. A filtered list shrinks as you work on it, " +
  "so read every page before changing anything.";

/** Whether a field passes a filter that may not have been given. */
export const fits = <A>(wanted: A | undefined, actual: A): boolean => wanted === undefined || wanted === actual;

export const wordsOf = (query = ""): ReadonlyArray<string> => foldText(query).split(/\s+/).filter(Boolean);

export const hasAll = (folded: string, words: ReadonlyArray<string>): boolean =>
  words.every((word) => folded.includes(word));

/** Oldest first; records of the same moment keep their order. */
export const inTimeOrder = <A>(records: ReadonlyArray<A>, instantOf: (record: A) => string): Array<A> =>
  records
    .map((record) => ({ record, at: Date.parse(instantOf(record)) }))
    .sort((a, b) => a.at - b.at)
    .map(({ record }) => record);

export interface Timed<A> {
  readonly record: A;
  readonly ms: number;
  readonly position: number;
}

/** A table's records as `inTimeOrder` gives them. After a change, only the changed ones are placed again. */
export const timeline = <A extends Identified>(
  instantOf: (record: A) => string,
): ((table: Table<A>) => ReadonlyArray<Timed<A>>) => {
  const isBefore = (a: Timed<A>, b: Timed<A>): number => a.ms - b.ms || a.position - b.position;
  const derive: Derivation<A, ReadonlyArray<Timed<A>>> = (table, earlier) => {
    const changed = new Set(earlier?.changedIds);
    const fresh = earlier ? [...changed].flatMap((id) => table.get(id) ?? []) : table.all();
    const kept = earlier?.value.filter(({ record }) => !changed.has(record.id)) ?? [];
    return kept
      .concat(
        fresh.map((record) => ({
          record,
          ms: Date.parse(instantOf(record)),
          position: table.positionOf(record.id) ?? 0,
        })),
      )
      .sort(isBefore);
  };
  return (table) => table.derived(derive);
};

/** The records that could pass a filter on that key, which may not have been given. */
export const narrowed = <A>(rows: Rows<A>, index: Index<A>, key: string | undefined): ReadonlyArray<A> =>
  key === undefined ? rows.all() : rows.where(index, key);

/** The first millisecond that a lower bound lets in. */
export const earliestMs = (bound: string | undefined, timeZone: string): number => {
  if (bound === undefined) return -Infinity;
  return isCalendarDate(bound) ? epochMsAt({ date: bound, minutes: 0 }, timeZone) : Date.parse(bound);
};

/** The last millisecond that an upper bound lets in: a bare date lets in its whole day. */
export const latestMs = (bound: string | undefined, timeZone: string): number => {
  if (bound === undefined) return Infinity;
  return isCalendarDate(bound) ? epochMsAt({ date: bound, minutes: 24 * 60 }, timeZone) - 1 : Date.parse(bound);
};
