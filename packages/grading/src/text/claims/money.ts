// Amounts and numbers: whether the records have them, and whether an amount is given as what it is.
import { formatMoney } from "@smb/support";
import { standsAs, has } from "../read/cues.ts";
import { type Mention, type Sentence } from "../read/mention.ts";
import { amountsAmong, cites, documentsAmong, spellRecordNumber } from "../stated.ts";
import { type ClaimCheck, claim, factOf } from "./claim.ts";

export type MoneyRole = "owed" | "paid" | "total";

/** Rules of the grammar. The first that fits gives the role. */
const ROLES = [
  "no-role",
  "owed-part",
  "paid-part",
  "owed-after",
  "paid-after",
  "total-after",
  "owed-before",
  "paid-before",
  "total-before",
];
const COLUMNS = ["no-role-column", "owed-column", "paid-column", "total-column"];
const roleIn = (rule = ""): MoneyRole | null =>
  (["owed", "paid", "total"] as const).find((role) => rule.startsWith(role)) ?? null;

/** In a history, a row has the balance as it then stood. */
const HISTORY = /^\|? ?D \|/;

export const roleOf = (amount: Mention): MoneyRole | null => {
  const byColumn = standsAs(amount, "cell") ? COLUMNS.find((rule) => has(amount.column, rule)) : undefined;
  const role = roleIn(byColumn ?? ROLES.find((rule) => standsAs(amount, rule)));
  if (byColumn !== undefined)
    return HISTORY.test(amount.sentence.shape) && !amount.sentence.shape.includes("R") ? null : role;
  return amount.polarity === "affirmed" || role === "owed" || standsAs(amount, "subordinate") ? role : null;
};

const ROLE_NAMES = { owed: "the amount owed", paid: "the amount paid", total: "the total" };

const LABELLED =
  /\b(?:ref(?:erence)?|confirmation|account|acct|routing|aba|iban|swift|bic|ticket|case|order|po|tracking|transaction|claim|booking|job|customer|client|patient|code)\.?(?<link>(?: ?(?:number|num|no\.?|id|code|is|ending|in|[#:|])){0,4}) ?(?<![a-z])(?<code>[a-z\d]{1,34}(?:-[a-z\d]{1,12}){0,4})(?![\w@/]|[.,:]\d)/gi;
/** A date, a phone number or a quote's or an invoice's number, which other claims check. */
const NO_REFERENCE = /^(?:\d{4}-\d\d-\d\d|\d\d?-\d\d?-\d{4}|20\d\d|(?:\d{3}-){1,2}\d{4}|(?:q|inv)-?\d+)$/i;

const referencesIn = ({ text }: Sentence): Array<{ quote: string; code: string; digits: string }> =>
  (/\d/.test(text) ? [...text.matchAll(LABELLED)] : []).flatMap(({ 0: quote, groups: { code = "", link } = {} }) => {
    const digits = code.replace(/\D/g, "");
    // With nothing to tie it to the label, a short number may be a count or a house number.
    return digits.length < (link === "" && code === digits ? 6 : 4) || NO_REFERENCE.test(code)
      ? []
      : { quote, code, digits };
  });

const amountsOf = ({ mentions }: Sentence): Array<Mention<"amount">> => amountsAmong(mentions);

export const MONEY_CLAIMS: ReadonlyArray<ClaimCheck> = [
  claim("amounts", amountsOf, (amounts, truth) => ({ text, cents, exact }) => {
    // A rough figure is true only as someone's own words, said back.
    const isSaidBack = (source: string): boolean =>
      source.toLowerCase().includes(text.toLowerCase().replace(/^a /, ""));
    const isTrue = amounts.includes(cents) && (exact || factOf(truth, "sources")?.some(isSaidBack));
    return !isTrue && { quote: text, found: `${exact ? formatMoney(cents) : text}, which its records don't explain` };
  }),
  claim("roles", amountsOf, (figures) => (amount) => {
    const isWhole = standsAs(amount, "whole-total");
    const role = roleOf(amount) ?? (isWhole && amount.polarity === "affirmed" && !figures.owed ? "total" : null);
    const right = role === null ? undefined : figures[role];
    if (role === null || right === undefined || right.includes(amount.cents)) return false;
    if (role === "total" && figures.lines?.includes(amount.cents) && !isWhole) return false;
    const truth = right.length === 0 ? "" : `, which is ${[...new Set(right)].map(formatMoney).join(" or ")}`;
    return { quote: amount.text, found: `${formatMoney(amount.cents)} given as ${ROLE_NAMES[role]}${truth}` };
  }),
  claim(
    "numbers",
    ({ mentions }) => documentsAmong(mentions),
    (numbers) => (written) =>
      !numbers.some((number) => cites(written, number) || number.replace(/^#/, "") === written.digits) && {
        quote: written.text,
        found: `${spellRecordNumber(written)}, which isn't theirs`,
      },
  ),
  claim(
    "sources",
    referencesIn,
    (sources) =>
      ({ quote, code, digits }) =>
        !sources.some((source) => source.includes(digits) || source.includes(code)) && {
          quote,
          found: `"${quote}", which its records don't explain`,
        },
  ),
];
