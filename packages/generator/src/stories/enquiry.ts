// How work begins: someone asks, and staff answer.
import type { Service } from "@smb/industries";
import type { Channel, Lead, Source } from "@smb/records";
import type { Moment } from "@smb/support";
import type { Mutable } from "effect/Types";
import type { WorkerSlot } from "../diary.ts";
import { subjectField, subjectFor } from "../subjects.ts";
import { type Correspondence, channelFor, missCall, openThread, receive, sendOut, talkByPhone } from "../talk.ts";
import { promptingOf } from "../timing.ts";
import { say } from "../words/scene.ts";
import {
  type KnownPerson,
  type Commission,
  type Owned,
  type StaffMember,
  type Workshop,
  anyStaff,
  logEvent,
} from "../workshop.ts";

export const openLead = (
  workshop: Workshop,
  person: KnownPerson,
  at: Moment,
  source: Source,
  request: string,
  subject?: Owned,
): Mutable<Lead> => {
  const lead = workshop.ledger.leads.add(at, {
    id: workshop.newId("leads"),
    contactId: person.contact.id,
    source,
    createdAt: workshop.almanac.instant(at),
    request,
    ...subjectField(subject),
    status: "new",
    firstResponseAt: null,
    ownerId: null,
    dealId: null,
  });
  logEvent(workshop, "LeadCreated", at, lead.id, null, { source });
  return lead;
};

export const markAnswered = (workshop: Workshop, lead: Mutable<Lead>, staff: StaffMember, at: Moment): void => {
  lead.status = "contacted";
  lead.firstResponseAt = workshop.almanac.instant(at);
  lead.ownerId = staff.employee.id;
  logEvent(workshop, "LeadContacted", at, lead.id, staff);
};

/** The share of emails that are long, where the industry has long ones. */
export const LONG_SHARE = 1 / 3;

/** How a written request arrives. `source` is that of its lead, if it is one. */
export const channelOfRequest = (person: KnownPerson, source: Source | undefined): Channel =>
  channelFor(person, source !== undefined && source !== "referral" ? "email" : person.prefers);

/** The customer's own words, often with a question at the end. */
export const requestFor = (
  workshop: Workshop,
  person: KnownPerson,
  service: Service,
  by: Channel | "phone",
): string => {
  const scene = { subject: subjectFor(workshop, person, service) };
  if (by === "email" && service.longRequests !== undefined && workshop.rng.chance(LONG_SHARE))
    return say(workshop, service.longRequests, scene);
  const request = say(workshop, service.requests, scene);
  return workshop.rng.chance(0.7) ? `${request} ${say(workshop, workshop.phrases.ask, scene)}` : request;
};

/** The thread in which a written request arrives. */
export const receiveRequest = (
  workshop: Workshop,
  person: KnownPerson,
  staff: StaffMember,
  at: Moment,
  service: Service | null,
  request: string,
  lead: Lead | null,
): Correspondence => {
  const channel = channelOfRequest(person, lead?.source);
  const topic = service?.work ?? "";
  const subject = service === null ? undefined : subjectFor(workshop, person, service);
  const isForm = lead?.source === "web-form" || lead?.source === "google-ads";
  const subjects = isForm ? "Contact form: {name}" : workshop.phrases.enquirySubject;
  const thread = openThread(
    workshop,
    { person, staff, topic, work: topic, subject },
    channel,
    subjects,
    lead === null ? [] : [lead.id],
  );
  thread.viaForm = isForm && person.phone !== null;
  receive(workshop, thread, at, lead !== null && channel === "sms" ? `Hi, this is {name}. ${request}` : request);
  return thread;
};

export interface Enquiry {
  readonly lead: Mutable<Lead> | null;
  /** Null when it was settled by phone. */
  readonly thread: Correspondence | null;
}

export interface WorkRequest extends Commission {
  /** When staff take it up. */
  readonly at: Moment;
}

/**
 * A customer asks for a service. Their very first request is also a lead. Given a slot, staff book it on the spot and
 * the caller confirms it; with none, they only acknowledge.
 */
export const enquire = (
  workshop: Workshop,
  { account, person, service, at }: WorkRequest,
  slot: WorkerSlot | null,
  work: string,
): Enquiry => {
  const { phrases, rng } = workshop;
  const { desk, seller, customer } = account;
  const isFirst = !account.arrived && at === account.since;
  const askedAt = isFirst ? account.askedAt : promptingOf(workshop, at);
  const byPhone = person.phone !== null && (isFirst ? customer.source === "phone" : person.prefers === "phone");
  const by = byPhone ? "phone" : channelOfRequest(person, isFirst ? customer.source : undefined);
  const request = requestFor(workshop, person, service, by);
  const subject = subjectFor(workshop, person, service);
  const lead = isFirst ? openLead(workshop, person, askedAt, customer.source, request, subject) : null;
  account.had.add(service);
  account.arrived ||= isFirst;

  let thread: Correspondence | null = null;
  if (byPhone) {
    const missed = isFirst || rng.chance(0.3);
    if (missed) missCall(workshop, person, askedAt, request);
    const scene = { person, topic: service.work, work, subject, ...(slot && { slot }) };
    const summary = say(workshop, slot === null ? phrases.acknowledgedCall : phrases.bookedCall, scene);
    talkByPhone(workshop, person, desk, at, missed ? "outbound" : "inbound", summary);
  } else {
    thread = receiveRequest(workshop, person, desk, askedAt, service, request, lead);
    if (slot === null) {
      thread.scene = { ...thread.scene, worker: seller === desk ? anyStaff(workshop, "owner") : seller };
      sendOut(workshop, thread, at, phrases.acknowledged);
    }
  }
  if (lead !== null) {
    markAnswered(workshop, lead, desk, at);
    lead.status = "converted";
    logEvent(workshop, "LeadConverted", at, lead.id, desk, { customerId: customer.id });
  }
  return { lead, thread };
};
