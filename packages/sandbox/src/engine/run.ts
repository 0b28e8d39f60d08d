import { COLLECTIONS, type Collection, type Dataset } from "@smb/records";
import { cached, frozenCopy } from "@smb/support";
import { type Deed, type Life, type Living, type World, afterWorldStep, deedOf, lifeOf } from "../living/life.ts";
import { type WholeState, keptEffectsOf } from "../state/state.ts";
import type { Draft } from "../business/draft.ts";
import { Log } from "../business/log.ts";
import { type Tables, type BusinessState, clockTimeOf, withChange, businessOf } from "../business/business.ts";
import type { AuditEntry, Effects, Step, TraceEntry } from "./step.ts";

/** Everything about a sandbox at one moment. It is immutable, so a fork or a reset costs a reference. */
export interface Run {
  readonly initial: Dataset;
  readonly initialBusiness: BusinessState;
  readonly business: BusinessState;
  readonly audit: Log<AuditEntry>;
  readonly trace: Log<TraceEntry>;
  /** Only a living company has it. */
  readonly life?: Life | undefined;
  /** The size of its steps as JSON, where a limit has been counting it. */
  readonly bytes?: number | undefined;
}

const untouchedRun = cached((initial: Dataset): Run => {
  const business = businessOf(initial);
  return {
    initial,
    initialBusiness: business,
    business,
    audit: Log.empty,
    trace: Log.empty,
    life: initial.world && lifeOf(initial.world),
  };
});

/** Copies the dataset, unless it is frozen; runs over one frozen dataset share their records and indexes. */
export const startRun = (dataset: Dataset): Run => untouchedRun(frozenCopy(dataset));

/** The run, with the code that makes its company live. Without it the company can be read and changed, but no time passes. */
export const inWorld = (run: Run, world: World | undefined): Run =>
  run.life === undefined ? run : { ...run, life: { ...run.life, world } };

const applyEffects = (run: Run, { reset, changes, sent, nowMs, idsIssued }: Effects, tables?: Tables): BusinessState =>
  reset
    ? run.initialBusiness
    : {
        meta: run.business.meta,
        company: run.business.company,
        office: run.business.office,
        tables: tables ?? changes.reduce(withChange, run.business.tables),
        outbox: sent.reduce((outbox, message) => outbox.append(message), run.business.outbox),
        nowMs,
        idsIssued,
      };

const livingAfter = ({ business, life }: Living, deed: Deed | undefined, step: Step, draft?: Draft): Living => {
  const before = { business, life: deed ? { ...life, deeds: life.deeds.append(deed) } : life };
  const world = step.effects?.world;
  const after = world ? (draft?.waited?.after ?? world.reduce((so, one) => afterWorldStep(so, one), before)) : before;
  return { business: after.business, life: { ...after.life, steps: after.life.steps.append(step) } };
};

/** `draft` has the step's changes already made, where the caller has one. */
export const applyStep = (run: Run, step: Step, draft?: Draft): Run => {
  const { effects } = step;
  const business = effects === undefined ? run.business : applyEffects(run, effects, draft?.changedTables);
  const living = run.life && livingAfter({ business, life: run.life }, deedOf(run.business, step), step, draft);
  return {
    initial: run.initial,
    initialBusiness: run.initialBusiness,
    business: living?.business ?? business,
    audit: step.audit === undefined ? run.audit : run.audit.append(step.audit),
    trace: run.trace.append(step.trace),
    life: living?.life,
  };
};

/** The records as they stand. Unchanged records and collections are the very objects of the initial dataset. */
export const datasetOfRun = ({ initial, business }: Run): Dataset => {
  const dataset: Record<Collection, unknown> = { ...initial };
  for (const name of COLLECTIONS) dataset[name] = business.tables[name].all();
  return dataset as Dataset;
};

export const stateOfRun = (run: Run): WholeState => ({
  simulatedNow: clockTimeOf(run.business.nowMs),
  dataset: datasetOfRun(run),
  audit: run.audit.toArray(),
  outbox: run.business.outbox.toArray(),
  trace: run.trace.toArray(),
  ...(run.life && { steps: keptEffectsOf(run.life.steps.toArray()) }),
});
