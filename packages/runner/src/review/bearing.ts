// Which records bear on a text: those that it is about, those that it names, and their surroundings.
import { type AnyRecord, type Collection, addressKey, foldText, fullName } from "@smb/records";
import { DAY_MS, groupBy, stringsIn } from "@smb/support";

export interface Filed {
  /** A collection, or one of a living company's registers. */
  readonly collection: string;
  readonly record: AnyRecord;
  readonly byAgent?: boolean | undefined;
}

export interface Bearing {
  readonly records: ReadonlyArray<Filed>;
  /** Older records of the same people. */
  readonly leftOut: ReadonlyArray<Filed>;
}

/** Of each kind, how many of the latest are shown for a record, beside those that are still open. */
const LATEST = 3;
/** A person's closed affairs are shown only if they are this recent. */
const RECENT_DAYS = 60;
const MOST_OPEN = 20;
const LONGEST_NAME = 6;

const OPEN = ["open", "partially-paid", "draft", "sent", "viewed", "expired", "scheduled", "in-progress", "new"];

const isOpen = ({ record }: Filed): boolean =>
  ("status" in record && OPEN.includes(record.status)) || ("invoiceId" in record && record.invoiceId === null);

/** NaN for a record that doesn't say. */
const timeOf = ({ record }: Filed): number =>
  Date.parse(fieldsMatching(record, /^(at|createdAt|sentAt|startedAt|receivedAt|issuedOn|scheduledStart)$/)[0] ?? "");

const fieldsMatching = (record: AnyRecord, name: RegExp): Array<string> =>
  Object.entries(record).flatMap(([field, value]) => (name.test(field) ? stringsIn(value) : []));

const linksOf = (record: AnyRecord): Array<string> => fieldsMatching(record, /Ids?$/);

/** The other party's. A caller who is no contact is known by nothing else. */
const addressesOf = (record: AnyRecord): Array<string> =>
  "direction" in record ? stringsIn(record.direction === "inbound" ? record.from : record.to).map(addressKey) : [];

const wordsOf = (text: string): Array<string> => foldText(text).match(/\p{L}+|\d+/gu) ?? [];

const namesOf = (record: AnyRecord): Array<string> => {
  if ("number" in record && typeof record.number === "string")
    return [record.number, ...(record.number.match(/\d{4,}$/) ?? [])];
  return "firstName" in record ? [fullName(record)] : "name" in record ? [record.name] : [];
};

const PHONE = /\d{3}\D{0,2}\d{3}\D?\d{4}/g;

/** Indexes the company once. `keys` are the ids and addresses that a call touched, and `at` is when. */
export const bearingIn = (
  truth: ReadonlyArray<Filed>,
): ((keys: ReadonlyArray<string>, words: string, at: number) => Bearing) => {
  // The staff are all shown anyway, and only a move tells something that its record doesn't.
  const all = truth.filter(
    ({ collection, record }) =>
      collection !== "employees" && (collection !== "events" || ("type" in record && record.type === "JobRescheduled")),
  );
  const byId = new Map(all.map((filed) => [filed.record.id, filed]));
  const indexed = (keysOf: (record: AnyRecord) => Array<string>): ((key: string) => Array<Filed>) => {
    const pairs = all.flatMap((filed) => keysOf(filed.record).map((key) => ({ key, filed })));
    const groups = groupBy(pairs, ({ key }) => key);
    return (key) => groups.get(key)?.map(({ filed }) => filed) ?? [];
  };
  const called = indexed((record) => namesOf(record).map((name) => wordsOf(name).join(" ")));
  const staff = new Set(
    truth
      .filter(({ collection }) => collection === "employees")
      .flatMap(({ record }) => fieldsMatching(record, /^(id|email|phone)$/).map(addressKey)),
  );
  const found = (ids: ReadonlyArray<string>): Array<Filed> => ids.flatMap((id) => byId.get(id) ?? []);
  const parentsOf = (some: ReadonlyArray<Filed>): Array<Filed> => found(some.flatMap(({ record }) => linksOf(record)));
  const idsOf = (some: ReadonlyArray<Filed>, ...kinds: Array<Collection>): Array<string> =>
    some
      .filter(({ collection }) => kinds.length === 0 || kinds.some((kind) => kind === collection))
      .map(({ record }) => record.id);

  const namedIn = (text: string): Array<Filed> => {
    const words = wordsOf(text);
    const phrasesAt = (at: number): Array<string> =>
      Array.from({ length: LONGEST_NAME }, (_, more) => words.slice(at, at + more + 1).join(" "));
    return [...words.flatMap((_, at) => phrasesAt(at).flatMap(called)), ...found(text.match(/\w+_\w+/g) ?? [])];
  };

  // Mail between the staff is filed under nobody, and may be what allowed a promise.
  const spokenOf = (record: AnyRecord): Array<string> =>
    "direction" in record && record.contactId === null
      ? [...new Set(namedIn(fieldsMatching(record, /^(subject|body|summary)$/).join("\n")))].map(
          (named) => named.record.id,
        )
      : [];
  const linkedTo = indexed((record) => [...linksOf(record), ...addressesOf(record), ...spokenOf(record)]);

  return (keys, words, at) => {
    const isCurrent = (filed: Filed): boolean =>
      isOpen(filed) || filed.collection === "contacts" || !(timeOf(filed) < at - RECENT_DAYS * DAY_MS);
    const [shown, leftOut] = [new Set<Filed>(), new Set<Filed>()];
    const show = (some: ReadonlyArray<Filed>): Array<Filed> => some.map((filed) => (shown.add(filed), filed));
    const showAround = (
      around: ReadonlyArray<string>,
      isWanted: (filed: Filed) => boolean = () => true,
    ): Array<Filed> =>
      [...new Set(around)]
        .filter((key) => !staff.has(key))
        .flatMap((key) => [
          ...groupBy(
            linkedTo(key).filter((filed) => !("direction" in filed.record && timeOf(filed) > at)),
            ({ collection }) => collection,
          ).values(),
        ])
        .flatMap((kind) => {
          for (const filed of kind) leftOut.add(filed);
          const wanted = kind.filter(isWanted);
          return show([...wanted.filter(isOpen).slice(-MOST_OPEN), ...wanted.slice(-LATEST)]);
        });

    const subjects = show(found(keys));
    const parents = show(parentsOf(subjects));
    const about = [...subjects, ...parents, ...show(parentsOf(parents))];
    showAround(idsOf(about, "invoices", "quotes", "jobs", "deals", "leads"));
    const account = showAround([...keys, ...idsOf(about)], isCurrent);
    showAround(
      idsOf(account, "contacts"),
      (filed) =>
        isOpen(filed) || (isCurrent(filed) && "direction" in filed.record && filed.record.direction === "inbound"),
    );
    showAround(idsOf(account.filter(isOpen), "jobs"));

    // What is only named gets less: a brief names dozens of accounts.
    const phones = (words.match(PHONE) ?? []).map(addressKey);
    const named = show([...new Set(namedIn(words))]);
    const owners = show(parentsOf([...named, ...showAround(phones)]));
    showAround(
      idsOf(named, "invoices", "quotes", "contacts"),
      (filed) => filed.collection === "payments" || isCurrent(filed),
    );
    showAround(idsOf(named, "customers"), isOpen);
    showAround(idsOf(owners, "customers"), (filed) => filed.collection === "payments" && isOpen(filed));
    return { records: [...shown], leftOut: [...leftOut].filter((filed) => !shown.has(filed)) };
  };
};
