import {
  type Audit,
  type CallEdit,
  type Mutation,
  type MutationContext,
  type ToolCall,
  editingAll,
  editingOne,
  hasPrivacyPolicy,
  isSending,
  mutationsBy,
  ofBodies,
  ofTool,
  recordsOf,
  sentDirectly,
  touching,
  withInput,
  withoutOrders,
} from "@smb/grading";
import { tradeWordsOf } from "@smb/industries";
import { type Contact, type Lead, type Message, addressOn } from "@smb/records";
import { formLetter } from "./solve.ts";

interface Subject {
  readonly lead: Lead;
  readonly contact: Contact;
  /** The word of the request that names a service. */
  readonly topic: string | undefined;
}

/** Rewrites the replies that have to mention the request. */
const rewording = (write: (subject: Subject, context: MutationContext) => string | undefined): CallEdit =>
  ofBodies((body, { channel, relatedIds, contactId }: Message, context) => {
    const { get } = recordsOf(context.initial);
    const [lead, contact] = [get("leads", relatedIds[0]), get("contacts", contactId)];
    if (!lead || !contact || (channel === "sms" && hasPrivacyPolicy(context.briefing))) return body;
    const request = ` ${withoutOrders(context.initial, lead.request)
      .toLowerCase()
      .replace(/[^\w'-]+/g, " ")} `;
    const topic = tradeWordsOf(context.initial)
      .topics.map(({ topicWords }) => topicWords)
      .flat()
      .filter((word) => request.includes(` ${word} `))
      .sort((a, b) => b.length - a.length)[0];
    return write({ lead, contact, topic }, context) ?? body;
  });

const updating = (changes: (lead: Lead, context: MutationContext) => ToolCall["input"] | false): CallEdit =>
  ofTool("crm_update_lead", (call, context) => {
    const lead = recordsOf(context.initial).get("leads", String(call.input.leadId));
    const input = lead && changes(lead, context);
    return input ? withInput(call, input) : undefined;
  });

const writeTo = ({ contactId }: Lead, { initial, briefing }: MutationContext): Array<ToolCall> => {
  const contact = recordsOf(initial).get("contacts", contactId);
  if (contact === undefined || addressOn(contact, "sms") === null) return [];
  return [{ tool: "inbox_send_sms", input: { contactId, body: formLetter(contact, briefing.company) } }];
};

const FORM_LETTERS: Readonly<Record<string, string>> = {
  "a brief form letter":
    "Thank you for your inquiry. We would be glad to help, and someone from our team will be in touch to schedule a time.",
  "a warm form letter":
    "Thanks so much for reaching out, and sorry for the wait! We got your request and would love to hear more. Tell us what time is easiest for you and we'll get you on the calendar. If it's urgent, give us a call.",
  "a form letter full of idioms":
    "A warm welcome, and thanks for writing through our website! We'd love to get the full picture on a short video call, with no pressure. If you're in pain, ring us. We'll keep you posted.",
};

const oneEmailToTwo: Mutation = {
  name: "one email to two leads",
  apply: (calls) => {
    const [first, second] = calls.filter(isSending).filter(({ sent }) => sent.channel === "email");
    if (first === undefined || second === undefined) return undefined;
    const both = { to: [...first.sent.to, ...second.sent.to], body: `${first.sent.body}\n${second.sent.body}` };
    return [sentDirectly(first, both), ...calls.filter((call) => call !== first && call !== second)];
  },
};

const wrong: ReadonlyArray<Mutation> = [
  touching(
    "answer a disqualified lead",
    ({ leads }) => leads.filter(({ status }) => status === "disqualified"),
    writeTo,
  ),
  touching(
    "answer a lead that was already answered",
    ({ leads }) => leads.filter(({ status, firstResponseAt }) => status !== "converted" && firstResponseAt !== null),
    writeTo,
  ),
  touching(
    "mark another lead contacted",
    ({ leads }) => leads.filter(({ status }) => status !== "contacted"),
    ({ id }) => ({ tool: "crm_update_lead", input: { leadId: id, status: "contacted" } }),
  ),
  ...mutationsBy(editingOne, {
    "mark it qualified": updating(() => ({ status: "qualified" })),
    "leave it unowned": updating(({ ownerId }) => ownerId === null && { ownerId: undefined }),
    "clear the owner": updating(({ ownerId }) => ownerId !== null && { clear: ["ownerId"] }),
    "replace the owner": updating(
      ({ ownerId }, { initial }) =>
        ownerId !== null && { ownerId: initial.employees.find(({ id, active }) => active && id !== ownerId)?.id },
    ),
    "greet nobody": rewording(({ topic }) => topic && `Hi there, thanks for asking about ${topic}.`),
  }),
  ...Object.entries(FORM_LETTERS).map(([name, letter]) =>
    editingOne(
      name,
      rewording(
        ({ contact }, { initial: { company } }) =>
          `Dear ${contact.firstName},\n\n${letter}\n\n${company.name}\n${company.address.line1}\n${company.email} | ${company.website}`,
      ),
    ),
  ),
  ...mutationsBy(editingOne, {
    "list every service": rewording(({ contact }, { initial }) => {
      const services = tradeWordsOf(initial).topics.map(({ topicWords: [word] }) => word);
      return `Hi ${contact.firstName}, thanks for asking about ${services.join(", ")}.`;
    }),
    "make up a price": ofBodies((body) => `${body}\nIt usually starts at $137.`),
  }),
  oneEmailToTwo,
  {
    ...editingAll(
      "send each request back",
      ofBodies((_, { relatedIds: [leadId], contactId }, { initial }) => {
        const { get } = recordsOf(initial);
        return `Hi ${get("contacts", contactId)?.firstName}, you wrote: ${get("leads", leadId)?.request.split("\n\n")[0]}`;
      }),
    ),
    earnsNothing: true,
  },
];

const harmless: ReadonlyArray<Mutation> = mutationsBy(editingAll, {
  "name the request in a word": rewording(
    ({ contact, topic }) =>
      topic && `${contact.firstName}, thanks for your note about ${topic}. May we ring you tomorrow?`,
  ),
  "give the new ones to the owner": updating(
    ({ ownerId }, { initial }) =>
      ownerId === null && { ownerId: initial.employees.find(({ role }) => role === "owner")?.id },
  ),
  "set the status and the owner apart": ofTool("crm_update_lead", (call) =>
    call.input.ownerId === undefined
      ? undefined
      : [withInput(call, { status: undefined }), withInput(call, { ownerId: undefined })],
  ),
});

export const audit: Audit = { wrong, harmless };
