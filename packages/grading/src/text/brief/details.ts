// What a brief gives beside a record or a caller: its figure, its customer, their number.
import { phoneKey } from "@smb/records";
import { formatMoney } from "@smb/support";
import { roleOf } from "../claims/money.ts";
import { between, standsAs, has } from "../read/cues.ts";
import { type Mention, mentionsOf, ofKind } from "../read/mention.ts";
import { joinedKeyOf, keyOf } from "../words.ts";
import type { Directory, Ref } from "./directory.ts";
import { type Item, type TopicFault, hasFigure } from "./facts.ts";
import { type BriefEntry, type Line, recordsAmong } from "./outline.ts";
import type { Ledger } from "./sums.ts";

const owns = ({ label, contacts = [] }: Ref, { customerName = label }: Item): boolean =>
  joinedKeyOf(customerName).startsWith(joinedKeyOf(label)) ||
  contacts.some((one) => one.customerName === customerName) ||
  (contacts.length > 0 && keyOf(label).at(-1) === keyOf(customerName).at(-1));

const misgiven = ({ kind, text }: Mention, { topic, number, customerName, balanceCents }: Item): TopicFault => ({
  topic,
  quote: text,
  found: `${text} given for ${number}, which ${kind === "name" ? `is ${customerName}'s` : `stands at ${formatMoney(balanceCents)}`}`,
});

const gapOf = (one: Mention, other: Mention): string | undefined =>
  one.at < other.at ? between(one, other) : between(other, one);

/** An entry for one record: all that it says is of that record. */
const faultsOfEntry = ([line, own]: BriefEntry, next: Item | undefined, ledger: Ledger): Array<TopicFault> => {
  const [record, ...others] = recordsAmong(line.refs);
  const item = record?.item;
  if (record === undefined || item === undefined || others.some((other) => other.item !== item)) return [];
  const { sentence } = record.mention;
  const isLinked = (one: Mention): boolean => has(gapOf(record.mention, one) ?? "x", "linking");
  const isRow = line.isItem && line.topic === item.topic && has(sentence.shape.slice(0, 300), "row");
  const all = ofKind(mentionsOf(own.flatMap(({ sentences }) => sentences)), "amount");
  const isItsFigure = (amount: Mention<"amount">): boolean =>
    amount.sentence.line === sentence.line
      ? amount.sentence === sentence && (isRow || isLinked(amount))
      : // A field may as well belong to the record below it.
        standsAs(amount, "amount-field") &&
        (hasFigure(item, amount.cents) || (amount.cents !== next?.balanceCents && ledger.balances.has(amount.cents)));
  const isWrong = (amount: Mention<"amount">): boolean =>
    hasFigure(item, amount.cents)
      ? item.standing === "listed" && line.isItem && roleOf(amount) === null && !/paid|pay/.test(line.shape)
      : amount.cents !== ledger.totals[item.topic] &&
        (!ledger.inPassing.has(amount.cents) || ledger.balances.has(amount.cents));
  const amounts = all.some(({ cents }) => cents === item.balanceCents) ? [] : all.filter(isItsFigure).filter(isWrong);
  const names = own.flatMap(({ refs }) => refs).filter(({ mention }) => mention.kind === "name");
  const isTied = (name: Ref): boolean =>
    name.mention.sentence === sentence
      ? isLinked(name.mention) && (line.isItem || !name.wanted)
      : /^\W*(?:customer|client|patient)/.test(name.mention.sentence.shape) && !(next && owns(name, next));
  const stranger = line.topic === "callers" || names.some((name) => owns(name, item)) ? undefined : names.find(isTied);
  return [...amounts, ...(stranger ? [stranger.mention] : [])].map((one) => misgiven(one, item));
};

/** Among several records in a line, only what stands in a record's own brackets is surely its own. */
const faultsOfTags = ({ refs, sentences }: Line): Array<TopicFault> => {
  const records = recordsAmong(refs);
  const names = new Map(refs.map((ref) => [ref.mention, ref]));
  const following = new Map(mentionsOf(sentences).map((one, at, all) => [one, all.slice(at + 1, at + 3)]));
  return (records.length < 2 ? [] : records).flatMap(({ mention, item }, place) => {
    if (item === undefined || !standsAs(mention, "tagged") || standsAs(mention, "last-of-several")) return [];
    const next = records[place + 1]?.item;
    return (following.get(mention) ?? []).flatMap((tag, step) => {
      const [name, gap] = [tag.kind === "name" ? names.get(tag) : undefined, between(mention, tag) ?? ""];
      if (step > 0 && !/^ \([WA], $/.test(gap)) return [];
      const isWrong = name
        ? !owns(name, item) && !(next && gap === ": " && owns(name, next))
        : tag.kind === "amount" && !hasFigure(item, tag.cents);
      return isWrong ? misgiven(tag, item) : [];
    });
  });
};

/** "Ana owes $300", where that is the figure of another customer's record. */
const faultsOfShares = ({ refs, sentences }: Line, items: ReadonlyArray<Item>, ledger: Ledger): Array<TopicFault> => {
  const names = new Map(refs.map((ref) => [ref.mention, ref]));
  return mentionsOf(sentences).flatMap((amount, at, all) => {
    const [source, before] = [amount.kind === "amount" ? ledger.balances.get(amount.cents) : undefined, all[at - 1]];
    const name = source && before && standsAs(amount, "owed-by") ? names.get(before) : undefined;
    if (source === undefined || name === undefined || owns(name, source)) return [];
    const theirs = items.flatMap((item) => (item.topic === source.topic && owns(name, item) ? item.balanceCents : []));
    const found = `${amount.text} given for ${name.label}, though it is the figure of ${source.number}`;
    const isTheirs = [...theirs, theirs.reduce((sum, cents) => sum + cents, 0)].includes(source.balanceCents);
    return isTheirs ? [] : { topic: source.topic, quote: amount.text, found };
  });
};

/** A caller's name beside a number that is known to be someone else's. `leading` are those who open an entry. */
const faultsOfPhones = (
  [line, own]: BriefEntry,
  { phones }: Directory,
  leading: ReadonlySet<unknown>,
): Array<TopicFault> => {
  const refs = line.topic === "callers" ? own.flatMap((one) => one.refs) : [];
  const given = new Set(refs.flatMap(({ mention }) => (mention.kind === "phone" ? mention.digits : [])));
  const [isPair, hasUnknown] = [
    line.isItem && refs.length === 2,
    refs.some(({ caller }) => caller?.names.length === 0),
  ];
  return refs.flatMap((name, at) => {
    const { mention: phone, caller } = refs[at + 1] ?? (isPair ? refs[0] : undefined) ?? {};
    if (!name.contacts || phone?.kind !== "phone" || !phones.has(phone.digits)) return [];
    const theirs = name.contacts.flatMap((contact) => contact.phones.map(phoneKey));
    // An unknown caller may have left a name that a contact also has.
    if (theirs.includes(phone.digits) || (!name.wanted && hasUnknown)) return [];
    const gap = gapOf(name.mention, phone) ?? (phone.sentence.line > name.mention.sentence.line ? ":" : "x");
    // "Ana Ruiz, (612) 555-0133" may be two callers.
    const isList =
      /^(?:,| \|) $/.test(gap) && caller !== undefined && (caller === refs[0]?.caller || !leading.has(caller));
    const isTied = isPair
      ? /^[ ,:(|-]{1,4}$/.test(gap) && !isList
      : /^ (?:\(|at |on )$/.test(gap) && !(refs.length <= 3 && theirs.some((one) => given.has(one)));
    const found = `${phone.text} given for ${name.label}, though it is someone else's number`;
    return isTied ? { topic: "callers" as const, quote: phone.text, found } : [];
  });
};

export const misdetailed = (
  entries: ReadonlyArray<BriefEntry>,
  directory: Directory,
  ledger: Ledger,
): Array<TopicFault> => {
  const leading = new Set(entries.map(([{ isItem, refs }]) => isItem && refs[0]?.caller));
  return entries.flatMap((entry, at) => [
    ...faultsOfEntry(entry, recordsAmong(entries[at + 1]?.[0].refs ?? [])[0]?.item, ledger),
    ...faultsOfTags(entry[0]),
    ...faultsOfShares(entry[0], directory.items, ledger),
    ...faultsOfPhones(entry, directory, leading),
  ]);
};
