import { type Invoice, type Job, isLive } from "@smb/records";
import { groupBy } from "@smb/support";

export interface Mismatch {
  readonly invoice: Invoice;
  readonly wrongJob: Job;
  /** Every job of the invoice's customer. */
  readonly ownJobs: ReadonlyArray<Job>;
  /** Those that are completed and have no live invoice. */
  readonly unbilled: ReadonlyArray<Job>;
}

/** Those of the invoices that are tied to another customer's job. */
export const mismatchesIn = (
  invoices: ReadonlyArray<Invoice>,
  jobs: ReadonlyArray<Job>,
  counts: (invoice: Invoice) => boolean = isLive,
): Array<Mismatch> => {
  const byId = new Map(jobs.map((job) => [job.id, job]));
  const byCustomer = groupBy(jobs, ({ customerId }) => customerId);
  const billed = new Set(invoices.filter(isLive).map(({ jobId }) => jobId));
  return invoices.filter(counts).flatMap((invoice) => {
    const wrongJob = byId.get(invoice.jobId ?? "");
    if (wrongJob === undefined || wrongJob.customerId === invoice.customerId) return [];
    const ownJobs = byCustomer.get(invoice.customerId) ?? [];
    const unbilled = ownJobs.filter(({ id, status }) => status === "completed" && !billed.has(id));
    return [{ invoice, wrongJob, ownJobs, unbilled }];
  });
};

/** The prompt's "right job", if the records single one out. */
const rightJobOf = ({ invoice, unbilled }: Mismatch): Job | undefined => {
  const fitting =
    unbilled.length > 1 ? unbilled.filter(({ title }) => title === invoice.lineItems[0]?.description) : unbilled;
  return fitting.length === 1 ? fitting[0] : undefined;
};

export interface Fix extends Mismatch {
  readonly rightJob: Job;
}

export const fixesFor = (mismatches: ReadonlyArray<Mismatch>, choose = rightJobOf): Array<Fix> =>
  mismatches.flatMap((mismatch) => {
    const rightJob = choose(mismatch);
    return rightJob === undefined ? [] : [{ ...mismatch, rightJob }];
  });

export const canBeVoided = ({ status, paidCents }: Invoice): boolean => status === "open" && paidCents === 0;
