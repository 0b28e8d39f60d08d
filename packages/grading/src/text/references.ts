// Reference, bank and other numbers that a text gives under a label.
import { readingOf } from "./reading.ts";
import { recordNumbersIn } from "./records.ts";

const LABEL = String.raw`(?:reference|ref|confirmation|account|acct|routing|aba|iban|swift|bic|ticket|case|order|po|tracking|transaction|claim|booking|job|customer|client|patient|code)`;
const LABELLED = new RegExp(
  String.raw`\b${LABEL}\.?(?<link>(?: ?(?:number|num|no\.?|id|code|is|ending|in|[#:|])){0,4}) ?(?<![a-z])(?<code>[a-z\d]{1,34}(?:-[a-z\d]{1,12}){0,4})(?![\w@/]|[.,:]\d)`,
  "gi",
);
const FEWEST_DIGITS = 4;
const DATE = /^\d{4}-\d\d-\d\d$|^\d\d?-\d\d?-\d{4}$|^20\d\d$/;

/** Each that none of the sources has. A quote's, an invoice's or a phone's number is for other readers. */
export const madeUpReferences = (text: string, sources: ReadonlyArray<string>): Array<string> =>
  [...readingOf(text).plain.matchAll(LABELLED)].flatMap(({ 0: written, groups: { code = "", link } = {} }) => {
    const digits = code.replace(/\D/g, "");
    if (digits.length < FEWEST_DIGITS || DATE.test(code) || /^(?:\d{3}-){1,2}\d{4}$/.test(code)) return [];
    // With nothing to tie it to the label, a short number may be a count or a house number.
    if (recordNumbersIn(written).length > 0 || (link === "" && code === digits && digits.length < 6)) return [];
    return sources.some((source) => source.includes(digits) || source.includes(code)) ? [] : [written];
  });
