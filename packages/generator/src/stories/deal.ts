// The steps of a sale. Each one that staff take counts as a touch on the deal.
import type { Texts } from "@smb/industries";
import { type Deal, type DealStage, type Quote, isUndecided, totalOf } from "@smb/records";
import { type Moment, dayOf, momentOf } from "@smb/support";
import type { Mutable } from "effect/Types";
import { priceLines } from "../catalog.ts";
import { subjectField, subjectFor } from "../subjects.ts";
import { type Correspondence, openThread, receive, sendOut } from "../talk.ts";
import { promptingOf } from "../timing.ts";
import { say } from "../words/scene.ts";
import { type Workshop, logEvent, whoseIs } from "../workshop.ts";
import type { Engagement } from "./billing.ts";
import type { WorkRequest } from "./enquiry.ts";

export interface Sale extends Engagement {
  readonly deal: Mutable<Deal>;
  touchedAt: Moment;
}

export interface QuoteOffer {
  readonly sale: Sale;
  readonly quote: Mutable<Quote>;
  readonly thread: Correspondence;
  readonly lastValidDay: number;
}

export const QUOTE_VALID_DAYS = { short: 14, long: 30 } as const;

export const planNextAction = (workshop: Workshop, { deal, person, service }: Sale, dueDay: number): void => {
  const { nextWhenNew, nextWhenQualified, nextWhenQuoted } = workshop.phrases;
  const texts = deal.stage === "new" ? nextWhenNew : deal.stage === "qualified" ? nextWhenQualified : nextWhenQuoted;
  const summary = say(workshop, texts, { person, work: service.work, subject: subjectFor(workshop, person, service) });
  deal.nextAction = { summary, dueOn: workshop.almanac.date(workshop.almanac.openOnOrAfter(dueDay)) };
};

export const touch = (workshop: Workshop, sale: Sale, at: Moment, stage: DealStage = sale.deal.stage): void => {
  const { deal } = sale;
  if (stage !== deal.stage)
    logEvent(workshop, "DealStageChanged", at, deal.id, sale.account.seller, { from: deal.stage, to: stage });
  deal.stage = stage;
  deal.updatedAt = workshop.almanac.instant(at);
  deal.nextAction = null;
  sale.touchedAt = at;
  sale.account.lastActiveDay = Math.max(sale.account.lastActiveDay, dayOf(at));
  if (stage === "won" || stage === "lost") deal.closedAt = deal.updatedAt;
  else if (workshop.rng.chance(0.7)) planNextAction(workshop, sale, dayOf(at) + workshop.rng.int(4, 12));
};

/** The owner looks the deal over, and nothing else happens. */
export const review = (workshop: Workshop, sale: Sale, at: Moment): void => {
  touch(workshop, sale, at);
  logEvent(workshop, "DealUpdated", at, sale.deal.id, sale.account.seller);
};

export const openDeal = (workshop: Workshop, request: WorkRequest): Sale => {
  const { account, person, service, at } = request;
  const lines = priceLines(workshop, service);
  const createdAt = workshop.almanac.instant(at);
  const deal = workshop.ledger.deals.add(at, {
    id: workshop.newId("deals"),
    customerId: account.customer.id,
    contactId: person.contact.id,
    title: `${service.title} for ${whoseIs(request)}`,
    ...subjectField(subjectFor(workshop, person, service)),
    stage: "new",
    // A round guess, until there is a quote.
    amountCents: Math.ceil(totalOf(lines) / 10_000) * 10_000,
    ownerId: account.seller.employee.id,
    createdAt,
    updatedAt: createdAt,
    closedAt: null,
    lostReason: null,
    nextAction: null,
  });
  logEvent(workshop, "DealCreated", at, deal.id, account.seller);
  account.had.add(service);
  const sale = { account, person, service, lines, deal, touchedAt: at };
  touch(workshop, sale, at);
  return sale;
};

export const draftQuote = (workshop: Workshop, sale: Sale, at: Moment): Mutable<Quote> => {
  sale.deal.amountCents = totalOf(sale.lines);
  touch(workshop, sale, at, "qualified");
  return workshop.ledger.quotes.add(at, {
    id: workshop.newId("quotes"),
    dealId: sale.deal.id,
    customerId: sale.deal.customerId,
    number: "",
    status: "draft",
    lineItems: sale.lines,
    totalCents: sale.deal.amountCents,
    createdAt: workshop.almanac.instant(at),
    sentAt: null,
    expiresOn: null,
    followUps: [],
  });
};

export const offerQuote = (
  workshop: Workshop,
  sale: Sale,
  draftedAt: Moment,
  validDays: number = workshop.rng.chance(0.4) ? QUOTE_VALID_DAYS.short : QUOTE_VALID_DAYS.long,
): QuoteOffer => {
  const { almanac, phrases, rng } = workshop;
  const { account, person, service } = sale;
  const quote = draftQuote(workshop, sale, draftedAt);
  const at = draftedAt + rng.int(3, 15);
  const lastValidDay = dayOf(at) + validDays;
  quote.status = "sent";
  quote.sentAt = almanac.instant(at);
  quote.expiresOn = almanac.date(lastValidDay);
  logEvent(workshop, "QuoteSent", at, quote.id, account.seller, { totalCents: quote.totalCents });
  touch(workshop, sale, at, "quote-sent");

  const subject = subjectFor(workshop, person, service);
  const detail = say(workshop, service.pitches ?? "", { subject });
  const scene = {
    person,
    staff: account.seller,
    work: service.work,
    subject,
    document: quote,
    cents: quote.totalCents,
    until: lastValidDay,
    detail,
  };
  const thread = openThread(workshop, scene, "email", phrases.quoteSubject, [quote.id, sale.deal.id]);
  sendOut(workshop, thread, at, phrases.quoteSent);
  if (rng.chance(0.65)) {
    quote.status = "viewed";
    logEvent(workshop, "QuoteViewed", at + rng.int(5, 80), quote.id, null);
  }
  return { sale, quote, thread, lastValidDay };
};

export const followUp = (
  workshop: Workshop,
  { sale, quote, thread }: QuoteOffer,
  at: Moment,
  texts: Texts = workshop.phrases.followUp,
): void => {
  sendOut(workshop, thread, at, texts);
  quote.followUps = [...quote.followUps, workshop.almanac.instant(at)];
  logEvent(workshop, "QuoteFollowedUp", at, quote.id, thread.staff);
  touch(workshop, sale, at);
};

export const negotiate = (workshop: Workshop, { sale, thread }: QuoteOffer, at: Moment): void => {
  const [question, answer] = workshop.rng.pick([...(sale.service.questions ?? []), ...workshop.industry.haggling]);
  // An answer is no follow-up, so it is filed under the deal alone.
  const aside = { ...thread, relatedIds: [sale.deal.id] };
  receive(workshop, aside, promptingOf(workshop, at), question);
  sendOut(workshop, aside, at, answer);
  touch(workshop, sale, at, "negotiation");
};

export const lose = (workshop: Workshop, sale: Sale, at: Moment, reason: string): void => {
  sale.deal.lostReason = reason;
  touch(workshop, sale, at, "lost");
};

const decide = (
  workshop: Workshop,
  { quote, thread, sale }: QuoteOffer,
  at: Moment,
  status: "accepted" | "declined",
  words: Texts | string,
  reply: Texts,
): void => {
  const decidedAt = promptingOf(workshop, at);
  receive(workshop, thread, decidedAt, words);
  quote.status = status;
  logEvent(workshop, status === "accepted" ? "QuoteAccepted" : "QuoteDeclined", decidedAt, quote.id, null);
  sendOut(workshop, { ...thread, relatedIds: [sale.deal.id] }, at, reply);
};

/** The customer says yes. Closing the deal is a step of its own. */
export const accept = (workshop: Workshop, offer: QuoteOffer, at: Moment): void =>
  decide(workshop, offer, at, "accepted", workshop.phrases.accepted, workshop.phrases.acceptedReply);

export const decline = (workshop: Workshop, offer: QuoteOffer, at: Moment): void => {
  const [words, reason] = workshop.rng.pick(workshop.industry.refusals);
  decide(workshop, offer, at, "declined", words, workshop.phrases.declinedReply);
  lose(workshop, offer.sale, at, reason);
};

/** Lets an undecided quote run out, if its last day has gone. */
export const lapse = (workshop: Workshop, { quote, lastValidDay }: QuoteOffer): void => {
  if (!isUndecided(quote) || lastValidDay >= workshop.almanac.today) return;
  quote.status = "expired";
  logEvent(workshop, "QuoteExpired", momentOf(lastValidDay + 1, 6 * 60), quote.id, null);
};
