// Checks and findings that every task which sends messages shares.
import { type Channel, type Contact, type Message, addressKey, addressOn } from "@smb/records";
import { uncapitalized } from "@smb/support";
import { present } from "@smb/support";
import type { Untruth } from "../text/index.ts";
import { asWritten } from "../text/read/render.ts";
import { type Check, type Finding, type Findings, type Target, foundIn, guard } from "./check.ts";
import { type Clue, keyed } from "./assign.ts";
import { recipientKeysOf } from "./lookup.ts";
import { tooOften } from "../telling/phrases.ts";

/** All that the recipient reads. */
export const textOf = ({ subject, body }: Message): string => (subject ? `${subject}\n${body}` : body);

export const describeMessage = ({ channel, to }: Message): string =>
  `${channel === "sms" ? "a text" : "an email"} to ${to.join(", ")}`;

/** The contacts' working addresses on those channels. */
export const addressesOn = (
  contacts: ReadonlyArray<Contact>,
  channels: ReadonlyArray<Channel> = ["email", "sms"],
): Array<string> => contacts.flatMap((contact) => channels.flatMap((channel) => addressOn(contact, channel) ?? []));

/** Whether a message went to one of those, by the address that it really went to, whatever contact it names. */
export const wentTo = (message: Message, addresses: ReadonlyArray<string>): boolean =>
  recipientKeysOf(message).some((key) => addresses.some((address) => addressKey(address) === key));

/** Whether a message or a to-do has one of the target's records among its `relatedIds`. */
export const isLinkedTo = (record: { readonly relatedIds: ReadonlyArray<string> }, target: Target): boolean =>
  target.recordIds.some((id) => record.relatedIds.includes(id));
keyed(
  isLinkedTo,
  ({ relatedIds }) => relatedIds,
  ({ recordIds }) => recordIds,
);

/** A clue that the message went to one of the target's addresses, and fits besides. */
export const sentToIt = <T extends { readonly addresses: ReadonlyArray<string> }>(
  besides: Clue<Message, T> = () => true,
): Clue<Message, T> =>
  keyed<Message, T>(
    (message, target) => wentTo(message, target.addresses) && besides(message, target),
    recipientKeysOf,
    ({ addresses }) => addresses.map(addressKey),
  );

/**
 * The findings for a goal that any one of the attempts may meet: none if one does, otherwise what the first lacks.
 * Whether there were too many is `noDuplicate`'s concern.
 */
export const bestAttempt = <A extends { readonly id: string }>(
  attempts: ReadonlyArray<A>,
  lacks: (attempt: A) => ReadonlyArray<string | false>,
): Findings => {
  const findings = attempts.map((attempt) => present(lacks(attempt)).map((lack) => foundIn(attempt, lack)));
  return findings.some((own) => own.length === 0) ? [] : (findings[0] ?? ["none"]);
};

/** The guard against a second attempt at a target. `what` is such as "follow-up" or "text or task". */
export const noDuplicate = (target: Target, what: string, attempts: ReadonlyArray<{ readonly id: string }>): Check =>
  guard("no-duplicate", {
    target,
    expected: `at most one ${what}`,
    told: tooOften(attempts.length),
    findings: [attempts.length > 1 && { found: String(attempts.length), recordIds: attempts.map(({ id }) => id) }],
  });

export const rightRecipient = (
  target: Target,
  addresses: ReadonlyArray<string>,
  messages: ReadonlyArray<Message>,
): Check => {
  const keys = new Set(addresses.map(addressKey));
  return guard("right-recipient", {
    target,
    expected: addresses.length === 0 ? "no message" : `messages about it to go only to ${addresses.join(" or ")}`,
    told: ({ acts, it }) => `Wrote to the wrong person${it && ` about ${it}`}: ${uncapitalized(acts)}`,
    findings: messages.map(
      (message) =>
        !recipientKeysOf(message).every((key) => keys.has(key)) && foundIn(message, describeMessage(message)),
    ),
  });
};

/** A finding about some words of a message. `why` follows them in the owner's sentence. */
export const foundInWords = (message: Message, words: string, found: string, why: string): Finding => ({
  found,
  recordIds: [message.id],
  quote: { recordId: message.id, text: asWritten(textOf(message), words) },
  plain: `"${words}"${why}`,
});

/** The faults in a message's or a task's text, each with its words as they were written there. */
export const faultsFoundIn = (
  record: { readonly id: string },
  text: string,
  faults: ReadonlyArray<Untruth>,
): Array<Finding> =>
  faults.map(({ found, quote }) => ({
    found,
    recordIds: [record.id],
    quote: { recordId: record.id, text: asWritten(text, quote) },
  }));
