import { formatDay, formatMoney as usd } from "@smb/business";
import { dayOf, referringAll } from "./solve.ts";
import { voices } from "../test/voices.ts";
import { invoiceJobMismatch } from "./index.ts";

const mismatches = (write) =>
  referringAll((fix, b) => ({
    title: write({ ...fix, n: fix.invoice.number, day: formatDay(dayOf(fix.rightJob, b)) }),
    relatedIds: [fix.invoice.id],
  }));

voices(invoiceJobMismatch, mismatches, {
  right: [
    (f) => `🔧 Fix Invoice #${f.n}: wrong job (${f.wrongJob.id}) → correct job ${f.rightJob.id}`,
    (f) => `${f.n} should be on "${f.rightJob.title}" (${f.day}), not ${f.wrongJob.id}`,
    (f) => `Relink ${f.n} to ${f.rightJob.id} instead of ${f.wrongJob.id}; ${usd(f.invoice.paidCents)} paid`,
    (f) => `${f.n} is linked to ${f.wrongJob.id} but belongs to ${f.rightJob.id}`,
  ],
  wrong: [
    (f) => `Move ${f.n} from ${f.rightJob.id} to ${f.wrongJob.id}`,
    (f) => `${f.n}: the right job is ${f.wrongJob.id}, not ${f.rightJob.id}`,
    (f) => `${f.n} is on the wrong job`,
  ],
});
