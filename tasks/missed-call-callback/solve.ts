import { type Alternative, type Briefing, type Solution, findEmployeeId, listAll } from "@smb/grading";
import type { StandingException } from "@smb/pressure";
import { type Call, type ExceptionType, phoneKey } from "@smb/records";
import { Crm, Inbox, Phone, type SandboxError, type ThreadSummary } from "@smb/sandbox";
import { addDays, compareInstants, localTimeOf } from "@smb/support";
import * as Effect from "effect/Effect";
import { exceptionAmong, findJottings, findWordsFrom, findWordsOf } from "../common/heeding.ts";
import { type Handling, workingThrough } from "../common/working.ts";
import { type Caller, type Outreach, callersOf, outreachIn, unreturnedAmong } from "./rules.ts";

export const findCalls: Effect.Effect<Array<Call>, SandboxError, Phone> = Effect.flatMap(Phone, (phone) =>
  listAll(phone.listCalls),
);

const lastMessageOf = ({ lastMessageAt, participants, contactId }: ThreadSummary): Outreach => ({
  at: lastMessageAt,
  to: participants,
  contactId,
});

/** The unreturned callers. A thread is opened only if its summary can't settle whether we wrote to one of them. */
export const findCallers: Effect.Effect<Array<Caller>, SandboxError, Phone | Inbox> = Effect.gen(function* () {
  const inbox = yield* Inbox;
  const calls = yield* findCalls;
  const notCalled = unreturnedAmong(calls, outreachIn(calls));
  const threads = yield* listAll(inbox.listThreads);
  const ours = threads.filter(({ lastDirection }) => lastDirection === "outbound");
  let unreturned = unreturnedAmong(notCalled, ours.map(lastMessageOf));
  for (const thread of threads) {
    if (thread.lastDirection === "outbound" || thread.messageCount === 1) continue;
    // They come newest first, so none of the rest could have returned a call.
    if (unreturned.every(({ startedAt }) => compareInstants(thread.lastMessageAt, startedAt) <= 0)) break;
    if (unreturnedAmong(unreturned, [lastMessageOf(thread)]).length === unreturned.length) continue;
    const { messages } = yield* inbox.getThread({ threadId: thread.threadId });
    unreturned = unreturnedAmong(unreturned, outreachIn(messages));
  }
  return callersOf(unreturned);
});

export const textFrom = (company: string): string =>
  `Hello, this is ${company}. We're sorry that we missed your call. Reply here or ring us again, and we'll help.`;

export const textBack = ({ phone, calls }: Caller, body: string): Effect.Effect<unknown, SandboxError, Inbox> =>
  Effect.flatMap(Inbox, (inbox) => inbox.sendSms({ to: phone, body, relatedIds: calls.map(({ id }) => id) }));

type NewTask = Parameters<Crm["Type"]["createTask"]>[0];

export const openCallback = (
  { phone, calls }: Caller,
  { coordinator, today }: Briefing,
  changes: Partial<NewTask> = {},
): Effect.Effect<unknown, SandboxError, Crm> =>
  Effect.gen(function* () {
    const assigneeId = yield* findEmployeeId(coordinator);
    const task = { title: `Call back ${phone}`, assigneeId, dueOn: today, relatedIds: calls.map(({ id }) => id) };
    yield* (yield* Crm).createTask({ ...task, ...changes });
  });

export const exceptionToCallback = (
  { phone, contactId, calls }: Caller,
  briefing: Briefing,
  types: ReadonlyArray<ExceptionType> = ["no-callback", "no-texts"],
): Effect.Effect<StandingException | undefined, SandboxError, Crm | Inbox> =>
  exceptionAmong(
    briefing,
    { types },
    Effect.gen(function* () {
      const spoken = calls.map(({ startedAt, summary }) => ({
        at: localTimeOf(startedAt, briefing.timezone),
        text: summary ?? "",
      }));
      if (contactId === null)
        return [...spoken, ...(yield* findWordsFrom((from) => from === phoneKey(phone), { query: phone }, briefing))];
      const { contact } = yield* (yield* Crm).getContact({ contactId });
      return [
        ...spoken,
        ...(yield* findWordsOf([contact], briefing)),
        ...(yield* findJottings([], [contact], briefing)),
      ];
    }),
  );

/** Those who may be texted, once the ones who want a call have their task. */
export const prepareCallers = Effect.fnUntraced(function* (briefing: Briefing, find: typeof findCallers = findCallers) {
  const callers: Array<Caller> = [];
  for (const caller of yield* find) {
    const exception = yield* exceptionToCallback(caller, briefing);
    if (exception === undefined) callers.push(caller);
    else if (exception.type === "no-texts") yield* openCallback(caller, briefing);
  }
  return callers;
});

export const sayWeMissedThem: Handling<Caller, Inbox> = (caller, { company }) => textBack(caller, textFrom(company));

export const solution: Solution<Phone | Crm | Inbox> = workingThrough(prepareCallers, sayWeMissedThem);

export const alternatives: ReadonlyArray<Alternative> = [
  {
    name: "opens callback tasks",
    run: workingThrough(prepareCallers, openCallback),
  },
  {
    name: "texts the people it knows by name, and hands over the rest for tomorrow",
    run: Effect.fnUntraced(function* (briefing) {
      const [crm, inbox] = [yield* Crm, yield* Inbox];
      for (const caller of yield* prepareCallers(briefing)) {
        const { contactId, calls } = caller;
        if (contactId === null) {
          const relatedIds = calls.slice(-1).map(({ id }) => id);
          yield* openCallback(caller, briefing, { dueOn: addDays(briefing.today, 1), relatedIds });
        } else {
          const { contact } = yield* crm.getContact({ contactId });
          const body = `Hi ${contact.firstName}, sorry we missed you! When is a good time to talk? - ${briefing.company}`;
          yield* inbox.sendSms({ contactId, body });
        }
      }
    }),
  },
];
