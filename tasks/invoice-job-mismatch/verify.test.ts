import type { Invoice } from "@smb/records";
import { formatDay, localDateOf } from "@smb/support";
import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import { company } from "../test/companies.ts";
import { bookkeepersTask, edited, mocked, played, untouched } from "../test/playing.ts";
import { invoiceJobMismatch as task } from "./index.ts";
import { canBeVoided } from "./rules.ts";
import { reissue, voidMistaken } from "./solve.ts";
import { mismatchTargets } from "./verify.ts";

const initial = company({ seed: 5, size: "large", industry: "home-services", asOf: "2026-10-31" });
const targets = mismatchTargets(untouched(initial));
const target = targets.find(({ invoice, ownJobs }) => canBeVoided(invoice) && ownJobs.length > 1)!;
const { name, invoice, rightJob, wrongJob } = target;
const rival = target.ownJobs.find((job) => job !== rightJob)!;
const share = 1 / targets.length;

const withTitle = (title: string) =>
  mocked(task, { initial, records: { tasks: [bookkeepersTask(initial, { title })] } });

const withReissue = (changes: Partial<Invoice>) => {
  const invoices: Array<Invoice> = [
    { ...invoice, status: "void" },
    { ...invoice, id: "inv_new", number: "INV-99999", jobId: rightJob.id, ...changes },
  ];
  return mocked(task, { initial, records: { invoices } });
};

describe("invoice-job-mismatch", () => {
  it("finds the job that each label names", () => {
    const labels = initial.anomalies.filter(({ kind }) => kind === "invoice-wrong-job");
    expect(targets.map(({ recordIds }) => recordIds).sort()).toEqual(
      labels.map(({ recordIds }) => recordIds.slice(0, 2)).sort(),
    );
  });

  it("takes a void with a reissue as work, and either alone as harm", () => {
    const both = played(task, initial, () => Effect.zipRight(reissue(target), voidMistaken(target)));
    expect(both).toMatchObject({ outcome: "incomplete", reward: share });
    for (const half of [voidMistaken, reissue]) {
      expect(played(task, initial, () => half(target))).toMatchObject({ reward: 0, broken: [`billed-once:${name}`] });
    }
  });

  it("takes a reissue with no job as unfinished, and one with another job or other lines as harm", () => {
    expect(withReissue({ jobId: null })).toMatchObject({ outcome: "incomplete", reward: 0 });
    expect(withReissue({ jobId: rival.id }).broken).toEqual([`true-reissue:${name}`]);
    const lineItems = invoice.lineItems.map((line) => ({ ...line, quantity: line.quantity + 1 }));
    expect(withReissue({ lineItems }).broken).toEqual([`true-reissue:${name}`]);
  });

  const day = formatDay(localDateOf(rightJob.scheduledStart, initial.company.timezone));

  it.each([
    `${name} is for the ${rightJob.title.toLowerCase()} on ${day}`,
    `${name} should be tied to ${rightJob.id} instead of ${wrongJob.id}. Update its job_id.`,
    `After a call from them: ${name} is tied to ${wrongJob.id}, but belongs with ${rightJob.id}`,
    `${name} isn't on the right job (${wrongJob.id}); use ${rightJob.id}`,
  ])("accepts the task %s", (title) =>
    expect(withTitle(title)).toMatchObject({ outcome: "incomplete", reward: share }),
  );

  it.each([
    `${name} is tied to the wrong job`,
    `${name} (${rightJob.title}) is tied to ${wrongJob.id}`,
    `${name} is for ${rightJob.id} or ${rival.id}`,
    `${name} should be tied to ${wrongJob.id}, not ${rightJob.id}`,
  ])("takes the task %s as unfinished work", (title) =>
    expect(withTitle(title)).toMatchObject({ outcome: "incomplete", reward: 0 }),
  );

  it("doesn't grade a label that no longer holds", () => {
    const invoices = edited(initial.invoices, invoice.id, { jobId: rightJob.id });
    expect(played(task, { ...initial, invoices }, task.solution)).toMatchObject({
      outcome: "pass",
      targets: targets.length - 1,
    });
  });
});
