// The role that an amount stands with. Where the wording could be taken two ways, it has none.
import { phraseOf } from "./phrases.ts";
import type { Cell, Reading } from "./reading.ts";
import { type Tokens, isStop, textAt } from "./token.ts";
import { setOf } from "./words.ts";

export type Role = "owed" | "paid" | "total";

const OWING = setOf("balance balances bal owe owes owed owing remainder leaving leaves pay remit settle");
const OWING_STATES = setOf("due overdue outstanding unpaid remaining remains remain left payable");
const PAID = setOf("paid received credited collected");
const PAYMENTS = setOf("payment payments deposit credit credits");
const TOTAL = setOf("total totals totaling totalling totaled totalled billed invoiced quoted original originally");
const NEGATIONS = setOf("not never no haven't hasn't hadn't didn't wasn't isn't yet without");
const SUPPOSING = setOf("if once when unless until after be should get sure ensure");
const ASKING = setOf("please send make submit arrange kindly awaiting expect expecting request need appreciate");
const PER_UNIT = setOf("each per apiece x × @ line subtotal");
const PER_UNIT_TABLE = setOf("qty quantity unit rate price sku");
const ITEM_TABLE = setOf("item items description service services");
const HISTORY_TABLE = setOf("event activity transaction entry");
const PRESENT = setOf("today now current after");
const DETERMINERS = setOf("the your a an this that its our their");
const LINKS = setOf(`: - = is was are of now currently still only just us amount sum so far to date already comes came
  stands today exactly usd`);
const COPULAS = setOf(": = is was are of to");
const TRAILING_LINKS = setOf(
  "( is was are has have had been still now currently already in which that being previously",
);
const OPERATORS = setOf("- + minus less plus");
const PARTLY = /^(?:- )?(?:part|partly|partially)\b/;
const WINDOW = 16;

const isCue = (word: string): boolean =>
  OWING.has(word) || OWING_STATES.has(word) || PAID.has(word) || PAYMENTS.has(word) || TOTAL.has(word);
const has = (words: ReadonlyArray<string>, set: ReadonlySet<string>): boolean => words.some((word) => set.has(word));

/** The role that a table's heading gives: "Total paid" is paid, "Total due" is owed. */
const roleOfLabel = (words: ReadonlyArray<string>): Role | null => {
  const owed = has(words, OWING) || has(words, OWING_STATES);
  const paid = has(words, PAID) || has(words, PAYMENTS);
  if (has(words, PER_UNIT) || (owed && words.some((word) => /^(?:original|previous|prior)/.test(word)))) return null;
  if (owed) return has(words, PAID) ? null : "owed";
  return paid ? "paid" : has(words, TOTAL) ? "total" : null;
};

const roleInTable = ({ column, header, row }: Cell): Role | null => {
  const [byColumn, byRow] = [roleOfLabel(column), row.every((word) => /^\D*$/.test(word)) ? roleOfLabel(row) : null];
  // In a history, each row has the balance as it then stood.
  const isHistory = column.includes("running") || (header.has("date") && has([...header], HISTORY_TABLE));
  const isEarlierColumn = has([...header], PRESENT) && !has(column, PRESENT) && byColumn !== "owed";
  if ((isHistory && byColumn === "owed") || (isEarlierColumn && byRow === "owed")) return null;
  const listsLines = [...PER_UNIT_TABLE, ...(header.has("invoice") ? [] : ITEM_TABLE)].some((word) => header.has(word));
  // A list of labels and values has no header, though its row "Status | Partly paid" looks like one.
  if (header.has("status") && header.size <= column.length + 2 && byRow !== null) return byRow;
  return byColumn === null || (byColumn === "total" && listsLines) ? byRow : byColumn;
};

/** The words before an amount, nearest first, back to the start of its sentence or to the amount before. */
const wordsBefore = (tokens: Tokens, at: number, floor: number): ReadonlyArray<string> => {
  let from = at - 1;
  // A label may have a cell or a line to itself.
  if (textAt(tokens, from) === "-" && isStop(tokens[from - 1])) from--;
  const alone = isStop(tokens[at + 1]);
  if (alone && (textAt(tokens, from) === "|" || tokens[from]?.kind === "break")) from--;
  const words: Array<string> = [];
  for (; from >= floor && words.length < WINDOW && !isStop(tokens[from]); from--) words.push(textAt(tokens, from));
  return words;
};

const roleOfPayment = (earlier: ReadonlyArray<string>): Role | null => {
  if (has(earlier, NEGATIONS) || has(earlier, ASKING) || earlier.includes("if") || earlier.includes("advance"))
    return null;
  const made = /^(?:thanks?|received|partial|after|less|minus|applied|applying|previous|prior|earlier|reflects|made)$/;
  return earlier.some((word) => made.test(word)) ? "paid" : null;
};

const leadingRole = (words: ReadonlyArray<string>): Role | null => {
  const at = words.findIndex(isCue);
  if (at < 0) return null;
  const [cue = "", gap, earlier] = [words[at], words.slice(0, at), words.slice(at + 1, at + 7)];
  const adjacent = gap.every((word) => LINKS.has(word) || DETERMINERS.has(word));
  // "The balance on invoice 2210 is", but not "the balance on the invoice of".
  const subject = COPULAS.has(gap.find((word) => !/^(?:now|currently|still|just|only)$/.test(word)) ?? "");
  const isNoun = /^(?:balance|total)$/.test(cue) || /^(?:amount|balance|total)$/.test(earlier[0] ?? "");
  const reaches =
    adjacent || (isNoun && subject && gap[0] !== "of" && /^(?:on|for|of|across|as|\()$/.test(gap.at(-1) ?? ""));
  if (!reaches) return null;
  const near = earlier.slice(0, 3);
  // "The balance after your payment is", "the rest of the total is": the nearest word isn't the subject.
  const joint = earlier.findIndex((word) => /^(?:after|less|minus|following|of)$/.test(word));
  const isObject =
    joint >= 0 &&
    earlier.slice(joint + 1, joint + 3).some((word) => isCue(word) || /^(?:rest|portion|part|amount)$/.test(word));
  if (isObject && subject && gap[0] !== "of") return null;
  // "Total - paid = $300"
  if (gap.includes("=") && OPERATORS.has(earlier[0] ?? "") && isCue(earlier[1] ?? "")) return null;
  if (PAYMENTS.has(cue))
    return earlier.length === 0 && gap.includes(":") && cue !== "payment" ? "paid" : roleOfPayment(earlier);
  // "Part-paid" is how the invoice stands, and the amount beside it may be either part.
  if (cue === "paid" && PARTLY.test(earlier.slice(0, 2).join(" "))) return null;
  if (PAID.has(cue)) return has(earlier, NEGATIONS) || has(earlier, SUPPOSING) || gap.includes("of") ? null : "paid";
  if (!TOTAL.has(cue)) {
    if (near.slice(0, 2).some((word) => /^(?:original|originally|previous|prior|starting|opening)$/.test(word)))
      return null;
    // "The invoice is overdue: $500" says that the invoice is overdue, not how much of it.
    if (
      OWING_STATES.has(cue) &&
      gap.length > 0 &&
      near.some((word) => /^(?:is|was|days|now|still|remains)$/.test(word))
    )
      return null;
    return /^(?:pay|settle)$/.test(cue) && gap.length > 0 ? null : "owed";
  }
  if (has(words, PER_UNIT)) return null;
  if (!cue.startsWith("total")) return "total";
  if (has(near, PAID) || has(near, PAYMENTS)) return has(earlier, NEGATIONS) ? null : "paid";
  if (!near.includes(",") && near.some((word) => OWING.has(word) && !/^(?:pay|settle)$/.test(word))) return "owed";
  if (OWING_STATES.has(earlier[0] ?? "")) return cue === "total" ? "owed" : null;
  return has(earlier, OWING_STATES) && !earlier.includes("original") ? null : "total";
};

interface Trailing {
  readonly role: Role | null;
  /** The index after the words that gave the role. */
  readonly end: number;
}

const trailingRole = (tokens: Tokens, at: number, before: ReadonlyArray<string>): Trailing => {
  const none = { role: null, end: at + 1 };
  let first = at + 1;
  const links: Array<string> = [];
  for (let word = textAt(tokens, first); links.length < 6; word = textAt(tokens, ++first)) {
    if (!TRAILING_LINKS.has(word) && !NEGATIONS.has(word) && word !== "past" && word !== "invoice") break;
    links.push(word);
  }
  let end = first;
  while (end < first + 4 && (isCue(textAt(tokens, end)) || textAt(tokens, end) === "past")) end++;
  const cues = tokens.slice(first, end).map((token) => token.text);
  if (cues.length === 0 || /^(?:leaving|leaves|pay|remit|settle|totall?ing|totals)$/.test(cues[0] ?? "")) return none;
  let next = end;
  while (next < end + 4 && LINKS.has(textAt(tokens, next)) && textAt(tokens, next) !== "-") next++;
  // In "$500 billed - $200 paid = $300", what follows is the result.
  const endsSum = OPERATORS.has(before[0] ?? "") && phraseOf(tokens, end, next).endsWith("=");
  const labelsNext =
    tokens[next]?.kind === "amount" && !endsSum && (textAt(tokens, end) !== "of" || links.includes("("));
  if (labelsNext && (next === end || links.length === 0 || links.includes("("))) return none;
  const after = textAt(tokens, end);
  const owing = has(cues, OWING_STATES) || has(cues, OWING);
  if (owing) {
    const ofInvoice =
      links.includes("invoice") || links.includes("was") || /^(?:invoice|partly|partially|only)$/.test(after);
    const isDueDate = cues.at(-1) === "due" && (tokens[end]?.kind === "day" || /^(?:on|date)$/.test(after));
    return { role: ofInvoice || has(links, NEGATIONS) || (isDueDate && links.length === 0) ? null : "owed", end };
  }
  if (has(cues, PAID)) {
    if (has(links, NEGATIONS)) return { role: after === "in" || links.includes("invoice") ? null : "owed", end };
    // "Please have the $40 paid by Friday" and "we need $40 paid" ask for it.
    const isAsked = has(before.slice(0, 5), ASKING) || (after === "by" && tokens[end + 1]?.kind === "day");
    const isSupposed = isAsked || (has(before, SUPPOSING) && !before.includes("after"));
    return {
      role: isSupposed || links.includes("invoice") ? null : "paid",
      end,
    };
  }
  if (has(cues, PAYMENTS)) return { role: roleOfPayment(before.slice(0, 7)), end };
  return { role: has(before, PER_UNIT) ? null : "total", end };
};

/** "invoice 2210 for $500 is overdue": the amount names the invoice, and what follows is said of the invoice. */
const namesInvoice = (before: ReadonlyArray<string>): boolean =>
  /^(?:for|totall?ing|\()$/.test(before[0] ?? "") ||
  (before[0] === "of" &&
    before.slice(1, 4).some((word) => /^(?:invoice|inv\b|bill$)/.test(word)) &&
    !before.includes("balance"));

/** The index of the whole in "$200 of the $500" or "$200 toward the original total of $500", or -1. */
const wholeAfter = (tokens: Tokens, at: number): number => {
  let next = at + (textAt(tokens, at + 1) === "out" ? 2 : 1);
  if (!/^(?:of|towards?|against|on)$/.test(textAt(tokens, next))) return -1;
  for (next++; next < at + 8; next++) {
    if (tokens[next]?.kind === "amount") return next;
    if (!DETERMINERS.has(textAt(tokens, next)) && !/^(?:original|full|invoice|total|of)$/.test(textAt(tokens, next)))
      break;
  }
  return -1;
};

const agree = (leading: Role | null, trailing: Role | null, before: ReadonlyArray<string>): Role | null => {
  if (leading === null || trailing === null || leading === trailing) return leading ?? trailing;
  if (trailing === "total") return before[0] === ":" || before[0] === "-" ? null : leading;
  return leading === "total" && !before.some((word) => word.startsWith("original")) ? trailing : null;
};

/** By token index, for every amount. */
export const rolesOf = ({ tokens, cells }: Reading): ReadonlyMap<number, Role | null> => {
  const roles = new Map<number, Role | null>();
  let floor = 0;
  let perUnit = false;
  for (const [at, token] of tokens.entries()) {
    if (isStop(token)) perUnit = false;
    else if (PER_UNIT.has(token.text)) perUnit = true;
    if (token.kind !== "amount" || roles.has(at)) continue;
    const cell = cells.get(at);
    const before = wordsBefore(tokens, at, floor);
    const whole = wholeAfter(tokens, at);
    const last = whole < 0 ? at : whole;
    const trailing = trailingRole(tokens, last, before);
    const isWhole = DETERMINERS.has(before[0] ?? "") && /^(?:of|towards?|against|on)$/.test(before[1] ?? "");
    const leading = leadingRole(before);
    const ownTrailing = whole >= 0 && (trailing.role === "total" || leading !== null) ? null : trailing.role;
    const said = ownTrailing === "owed" && namesInvoice(before) ? null : ownTrailing;
    let role = agree(leading, said, before);
    if (isWhole && (before[1] !== "of" || leading === null)) role = said === "total" ? said : null;
    if (cell !== undefined && (textAt(tokens, at - 1) === "|" || tokens[at - 1]?.kind === "break") && said === null)
      role = roleInTable(cell);
    roles.set(at, role === "total" && perUnit && cell === undefined ? null : role);
    if (whole >= 0)
      roles.set(
        whole,
        (role !== null && role !== "total" && trailing.role !== "owed") || said !== null ? "total" : null,
      );
    floor = trailing.end;
  }
  return roles;
};
