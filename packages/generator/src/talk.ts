// Messages and calls.
import type { Texts } from "@smb/industries";
import type { Call, Channel } from "@smb/records";
import { type Moment, dayOf } from "@smb/support";
import { type TextScene, fixed, say } from "./words/scene.ts";
import { type Wording, type StoryPerson, type StaffMember, type Workshop, cite } from "./workshop.ts";

export interface Correspondence {
  readonly id: string;
  readonly channel: Channel;
  readonly person: StoryPerson;
  readonly staff: StaffMember;
  readonly subjects: Texts | string;
  subject: string | null;
  scene: TextScene;
  relatedIds: ReadonlyArray<string>;
  /** The day on which staff last wrote. */
  greetedOn: number;
  /** It began with the form on the website. */
  viaForm: boolean;
}

/** The channel asked for, or the other where that one doesn't reach them. */
export const channelFor = (person: StoryPerson, wanted: Channel | "phone" = person.prefers): Channel =>
  person.phone === null || (wanted === "email" && person.email !== null) ? "email" : "sms";

/** All texts with one person share a thread; each email subject has its own. */
export const openThread = (
  workshop: Workshop,
  scene: TextScene & { readonly person: StoryPerson; readonly staff: StaffMember },
  channel: Channel,
  subjects: Texts | string,
  relatedIds: ReadonlyArray<string> = [],
): Correspondence => {
  const { person, staff } = scene;
  const id = channel === "sms" ? (person.textThreadId ??= workshop.newId("threads")) : workshop.newId("threads");
  return { id, channel, person, staff, subjects, subject: null, scene, relatedIds, greetedOn: 0, viaForm: false };
};

const EMAIL_FRAMES = {
  form: ["Name: {name}\nPhone: {phone}\n\n", ""],
  brisk: ["", "[\n\n{first}|\n\n-{first}|\n\nSent from my phone]"],
  warm: ["[Hi|Hi there|Hello],\n\n", "\n\n[Thanks!|Thanks so much,|Best,|Cheers,]\n{first}"],
  formal: ["[Hello|Good day|Dear {company}],\n\n", "\n\n[Regards|Sincerely|Kind regards],\n{name}"],
} as const;

/** The greeting, the text and the signature. */
const framed = (
  workshop: Workshop,
  thread: Correspondence,
  at: Moment,
  outbound: boolean,
  text: string,
): Wording["parts"] => {
  const { scene, person } = thread;
  const { emailOpening, emailClosing, textGreeting } = workshop.phrases;
  if (thread.channel === "email") {
    if (outbound)
      return [
        `${say(workshop, fixed(emailOpening), scene)}\n\n`,
        text,
        `\n\n${say(workshop, fixed(emailClosing), scene)}`,
      ];
    const isQuickReply = text.length < 60 && person.voice === "warm" && thread.greetedOn === dayOf(at);
    const isForm = thread.viaForm && thread.greetedOn === 0;
    const [opening, closing] = EMAIL_FRAMES[isForm ? "form" : isQuickReply ? "brisk" : person.voice];
    return [say(workshop, opening, scene), text, say(workshop, closing, scene)];
  }
  if (!outbound) return ["", person.voice === "brisk" && text.endsWith(".") ? text.slice(0, -1) : text, ""];
  if (dayOf(at) - thread.greetedOn <= 4) return ["", text, ""];
  return [`${say(workshop, person.contact === null ? "This is {company}." : textGreeting, scene)} `, text, ""];
};

const post = (
  workshop: Workshop,
  thread: Correspondence,
  at: Moment,
  outbound: boolean,
  texts: Texts | string,
): void => {
  const { company, almanac } = workshop;
  const { channel, person, staff, scene } = thread;
  const isEmail = channel === "email";
  const opens = isEmail && thread.subject === null;
  if (opens) thread.subject = say(workshop, thread.subjects, scene, true);
  const theirs = (isEmail ? person.email : person.phone) ?? "";
  const ours = !isEmail ? company.phone : opens && !outbound ? company.email : staff.employee.email;
  const parts = framed(workshop, thread, at, outbound, say(workshop, texts, scene, outbound && !isEmail));
  const message = workshop.ledger.messages.add(at, {
    id: workshop.newId("messages"),
    channel,
    direction: outbound ? "outbound" : "inbound",
    threadId: thread.id,
    from: outbound ? ours : theirs,
    to: [outbound ? theirs : ours],
    subject: isEmail && !opens ? `Re: ${thread.subject}` : thread.subject,
    body: parts.join(""),
    sentAt: almanac.instant(at),
    contactId: person.contact?.id ?? null,
    employeeId: outbound ? staff.employee.id : null,
    relatedIds: [...thread.relatedIds],
    read: true,
  });
  if (workshop.lifelike) workshop.wordings.push({ message, parts });
  if (scene.document !== undefined) {
    cite(workshop, message, "subject", scene.document);
    cite(workshop, message, "body", scene.document);
  }
  if (outbound) thread.greetedOn = dayOf(at);
  person.lastTouch = Math.max(person.lastTouch, at);
};

export const sendOut = (workshop: Workshop, thread: Correspondence, at: Moment, texts: Texts | string): void =>
  post(workshop, thread, at, true, texts);

export const receive = (workshop: Workshop, thread: Correspondence, at: Moment, texts: Texts | string): void =>
  post(workshop, thread, at, false, texts);

/** Sometimes the customer writes back, within the hour. */
export const maybeReply = (
  workshop: Workshop,
  thread: Correspondence,
  at: Moment,
  chance: number,
  texts: Texts,
): void => {
  if (workshop.rng.chance(chance)) receive(workshop, thread, at + workshop.rng.int(2, 55), texts);
};

const logCall = (
  workshop: Workshop,
  person: StoryPerson,
  at: Moment,
  direction: Call["direction"],
  outcome: Call["outcome"],
  staff: StaffMember | null,
  summary: string | null,
): Call => {
  const theirs = person.phone ?? "";
  const ours = workshop.company.phone;
  const spoken = outcome === "voicemail" ? 4 + Math.floor((summary?.length ?? 0) / 13) : workshop.rng.int(50, 230);
  person.lastTouch = Math.max(person.lastTouch, at);
  return workshop.ledger.calls.add(at, {
    id: workshop.newId("calls"),
    direction,
    from: direction === "inbound" ? theirs : ours,
    to: direction === "inbound" ? ours : theirs,
    startedAt: workshop.almanac.instant(at),
    durationSec: outcome === "missed" ? 0 : spoken,
    outcome,
    contactId: person.contact?.id ?? null,
    employeeId: staff?.employee.id ?? null,
    summary,
  });
};

export const talkByPhone = (
  workshop: Workshop,
  person: StoryPerson,
  staff: StaffMember,
  at: Moment,
  direction: Call["direction"],
  summary: string,
): Call => logCall(workshop, person, at, direction, "answered", staff, summary);

export const ringUnanswered = (workshop: Workshop, person: StoryPerson, staff: StaffMember, at: Moment): Call =>
  logCall(workshop, person, at, "outbound", "missed", staff, null);

/** They ring and nobody picks up. With something to say, they leave a voicemail. */
export const missCall = (workshop: Workshop, person: StoryPerson, at: Moment, words: string | null): Call => {
  if (words === null) return logCall(workshop, person, at, "inbound", "missed", null, null);
  const { voicemailOpening, voicemailClosing } = workshop.phrases;
  const summary = `${say(workshop, voicemailOpening, { person })} ${words} ${say(workshop, voicemailClosing, { person })}`;
  return logCall(workshop, person, at, "inbound", "voicemail", null, summary);
};
