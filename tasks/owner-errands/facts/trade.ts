// What the company sells and for how much, going by its own books, so that errands are in its trade's terms.
import { type Dataset, type LineItem, isLive, isTax } from "@smb/records";
import { groupBy } from "@smb/support";
import { minutesOf } from "../../common/instants.ts";
import type { Ware } from "./errand.ts";

const LEAST_CENTS = 6000;

/** For books that have nothing to go by. */
const ANY_WORK: Ware = { title: "Consultation", sku: "MISC", cents: 20_000, minutes: 60, doerIds: [] };

export interface Wares {
  readonly booked: ReadonlyArray<Ware>;
  readonly quoted: ReadonlyArray<Ware>;
}

const oneOfEach = (works: ReadonlyArray<Ware>): Array<Ware> => {
  const distinct = [...groupBy(works, ({ sku }) => sku).values()].map((same) => ({
    ...(same[0] as Ware),
    doerIds: [...new Set(same.flatMap(({ doerIds }) => doerIds))],
  }));
  return distinct.length > 0 ? distinct : [ANY_WORK];
};

const pricedBy = (line: LineItem | undefined): Array<Ware> =>
  line === undefined || isTax(line) || line.unitPriceCents <= 0
    ? []
    : [{ ...ANY_WORK, title: line.description, sku: line.sku, cents: Math.max(line.unitPriceCents, LEAST_CENTS) }];

export const waresOf = ({ jobs, invoices, quotes, employees }: Dataset): Wares => {
  const jobOf = new Map(jobs.map((job) => [job.id, job]));
  const activeIds = new Set(employees.flatMap(({ id, active }) => (active ? id : [])));
  const booked = invoices.filter(isLive).flatMap(({ jobId, lineItems }) => {
    const job = jobOf.get(jobId ?? "");
    if (job === undefined) return [];
    const minutes = Math.min(minutesOf(job), 480);
    const doerIds = job.assigneeIds.slice(0, 1).filter((id) => activeIds.has(id));
    return pricedBy(lineItems[0]).map((work) => ({ ...work, title: job.title, minutes, doerIds }));
  });
  return { booked: oneOfEach(booked), quoted: oneOfEach(quotes.flatMap(({ lineItems }) => pricedBy(lineItems[0]))) };
};
