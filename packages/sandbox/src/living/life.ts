// The part of a living run that tools can't reach, and how the world's steps change it.
import type { Arrival, Happening, Message, WorldStart } from "@smb/records";
import * as Order from "effect/Order";
import * as SortedMap from "effect/SortedMap";
import { type BusinessState, withChange } from "../business/business.ts";
import { Log } from "../business/log.ts";
import { type Identified, type Shelves, shelvesOf, tableOn } from "../business/shelves.ts";
import type { Step, WorldStep } from "../engine/step.ts";
import type { Backstage, Scene } from "./scene.ts";

/** One call of the agent that changed something. */
export interface Deed {
  /** Its place in the trace. */
  readonly seq: number;
  readonly at: string;
  readonly tool: string;
  readonly input: unknown;
  /** Each record once. `collection` may also be a register's name, and null is a record that isn't there. */
  readonly changes: ReadonlyArray<{
    readonly collection: string;
    readonly id: string;
    readonly before: Identified | null;
    readonly after: Identified | null;
  }>;
  readonly sent: ReadonlyArray<Message>;
}

/** How everyone but the agent behaves. It is code, so it is never saved: all that it did is, as steps. */
export interface World {
  readonly morning: (scene: Scene) => void;
  readonly react: (backstage: Backstage, deed: Deed) => void;
  readonly happen: (scene: Scene, happening: Happening) => void;
}

export interface Life {
  readonly world: World | undefined;
  /** Counted from 1. After the last day it is one more than there are. */
  readonly day: number;
  readonly agenda: SortedMap.SortedMap<string, Happening>;
  readonly secrets: Shelves;
  /** What the agent has done since it last waited, which the world has yet to react to. */
  readonly deeds: Log<Deed>;
  /** Since the last day ended. */
  readonly arrived: Log<Arrival>;
  readonly steps: Log<Step>;
}

/** A living company at one moment. */
export interface Living {
  readonly business: BusinessState;
  readonly life: Life;
}

/** What the world did during a wait, and how it left the company. */
export interface Waited {
  readonly steps: ReadonlyArray<WorldStep>;
  readonly after: Living;
}

/** Happenings of one instant come in the order of their kinds and cases, and so never in the order of calls. */
export const happeningId = ({ at, kind, key }: Happening): string => `${at} ${kind} ${key}`;

const withPlanned = (agenda: Life["agenda"], planned: ReadonlyArray<Happening>): Life["agenda"] =>
  planned.reduce((so, happening) => SortedMap.set(so, happeningId(happening), happening), agenda);

export const lifeOf = ({ agenda, secrets, arrived }: WorldStart): Life => ({
  world: undefined,
  day: 1,
  agenda: withPlanned(SortedMap.empty(Order.string), agenda),
  secrets: shelvesOf(secrets),
  deeds: Log.empty,
  arrived: Log.from(arrived),
  steps: Log.empty,
});

export const daysOf = ({ business }: Living): ReadonlyArray<string> => business.office?.days ?? [];

export const isOver = (living: Living): boolean => living.life.day > daysOf(living).length;

/** The records with the step's changes already made. */
export interface Made {
  readonly tables: BusinessState["tables"];
  readonly secrets: Shelves;
}

export const afterWorldStep = ({ business, life }: Living, step: WorldStep, made?: Made): Living => {
  const { cause, happened, changes = [], secrets = [], planned = [], arrived = [] } = step;
  return {
    business: {
      ...business,
      tables: made?.tables ?? changes.reduce(withChange, business.tables),
      nowMs: Date.parse(step.at),
    },
    life: {
      ...life,
      day: life.day + (cause === "closing" ? 1 : 0),
      agenda: withPlanned(happened === undefined ? life.agenda : SortedMap.remove(life.agenda, happened), planned),
      secrets: made?.secrets ?? secrets.reduce(withChange, life.secrets),
      deeds: Log.empty,
      arrived: cause === "closing" ? Log.empty : arrived.reduce((log, one) => log.append(one), life.arrived),
    },
  };
};

/** Undefined for a step that changed no record. `business` is as it was before the step. */
export const deedOf = ({ tables }: BusinessState, { trace, effects }: Step): Deed | undefined => {
  if (effects === undefined || effects.changes.length === 0) return undefined;
  const latest = new Map(effects.changes.map((change) => [`${change.collection} ${change.id}`, change]));
  const changes = [...latest.values()].map(({ collection, id, record }) => ({
    collection,
    id,
    before: tableOn(tables, collection).get(id) ?? null,
    after: record,
  }));
  return { seq: trace.seq, at: trace.at, tool: trace.tool, input: trace.input, changes, sent: effects.sent };
};
