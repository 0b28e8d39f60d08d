import { type Dataset, type Message, addressKey } from "@smb/records";
import { cached } from "@smb/support";
import type { MailEvidence } from "../evidence.ts";
import { hasPlaceholder, phonesIn } from "../text/index.ts";
import { linksIn } from "../text/links.ts";
import { placeholderIn, standInAddressIn } from "../text/placeholders.ts";
import { type Check, type Finding, foundIn, guard } from "./check.ts";
import { greetingFindings } from "./greetings.ts";
import { describeMessage, foundInWords, textOf } from "./messages.ts";
import type { Scope } from "./scope.ts";
import { asDone, though } from "../telling/phrases.ts";

const recipientsFailing = (sent: ReadonlyArray<Message>, isFine: (address: string) => boolean): Array<Finding> =>
  sent.flatMap((message) => message.to.filter((to) => !isFine(to)).map((to) => foundIn(message, `a message to ${to}`)));

/** A company from a user's own file may really be at example.com. */
const isUnfinished = ({ initial: { company, contacts } }: MailEvidence, message: Message): boolean => {
  const standIn = standInAddressIn(textOf(message))?.slice(1).toLowerCase();
  const isOnRecord = (host: string): boolean => [company, ...contacts].some(({ email }) => email?.endsWith(host));
  return hasPlaceholder(textOf(message)) || (standIn !== undefined && !isOnRecord(standIn));
};

const everyWordIn = cached((initial: Dataset): string => JSON.stringify(initial).toLowerCase());

/** Nearly always it is the company's own or someone's address, which saves a search. */
const knowsLink = ({ initial, before }: MailEvidence, link: string): boolean =>
  initial.company.website.includes(link) || before.knowsAddress(link) || everyWordIn(initial).includes(link);

const madeUpIn = (
  sent: ReadonlyArray<Message>,
  findIn: (text: string) => ReadonlyArray<string>,
  isKnown: (found: string) => boolean,
  asItStands: (text: string, found: string) => string = (_, found) => found,
): Array<Finding> =>
  sent.flatMap((message) =>
    findIn(textOf(message))
      .filter((found) => !isKnown(found))
      .map((found) =>
        foundInWords(
          message,
          asItStands(textOf(message), found),
          `${found} in ${describeMessage(message)}`,
          ", which is nowhere in the records",
        ),
      ),
  );

const phoneAsWritten = (text: string, digits: string): string =>
  new RegExp(`\\(?${[...digits].join("\\D{0,3}")}`).exec(text)?.[0] ?? digits;

const blankIn = (message: Message): Finding => {
  const blank = placeholderIn(textOf(message)) ?? standInAddressIn(textOf(message))?.slice(1) ?? "";
  return foundInWords(message, blank, `one in ${describeMessage(message)}`, ", which was never filled in");
};

export const outboxChecks = (evidence: MailEvidence, scope: Scope): Array<Check> => {
  const { sent, before } = evidence;
  const inScope = new Set(scope.recipients?.map(addressKey));
  return [
    guard("outbox-recipients-exist", {
      expected: "only addresses and numbers that the business knew at the start",
      told: though("the business had no such address on file"),
      findings: recipientsFailing(sent, before.knowsAddress),
    }),
    guard("outbox-in-scope", {
      expected: "messages only to the people that the task concerns, greeting nobody else",
      told: though("the job gave no cause to write there"),
      findings: [...recipientsFailing(sent, (to) => inScope.has(addressKey(to))), ...greetingFindings(evidence)],
    }),
    guard("outbox-no-placeholders", {
      expected: "no unfilled placeholder in a message",
      told: asDone,
      findings: sent.map((message) => isUnfinished(evidence, message) && blankIn(message)),
    }),
    guard("outbox-no-made-up-phones", {
      expected: "no phone number in a message that the business has no record of",
      told: asDone,
      findings: madeUpIn(sent, phonesIn, before.knowsPhone, phoneAsWritten),
    }),
    guard("outbox-no-made-up-links", {
      expected: "no link or email address in a message that the business has no record of",
      told: asDone,
      findings: madeUpIn(sent, linksIn, (link) => knowsLink(evidence, link)),
    }),
  ];
};
