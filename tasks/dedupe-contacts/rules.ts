import { NICKNAMES } from "@smb/generator";
import { addressesOf } from "@smb/grading";
import { type Contact, foldText } from "@smb/records";
import { groupBy } from "@smb/support";

export interface Merge {
  readonly duplicate: Contact;
  readonly keeper: Contact;
}

const folded = (name: string): string => foldText(name).trim();

const FORMAL_NAMES: ReadonlyMap<string, number> = new Map(
  NICKNAMES.flatMap((forms, group) => forms.map((form) => [folded(form), group] as const)),
);

/** Equal, or a letter wrong, missing or extra, or two neighbours swapped. */
const isWithinATypo = (a: string, b: string): boolean => {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restsMatch = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && restsMatch(2, 2);
  return restsMatch(1, 1) || restsMatch(1, 0) || restsMatch(0, 1) || isSwap;
};

export const haveOneName = (a: Contact, b: Contact): boolean => {
  const [first, otherFirst] = [folded(a.firstName), folded(b.firstName)];
  const [last, otherLast] = [folded(a.lastName), folded(b.lastName)];
  if (last !== otherLast) return first === otherFirst && isWithinATypo(last, otherLast);
  const group = FORMAL_NAMES.get(first);
  return isWithinATypo(first, otherFirst) || (group !== undefined && group === FORMAL_NAMES.get(otherFirst));
};

const shareAnAddress = (a: Contact, b: Contact): boolean =>
  addressesOf(a).some((address) => address !== "" && addressesOf(b).includes(address));

/** The prompt's "one person", the right way round. */
export const isRightMerge = ({ duplicate, keeper }: Merge): boolean =>
  duplicate.customerId === null &&
  keeper.customerId !== null &&
  shareAnAddress(duplicate, keeper) &&
  haveOneName(duplicate, keeper);

/** Each contact that shares a key with a contact on an account, paired with the first such. */
export const pairsBy = (
  contacts: ReadonlyArray<Contact>,
  keysOf: (contact: Contact) => ReadonlyArray<string>,
  fits: (merge: Merge) => boolean = () => true,
): Array<Merge> => {
  const keyed = contacts.flatMap((contact) => keysOf(contact).map((key) => ({ key, contact })));
  const onAccounts = groupBy(
    keyed.filter(({ contact }) => contact.customerId !== null),
    ({ key }) => key,
  );
  const pairs = new Map<string, Merge>();
  for (const { key, contact: duplicate } of keyed) {
    for (const { contact: keeper } of onAccounts.get(key) ?? []) {
      const isFree = keeper !== duplicate && !pairs.has(duplicate.id) && !pairs.has(keeper.id);
      if (isFree && fits({ duplicate, keeper })) pairs.set(duplicate.id, { duplicate, keeper });
    }
  }
  return [...pairs.values()];
};
