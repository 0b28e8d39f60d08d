// Whether the customer named beside a record or a balance is the right one.
import { type Tokens, textAt } from "../token.ts";
import { keyOf, setOf } from "../words.ts";
import { type Name, type Names, type Party, keyed } from "./directory.ts";
import type { Findings, Item } from "./facts.ts";
import type { Mention } from "./mentions.ts";
import type { Sentence } from "./outline.ts";
import { lineOf } from "./phrases.ts";
import { type Ledger, subtotalsOf } from "./sums.ts";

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

export const checkCustomers = (
  tokens: Tokens,
  sentences: ReadonlyArray<Sentence>,
  names: Names,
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
      const fillsCell =
        within.length === 1 && [name.first - 1, name.last + 1].every((at) => textAt(tokens, at) === "|");
      const isRow = fillsCell && textAt(tokens, start) === "|";
      const tiedTo = isRow
        ? within[0]
        : (within.length > 0 ? within : isOwnLine ? around : []).find(
            (record) =>
              record !== undefined &&
              (record.at < name.first
                ? isLinked(tokens, record.at + 1, name.first)
                : isLinked(tokens, name.last + 1, record.at)),
          );
      if (tiedTo !== undefined) noteIfStranger(name, tiedTo, within.length > 0 ? within : around, findings);
    }
};

const OWES = /^(?:, who )?(?:still )?owes(?: us)? ¤|^[:(] ¤/;

/** "Ana owes $300", where that is the figure of another customer's record. */
export const checkShares = (
  tokens: Tokens,
  names: Names,
  items: ReadonlyArray<Item>,
  ledger: Ledger,
  findings: Findings,
): void => {
  const judged = new Set<string>();
  for (const name of names.flat()) {
    const said = OWES.exec(lineOf(tokens, name.last + 1, name.last + 7))?.[0];
    const amount = tokens[name.last + (said?.split(" ").length ?? 0)];
    if (!name.isCustomer || amount?.kind !== "amount" || !ledger.balances.has(amount.cents)) continue;
    const { cents, text } = amount;
    if (judged.has(name.name + text) || ledger.inPassing.has(cents)) continue;
    judged.add(name.name + text);
    const theirs = items.filter((item) => owns(name, item));
    const figures = [
      ...theirs.flatMap(({ balanceCents, totalCents, paidCents }) => [balanceCents, totalCents, paidCents]),
      ...subtotalsOf(theirs.filter(({ standing }) => standing !== "other")),
    ];
    const source = ledger.balances.get(cents);
    if (source !== undefined && !figures.includes(cents))
      findings[source.topic].wrong.add(`${text} is given for ${name.name}, but is the figure of ${source.number}`);
  }
};
