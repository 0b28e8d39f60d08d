import { readingOf } from "../reading.ts";
import { keyOf } from "../words.ts";
import { checkCallers } from "./callers.ts";
import { checkClaims } from "./claims.ts";
import { checkCustomers, checkShares } from "./customers.ts";
import { checkDueDates } from "./dates.ts";
import { directoryOf, namesIn } from "./directory.ts";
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
  const ledger = ledgerOf(items, cited, facts.otherAmounts ?? []);
  const directory = directoryOf(facts);
  const names = sentences.map((sentence) => namesIn(reading.tokens, sentence, directory));

  checkListings(listingsOf(reading.tokens, sentences), items, facts, findings);
  const stating = checkMoney(reading.tokens, figures, ledger, findings);
  checkTallies(reading, sentences, stating, facts, findings);
  checkCustomers(reading.tokens, sentences, names, findings);
  checkShares(reading.tokens, names, items, ledger, findings);
  checkCallers(reading.tokens, sentences, names, directory, findings);
  checkClaims(reading.tokens, sentences, facts, findings);
  if (facts.today !== undefined) checkDueDates(reading, sentences, facts.today, findings);

  const of = (topic: Topic): TopicReading => ({
    missing: [...findings[topic].missing],
    wrong: [...findings[topic].wrong].slice(0, MOST_FAULTS),
  });
  return { overdue: of("overdue"), callers: of("callers"), quotes: of("quotes") };
};
