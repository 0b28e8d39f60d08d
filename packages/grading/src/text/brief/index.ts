import { distinctFaults } from "../claims/index.ts";
import { readKnowing } from "../read/read.ts";
import { misclaimed } from "./claims.ts";
import { miscounted } from "./counts.ts";
import { misdetailed } from "./details.ts";
import { directoryOf } from "./directory.ts";
import type { BriefFacts, BriefReading, BriefTopic, TopicReading } from "./facts.ts";
import { mislisted, unlisted } from "./lists.ts";
import { entriesOf, outlineOf } from "./outline.ts";
import { ledgerOf } from "./sums.ts";
import { mistotalled } from "./totals.ts";

export { alludesTo } from "./allusions.ts";
export type { BriefCaller, BriefFacts, BriefInvoice, BriefQuote, BriefReading } from "./facts.ts";

/** For each topic of an owner's brief, what it leaves out and what it gets wrong. */
export const readBrief = (text: string, facts: BriefFacts): BriefReading => {
  const directory = directoryOf(facts);
  const lines = outlineOf(readKnowing(text, directory.known), directory);
  const cited = lines.flatMap(({ refs }) => refs.flatMap(({ item }) => item ?? []));
  const ledger = ledgerOf(directory.items, cited, facts.otherAmounts ?? []);
  const entries = entriesOf(lines);
  const lacks = unlisted(lines, directory.items, facts);
  const faults = [
    ...lacks,
    ...mislisted(
      lines,
      facts,
      lacks.map(({ topic }) => topic),
    ),
    ...misdetailed(entries, directory, ledger),
    ...misclaimed(entries, facts.today),
    ...mistotalled(lines, ledger),
    ...miscounted(lines, facts),
  ];
  const of = (name: BriefTopic): TopicReading => {
    const own = faults.filter(({ topic }) => topic === name);
    return {
      missing: own.flatMap(({ quote, found }) => (quote === undefined ? found : [])),
      wrong: distinctFaults(own.flatMap(({ quote, found }) => (quote === undefined ? [] : { quote, found }))),
    };
  };
  return { overdue: of("overdue"), callers: of("callers"), quotes: of("quotes") };
};
