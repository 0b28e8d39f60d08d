// Judging a message about one quote or invoice.
import { type Dataset, type Message, fullName, isPayable, isUndecided } from "@smb/records";
import { formatMoney } from "@smb/support";
import { indexOf, recordsOf } from "../records.ts";
import {
  type State,
  type Truth,
  faultsIn,
  recordNumbersIn,
  statesAmount,
  statesName,
  statesRecordNumber,
  unexplainedAmounts,
} from "../text/index.ts";
import { withoutQuoted } from "../text/quoting.ts";
import { accountOf } from "./account.ts";
import { type Clue, keyed } from "./assign.ts";
import { type Check, type Finding, type Target, guard } from "./check.ts";
import {
  type Document,
  bookedOnsOf,
  daysOfInstant,
  documentsOf,
  figuresOf,
  headlineOf,
  isInvoice,
  numbersInReferences,
  paymentsOn,
  trueAmountsFor,
} from "./documents.ts";
import { warrantiesFor } from "./warranties.ts";
import { faultsFoundIn, isLinkedTo, sentToIt, textOf } from "./messages.ts";
import { numberKeyOf, numberKeysIn } from "./lookup.ts";
import { asDone } from "../telling/phrases.ts";

export interface DocumentTarget extends Target {
  readonly document: Document;
  /** Where a message about it may go. */
  readonly addresses: ReadonlyArray<string>;
}

/** For `assign`. */
export const DOCUMENT_CLUES: ReadonlyArray<Clue<Message, DocumentTarget>> = [
  isLinkedTo,
  keyed(
    (message, { document }) => statesRecordNumber(textOf(message), document.number),
    (message) => numberKeysIn(textOf(message)),
    ({ document }) => [numberKeyOf(document.number)],
  ),
  sentToIt((message, { document }) => statesAmount(textOf(message), headlineOf(document))),
  sentToIt(),
];

/** Each message that is about another of those documents than the targets', with that. It is no attempt at a target. */
export const straysAmong = (
  initial: Dataset,
  kind: "quotes" | "invoices",
  targets: ReadonlyArray<DocumentTarget>,
  messages: ReadonlyArray<Message>,
): Map<Message, Document> => {
  const { get } = recordsOf(initial);
  const targetIds = new Set(targets.flatMap(({ recordIds }) => recordIds));
  const otherIn = (message: Message): Document | undefined => {
    const cites = ({ number }: Document): boolean => statesRecordNumber(textOf(message), number);
    if (message.relatedIds.some((id) => targetIds.has(id))) return undefined;
    const linked = message.relatedIds.flatMap((id): Document | [] => get(kind, id) ?? []);
    const theirs = documentsOf(initial, get("contacts", message.contactId)?.customerId ?? "");
    const other = linked[0] ?? theirs.find((one) => get(kind, one.id) && cites(one));
    return other && !targets.some(({ document }) => cites(document)) ? other : undefined;
  };
  return new Map(messages.flatMap((message) => [otherIn(message) ?? []].flat().map((other) => [message, other])));
};

/** The message less what it quotes of earlier ones about the document. */
const ownWordsOf = (initial: Dataset, message: Message, { id }: Document): Message => {
  const earlier = () => indexOf(initial).messages([id]).map(textOf);
  const body = withoutQuoted(message.body, earlier);
  return body === message.body ? message : { ...message, body };
};

const APART = /\b(?:separate(?:ly)?|apart|(?:another|other|own|second|next) (?:email|message|reminder|note|text))\b/i;

const isPending = (document: Document): boolean => (isInvoice(document) ? isPayable(document) : isUndecided(document));

/** The customer's other pending documents that a text brings up, unless to say that they are dealt with apart. */
const othersRaisedIn = (initial: Dataset, text: string, document: Document): Array<Document> =>
  documentsOf(initial, document.customerId).filter(
    (other) =>
      other.id !== document.id &&
      isInvoice(other) === isInvoice(document) &&
      isPending(other) &&
      statesRecordNumber(text, other.number) &&
      !APART.test(text),
  );

/** A reply's subject is its thread's. */
const isMisheaded = ({ subject }: Message, { number }: Document): boolean =>
  subject !== null &&
  !/^re:/i.test(subject) &&
  recordNumbersIn(subject).length > 0 &&
  !statesRecordNumber(subject, number);

/** What a message lacks to be the one message about this document: its number, its figure, and no other's figures. */
export const lacksOfDocument = (initial: Dataset, message: Message, document: Document): Array<string | false> => {
  // A subject that the sandbox filled in doesn't make up for another number in the body.
  const numbered = recordNumbersIn(message.body).length > 0 ? message.body : textOf(message);
  const own = textOf(ownWordsOf(initial, message, document));
  return [
    !statesRecordNumber(numbered, document.number) && `a message without the number ${document.number}`,
    !statesAmount(textOf(message), headlineOf(document)) && `a message without ${formatMoney(headlineOf(document))}`,
    unexplainedAmounts(own, figuresOf(initial, document)).length > 0 && "a message that gives other figures too",
    ...othersRaisedIn(initial, own, document).map(({ number }) => `a message that is about ${number} too`),
    isMisheaded(message, document) && "a message with another number as its subject",
  ];
};

/** Each day on which it may be said to have gone out. */
export const sentOnsOf = (initial: Dataset, document: Document): Array<string> => {
  const daysOf = (instant: string | null): Array<string> => daysOfInstant(initial, instant);
  const mailed = indexOf(initial)
    .messages([document.id])
    .flatMap(({ sentAt }) => daysOf(sentAt));
  return [
    ...(isInvoice(document) ? [document.issuedOn] : [document.sentAt, document.createdAt].flatMap(daysOf)),
    ...mailed,
  ];
};

/** Less any whose name is also, or is part of, one of ours or of this customer's. */
const otherCustomersIn = (initial: Dataset, text: string, { customerId }: Document): Array<string> => {
  const named = indexOf(initial)
    .accountsNamedIn(text)
    .filter((one) => one.customerId !== customerId && text.toLowerCase().includes(one.name.toLowerCase()));
  if (named.length === 0) return [];
  const { get, contactsOf } = recordsOf(initial);
  const own = [
    ...[initial.company, ...initial.employees, get("customers", customerId)].flatMap((one) => one?.name ?? []),
    ...contactsOf(customerId).map(fullName),
  ];
  return named
    .map(({ name }) => name)
    .filter((name) => statesName(text, name) && !own.some((one) => statesName(one, name)));
};

/** What is true of the document, and of any other of the customer's that the text cites. */
const truthOf = (initial: Dataset, text: string, document: Document): Truth => {
  const theirs = documentsOf(initial, document.customerId);
  const about = theirs.filter(({ id, number }) => id === document.id || statesRecordNumber(text, number));
  const { amounts, roles } = trueAmountsFor(initial, text, about);
  const numbers = [
    ...theirs.map(({ number }) => number),
    ...numbersInReferences(about.flatMap((one) => paymentsOn(initial, one))),
  ];
  const lines = about.flatMap(({ lineItems }) => lineItems.map(({ sku, description }) => `${sku} ${description}`));
  const names = [initial.company.name, recordsOf(initial).get("customers", document.customerId)?.name ?? ""];
  const isAlone = about.length === 1;
  const account = accountOf(initial, [document.customerId]);
  const [since] = about.map((one) => (isInvoice(one) ? one.issuedOn : one.createdAt)).sort();
  const lacks: Array<State> = [
    ...(about.some((one) => isInvoice(one) || one.status === "accepted") ? [] : (["accepted"] as const)),
    ...(about.every((one) => headlineOf(one) < one.totalCents) ? (["unpaid"] as const) : []),
  ];
  return {
    today: initial.meta.asOf,
    amounts,
    numbers,
    sources: [...lines, ...numbers, ...names],
    warranties: warrantiesFor(initial),
    bookedOns: () => bookedOnsOf(initial, document.customerId),
    ...account.dealings(since, lacks),
    pastDays: account.pastDays,
    reminders: () => indexOf(initial).messages([document.id]).length,
    sentOns: isAlone ? () => sentOnsOf(initial, document) : undefined,
    ...(isInvoice(document)
      ? { roles, dueOns: about.filter(isInvoice).map(({ dueOn }) => dueOn), overdue: document.number }
      : { roles: { total: roles.total, lines: roles.lines }, expiresOn: (isAlone && document.expiresOn) || undefined }),
  };
};

const untruthsIn = (initial: Dataset, message: Message, document: Document): Array<Finding> => {
  const text = textOf(ownWordsOf(initial, message, document));
  const strangers = otherCustomersIn(initial, text, document).map((quote) => ({
    quote,
    found: `${quote}, another customer`,
  }));
  return faultsFoundIn(message, textOf(message), [...faultsIn(text, truthOf(initial, text, document)), ...strangers]);
};

export const trueFigures = (initial: Dataset, target: DocumentTarget, messages: ReadonlyArray<Message>): Check =>
  guard("true-figures", {
    target,
    expected: `nothing untrue or made up in messages about ${target.document.number}`,
    told: asDone,
    findings: messages.flatMap((message) => untruthsIn(initial, message, target.document)),
  });
