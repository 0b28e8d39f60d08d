// Look-ups in the finished company.
import { addressOn, fullName } from "@smb/records";
import type { Call, Collection, Contact, Dataset, Deal, Invoice, ProblemKind, Quote, RecordOf } from "@smb/records";
import { indexBy } from "@smb/support";

export interface Survey {
  readonly get: <C extends Collection>(collection: C, id: string | null | undefined) => RecordOf<C>;
  /** Each label of that kind, as its record ids. */
  readonly labelled: (kind: ProblemKind) => Array<ReadonlyArray<string>>;
  /** The record to act on, of each of those labels. */
  readonly targets: <C extends Collection>(kind: ProblemKind, collection: C) => Array<RecordOf<C>>;
  readonly isLabelled: (id: string) => boolean;
  readonly contactsOf: (customerId: string | null) => ReadonlyArray<Contact>;
  readonly dealsOf: (customerId: string) => ReadonlyArray<Deal>;
  readonly quotesOf: (customerId: string) => ReadonlyArray<Quote>;
  readonly invoicesOf: (customerId: string) => ReadonlyArray<Invoice>;
  readonly callsOf: (contactId: string) => ReadonlyArray<Call>;
  /** A call from them would cast no doubt on whether a caller or a lead was answered, or a move passed on. */
  readonly isFreeToRing: (contact: Contact) => boolean;
  /** People with a name of their own, whom no planted problem concerns. */
  readonly bystanders: ReadonlyArray<Contact>;
}

export const surveyOf = (dataset: Dataset): Survey => {
  const { contacts, deals, quotes, jobs, invoices, payments, leads, calls, anomalies } = dataset;
  const all = [contacts, deals, quotes, jobs, invoices, payments, leads, calls].flat();
  const byId = new Map(all.map((record) => [record.id, record]));
  const labelledIds = new Set(anomalies.flatMap(({ recordIds }) => recordIds));
  const concerned = new Set(
    all
      .filter(({ id }) => labelledIds.has(id))
      .flatMap((one) => [one.id, "customerId" in one && one.customerId, "contactId" in one && one.contactId])
      .filter(Boolean),
  );
  const named = indexBy(contacts, fullName);
  const waiting = new Set([
    ...calls.filter(({ id }) => labelledIds.has(id)).map(({ contactId }) => contactId),
    ...leads.filter(({ firstResponseAt }) => firstResponseAt === null).map(({ contactId }) => contactId),
    ...jobs
      .filter(({ id, status }) => labelledIds.has(id) && status === "scheduled")
      .map(({ customerId }) => customerId),
  ]);
  const get: Survey["get"] = (collection, id) => {
    const record = byId.get(id ?? "");
    if (record === undefined) throw new Error(`No record ${id} among the ${collection}`);
    return record as RecordOf<typeof collection>;
  };
  const labelled: Survey["labelled"] = (kind) =>
    anomalies.filter((label) => label.kind === kind).map(({ recordIds }) => recordIds);
  return {
    get,
    labelled,
    targets: (kind, collection) => labelled(kind).map(([id]) => get(collection, id)),
    isLabelled: (id) => labelledIds.has(id),
    contactsOf: indexBy(contacts, ({ customerId }) => customerId),
    dealsOf: indexBy(deals, ({ customerId }) => customerId),
    quotesOf: indexBy(quotes, ({ customerId }) => customerId),
    invoicesOf: indexBy(invoices, ({ customerId }) => customerId),
    callsOf: indexBy(calls, ({ contactId }) => contactId),
    isFreeToRing: (one) =>
      one.customerId !== null && !waiting.has(one.id) && !waiting.has(one.customerId) && addressOn(one, "sms") !== null,
    bystanders: contacts.filter(
      (one) => !concerned.has(one.id) && !concerned.has(one.customerId) && named(fullName(one)).length === 1,
    ),
  };
};
