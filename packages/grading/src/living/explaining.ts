// What an owner is told of a living task's error beside its sentence: whom it touched, and the rule that it broke.
import { HANDBOOK } from "@smb/sandbox";
import { type Basis, type Check, checkName } from "../checks/check.ts";
import { booksOfDay, customersOf, distinctCustomers } from "../telling/books.ts";
import { inPlainWords } from "../telling/names.ts";
import type { Day, DutyChecks } from "./duty.ts";
import { SHARED_CHECKS } from "./general.ts";
import { type AnyRule, entryInForce } from "./handbook.ts";

const ruleBehind = (day: Day, rule: AnyRule | undefined): Array<Basis> => {
  const entry = rule && day.table(HANDBOOK).get(entryInForce(day, rule));
  return entry ? [{ kind: "rule", source: `The handbook, "${entry.title}"`, text: entry.text, recordIds: [] }] : [];
};

export const explained = (day: Day, check: Check, checks: DutyChecks = {}): Check => {
  if (check.pass) return check;
  const books = booksOfDay(day);
  const entries = check.recordIds.flatMap((id) => books.find(id) ?? []);
  const sentence = inPlainWords(books, check.detail);
  const name = checkName(check);
  const { heading, rule = SHARED_CHECKS[name] } = checks[name] ?? {};
  const basis = check.basis ?? ruleBehind(day, rule);
  return {
    ...check,
    ...(heading && { heading }),
    ...(sentence !== check.detail && { sentence }),
    customers: distinctCustomers(entries.flatMap((entry) => customersOf(books, entry))),
    ...(basis.length > 0 && { basis }),
  };
};
