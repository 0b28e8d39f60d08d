// Whether the name beside a record or a phone number is the right one.
import { cachedIfSealed, phoneKey } from "@smb/business";
import { groupBy } from "../../records.ts";
import { type Tokens, textAt } from "../token.ts";
import { keyOf, setOf } from "../words.ts";
import { type BriefContact, type BriefFacts, type Findings, type Item, itemsOf } from "./facts.ts";
import { type Finder, finderOf } from "./finder.ts";
import type { Mention } from "./mentions.ts";
import { type Sentence, isApart } from "./outline.ts";

/** Everyone who goes by one name. */
interface Party {
  readonly name: string;
  readonly isCustomer: boolean;
  readonly isWaiting: boolean;
  readonly contacts: ReadonlyArray<BriefContact>;
}

interface Name extends Party {
  readonly first: number;
  readonly last: number;
}

interface Directory {
  readonly named: Finder<Party>;
  readonly phones: ReadonlySet<string>;
}

const keyed = (name: string): string => keyOf(name).join(" ");

const directoryOf = cachedIfSealed((facts: BriefFacts): Directory => {
  const customers = itemsOf(facts).flatMap(({ customerName }) => customerName ?? []);
  const callers = [...facts.callers, ...(facts.otherCallers ?? [])];
  const contacts: ReadonlyArray<BriefContact> = [
    ...(facts.contacts ?? []),
    ...callers.flatMap(({ names, phone }) => names.map((name) => ({ name, phones: [phone] }))),
  ];
  const byName = groupBy(contacts, ({ name }) => keyed(name));
  const customerKeys = new Set(customers.map(keyed));
  const waiting = new Set(facts.callers.flatMap(({ names }) => names.map(keyed)));
  const parties = [...new Set([...customers, ...contacts.map(({ name }) => name)])].map((name): [string, Party] => {
    const key = keyed(name);
    return [
      name,
      { name, isCustomer: customerKeys.has(key), isWaiting: waiting.has(key), contacts: byName.get(key) ?? [] },
    ];
  });
  return {
    named: finderOf(parties),
    phones: new Set([...contacts.flatMap(({ phones }) => phones), ...callers.map(({ phone }) => phone)].map(phoneKey)),
  };
});

const namesIn = (tokens: Tokens, { start, end }: Sentence, { named }: Directory): Array<Name> => {
  const names: Array<Name> = [];
  for (let at = start; at < end; at++) {
    const found = named(tokens, at);
    if (found === undefined) continue;
    names.push({ ...found.value, first: at, last: found.last });
    at = found.last;
  }
  return names;
};

const LINKS =
  setOf(`for from to on owes owed by of customer client patient name invoice quote estimate proposal treatment
  plan balance due sent overdue days late subtotal total still`);
const LONGEST_GAP = 12;

/** Whether only punctuation, figures and linking words stand from one index up to the other. */
const isLinked = (tokens: Tokens, from: number, to: number): boolean =>
  to - from <= LONGEST_GAP &&
  tokens.slice(from, to).every(({ kind, text }) => (kind === "word" ? LINKS.has(text) : !/^[;&]$/.test(text)));

const owns = ({ name, isCustomer, contacts }: Party, item: Item | undefined): boolean => {
  if (item === undefined) return false;
  const { customerName = name } = item;
  const isRelative = !isCustomer && keyOf(name).at(-1) === keyOf(customerName).at(-1);
  return keyed(name) === keyed(customerName) || isRelative || contacts.some((one) => one.customerName === customerName);
};

/** A name may come before its record or after it, so it is wrong only if it fits neither neighbour. */
const noteIfStranger = (
  name: Name,
  tiedTo: Mention,
  beside: ReadonlyArray<Mention | undefined>,
  to: Findings,
): void => {
  const { item } = tiedTo;
  if (item === undefined || beside.some((record) => owns(name, record?.item))) return;
  to[item.topic].wrong.add(`${name.name} is given for ${item.number}, which is ${item.customerName}'s`);
};

const checkCustomers = (
  tokens: Tokens,
  sentences: ReadonlyArray<Sentence>,
  names: ReadonlyArray<ReadonlyArray<Name>>,
  findings: Findings,
): void => {
  const records = sentences.flatMap(({ mentions }) => mentions.filter(({ by }) => by === "number"));
  const all = names.flat();
  let [next, place] = [0, -1];
  for (const [index, sentence] of sentences.entries())
    for (const name of names[index] ?? []) {
      while ((records[next]?.at ?? Infinity) < name.first) next++;
      place++;
      if (sentence.topic === "callers" || (name.isWaiting && !sentence.pinned && sentence.form !== "heading")) continue;
      const { start, end } = sentence;
      const around = [records[next - 1], records[next]];
      const within = around.filter((record) => record !== undefined && record.at >= start && record.at < end);
      // Several names in a row go with several records: "INV-1 and INV-2 (Ana and Tom)".
      const from = Math.max(around[0]?.at ?? 0, within.length > 0 ? start : 0);
      const to = Math.min(around[1]?.at ?? Infinity, within.length > 0 ? end : Infinity);
      if ((all[place - 1]?.first ?? -1) >= from || (all[place + 1]?.first ?? Infinity) < to) continue;
      const isOwnLine = isLinked(tokens, start, name.first) && isLinked(tokens, name.last + 1, end);
      const tiedTo = (within.length > 0 ? within : isOwnLine ? around : []).find(
        (record) =>
          record !== undefined &&
          (record.at < name.first
            ? isLinked(tokens, record.at + 1, name.first)
            : isLinked(tokens, name.last + 1, record.at)),
      );
      if (tiedTo !== undefined) noteIfStranger(name, tiedTo, within.length > 0 ? within : around, findings);
    }
};

/** Whether nothing but a bullet, a row's number or a bar comes before that token. */
const opens = (tokens: Tokens, { start, form }: Sentence, at: number): boolean =>
  form === "item" && at - start <= 3 && tokens.slice(start, at).every(({ kind }) => kind !== "word");

const checkCaller = (
  tokens: Tokens,
  sentence: Sentence,
  name: Name,
  directory: Directory,
  findings: Findings,
): void => {
  const isTheirs = (digits: string): boolean =>
    name.contacts.some(({ phones }) => phones.some((phone) => phoneKey(phone) === digits));
  const beside = [name.first - 2, name.first - 1, name.last + 1, name.last + 2].flatMap((at) => {
    const token = tokens[at];
    return token?.kind === "phone" && at >= sentence.start && at < sentence.end ? [{ ...token, at }] : [];
  });
  if (beside.some(({ digits }) => isTheirs(digits))) return;
  for (const { at, digits, text } of beside) {
    const gap = textAt(tokens, at < name.first ? at + 1 : at - 1);
    // In a run of callers, a comma or a bar parts one from the next.
    const isEntry = sentence.mentions.length <= 2 && opens(tokens, sentence, Math.min(at, name.first)) && gap !== "and";
    if ((isEntry || gap === "(" || gap === "at") && directory.phones.has(digits))
      findings.callers.wrong.add(`${text} is given for ${name.name}, but is someone else's number`);
  }
};

export const checkNames = (
  tokens: Tokens,
  sentences: ReadonlyArray<Sentence>,
  facts: BriefFacts,
  findings: Findings,
): void => {
  const directory = directoryOf(facts);
  const names = sentences.map((sentence) => namesIn(tokens, sentence, directory));
  checkCustomers(tokens, sentences, names, findings);
  for (const [index, sentence] of sentences.entries()) {
    if (sentence.topic !== "callers") continue;
    for (const name of names[index] ?? []) {
      // An unknown caller may have left a name that a contact also has.
      const isUnknown = sentence.mentions.length === 1 && sentence.mentions[0]?.caller?.names.length === 0;
      if (name.isWaiting || (name.contacts.length > 0 && !isUnknown))
        checkCaller(tokens, sentence, name, directory, findings);
      const isBare = sentence.mentions.length === 0 && sentence.markers.length === 0 && !isApart(sentence.section);
      const endsEntry = tokens[name.last + 1]?.kind !== "word";
      if (isBare && endsEntry && sentence.pinned && name.contacts.length > 0 && opens(tokens, sentence, name.first))
        findings.callers.wrong.add(`${name.name} is listed as an unreturned caller, but is not one`);
    }
  }
};
