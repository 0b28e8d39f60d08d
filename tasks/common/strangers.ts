// Whom a task's title or a next action names, other than the people it is about.
import { NICKNAMES } from "@smb/generator";
import { lookupByName, plainText, statesName } from "@smb/grading";
import { type Contact, foldText, fullName } from "@smb/records";
import { MONTH_NAMES } from "@smb/support";

/** A capitalized word and the one before it, unless it begins a longer name such as "Victoria Street". */
const LONE_NAME =
  /(?<=(?:^|[^\p{L}])(\p{L}{0,8})\.?:? ?)(?<![\p{L}'-])(\p{Lu}\p{Ll}{1,30})(?![\p{L}-]| \p{Lu}\p{Ll})/gu;

/** A surname is often an everyday word ("Price the job"), so it counts only where a person is expected. */
const BEFORE_SURNAME = /^(?:call|callback|back|ring|phone|email|text|ask|contact|nudge|remind|with|from|mrs?|ms)$/i;

/** A first name and its nicknames. */
export const formsOf = (name: string): ReadonlyArray<string> =>
  NICKNAMES.find((forms) => forms.includes(name)) ?? [name];

/**
 * Finds those of `people` whom a text names, in full or by one name. `own` has the names and texts that rightly go with
 * it: a name that is in one of them is no stranger's.
 */
export const strangersAmong = (
  people: ReadonlyArray<Contact>,
): ((text: string, own: ReadonlyArray<string>) => Array<string>) => {
  const fullNamesIn = lookupByName(
    () => [...new Set(people.map(fullName))],
    (name) => name,
  );
  const firstNames = new Set(people.map(({ firstName }) => firstName));
  const lastNames = new Set(people.map(({ lastName }) => lastName));
  return (text, own) => {
    const inFull = fullNamesIn(text).filter((name) => foldText(text).includes(foldText(name)));
    const inPart = [...plainText(text).matchAll(LONE_NAME)].flatMap(([, before = "", word = ""]) =>
      !MONTH_NAMES.includes(word) && (firstNames.has(word) || (lastNames.has(word) && BEFORE_SURNAME.test(before)))
        ? word
        : [],
    );
    const isOwn = (name: string): boolean => formsOf(name).some((form) => own.some((one) => statesName(one, form)));
    return [...new Set([...inFull, ...inPart])].filter((name) => statesName(text, name) && !isOwn(name));
  };
};
