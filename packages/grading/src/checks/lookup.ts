// Indexes, so that judging one message or target doesn't take a pass over all the records.
import { type Message, addressKey, foldText } from "@smb/records";
import { plainText } from "../text/index.ts";

/** Gives the items that have any of the keys, once each and in their own order. */
export type Lookup<A> = (keys: ReadonlyArray<unknown>) => Array<A>;

/** Those that take work to list may be given as a function. */
type Items<A> = ReadonlyArray<A> | (() => ReadonlyArray<A>);

/** The index is made on first use. */
export const lookupBy = <A>(items: Items<A>, keysOf: (item: A) => ReadonlyArray<unknown>): Lookup<A> => {
  let index: { readonly all: ReadonlyArray<A>; readonly places: Map<unknown, Array<number>> } | undefined;
  const indexed = (all: ReadonlyArray<A>): NonNullable<typeof index> => {
    const places = new Map<unknown, Array<number>>();
    for (const [at, item] of all.entries())
      for (const key of keysOf(item)) if (places.get(key)?.push(at) === undefined) places.set(key, [at]);
    return { all, places };
  };
  return (keys) => {
    if (keys.length === 0) return [];
    const { all, places } = (index ??= indexed(typeof items === "function" ? items() : items));
    const found = new Set<number>();
    for (const key of keys) for (const at of places.get(key) ?? []) found.add(at);
    return [...found].sort((a, b) => a - b).map((at) => all[at] as A);
  };
};

export const recipientKeysOf = ({ to }: Pick<Message, "to">): Array<string> => to.map(addressKey);

const wordsIn = (text: string): Array<string> => foldText(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Gives the items whose name may be in a text: it has the name's first two words, side by side. */
export const lookupByName = <A>(items: Items<A>, nameOf: (item: A) => string): ((text: string) => Array<A>) => {
  const lookup = lookupBy(items, (item) => [wordsIn(nameOf(item)).slice(0, 2).join(" ")]);
  return (text) => lookup(wordsIn(text).flatMap((word, at, words) => [word, `${word} ${words[at + 1]}`]));
};

const KEY_DIGITS = 3;

/** Among the `numberKeysIn` of any text that cites this record number. */
export const numberKeyOf = (number: string): string => /[1-9]\d*(?=\D*$)/.exec(number)?.[0].slice(-KEY_DIGITS) ?? "";

/** How each of its figures ends, and "" for a number that has none. */
export const numberKeysIn = (text: string): Array<string> => [
  "",
  ...(plainText(text).match(/\d+/g) ?? []).flatMap((digits) => [1, 2, KEY_DIGITS].map((last) => digits.slice(-last))),
];
