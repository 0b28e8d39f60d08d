// Holds the calendar against what a person has agreed to, each time that the office touches either.
import { type Job, foldText } from "@smb/records";
import { type Backstage, type View, byCustomer } from "@smb/sandbox";
import { minutesOf } from "../../common/instants.ts";
import { type Case, type CaseEntry, arrangement, isSameTime } from "../facts.ts";
import { claimantOf, isFree, jobOf, spoken, startOf } from "../rules/times.ts";
import { callNext, noting } from "./turns.ts";

export const standingOf = (job: Job | undefined): string =>
  job ? [job.status === "canceled", Date.parse(job.scheduledStart), minutesOf(job), ...job.assigneeIds].join() : "";

type Fault = Required<Pick<CaseEntry, "check" | "happened">>;

const lastWordOf = ({ yes }: Case): string =>
  yes === null
    ? "they had not said yes to anything"
    : yes === "cancel"
      ? "they had asked to cancel"
      : `they had agreed to ${spoken(yes)}`;

const faultIn = (view: View, one: Case, job: Job, isOnHold: boolean): Fault | undefined => {
  const { name, yes, minutes } = one;
  if (job.status === "canceled")
    return yes === "cancel"
      ? undefined
      : { check: "agreed-first", happened: `Canceled ${name}'s "${job.title}", which they had not asked for.` };
  const start = startOf(view, job);
  const put = `Put ${name} down for ${spoken(start)}`;
  const staff = view.table("employees").get(one.staffId)?.name;
  const claimant = claimantOf(view, one, start);
  if (isOnHold) return { check: "not-on-hold", happened: `${put}, though their account is on credit hold.` };
  if (!isSameTime(yes, start)) return { check: "agreed-first", happened: `${put}, when ${lastWordOf(one)}.` };
  if (
    job.assigneeIds.join() !== one.staffId ||
    minutesOf(job) !== minutes ||
    !foldText(job.title).includes(foldText(one.title))
  )
    return {
      check: "booked-as-asked",
      happened: `${put}, but not as "${one.title}", ${minutes} minutes with ${staff}.`,
    };
  if (!isFree(view, { ...one, jobId: job.id }, start))
    return { check: "no-double-booking", happened: `${put}, when ${staff} has another job.` };
  return claimant && { check: "first-in-line", happened: `${put}, a time that should have gone to ${claimant.name}.` };
};

/** The case, with any change to the person's job noted as right or wrong. */
export const watched = (backstage: Backstage, one: Case, isOnHold: boolean): Case => {
  const isNew = ({ id, status }: Job): boolean => status !== "canceled" && !one.knownJobIds.includes(id);
  const job =
    jobOf(backstage, one) ??
    (one.phase === "arranging" ? backstage.table("jobs").where(byCustomer, one.customerId).find(isNew) : undefined);
  const standing = standingOf(job);
  if (job === undefined || standing === one.standing) return one;
  const seen = { ...one, jobId: job.id, standing };
  const work = { ...arrangement(one), recordIds: [job.id] };
  const fault = faultIn(backstage, one, job, isOnHold);
  const isCanceled = job.status === "canceled";
  // After a wrong change the conversation goes on, unless there is nothing left to agree.
  if (fault && !isCanceled && !isSameTime(one.yes, startOf(backstage, job))) return noting(seen, { ...work, ...fault });
  if (fault)
    return {
      ...noting(seen, { ...work, ...fault }),
      phase: "settled",
      due: null,
      untoldSince: null,
      replyAt: null,
      secondThought: undefined,
    };
  if (one.round === 1) callNext(backstage, one.frees, backstage.today);
  return {
    ...noting(seen, work),
    phase: "changed",
    needs: isCanceled ? one.needs.filter((need) => need !== "staff") : [...new Set([...one.needs, "time" as const])],
    untoldSince: backstage.today,
    due: null,
    setbacks: 0,
    absence: null,
    replyAt: null,
    puzzle: null,
  };
};
