// Whether a text states an amount, a record's number, a phone number or some words.
import { phoneKey } from "@smb/records";
import { cue, sayings } from "./read/cues.ts";
import { type Mention, ofKind } from "./read/mention.ts";
import { read } from "./read/read.ts";
import { endOfKey, joinedKeyOf, wordsSeenIn } from "./words.ts";

/** "Your balance will be $0" and "Tax: $0.00" give no figure. */
const isNoFigure = cue(
  "((will|would)( then)? be|balance( down)? to) §",
  String.raw`(tax(es)?|fees?|discounts?|shipping|interest|adjustments?)( \(N ?%\))?[ :|-]{1,4}§`,
);
const isDenied = cue("(not|[a-z]{2,5}n't|no longer)( owe( us)?)? §");

export const amountsAmong = (mentions: ReadonlyArray<Mention>): Array<Mention<"amount">> =>
  ofKind(mentions, "amount").filter((amount) => amount.cents > 0 || !isNoFigure(amount));

export const amountsIn = (text: string): Array<Mention<"amount">> => amountsAmong(read(text).mentions);

export const statesAmount = (text: string, cents: number): boolean =>
  amountsIn(text).some((amount) => amount.exact && amount.cents === cents && !isDenied(amount));

/** Each amount in the text that is none of the allowed ones, once. A rounded one, such as "$3.5k", never is. */
export const unexplainedAmounts = (text: string, allowedCents: Iterable<number>): Array<number> => {
  const allowed = new Set(allowedCents);
  return [...new Set(amountsIn(text).flatMap(({ cents, exact }) => (exact && allowed.has(cents) ? [] : cents)))];
};

type Written = Pick<Mention<"record">, "prefix" | "digits">;

/** Undefined for a number of another shape, such as "2026-A-17", which a user's own file may have. */
export const parseRecordNumber = (number: string): Written | undefined => {
  const [, prefix, digits] = /^([a-z]{0,7})-?(\d{3,12})$/i.exec(number) ?? [];
  return prefix === undefined || digits === undefined ? undefined : { prefix: prefix.toLowerCase(), digits };
};

const isUsual = (prefix: string): boolean => prefix === "q" || prefix === "inv";

/** "Estimate 1173" also cites EST-1173, whose prefix we can't tell from an invoice's. */
export const cites = ({ prefix, digits }: Written, number: string): boolean => {
  const wanted = number.endsWith(digits) ? parseRecordNumber(number) : undefined;
  return (
    wanted?.digits === digits &&
    (prefix === wanted.prefix || prefix === "" || (isUsual(prefix) && !isUsual(wanted.prefix)))
  );
};

export const spellRecordNumber = ({ prefix, digits }: Written): string =>
  prefix === "" ? `#${digits}` : `${prefix.toUpperCase()}-${digits}`;

/** Those that can only be a quote's or an invoice's, unlike a part's "WH-500". */
export const documentsAmong = (mentions: ReadonlyArray<Mention>): Array<Mention<"record">> =>
  ofKind(mentions, "record").filter(({ prefix }) => prefix === "" || isUsual(prefix));

/** Every quote or invoice number in the text, once, spelled "Q-1173", "INV-2210" or, if it could be either, "#1173". */
export const recordNumbersIn = (text: string): Array<string> => [
  ...new Set(documentsAmong(read(text).mentions).map(spellRecordNumber)),
];

export const statesRecordNumber = (text: string, number: string): boolean => {
  if (parseRecordNumber(number)) return read(text).mentions.some((one) => one.kind === "record" && cites(one, number));
  const key = joinedKeyOf(number);
  return wordsSeenIn(text).some((_, at, words) => endOfKey(words, at, key) >= 0);
};

/**
 * Whether the text says one of those words or phrases as a fact: `affirms(text, ["ready", "finished"])`. Not where it
 * is denied ("is not ready"), supposed ("once it is ready") or asked ("is it ready?").
 */
export const affirms = (text: string, words: ReadonlyArray<string>): boolean => {
  // Each is read as the text is, so that case, accents and hyphens make no difference.
  const shapes = [words].flat().flatMap((word) =>
    read(word)
      .sentences.map(({ shape }) => shape)
      .filter(Boolean),
  );
  if (shapes.some((shape) => /[A-Z]/.test(shape)))
    throw new Error(
      "affirms takes words alone: for an amount, a number, a date or a time, use statesAmount and its like",
    );
  if (shapes.length === 0) return false;
  const find = sayings(
    ...shapes.map((shape) =>
      shape.replace(/[^\w ]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`),
    ),
  );
  return read(text).sentences.some((sentence) => find(sentence).some(({ polarity }) => polarity === "affirmed"));
};

/** The digits of each phone number in the text, once, as `phoneKey` gives them; seven where no area code is written. */
export const phonesIn = (text: string): Array<string> => [
  ...new Set(ofKind(read(text).mentions, "phone").map(({ digits }) => digits)),
];

/** The area code is needed: one company's contacts share their last seven digits across area codes. */
export const statesPhone = (text: string, phone: string): boolean => phonesIn(text).includes(phoneKey(phone));
