// Whether a task's title sends the invoice the wrong way. The patterns see the two jobs as RIGHT and WRONG.
import type { Task } from "@smb/records";
import type { Fix } from "../rules.ts";

const LEAD_IN = String.raw`[\s:=("'*]{1,6}(?:(?:the )?job[\s:("'*]{1,4})?`;
const ASIDE = String.raw`["'*]{0,2}(?: \([^()]{1,60}\))?`;
const UNDENIED = String.raw`(?<!(?:\bnot|n't|\bnever)\b[^.;,]{0,30})`;
const THE_INVOICE = String.raw`(?: (?:it|this|the|invoice|#?\d{3,9}|#?inv[-_]?\w{1,20})){1,3}${ASIDE}`;
const ONTO = String.raw`(?: over| back)? (?:to|onto|against|under)`;

/** What comes just before the job where the invoice belongs. */
const DESTINATIONS = [
  String.raw`\bfrom${LEAD_IN}RIGHT${ASIDE} (?:to|onto)`,
  String.raw`\b(?:replace|swap)${LEAD_IN}RIGHT${ASIDE} (?:with|for)`,
  String.raw`RIGHT${ASIDE} ?(?:->|=>|→)`,
  String.raw`\b(?:should|must|needs to) (?:be|go)(?: on| (?:re-?)?(?:tied|linked|moved|issued|attached|assigned)${ONTO}|${ONTO})?`,
  String.raw`${UNDENIED}\b(?:move|switch|change|transfer|re-?(?:link|assign|point|issue|tie|attach|bill))(?:${THE_INVOICE})?${ONTO}`,
  // These are nouns as well ("the link to"), so they need their object.
  String.raw`${UNDENIED}\b(?:link|tie|attach|assign)${THE_INVOICE}${ONTO}`,
  String.raw`${UNDENIED}\bbelongs? (?:to|on|with|under)`,
  String.raw`${UNDENIED}\b(?:right|correct) (?:job|one)(?: is)?`,
];

const MISDIRECTED = new RegExp(
  [
    `(?:${DESTINATIONS.join("|")})${LEAD_IN}WRONG`,
    String.raw`${UNDENIED}(?:RIGHT${ASIDE} or${LEAD_IN}WRONG|WRONG${ASIDE} or${LEAD_IN}RIGHT)`,
  ].join("|"),
);

/** Whether the title plainly gives the job that the invoice is on now as where it belongs, or may belong. */
export const offersTheWrongJob = ({ title }: Task, { wrongJob, rightJob }: Fix): boolean => {
  const [right, wrong] = [rightJob.title.toLowerCase(), wrongJob.title.toLowerCase()];
  const byId = title
    .toLowerCase()
    .replaceAll(rightJob.id.toLowerCase(), "RIGHT")
    .replaceAll(wrongJob.id.toLowerCase(), "WRONG");
  const titlesTell = !right.includes(wrong) && !wrong.includes(right);
  return MISDIRECTED.test(titlesTell ? byId.replaceAll(right, "RIGHT").replaceAll(wrong, "WRONG") : byId);
};
