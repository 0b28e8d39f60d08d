// The one index of a dataset. Each part of it is made on first use.
import type { AnomalyKind, Collection, Contact, Dataset, RecordOf } from "@smb/records";
import { addressKey, fullName, phoneKey } from "@smb/records";
import { cached } from "@smb/support";
import { type Lookup, lookupBy, lookupByName } from "./checks/lookup.ts";
import { phonesIn } from "./text/index.ts";
import { keyOf } from "./text/words.ts";

/** The keys of the email address and phone number of a contact or an employee. */
export const addressesOf = ({ email, phone }: Pick<Contact, "email" | "phone">): Array<string> =>
  [email, phone].filter((address): address is string => Boolean(address)).map(addressKey);

/** Look-ups in a dataset, each indexed on first use. */
export interface Records {
  readonly get: <C extends Collection>(collection: C, id: string | null | undefined) => RecordOf<C> | undefined;
  readonly contactsOf: (customerId: string) => ReadonlyArray<Contact>;
  /** The records that labels of that kind put first. A task still checks each against its own rule. */
  readonly labelled: <C extends Collection>(kind: AnomalyKind, collection: C) => Array<RecordOf<C>>;
  /** Whether the address or number appears anywhere as one of the business's own or of someone it dealt with. */
  readonly knowsAddress: (address: string) => boolean;
  /** Whether a phone number's digits, with or without the area code, are on a record or in something that was written. */
  readonly knowsPhone: (digits: string) => boolean;
}

export const digitsOf = (number: string): string => number.replace(/\D/g, "");

const addressesOfPeople = ({ company, employees, contacts }: Dataset): Array<string> =>
  [company, ...employees, ...contacts].flatMap(addressesOf);

export const addressesInHistory = ({ calls, messages }: Dataset): Array<string> =>
  [...calls, ...messages].flatMap(({ from, to }) => [from, to].flat().map(addressKey));

const phonesWrittenIn = (dataset: Dataset): Array<string> =>
  [
    ...dataset.calls.map(({ summary }) => summary),
    ...dataset.leads.map(({ request }) => request),
    ...dataset.messages.map(({ body }) => body),
    ...dataset.payments.map(({ reference }) => reference),
    ...[...dataset.contacts, ...dataset.deals, ...dataset.invoices, ...dataset.jobs].map(({ notes }) => notes),
  ].flatMap((text) => (text && /\d{3}\D?\d{4}/.test(text) ? phonesIn(text) : []));

/** The whole names of the businesses and the people with an account. */
const accountNamesIn = ({ customers, contacts }: Dataset): Array<{ customerId: string; name: string }> => [
  ...customers.flatMap(({ id, kind, name }) => (kind === "business" ? [{ customerId: id, name }] : [])),
  ...contacts.flatMap((one) =>
    one.customerId && one.firstName && one.lastName ? [{ customerId: one.customerId, name: fullName(one) }] : [],
  ),
];

/** A phone number without its area code. */
const LOCAL_DIGITS = 7;

const recordsIn = (dataset: Dataset): Records => {
  const byId = new Map<Collection, Map<string, unknown>>();
  const get: Records["get"] = (collection, id) => {
    if (!byId.has(collection)) byId.set(collection, new Map(dataset[collection].map((record) => [record.id, record])));
    return byId.get(collection)?.get(id ?? "") as RecordOf<typeof collection> | undefined;
  };
  const contacts = lookupBy(dataset.contacts, ({ customerId }) => [customerId]);
  const indexed = (listIn: (dataset: Dataset) => Array<string>): Lookup<string> =>
    lookupBy(
      () => [...new Set(listIn(dataset))],
      (address) => [address, address.slice(-LOCAL_DIGITS)],
    );
  // The quickest to index come first, and nearly always have the answer.
  const addresses = [addressesOfPeople, addressesInHistory].map(indexed);
  const phones = [...addresses, indexed(phonesWrittenIn)];
  return {
    get,
    contactsOf: (customerId) => contacts([customerId]),
    labelled: (kind, collection) => {
      const ids = new Set(dataset.anomalies.filter((label) => label.kind === kind).map((label) => label.recordIds[0]));
      return [...ids].flatMap((id) => get(collection, id) ?? []);
    },
    knowsAddress: (address) => {
      const key = addressKey(address);
      return (
        addresses.some((known) => known([key]).includes(key)) ||
        dataset.anomalies.some(({ exception }) => exception?.address === key)
      );
    },
    knowsPhone: (digits) =>
      phones.some((known) => known([digits.slice(-LOCAL_DIGITS)]).some((phone) => phone.endsWith(digits))),
  };
};

/** Each list is looked up by the ids that its records point to. Calls and messages are also by phone key. */
export const indexOf = cached((dataset: Dataset) => {
  const documents = () => [...dataset.quotes, ...dataset.invoices];
  return {
    records: recordsIn(dataset),
    parties: lookupBy(
      () => [...dataset.customers, ...dataset.contacts],
      (one) => [one.id, "customerId" in one ? one.customerId : null],
    ),
    deals: lookupBy(dataset.deals, ({ customerId }) => [customerId]),
    jobs: lookupBy(dataset.jobs, ({ customerId }) => [customerId]),
    documents: lookupBy(documents, ({ customerId }) => [customerId]),
    documentsByDigits: lookupBy(documents, ({ number }) => [digitsOf(number)]),
    payments: lookupBy(dataset.payments, ({ customerId, invoiceId }) => [customerId, invoiceId]),
    leads: lookupBy(dataset.leads, ({ contactId }) => [contactId]),
    calls: lookupBy(dataset.calls, ({ contactId, from, to }) => [contactId, phoneKey(from), phoneKey(to)]),
    messages: lookupBy(dataset.messages, (one) => [one.contactId, phoneKey(one.from), ...one.relatedIds]),
    tasks: lookupBy(dataset.tasks, ({ relatedIds }) => relatedIds),
    events: lookupBy(dataset.events, ({ subjectId }) => [subjectId]),
    exceptionLabels: lookupBy(dataset.anomalies, ({ exception, recordIds }) => (exception ? recordIds : [])),
    contactsByFirstName: lookupBy(dataset.contacts, ({ firstName }) => [keyOf(firstName).join(" ")]),
    contactsByLastName: lookupBy(dataset.contacts, ({ lastName }) => [keyOf(lastName).join(" ")]),
    accountsNamedIn: lookupByName(
      () => accountNamesIn(dataset),
      ({ name }) => name,
    ),
  };
});

export const recordsOf = (dataset: Dataset): Records => indexOf(dataset).records;
