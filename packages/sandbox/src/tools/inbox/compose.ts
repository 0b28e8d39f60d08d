import { policiesOf } from "@smb/industries";
import { type Channel, Message } from "@smb/records";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type SandboxError, invalidArgument } from "../../errors.ts";
import type { Draft } from "../../business/draft.ts";
import { text, texts } from "../fields.ts";
import { checkRelated } from "../lookup.ts";
import { resolveRecipients } from "../messaging/recipients.ts";
import { MOST_SMS_CHARACTERS, send, sender } from "../messaging/send.ts";
import { ADDS, defineTool } from "../tool.ts";
import { findThread } from "./threads.ts";

const relatedIds = Schema.optional(
  texts(
    "Ids of the records it is about, such as a quote, an invoice or a job. " +
      "Naming an undecided quote in a message to its customer logs the message as that quote's follow-up.",
  ),
);

const threadToContinue = (
  draft: Draft,
  channel: Channel,
  threadId: string | undefined,
): Effect.Effect<ReadonlyArray<Message>, SandboxError> => {
  if (threadId === undefined) return Effect.succeed([]);
  const other = channel === "email" ? "sms" : "email";
  return Effect.filterOrFail(
    findThread(draft, threadId),
    (messages) => messages.at(-1)?.channel === channel,
    () => invalidArgument(`that is an ${other} thread. Reply with inbox_send_${other}, or leave threadId out.`),
  );
};

const replySubject = (draft: Draft, thread: ReadonlyArray<Message>): string => {
  // A patient's own subject may name their treatment, and ours may not.
  const isPrivate = policiesOf(draft).some(({ kind }) => kind === "no-treatment-details");
  const subject = isPrivate ? undefined : thread.findLast((message) => message.subject)?.subject;
  if (!subject) return `A message from ${draft.company.name}`;
  return /^re:/i.test(subject) ? subject : `Re: ${subject}`;
};

export const sendEmail = defineTool({
  name: "inbox_send_email",
  description:
    "Send an email, and return it. Say who gets it with contactId, with to, or with threadId to reply. " +
    "A new thread needs a subject. It cannot be unsent.",
  input: () => ({
    body: text("The whole message, sent exactly as written."),
    contactId: Schema.optional(text("The person to write to (con_…), at the email address on their record.")),
    to: Schema.optional(
      texts("Email addresses, such as an employee's. With contactId, they must include that person's."),
    ),
    threadId: Schema.optional(text("The email thread to reply in (thr_…). Alone, it replies to the other party.")),
    subject: Schema.optional(
      text(
        "The subject. Needed unless threadId is given: a reply then takes the thread's, or a neutral one where a privacy policy applies.",
      ),
    ),
    employeeId: sender,
    relatedIds,
  }),
  output: () => Message,
  hints: ADDS,
  handler: Effect.fnUntraced(function* ({ contactId, to = [], ...input }, draft) {
    const thread = yield* threadToContinue(draft, "email", input.threadId);
    const recipients = yield* resolveRecipients(draft, "email", { contactId, to, thread });
    if (input.subject === undefined && thread.length === 0) {
      return yield* invalidArgument("a new thread needs a subject. Give subject, or threadId to reply.");
    }
    const subject = input.subject ?? replySubject(draft, thread);
    const relatedIds = yield* checkRelated(draft, input.relatedIds);
    return yield* send(draft, { ...input, channel: "email", recipients, subject, relatedIds });
  }),
});

export const sendSms = defineTool({
  name: "inbox_send_sms",
  description:
    "Send a text message, and return it. Say who gets it with contactId, with to, or with threadId to reply. " +
    "It joins any earlier texts with that person. It cannot be unsent.",
  input: () => ({
    body: text(`The whole message, sent exactly as written. At most ${MOST_SMS_CHARACTERS} characters.`),
    contactId: Schema.optional(text("The person to text (con_…), at the phone number on their record.")),
    to: Schema.optional(text("One phone number. With contactId, it must be that person's.")),
    threadId: Schema.optional(text("The text thread to reply in (thr_…). Alone, it replies to the other party.")),
    employeeId: sender,
    relatedIds,
  }),
  output: () => Message,
  hints: ADDS,
  handler: Effect.fnUntraced(function* ({ contactId, to, ...input }, draft) {
    const thread = yield* threadToContinue(draft, "sms", input.threadId);
    const recipients = yield* resolveRecipients(draft, "sms", { contactId, to: to === undefined ? [] : [to], thread });
    const relatedIds = yield* checkRelated(draft, input.relatedIds);
    return yield* send(draft, { ...input, channel: "sms", recipients, relatedIds });
  }),
});
