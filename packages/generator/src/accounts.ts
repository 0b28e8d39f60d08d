import { isFor } from "@smb/industries";
import { type CustomerKind, type ProblemKind, isValidEmail } from "@smb/records";
import { type Moment, dayOf } from "@smb/support";
import { type Name, domainOf } from "./directory.ts";
import { belongingsOfCustomer, noBelongings } from "./subjects.ts";
import { momentBetween, promptingOf } from "./timing.ts";
import {
  type Belongings,
  type StoryAccount,
  type KnownPerson,
  type StoryPerson,
  type Workshop,
  anyStaff,
  logEvent,
} from "./workshop.ts";

const VOICES: ReadonlyArray<StoryPerson["voice"]> = ["brisk", "warm", "warm", "formal"];

/** Nothing new starts this close to a customer's leaving, so that all is settled by then. */
const WIND_DOWN_DAYS = 100;

export type Gap = "no-email" | "bad-email" | "no-phone";

export interface PersonTraits {
  readonly name?: Name;
  readonly customerId?: string;
  readonly title?: string | null;
  readonly domain?: string | null;
  readonly email?: string;
  readonly phone?: string;
  readonly owns?: Belongings;
  readonly gap?: Gap | undefined;
}

/** Someone whom the business has no record of. */
export const stranger = (workshop: Workshop): StoryPerson => ({
  ...workshop.directory.name(),
  contact: null,
  email: null,
  phone: workshop.directory.phone(),
  voice: workshop.rng.pick(VOICES),
  prefers: "phone",
  owns: noBelongings(),
  textThreadId: null,
  lastTouch: 0,
});

const isInHistory = (workshop: Workshop, at: Moment): boolean => dayOf(at) >= workshop.almanac.start;

export const addPerson = (workshop: Workshop, at: Moment, traits: PersonTraits = {}): KnownPerson => {
  const { directory, rng } = workshop;
  const { firstName, lastName } = traits.name ?? directory.name();
  const address = traits.email ?? directory.email({ firstName, lastName }, traits.domain ?? null);
  const written = traits.gap === "bad-email" ? address.replace("@", rng.pick(["", "@@", " @", ".", "@."])) : address;
  const email = traits.gap === "no-email" ? null : written;
  const phone = traits.gap === "no-phone" ? null : (traits.phone ?? directory.phone());
  const contact = workshop.ledger.contacts.add(at, {
    id: workshop.newId("contacts"),
    customerId: traits.customerId ?? null,
    firstName,
    lastName,
    email,
    phone,
    title: traits.title ?? null,
    createdAt: workshop.almanac.instant(at),
  });
  if (isInHistory(workshop, at)) logEvent(workshop, "ContactCreated", at, contact.id, null);
  const works = traits.gap === undefined || isValidEmail(email);
  const liked = rng.pick(workshop.industry.customers.reachedBy);
  const prefers = phone === null ? "email" : liked === "email" && !works ? "phone" : liked;
  return {
    firstName,
    lastName,
    contact,
    email: works ? email : null,
    phone,
    voice: rng.pick(VOICES),
    prefers,
    owns: traits.owns ?? noBelongings(),
    textThreadId: null,
    lastTouch: 0,
  };
};

/** Someone who has been in touch, but has no account. */
export const addProspect = (workshop: Workshop, at: Moment, gap?: Gap): KnownPerson => {
  const { businessShare, trades = [], titles } = workshop.industry.customers;
  const name = workshop.directory.name();
  if (!workshop.rng.chance(businessShare)) return addPerson(workshop, at, { name, gap });
  const business = workshop.directory.businessName(trades, name.lastName);
  return addPerson(workshop, at, {
    name,
    gap,
    domain: domainOf(business),
    title: `${workshop.rng.pick(titles?.[0] ?? [])}, ${business}`,
  });
};

export interface AccountTraits {
  readonly claim?: ProblemKind;
  readonly since?: Moment;
  readonly kind?: CustomerKind | undefined;
  readonly contacts?: number;
  readonly name?: Name;
  /** What the first contact lacks. */
  readonly gap?: Gap | undefined;
}

/** A customer's first day: before history for many, and for the others by `latestDay`. */
export const firstMoment = (workshop: Workshop, latestDay: number): Moment => {
  const { start, today } = workshop.almanac;
  const newShare = Math.min(0.75, 0.1 + (today - start) / 1600);
  if (latestDay >= start + 6 && workshop.rng.chance(newShare)) return momentBetween(workshop, start + 2, latestDay);
  return momentBetween(workshop, start - 2400, start - 30);
};

export const openAccount = (workshop: Workshop, traits: AccountTraits = {}): StoryAccount => {
  const { almanac, directory, industry, rng } = workshop;
  const { customers } = industry;
  const since = traits.since ?? firstMoment(workshop, almanac.today - 1);
  const id = workshop.newId("customers");
  const name = traits.name ?? directory.name();
  const kind = traits.kind ?? (rng.chance(customers.businessShare) ? "business" : "household");
  const business = kind === "business" ? directory.businessName(customers.trades ?? [], name.lastName) : null;
  const domain = business === null ? null : domainOf(business);
  const titleOf = (rank: 0 | 1): string | null => (business === null ? null : rng.pick(customers.titles?.[rank] ?? []));
  const askedAt = isInHistory(workshop, since) ? promptingOf(workshop, since) : since;
  const owns = belongingsOfCustomer(workshop, kind);

  const people: [KnownPerson, ...Array<KnownPerson>] = [
    addPerson(workshop, askedAt, { name, customerId: id, domain, owns, title: titleOf(0), gap: traits.gap }),
  ];
  const contacts = traits.contacts ?? (rng.chance(customers.severalContactsShare) ? rng.pick([2, 2, 2, 3]) : 1);
  while (people.length < contacts) {
    const further = directory.name(business === null ? { relative: name } : {});
    people.push(addPerson(workshop, since, { name: further, customerId: id, domain, owns, title: titleOf(1) }));
  }

  const desk = anyStaff(workshop, industry.staff.desk);
  const seller = industry.staff.seller === industry.staff.desk ? desk : anyStaff(workshop, industry.staff.seller);
  const tags = customers.tags.filter((tag) => isFor(tag, kind) && rng.chance(tag.share)).map(({ tag }) => tag);
  const customer = workshop.ledger.customers.add(since, {
    id,
    kind,
    name:
      business ?? (contacts > 1 ? `${name.firstName} ${name.lastName} & family` : `${name.firstName} ${name.lastName}`),
    address: directory.address(),
    createdAt: almanac.instant(since),
    source:
      traits.gap === undefined
        ? rng.pick(customers.sources)
        : rng.pick(["referral", traits.gap === "no-phone" ? "email" : "phone"]),
    status: "active",
    ownerId: business !== null || rng.chance(0.5) ? seller.employee.id : null,
    tags,
    ...(industry.subjects && { subjects: owns.records }),
  });
  if (isInHistory(workshop, since)) logEvent(workshop, "CustomerCreated", since, id, desk);

  const mayLeaveFrom = Math.max(almanac.start, dayOf(since)) + 130;
  const leaving = traits.claim === undefined && mayLeaveFrom < almanac.today - 60 && rng.chance(0.12);
  const leaves = leaving ? dayOf(momentBetween(workshop, mayLeaveFrom, almanac.today - 55)) : Infinity;
  const account: StoryAccount = {
    customer,
    people,
    since,
    askedAt,
    leaves,
    desk,
    seller,
    insurer: customers.insurers !== undefined && tags.includes("insured") ? rng.pick(customers.insurers) : null,
    paysBy: rng.pick(customers.paymentMethods),
    claim: traits.claim ?? null,
    had: new Set(),
    jobDays: new Set(),
    usual: new Map([[industry.staff.seller, seller]]),
    arrived: !isInHistory(workshop, since),
    lookAlike: false,
    nearMisses: 0,
    lastActiveDay: dayOf(since),
    quietFrom: Math.min(almanac.today, leaves - WIND_DOWN_DAYS),
  };
  workshop.accounts.push(account);
  return account;
};

/** Usually the first contact. */
export const anyPerson = ({ rng }: Workshop, { people }: StoryAccount): KnownPerson =>
  rng.chance(0.6) ? people[0] : rng.pick(people);
