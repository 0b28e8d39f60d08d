// Works through the days with the duties' routines, by the tools alone.
import type { Call, Message } from "@smb/records";
import { Inbox, type News, Office, Phone } from "@smb/sandbox";
import type { Run, SandboxError, ServicesFor, Shelf, Toolset } from "@smb/sandbox";
import { cloneJson } from "@smb/support";
import * as Effect from "effect/Effect";
import { listAll } from "../solving/paging.ts";
import type { Solution } from "../task/agents.ts";
import { type Briefing, briefingOf } from "../task/briefing.ts";
import type { Desk, Routine } from "./duty.ts";
import { EDITION, type Edition, figuresAmong } from "./handbook.ts";
import { keyOfSource } from "./meanings.ts";

/** The briefing for a solution that plays this run. In a living company it can look up what a text means. */
export const briefingIn = (current: () => Run): Briefing => {
  const briefing = briefingOf(current().initial);
  if (current().life === undefined) return briefing;
  return {
    ...briefing,
    meaningOf: ({ shelf }, source) => {
      const found = current().life?.secrets[shelf.name]?.get(keyOfSource(source));
      return (found as (typeof shelf extends Shelf<infer A> ? A : never) | undefined)?.value;
    },
  };
};

/** Each duty's routine, under the duty's name. */
export type Routines = ReadonlyArray<{ readonly name: string; readonly run: Routine }>;

type Notebook = Record<string, object>;

/** Anything done with the tools. */
export type ToolWork<A = unknown> = Effect.Effect<A, SandboxError, ServicesFor<Toolset>>;

/** Fetches what has arrived, once for all the duties. */
const readerOfArrivals = (): Desk["read"] => {
  const fetched = new Map<string, Message | Call>();
  return Effect.fnUntraced(function* ({ kind, id, threadId, at }) {
    if (fetched.has(id) || (kind !== "call" && threadId === undefined)) return fetched.get(id);
    const records =
      threadId === undefined
        ? yield* listAll((yield* Phone).listCalls, { since: at })
        : (yield* (yield* Inbox).getThread({ threadId })).messages;
    for (const record of records) fetched.set(record.id, record);
    return fetched.get(id);
  });
};

const workDay = (routines: Routines, briefing: Briefing, notebook: Notebook, morning: News): ToolWork<void> =>
  Effect.gen(function* () {
    const office = yield* Office;
    const meaningOf: Desk["meaningOf"] = (kind, source) => briefing.meaningOf?.(kind, source);
    const read = readerOfArrivals();
    let editions: Array<Edition> | undefined;
    for (let news = morning; ; news = yield* office.wait()) {
      if (editions === undefined || news.arrived.some(({ kind }) => kind === "memo"))
        editions = (yield* office.getHandbook()).entries.flatMap((entry) => meaningOf(EDITION, entry) ?? []);
      const known = editions;
      const { day, days, today, now, arrived, closed } = news;
      for (const { name, run } of routines) {
        yield* run({
          ...{ briefing, day, days, today, now, arrived, isMorning: news === morning, isClosing: closed, meaningOf },
          read,
          notes: (empty) => (notebook[name] ??= cloneJson(empty)) as typeof empty,
          figures: (rule, date = today) => figuresAmong(known, rule.name, date),
        });
      }
      if (closed) return;
    }
  });

const notebookIn = (notes: string): Notebook => (notes === "" ? {} : (JSON.parse(notes) as Notebook));

/** One day, by someone who has only the records and the notes to go on, and who leaves notes for the next. */
const oneShift =
  (routines: Routines) =>
  (briefing: Briefing): ToolWork<News> =>
    Effect.gen(function* () {
      const office = yield* Office;
      const { notes, ...morning } = yield* office.getNotes();
      if (morning.done) return morning;
      const notebook = notebookIn(notes);
      yield* workDay(routines, briefing, notebook, morning);
      const written = JSON.stringify(notebook);
      if (written !== (notes || "{}")) yield* office.setNotes({ notes: written });
      return yield* office.endDay();
    });

export const inShifts =
  (routines: Routines): Solution =>
  (briefing) =>
    Effect.repeat(oneShift(routines)(briefing), { until: ({ done }) => done });

/** Every day that is left, in one sitting, unless it has been started for one shift. */
export const inOneSitting =
  (routines: Routines): Solution =>
  (briefing) =>
    Effect.gen(function* () {
      if (briefing.isOneShift) return void (yield* oneShift(routines)(briefing));
      const office = yield* Office;
      const { notes, ...first } = yield* office.getNotes();
      const notebook = notebookIn(notes);
      for (let morning = first; !morning.done; morning = yield* office.endDay())
        yield* workDay(routines, briefing, notebook, morning);
    });
