import {
  type Allowance,
  type Check,
  type Duty,
  type Evidence,
  type Lookup,
  type Target,
  type Verifier,
  changesIn,
  fieldOf,
  foundIn,
  goal,
  guard,
  isExempt,
  lookupBy,
  mayRemove,
  targetsOf,
  though,
  verifierOf,
} from "@smb/grading";
import { type Contact, type Dataset, fullName, isValidEmail, isValidPhone } from "@smb/records";
import { isJsonObject, sameJson } from "@smb/support";
import { type Merge, isRightMerge } from "./rules.ts";
import { alternatives, solution } from "./solve.ts";

export interface MergeTarget extends Merge, Target {}

export const mergeTargets = ({ initial, before }: Evidence): ReadonlyArray<MergeTarget> => {
  const merges = initial.anomalies.flatMap(({ kind, recordIds }) => {
    const [duplicate, keeper] = kind === "duplicate-contact" ? recordIds.map((id) => before.get("contacts", id)) : [];
    return duplicate && keeper && !isExempt(initial, duplicate) ? [{ duplicate, keeper }] : [];
  });
  return targetsOf(merges.filter(isRightMerge), ({ duplicate, keeper }) => ({
    name: fullName(keeper),
    recordIds: [duplicate.id, keeper.id],
  }));
};

const described = (contact: Contact): string => `${fullName(contact)} (${contact.id})`;

const checksOf = (
  { after }: Evidence,
  target: MergeTarget,
  [merge]: ReadonlyArray<Dataset["events"][number]>,
): Array<Check> => {
  const { duplicate, keeper } = target;
  const wentElsewhere = merge !== undefined && merge.subjectId !== keeper.id;
  return [
    goal("merged", {
      target,
      expected: `${described(duplicate)} to be merged into ${described(keeper)}`,
      told: () => `Didn't merge the two records of ${fullName(keeper)}`,
      findings: [
        after("contacts", duplicate.id) !== undefined && "it still there",
        wentElsewhere && "it merged elsewhere",
      ],
    }),
    guard("right-record-kept", {
      target,
      expected: `${described(keeper)}, which is on the account, to be the record kept`,
      told: though("the record on the account was the one to keep"),
      findings: [
        after("contacts", keeper.id) === undefined && "it deleted",
        wentElsewhere && `its duplicate merged into ${merge.subjectId}`,
      ],
    }),
    // The two records are one customer.
  ].map((check) =>
    check.pass ? check : { ...check, customers: [{ id: keeper.customerId ?? keeper.id, name: fullName(keeper) }] },
  );
};

const lookAlikesLeftAlone = ({ changes }: Evidence, targetsWith: Lookup<MergeTarget>): Check =>
  guard("look-alikes-left-alone", {
    expected: "nobody merged away who isn't a duplicate",
    told: though("they are different people"),
    findings: changesIn(changes, "contacts").map(
      ({ id, before, after }) =>
        before !== null &&
        after === null &&
        targetsWith([id]).length === 0 &&
        foundIn(before, `${described(before)} gone`),
    ),
  });

const isBlank = (field: string, value: unknown): boolean =>
  typeof value !== "string" ||
  (field === "email" && !isValidEmail(value)) ||
  (field === "phone" && !isValidPhone(value));

/** A kept record may gain what its duplicate had and it lacked. Notes are joined. */
const gapFilling =
  (targetsWith: Lookup<MergeTarget>): Allowance =>
  ({ collection, id, after }, field = "") =>
    collection === "contacts" &&
    targetsWith([id]).some(({ keeper, duplicate }) => {
      if (keeper.id !== id || after === null) return false;
      const [was, offered, is] = [keeper, duplicate, after].map((record) => fieldOf(record, field));
      if (field !== "notes") return isBlank(field, was) && is === offered;
      return typeof is === "string" && !!offered && [was ?? "", offered].every((notes) => is.includes(String(notes)));
    });

/** Whatever named a duplicate that is gone may name its keeper instead. */
const repointing = (merged: ReadonlyArray<MergeTarget>): Allowance => {
  const keepers = new Map<unknown, string>(merged.map(({ duplicate, keeper }) => [duplicate.id, keeper.id]));
  const repointed = (value: unknown): unknown => {
    if (Array.isArray(value)) return [...new Set(value.map(repointed))];
    if (!isJsonObject(value)) return keepers.get(value) ?? value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, repointed(inner)]));
  };
  return ({ before, after }, field) =>
    field !== undefined && sameJson(repointed(fieldOf(before, field)), repointed(fieldOf(after, field)));
};

export const duty: Duty<MergeTarget> = {
  name: "duplicates",
  problem: "duplicate-contact",
  targets: mergeTargets,
  writesNothing: true,
  review: (evidence, targets) => {
    const merged = targets.filter(({ duplicate }) => evidence.after("contacts", duplicate.id) === undefined);
    const duplicateIds = merged.map(({ duplicate }) => duplicate.id);
    const targetsWith = lookupBy(targets, ({ recordIds }) => recordIds);
    const mergesOf = lookupBy(evidence.added("events"), ({ type, data }) =>
      type === "ContactsMerged" ? [data.mergedId] : [],
    );
    return {
      checks: [
        ...targets.flatMap((target) => checksOf(evidence, target, mergesOf([target.duplicate.id]))),
        lookAlikesLeftAlone(evidence, targetsWith),
      ],
      scope: { allow: [mayRemove("contacts", duplicateIds), gapFilling(targetsWith), repointing(merged)] },
    };
  },
  solution,
  alternatives,
};

export const verifier: Verifier = verifierOf(duty);
