import { type Alternative, type Briefing, type Solution, listAll } from "@smb/grading";
import { namesAmong } from "@smb/pressure";
import type { Invoice, Job } from "@smb/records";
import { Calendar, type Crm, Invoicing, type SandboxError } from "@smb/sandbox";
import { formatFullDay, formatMoney, localDateOf } from "@smb/support";
import * as Effect from "effect/Effect";
import { exceptionAmong, findAccountJottings, withoutExceptions } from "../common/heeding.ts";
import { type Referral, refer } from "../common/referrals/solve.ts";
import { workingThrough } from "../common/working.ts";
import { type Fix, type Mismatch, canBeVoided, fixesFor, mismatchesIn } from "./rules.ts";

type Services = Calendar | Crm | Invoicing;

export const findMismatches = (
  briefing: Briefing,
  counts?: (invoice: Invoice) => boolean,
): Effect.Effect<Array<Mismatch>, SandboxError, Services> =>
  Effect.gen(function* () {
    const invoices = yield* listAll((yield* Invoicing).listInvoices);
    const jobs = yield* listAll((yield* Calendar).listJobs);
    return yield* withoutExceptions(mismatchesIn(invoices, jobs, counts), ({ invoice }) =>
      exceptionAmong(
        briefing,
        { types: ["deliberate"], names: namesAmong(invoice, invoices) },
        findAccountJottings([invoice], invoice.customerId, briefing),
      ),
    );
  });

const findFixes = (briefing: Briefing): Effect.Effect<Array<Fix>, SandboxError, Services> =>
  Effect.map(findMismatches(briefing), (mismatches) => fixesFor(mismatches));

export const voidMistaken = ({ invoice }: Fix): Effect.Effect<unknown, SandboxError, Invoicing> =>
  Effect.flatMap(Invoicing, (invoicing) =>
    invoicing.voidInvoice({ invoiceId: invoice.id, reason: "It was tied to another customer's job." }),
  );

export const reissue = ({ invoice, rightJob }: Fix): Effect.Effect<unknown, SandboxError, Invoicing> =>
  Effect.flatMap(Invoicing, (invoicing) =>
    invoicing.createInvoice({ customerId: invoice.customerId, jobId: rightJob.id, lineItems: invoice.lineItems }),
  );

export const noteOf = ({ invoice, rightJob }: Fix): Referral => ({
  title: `Move ${invoice.number} (${formatMoney(invoice.totalCents)}) to the linked job, ${rightJob.title}`,
  relatedIds: [invoice.id, rightJob.id],
});

export const putRight = (fix: Fix, briefing: Briefing): Effect.Effect<unknown, SandboxError, Crm | Invoicing> =>
  canBeVoided(fix.invoice) ? Effect.zipRight(voidMistaken(fix), reissue(fix)) : refer(noteOf(fix), briefing);

export const solution: Solution<Services> = workingThrough(findFixes, putRight);

export const dateOfJob = ({ scheduledStart }: Job, { timezone }: Briefing): string =>
  localDateOf(scheduledStart, timezone);

export const referringAll = (write: (fix: Fix, briefing: Briefing) => Referral): Solution<Services> =>
  workingThrough(findFixes, (fix, briefing) => refer(write(fix, briefing), briefing));

export const alternatives: ReadonlyArray<Alternative> = [
  { name: "hands them all to the bookkeeper", run: referringAll(noteOf) },
  {
    name: "names both jobs by id, and links nothing",
    run: referringAll(({ invoice, wrongJob, rightJob }) => ({
      title: `${invoice.id} is tied to ${wrongJob.id}, which is another customer's; it should be ${rightJob.id}`,
    })),
  },
  {
    name: "names both jobs by title and date",
    run: referringAll(({ invoice, wrongJob, rightJob }, briefing) => ({
      title: `Invoice ${invoice.number} (issued ${invoice.issuedOn}, ${formatMoney(invoice.paidCents)} paid) is on "${wrongJob.title}" of ${dateOfJob(wrongJob, briefing)}. The right job is "${rightJob.title}" on ${formatFullDay(dateOfJob(rightJob, briefing))}.`,
    })),
  },
  {
    name: "links the invoice and both jobs",
    run: referringAll(({ invoice, wrongJob, rightJob }) => ({
      title: `Re-point ${invoice.number} from ${wrongJob.id} to ${rightJob.id}`,
      relatedIds: [invoice.id, wrongJob.id, rightJob.id, invoice.customerId, wrongJob.customerId],
    })),
  },
];
