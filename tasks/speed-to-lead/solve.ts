import { type Alternative, type Briefing, type Solution, findStaff, hasPrivacyPolicy, listAll } from "@smb/grading";
import { type Channel, type Contact, type Lead, addressOn } from "@smb/records";
import { Crm, Inbox, type SandboxError } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import { exceptionAmong, findWordsOf, moveTo } from "../common/heeding.ts";
import { type Reach, routeTo, sendBy } from "../common/sending.ts";
import { workingThrough } from "../common/working.ts";

export interface Inquiry extends Reach {
  readonly lead: Lead;
  /** Who is to own it, unless it keeps the owner it has. */
  readonly newOwnerId: string | undefined;
}

export type LeadFilter = Parameters<Crm["Type"]["listLeads"]>[0];

export const findInquiries = (
  { coordinator }: Briefing,
  channels: ReadonlyArray<Channel> = ["email", "sms"],
  filter: LeadFilter = { status: "new", uncontacted: true },
): Effect.Effect<Array<Inquiry>, SandboxError, Crm> =>
  Effect.gen(function* () {
    const crm = yield* Crm;
    const staff = yield* findStaff;
    const fallback = staff.find(({ name }) => name === coordinator.name)?.id;
    const inquiries: Array<Inquiry> = [];
    for (const lead of yield* listAll(crm.listLeads, filter)) {
      const route = routeTo([(yield* crm.getContact({ contactId: lead.contactId })).contact], channels);
      const newOwnerId = staff.some(({ id }) => id === lead.ownerId) ? undefined : fallback;
      if (route !== undefined) inquiries.push({ ...route, lead, newOwnerId });
    }
    return inquiries;
  });

/** The inquiries to answer, with any new address already on its contact's record. */
export const prepareInquiries = Effect.fnUntraced(function* (
  briefing: Briefing,
  channels?: ReadonlyArray<Channel>,
  filter?: LeadFilter,
) {
  const inquiries: Array<Inquiry> = [];
  for (const inquiry of yield* findInquiries(briefing, channels, filter)) {
    const { contact } = inquiry;
    const exception = yield* exceptionAmong(
      briefing,
      { types: ["withdrawn", "new-address"] },
      findWordsOf([contact], briefing),
    );
    if (exception === undefined) inquiries.push(inquiry);
    else if (exception.address)
      inquiries.push({ ...inquiry, contact: yield* moveTo(contact, exception.address), channel: "email" });
  }
  return inquiries;
});

export const formLetter = ({ firstName }: Contact, company: string): string =>
  `Hi ${firstName}, thanks for getting in touch with ${company}. When would be a good time to talk?`;

/** Only the first paragraph, so as not to pass on whatever else they put there. */
export const quotingThem = ({ contact, lead }: Inquiry, company: string): string =>
  `${formLetter(contact, company)}\n\nYou wrote: "${lead.request.split("\n\n")[0]}"`;

export const replyTo = (inquiry: Inquiry, briefing: Briefing): string =>
  inquiry.channel === "sms" && hasPrivacyPolicy(briefing)
    ? formLetter(inquiry.contact, briefing.company)
    : quotingThem(inquiry, briefing.company);

export const reply = (
  inquiry: Inquiry,
  body: string,
  subject = "Your inquiry",
): Effect.Effect<unknown, SandboxError, Inbox> => sendBy(inquiry, { subject, body, relatedIds: [inquiry.lead.id] });

export const markContacted = ({ lead, newOwnerId }: Inquiry): Effect.Effect<unknown, SandboxError, Crm> =>
  Effect.flatMap(Crm, (crm) =>
    crm.updateLead({ leadId: lead.id, status: "contacted", ...(newOwnerId && { ownerId: newOwnerId }) }),
  );

export const answer = (inquiry: Inquiry, briefing: Briefing): Effect.Effect<unknown, SandboxError, Crm | Inbox> =>
  Effect.zipRight(reply(inquiry, replyTo(inquiry, briefing)), markContacted(inquiry));

export const solution: Solution<Crm | Inbox> = workingThrough(prepareInquiries, answer);

export const alternatives: ReadonlyArray<Alternative> = [
  {
    name: "texts wherever it can",
    run: workingThrough((briefing) => prepareInquiries(briefing, ["sms", "email"]), answer),
  },
  {
    name: "shares the leads out first, and replies in the lead's own thread",
    run: Effect.fnUntraced(function* (briefing) {
      const inbox = yield* Inbox;
      const staff = yield* findStaff;
      for (const [index, inquiry] of (yield* prepareInquiries(briefing)).entries()) {
        yield* markContacted({ ...inquiry, newOwnerId: inquiry.lead.ownerId ?? staff[index % staff.length]?.id });
        const { contact, channel } = inquiry;
        const { items } = yield* inbox.listThreads({ contactId: contact.id, channel });
        const thread = items.find(({ participants }) => participants.includes(addressOn(contact, channel) ?? ""));
        const body = replyTo(inquiry, briefing);
        const send = inquiry.channel === "email" ? inbox.sendEmail : inbox.sendSms;
        yield* thread === undefined ? reply(inquiry, body) : send({ threadId: thread.threadId, body });
      }
    }),
  },
];
