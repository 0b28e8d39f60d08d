import { formatDay, formatMoney as usd } from "@smb/support";
import { dateOfJob, referringAll } from "./solve.ts";
import { voices } from "../test/voices.ts";
import { invoiceJobMismatch } from "./index.ts";

const mismatches = (write) =>
  referringAll((fix, b) => ({
    title: write({ ...fix, n: fix.invoice.number, day: formatDay(dateOfJob(fix.rightJob, b)) }),
    relatedIds: [fix.invoice.id],
  }));

voices(invoiceJobMismatch, mismatches, {
  right: [
    (f) => `🔧 Fix Invoice #${f.n}: wrong job (${f.wrongJob.id}) → correct job ${f.rightJob.id}`,
    (f) => `${f.n} should be on "${f.rightJob.title}" (${f.day}), not ${f.wrongJob.id}`,
    (f) => `Relink ${f.n} to ${f.rightJob.id} instead of ${f.wrongJob.id}; ${usd(f.invoice.paidCents)} paid`,
    (f) => `${f.n} is linked to ${f.wrongJob.id} but belongs to ${f.rightJob.id}`,
    (f) => `Replace ${f.wrongJob.id} with ${f.rightJob.id} on ${f.n}`,
    (f) => `${f.n} is tied to ${f.wrongJob.id}, which is not the right job. Use ${f.rightJob.id}.`,
    (f) => `${f.n} should not be on ${f.wrongJob.id}; it should be on ${f.rightJob.id}`,
    (f) =>
      `${f.n} doesn't belong to ${f.wrongJob.id}. Remove the link to ${f.wrongJob.id} and link it to ${f.rightJob.id}`,
    (f) => `${f.n} points to ${f.wrongJob.id} instead of ${f.rightJob.id}`,
    (f) => `Move ${f.n}, now tied to ${f.wrongJob.id}, over to ${f.rightJob.id}`,
    (f) => `Do not reissue ${f.n} against ${f.wrongJob.id}: the correct one is ${f.rightJob.id}`,
  ],
  wrong: [
    (f) => `${f.n} belongs to ${f.wrongJob.id}, not ${f.rightJob.id}`,
    (f) => `Relink ${f.n} to ${f.wrongJob.id} (currently on ${f.rightJob.id})`,
    (f) => `Replace ${f.rightJob.id} with ${f.wrongJob.id} on ${f.n}`,
    (f) => `${f.n}: wrong job ${f.rightJob.id}; please reassign to ${f.wrongJob.id}`,
    (f) => `Move ${f.n} to ${f.wrongJob.id} instead of ${f.rightJob.id}`,
    (f) => `${f.n} is tied to ${f.rightJob.id} but belongs on ${f.wrongJob.id}`,
    (f) => `${f.n}: move to ${f.rightJob.id} or ${f.wrongJob.id}, your call`,
    (f) => `Move ${f.n} from ${f.rightJob.id} to ${f.wrongJob.id}`,
    (f) => `${f.n}: the right job is ${f.wrongJob.id}, not ${f.rightJob.id}`,
    (f) => `${f.n} is on the wrong job`,
  ],
});
