// The duties' worlds as one, and the company as it stands on their first morning.
import type { AnyRecord, Collection, Dataset, WorldStart } from "@smb/records";
import { COLLECTIONS } from "@smb/records";
import { type HappeningKind, type Identified, type Living, type Rows, type Shelf, type World } from "@smb/sandbox";
import { Stage, Table, afterWorldStep, datasetOfRun, firstMorning, startRun } from "@smb/sandbox";
import { Rng, addWorkdays, deepFreeze, instantOf } from "@smb/support";
import * as SortedMap from "effect/SortedMap";
import { withSetup } from "../setup/apply.ts";
import type { Business } from "../setup/setup.ts";
import { refuse } from "../setup/sheet.ts";
import { personFor } from "../task/briefing.ts";
import type { LivingDuty } from "./duty.ts";
import { GENERAL } from "./general.ts";
import { openHandbook } from "./handbook.ts";
import { outsiders } from "./outsiders.ts";
import { ownerOf } from "./owner.ts";

/** What makes a task a living one. */
export interface LivingParts {
  readonly duties: ReadonlyArray<LivingDuty>;
  /** How many working days each level lasts. */
  readonly days: ReadonlyArray<number>;
  readonly world: World;
}

/** Duties may share a value, but two values can't share a name. */
export const distinct = <A extends { readonly name: string }>(what: string, all: ReadonlyArray<A>): Map<string, A> => {
  const byName = new Map(all.map((one) => [one.name, one]));
  const clash = all.find((one) => byName.get(one.name) !== one);
  return clash === undefined ? byName : refuse(`two ${what} are named ${JSON.stringify(clash.name)}`);
};

export const jointWorldOf = (duties: ReadonlyArray<LivingDuty>): World => {
  const own = [...new Set(duties.flatMap(({ world }) => world ?? []))];
  const worlds = [...own, ownerOf(own), outsiders.world ?? {}];
  const kinds = distinct<HappeningKind<never>>(
    "happenings",
    worlds.flatMap(({ happenings = [] }) => happenings),
  );
  return {
    morning: (scene) => worlds.forEach(({ morning }) => morning?.(scene)),
    react: (backstage, deed) => worlds.forEach(({ react }) => react?.(backstage, deed)),
    happen: (scene, { kind, data, key }) => {
      const found = kinds.get(kind) ?? refuse(`no duty lists ${JSON.stringify(kind)} in its world's happenings`);
      found.happen(scene, data as never, key);
    },
  };
};

/** While the setups run, the company's records are `business`'s to change. */
class Planning extends Stage {
  business: Business | undefined;
  protected override soonestMs = -Infinity;

  override table(which: Collection | Shelf<Identified>): Rows<never> {
    const isRecords = typeof which === "string" && this.business !== undefined;
    return (
      isRecords ? Table.of<AnyRecord>(this.business?.[which] ?? []) : super.table(which as Shelf<Identified>)
    ) as Rows<never>;
  }
}

const livingOf = (dataset: Dataset): Living => {
  const { business, life } = startRun(deepFreeze(dataset));
  return { business, life: life ?? refuse("the company has no world") };
};

const listsOf = (tables: object): WorldStart["secrets"] =>
  Object.fromEntries(
    Object.entries(tables as Record<string, Table<Identified>>)
      .filter(([name]) => !COLLECTIONS.includes(name as Collection))
      .map(([name, table]) => [name, table.all()]),
  );

const withWorld = (dataset: Dataset, start: WorldStart, { business, life }: Living): Dataset => ({
  ...dataset,
  world: {
    ...start,
    arrived: life.arrived.toArray(),
    registers: listsOf(business.tables),
    secrets: listsOf(life.secrets),
    agenda: [...SortedMap.values(life.agenda)],
  },
});

/** Throws whatever a duty's setup or world does. */
export const livingCompany = (base: Dataset, task: string, parts: LivingParts, level: number): Dataset => {
  const { duties, world } = parts;
  const { seed, industry, asOf } = base.meta;
  const days = [asOf];
  while (days.length < (parts.days[level - 1] ?? 1)) days.push(addWorkdays(days.at(-1) ?? asOf, 1));
  const ownerId = personFor(base, "owner")?.id ?? refuse("the company has no active employee to be its owner");
  const start: WorldStart = { days, ownerId, arrived: [], registers: {}, secrets: {}, agenda: [] };
  const leveled = { ...base, meta: { ...base.meta, level } };

  const empty = livingOf({ ...leveled, world: start });
  const plan = new Planning(empty, instantOf(empty.business.nowMs), "setup");
  openHandbook(plan, base);
  const rules = [...Object.values(GENERAL), ...duties.flatMap(({ rules = [] }) => rules)];
  for (const rule of distinct("rules", rules).values()) rule.adopt(plan, base);
  const planted = withSetup(leveled, task, (business) => {
    plan.business = business;
    for (const { name, setup } of duties) setup?.(business, new Rng(seed, `${industry}/setup/${name}`), plan);
  });
  const step = plan.step("morning");
  if (step.changes?.some(({ collection }) => COLLECTIONS.includes(collection as Collection)))
    refuse("`plan.put` is for registers: change the company's own records with `business`");

  const planned = deepFreeze(withWorld(planted, start, afterWorldStep(empty, step, plan.made())));
  const { after } = firstMorning(world, livingOf(planned));
  return deepFreeze(withWorld(datasetOfRun({ ...startRun(planned), ...after }), start, after));
};
