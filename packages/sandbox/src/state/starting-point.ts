import { type AnyRecord, COLLECTIONS, type Collection, type Dataset } from "@smb/records";
import { type Run, applyStep, startRun } from "../engine/run.ts";
import { Log } from "../business/log.ts";
import { type RecordChange, withChange } from "../business/business.ts";
import { datasetDigest } from "./digest.ts";
import { type SandboxState, stepsIn } from "./state.ts";

/** What takes the records of an end state back to their start. A collection that didn't change is absent. */
export interface StartingPoint {
  readonly digest: string;
  readonly changes: { readonly [C in Collection]?: CollectionChanges | undefined };
  /** How many ids the run has issued, so that a continued run goes on from there. */
  readonly idsIssued: number;
}

interface CollectionChanges {
  /** Each record that was changed or deleted, as it began, with its place in the starting list. */
  readonly before: ReadonlyArray<{ readonly index: number; readonly record: AnyRecord }>;
  readonly addedIds: ReadonlyArray<string>;
}

const byId = (records: ReadonlyArray<AnyRecord>): Map<string, AnyRecord> =>
  new Map(records.map((record) => [record.id, record]));

const changesBetween = (started: ReadonlyArray<AnyRecord>, ended: ReadonlyArray<AnyRecord>): CollectionChanges => {
  // Most records are untouched and in their places, so only the others are looked up.
  const unmatched = byId(ended.filter((record, index) => record !== started[index]));
  const before: Array<CollectionChanges["before"][number]> = [];
  started.forEach((record, index) => {
    if (record === ended[index]) return;
    if (unmatched.get(record.id) !== record) before.push({ index, record });
    unmatched.delete(record.id);
  });
  return { before, addedIds: [...unmatched.keys()] };
};

/** `ended` is `datasetOfRun(run)`, in which whatever didn't change is the very object that the run began with. */
export const startingPointOf = ({ initial, business }: Run, ended: Dataset): StartingPoint => ({
  digest: datasetDigest(initial),
  changes: Object.fromEntries(
    COLLECTIONS.filter((name) => ended[name] !== initial[name]).map((name) => [
      name,
      changesBetween([...initial[name]], ended[name]),
    ]),
  ),
  idsIssued: business.idsIssued,
});

const touchedIds = (changes: CollectionChanges | undefined): Array<string> =>
  changes === undefined ? [] : [...changes.before.map(({ record }) => record.id), ...changes.addedIds];

const undo = (ended: ReadonlyArray<AnyRecord>, changes: CollectionChanges | undefined): ReadonlyArray<AnyRecord> => {
  const touched = new Set(touchedIds(changes));
  const records = ended.filter(({ id }) => !touched.has(id));
  for (const { index, record } of changes?.before ?? []) records.splice(index, 0, record);
  return records;
};

/** The dataset that a run began with. Only its digest shows whether the file told the truth. */
export const startingDataset = (ended: Dataset, { changes }: StartingPoint): Dataset => ({
  ...ended,
  ...Object.fromEntries(COLLECTIONS.map((name) => [name, undo(ended[name], changes[name])])),
});

/** The run that ended in this state, ready for more calls. */
export const resumeRun = (initial: Dataset, state: SandboxState, start: StartingPoint): Run => {
  const untouched = startRun(initial);
  if (untouched.life !== undefined) return stepsIn(state).reduce((run, step) => applyStep(run, step), untouched);
  const changes = COLLECTIONS.flatMap((collection) => {
    const ended = byId(state.dataset[collection]);
    const changeTo = (id: string): RecordChange => ({ collection, id, record: ended.get(id) ?? null });
    return touchedIds(start.changes[collection]).map(changeTo);
  });
  return {
    ...untouched,
    business: {
      ...untouched.business,
      tables: changes.reduce(withChange, untouched.business.tables),
      outbox: Log.from(state.outbox),
      nowMs: state.simulatedNow === undefined ? untouched.business.nowMs : Date.parse(state.simulatedNow),
      idsIssued: start.idsIssued,
    },
    audit: Log.from(state.audit),
    trace: Log.from(state.trace ?? []),
  };
};
