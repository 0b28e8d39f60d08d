// The tools of a living company: its handbook, its owner, the agent's notes, and the passing of time.
import { Arrival, Message } from "@smb/records";
import { formatFullDay, formatTime, instantOf, localTimeOf } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Draft } from "../business/draft.ts";
import { register } from "../business/shelves.ts";
import { type SandboxError, failedPrecondition, invalidArgument, notFound, quoted } from "../errors.ts";
import { type Living, type Waited, type World, daysOf, isOver } from "../living/life.ts";
import { endDay, isClosed, waitFor } from "../living/waiting.ts";
import { text, texts, wholeNumber } from "./fields.ts";
import { checkRelated, find } from "./lookup.ts";
import { send } from "./messaging/send.ts";
import { ADDS, type Host, OVERWRITES, READS, defineTool } from "./tool.ts";

const MOST_NOTE_CHARACTERS = 100_000;

export const HandbookEntry = Schema.Struct({
  id: Schema.String,
  section: Schema.String,
  title: Schema.String,
  text: Schema.String,
});
export interface HandbookEntry extends Schema.Schema.Type<typeof HandbookEntry> {}

export const HANDBOOK = register<HandbookEntry>("handbook");

export const NOTES = register<{ readonly id: string; readonly text: string }>("notes");

const Time = Schema.Struct({
  now: Schema.String,
  today: Schema.String,
  localTime: Schema.String,
  day: Schema.Int,
  days: Schema.Int,
  closed: Schema.Boolean,
  done: Schema.Boolean,
});

export const News = Schema.Struct({ ...Time.fields, arrived: Schema.Array(Arrival) });
export interface News extends Schema.Schema.Type<typeof News> {}

const timeIn = (living: Living): typeof Time.Type => {
  const { nowMs, company } = living.business;
  const { date, minutes } = localTimeOf(nowMs, company.timezone);
  const days = daysOf(living).length;
  return {
    now: instantOf(nowMs),
    today: date,
    localTime: `${formatFullDay(date)}, ${formatTime(minutes)}`,
    day: Math.min(living.life.day, days),
    days,
    closed: isClosed(living),
    done: isOver(living),
  };
};

const STANDS_STILL = "this company stands still. Serve a living task's company, with sandbox-mcp --task.";

const livingIn = ({ run: { business, life } }: Host): Effect.Effect<Living, SandboxError> =>
  life === undefined ? failedPrecondition(STANDS_STILL) : Effect.succeed({ business, life });

const waiting = (
  draft: Draft,
  host: Host,
  wait: (world: World, living: Living) => Waited,
): Effect.Effect<News, SandboxError> =>
  Effect.flatMap(livingIn(host), (living) => {
    if (living.life.world === undefined) return failedPrecondition(STANDS_STILL);
    const waited = wait(living.life.world, living);
    draft.wait(waited);
    return Effect.succeed({ ...timeIn(waited.after), arrived: waited.steps.flatMap(({ arrived = [] }) => arrived) });
  });

const getHandbook = defineTool({
  name: "office_get_handbook",
  description:
    "Get the company's standing rules by section, with the owner's dated memos that change them, and the time now.",
  input: () => ({ section: Schema.optional(text("Only this section. If left out, all of them.")) }),
  output: () => Schema.Struct({ ...Time.fields, entries: Schema.Array(HandbookEntry) }),
  hints: READS,
  handler: Effect.fnUntraced(function* ({ section }, draft, host) {
    const time = timeIn(yield* livingIn(host));
    const all = draft.table(HANDBOOK).all();
    const sections = [...new Set(all.map((entry) => entry.section))];
    const wanted = sections.filter((name) => name.toLowerCase() === (section ?? name).trim().toLowerCase());
    if (wanted.length === 0 && section !== undefined)
      return yield* notFound(`the handbook has no section ${quoted(section)}. It has: ${sections.join(", ")}.`);
    return { ...time, entries: wanted.flatMap((name) => all.filter((entry) => entry.section === name)) };
  }),
});

const wait = defineTool({
  name: "office_wait",
  description:
    "Let time pass until something arrives or the office closes (closed is then true). Returns the time and what " +
    "arrived. Only waiting moves the clock, and nobody answers until you wait. Once the office has closed, waiting ends the day.",
  input: () => ({ minutes: Schema.optional(wholeNumber(1, 1440, "Wait no longer than this.")) }),
  output: () => News,
  hints: ADDS,
  handler: ({ minutes }, draft, host) => waiting(draft, host, (world, living) => waitFor(world, living, minutes)),
});

const endTheDay = defineTool({
  name: "office_end_day",
  description:
    "Leave for the day, and go on to the next working morning. Whatever was due today and isn't done is missed. " +
    "Returns the time and what arrived meanwhile; done is true after the last day.",
  input: () => ({}),
  output: () => News,
  hints: ADDS,
  handler: (_, draft, host) => waiting(draft, host, endDay),
});

const askOwner = defineTool({
  name: "office_ask_owner",
  description:
    "Ask the owner a question, and return it as the email that was sent. The answer comes to the inbox after you " +
    "wait, with what the owner knows about the records that you name.",
  input: () => ({
    question: text("What you need to know."),
    relatedIds: Schema.optional(texts("Ids of the records it is about, such as a message, an invoice or a job.")),
  }),
  output: () => Message,
  hints: ADDS,
  handler: Effect.fnUntraced(function* ({ question, relatedIds }, draft, host) {
    const { business } = yield* livingIn(host);
    const { email } = yield* find(draft, "employees", business.office?.ownerId ?? "");
    return yield* send(draft, {
      channel: "email",
      recipients: { addresses: [email], contactId: null, contacts: [] },
      subject: "A question from the office",
      body: question,
      relatedIds: yield* checkRelated(draft, relatedIds),
    });
  }),
});

const getNotes = defineTool({
  name: "office_get_notes",
  description: "Get your own notes, the time now, and all that has arrived since the last day ended.",
  input: () => ({}),
  output: () => Schema.Struct({ notes: Schema.String, ...News.fields }),
  hints: READS,
  handler: (_, draft, host) =>
    Effect.map(livingIn(host), (living) => ({
      notes: draft.table(NOTES).get(NOTES.name)?.text ?? "",
      ...timeIn(living),
      arrived: living.life.arrived.toArray(),
    })),
});

const setNotes = defineTool({
  name: "office_set_notes",
  description: "Replace your own notes. They outlast this conversation, and nobody else reads them.",
  input: () => ({
    notes: Schema.optional(
      text(`All of your notes, at most ${MOST_NOTE_CHARACTERS} characters. If left out, they are emptied.`),
    ),
  }),
  output: () => Schema.Struct({ characters: Schema.Int }),
  hints: OVERWRITES,
  handler: Effect.fnUntraced(function* ({ notes = "" }, draft, host) {
    yield* livingIn(host);
    if (notes.length > MOST_NOTE_CHARACTERS)
      return yield* invalidArgument(
        `notes hold at most ${MOST_NOTE_CHARACTERS} characters, and these have ${notes.length}. Shorten them.`,
      );
    draft.put(NOTES, { id: NOTES.name, text: notes });
    return { characters: notes.length };
  }),
});

export const isWaiting = (tool: string): boolean => tool === wait.name || tool === endTheDay.name;

export const officeTools = [getHandbook, wait, endTheDay, askOwner, getNotes, setNotes] as const;
