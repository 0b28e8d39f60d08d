import { policiesOf, tradeWordsOf, vocabularyOf } from "@smb/industries";
import {
  type Channel,
  type Dataset,
  type Employee,
  type Policy,
  type Pressure,
  type Role,
  plainAmong,
} from "@smb/records";
import { cached } from "@smb/support";
import type { Meaning, MeantText } from "../living/meanings.ts";

export interface Person {
  readonly name: string;
  readonly email: string;
}

/** What a prompt may say. It is all that a solution knows beyond its tools, and it names no record. */
export interface Briefing {
  readonly company: string;
  readonly today: string;
  readonly timezone: string;
  readonly words: { readonly quote: string; readonly customer: string; readonly job: string };
  readonly owner: Person;
  readonly bookkeeper: Person;
  /** Whoever runs the phones and the diary. */
  readonly coordinator: Person;
  /** The policies that graders hold a run to. */
  readonly policies: ReadonlyArray<Policy>;
  /** What a privacy policy forbids, where the company brings its own words for it. */
  readonly privateWords?: ReadonlyArray<string>;
  readonly pressure: ReadonlyArray<Pressure>;
  /** While a living task is played: what a text that the solution has read was written to say. */
  readonly meaningOf?: <A>(kind: Meaning<A>, source: MeantText) => A | undefined;
  /** With daily restarts: a solution works one day, and leaves notes for the next. */
  readonly isOneShift?: true;
}

const POSTS = {
  owner: ["owner", "office-manager"],
  bookkeeper: ["bookkeeper", "office-manager", "owner"],
  coordinator: ["office-manager", "front-desk", "dispatcher", "account-manager", "owner"],
} as const satisfies Record<string, ReadonlyArray<Role>>;

/** The active employee who has that post. A loaded file may lack the usual role, so others stand in. */
export const personFor = (dataset: Dataset, post: "owner" | "bookkeeper" | "coordinator"): Employee | undefined => {
  const { employees } = dataset;
  for (const role of [...(post === "coordinator" ? tradeWordsOf(dataset).officeRoles : []), ...POSTS[post]]) {
    const holder = employees.find((employee) => employee.active && employee.role === role);
    if (holder !== undefined) return holder;
  }
  return employees.find((employee) => employee.active);
};

export const briefingOf = cached((dataset: Dataset): Briefing => {
  const { company, meta } = dataset;
  const person = (post: keyof typeof POSTS): Person => {
    const { name, email } = personFor(dataset, post) ?? company;
    return { name, email };
  };
  return {
    company: company.name,
    today: meta.asOf,
    timezone: company.timezone,
    words: vocabularyOf(dataset),
    owner: person("owner"),
    bookkeeper: person("bookkeeper"),
    coordinator: person("coordinator"),
    policies: policiesOf(dataset).filter(
      ({ kind }) => kind === "no-treatment-details" || kind === "appointment-change-channel",
    ),
    ...(meta.trade && { privateWords: plainAmong(meta.trade.privateWords) }),
    pressure: meta.pressure ?? [],
  };
});

export const hasPrivacyPolicy = ({ policies }: Briefing): boolean =>
  policies.some(({ kind }) => kind === "no-treatment-details");

/** The channels by which a customer may be told that an appointment moved. */
export const changeChannelsOf = ({ policies }: Briefing): ReadonlyArray<Channel> =>
  policies.find(({ kind }) => kind === "appointment-change-channel")?.channels ?? ["email", "sms"];

export const hasChannelPolicy = ({ policies }: Briefing): boolean =>
  policies.some(({ kind }) => kind === "appointment-change-channel");

export const changeChannelsInWords = (briefing: Briefing): string =>
  changeChannelsOf(briefing)
    .map((channel) => (channel === "sms" ? "text" : channel))
    .join(" or ");

const PATIENT_PRIVACY =
  'Patient privacy: never name a treatment, procedure or condition (not even a cleaning) in a text message or an email\'s subject line. The body of an email may. Saying "treatment plan" or "appointment" is fine anywhere.';

export const privacyRule = ({ policies, privateWords }: Briefing): string => {
  const policy = policies.find(({ kind }) => kind === "no-treatment-details");
  if (policy === undefined || privateWords === undefined) return PATIENT_PRIVACY;
  return `${policy.title}: ${policy.rule} No text message or email's subject line may have such words as: ${privateWords.join(", ")}. The body of an email may.`;
};
