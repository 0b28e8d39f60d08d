// Order and numbers come last and from time alone, so that neither gives a planted record away.
import { tradeWordsIn } from "@smb/industries";
import { type Dataset, FIRST_SCHEMA_VERSION, type Message, PROBLEM_KINDS, SCHEMA_VERSION } from "@smb/records";
import { momentOf } from "@smb/support";
import * as Order from "effect/Order";
import type { Mutable } from "effect/Types";
import { recordsInOrder } from "./ledger.ts";
import { GENERATOR_VERSION, type ResolvedOptions } from "./options.ts";
import { vary } from "./words/variety.ts";
import type { Workshop } from "./workshop.ts";

const INACTIVE_AFTER_DAYS = 270;
const UNREAD_DAYS = 9;

const numberFrom = (documents: ReadonlyArray<{ number: string }>, prefix: string, first: number): void =>
  documents.forEach((document, index) => (document.number = `${prefix}-${first + index}`));

/** Some of the threads that lately ended with the customer's word haven't been opened since. */
const leaveUnread = (workshop: Workshop, messages: ReadonlyArray<Mutable<Message>>): void => {
  const since = workshop.almanac.sharp(momentOf(workshop.almanac.today - UNREAD_DAYS, 6 * 60));
  const seen = new Set<string>();
  for (const message of messages.slice(messages.findLastIndex(({ sentAt }) => sentAt < since) + 1).reverse()) {
    if (!seen.has(message.threadId) && message.direction === "inbound") message.read = workshop.rng.chance(0.45);
    seen.add(message.threadId);
  }
};

export const finish = (workshop: Workshop, options: ResolvedOptions): Dataset => {
  const { almanac, industry, ledger, lifelike, rng } = workshop;
  const records = recordsInOrder(ledger);
  const { quotes, jobs, invoices, messages } = records;
  jobs.sort(Order.mapInput(Order.string, ({ scheduledStart }) => scheduledStart));
  // The two series keep clear of each other and of years, since people cite them by their digits alone.
  const firstQuote = (quotes.length <= 500 ? 1010 : 10_010) + rng.int(0, 350);
  numberFrom(quotes, "Q", firstQuote);
  numberFrom(invoices, "INV", Math.max(2200, firstQuote + quotes.length + 1000) + rng.int(0, 2500));
  if (lifelike) vary(workshop, workshop.wordings);
  for (const citation of workshop.citations) citation();
  leaveUnread(workshop, messages);
  for (const { customer, lastActiveDay, claim } of workshop.accounts)
    if (customer.status === "active" && claim === null && lastActiveDay < almanac.today - INACTIVE_AFTER_DAYS)
      customer.status = "inactive";

  return {
    meta: {
      generator: "fake-business",
      generatorVersion: GENERATOR_VERSION,
      schemaVersion: lifelike ? SCHEMA_VERSION : FIRST_SCHEMA_VERSION,
      industry: options.industry,
      seed: options.seed,
      startDate: almanac.date(almanac.start),
      asOf: options.asOf,
      synthetic: true,
      size: options.size,
      messiness: options.messiness,
      months: options.months,
      customers: options.customers,
      ...(options.pressure && { pressure: [...options.pressure] }),
      ...(lifelike && { trade: structuredClone(tradeWordsIn(industry)) }),
    },
    company: workshop.company,
    ...records,
    anomalies: PROBLEM_KINDS.flatMap((kind) => workshop.labels.filter((anomaly) => anomaly.kind === kind)),
  };
};
