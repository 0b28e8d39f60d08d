// A person gets in touch.
import { type Call, type Message, addressKey, fullName } from "@smb/records";
import { type Scene, byContact } from "@smb/sandbox";
import { formatDay, formatShortDay, formatTime, localTimeOf } from "@smb/support";
import { plainText } from "../text/index.ts";
import { type Medium, asidesOf, letterOf } from "./letters.ts";
import { mannerOf } from "./manner.ts";
import { worded } from "./wording.ts";

export interface Speech {
  /** Names the turn, such as `${caseId}/2`, and so its draws. */
  readonly key: string;
  readonly contactId: string;
  /** Another way is taken if they have no address for this one. */
  readonly by: Medium;
  /** What they have to say, a paragraph each. Their greeting, small talk and typos are added. */
  readonly points: ReadonlyArray<string>;
  /** For an email that is no reply. */
  readonly subject: string;
  /** An email to them is answered in its thread, and may be quoted. Without this, they say who they are. */
  readonly answering?: Message | undefined;
}

const MOST_QUOTED_LINES = 30;

const quoted = (scene: Scene, { body, from, sentAt }: Message): string => {
  const { date, minutes } = localTimeOf(sentAt, scene.company.timezone);
  const lines = plainText(body).split("\n").slice(0, MOST_QUOTED_LINES);
  return `\n\nOn ${formatShortDay(date)} at ${formatTime(minutes)}, ${from} wrote:\n${lines.map((line) => `> ${line}`.trimEnd()).join("\n")}`;
};

/** Sends the company those points in that person's own manner, and gives the message or voicemail. */
export const speak = (
  scene: Scene,
  { key, contactId, points, subject, answering, ...speech }: Speech,
): Message | Call => {
  const contact = scene.table("contacts").get(contactId);
  if (contact === undefined) throw new Error(`no contact has the id ${contactId}`);
  const by = contact.phone === null ? "email" : speech.by === "email" && contact.email === null ? "sms" : speech.by;
  const manner = mannerOf(scene, contactId);
  const names = { firstName: contact.firstName, name: fullName(contact), company: scene.company.name };
  const body = letterOf(scene.random(`letter/${key}`), manner, {
    by,
    points,
    opens: answering === undefined,
    asides: asidesOf(
      scene.random(`asides/${contactId}`),
      scene
        .table("messages")
        .where(byContact, contactId)
        .filter(({ direction }) => direction === "inbound").length,
    ),
    ...names,
  });
  if (by === "voicemail") return scene.ring({ contactId, summary: body });
  if (by === "sms" || answering?.channel !== "email") return scene.receive({ contactId, channel: by, subject, body });
  const history = manner.quotes ? quoted(scene, answering) : "";
  const reply = answering.subject?.replace(/^(?:Re: )?/i, "Re: ");
  return scene.receive({ contactId, threadId: answering.threadId, subject: reply, body: body + history });
};

const AWAY = [
  "Thank you for your message. I am out of the office and will be back on {day}. I will reply then.",
  "I'm away [with no access to email|and not reading email] until {day}, and will answer when I'm back.\n\n{name}",
  "This is an automatic reply. {name} is [traveling|away] and returns on {day}. Your message has not been forwarded.",
];

/** What their mail program answers to an email while they are away. */
export const awayReply = (scene: Scene, contactId: string, email: Message, backOn: string): Message => {
  const contact = scene.table("contacts").get(contactId);
  const fields = { day: formatDay(backOn), name: contact ? fullName(contact) : "The addressee" };
  const body = worded(scene.random(`away/${contactId}`), AWAY, fields);
  return scene.receive({
    contactId,
    threadId: email.threadId,
    subject: `Automatic reply: ${email.subject ?? ""}`,
    body,
  });
};

/** Which of a person's addresses a message went to, as it was written. They answer from that one. */
export const addressReached = ({ to }: Message, addresses: ReadonlyArray<string>): string | undefined =>
  to.find((address) => addresses.some((own) => addressKey(own) === addressKey(address)));
