import { type Industry, SHARED_PHRASES, fullTeamOf } from "@smb/industries";
import { type Company, type Role, idMaker } from "@smb/records";
import { Almanac, type RandomService, momentOf } from "@smb/support";
import { NameDirectory, type Name, domainOf } from "./directory.ts";
import { emptyLedger } from "./ledger.ts";
import type { ResolvedOptions } from "./options.ts";
import { LANDMARKS, REGIONS } from "./words/names.ts";
import { templateFiller } from "./words/template.ts";
import type { StaffMember, Workshop } from "./workshop.ts";

const fillName = templateFiller<{ readonly place: string; readonly surname: string }>({
  place: ({ place }) => place,
  surname: ({ surname }) => surname,
});

const FOUNDED_DAYS_BEFORE = 3000;
const NO_SALES_TAX = "OR";

const hireStaff = (
  workshop: Workshop,
  teams: Map<Role, Array<StaffMember>>,
  ownerName: Name,
  isFull: boolean,
): void => {
  const { almanac, customerCount, directory, industry, rng } = workshop;
  const { roles, ownerWorksAs, former, doctors = [] } = industry.staff;
  const domain = domainOf(workshop.company.name);
  const firstNames = new Set([ownerName.firstName]);

  // Colleagues sign with a first name, so those differ while the team is small.
  const freshName = (): Name => {
    const name = directory.name();
    return firstNames.size < 60 && firstNames.size === firstNames.add(name.firstName).size ? freshName() : name;
  };

  const hire = (role: Role, name: Name, lastDay = Infinity): void => {
    const worksAs = role === "owner" ? ownerWorksAs : role;
    const hiredOn = almanac.openOnOrBefore(
      almanac.start - (role === "owner" ? FOUNDED_DAYS_BEFORE : rng.int(20, 2600)),
    );
    const employee = workshop.ledger.employees.add(momentOf(hiredOn, 0), {
      id: workshop.newId("employees"),
      name: `${name.firstName} ${name.lastName}`,
      email: directory.email(name, domain),
      phone: directory.phone(),
      role,
      hiredOn: almanac.date(hiredOn),
      active: lastDay === Infinity,
    });
    const knownAs = doctors.includes(worksAs) ? `Dr. ${name.lastName}` : name.firstName;
    const staff: StaffMember = { employee, knownAs, lastDay, busy: new Map() };
    for (const team of new Set([role, worksAs])) teams.set(team, [...(teams.get(team) ?? []), staff]);
  };

  hire("owner", ownerName);
  hire("bookkeeper", freshName());
  for (const { role, min, customersEach } of roles) {
    const needed = isFull ? fullTeamOf(industry, role, customerCount) : Math.floor(customerCount / customersEach);
    for (let count = Math.max(min, needed); count > 0; count--) hire(role, freshName());
  }
  hire(former, freshName(), almanac.start + Math.floor(((almanac.today - almanac.start) * rng.int(25, 55)) / 100));
};

/** A company with its staff, and no customers yet. */
export const foundCompany = (
  industry: Industry,
  options: ResolvedOptions,
  random: RandomService,
  lifelike: boolean,
): Workshop => {
  const rng = random.stream("company");
  const region = rng.pick(
    REGIONS.filter(({ state }) => industry.salesTaxPercent === undefined || state !== NO_SALES_TAX),
  );
  const directory = new NameDirectory(random.stream("directory"), region, options.customers * 3 + 100);
  const newId = idMaker(random.stream("ids"));
  const ownerName = directory.name();
  const name = fillName(
    rng.pick(industry.companyNames),
    { place: rng.pick(LANDMARKS), surname: ownerName.lastName },
    rng,
  );
  directory.claim(name);
  const address = directory.address(region.cities[0]);
  const company: Company = {
    id: newId("company"),
    name,
    industry: industry.id,
    description: `${industry.description} Based in ${address.city}, ${address.region}.`,
    timezone: region.timezone,
    currency: "USD",
    phone: directory.phone(),
    email: `${rng.pick(["office", "hello", "info"])}@${domainOf(name)}`,
    website: `https://www.${domainOf(name)}`,
    address,
    paymentTermsDays: rng.pick(industry.paymentTermsDays),
    policies: industry.policies.map((policy) => ({
      id: newId("policies"),
      ...policy,
      ...(policy.channels && { channels: [...policy.channels] }),
    })),
  };
  const teams = new Map<Role, Array<StaffMember>>();
  const workshop: Workshop = {
    rng,
    industry,
    lifelike,
    phrases: { ...SHARED_PHRASES, ...industry.phrases },
    keepsWorkPrivate: industry.policies.some(({ kind }) => kind === "no-treatment-details"),
    changeChannels: industry.policies.find(({ kind }) => kind === "appointment-change-channel")?.channels ?? [
      "sms",
      "email",
    ],
    taxPercent: industry.salesTaxPercent === undefined ? 0 : rng.pick(industry.salesTaxPercent),
    company,
    almanac: new Almanac(options.asOf, options.months, region.timezone),
    directory,
    newId,
    ledger: emptyLedger(),
    teams,
    customerCount: options.customers,
    accounts: [],
    subjectNames: new Set(),
    doneJobs: [],
    labels: [],
    citations: [],
    wordings: [],
    timesSaid: new Map(),
    stagedLately: 0,
  };
  hireStaff(workshop, teams, ownerName, options.size === "full");
  return workshop;
};
