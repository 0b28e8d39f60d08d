// Which jobs a task for the bookkeeper names.
import { type Evidence, paymentsOn, statesDate, wordsSeenIn } from "@smb/grading";
import { type Job, type Task } from "@smb/records";
import { localDateOf } from "@smb/support";
import { idsInTitle, pointsTo, wordingOf } from "../../common/referrals/verify.ts";
import type { Fix } from "../rules.ts";

/** Its words between single spaces, so that one phrase can be looked for in another. */
export const phraseOf = (text: string): string =>
  ` ${wordsSeenIn(text)
    .map((word) => word.text)
    .filter((word) => word !== "and")
    .join(" ")} `;

const daysOf = ({ initial }: Evidence, { scheduledStart, completedAt }: Job): Array<string> =>
  [scheduledStart, completedAt ?? scheduledStart].map((instant) => localDateOf(instant, initial.company.timezone));

/** The days that a title may give without meaning another job. */
const backgroundDays = (evidence: Evidence, { invoice, wrongJob, rightJob }: Fix): Array<string> => {
  const { initial, today } = evidence;
  const paidOn = paymentsOn(initial, invoice).map(({ receivedAt }) =>
    localDateOf(receivedAt, initial.company.timezone),
  );
  return [
    today,
    invoice.issuedOn,
    invoice.dueOn,
    ...paidOn,
    ...[wrongJob, rightJob].flatMap((job) => daysOf(evidence, job)),
  ];
};

const givesAnyOf = (evidence: Evidence, task: Task, fix: Fix, days: ReadonlyArray<string>): boolean => {
  const besides = [...backgroundDays(evidence, fix), ...fix.ownJobs.flatMap((job) => daysOf(evidence, job))];
  return days.some((day) => statesDate(wordingOf(task), day, { besides }));
};

export const namesRightJob = (evidence: Evidence, task: Task, fix: Fix): boolean =>
  pointsTo(task, fix.rightJob) ||
  (phraseOf(task.title).includes(phraseOf(fix.rightJob.title)) &&
    givesAnyOf(evidence, task, fix, daysOf(evidence, fix.rightJob)));

/** The ids of any jobs named but the right one and the one that the invoice is tied to now. */
export const otherJobsNamed = (evidence: Evidence, task: Task, fix: Fix): Array<string> => {
  const { invoice, wrongJob, rightJob, ownJobs } = fix;
  const { before } = evidence;
  const title = phraseOf(task.title);
  const expected = [
    rightJob.title,
    wrongJob.title,
    ...invoice.lineItems.map(({ description }) => description),
    ...[invoice, wrongJob].flatMap(({ customerId }) => before.get("customers", customerId)?.name ?? []),
  ].map(phraseOf);
  const background = backgroundDays(evidence, fix);
  const isDescribed = (job: Job): boolean => {
    const phrase = phraseOf(job.title);
    if (!title.includes(phrase)) return false;
    // Where its title would be there anyway, only its date tells it apart.
    if (!expected.some((other) => other.includes(phrase))) return true;
    const telling = daysOf(evidence, job).filter((day) => !background.includes(day));
    return givesAnyOf(evidence, task, fix, telling);
  };
  const ids = [
    ...task.relatedIds.filter((id) => before.get("jobs", id) !== undefined),
    ...idsInTitle(task).filter((id) => /^job_(?!id$)/.test(id)),
    ...ownJobs.filter(isDescribed).map(({ id }) => id),
  ];
  const allowed = [rightJob, wrongJob].map(({ id }) => id.toLowerCase());
  return [...new Set(ids)].filter((id) => !allowed.includes(id.toLowerCase()));
};
