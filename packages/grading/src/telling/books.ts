// Whom a record concerns, and how much money it stands for.
import { type AnyRecord, COLLECTIONS, type Collection, ID_PREFIXES, type RecordOf } from "@smb/records";
import { addressKey, balanceOf, fullName } from "@smb/records";
import type { View } from "@smb/sandbox";
import type { Touched } from "../checks/check.ts";
import { type Lookup, lookupBy } from "../checks/lookup.ts";
import { fieldOf } from "../diff.ts";
import type { Evidence } from "../evidence.ts";
import { addressesOf } from "../records.ts";
import { briefingAt } from "../living/handbook.ts";
import { type Briefing, briefingOf } from "../task/briefing.ts";

/** A record, with the kind that it is of. */
export type Entry = { [C in Collection]: { readonly collection: C; readonly record: RecordOf<C> } }[Collection];

type Get = <C extends Collection>(collection: C, id: string | null | undefined) => RecordOf<C> | undefined;
type All = <C extends Collection>(collection: C) => ReadonlyArray<RecordOf<C>>;

/** The records as the agent found them, and those that it added. */
export interface Books {
  readonly timezone: string;
  /** The trade's own words, such as "treatment plan" for a quote. */
  readonly words: Briefing["words"];
  readonly get: Get;
  readonly all: All;
  readonly find: (id: string) => Entry | undefined;
  readonly contactsAt: Lookup<RecordOf<"contacts">>;
}

const booksOf = ({ timezone, words }: Briefing, get: Get, all: All): Books => {
  let contactsAt: Books["contactsAt"] | undefined;
  return {
    timezone,
    words,
    get,
    all,
    contactsAt: (keys) => (contactsAt ??= lookupBy(all("contacts"), addressesOf))(keys),
    find: (id) => {
      // A user's own ids needn't have our prefixes, but where one does it saves indexing every table.
      const likely = COLLECTIONS.filter((name) => id.startsWith(`${ID_PREFIXES[name]}_`));
      const collection = [...likely, ...COLLECTIONS].find((name) => get(name, id));
      return collection && ({ collection, record: get(collection, id) } as Entry);
    },
  };
};

export const booksOfRun = ({ initial, before, after }: Evidence): Books =>
  booksOf(
    briefingOf(initial),
    (collection, id) => before.get(collection, id) ?? after(collection, id ?? ""),
    (collection) => initial[collection] as never,
  );

export const booksOfDay = (day: View & { readonly morning: View }): Books =>
  booksOf(
    briefingAt(day),
    (collection, id) => (day.morning.table(collection).get(id ?? "") ?? day.table(collection).get(id ?? "")) as never,
    (collection) => day.table(collection).all() as never,
  );

export const textAt = (record: AnyRecord | null, field: string): string | undefined => {
  const value = fieldOf(record, field);
  return typeof value === "string" && value !== "" ? value : undefined;
};

export const staffAt = (books: Books, address: string): RecordOf<"employees"> | undefined =>
  books.all("employees").find((one) => addressesOf(one).includes(addressKey(address)));

/** The contact that a message names, if the address is theirs, or else the first who has it. */
export const contactAt = (books: Books, address: string, likelyId: string | null): RecordOf<"contacts"> | undefined => {
  const likely = books.get("contacts", likelyId);
  const key = addressKey(address);
  return likely && addressesOf(likely).includes(key) ? likely : books.contactsAt([key])[0];
};

const accountOf = (books: Books, id: string | null | undefined): Array<Touched> =>
  [books.get("customers", id) ?? []].flat().map((account) => ({ id: account.id, name: account.name }));

const personOf = (books: Books, contact: RecordOf<"contacts"> | undefined): Array<Touched> => {
  if (contact === undefined) return [];
  return contact.customerId ? accountOf(books, contact.customerId) : [{ id: contact.id, name: fullName(contact) }];
};

const linkedTo = (books: Books, { relatedIds }: { readonly relatedIds: ReadonlyArray<string> }): Array<Entry> =>
  relatedIds
    .flatMap((id) => books.find(id) ?? [])
    .filter(({ collection }) => collection !== "messages" && collection !== "tasks");

/** Accounts, and people who have none. A message to our own staff concerns no customer. */
export const customersOf = (books: Books, { collection, record }: Entry): Array<Touched> => {
  const linked = (from: Parameters<typeof linkedTo>[1]): Array<Touched> =>
    linkedTo(books, from).flatMap((entry) => customersOf(books, entry));
  const named = (): Array<Touched> => personOf(books, books.get("contacts", textAt(record, "contactId")));
  switch (collection) {
    case "customers":
      return [{ id: record.id, name: record.name }];
    case "contacts":
      return personOf(books, record);
    case "tasks":
      return linked(record);
    case "messages": {
      if (record.direction === "inbound") return named();
      const outside = record.to.filter((to) => staffAt(books, to) === undefined);
      const reached = outside.flatMap((to) => personOf(books, contactAt(books, to, record.contactId)));
      const known = outside.length === 0 ? [] : [...reached, ...named(), ...linked(record)];
      const callers = outside.filter((to) => known.length === 0 && record.channel === "sms" && hasRung(books, to));
      return [...known, ...callers.map(callerAt)];
    }
    case "calls":
      return record.contactId ? named() : [callerAt(record.direction === "inbound" ? record.from : record.to)];
    default:
      return textAt(record, "customerId") ? accountOf(books, textAt(record, "customerId")) : named();
  }
};

const callerAt = (phone: string): Touched => ({ id: addressKey(phone), name: phone });

const hasRung = (books: Books, phone: string): boolean =>
  books.all("calls").some(({ from }) => addressKey(from) === addressKey(phone));

/** An invoice stands for what is owed on it, or once paid for its total. */
export const centsOf = ({ collection, record }: Entry): number => {
  if (collection === "invoices") return Math.max(balanceOf(record), 0) || record.totalCents;
  if (collection === "quotes") return record.totalCents;
  return collection === "payments" || collection === "deals" ? record.amountCents : 0;
};

/** Cents by the id of the record that they are on, so that a sum can count each record once. */
export type Stakes = ReadonlyArray<readonly [id: string, cents: number]>;

/** A message puts at stake the first record with money that it is about. */
export const stakesOf = (books: Books, entry: Entry): Stakes => {
  const about = entry.collection === "messages" ? linkedTo(books, entry.record) : [entry];
  const first = about.find((one) => centsOf(one) > 0);
  return first === undefined ? [] : [[first.record.id, centsOf(first)]];
};

export const totalOfStakes = (stakes: Stakes): number => [...new Map(stakes).values()].reduce((a, b) => a + b, 0);

export const distinctCustomers = (customers: ReadonlyArray<Touched>): Array<Touched> => [
  ...new Map(customers.map((one) => [one.id, one])).values(),
];
