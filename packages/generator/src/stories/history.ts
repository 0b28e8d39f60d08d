// A customer's ordinary years, and the traffic around them.
import { needsNoQuote, isFor, isPlannable, isQuoted } from "@smb/industries";
import { type Moment, dayOf } from "@smb/support";
import { anyPerson, openAccount, stranger } from "../accounts.ts";
import { pickService, priceLines, serviceOf } from "../catalog.ts";
import { subjectFor } from "../subjects.ts";
import { channelFor, openThread, receive, sendOut } from "../talk.ts";
import { momentBetween, daysAgo, duringHours, promptingOf } from "../timing.ts";
import { fixed } from "../words/scene.ts";
import type { StoryAccount, KnownPerson, Workshop } from "../workshop.ts";
import { hasRetainer, runRetainer } from "./delivery.ts";
import type { WorkRequest } from "./enquiry.ts";
import { doChores } from "./office.ts";
import { anyDesk, askQuestion, coldLead, misfitLead, missAndReturn } from "./passing.ts";
import { keepRoutine } from "./routines.ts";
import { sell } from "./sale.ts";
import { serviceCall } from "./service-call.ts";

/** Planted problems and near misses crowd the last months, so fewer ordinary requests come then. */
const CROWDED_DAYS = 150;
const BOOKED_AHEAD_SHARE = 0.12;
const MONTH_DAYS = 30;
/** Of requests that only even the months out, for each customer. */
const MOST_ADDED_A_MONTH = 0.5;

const play = (workshop: Workshop, request: WorkRequest): void =>
  (needsNoQuote(request.service) ? serviceCall : sell)(workshop, request);

const makeRequest = (workshop: Workshop, account: StoryAccount, person: KnownPerson, at: Moment): void => {
  const retained = hasRetainer(account);
  // Quotes go out by email.
  const service = pickService(
    workshop,
    dayOf(at),
    ({ sale }) => sale === "booked" || (person.email !== null && !(retained && sale === "retainer")),
    account,
  );
  if (service !== null) play(workshop, { account, person, service, at });
};

const arrive = (workshop: Workshop, account: StoryAccount): void => {
  const { firstVisit } = workshop.industry;
  const [person] = account.people;
  const service = firstVisit === undefined ? null : serviceOf(workshop, firstVisit);
  if (service === null || !isFor(service, account.customer.kind) || workshop.rng.chance(0.25))
    return makeRequest(workshop, account, person, account.since);
  play(workshop, { account, person, service, at: account.since });
};

/** Moments from `first` to `last` that come `perYear` times a year on average. */
const scattered = (workshop: Workshop, first: number, last: number, perYear: number): Array<Moment> => {
  if (last - first < 4) return [];
  const count = Math.floor(((last - first) / 365) * perYear * (0.4 + 1.2 * workshop.rng.next()) + workshop.rng.next());
  return Array.from({ length: count }, () => momentBetween(workshop, first, last));
};

const hasJobNear = ({ jobDays }: StoryAccount, day: number): boolean =>
  [...jobDays].some((other) => Math.abs(other - day) < 12);

/** A request of the last few days, for work that can wait: what fills the coming weeks. */
const bookAhead = (workshop: Workshop, account: StoryAccount): void => {
  const [at, person] = [daysAgo(workshop, 1, 5), anyPerson(workshop, account)];
  const service = pickService(
    workshop,
    dayOf(at),
    (wanted) => isPlannable(wanted) || (isQuoted(wanted) && person.email !== null),
    account,
  );
  if (service !== null && !hasJobNear(account, dayOf(at))) play(workshop, { account, person, service, at });
};

const leave = (workshop: Workshop, account: StoryAccount): void => {
  const [person] = account.people;
  const at = duringHours(workshop, account.leaves);
  const thread = openThread(
    workshop,
    { person, staff: account.desk, subject: subjectFor(workshop, person) },
    channelFor(person),
    fixed(workshop.phrases.farewellSubject),
  );
  receive(workshop, thread, promptingOf(workshop, at), workshop.phrases.farewell);
  sendOut(workshop, thread, at, workshop.phrases.farewellReply);
  account.customer.status = "churned";
};

/** The chance that an ordinary request of that day makes way for the staged ones. */
const crowdingOn = (workshop: Workshop, day: number): number => {
  const { almanac, customerCount, industry, stagedLately } = workshop;
  const age = almanac.today - day;
  if (!workshop.lifelike) return 0.9 - age / CROWDED_DAYS;
  const monthly = (customerCount * industry.customers.requestsPerYear) / 12;
  return age < MONTH_DAYS + 7 ? Math.min(0.9, stagedLately / monthly) : 0;
};

/** The first and last day on which an ordinary story may start. */
const openDaysOf = ({ almanac }: Workshop, { since, quietFrom }: StoryAccount): readonly [number, number] => [
  dayOf(since) < almanac.start ? almanac.start + 1 : dayOf(since) + 21,
  quietFrom - 1,
];

const live = (workshop: Workshop, account: StoryAccount): void => {
  const { almanac, industry, rng } = workshop;
  const [person] = account.people;
  const isLongStanding = dayOf(account.since) < almanac.start;
  if (!account.arrived) arrive(workshop, account);
  const [first, last] = openDaysOf(workshop, account);

  if (
    isLongStanding &&
    person.email !== null &&
    !hasRetainer(account) &&
    rng.chance(industry.customers.retainedShare ?? 0)
  ) {
    const service = pickService(workshop, first, (one) => one.sale === "retainer" && isFor(one, account.customer.kind));
    if (service !== null)
      runRetainer(workshop, { account, person, service, lines: priceLines(workshop, service) }, null, almanac.start);
  }
  for (const routine of industry.routines) keepRoutine(workshop, account, routine, first, last);
  for (const at of scattered(workshop, first, last, industry.customers.requestsPerYear)) {
    const isCrowded = rng.chance(crowdingOn(workshop, dayOf(at)));
    if (!isCrowded && !hasJobNear(account, dayOf(at))) makeRequest(workshop, account, anyPerson(workshop, account), at);
  }
  if (!workshop.lifelike && last === almanac.today - 1 && first < last - 5 && rng.chance(BOOKED_AHEAD_SHARE))
    bookAhead(workshop, account);
  for (const at of scattered(workshop, first, last, 0.7)) {
    const asker = anyPerson(workshop, account);
    if (asker.phone === null || rng.chance(0.6)) askQuestion(workshop, asker, account.desk, at);
    else missAndReturn(workshop, asker, account.desk, at, rng.chance(0.7) ? "phone" : "text");
  }
  if (account.leaves !== Infinity) leave(workshop, account);
};

/** The jobs in each stretch of 30 days, counting back from today. */
const jobsByMonth = ({ almanac, doneJobs }: Workshop): Array<number> => {
  const counts: Array<number> = [];
  for (const { at } of doneJobs) {
    const month = Math.floor((almanac.today - 1 - dayOf(at)) / MONTH_DAYS);
    counts[month] = (counts[month] ?? 0) + 1;
  }
  return counts;
};

/** In a small company the staged stories alone make a busy last month, so the earlier ones are filled up towards it. */
export const evenOutMonths = (workshop: Workshop): void => {
  const { almanac, rng } = workshop;
  const counts = jobsByMonth(workshop);
  const level = Math.min(counts[0] ?? 0, 1.5 * workshop.stagedLately);
  for (let month = 1; almanac.today - month * MONTH_DAYS > almanac.start + 7; month++) {
    const last = almanac.today - month * MONTH_DAYS - 5;
    let wanted = Math.min(0.85 * level - (counts[month] ?? 0), workshop.customerCount * MOST_ADDED_A_MONTH);
    for (const account of wanted < 1 ? [] : rng.shuffled(workshop.accounts)) {
      const at = momentBetween(workshop, Math.max(almanac.start + 1, last - MONTH_DAYS), last);
      const [from, to] = openDaysOf(workshop, account);
      if (dayOf(at) < from || dayOf(at) > to || hasJobNear(account, dayOf(at))) continue;
      makeRequest(workshop, account, anyPerson(workshop, account), at);
      if (--wanted < 1) break;
    }
  }
};

/** Opens the accounts that planting left over, and gives every account its ordinary history. */
export const simulateAccounts = (workshop: Workshop): void => {
  // The near misses, which come later, add about half as many again.
  workshop.stagedLately = Math.max(8, 1.5 * (jobsByMonth(workshop)[0] ?? 0));
  while (workshop.accounts.length < workshop.customerCount) openAccount(workshop);
  for (const account of workshop.rng.shuffled(workshop.accounts)) live(workshop, account);
};

export const simulatePassersBy = (workshop: Workshop): void => {
  const { almanac, rng } = workshop;
  // Capped, so that five years of the largest company still fit in the fictional phone numbers.
  const perYear = workshop.customerCount * Math.min(0.3, 180 / (almanac.today - almanac.start));
  for (let count = Math.round((perYear * (almanac.today - almanac.start)) / 365); count > 0; count--) {
    const at = momentBetween(workshop, almanac.start + 1, almanac.today - 1);
    const roll = rng.next();
    if (roll < 0.4) coldLead(workshop, at, rng.chance(0.35));
    else if (roll < 0.7) misfitLead(workshop, at, rng.chance(0.35));
    else missAndReturn(workshop, stranger(workshop), anyDesk(workshop), at, rng.chance(0.7) ? "phone" : "text");
  }
  doChores(workshop);
};
