import { COLLECTIONS, type Collection, type Dataset, type Message, type RecordOf } from "@smb/records";
import { Sandbox, type SandboxState, stateOfRun } from "@smb/sandbox";
import { borrowed, cached, groupBy } from "@smb/support";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { type Change, diffDatasets } from "./diff.ts";
import { type Records, recordsOf } from "./records.ts";

/** What a verifier judges by: the business before and after. What the agent said to its user is no part of it. */
export interface Evidence {
  readonly initial: Dataset;
  readonly state: SandboxState;
  /** The day that the prompt calls today. */
  readonly today: string;
  /** Look-ups in the initial dataset. */
  readonly before: Records;
  readonly changes: ReadonlyArray<Change>;
  /** The messages that the run sent. */
  readonly sent: ReadonlyArray<Message>;
  /** The records that the run added to a collection, as they ended. */
  readonly added: <C extends Collection>(collection: C) => Array<RecordOf<C>>;
  /** A record as it ended, unless it was deleted. */
  readonly after: <C extends Collection>(collection: C, id: string) => RecordOf<C> | undefined;
}

/** All that the checks on messages read, so that a living task can run them on one message at a time. */
export type MailEvidence = Pick<Evidence, "initial" | "before" | "sent" | "today">;

export const changesIn = <C extends Collection>(changes: ReadonlyArray<Change>, collection: C): Array<Change<C>> =>
  changes.filter((change) => change.collection === collection) as unknown as Array<Change<C>>;

export const evidenceOf = (given: Dataset, state: SandboxState): Evidence => {
  const initial = borrowed(given);
  const before = recordsOf(initial);
  const changes = diffDatasets(given, state.dataset);
  const byId = groupBy(changes, ({ id }) => id);
  const addedTo = groupBy(changes, ({ type, collection }) => type === "added" && collection);
  return {
    initial,
    state,
    today: initial.meta.asOf,
    before,
    changes,
    sent: state.outbox,
    added: (collection) => (addedTo.get(collection) ?? []).map(({ after }) => after as RecordOf<typeof collection>),
    after: (collection, id) => {
      const change = byId.get(id)?.find((one) => one.collection === collection) as
        Change<typeof collection> | undefined;
      return change === undefined ? before.get(collection, id) : (change.after ?? undefined);
    },
  };
};

/** The evidence of a run that did nothing. */
export const untouched = (initial: Dataset): Evidence =>
  evidenceOf(initial, { dataset: initial, audit: [], outbox: [] });

/** For what depends only on how the business started: it is worked out once for all the runs on a frozen dataset. */
export const fromTheStart = <A>(compute: (start: Evidence) => A): ((evidence: Pick<Evidence, "initial">) => A) => {
  const once = cached((initial: Dataset) => compute(untouched(initial)));
  return ({ initial }) => once(initial);
};

/** A run described by hand: the records that differ at the end, and what was sent. */
export interface MockRun {
  readonly initial: Dataset;
  /** Added, or replacing the record with the same id. */
  readonly records?: { readonly [C in Collection]?: ReadonlyArray<RecordOf<C>> };
  readonly removedIds?: ReadonlyArray<string>;
  readonly sent?: ReadonlyArray<Message>;
  readonly audit?: SandboxState["audit"];
}

const stateOfMock = ({ initial, records = {}, removedIds = [], sent = [], audit = [] }: MockRun): SandboxState => {
  const ended = COLLECTIONS.map((name) => {
    const all = [...initial[name], ...(records[name] ?? []), ...(name === "messages" ? sent : [])];
    const latest = new Map(all.map((record) => [record.id, record]));
    return [name, [...latest.values()].filter(({ id }) => !removedIds.includes(id))];
  });
  return { dataset: { ...initial, ...Object.fromEntries(ended) }, outbox: sent, audit };
};

/** The service that every verifier requires. */
export class Grader extends Context.Tag("smb-sandbox/Grader")<Grader, Evidence>() {
  /** The evidence of the sandbox's run, as it stands when the layer is built. */
  static readonly live: Layer.Layer<Grader, never, Sandbox> = Layer.effect(
    Grader,
    Effect.map(Sandbox, ({ current }) => evidenceOf(current().initial, stateOfRun(current()))),
  );

  static readonly fromState = (initial: Dataset, state: SandboxState): Layer.Layer<Grader> =>
    Layer.sync(Grader, () => evidenceOf(initial, state));

  static readonly mock = (run: MockRun): Layer.Layer<Grader> => Grader.fromState(run.initial, stateOfMock(run));
}
