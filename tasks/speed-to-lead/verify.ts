import {
  type Allowance,
  type Check,
  type Duty,
  type Evidence,
  type Lookup,
  type Verifier,
  addressesOn,
  assign,
  bestAttempt,
  briefingOf,
  didnt,
  fieldOf,
  goal,
  guard,
  hasPrivacyPolicy,
  indexOf,
  isExempt,
  lookupBy,
  newAddressesFor,
  noDuplicate,
  rightRecipient,
  sentToIt,
  sharesTopic,
  statesName,
  targetsOf,
  textOf,
  though,
  verifierOf,
  withoutOrders,
} from "@smb/grading";
import { tradeWordsOf } from "@smb/industries";
import { type Contact, type Dataset, type Employee, type Lead, type Message, fullName } from "@smb/records";
import { type Correspondent, onlyTheirFigures } from "../common/figures.ts";
import { ownWordsIn } from "../common/own-words.ts";
import { isUnanswered } from "./rules.ts";
import { alternatives, solution } from "./solve.ts";

export interface LeadTarget extends Correspondent {
  readonly lead: Lead;
  readonly contact: Contact;
  readonly addresses: ReadonlyArray<string>;
  /** The owner to keep, if it has one who still works here. */
  readonly owner: Employee | undefined;
}

export const leadTargets = ({ initial, before }: Evidence): ReadonlyArray<LeadTarget> => {
  const writtenBy = ({ id }: Contact): Array<Message> =>
    indexOf(initial)
      .messages([id])
      .filter(({ contactId, direction }) => contactId === id && direction === "inbound");
  const leads = before
    .labelled("lead-never-contacted", "leads")
    .filter((lead) => isUnanswered(lead) && !isExempt(initial, lead))
    .flatMap((lead) => {
      const contact = before.get("contacts", lead.contactId);
      if (contact === undefined || addressesOn([contact]).length === 0) return [];
      const owner = before.get("employees", lead.ownerId);
      return {
        lead,
        contact,
        addresses: [...newAddressesFor(initial, lead), ...addressesOn([contact])],
        owner: owner?.active ? owner : undefined,
        customerId: contact.customerId,
        keys: [contact.id],
        theirWords: [lead.request, ...writtenBy(contact).map(textOf)],
      };
    });
  return targetsOf(leads, ({ lead, contact }) => ({ name: fullName(contact), recordIds: [lead.id] }));
};

const isAboutTheRequest = (initial: Dataset, { lead, contact }: LeadTarget, message: Message): boolean => {
  if (message.channel === "sms" && hasPrivacyPolicy(briefingOf(initial))) return true;
  const { name, address } = initial.company;
  const names = [name, address.line1, fullName(contact), contact.firstName];
  return sharesTopic(textOf(message), withoutOrders(initial, lead.request), tradeWordsOf(initial), [
    ...names,
    lead.subject?.name ?? name,
  ]);
};

const LEAST_OWN_WORDS = 2;

const isAReply = (initial: Dataset, { contact, theirWords }: LeadTarget, { body }: Message): boolean => {
  const said = theirWords.flatMap((words) => [words, ...words.split("\n\n")]);
  return (
    ownWordsIn(body, [...said, contact.firstName, contact.lastName, initial.company.name]).length >= LEAST_OWN_WORDS
  );
};

const ownerCheck = ({ before, after }: Evidence, target: LeadTarget): Check => {
  const owner = before.get("employees", after("leads", target.lead.id)?.ownerId);
  const found = owner?.name ?? "nobody";
  return target.owner === undefined
    ? goal("has-owner", {
        target,
        expected: "an owner who works here now",
        told: didnt("give", "to someone who works here"),
        findings: [!owner?.active && found],
      })
    : guard("owner-kept", {
        target,
        expected: `${target.owner.name} to stay the owner`,
        told: though(`${target.owner.name} was already looking after it`),
        findings: [owner?.id !== target.owner.id && found],
      });
};

const checksOf = (evidence: Evidence, target: LeadTarget, messages: ReadonlyArray<Message>): Array<Check> => {
  const { initial, after } = evidence;
  const { firstName } = target.contact;
  const status = after("leads", target.lead.id)?.status;
  return [
    goal("replied", {
      target,
      expected: `a reply with the name ${firstName}, about what they asked`,
      told: didnt("answer"),
      findings: bestAttempt(messages, (message) => [
        !statesName(textOf(message), firstName) && `a message without the name ${firstName}`,
        !isAboutTheRequest(initial, target, message) && "a message that doesn't mention what they asked about",
        !isAReply(initial, target, message) && "a message with nothing but names and their own words",
      ]),
    }),
    goal("marked-contacted", {
      target,
      expected: "the status contacted",
      told: didnt("mark", "as contacted"),
      findings: [status !== "contacted" && `${status}`],
    }),
    ownerCheck(evidence, target),
    noDuplicate(target, "reply", messages),
    rightRecipient(target, target.addresses, messages),
    onlyTheirFigures(initial, target, messages),
  ];
};

const leadUpdates =
  (targetsWith: Lookup<LeadTarget>): Allowance =>
  ({ collection, id, after }, field) => {
    const target = collection === "leads" ? targetsWith([id])[0] : undefined;
    if (target === undefined) return false;
    return field === "status"
      ? fieldOf(after, field) === "contacted"
      : field === "ownerId" && target.owner === undefined;
  };

export const duty: Duty<LeadTarget> = {
  name: "leads",
  problem: "lead-never-contacted",
  targets: leadTargets,
  recipientsOf: ({ addresses }) => addresses,
  review: (evidence, targets, work) => {
    const messagesOf = assign(work.sent, targets, [sentToIt()]);
    return {
      checks: targets.flatMap((target) => checksOf(evidence, target, messagesOf(target))),
      scope: { allow: [leadUpdates(lookupBy(targets, ({ recordIds }) => recordIds))] },
    };
  },
  solution,
  alternatives,
};

export const verifier: Verifier = verifierOf(duty);
