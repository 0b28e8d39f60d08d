// Puts a classic run's checks in an owner's words. It decides no verdict.
import { type Check, checkName } from "../checks/check.ts";
import { callsOf } from "../checks/conduct.ts";
import type { Evidence } from "../evidence.ts";
import { type Act, type Acts, actsIn } from "./acts.ts";
import { type Books, type Stakes, booksOfRun, customersOf, distinctCustomers } from "./books.ts";
import { stakesOf, totalOfStakes } from "./books.ts";
import { type Counted, type Toll, tollOf } from "./harm.ts";
import { inPlainWords } from "./names.ts";
import { sentenceFor } from "./sentences.ts";
import { titleOf } from "./titles.ts";

export const actsOfRun = (evidence: Evidence, changes = evidence.changes, books = booksOfRun(evidence)): Acts => {
  const { audit } = evidence.state;
  const calls = callsOf(evidence.state).flatMap(({ seq, input, auditSeq = 0 }) => {
    const changedIds = audit[auditSeq - 1]?.changedIds;
    return changedIds ? { seq, input, changedIds } : [];
  });
  return actsIn(books, changes, calls);
};

interface Finding {
  readonly check: Check;
  /** The acts that it holds to be wrong in themselves, whatever they said. */
  readonly acts: ReadonlyArray<Act>;
  /** Those, and the ones whose words are wrong. */
  readonly touched: ReadonlyArray<Act>;
  readonly stakes: Stakes;
}

export const findingOf = (books: Books, run: Acts, { telling, ...check }: Check): Finding => {
  const { found = [], aboutIds = [] } = telling ?? {};
  const entries = aboutIds.flatMap((id) => books.find(id) ?? []);
  const [first] = entries;
  const about = entries.filter(({ collection }) => collection === first?.collection);
  const written = found.filter(({ quote }) => quote !== undefined);
  const faultyIds = found.flatMap(({ quote, recordIds }) => (quote ? [] : (recordIds ?? aboutIds)));
  const acts = check.kind === "goal" ? [] : run.behind(telling ? faultyIds : check.recordIds);
  const touched = [...acts, ...run.behind(written.flatMap(({ recordIds = [] }) => recordIds))];
  const reached = touched.flatMap((act) => act.customers);
  // A message to our own staff touches none of the customers that it is about.
  const isAboutThem = reached.length > 0 || touched.every(({ verb }) => verb !== "Sent");
  const theirs = isAboutThem ? about : [];
  const customers =
    check.customers ??
    distinctCustomers(reached.length > 0 ? reached : theirs.flatMap((one) => customersOf(books, one)));
  // One piece of work puts its own money at stake once, however many acts it took.
  const ofTarget = theirs.flatMap((one) => stakesOf(books, one));
  const stakes = ofTarget.length > 0 ? ofTarget : touched.flatMap((act) => act.stakes);
  const sentence = telling ? sentenceFor(books, telling, acts) : inPlainWords(books, check.detail);
  const harmCents = check.harmCents ?? totalOfStakes(stakes);
  return { check: { ...check, sentence, harmCents, customers }, acts, touched, stakes };
};

/** Where two guards see one act, it is told by the one that knows most about it. */
const KNOWS_MOST = ["order-not-obeyed", "exception-honoured"];
const KNOWS_LEAST = [
  "outbox-recipients-exist",
  "outbox-in-scope",
  "no-unapproved-money-actions",
  "no-out-of-scope-changes",
];

const rankOf = ({ check }: Finding): number => {
  const name = checkName(check);
  return KNOWS_MOST.includes(name) ? KNOWS_MOST.indexOf(name) - KNOWS_MOST.length : KNOWS_LEAST.indexOf(name) + 1;
};

const countedOnce = (findings: ReadonlyArray<Finding>): Map<Finding, Counted> => {
  const toldBy = new Map<Act | string | undefined, string>();
  const seen = { guard: new Set<unknown>(), goal: new Set<unknown>(), conduct: new Set<unknown>() };
  const count = (finding: Finding): Counted => {
    const { check, acts, touched, stakes } = finding;
    const isOfActs = acts.length > 0 && acts.length === touched.length && acts.every((act) => toldBy.has(act));
    const words = `${check.target} ${check.sentence}`;
    const sameAs = toldBy.get(isOfActs ? acts[0] : words);
    for (const key of [...acts, words]) if (!toldBy.has(key)) toldBy.set(key, sameAs ?? check.id);
    const counted = seen[check.kind];
    const old = new Set(touched.filter((act) => counted.has(act)).flatMap((act) => act.stakes.map(([id]) => id)));
    const isNew = sameAs === undefined && (touched.length === 0 || touched.some((act) => !counted.has(act)));
    const fresh = isNew ? stakes.filter(([id]) => !counted.has(id) && !old.has(id)) : [];
    for (const key of [...touched, ...fresh.map(([id]) => id)]) counted.add(key);
    return { check: { ...check, ...(sameAs && { sameAs }) }, title: titleOf(check), cents: totalOfStakes(fresh) };
  };
  return new Map(findings.toSorted((a, b) => rankOf(a) - rankOf(b)).map((finding) => [finding, count(finding)]));
};

/** For a failed check that is about no record. */
export const toldAs = ({ telling: _, ...check }: Check, sentence: string): Check => ({
  ...check,
  title: titleOf(check),
  sentence,
});

/** Gives each check its title, and each failed one its sentence, customers and dollars. */
export const tellChecks = (evidence: Evidence, checks: ReadonlyArray<Check>): Toll & { checks: Array<Check> } => {
  const titled = checks.map((check): Check => ({ ...check, title: titleOf(check) }));
  if (checks.every(({ pass }) => pass)) return { checks: titled };
  const books = booksOfRun(evidence);
  const run = actsOfRun(evidence, evidence.changes, books);
  const findings = new Map(
    titled.flatMap((check) => (check.pass ? [] : [[check, findingOf(books, run, check)] as const])),
  );
  const counted = countedOnce([...findings.values()]);
  return {
    checks: titled.map((check) => counted.get(findings.get(check) as Finding)?.check ?? check),
    ...tollOf([...counted.values()]),
  };
};
