import { isFor, isQuoted } from "@smb/industries";
import type { DealStage } from "@smb/records";
import { type Moment, dayOf } from "@smb/support";
import { anyPerson } from "../accounts.ts";
import { pickService } from "../catalog.ts";
import {
  QUOTE_VALID_DAYS,
  decline,
  followUp,
  lapse,
  negotiate,
  planNextAction,
  review,
  offerQuote,
  touch,
} from "../stories/deal.ts";
import type { Sale } from "../stories/deal.ts";
import { consult, win } from "../stories/sale.ts";
import { momentBetween, daysAfter, daysAgo, daysBefore, duringHours } from "../timing.ts";
import type { Workshop } from "../workshop.ts";
import { type Form, type NearMiss, type Problem, label } from "./problem.ts";
import { LEAD_UP_DAYS, cast, castSale, hosted, onQualifiedSale, qualifiedSale } from "./staging.ts";

const KIND = "stale-deal";

/** A deal that was last touched at `at`, in that stage. */
const saleLeftAt = (workshop: Workshop, stage: DealStage, at: Moment): Sale | null => {
  if (stage === "new") {
    const account = cast(workshop, KIND, at);
    const service = pickService(workshop, dayOf(at), (one) => isQuoted(one) && isFor(one, account?.customer.kind));
    return (
      account && service && consult(workshop, { account, person: anyPerson(workshop, account), service, at }, null)
    );
  }
  if (stage === "qualified") {
    const sale = castSale(workshop, KIND, at);
    if (sale !== null) touch(workshop, sale, at, "qualified");
    return sale;
  }
  // The quote was followed up and has run out, so that it is no target itself and nothing happens after the last touch.
  const sentAt = daysBefore(workshop, at, 16, 19);
  const sale = castSale(workshop, KIND, sentAt);
  if (sale === null) return null;
  const offer = offerQuote(workshop, sale, sentAt, QUOTE_VALID_DAYS.short);
  followUp(workshop, offer, daysAfter(workshop, sentAt, 2, 5));
  if (stage === "negotiation") negotiate(workshop, offer, daysAfter(workshop, sale.touchedAt, 1, 5));
  lapse(workshop, offer);
  review(workshop, sale, at);
  return sale;
};

const stalledIn =
  (stage: DealStage): Form =>
  ({ workshop, planted }) => {
    const { start, today } = workshop.almanac;
    const at = momentBetween(workshop, Math.max(start + LEAD_UP_DAYS + 26, today - 110), today - 33);
    const sale = saleLeftAt(workshop, stage, at);
    if (sale === null) return 0;
    if (planted % 2 === 0) sale.deal.nextAction = null;
    else planNextAction(workshop, sale, dayOf(at) + workshop.rng.int(4, 12));
    const description = `The deal "{detail}" has not been touched for ${today - dayOf(at)} days.`;
    label(workshop, KIND, [sale.deal], description, { detail: sale.deal.title, cents: sale.deal.amountCents });
    return 1;
  };

const closedLongAgo = (close: typeof win): NearMiss =>
  onQualifiedSale(
    (workshop) => daysAgo(workshop, 40, 50),
    (workshop, sale, at) => close(workshop, offerQuote(workshop, sale, at), daysAfter(workshop, at, 1, 5)),
  );

export const staleDeal: Problem = {
  kind: KIND,
  forms: [stalledIn("new"), stalledIn("qualified"), stalledIn("quote-sent"), stalledIn("negotiation")],
  nearMisses: [
    hosted((workshop, host) => {
      const { almanac } = workshop;
      const day = almanac.openOnOrBefore(almanac.today - 25);
      const at = duringHours(workshop, almanac.today - day <= 28 ? day : almanac.openOnOrAfter(almanac.today - 25));
      const sale = qualifiedSale(workshop, host, daysBefore(workshop, at, 8, 14));
      if (sale !== null) review(workshop, sale, at);
    }),
    closedLongAgo(win),
    closedLongAgo(decline),
  ],
};
