import type { Dataset } from "@smb/records";
import type { ServedSandbox } from "./served.ts";

interface Resource {
  readonly uri: string;
  readonly name: string;
  readonly description: string;
  readonly read: (dataset: Dataset) => unknown;
}

const COMPANY: Resource = {
  uri: "sandbox://company",
  name: "company",
  description: "The company's profile: name, time zone, currency, contact details and payment terms.",
  read: ({ company }) => company,
};

const POLICIES: Resource = {
  uri: "sandbox://policies",
  name: "policies",
  description: "The company's house rules.",
  read: ({ company }) => company.policies,
};

const ANOMALIES: Resource = {
  uri: "sandbox://anomalies",
  name: "anomalies",
  description: "The problems planted in the records: the answers to the tasks.",
  read: ({ anomalies }) => anomalies,
};

export const resourcesOf = ({ exposeAnswers }: ServedSandbox): ReadonlyArray<Resource> =>
  exposeAnswers ? [COMPANY, POLICIES, ANOMALIES] : [COMPANY, POLICIES];

export const instructionsOf = ({ dataset: { company }, today, isAdapted }: ServedSandbox): string =>
  [
    `These tools are the office systems of ${company.name}. Today is ${today()}, and the company's time zone is ${company.timezone}.`,
    `Money is in whole cents of ${company.currency}${isAdapted ? ", except where a tool says otherwise" : ""}.`,
    ...(company.policies.length === 0 ? [] : ["Company policies:"]),
    ...company.policies.map(({ title, rule }) => `- ${title}: ${rule}`),
  ].join("\n");
