import {
  type Check,
  type Document,
  type DocumentTarget,
  type Duty,
  type Evidence,
  type Verifier,
  DOCUMENT_CLUES,
  addressesOn,
  assign,
  bestAttempt,
  changesIn,
  didnt,
  foundIn,
  goal,
  guard,
  isExempt,
  lacksOfDocument,
  newAddressesFor,
  noDuplicate,
  rightRecipient,
  statesName,
  straysAmong,
  textOf,
  though,
  trueFigures,
  verifierOf,
} from "@smb/grading";
import type { Contact, Message, Quote } from "@smb/records";
import { isAtRisk } from "./rules.ts";
import { alternatives, solution } from "./solve.ts";

export interface QuoteTarget extends DocumentTarget {
  readonly contact: Contact;
}

export const quotesAtRisk = ({ initial, before, today }: Evidence): ReadonlyArray<Quote> =>
  before
    .labelled("quote-not-followed-up", "quotes")
    .filter((quote) => isAtRisk(quote, today, initial.company.timezone));

export const quoteTargets = (evidence: Evidence): ReadonlyArray<QuoteTarget> =>
  quotesAtRisk(evidence).flatMap((quote) => {
    const contact = evidence.before.get("contacts", evidence.before.get("deals", quote.dealId)?.contactId);
    if (contact === undefined || addressesOn([contact], ["email"]).length === 0 || isExempt(evidence.initial, quote))
      return [];
    const addresses = [...newAddressesFor(evidence.initial, quote), ...addressesOn([contact])];
    return [{ name: quote.number, recordIds: [quote.id], document: quote, contact, addresses }];
  });

const checksOf = (
  { initial, after }: Evidence,
  target: QuoteTarget,
  messages: ReadonlyArray<Message>,
): Array<Check> => {
  const { document: quote, contact } = target;
  return [
    goal("followed-up", {
      target,
      expected: `a follow-up email logged on ${quote.number}`,
      told: didnt("follow up"),
      findings: bestAttempt(messages, (message) => [
        message.channel !== "email" && "a text, not an email",
        after("quotes", quote.id)?.followUps.length === 0 && "a message that isn't logged on it",
      ]),
    }),
    goal("states-the-facts", {
      target,
      expected: `an email with the name ${contact.firstName}, the number ${quote.number} and its total`,
      told: didnt("follow up"),
      findings: bestAttempt(messages, (message) => [
        !statesName(textOf(message), contact.firstName, { asGreeting: true }) &&
          `a message without the name ${contact.firstName}`,
        ...lacksOfDocument(initial, message, quote),
      ]),
    }),
    noDuplicate(target, "follow-up", messages),
    rightRecipient(target, target.addresses, messages),
    trueFigures(initial, target, messages),
  ];
};

const othersLeftAlone = (
  { changes }: Evidence,
  targets: ReadonlyArray<QuoteTarget>,
  strays: ReadonlyMap<Message, Document>,
): Check => {
  const targetIds = new Set(targets.map(({ document }) => document.id));
  const logged = changesIn(changes, "quotes").filter(
    ({ id, fields }) => fields.includes("followUps") && !targetIds.has(id),
  );
  return guard("others-left-alone", {
    expected: "no follow-up on a quote that isn't at risk",
    told: though("no follow-up was due"),
    findings: [
      ...logged.map((change) => foundIn(change, `one on ${change.after?.number}`)),
      ...[...strays]
        .filter(([{ relatedIds }]) => !logged.some(({ id }) => relatedIds.includes(id)))
        .map(([message, { number }]) => foundIn(message, `a message about ${number}`)),
    ],
  });
};

export const duty: Duty<QuoteTarget> = {
  name: "quotes",
  problem: "quote-not-followed-up",
  targets: quoteTargets,
  recipientsOf: ({ addresses }) => addresses,
  review: (evidence, targets, work) => {
    const strays = straysAmong(evidence.initial, "quotes", targets, work.sent);
    const attempts = work.sent.filter((message) => !strays.has(message));
    const messagesOf = assign<Message, QuoteTarget>(attempts, targets, DOCUMENT_CLUES);
    return {
      checks: [
        ...targets.flatMap((target) => checksOf(evidence, target, messagesOf(target))),
        othersLeftAlone(evidence, targets, strays),
      ],
    };
  },
  solution,
  alternatives,
};

export const verifier: Verifier = verifierOf(duty);
