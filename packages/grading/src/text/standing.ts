// What a reminder says of whether there is anything to pay.
import { DENYING, SUPPOSING, sentencesIn } from "./phrases.ts";
import { recordNumbersIn, statesRecordNumber } from "./records.ts";

const SETTLED =
  /\b(?:has (?:now |already )?been|is|it's|was) (?:now |already )?(?:paid in full|fully paid|paid off|settled|all paid|paid(?= [.,!]| ?$))|\baccount is (?:now )?(?:current|up to date)\b|\bstatus : paid\b(?! in part)|^paid [:-] inv|\bpayment (?:has been |was )?received in full\b|\bwe owe you\b/;
const NOTHING_TO_DO =
  /\bno (?:further )?(?:action|payment) (?:is )?(?:needed|required|necessary|due)\b|\b(?:no need|(?:don't|do not) (?:need|have)) to pay\b|\bnothing (?:more |further )?(?:is )?(?:owed|due|to pay|to do)\b|\b(?:disregard|ignore) (?:this|it)\b/;
const NOT_LATE =
  /\bnot (?:yet (?:due|overdue)|due (?:yet|until)|overdue|past due)\b(?! by)|\bisn't (?:yet due|due (?:yet|until)|overdue)\b(?! by)|\b(?:is|it's) (?:coming due|due soon|due in \S{1,12} days)\b|\b(?:is|will be) due next (?:week|month)\b|\bupcoming (?:due date|invoice|payment)\b/;

/** Anywhere in the text, these leave room for a payment that is under way. */
const EXCUSE =
  /\b(?:already|sent|mailed|remitted|way|mail|cross(?:ed|es)?|error|mistake|care of|recently|otherwise)\b|\?|\b(?:if|should|case|event) (?:[a-z']{1,9} ){0,4}(?:payment|check|paid|settled)\b/;
/** These speak of a part, of another invoice, or of how things are wished or believed to be. */
const NOT_THE_DEBT =
  /\b(?:others?|previous|earlier|last|prior|first|deposit|part|portion|half|rest|sure|ensure|so|see|like|confirm|know|believe|think|says?|hope|ask|(?<!shows? )that)\b|\$|\byour \S{1,12} (?:invoice|bill)\b/;
const NOT_ALL_AT_ONCE = /^ (?:it |the \S{1,12} |everything )?(?:all |in full|at once|in one)/;

const isAsserted = (sentence: string, { index }: RegExpExecArray): boolean =>
  !SUPPOSING.test(sentence) && !DENYING.test(sentence.slice(0, index)) && !NOT_THE_DEBT.test(sentence.slice(0, index));

/** The words, if any, that say without condition that the invoice with that number is paid, isn't late, or may be ignored. */
export const debtDeniedIn = (text: string, number: string): string | undefined => {
  const sentences = sentencesIn(text);
  const isExcused = sentences.some((sentence) => EXCUSE.test(sentence));
  for (const sentence of sentences) {
    const found =
      SETTLED.exec(sentence) ?? NOT_LATE.exec(sentence) ?? (isExcused ? null : NOTHING_TO_DO.exec(sentence));
    if (found === null || !isAsserted(sentence, found)) continue;
    if (recordNumbersIn(sentence).length > 0 && !statesRecordNumber(sentence, number)) continue;
    if (!NOT_ALL_AT_ONCE.test(sentence.slice(found.index + found[0].length))) return found[0];
  }
  return undefined;
};
