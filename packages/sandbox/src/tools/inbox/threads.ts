import { Channel, Message, addressKey, foldText, isValidPhone, phoneKey } from "@smb/records";
import { cached } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type SandboxError, notFound, quoted } from "../../errors.ts";
import type { Draft } from "../../business/draft.ts";
import { described, only, text } from "../fields.ts";
import { PAGING, fits, hasAll, wordsOf } from "../listing.ts";
import { findIfGiven } from "../lookup.ts";
import { Page, pageFields, pageOf } from "../page.ts";
import { ADVANCES, READS, defineTool } from "../tool.ts";
import { type Thread, ThreadSummary, messagesIn, summaryOf, threadsIn } from "./summaries.ts";

const threadId = text("The thread's id (thr_…).");

const searchable = cached(({ messages }: Thread) =>
  foldText(messages.flatMap(({ from, to, subject, body }) => [from, ...to, subject ?? "", body]).join("\n")),
);

/** A whole phone number is one thing however it is written, not words that other numbers may share. */
const matcherFor = (query = ""): ((thread: Thread) => boolean) => {
  const words = wordsOf(query);
  if (words.length === 0) return () => true;
  if (!isValidPhone(query)) return (thread) => hasAll(searchable(thread), words);
  const number = phoneKey(query);
  return (thread) =>
    thread.messages.some(({ from, to }) => [from, ...to].some((address) => addressKey(address) === number)) ||
    searchable(thread).includes(words.join(" "));
};

/** A thread's messages, oldest first. */
export const findThread = (draft: Draft, threadId: string): Effect.Effect<ReadonlyArray<Message>, SandboxError> => {
  const messages = messagesIn(draft.table("messages"), threadId);
  return messages.length > 0
    ? Effect.succeed(messages)
    : notFound(`no thread has the id ${quoted(threadId)}. Use a threadId (thr_…) from inbox_list_threads.`);
};

export const listThreads = defineTool({
  name: "inbox_list_threads",
  description: `List email and text conversations, newest first, each with the start of its last message. ${PAGING}`,
  input: () => ({
    channel: Schema.optional(described(Channel, "Only threads on this channel.")),
    contactId: Schema.optional(text("Only threads with this person (con_…).")),
    unreadOnly: only("threads with an unread message"),
    query: Schema.optional(
      text(
        "Words that must all be in the thread's subjects, bodies or addresses, or one whole phone number. Case, accents and phone formatting are ignored.",
      ),
    ),
    ...pageFields,
  }),
  output: () => Page(ThreadSummary),
  hints: READS,
  handler: Effect.fnUntraced(function* ({ channel, contactId, unreadOnly, query, ...request }, draft) {
    yield* findIfGiven(draft, "contacts", contactId);
    const matches = matcherFor(query);
    const isWanted = (thread: Thread): boolean =>
      fits(channel, thread.last.channel) &&
      (contactId === undefined || thread.messages.some((message) => message.contactId === contactId)) &&
      (!unreadOnly || thread.messages.some(({ read }) => !read)) &&
      matches(thread);
    const page = pageOf(threadsIn(draft.table("messages")).filter(isWanted), request);
    return { ...page, items: page.items.map(summaryOf) };
  }),
});

export const getThread = defineTool({
  name: "inbox_get_thread",
  description: "Get every message of a conversation in full, oldest first. Reading does not mark them read.",
  input: () => ({ threadId }),
  output: () => Schema.Struct({ threadId: Schema.String, messages: Schema.Array(Message) }),
  hints: READS,
  handler: ({ threadId }, draft) => Effect.map(findThread(draft, threadId), (messages) => ({ threadId, messages })),
});

export const markThreadRead = defineTool({
  name: "inbox_mark_thread_read",
  description: "Mark every message of a conversation read. Returns those that were unread.",
  input: () => ({ threadId }),
  output: () => Schema.Struct({ threadId: Schema.String, messages: Schema.Array(Message) }),
  hints: ADVANCES,
  handler: ({ threadId }, draft) =>
    Effect.map(findThread(draft, threadId), (messages) => ({
      threadId,
      messages: messages
        .filter(({ read }) => !read)
        .map((message) => draft.put("messages", { ...message, read: true })),
    })),
});
