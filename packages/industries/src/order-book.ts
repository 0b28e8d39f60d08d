// A full-size company: how many customers it has, and the staff that their work takes.
import { CUSTOMER_KINDS, type CustomerKind } from "@smb/records";
import { sumOf } from "@smb/support";
import type { Industry } from "./format/industry.ts";
import type { Range } from "./format/parts.ts";
import type { RoutineWork, Service, WorkSession } from "./format/service.ts";
import { isFor } from "./kinds.ts";

/** What an industry that doesn't say is sized to bill in a year. */
const USUAL_DOLLARS = 750_000;
const USUAL_CUSTOMERS: Range = [60, 2000];
/** Three quarters of 250 nine-hour days, so that every calendar keeps free times. */
const BOOKABLE_MINUTES = 0.75 * 250 * 540;
const JOBS_PER_DESK = 3000;

// How the generator's stories tend to go, over a year of history.
const ON_THE_BOOKS = 0.68;
const NEW_CUSTOMERS = 0.33;
const QUOTES_WON = 0.65;
const INVITATIONS_TAKEN = 0.88;

const middleOf = ([from, to]: Range): number => (from + to) / 2;

/** How often the average customer has the service, in a year made of months like this one. */
type Rate = readonly [service: Service, perYear: number];

const roundsOf = (
  { customers, subjects }: Industry,
  routine: RoutineWork,
  kind: CustomerKind,
  month: number,
): number => {
  const { when, tag, season, everyContact, everySubject } = routine;
  if (season?.includes(month) === false) return 0;
  const share = tag === undefined ? 1 : (customers.tags.find((one) => one.tag === tag && isFor(one, kind))?.share ?? 0);
  const people = everyContact ? 1 + 1.25 * customers.severalContactsShare : 1;
  const owned =
    everySubject && subjects ? sumOf(subjects.perCustomer, (count) => count / subjects.perCustomer.length) : 1;
  const each = share * people * owned * ON_THE_BOOKS * (routine.standing ? 1 : INVITATIONS_TAKEN);
  if ("everyDays" in when) return (each * 365) / middleOf(when.everyDays);
  const months = Math.max(1, Math.round(when.withinDays / 30));
  return (month - when.yearlyFromMonth + 12) % 12 < months ? (each * 12) / months : 0;
};

const ratesFor = (industry: Industry, kind: CustomerKind, month: number): Array<Rate> => {
  const { routines, customers, firstVisit } = industry;
  const services = industry.services.filter((service) => isFor(service, kind));
  const named = (sku: string | undefined, perYear: number): Array<Rate> =>
    services.filter((service) => service.sku === sku).map((service) => [service, perYear]);
  const wanted = services.filter(({ season }) => season?.includes(month) ?? true);
  const demand = sumOf(wanted, (service) => service.demand);
  const firstVisits = services.some(({ sku }) => sku === firstVisit) ? 0.75 * NEW_CUSTOMERS : 0;
  const requests = customers.requestsPerYear * ON_THE_BOOKS + NEW_CUSTOMERS - firstVisits;
  const asked = [
    ...wanted.map((service): Rate => [service, (requests * service.demand) / demand]),
    ...named(firstVisit, firstVisits),
    ...routines.flatMap((routine) => named(routine.sku, roundsOf(industry, routine, kind, month))),
  ];
  const found = asked.flatMap(([{ findings = [] }, rate]) =>
    findings.flatMap(({ sku, chance }) => named(sku, rate * chance)),
  );
  return [...asked, ...found];
};

const shareOf = ({ customers: { businessShare } }: Industry, kind: CustomerKind): number =>
  kind === "business" ? businessShare : 1 - businessShare;

const ratesIn = (industry: Industry, month: number): Array<Rate> =>
  CUSTOMER_KINDS.filter((kind) => shareOf(industry, kind) > 0).flatMap((kind) =>
    ratesFor(industry, kind, month).map(([service, rate]): Rate => [service, rate * shareOf(industry, kind)]),
  );

const doneOf = ([{ sale }, rate]: Rate): number => (sale === "booked" ? rate : rate * QUOTES_WON);

const sessionsIn = (industry: Industry, month: number): Array<readonly [WorkSession, number]> =>
  ratesIn(industry, month).flatMap(([service, rate]) => [
    [industry.consultation, service.sale === "booked" ? 0 : rate] as const,
    ...(service.sessions ?? [service]).map((session) => [session, doneOf([service, rate])] as const),
  ]);

const priceOf = ({ dollars, extras = [] }: Service): number =>
  middleOf(dollars) +
  sumOf(extras, (extra) => middleOf(extra.dollars) * middleOf(extra.quantity ?? [1, 1]) * (extra.chance ?? 1));

const MONTHS = Array.from({ length: 12 }, (_, month) => month + 1);

const monthlyFeeOf = ({ services }: Industry, kind: CustomerKind): number => {
  const retainers = services.filter((one) => one.sale === "retainer" && one.demand > 0 && isFor(one, kind));
  const demand = sumOf(retainers, (service) => service.demand);
  return sumOf(retainers, (service) => (priceOf(service) * service.demand) / demand);
};

const dollarsPerCustomer = (industry: Industry): number => {
  const fee = sumOf(CUSTOMER_KINDS, (kind) => shareOf(industry, kind) * monthlyFeeOf(industry, kind));
  // A retainer that is won during the year is billed for half of it, on average.
  const billed = (rate: Rate): number => doneOf(rate) * priceOf(rate[0]) * (rate[0].sale === "retainer" ? 6 : 1);
  const retained = (industry.customers.retainedShare ?? 0) * (1 - NEW_CUSTOMERS);
  return sumOf(MONTHS, (month) => sumOf(ratesIn(industry, month), billed) / 12) + retained * fee * 12;
};

export const fullCustomersOf = (industry: Industry): number => {
  if (industry.fullSize !== undefined) return industry.fullSize.customers;
  const [fewest, most] = USUAL_CUSTOMERS;
  return Math.min(most, Math.max(fewest, Math.round(USUAL_DOLLARS / dollarsPerCustomer(industry) / 10) * 10));
};

/** The industry with the habits that its customers have at full size. */
export const atFullSize = (industry: Industry): Industry => {
  const { customers, fullSize } = industry;
  const { requestsPerYear = customers.requestsPerYear, retainedShare = customers.retainedShare ?? 0 } = fullSize ?? {};
  return { ...industry, customers: { ...customers, requestsPerYear, retainedShare } };
};

/** How many a full-size company hires in that role: enough for its busiest month, with the owner's help. */
export const fullTeamOf = (industry: Industry, role: string, customers: number): number => {
  const { fullSize, staff } = industry;
  const atPeak = (weight: (session: WorkSession) => number): number =>
    customers *
    Math.max(...MONTHS.map((month) => sumOf(sessionsIn(industry, month), ([session, rate]) => weight(session) * rate)));
  const minutes = atPeak(
    (session) => session.minutes * (Number(session.role === role) + Number(session.helper === role)),
  );
  const listed = fullSize?.staff?.find((team) => team.role === role);
  const forOtherWork =
    fullSize && listed
      ? Math.round((listed.count * customers) / fullSize.customers)
      : Math.round(role === staff.desk ? atPeak(() => 1) / JOBS_PER_DESK : 0);
  return Math.max(Math.ceil(minutes / BOOKABLE_MINUTES) - Number(role === staff.ownerWorksAs), forOtherWork);
};
