// Ordinary stories, run backwards from the day on which a problem or a near miss needs them to end.
import { type Service, needsNoQuote, isQuoted } from "@smb/industries";
import type { Job, ProblemKind } from "@smb/records";
import { type Moment, dayOf } from "@smb/support";
import { type AccountTraits, anyPerson, firstMoment, openAccount } from "../accounts.ts";
import { pickService, priceLines } from "../catalog.ts";
import { findSlot } from "../diary.ts";
import type { RecordLedger } from "../ledger.ts";
import type { Charge } from "../stories/billing.ts";
import type { Sale } from "../stories/deal.ts";
import { consult } from "../stories/sale.ts";
import { askAndBook } from "../stories/service-call.ts";
import { attend } from "../stories/visit.ts";
import { daysAgo, daysBefore } from "../timing.ts";
import type { StoryAccount, KnownPerson, Workshop } from "../workshop.ts";
import type { Cover, NearMiss } from "./problem.ts";

/** A story that is run backwards begins at most this many days before its end. */
export const LEAD_UP_DAYS = 18;

/** A working moment at least that many days ago, and up to half a year. */
export const longAgo = (workshop: Workshop, minDays: number): Moment =>
  daysAgo(workshop, minDays, Math.min(180, workshop.almanac.today - workshop.almanac.start - LEAD_UP_DAYS - 2));

/** How long before its end a story on an account may begin, with an earlier job of its own. */
const BACK_STORY_DAYS = LEAD_UP_DAYS + 22;

/** As `daysAgo` for a story that could be of any age, and so reaches back over all history, or all the host's. */
export const anyTimeAgo = (workshop: Workshop, min: number, releasedMax: number, host?: StoryAccount): Moment => {
  const { start, today } = workshop.almanac;
  const oldest = today - Math.max(start, dayOf(host?.since ?? 0)) - BACK_STORY_DAYS;
  return daysAgo(workshop, min, workshop.lifelike ? Math.max(releasedMax, oldest) : releasedMax);
};

/** Counts those of the instants that are from the last `days` days. */
export const countLately =
  (days: number, instantsIn: (ledger: RecordLedger) => ReadonlyArray<string>): Cover["count"] =>
  ({ almanac, ledger }) =>
    instantsIn(ledger).filter((instant) => instant >= almanac.date(almanac.today - days)).length;

/** A new account for one kind of problem, a customer well before `storyEnd`. Null when the company is full. */
export const cast = (
  workshop: Workshop,
  claim: ProblemKind,
  storyEnd: Moment,
  traits: AccountTraits = {},
): StoryAccount | null =>
  workshop.accounts.length < workshop.customerCount
    ? openAccount(workshop, { claim, since: firstMoment(workshop, dayOf(storyEnd) - LEAD_UP_DAYS - 14), ...traits })
    : null;

/** A job that was asked for, booked and finished shortly before `at`, and its charge as of then. */
export const finishedJob = (
  workshop: Workshop,
  account: StoryAccount,
  at: Moment,
  given?: Service,
  person = anyPerson(workshop, account),
): (Charge & { readonly job: Job }) | null => {
  const service = given ?? pickService(workshop, dayOf(at) - 4, needsNoQuote, account);
  const slot =
    service && findSlot(workshop, service, { from: dayOf(at) - 1, to: dayOf(at) - 8, except: account.jobDays });
  if (service === null || slot === null) return null;
  const askedAt = daysBefore(
    workshop,
    slot.start,
    Math.max(1, Math.min(service.leadDays[0], 5)),
    Math.min(service.leadDays[1], 5),
  );
  const visit = askAndBook(workshop, { account, person, service, at: askedAt }, slot);
  attend(workshop, visit);
  return { account, person, service, lines: priceLines(workshop, service), job: visit.job, jobId: visit.job.id, at };
};

/** A deal whose consultation was over shortly before `at`. */
export const qualifiedSale = (
  workshop: Workshop,
  account: StoryAccount,
  at: Moment,
  person: KnownPerson = anyPerson(workshop, account),
): Sale | null => {
  const service = pickService(workshop, dayOf(at) - 7, isQuoted, account);
  if (service === null) return null;
  const slot = findSlot(workshop, workshop.industry.consultation, {
    from: dayOf(at) - 1,
    to: dayOf(at) - 8,
    except: account.jobDays,
    usual: account.usual.get(workshop.industry.consultation.role),
  });
  return consult(workshop, { account, person, service, at: daysBefore(workshop, slot?.start ?? at, 1, 5) }, slot);
};

/** As `qualifiedSale` on a new account, for which it is sometimes the very first request. */
export const castSale = (workshop: Workshop, claim: ProblemKind, at: Moment): Sale | null => {
  const service = pickService(workshop, dayOf(at) - 7, isQuoted);
  if (service === null || workshop.accounts.length >= workshop.customerCount || workshop.rng.chance(0.6)) {
    const account = cast(workshop, claim, at);
    return account && qualifiedSale(workshop, account, at);
  }
  const slot = findSlot(workshop, workshop.industry.consultation, { from: dayOf(at) - 1, to: dayOf(at) - 8 });
  const account = openAccount(workshop, {
    claim,
    kind: service.customerKind,
    since: daysBefore(workshop, slot?.start ?? at, 1, 5),
  });
  return consult(workshop, { account, person: account.people[0], service, at: account.since }, slot);
};

/** The oldest near miss ends 55 days ago. */
const HOST_DAYS = 55 + LEAD_UP_DAYS + 7;

/** Problems that no other story on the same account can blur. */
const TOLERANT: ReadonlyArray<ProblemKind> = [
  "stale-deal",
  "conflicting-status",
  "duplicate-contact",
  "quote-not-followed-up",
];

const burdenOf = ({ claim, nearMisses }: StoryAccount): number => nearMisses + (claim === null ? 0 : 0.5);

/** An account for a near miss: one with no problem of its own if possible. */
export const pickHost = (workshop: Workshop, fits?: (account: StoryAccount) => boolean): StoryAccount | null => {
  let fallback: StoryAccount | null = null;
  for (let tries = 0; tries < 40; tries++) {
    const account = workshop.rng.pick(workshop.accounts);
    if (account.leaves !== Infinity || dayOf(account.since) > workshop.almanac.today - HOST_DAYS) continue;
    if (account.claim !== null && !TOLERANT.includes(account.claim)) continue;
    if (fits?.(account) === false) continue;
    if (fallback === null || burdenOf(account) < burdenOf(fallback)) fallback = account;
    if (burdenOf(account) === 0) break;
  }
  if (fallback !== null) fallback.nearMisses++;
  return fallback;
};

/** A near miss on an account that has been a customer for some months. */
export const hosted =
  (tell: (workshop: Workshop, host: StoryAccount) => unknown, fits?: (account: StoryAccount) => boolean): NearMiss =>
  (workshop) => {
    const host = pickHost(workshop, fits);
    if (host !== null) tell(workshop, host);
  };

/** A near miss made of a finished job, and what is done about its charge at that moment. */
export const onFinishedJob = (
  when: (workshop: Workshop, host: StoryAccount) => Moment,
  bill: (workshop: Workshop, charge: Charge) => unknown,
): NearMiss =>
  hosted((workshop, host) => {
    const charge = finishedJob(workshop, host, when(workshop, host));
    if (charge !== null) bill(workshop, charge);
  });

/** A near miss made of a deal that is ready for its quote, and what is done about it at that moment. */
export const onQualifiedSale = (
  when: (workshop: Workshop) => Moment,
  next: (workshop: Workshop, sale: Sale, at: Moment) => unknown,
): NearMiss =>
  hosted((workshop, host) => {
    const at = when(workshop);
    const sale = qualifiedSale(workshop, host, at);
    if (sale !== null) next(workshop, sale, at);
  });
