import { type Moment, dayOf } from "@smb/support";
import { QUOTE_VALID_DAYS, decline, draftQuote, followUp, lapse, offerQuote } from "../stories/deal.ts";
import type { QuoteOffer, Sale } from "../stories/deal.ts";
import { win } from "../stories/sale.ts";
import { daysAfter, daysAgo, duringHours } from "../timing.ts";
import type { Workshop } from "../workshop.ts";
import { type Form, type NearMiss, type Problem, label } from "./problem.ts";
import { cast, castSale, countLately, onQualifiedSale, qualifiedSale } from "./staging.ts";

const KIND = "quote-not-followed-up";

const forget = (
  workshop: Workshop,
  sale: Sale | null,
  at: Moment,
  validDays: number = QUOTE_VALID_DAYS.long,
): number => {
  if (sale === null) return 0;
  const offer = offerQuote(workshop, sale, at, validDays);
  lapse(workshop, offer);
  const age = workshop.almanac.today - dayOf(at);
  const description = `{Quote} {number} for {amount} went to {name} ${age} days ago and was never followed up.`;
  label(workshop, KIND, [offer.quote, sale.deal, sale.person.contact], description, offer.thread.scene);
  return 1;
};

// At most 27 days old, or the deal would be near stale as well.
const plain: Form = ({ workshop }) => {
  const at = daysAgo(workshop, 9, 27);
  return forget(workshop, castSale(workshop, KIND, at), at);
};

const lapsed: Form = ({ workshop }) => {
  const at = daysAgo(workshop, 17, 27);
  return forget(workshop, castSale(workshop, KIND, at), at, QUOTE_VALID_DAYS.short);
};

const twoForOneCustomer: Form = (stage) => {
  const { workshop } = stage;
  if (stage.wanted < 2) return plain(stage);
  const [first, second] = [daysAgo(workshop, 18, 27), daysAgo(workshop, 9, 15)];
  const account = cast(workshop, KIND, first);
  if (account === null) return 0;
  const [person] = account.people;
  return (
    forget(workshop, qualifiedSale(workshop, account, first, person), first) +
    forget(workshop, qualifiedSale(workshop, account, second, person), second)
  );
};

const notTheFirstContact: Form = ({ workshop }) => {
  const at = daysAgo(workshop, 9, 27);
  const account = cast(workshop, KIND, at, { contacts: workshop.rng.int(2, 3) });
  return forget(workshop, account && qualifiedSale(workshop, account, at, account.people.at(-1)), at);
};

/** A quote sent ten or more days ago, and what came of it a few days on. */
const sentAnd = (next: (workshop: Workshop, offer: QuoteOffer, at: Moment) => void, oldest: number): NearMiss =>
  onQualifiedSale(
    (workshop) => daysAgo(workshop, 10, oldest),
    (workshop, sale, at) =>
      next(workshop, offerQuote(workshop, sale, at, QUOTE_VALID_DAYS.long), daysAfter(workshop, at, 2, 5)),
  );

/** A quote that is too new to follow up. */
const sentLately = (when: (workshop: Workshop) => Moment): NearMiss => onQualifiedSale(when, offerQuote);

export const quoteNotFollowedUp: Problem = {
  kind: KIND,
  forms: [plain, lapsed, twoForOneCustomer, notTheFirstContact],
  nearMisses: [
    sentLately((workshop) => duringHours(workshop, workshop.almanac.openOnOrAfter(workshop.almanac.today - 5))),
    sentAnd(followUp, 20),
    sentAnd(win, 50),
    sentAnd(decline, 50),
    onQualifiedSale((workshop) => daysAgo(workshop, 9, 14), draftQuote),
  ],
  cover: {
    perTarget: 0.6,
    count: countLately(8, ({ quotes }) => quotes.records.map(({ createdAt }) => createdAt)),
    add: sentLately((workshop) => daysAgo(workshop, 1, 5)),
  },
};
