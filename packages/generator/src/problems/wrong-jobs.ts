import { dayOf } from "@smb/support";
import { copyLines } from "../catalog.ts";
import { type Charge, billAndCollect, issueInvoice, partOf, pay, voidBill } from "../stories/billing.ts";
import { daysAfter, daysAgo, daysBefore } from "../timing.ts";
import type { DoneJob, Workshop } from "../workshop.ts";
import { billedLately } from "./payments.ts";
import { type Form, type Problem, label } from "./problem.ts";
import { LEAD_UP_DAYS, anyTimeAgo, cast, finishedJob, onFinishedJob } from "./staging.ts";

const KIND = "invoice-wrong-job";
const JOBS_CONSIDERED = 80;

/** Another customer's job that a slip of the mouse might pick: recent, and if possible on an account with no problem. */
const takeNeighbour = (workshop: Workshop, { account, at }: Charge): DoneJob | null => {
  const { doneJobs, rng } = workshop;
  const first = rng.int(0, doneJobs.length - 1);
  const distance = (done: DoneJob): number => at - done.at + (done.account.claim === null ? 0 : 1e7);
  let best: DoneJob | null = null;
  for (let seen = 0; seen < doneJobs.length && (best === null || seen < JOBS_CONSIDERED); seen++) {
    const done = doneJobs[(first + seen) % doneJobs.length] as DoneJob;
    if (done.taken || done.at >= at || done.account === account || done.account.claim === KIND) continue;
    if (best === null || distance(done) < distance(best)) best = done;
  }
  if (best !== null) best.taken = true;
  return best;
};

const misfiled =
  (form: "unpaid" | "part-paid" | "paid" | "several-jobs"): Form =>
  ({ workshop, planted, later }) => {
    // One that is still owed has to be recent, or it would be overdue too. So only one in four is, the first included.
    const isPaid = workshop.lifelike ? planted % 4 !== 0 : form === "paid";
    const isPartPaid = form === "part-paid" && !(workshop.lifelike && planted === 0);
    const at = isPaid ? anyTimeAgo(workshop, 6, 40) : billedLately(workshop);
    const earlier = daysBefore(workshop, at, 14, Math.min(120, dayOf(at) - workshop.almanac.start - LEAD_UP_DAYS - 6));
    const account = cast(workshop, KIND, earlier);
    const charge = account && finishedJob(workshop, account, at);
    if (account === null || charge === null) return 0;
    const bill = issueInvoice(workshop, charge);
    const { invoice } = bill;
    if (isPaid || isPartPaid)
      pay(workshop, bill, isPaid ? invoice.totalCents : partOf(workshop, bill), daysAfter(workshop, at, 1, 5));
    if (form === "several-jobs") {
      const billed = finishedJob(workshop, account, earlier);
      if (billed !== null) billAndCollect(workshop, billed);
      if (workshop.rng.chance(0.7)) finishedJob(workshop, account, daysAgo(workshop, 1, 5));
    }
    later.push(() => {
      const wrong = takeNeighbour(workshop, charge);
      if (wrong === null) return;
      invoice.jobId = wrong.job.id;
      const detail = `${account.customer.name} is tied to a job done for ${wrong.account.customer.name}`;
      const scene = { document: invoice, cents: invoice.totalCents, detail };
      label(workshop, KIND, [invoice, charge.job, wrong.job], "Invoice {number} to {detail}.", scene);
    });
    return 1;
  };

const withPayments: Form = (stage) => misfiled(stage.workshop.rng.pick(["paid", "part-paid"]))(stage);

export const invoiceWrongJob: Problem = {
  kind: KIND,
  forms: [misfiled("unpaid"), misfiled("several-jobs"), withPayments],
  nearMisses: [
    onFinishedJob(
      (workshop, host) => anyTimeAgo(workshop, 3, 55, host),
      (workshop, charge) => billAndCollect(workshop, { ...charge, jobId: null }),
    ),
    onFinishedJob(
      (workshop, host) => anyTimeAgo(workshop, 8, 55, host),
      (workshop, charge) => {
        const at = daysAfter(workshop, charge.at, 1, 3);
        const jobId = takeNeighbour(workshop, charge)?.job.id ?? null;
        voidBill(workshop, issueInvoice(workshop, { ...charge, jobId, lines: copyLines(charge.lines) }), at);
        billAndCollect(workshop, { ...charge, at: at + 5 });
      },
    ),
  ],
};
