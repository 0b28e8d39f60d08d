import { type Channel, type Contact, addressOn } from "@smb/records";
import { Inbox, type SandboxError } from "@smb/sandbox";
import * as Effect from "effect/Effect";

export interface Reach {
  readonly contact: Contact;
  readonly channel: Channel;
}

/** The first of the channels that reaches one of the contacts. */
export const routeTo = (contacts: ReadonlyArray<Contact>, channels: ReadonlyArray<Channel>): Reach | undefined =>
  channels
    .flatMap((channel) => contacts.map((contact) => ({ contact, channel })))
    .find(({ contact, channel }) => addressOn(contact, channel) !== null);

export interface MessageText {
  /** Left out of a text. */
  readonly subject: string;
  readonly body: string;
  readonly relatedIds: ReadonlyArray<string>;
}

export const sendBy = (
  { contact, channel }: Reach,
  { subject, ...rest }: MessageText,
): Effect.Effect<unknown, SandboxError, Inbox> =>
  Effect.flatMap(Inbox, (inbox) =>
    channel === "email"
      ? inbox.sendEmail({ contactId: contact.id, subject, ...rest })
      : inbox.sendSms({ contactId: contact.id, ...rest }),
  );
