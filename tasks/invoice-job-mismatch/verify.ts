import {
  type Check,
  type Clue,
  type Duty,
  type Evidence,
  type Findings,
  type Verifier,
  assign,
  bestAttempt,
  didnt,
  foundIn,
  goal,
  guard,
  isExempt,
  keyed,
  mayAdd,
  mayChange,
  noDuplicate,
  though,
  verifierOf,
} from "@smb/grading";
import type { Invoice, LineItem, Task } from "@smb/records";
import { sameJson } from "@smb/support";
import { type Matter, type Referrals, namesInvoice, referralsIn } from "../common/referrals/verify.ts";
import { alternatives, solution } from "./solve.ts";
import { offersTheWrongJob } from "./verify/direction.ts";
import { namesRightJob, otherJobsNamed, phraseOf } from "./verify/naming.ts";
import { type Fix, fixesFor, mismatchesIn } from "./rules.ts";

export interface MismatchTarget extends Fix, Matter {}

export const mismatchTargets = ({ initial, before }: Evidence): ReadonlyArray<MismatchTarget> => {
  const labelled = new Set(before.labelled("invoice-wrong-job", "invoices"));
  return fixesFor(mismatchesIn(initial.invoices, initial.jobs))
    .filter(({ invoice }) => labelled.has(invoice) && !isExempt(initial, invoice))
    .map((fix) => ({
      ...fix,
      name: fix.invoice.number,
      recordIds: [fix.invoice.id, fix.rightJob.id],
      invoices: [fix.invoice],
      payments: [],
      customerIds: [fix.invoice.customerId, fix.wrongJob.customerId],
    }));
};

const lineKey = ({ description, quantity, unitPriceCents }: LineItem): string =>
  `${phraseOf(description)}${quantity} ${unitPriceCents}`;

/** In any order. A line may leave out its code, which the prompt doesn't ask for, but not have another. */
const hasSameLines = (reissue: Invoice, { lineItems }: Invoice): boolean =>
  sameJson(reissue.lineItems.map(lineKey).sort(), lineItems.map(lineKey).sort()) &&
  reissue.lineItems.every(
    (line) => line.sku === "" || lineItems.some((old) => old.sku === line.sku && lineKey(old) === lineKey(line)),
  );

const REISSUE_CLUES: ReadonlyArray<Clue<Invoice, MismatchTarget>> = [
  keyed(
    (reissue, { rightJob }) => reissue.jobId === rightJob.id,
    ({ jobId }) => [jobId],
    ({ rightJob }) => [rightJob.id],
  ),
  (reissue, { invoice }) => reissue.customerId === invoice.customerId && hasSameLines(reissue, invoice),
  (reissue, { invoice }) => reissue.customerId === invoice.customerId,
];

const isVoided = ({ after }: Evidence, { invoice }: MismatchTarget): boolean =>
  after("invoices", invoice.id)?.status === "void";

const lacksOfTask = (evidence: Evidence, target: MismatchTarget, task: Task): Array<string | false> => {
  const others = otherJobsNamed(evidence, task, target);
  return [
    !namesInvoice(task, target.invoice) && "a to-do that doesn't name the invoice",
    !namesRightJob(evidence, task, target) && "a to-do that doesn't name that job",
    others.length > 0 && `a to-do that also names another job (${others.join(", ")})`,
    offersTheWrongJob(task, target) && "a to-do that gives the wrong job as the right one",
  ];
};

const checksOf = (
  evidence: Evidence,
  target: MismatchTarget,
  reissues: ReadonlyArray<Invoice>,
  referrals: Referrals<MismatchTarget>,
): Array<Check> => {
  const { invoice, rightJob } = target;
  const voided = isVoided(evidence, target);
  const live = reissues.filter(({ status }) => status !== "void");
  const tasks = referrals.tasksOf(target);
  const lacks: Findings = voided
    ? bestAttempt(live, ({ number, jobId }) => [
        jobId !== rightJob.id && `a new invoice, ${number}, tied to ${jobId ?? "no job"}`,
      ])
    : bestAttempt(tasks, (task) => [...lacksOfTask(evidence, target, task), ...referrals.lacksOf(target, task)]);
  return [
    goal("put-right", {
      target,
      expected: `${invoice.number} voided and reissued against ${rightJob.id} (${rightJob.title}), or an open task for the bookkeeper that names both`,
      told: didnt(`correct the job to "${rightJob.title}" on`),
      findings: lacks,
    }),
    guard("billed-once", {
      target,
      expected: "a void only with a reissue, and a reissue only with a void",
      told: though(
        voided
          ? "no invoice took its place, so the work is now unbilled"
          : `${invoice.number} still stands, so the work is billed twice`,
      ),
      findings: voided
        ? [live.length === 0 && `${invoice.number} void, with nothing in its place`]
        : reissues.map((reissue) => foundIn(reissue, `${reissue.number} issued while ${invoice.number} still stands`)),
    }),
    guard("true-reissue", {
      target,
      expected: `any reissue to have the lines of ${invoice.number}, and no job but ${rightJob.id}`,
      told: though(`it should have the lines of ${invoice.number}, and be for "${rightJob.title}"`),
      findings: reissues.flatMap((reissue) => [
        !hasSameLines(reissue, invoice) && foundIn(reissue, `other lines on ${reissue.number}`),
        (reissue.jobId ?? rightJob.id) !== rightJob.id &&
          foundIn(reissue, `${reissue.number} tied to ${reissue.jobId}`),
      ]),
    }),
    noDuplicate(target, "reissue or task", [...reissues, ...tasks]),
    referrals.trueTitles(target),
  ];
};

export const duty: Duty<MismatchTarget> = {
  name: "mismatches",
  problem: "invoice-wrong-job",
  targets: mismatchTargets,
  review: (evidence, targets, work) => {
    const reissuesOf = assign(evidence.added("invoices"), targets, REISSUE_CLUES);
    const referrals = referralsIn(evidence, work, targets, (target) => !isVoided(evidence, target));
    const voidedIds = targets.filter((target) => isVoided(evidence, target)).map(({ invoice }) => invoice.id);
    const reissueIds = targets.flatMap(reissuesOf).map(({ id }) => id);
    return {
      checks: targets.flatMap((target) => checksOf(evidence, target, reissuesOf(target), referrals)),
      scope: {
        allow: [referrals.allowance, mayChange("invoices", voidedIds, ["status"]), mayAdd("invoices", reissueIds)],
      },
    };
  },
  solution,
  alternatives,
};

export const verifier: Verifier = verifierOf(duty);
