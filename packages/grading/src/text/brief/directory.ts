// Which record, caller or customer each mention in a brief is of.
import { phoneKey } from "@smb/records";
import { cached, groupBy } from "@smb/support";
import type { NameFinder } from "../read/find.ts";
import type { Mention, Value } from "../read/mention.ts";
import { STREET } from "../read/spelling.ts";
import { cites, documentsAmong, parseRecordNumber, spellRecordNumber } from "../stated.ts";
import { joinedKeyOf } from "../words.ts";
import { type BriefCaller, type BriefContact, type BriefFacts, type Item, type BriefTopic, itemsOf } from "./facts.ts";

export interface Ref {
  readonly mention: Mention;
  /** Null for a customer's name, and for a number that no record has and that could be of either kind. */
  readonly topic: BriefTopic | null;
  readonly label: string;
  /** Whether the brief has to list it. */
  readonly wanted: boolean;
  readonly item?: Item;
  readonly caller?: BriefCaller;
  /** Everyone who goes by the name. */
  readonly contacts?: ReadonlyArray<BriefContact>;
}

export interface Directory {
  readonly items: ReadonlyArray<Item>;
  readonly known: NameFinder;
  readonly refOf: (mention: Mention) => Ref | undefined;
  /** Every number that is on file or in the call log. */
  readonly phones: ReadonlySet<string>;
}

const NEXT_WORD = /[ &.,/-]{0,3}?(?:and )?([\p{L}\d]+(?:'(?!s\b)\p{L}+)*)/uy;
/** Bare digits are a record's number, unless they are part of a figure, number a cheque or begin an address. */
const BARE_NUMBER = new RegExp(
  String.raw`(?<![\w$#.,/-]|(?:che(?:ck|que)|no\.?|ref|\)|\d) )\d+(?![.,/-]\d|(?: \w+){1,2} ${STREET}\b)`,
  "iy",
);

/** Finds the longest of those keys, however it is spaced. */
const finderOf = (values: ReadonlyMap<string, Value>): NameFinder => {
  const beginnings = new Set([...values.keys()].flatMap((key) => Array.from(key, (_, at) => key.slice(0, at + 1))));
  return (line, at) => {
    let [key, found]: [string, ReturnType<NameFinder>] = ["", undefined];
    NEXT_WORD.lastIndex = BARE_NUMBER.lastIndex = at;
    for (let word = NEXT_WORD.exec(line); word !== null; word = NEXT_WORD.exec(line)) {
      key += word[1]?.toLowerCase().replaceAll("'", "");
      if (!beginnings.has(key) || /^and /i.test(line.slice(at, at + 4))) break;
      const value = values.get(key);
      if (value !== undefined && line[NEXT_WORD.lastIndex] !== "@") found = { value, end: NEXT_WORD.lastIndex };
    }
    return found && /^\d+$/.test(line.slice(at, found.end)) && !BARE_NUMBER.test(line) ? undefined : found;
  };
};

export const directoryOf: (facts: BriefFacts) => Directory = cached((facts: BriefFacts): Directory => {
  const items = itemsOf(facts);
  const digitsOf = ({ number }: Item): string => parseRecordNumber(number)?.digits ?? joinedKeyOf(number);
  const byDigits = groupBy(items, digitsOf);
  const callers = [...facts.callers, ...(facts.otherCallers ?? [])];
  const contacts: ReadonlyArray<BriefContact> = [
    ...(facts.contacts ?? []),
    ...callers.flatMap(({ names, phone }) => names.map((name) => ({ name, phones: [phone] }))),
  ];
  const byName = groupBy(contacts, ({ name }) => joinedKeyOf(name));
  const names = [...items.flatMap(({ customerName }) => customerName ?? []), ...contacts.map(({ name }) => name)];
  const callerByName = new Map(
    facts.callers.flatMap((caller) => caller.names.map((name) => [joinedKeyOf(name), caller])),
  );
  const callerByPhone = new Map(facts.callers.map((caller) => [phoneKey(caller.phone), caller]));
  const refOf = (mention: Mention): Ref | undefined => {
    if (mention.kind === "record") {
      const item = byDigits.get(mention.digits)?.find(({ number }) => mention.prefix === "" || cites(mention, number));
      if (item) return { mention, topic: item.topic, label: item.number, wanted: item.standing === "listed", item };
      const topic = mention.prefix === "" ? null : mention.prefix === "q" ? "quotes" : "overdue";
      return documentsAmong([mention])[0] && { mention, topic, label: spellRecordNumber(mention), wanted: false };
    }
    if (mention.kind === "phone") {
      const caller = callerByPhone.get(mention.digits);
      return { mention, topic: "callers", label: mention.text, wanted: caller !== undefined, caller };
    }
    if (mention.kind !== "name") return undefined;
    const [caller, own] = [callerByName.get(joinedKeyOf(mention.name)), byName.get(joinedKeyOf(mention.name))];
    return { mention, topic: own ? "callers" : null, label: mention.name, wanted: !!caller, caller, contacts: own };
  };
  const known = finderOf(
    new Map([
      ...names.map((name): [string, Value] => [joinedKeyOf(name), { kind: "name", name }]),
      ...[...byDigits.keys()].map((digits): [string, Value] => [digits, { kind: "record", prefix: "", digits }]),
    ]),
  );
  const phones = [...callers.map(({ phone }) => phone), ...contacts.flatMap((contact) => contact.phones)];
  return { items, known, refOf, phones: new Set(phones.map(phoneKey)) };
});
