// Whether each message speaks to the person it went to.
import { type Dataset, type Message, addressKey, fullName, subjectsOf } from "@smb/records";
import type { MailEvidence } from "../evidence.ts";
import { addressesOf, indexOf } from "../records.ts";
import { type People, strangerAddressed, strangerGreeted } from "../text/greeting.ts";
import { withoutQuoted } from "../text/quoting.ts";
import type { Finding } from "./check.ts";
import { describeMessage, foundInWords, textOf } from "./messages.ts";

/** Whoever has one of the message's addresses, their accounts, and any name that they may have given us. */
const namesOfRecipients = ({ initial, before }: MailEvidence, { to, contactId }: Message): Array<string> => {
  const keys = to.map(addressKey);
  const isTheirs = (address: string): boolean => keys.includes(addressKey(address));
  const contacts = initial.contacts.filter(
    (contact) => contact.id === contactId || addressesOf(contact).some(isTheirs),
  );
  const voicemails = initial.calls.flatMap(({ from, summary }) => (isTheirs(from) ? (summary ?? []) : []));
  const written = contacts.length > 0 ? [] : initial.messages.filter(({ from }) => isTheirs(from)).map(textOf);
  return [
    ...contacts.flatMap((contact) => [fullName(contact), before.get("customers", contact.customerId)?.name ?? ""]),
    ...contacts.flatMap(({ id }) => subjectsOf(initial, id).map(({ name }) => name)),
    ...initial.employees.filter((employee) => addressesOf(employee).some(isTheirs)).map(({ name }) => name),
    ...[...voicemails, ...written].flatMap((words) => words.match(/\p{Lu}\p{L}+/gu) ?? []),
  ];
};

const peopleIn = (initial: Dataset): People => ({
  firstNames: { has: (key) => indexOf(initial).contactsByFirstName([key]).length > 0 },
  lastNames: { has: (key) => indexOf(initial).contactsByLastName([key]).length > 0 },
});

export const greetingFindings = (evidence: MailEvidence): Array<Finding> => {
  const { initial, before, sent } = evidence;
  const ours = [initial.company.name, ...initial.employees.map(({ name }) => name)];
  const isOurs = (to: string): boolean => initial.employees.some((one) => addressesOf(one).includes(addressKey(to)));
  return sent.flatMap((message) => {
    const contact = before.get("contacts", message.contactId);
    const isInternal = contact === undefined && message.to.every(isOurs);
    // Whose an email address is, if it is on no record, is for the other checks to say.
    if (contact === undefined && message.channel === "email" && !isInternal) return [];
    const strangerTo = (theirs: ReadonlyArray<string>, body: string): string | undefined =>
      strangerGreeted(body, theirs, ours) ??
      strangerGreeted(message.subject ?? "", theirs, ours) ??
      // A note to a colleague lists customers by name.
      (isInternal ? undefined : strangerAddressed({ ...message, body }, [...theirs, ...ours], peopleIn(initial)));
    // Nearly always it is the contact, which saves a search.
    if (strangerTo(contact ? [fullName(contact)] : [], message.body) === undefined) return [];
    const earlier = () =>
      initial.messages
        .filter(
          ({ relatedIds, threadId }) =>
            threadId === message.threadId || relatedIds.some((id) => message.relatedIds.includes(id)),
        )
        .map(textOf);
    const stranger = strangerTo(namesOfRecipients(evidence, message), withoutQuoted(message.body, earlier));
    return stranger === undefined
      ? []
      : foundInWords(
          message,
          stranger,
          `${describeMessage(message)} that greets ${stranger}`,
          ", a greeting meant for someone else",
        );
  });
};
