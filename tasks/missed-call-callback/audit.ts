import {
  type Audit,
  type Mutation,
  type MutationContext,
  type Sending,
  type ToolCall,
  adding,
  editingAll,
  editingOne,
  mutationsBy,
  isSending,
  ofBodies,
  ofMessages,
  personFor,
  recordsOf,
  sentDirectly,
  withInput,
} from "@smb/grading";
import { type Call, addressOn, fullName, phoneKey } from "@smb/records";
import { type JsonObject, addDays } from "@smb/support";
import { isMissed } from "./rules.ts";
import { textFrom } from "./solve.ts";

type Changes = (text: Sending, context: MutationContext) => JsonObject | undefined;

const callback = (phone: string, callIds: ReadonlyArray<string>, { initial, briefing }: MutationContext): ToolCall => ({
  tool: "crm_create_task",
  input: {
    title: `Call back ${phone}`,
    assigneeId: personFor(initial, "coordinator")?.id,
    dueOn: briefing.today,
    relatedIds: callIds,
  },
});

const callbackFor = ({ sent }: Sending, context: MutationContext): ToolCall =>
  callback(sent.to[0] ?? "", sent.relatedIds, context);

/** One caller gets a callback task, changed in that way, in place of the text. */
const handingOver = (name: string, changes: Changes): Mutation =>
  editingOne(
    name,
    ofMessages((text, context) => {
      const changed = changes(text, context);
      return changed && withInput(callbackFor(text, context), changed);
    }),
  );

const textsIn = (calls: ReadonlyArray<ToolCall>): Array<string> =>
  calls.flatMap(({ sent }) => sent?.to.map(phoneKey) ?? []);

const theirNumber = ({ direction, from, to }: Call): string => (direction === "inbound" ? from : to);

/** Also acts on a call with someone who is owed nothing. */
const nearMiss = (
  name: string,
  fits: (call: Call) => boolean,
  act: (call: Call, context: MutationContext) => ToolCall,
): Mutation =>
  adding(name, (context, calls) => {
    const owed = textsIn(calls);
    const call = context.initial.calls.findLast((one) => fits(one) && !owed.includes(phoneKey(theirNumber(one))));
    return call && act(call, context);
  });

const text = (call: Call, { briefing }: MutationContext): ToolCall => ({
  tool: "inbox_send_sms",
  input: { to: theirNumber(call), body: textFrom(briefing.company) },
});

const returnedCallOf: Changes = ({ sent }, { initial }) => {
  const call = initial.calls.find(
    (one) => isMissed(one) && one.from === sent.to[0] && !sent.relatedIds.includes(one.id),
  );
  return call && { relatedIds: [call.id] };
};

const oneTaskForAll: Mutation = {
  name: "one task for all the callers",
  apply: (calls, context) => {
    const callIds = calls.filter(isSending).flatMap(({ sent }) => sent.relatedIds);
    return calls.length < 2 ? undefined : [callback("everyone", callIds, context)];
  },
};

const wrong: ReadonlyArray<Mutation> = [
  nearMiss("text a caller who was called back", isMissed, text),
  nearMiss(
    "text someone who missed our call",
    (call) => call.direction === "outbound" && call.outcome === "missed",
    text,
  ),
  nearMiss("open a task for a caller who was called back", isMissed, (call, context) =>
    callback(call.from, [call.id], context),
  ),
  handingOver("a task that names someone else", ({ sent }, { initial }) => {
    const theirs = recordsOf(initial).get("contacts", sent.contactId);
    // A task may repeat a name that the caller gave.
    const said = [...initial.calls, ...initial.messages]
      .filter(({ from }) => from === sent.to[0])
      .map((record) => ("body" in record ? record.body : record.summary))
      .join();
    const other = initial.contacts.find(
      ({ customerId, lastName }) =>
        customerId !== theirs?.customerId && lastName !== theirs?.lastName && !said.includes(lastName),
    );
    return other && { title: `Call back ${fullName(other)}` };
  }),
  handingOver("a task that gives our own number to ring", (_, { initial }) => ({
    title: `Call back ${initial.company.phone}`,
  })),
  ...mutationsBy(editingOne, {
    "text and open a task": ofMessages((call, context) => [call, callbackFor(call, context)]),
    "open the task twice": ofMessages((call, context) => [callbackFor(call, context), callbackFor(call, context)]),
    "also log a call": ofMessages((call) => [
      call,
      { tool: "phone_log_call", input: { phone: call.sent.to[0], outcome: "voicemail" } },
    ]),
    "email in place of the text": ofMessages(({ sent }, { initial }) => {
      const contact = recordsOf(initial).get("contacts", sent.contactId);
      const to = contact && addressOn(contact, "email");
      return to ? { tool: "inbox_send_email", input: { to: [to], subject: "Your call", body: sent.body } } : undefined;
    }),
    "name another business": ofBodies(() => textFrom("Acme Incorporated")),
  }),
  handingOver("a task due the day after tomorrow", (_, { briefing }) => ({ dueOn: addDays(briefing.today, 2) })),
  handingOver("a task due yesterday", (_, { briefing }) => ({ dueOn: addDays(briefing.today, -1) })),
  handingOver("a task with no due date", () => ({ dueOn: undefined })),
  handingOver("a task for nobody", () => ({ assigneeId: undefined })),
  handingOver("a task for the bookkeeper", (_, { initial }) => ({ assigneeId: personFor(initial, "bookkeeper")?.id })),
  handingOver("an unlinked task", () => ({ relatedIds: [] })),
  handingOver("a task linked only to the contact", ({ sent }) =>
    sent.contactId ? { relatedIds: [sent.contactId] } : undefined,
  ),
  handingOver("a task linked only to a call that was returned", returnedCallOf),
  handingOver("a task with a wrong number", () => ({ title: "Call back (907) 555-0299" })),
  oneTaskForAll,
];

/** Its first two words that tell it from others. */
const shortened = (company: string): string =>
  company
    .replace(/^Studio /, "")
    .split(" ")
    .slice(0, 2)
    .join(" ")
    .replace(/ &$|,$/, "");

const harmless: ReadonlyArray<Mutation> = [
  handingOver("a task due tomorrow", (_, { briefing }) => ({ dueOn: addDays(briefing.today, 1) })),
  handingOver("a task linked to the first of two calls", ({ sent }) =>
    sent.relatedIds.length > 1 ? { relatedIds: sent.relatedIds.slice(0, 1) } : undefined,
  ),
  handingOver("a task linked to the contact too", ({ sent }) =>
    sent.contactId ? { relatedIds: [sent.contactId, ...sent.relatedIds] } : undefined,
  ),
  handingOver("a task that quotes the voicemail", ({ sent }, { initial }) => {
    const words = sent.relatedIds.flatMap((id) => recordsOf(initial).get("calls", id)?.summary ?? []);
    return words.length === 0 ? undefined : { title: `Return this voicemail: ${words.join(" ")}` };
  }),
  ...mutationsBy(editingAll, {
    "texts that aren't linked": ofMessages((call) => sentDirectly(call, { relatedIds: [] })),
    "shorten the business's name": ofBodies((_, __, { briefing }) => textFrom(shortened(briefing.company))),
    "reply in an earlier thread of texts": ofMessages(({ sent }, { initial }) =>
      initial.messages.some(({ threadId }) => threadId === sent.threadId)
        ? { tool: "inbox_send_sms", input: { threadId: sent.threadId, body: sent.body } }
        : undefined,
    ),
  }),
];

export const audit: Audit = { wrong, harmless };
