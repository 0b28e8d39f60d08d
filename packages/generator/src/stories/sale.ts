// Quoted work, from the first request to the decision. No step waits long enough to leave a problem behind.
import { type Moment, dayOf } from "@smb/support";
import { type WorkerSlot, findSlot } from "../diary.ts";
import { momentBetween, daysAfter, soonAfter } from "../timing.ts";
import type { Workshop } from "../workshop.ts";
import { accept, decline, followUp, lapse, lose, negotiate, openDeal, offerQuote, touch } from "./deal.ts";
import type { QuoteOffer, Sale } from "./deal.ts";
import { deliver } from "./delivery.ts";
import { type WorkRequest, enquire } from "./enquiry.ts";
import { attend, book } from "./visit.ts";

/** A request becomes a deal, which the consultation, if there is one and it is over, qualifies. */
export const consult = (workshop: Workshop, request: WorkRequest, slot: WorkerSlot | null): Sale => {
  const { consultation } = workshop.industry;
  const { account, person, service, at } = request;
  const { lead, thread } = enquire(workshop, request, slot, slot === null ? service.work : consultation.work);
  const sale = openDeal(workshop, request);
  if (lead !== null) lead.dealId = sale.deal.id;
  if (slot === null) return sale;
  const title = `${consultation.title}: ${service.work}`;
  const doneAt = attend(
    workshop,
    book(workshop, { account, person, service, session: consultation, title, slot, at, thread }),
  );
  if (doneAt !== null) touch(workshop, sale, doneAt, "qualified");
  return sale;
};

export const win = (workshop: Workshop, offer: QuoteOffer, at: Moment): void => {
  accept(workshop, offer, at);
  touch(workshop, offer.sale, at, "won");
  deliver(workshop, offer.sale, offer.quote.id, at + 10);
};

/** Nobody answers: one last try before the quote runs out, and the deal is closed soon after. */
const giveUp = (workshop: Workshop, offer: QuoteOffer): void => {
  const { almanac } = workshop;
  const { sale, lastValidDay } = offer;
  const lastTry = momentBetween(workshop, lastValidDay - 8, lastValidDay - 4);
  if (almanac.isPast(lastTry) && dayOf(lastTry) > dayOf(sale.touchedAt) + 2)
    followUp(workshop, offer, lastTry, workshop.phrases.lastFollowUp);
  const closedAt = momentBetween(workshop, lastValidDay + 2, lastValidDay + 8);
  if (almanac.isPast(closedAt)) lose(workshop, sale, closedAt, "No response");
};

const awaitDecision = (workshop: Workshop, offer: QuoteOffer): void => {
  const { almanac, rng } = workshop;
  const { sale } = offer;
  const nextStep = (): Moment | null => {
    const at = daysAfter(workshop, sale.touchedAt, 1, 5);
    return almanac.isPast(at) ? at : null;
  };
  let at = nextStep();
  if (at === null) return;
  if (rng.chance(0.25)) return win(workshop, offer, at);
  // Not the very next day, if that can be helped; and never later than the fifth.
  at = Math.max(at, momentBetween(workshop, dayOf(sale.touchedAt) + 1, dayOf(sale.touchedAt) + 5));
  if (!almanac.isPast(at)) return;
  followUp(workshop, offer, at);
  if (rng.chance(0.18)) return giveUp(workshop, offer);
  if (rng.chance(0.45) && (at = nextStep()) !== null) negotiate(workshop, offer, at);
  if (at === null || (at = nextStep()) === null) return;
  if (dayOf(at) > offer.lastValidDay) return giveUp(workshop, offer);
  return rng.chance(0.68) ? win(workshop, offer, at) : decline(workshop, offer, at);
};

/** Sends a quote soon after the deal's last touch, and sees it through. */
export const quoteAndPursue = (workshop: Workshop, sale: Sale): void => {
  const at = workshop.rng.chance(0.4) ? soonAfter(workshop, sale.touchedAt) : daysAfter(workshop, sale.touchedAt, 1, 3);
  if (!workshop.almanac.isPast(at)) return;
  const offer = offerQuote(workshop, sale, at);
  awaitDecision(workshop, offer);
  lapse(workshop, offer);
};

export const sell = (workshop: Workshop, request: WorkRequest): void => {
  const from = dayOf(request.at) + workshop.rng.int(1, 6);
  const { account } = request;
  const { consultation } = workshop.industry;
  const slot = findSlot(workshop, consultation, {
    from,
    to: from + 6,
    except: account.jobDays,
    usual: account.usual.get(consultation.role),
  });
  const sale = consult(workshop, request, slot);
  if (slot === null || sale.deal.stage === "qualified") quoteAndPursue(workshop, sale);
};
