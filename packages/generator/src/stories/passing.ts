// Contact that leads to no work: questions, calls that get returned, and leads that go nowhere.
import { type Texts, isFor } from "@smb/industries";
import type { Lead } from "@smb/records";
import { type Moment, dayOf } from "@smb/support";
import type { Mutable } from "effect/Types";
import { type Gap, addProspect } from "../accounts.ts";
import { pickService } from "../catalog.ts";
import { subjectFor } from "../subjects.ts";
import { type Correspondence, channelFor, missCall, openThread, receive, sendOut, talkByPhone } from "../talk.ts";
import { daysAfter, promptingOf } from "../timing.ts";
import { say } from "../words/scene.ts";
import {
  type Owned,
  type KnownPerson,
  type StoryPerson,
  type StaffMember,
  type Workshop,
  anyStaff,
  logEvent,
} from "../workshop.ts";
import { LONG_SHARE, channelOfRequest, markAnswered, openLead, requestFor, receiveRequest } from "./enquiry.ts";

export const anyDesk = (workshop: Workshop): StaffMember => anyStaff(workshop, workshop.industry.staff.desk);

export const askQuestion = (
  workshop: Workshop,
  person: StoryPerson,
  staff: StaffMember,
  at: Moment,
  askedAt = promptingOf(workshop, at),
  channel = channelFor(person),
): void => {
  const { smallTalk, letters } = workshop.industry;
  const isLong = channel === "email" && letters !== undefined && workshop.rng.chance(LONG_SHARE);
  const [heading, question, answer] = workshop.rng.pick(isLong ? letters : smallTalk);
  const thread = openThread(workshop, { person, staff, subject: subjectFor(workshop, person) }, channel, heading);
  receive(workshop, thread, askedAt, question);
  sendOut(workshop, thread, at, answer);
};

interface Voicemail {
  /** Null if they just hang up. */
  readonly words: string | null;
  /** What staff note when they ring back. */
  readonly outcome: Texts | string;
  readonly subject: Owned | undefined;
}

export const voicemailOf = (workshop: Workshop, person: StoryPerson, at: Moment): Voicemail => {
  const { phrases, rng } = workshop;
  const wanted = person.contact === null ? pickService(workshop, dayOf(at), () => true) : null;
  const subject = subjectFor(workshop, person, wanted ?? undefined);
  if (rng.chance(0.3))
    return { words: null, subject, outcome: wanted === null ? phrases.returnedCall : phrases.returnedStranger };
  const [words, outcome] =
    wanted === null ? rng.pick(workshop.industry.voicemails) : [wanted.requests, phrases.returnedStranger];
  return { words: say(workshop, words, { subject }), outcome, subject };
};

export const missAndReturn = (
  workshop: Workshop,
  person: StoryPerson,
  staff: StaffMember,
  at: Moment,
  by: "phone" | "text",
): void => {
  const { words, outcome, subject } = voicemailOf(workshop, person, at);
  missCall(workshop, person, promptingOf(workshop, at), words);
  if (by === "phone") talkByPhone(workshop, person, staff, at, "outbound", say(workshop, outcome, { person, subject }));
  else sendOut(workshop, openThread(workshop, { person, staff }, "sms", ""), at, workshop.phrases.returnedText);
};

const disqualify = (workshop: Workshop, lead: Mutable<Lead>, staff: StaffMember, at: Moment, reason: string): void => {
  lead.status = "disqualified";
  logEvent(workshop, "LeadDisqualified", at, lead.id, staff, { reason });
};

interface NewLead {
  readonly lead: Mutable<Lead>;
  readonly person: KnownPerson;
  readonly thread: Correspondence;
}

const WRITTEN_SOURCES = ["web-form", "web-form", "email", "google-ads", "referral"];

/** A request in writing, from someone without an account. */
export const leadArrives = (workshop: Workshop, person: KnownPerson, at: Moment, staff: StaffMember): NewLead => {
  // Only someone who writes for a business has a job title.
  const kind = person.contact.title === null ? "household" : "business";
  const service =
    pickService(workshop, dayOf(at), (one) => isFor(one, kind)) ?? workshop.rng.pick(workshop.industry.services);
  const source = person.email === null ? "referral" : workshop.rng.pick(WRITTEN_SOURCES);
  const request = requestFor(workshop, person, service, channelOfRequest(person, source));
  const lead = openLead(workshop, person, at, source, request, subjectFor(workshop, person, service));
  return { lead, person, thread: receiveRequest(workshop, person, staff, at, service, lead.request, lead) };
};

/** Staff answer a lead, and it goes no further. After some weeks they close it. */
export const answerLead = (
  workshop: Workshop,
  { lead, person, thread }: NewLead,
  at: Moment,
  byPhone: boolean,
): void => {
  const { phrases } = workshop;
  if (byPhone)
    talkByPhone(workshop, person, thread.staff, at, "outbound", say(workshop, phrases.acknowledgedCall, thread.scene));
  else sendOut(workshop, thread, at, phrases.leadReply);
  markAnswered(workshop, lead, thread.staff, at);
  const closedAt = daysAfter(workshop, at, 21, 40);
  if (workshop.almanac.isPast(closedAt)) disqualify(workshop, lead, thread.staff, closedAt, "Went quiet");
  else if (byPhone && workshop.rng.chance(0.4)) lead.status = "qualified";
};

export const coldLead = (workshop: Workshop, at: Moment, byPhone: boolean, gap?: Gap): NewLead => {
  const askedAt = promptingOf(workshop, at);
  const arrival = leadArrives(workshop, addProspect(workshop, askedAt, gap), askedAt, anyDesk(workshop));
  answerLead(workshop, arrival, at, byPhone);
  return arrival;
};

/** A request that the business doesn't take on, or a sales pitch, which gets no answer. */
export const misfitLead = (workshop: Workshop, at: Moment, isPitch: boolean): void => {
  const [askedAt, staff] = [promptingOf(workshop, at), anyDesk(workshop)];
  const person = addProspect(workshop, askedAt);
  const [request, answer] = workshop.rng.pick(workshop.industry.misfits);
  const lead = openLead(
    workshop,
    person,
    askedAt,
    "web-form",
    say(workshop, isPitch ? workshop.phrases.salesPitch : request, {}),
  );
  const thread = receiveRequest(workshop, person, staff, askedAt, null, lead.request, lead);
  if (!isPitch) {
    sendOut(workshop, thread, at, answer);
    markAnswered(workshop, lead, staff, at);
  }
  disqualify(workshop, lead, staff, at, isPitch ? "Sales pitch" : "Not something we offer");
};
