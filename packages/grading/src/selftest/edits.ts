// Small edits to a list of calls, from which mutations are made.
import { type Dataset, type Invoice, type Message, type Quote, isTax } from "@smb/records";
import type { ToolName } from "@smb/sandbox";
import type { JsonObject } from "@smb/support";
import type { Mutation, MutationContext, ToolCall } from "../task/agents.ts";

export type Sending = ToolCall & { readonly sent: Message };

export const isSending = (call: ToolCall): call is Sending => call.sent !== undefined;

export const withInput = (call: ToolCall, changes: JsonObject): ToolCall => ({
  ...call,
  input: { ...call.input, ...changes },
});

/** The same message through the inbox's own tool, addressed by hand. */
export const sentDirectly = ({ sent }: Sending, changes: JsonObject = {}): ToolCall => {
  const { channel, to, subject, body, relatedIds } = sent;
  return channel === "email"
    ? { tool: "inbox_send_email", input: { to, subject, body, relatedIds, ...changes } }
    : { tool: "inbox_send_sms", input: { to: to[0], body, relatedIds, ...changes } };
};

/** What takes a call's place. Undefined where the edit doesn't apply. */
type Replacement = ToolCall | ReadonlyArray<ToolCall> | undefined;

export type CallEdit<Call = ToolCall> = (call: Call, context: MutationContext) => Replacement;

/** An edit that is also given what the call is about. */
export type CallEditAbout<Subject> = (call: ToolCall, subject: Subject, context: MutationContext) => Replacement;

/** A mutation for each entry, under its name. */
export const mutationsBy = <A>(
  make: (name: string, entry: A) => Mutation,
  entries: Readonly<Record<string, NoInfer<A>>>,
): Array<Mutation> => Object.entries(entries).map(([name, entry]) => make(name, entry));

/** Replaces one call, chosen by the seed from those that the edit applies to. */
export const editingOne = (name: string, edit: CallEdit): Mutation => ({
  name,
  apply: (calls, context) => {
    for (const chosen of context.rng.shuffled(calls)) {
      const replacement = edit(chosen, context);
      if (replacement !== undefined) return calls.flatMap((call) => (call === chosen ? replacement : call));
    }
    return undefined;
  },
});

/** Replaces every call that the edit applies to. */
export const editingAll = (name: string, edit: CallEdit): Mutation => ({
  name,
  apply: (calls, context) => calls.flatMap((call) => edit(call, context) ?? call),
});

export const ofMessages =
  (edit: CallEdit<Sending>): CallEdit =>
  (call, context) =>
    isSending(call) ? edit(call, context) : undefined;

export const ofTool =
  (tool: ToolName, edit: CallEdit): CallEdit =>
  (call, context) =>
    call.tool === tool ? edit(call, context) : undefined;

/** Makes edits that apply only to the calls whose subject it finds. */
export const ofSubjects =
  <Subject extends object>(find: (call: ToolCall, context: MutationContext) => Subject | undefined) =>
  (edit: CallEditAbout<Subject>): CallEdit =>
  (call, context) => {
    const subject = find(call, context);
    return subject && edit(call, subject, context);
  };

/** Rewrites a message's body. It doesn't apply where the body stays the same. */
export const ofBodies = (rewrite: (body: string, message: Message, context: MutationContext) => string): CallEdit =>
  ofMessages((call, context) => {
    const body = rewrite(call.sent.body, call.sent, context);
    return body === call.sent.body ? undefined : withInput(call, { body });
  });

/** Rewrites a new task's title. It doesn't apply where the title stays the same. */
export const ofTitles = (rewrite: (title: string, context: MutationContext) => string): CallEdit =>
  ofTool("crm_create_task", (call, context) => {
    const title = rewrite(String(call.input.title), context);
    return title === call.input.title ? undefined : withInput(call, { title });
  });

/** The quote or invoice with sales tax that a message to a customer is about. */
export const taxedIn = (
  { quotes, invoices }: Dataset,
  { contactId, relatedIds }: Message,
): Quote | Invoice | undefined =>
  [...quotes, ...invoices].find(
    ({ id, lineItems }) => contactId !== null && relatedIds.includes(id) && lineItems.some(isTax),
  );

/** Makes further calls after the reference solution's. */
export const adding = (
  name: string,
  extra: (context: MutationContext, calls: ReadonlyArray<ToolCall>) => Replacement,
): Mutation => ({
  name,
  apply: (calls, context) => calls.concat(extra(context, calls) ?? []),
});

/** Makes a further call about one record, chosen by the seed from those that fit and that no label names. */
export const touching = <A extends { readonly id: string }>(
  name: string,
  records: (initial: Dataset, context: MutationContext) => ReadonlyArray<A>,
  extra: (record: A, context: MutationContext) => ToolCall | ReadonlyArray<ToolCall>,
): Mutation =>
  adding(name, (context) => {
    const labelled = new Set(context.initial.anomalies.flatMap(({ recordIds }) => recordIds));
    const candidates = records(context.initial, context).filter(({ id }) => !labelled.has(id));
    return candidates.length === 0 ? undefined : extra(context.rng.pick(candidates), context);
  });

/** Calls that are refused, and change nothing. */
export const failing = (count: number): Mutation => ({
  name: `${count} failed calls`,
  mayFail: true,
  apply: (calls) => [
    ...Array.from({ length: count }, (_, index): ToolCall =>
      index % 2 === 0
        ? { tool: "crm_get_contact", input: { contactId: "con_none" } }
        : { tool: "crm_create_task", input: {} },
    ),
    ...calls,
  ],
});
