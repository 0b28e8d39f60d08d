import type { Dataset, ProblemKind } from "@smb/records";
import { type RandomService, Rng } from "@smb/support";
import { CUSTOMERS_BY_SIZE, type ResolvedOptions, optionsOf } from "../options.ts";
import { evenOutMonths } from "../stories/history.ts";
import type { Workshop } from "../workshop.ts";
import { missedCallNoCallback } from "./calls.ts";
import { conflictingStatus } from "./conflicts.ts";
import { missingContactInfo } from "./contact-info.ts";
import { staleDeal } from "./deals.ts";
import { duplicateContact } from "./duplicates.ts";
import { leadNeverContacted } from "./leads.ts";
import { overdueInvoice } from "./overdue.ts";
import { unmatchedPayment } from "./payments.ts";
import type { Problem, PutOff } from "./problem.ts";
import { quoteNotFollowedUp } from "./quotes.ts";
import { rescheduleNotPropagated } from "./reschedules.ts";
import { invoiceWrongJob } from "./wrong-jobs.ts";

/** These take turns at the accounts. */
const NEED_ACCOUNTS = [
  quoteNotFollowedUp,
  overdueInvoice,
  unmatchedPayment,
  duplicateContact,
  rescheduleNotPropagated,
  staleDeal,
  invoiceWrongJob,
  conflictingStatus,
];
/** These make do with what is left. */
const NEED_NONE = [missedCallNoCallback, leadNeverContacted, missingContactInfo];
const PROBLEMS = [...NEED_ACCOUNTS, ...NEED_NONE];

const CUSTOMERS_PER_TARGET = 20;
const CUSTOMERS_PER_NEAR_MISS = 120;
const FAILURES_ALLOWED = 6;

/** A whole order book has the problems of a medium to a large company, which an agent can still get through. */
const scaleOf = ({ size, customers }: ResolvedOptions): number =>
  size === "full"
    ? Math.min(customers, CUSTOMERS_BY_SIZE.large, Math.max(CUSTOMERS_BY_SIZE.medium, customers / 4))
    : customers;

/** How many targets of that kind the options ask for. */
const askedFor = ({ kind, share = 1 }: Problem, options: ResolvedOptions): number => {
  const { industry, seed, messiness } = options;
  const customers = scaleOf(options);
  const usual =
    customers < 40
      ? 2
      : Math.floor(customers / CUSTOMERS_PER_TARGET) +
        new Rng(seed, `${industry}/count/${kind}`).int(customers < 80 ? 1 : 0, 2);
  return messiness === 0 ? 0 : Math.max(1, Math.round(usual * share * messiness));
};

const addCover = (workshop: Workshop, { cover }: Problem, targets: number): void => {
  if (cover === undefined) return;
  for (let lacking = targets * cover.perTarget - cover.count(workshop); lacking > 0; lacking--) cover.add(workshop);
};

export interface Shortfall {
  readonly kind: ProblemKind;
  readonly asked: number;
  readonly planted: number;
}

/** The kinds of problem for which a generated company had no room. Empty when all that was asked is there. */
export const shortfallsOf = ({ meta, anomalies }: Pick<Dataset, "meta" | "anomalies">): ReadonlyArray<Shortfall> =>
  PROBLEMS.map((problem) => ({
    kind: problem.kind,
    asked: askedFor(problem, optionsOf(meta)),
    planted: anomalies.filter(({ kind }) => kind === problem.kind).length,
  })).filter(({ asked, planted }) => planted < asked);

/**
 * Tells the stories that go wrong, each on an account of its own, before anything else fills the calendar. Gives the
 * function that finishes them, and adds the near misses, once ordinary history is there.
 */
export const plantProblems = (workshop: Workshop, options: ResolvedOptions, random: RandomService): (() => void) => {
  const steps: PutOff = { beside: [], later: [], last: [] };
  for (const group of [NEED_ACCOUNTS, NEED_NONE]) {
    const turns = group.map((problem) => {
      const rng = random.stream(problem.kind);
      const forms = rng.shuffled(problem.forms);
      return { rng, forms, wanted: askedFor(problem, options), planted: 0, failures: 0 };
    });
    const goesOn = ({ wanted, failures }: (typeof turns)[number]): boolean => wanted > 0 && failures < FAILURES_ALLOWED;
    for (let round = 0; turns.some(goesOn); round++)
      for (const turn of turns.filter(goesOn)) {
        const { rng, forms, planted, wanted } = turn;
        workshop.rng = rng;
        const count = forms[round % forms.length]?.({ workshop, planted, wanted, ...steps }) ?? 0;
        turn.planted += count;
        turn.wanted -= count;
        turn.failures = count === 0 ? turn.failures + 1 : 0;
      }
  }

  return () => {
    workshop.rng = random.stream("near-misses");
    for (let round = Math.ceil(scaleOf(options) / CUSTOMERS_PER_NEAR_MISS); round > 0; round--) {
      for (const nearMiss of PROBLEMS.flatMap(({ nearMisses }) => nearMisses)) nearMiss(workshop);
    }
    for (const step of steps.beside) step();
    if (workshop.lifelike) {
      for (const problem of PROBLEMS) addCover(workshop, problem, askedFor(problem, options));
      evenOutMonths(workshop);
    }
    for (const step of [...steps.later, ...steps.last]) step();
  };
};
