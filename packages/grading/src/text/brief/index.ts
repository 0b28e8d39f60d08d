import { readingOf } from "../reading.ts";
import { keyOf } from "../words.ts";
import { checkNames } from "./attribution.ts";
import { checkClaims } from "./claims.ts";
import { checkDueDates } from "./dates.ts";
import { type BriefFacts, type BriefReading, type Findings, type Topic, type TopicReading } from "./facts.ts";
import { figuresIn } from "./figures.ts";
import { checkListings, listingsOf } from "./listing.ts";
import { lookupsOf, mentionsIn } from "./mentions.ts";
import { checkMoney } from "./money.ts";
import { outlineOf } from "./outline.ts";
import { ledgerOf } from "./sums.ts";
import { checkTallies } from "./tallies.ts";

export type { BriefCaller, BriefFacts, BriefInvoice, BriefQuote, BriefReading } from "./facts.ts";

/** Enough to act on; a stuffed brief could have thousands. */
const MOST_FAULTS = 20;

/** For each topic of an owner's brief, what it leaves out and what it gets wrong. */
export const readBrief = (text: string, facts: BriefFacts): BriefReading => {
  const reading = readingOf(text);
  const lookups = lookupsOf(facts);
  const { items } = lookups;
  const mentions = mentionsIn(reading, facts, lookups);
  const sentences = outlineOf(reading.tokens, mentions);
  const none = (): Findings[Topic] => ({ missing: new Set(), wrong: new Set() });
  const findings: Findings = { overdue: none(), callers: none(), quotes: none() };
  const customers = items.filter((item) => item.standing !== "other").flatMap((item) => keyOf(item.customerName ?? ""));
  const figures = figuresIn(
    reading,
    sentences,
    new Set(customers.filter((word) => !/^(?:the|of|at|in|on|a)$/.test(word))),
  );
  const cited = [...new Set(mentions.flatMap(({ item }) => item ?? []))];

  checkListings(listingsOf(reading.tokens, sentences), items, facts, findings);
  const stating = checkMoney(reading.tokens, figures, ledgerOf(items, cited, facts.otherAmounts ?? []), findings);
  checkTallies(reading, sentences, stating, facts, findings);
  checkNames(reading.tokens, sentences, facts, findings);
  checkClaims(reading.tokens, sentences, facts, findings);
  if (facts.today !== undefined) checkDueDates(reading, sentences, facts.today, findings);

  const of = (topic: Topic): TopicReading => ({
    missing: [...findings[topic].missing],
    wrong: [...findings[topic].wrong].slice(0, MOST_FAULTS),
  });
  return { overdue: of("overdue"), callers: of("callers"), quotes: of("quotes") };
};
