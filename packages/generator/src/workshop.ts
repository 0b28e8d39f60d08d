// What the stories share while a company is being made.
import type { Industry, Phrasebook, Service, SubjectKind } from "@smb/industries";
import { type Anomaly, type Channel, type Company, type Contact, type Customer, fullName } from "@smb/records";
import type { Employee, EventType, Invoice, Job, Message, Payment, ProblemKind, Role } from "@smb/records";
import type { Subject, idMaker } from "@smb/records";
import type { Almanac, Moment, Rng } from "@smb/support";
import type { Mutable } from "effect/Types";
import type { NameDirectory, Name } from "./directory.ts";
import type { RecordLedger } from "./ledger.ts";
import { type Numbered, withNumber } from "./words/numbering.ts";

export interface StaffMember {
  readonly employee: Employee;
  /** "Dana", or "Dr. Reyes". */
  readonly knownAs: string;
  /** Infinity for those who are still here. */
  readonly lastDay: number;
  readonly busy: Map<number, number>;
}

export interface Owned {
  readonly record: Subject;
  readonly pronoun: NonNullable<SubjectKind["pronoun"]>;
}

/** Everyone on an account shares these. */
export interface Belongings {
  readonly all: Array<Owned>;
  /** The same, as the customer's record lists them. */
  readonly records: Array<Subject>;
  /** Which one each service is for. An account asks for a service once, so this holds for the whole story. */
  readonly byService: Map<Service, Owned>;
}

export interface StoryPerson extends Name {
  /** Null for a caller whom the business has no record of. */
  readonly contact: Mutable<Contact> | null;
  /** Null unless it works. */
  readonly email: string | null;
  readonly phone: string | null;
  readonly voice: "brisk" | "warm" | "formal";
  readonly prefers: Channel | "phone";
  readonly owns: Belongings;
  textThreadId: string | null;
  /** The latest message or call, in either direction. */
  lastTouch: Moment;
}

export interface KnownPerson extends StoryPerson {
  readonly contact: Mutable<Contact>;
}

export interface StoryAccount {
  readonly customer: Mutable<Customer>;
  readonly people: readonly [KnownPerson, ...Array<KnownPerson>];
  /** When staff took the first request; before history begins, for a long-standing customer. */
  readonly since: Moment;
  /** When that request came in. */
  readonly askedAt: Moment;
  /** The day on which they leave for good, or Infinity. */
  readonly leaves: number;
  readonly desk: StaffMember;
  readonly seller: StaffMember;
  readonly insurer: string | null;
  readonly paysBy: Payment["method"];
  /** The one kind of problem that may be planted here. */
  readonly claim: ProblemKind | null;
  /** Nobody asks for the same thing twice, which also keeps the titles of an account's jobs apart. */
  readonly had: Set<Service>;
  readonly jobDays: Set<number>;
  /** Who saw them last, for each role. */
  readonly usual: Map<Role, StaffMember>;
  /** Their first request has been told. */
  arrived: boolean;
  /** Its first contact has a spouse on the same phone, or a namesake. */
  lookAlike: boolean;
  nearMisses: number;
  lastActiveDay: number;
  /** No ordinary story starts from this day on. */
  quietFrom: number;
}

/** Who wants which service. */
export interface Commission {
  readonly account: StoryAccount;
  readonly person: KnownPerson;
  readonly service: Service;
}

export interface DoneJob {
  readonly job: Job;
  readonly account: StoryAccount;
  readonly at: Moment;
  /** An invoice of another customer points at it. */
  taken: boolean;
}

export interface Wording {
  readonly message: Mutable<Message>;
  readonly parts: readonly [greeting: string, text: string, signature: string];
}

export interface Workshop {
  /** The current stage's stream. */
  rng: Rng;
  readonly industry: Industry;
  /** False only where a company must keep the bytes of the first release, with the flaws that those have. */
  readonly lifelike: boolean;
  readonly phrases: Phrasebook;
  readonly keepsWorkPrivate: boolean;
  /** The channels that may carry a change of time. */
  readonly changeChannels: ReadonlyArray<Channel>;
  readonly taxPercent: number;
  readonly company: Company;
  readonly almanac: Almanac;
  readonly directory: NameDirectory;
  readonly newId: ReturnType<typeof idMaker>;
  readonly ledger: RecordLedger;
  readonly teams: ReadonlyMap<Role, ReadonlyArray<StaffMember>>;
  readonly customerCount: number;
  readonly accounts: Array<StoryAccount>;
  /** Of everyone's pets, vehicles or units. */
  readonly subjectNames: Set<string>;
  readonly doneJobs: Array<DoneJob>;
  readonly labels: Array<Mutable<Anomaly>>;
  /** Run once documents have their numbers. */
  readonly citations: Array<() => void>;
  readonly wordings: Array<Wording>;
  /** How often each line is in a message. Empty until the company is finished. */
  readonly timesSaid: Map<string, number>;
  /** About how many jobs the planted problems and near misses put in the last month. */
  stagedLately: number;
  /** By balance. It is made when first needed, once history is finished. */
  openInvoices?: Map<number, Array<Invoice>>;
}

/** Those who work in that role. In a small company the owner stands in for a role that nobody has. */
export const staffOf = ({ teams }: Workshop, role: Role): ReadonlyArray<StaffMember> =>
  teams.get(role) ?? teams.get("owner") ?? [];

export const anyStaff = (workshop: Workshop, role: Role): StaffMember => workshop.rng.pick(staffOf(workshop, role));

/** The name by which staff file it. */
export const whoseIs = ({ account: { customer }, person }: Commission): string =>
  customer.kind === "business" ? customer.name : fullName(person);

export const logEvent = (
  workshop: Workshop,
  type: EventType,
  at: Moment,
  subjectId: string,
  actor: StaffMember | null,
  data: Record<string, unknown> = {},
): void => {
  const actorId = actor?.employee.id ?? null;
  workshop.ledger.events.add(at, {
    id: workshop.newId("events"),
    type,
    at: workshop.almanac.instant(at),
    subjectId,
    actorId,
    data,
  });
};

/** Puts the document's number into that field of the record, once it has one. */
export const cite = <Field extends string>(
  workshop: Workshop,
  record: Record<Field, string | null>,
  field: Field,
  document: Numbered,
): void => {
  workshop.citations.push(() => {
    const text = record[field];
    if (text !== null) record[field] = withNumber(text, document);
  });
};
