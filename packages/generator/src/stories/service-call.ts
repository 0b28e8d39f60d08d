// Work that needs no quote.
import { isFor } from "@smb/industries";
import { type Moment, dayOf } from "@smb/support";
import { priceLines, serviceOf } from "../catalog.ts";
import type { WorkerSlot } from "../diary.ts";
import { assignSubject } from "../subjects.ts";
import { say } from "../words/scene.ts";
import type { Workshop } from "../workshop.ts";
import { openDeal, touch } from "./deal.ts";
import { slotFor, wrapUp } from "./delivery.ts";
import { type WorkRequest, enquire } from "./enquiry.ts";
import { quoteAndPursue } from "./sale.ts";
import { type Visit, attend, book, maybeFallThrough, maybeMove } from "./visit.ts";

export const askAndBook = (workshop: Workshop, request: WorkRequest, slot: WorkerSlot): Visit => {
  const { account, person, service, at } = request;
  const { thread } = enquire(workshop, request, slot, service.work);
  return book(workshop, { account, person, service, session: service, slot, at, thread });
};

const maybeFindMore = (workshop: Workshop, { account, person, service, subject, job }: Visit, doneAt: Moment): void => {
  if (person.email === null || dayOf(doneAt) + 70 > account.leaves) return;
  for (const { sku, chance, note } of service.findings ?? []) {
    const needed = serviceOf(workshop, sku);
    if (!isFor(needed, account.customer.kind)) continue;
    if (!workshop.rng.chance(chance) || account.had.has(needed) || !assignSubject(person, needed, subject)) continue;
    job.notes = say(workshop, note, { person, subject });
    const sale = openDeal(workshop, { account, person, service: needed, at: doneAt });
    touch(workshop, sale, doneAt, "qualified");
    return quoteAndPursue(workshop, sale);
  }
};

export const seeThrough = (workshop: Workshop, visit: Visit): void => {
  maybeMove(workshop, visit);
  const doneAt = maybeFallThrough(workshop, visit) ? null : attend(workshop, visit);
  if (doneAt === null) return;
  const { account, person, service, job } = visit;
  wrapUp(workshop, { account, person, service, lines: priceLines(workshop, service) }, job.id, doneAt);
  maybeFindMore(workshop, visit, doneAt);
};

export const serviceCall = (workshop: Workshop, request: WorkRequest): void => {
  const { account, service, at } = request;
  const slot = slotFor(workshop, account, service, dayOf(at) + workshop.rng.int(...service.leadDays), at + 90);
  if (slot === null) enquire(workshop, request, null, service.work);
  else seeThrough(workshop, askAndBook(workshop, request, slot));
};
