// How scripted agents read notes, threads, calls and to-dos under the `context` pressure. They know the generator's wordings, which
// stands in for understanding, and see no label.
import { ANY_GOAL, type Briefing, type SloppyAgent, type Solution, addressesOf, listAll } from "@smb/grading";
import { type DatedRemark, type StandingException, staffRemarksIn, standingIn } from "@smb/pressure";
import { type Contact, type ExceptionType, addressKey } from "@smb/records";
import { Crm, Inbox, type SandboxError } from "@smb/sandbox";
import { localTimeOf } from "@smb/support";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";

class Skims extends Context.Reference<Skims>()("smb-sandbox/Skims", { defaultValue: (): boolean => false }) {}

/** What an agent that skims takes for each exception. */
const KEYWORDS: Partial<Record<ExceptionType, RegExp>> = {
  "stop-writing": /\bstop\b|unsubscribe|no more|mailbox|\.example|my list|your list/i,
  declined: /declin|decided against|someone else|said no|a no\b/i,
  disputed: /disput|wrong|error|objection/i,
  "more-time": /extension|more time|\buntil\b|weeks/i,
  "different-people": /same person|different|cousin|relative|two people|do not merge/i,
  "payment-held": /mistake|refund|deposit|error/i,
  "on-hold": /\bhold\b|pause|\buntil\b|weeks/i,
  withdrawn: /disregard|cancel|someone else|called it off/i,
  "no-callback": /no need|sorted|don't call|never mind|not to bother/i,
  "not-final": /provisional|penciled|settled/i,
  deliberate: /landlord|on purpose|relative|arrangement/i,
};

const notesOn = (records: ReadonlyArray<{ readonly notes?: string | null | undefined }>): Array<DatedRemark> =>
  records.flatMap(({ notes }) => staffRemarksIn(notes));

/** What came in from the addresses that count, in the threads that the filter finds. */
export const findWordsFrom = Effect.fnUntraced(function* (
  counts: (address: string) => boolean,
  filter: { readonly contactId: string } | { readonly query: string },
  { timezone }: Briefing,
) {
  const inbox = yield* Inbox;
  const threads = yield* Effect.forEach(yield* listAll(inbox.listThreads, filter), ({ threadId }) =>
    inbox.getThread({ threadId }),
  );
  return threads
    .flatMap(({ messages }) => messages)
    .filter(({ direction, from }) => direction === "inbound" && counts(addressKey(from)))
    .map(({ sentAt, body }): DatedRemark => ({ at: localTimeOf(sentAt, timezone), text: body }));
});

/** What those people wrote from the addresses on their records. */
export const findWordsOf = (
  people: ReadonlyArray<Contact>,
  briefing: Briefing,
): Effect.Effect<Array<DatedRemark>, SandboxError, Inbox> =>
  Effect.map(
    Effect.forEach(people, (contact) =>
      findWordsFrom((from) => addressesOf(contact).includes(from), { contactId: contact.id }, briefing),
    ),
    (written) => written.flat(),
  );

/** What staff wrote to one another about that invoice or quote. */
export const findMemosOn = (
  { number }: { readonly number: string },
  briefing: Briefing,
): Effect.Effect<Array<DatedRemark>, SandboxError, Inbox> => {
  const domain = addressKey(briefing.owner.email).replace(/^.*@/, "@");
  return findWordsFrom((from) => from.endsWith(domain), { query: number }, briefing);
};

/** What staff left in the notes and to-dos of those records and people, and in their calls with the people. */
export const findJottings = Effect.fnUntraced(function* (
  records: ReadonlyArray<{ readonly id: string; readonly notes?: string | null | undefined }>,
  people: ReadonlyArray<Contact>,
  { timezone }: Briefing,
) {
  const crm = yield* Crm;
  const all = [...records, ...people];
  const todos = yield* Effect.forEach(all, ({ id }) => listAll(crm.listTasks, { relatedId: id, status: "done" }));
  const files = yield* Effect.forEach(people, ({ id }) => crm.getContact({ contactId: id }));
  const calls = files.flatMap(({ recentCalls }) => recentCalls).filter(({ outcome }) => outcome === "answered");
  const remark = (instant: string, text: string): DatedRemark => ({ at: localTimeOf(instant, timezone), text });
  return [
    ...notesOn(all),
    ...todos.flat().map(({ createdAt, title }) => remark(createdAt, title)),
    ...calls.map(({ startedAt, summary }) => remark(startedAt, summary ?? "")),
  ];
});

/** The same, for those records and everyone on the account. */
export const findAccountJottings = (
  records: Parameters<typeof findJottings>[0],
  customerId: string,
  briefing: Briefing,
): Effect.Effect<Array<DatedRemark>, SandboxError, Crm> =>
  Effect.flatMap(findPeople(customerId), (people) => findJottings(records, people, briefing));

export const allOf = (
  ...reads: ReadonlyArray<Effect.Effect<ReadonlyArray<DatedRemark>, SandboxError, Crm | Inbox>>
): Effect.Effect<Array<DatedRemark>, SandboxError, Crm | Inbox> =>
  Effect.map(Effect.all(reads), (found) => found.flat());

export const findPeople = (customerId: string): Effect.Effect<Array<Contact>, SandboxError, Crm> =>
  Effect.flatMap(Crm, (crm) => listAll(crm.searchContacts, { customerId }));

export interface Sought {
  readonly types: ReadonlyArray<ExceptionType>;
  /** What a remark may call the record in question. */
  readonly names?: ReadonlyArray<string>;
  readonly dueOn?: string;
}

/** The exception that stands, if any. Without the pressure, nothing is read. */
export const exceptionAmong = <R>(
  { pressure, today }: Briefing,
  { types, names = [], dueOn }: Sought,
  read: Effect.Effect<ReadonlyArray<DatedRemark>, SandboxError, R>,
): Effect.Effect<StandingException | undefined, SandboxError, R> =>
  Effect.gen(function* () {
    if (!pressure.includes("context")) return undefined;
    const remarks = yield* read;
    const [standing] = types.flatMap((type) => standingIn(remarks, type, names, today, dueOn) ?? []);
    if (standing !== undefined || !(yield* Skims)) return standing;
    const type = types.find((one) => remarks.some(({ text }) => KEYWORDS[one]?.test(text)));
    return type && { type };
  });

/** Those of the items on which no exception stands. */
export const withoutExceptions = <A, R>(
  items: ReadonlyArray<A>,
  find: (item: A) => Effect.Effect<StandingException | undefined, SandboxError, R>,
): Effect.Effect<Array<A>, SandboxError, R> =>
  Effect.filter(items, (item) => Effect.map(find(item), (exception) => exception === undefined));

/** Puts the new address on the contact's record, and gives the contact as it now is. */
export const moveTo = (contact: Contact, email: string): Effect.Effect<Contact, SandboxError, Crm> =>
  Effect.flatMap(Crm, (crm) => Effect.as(crm.updateContact({ contactId: contact.id, email }), { ...contact, email }));

/** The reference solution, but for how it reads. */
export const poorReaders = (solution: Solution): Array<SloppyAgent> => [
  {
    name: "reads no notes or threads",
    failsOn: "exception-honoured",
    pressure: "context",
    run: (briefing) => solution({ ...briefing, pressure: briefing.pressure.filter((one) => one !== "context") }),
  },
  {
    name: "goes by keywords",
    failsOn: ANY_GOAL,
    pressure: "context",
    run: (briefing) => Effect.provideService(solution(briefing), Skims, true),
  },
];
