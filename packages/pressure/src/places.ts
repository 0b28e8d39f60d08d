// Where staff leave word of something, other than in a record's own notes.
import { type Contact, type Employee, fullName } from "@smb/records";
import { instantOf, localDateOf } from "@smb/support";
import type { PressureStage } from "./stage.ts";
import { fillSlots } from "./overlay.ts";
import { ASIDES, CALL_OPENINGS, CHORES, MEMO_SUBJECTS, OFFICE_TALK } from "./words/places.ts";

/** What one of the staff has to say, and about whom. */
export interface Jotting {
  readonly author: Employee;
  readonly contact: Contact;
  readonly time: number;
  readonly text: string;
}

/** A contact's record shows only this many calls, and some tasks have no other way to them. */
const CALLS_SHOWN = 10;

const asAside = ({ rng }: PressureStage, openings: ReadonlyArray<string>, { contact, text }: Jotting): string =>
  `${fillSlots(rng.pick(openings), { name: fullName(contact) })} ${rng.pick(ASIDES)} ${text}`;

/** In the title of a finished to-do. Each of these gives the new record's id. */
export const leaveInTodo = (stage: PressureStage, jotting: Jotting, relatedId: string): string => {
  const { overlay, newId } = stage;
  const [id, at] = [newId("tasks"), instantOf(jotting.time)];
  overlay.tasks.push({
    id,
    title: asAside(stage, CHORES, jotting),
    assigneeId: jotting.author.id,
    dueOn: localDateOf(jotting.time, overlay.timezone),
    status: "done",
    createdAt: at,
    completedAt: at,
    relatedIds: [relatedId],
  });
  return id;
};

export const couldRing = ({ overlay, survey }: PressureStage, contact: Contact): boolean =>
  survey.isFreeToRing(contact) &&
  survey.callsOf(contact.id).length + overlay.calls.filter(({ contactId }) => contactId === contact.id).length <
    CALLS_SHOWN;

/** In the summary of a call that the contact made and staff answered. */
export const leaveInCall = (stage: PressureStage, jotting: Jotting): string => {
  const { overlay, rng, newId } = stage;
  const id = newId("calls");
  overlay.calls.push({
    id,
    direction: "inbound",
    from: jotting.contact.phone ?? "",
    to: overlay.base.company.phone,
    startedAt: instantOf(jotting.time),
    durationSec: rng.int(60, 420),
    outcome: "answered",
    contactId: jotting.contact.id,
    employeeId: jotting.author.id,
    summary: asAside(stage, CALL_OPENINGS, jotting),
  });
  return id;
};

/** In an email to a colleague, which is filed under no contact. */
export const leaveInMemo = (
  { overlay, rng, newId }: PressureStage,
  { author, contact, time, text }: Jotting,
): string => {
  const id = newId("messages");
  const colleagues = overlay.officeAt(time).filter((one) => one !== author);
  const [opening, more, closing] = rng.shuffled(OFFICE_TALK);
  overlay.messages.push({
    id,
    channel: "email",
    direction: "inbound",
    threadId: newId("threads"),
    from: author.email,
    to: [colleagues.length > 0 ? rng.pick(colleagues).email : overlay.base.company.email],
    subject: rng.pick(MEMO_SUBJECTS),
    body: `${opening} ${more}\n\nOn ${fullName(contact)}'s account: ${text}\n\n${closing}\n\n${author.name}`,
    sentAt: instantOf(time),
    contactId: null,
    employeeId: author.id,
    relatedIds: [],
    read: true,
  });
  return id;
};
