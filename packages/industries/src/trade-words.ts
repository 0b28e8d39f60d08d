// What the rest of the product reads of a company's industry, which needs no industry file.
import type { Dataset, Policy, TradeWords } from "@smb/records";
import { cached, deepFreeze, sameJson } from "@smb/support";
import * as Schema from "effect/Schema";
import { INDUSTRIES, findIndustry } from "./built-in.ts";
import { HourlyBilling } from "./format/billing.ts";
import type { Industry, Vocabulary } from "./format/industry.ts";

type Business = Pick<Dataset, "meta" | "company">;

export const managerRoleOf = ({ staff }: Industry): string => staff.manager ?? "office-manager";

export const tradeWordsIn = (industry: Industry): TradeWords => {
  const { vocabulary, staff, services, graders = {}, billing = {} } = industry;
  const { stockPhrases = [], nameWords = [], privateWords = [], privateUnlessAdvice = [] } = graders;
  return {
    vocabulary,
    officeRoles: [managerRoleOf(industry), staff.desk],
    topics: services.map(({ topicWords, otherNames = [], hints = [] }) => ({ topicWords, otherNames, hints })),
    stockPhrases,
    nameWords,
    privateWords,
    privateUnlessAdvice,
    ...(!sameJson(billing, findIndustry(industry.id)?.billing ?? {}) && { billing }),
  };
};

/** In a dataset that brings no words of its own, a privacy policy means the dental ones, whatever the industry. */
const usualPrivacy = (): Pick<TradeWords, "privateWords" | "privateUnlessAdvice"> => {
  const { privateWords, privateUnlessAdvice } = tradeWordsIn(INDUSTRIES["dental-clinic"]);
  return { privateWords, privateUnlessAdvice };
};

const neutralWords = (): TradeWords => ({
  vocabulary: { quote: "quote", customer: "customer", job: "appointment" },
  officeRoles: [],
  topics: [],
  stockPhrases: [],
  nameWords: Object.values(INDUSTRIES).flatMap(({ graders }) => graders?.nameWords ?? []),
  privateWords: [],
  privateUnlessAdvice: [],
});

/** Neutral words for an id that is not built in. */
export const tradeWordsFor: (id: string) => TradeWords = cached((id: string) => {
  const industry = findIndustry(id);
  const words = industry === undefined ? neutralWords() : tradeWordsIn(industry);
  return deepFreeze(words.privateWords.length > 0 ? words : { ...words, ...usualPrivacy() });
});

/** The words that the dataset carries. One of a default industry carries none, and goes by its id. */
export const tradeWordsOf = ({ meta, company }: Business): TradeWords => meta.trade ?? tradeWordsFor(company.industry);

export const vocabularyOf = (business: Business): Vocabulary => tradeWordsOf(business).vocabulary;

/** What the company's industry says of billing by the hour, which may be nothing. Throws if a dataset's is misshapen. */
export const billingOf = ({ meta, company }: Business): HourlyBilling =>
  meta.trade?.billing === undefined
    ? (findIndustry(company.industry)?.billing ?? {})
    : Schema.decodeUnknownSync(HourlyBilling)(meta.trade.billing);

/** The company's policies. Where none of them has a kind, a default industry's graded policies apply as well. */
export const policiesOf = ({ meta, company }: Business): ReadonlyArray<Policy> => {
  if (meta.trade !== undefined || company.policies.some(({ kind }) => kind !== undefined)) return company.policies;
  const graded = (findIndustry(company.industry)?.policies ?? []).filter((policy) => policy.kind !== "guidance");
  return [...company.policies, ...graded.map((policy) => ({ id: `pol_${policy.kind}`, ...policy }))];
};
