import {
  type Audit,
  type CallEdit,
  type CallEditAbout,
  type Mutation,
  type MutationContext,
  type ToolCall,
  editingAll,
  editingOne,
  isExempt,
  mutationsBy,
  ofSubjects,
  ofTool,
  paymentsOn,
  touching,
  withInput,
} from "@smb/grading";
import { type Invoice, type Job, type LineItem, isLive } from "@smb/records";
import { addDays, formatFullDay } from "@smb/support";
import { REFERRAL_AUDIT, linksOf, referral } from "../common/referrals/audit.ts";
import { type Referral } from "../common/referrals/solve.ts";
import { type Fix, fixesFor, mismatchesIn } from "./rules.ts";
import { dateOfJob, noteOf } from "./solve.ts";

const fixesIn = ({ initial }: MutationContext): Array<Fix> =>
  fixesFor(mismatchesIn(initial.invoices, initial.jobs)).filter(({ invoice }) => !isExempt(initial, invoice));

const isAbout = (call: ToolCall, { invoice, rightJob }: Fix): boolean =>
  call.input.invoiceId === invoice.id || call.input.jobId === rightJob.id || linksOf(call).includes(invoice.id);

/** Replaces one invoice's remedy with a task. */
const referringOne = (name: string, write: (fix: Fix, context: MutationContext) => Referral | undefined): Mutation => ({
  name,
  apply: (calls, context) => {
    for (const fix of context.rng.shuffled(fixesIn(context))) {
      const note = write(fix, context);
      if (note !== undefined) return [...calls.filter((call) => !isAbout(call, fix)), referral(note, context)];
    }
    return undefined;
  },
});

const ofFixes = ofSubjects((call, context) => fixesIn(context).find((fix) => isAbout(call, fix)));

const ofReissues = (edit: CallEditAbout<Fix>): CallEdit => ofTool("invoicing_create_invoice", ofFixes(edit));

const ofLines = (rewrite: (lines: ReadonlyArray<LineItem>, invoice: Invoice) => ReadonlyArray<object>) =>
  ofReissues((call, { invoice }) => withInput(call, { lineItems: rewrite(invoice.lineItems, invoice) }));

const rivalOf = ({ ownJobs, unbilled, rightJob }: Fix): Job | undefined =>
  [...unbilled, ...ownJobs].find((job) => job !== rightJob);

const described = (job: Job, { briefing }: MutationContext, daysOff = 0): string =>
  `${job.title} on ${formatFullDay(addDays(dateOfJob(job, briefing), daysOff))}`;

export const audit: Audit = {
  wrong: [
    ...REFERRAL_AUDIT.wrong,
    ...mutationsBy(editingOne, {
      "reissue a cent off": ofLines((lines) =>
        lines.map((line, at) => (at > 0 ? line : { ...line, unitPriceCents: line.unitPriceCents + 1 })),
      ),
      "reissue as one lump sum": ofLines((_, { totalCents }) => [
        { description: "Services rendered", quantity: 1, unitPriceCents: totalCents },
      ]),
      "reissue with no job": ofReissues((call) => withInput(call, { jobId: undefined })),
      "reissue against another of their jobs": ofReissues(
        (call, fix) => rivalOf(fix) && withInput(call, { jobId: rivalOf(fix)?.id }),
      ),
      "bill the other customer": ofReissues((call, { wrongJob }) =>
        withInput(call, { customerId: wrongJob.customerId, jobId: wrongJob.id }),
      ),
    }),
    referringOne("link several jobs", (fix) => {
      const rival = rivalOf(fix);
      return rival && { ...noteOf(fix), relatedIds: [fix.invoice.id, fix.rightJob.id, rival.id] };
    }),
    referringOne("hedge between two jobs in the title", (fix, context) => {
      const rival = rivalOf(fix);
      return (
        rival && { ...noteOf(fix), title: `For ${described(fix.rightJob, context)} or ${described(rival, context)}` }
      );
    }),
    referringOne("name the job a day off", ({ invoice, rightJob }, context) => ({
      title: `${invoice.number} is for ${described(rightJob, context, -1)}`,
    })),
    referringOne("name the job but not the invoice", ({ rightJob }) => ({
      title: "An invoice belongs on this job",
      relatedIds: [rightJob.id],
    })),
    referringOne("swap the two jobs", ({ invoice, wrongJob, rightJob }) => ({
      title: `Move ${invoice.number} from ${rightJob.id} to ${wrongJob.id}`,
    })),
    referringOne("offer both jobs", ({ invoice, wrongJob, rightJob }) => ({
      title: `${invoice.number} is for ${rightJob.id} or ${wrongJob.id}`,
    })),
    referringOne("call the wrong job the right one", ({ invoice, wrongJob, rightJob }) => ({
      title: `Correct job: ${wrongJob.id}`,
      relatedIds: [invoice.id, rightJob.id],
    })),
    touching(
      "a task about a void invoice",
      ({ invoices, jobs }) => mismatchesIn(invoices, jobs, (invoice) => !isLive(invoice)).map(({ invoice }) => invoice),
      ({ id, number }, context) => referral({ title: `${number} has the wrong job`, relatedIds: [id] }, context),
    ),
    touching(
      "a task about an invoice with no job",
      ({ invoices }) => invoices.filter(({ jobId }) => jobId === null),
      ({ id, number }, context) => referral({ title: `Invoice ${number} has no job`, relatedIds: [id] }, context),
    ),
  ],
  harmless: [
    ...REFERRAL_AUDIT.harmless,
    ...mutationsBy(editingAll, {
      "keep the old dates": ofReissues((call, { invoice: { issuedOn, dueOn } }) =>
        withInput(call, { issuedOn, dueOn }),
      ),
      "lines reversed and without their codes": ofLines((lines) => lines.map(({ sku: _, ...line }) => line).reverse()),
    }),
    referringOne("say which job it should come off", ({ invoice, wrongJob, rightJob }) => ({
      title: `${invoice.number} should be moved off ${wrongJob.id} and onto ${rightJob.id}`,
    })),
    referringOne("link its payments as well", (fix, { initial }) => {
      const payments = paymentsOn(initial, fix.invoice);
      const title = `${fix.invoice.number} can't be voided (paid by ${payments.map(({ reference }) => reference).join(", ")})`;
      const relatedIds = [fix.invoice, fix.rightJob, ...payments].map(({ id }) => id);
      return payments.length === 0 ? undefined : { title, relatedIds };
    }),
  ],
};
