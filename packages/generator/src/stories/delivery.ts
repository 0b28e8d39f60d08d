// What follows a yes: the deposit, the sessions and the bill, or a retainer's months.
import type { Service, WorkSession } from "@smb/industries";
import { type LineItem, isTax, subtotalOf } from "@smb/records";
import { type Moment, dayOf } from "@smb/support";
import { copyLines } from "../catalog.ts";
import { type WorkerSlot, findSlot } from "../diary.ts";
import { subjectFor } from "../subjects.ts";
import { channelFor, openThread, receive, sendOut } from "../talk.ts";
import { daysAfter, daysBefore, duringHours, promptingOf, soonAfter } from "../timing.ts";
import { fixed } from "../words/scene.ts";
import type { StoryAccount, Workshop } from "../workshop.ts";
import { type Engagement, billAndCollect } from "./billing.ts";
import { attend, book, maybeMove } from "./visit.ts";

/** A time for this account, from that day on, with whoever they saw last if possible. */
export const slotFor = (
  workshop: Workshop,
  account: StoryAccount,
  session: WorkSession,
  from: number,
  notBefore: Moment,
): WorkerSlot | null =>
  findSlot(workshop, session, {
    from,
    to: from + 10,
    notBefore,
    except: account.jobDays,
    usual: account.usual.get(session.role),
  });

/** Bills a finished job, and sometimes hears from the customer afterwards. */
export const wrapUp = (
  workshop: Workshop,
  { account, person, service, lines }: Engagement,
  jobId: string,
  doneAt: Moment,
): void => {
  const { almanac, rng } = workshop;
  const at = rng.chance(0.75) ? doneAt + 1 : daysAfter(workshop, doneAt, 1, 3);
  const isInHours = at !== doneAt + 1 || soonAfter(workshop, doneAt) < doneAt + 60;
  const billedAt = isInHours ? at : daysAfter(workshop, doneAt, 1, 1);
  const charge = { account, person, service, lines, jobId, at: billedAt, insuredPercent: service.insuredPercent };
  if (almanac.isPast(billedAt)) billAndCollect(workshop, charge, workshop.phrases.invoiceSent, billedAt === doneAt + 1);

  const answeredAt = daysAfter(workshop, doneAt, 2, 6);
  if (service.aftercare === undefined || !rng.chance(0.25) || !almanac.isPast(answeredAt)) return;
  const [question, answer] = rng.pick(service.aftercare);
  const channel = channelFor(person, workshop.keepsWorkPrivate ? "email" : person.prefers);
  if (workshop.keepsWorkPrivate && channel === "sms") return;
  const thread = openThread(
    workshop,
    { person, staff: account.desk, work: service.work, subject: subjectFor(workshop, person, service) },
    channel,
    fixed(workshop.phrases.aftercareSubject),
    [jobId],
  );
  receive(workshop, thread, promptingOf(workshop, answeredAt), question);
  sendOut(workshop, thread, answeredAt, answer);
};

/** Books a session and lets it take place. Null while it is still ahead. */
const hold = (
  workshop: Workshop,
  engagement: Engagement,
  session: WorkSession,
  quoteId: string | null,
  at: Moment,
  from: number,
): { jobId: string; doneAt: Moment } | null => {
  const { account, person, service } = engagement;
  const slot = workshop.almanac.isPast(at) ? slotFor(workshop, account, session, from, at + 120) : null;
  if (slot === null) return null;
  const title = session === service ? service.title : `${service.title}: ${session.title}`;
  const visit = book(workshop, { account, person, service, session, title, slot, at, quoteId });
  maybeMove(workshop, visit);
  const doneAt = attend(workshop, visit);
  return doneAt === null ? null : { jobId: visit.job.id, doneAt };
};

export const hasRetainer = ({ had }: StoryAccount): boolean => [...had].some(({ sale }) => sale === "retainer");

/** Bills on the first working day of each month after `fromDay`, and meets every few months. */
export const runRetainer = (
  workshop: Workshop,
  engagement: Engagement,
  quoteId: string | null,
  fromDay: number,
): void => {
  const { almanac, rng } = workshop;
  const { account, person, service } = engagement;
  const { retainerTag = "retainer" } = workshop.industry.customers;
  const [review, every] = [service.sessions?.at(-1), service.repeatEveryMonths ?? 3];
  // What it is for is settled now, even if no month is billed.
  subjectFor(workshop, person, service);
  const lastDay = Math.min(account.leaves - 1, almanac.today - 1);
  account.had.add(service);
  if (account.leaves === Infinity) account.customer.tags = [...account.customer.tags, retainerTag];
  for (let day = fromDay, month = quoteId === null ? rng.int(0, 2) : 0; ; month++) {
    day += 32 - almanac.facts(day).dayOfMonth;
    day -= almanac.facts(day).dayOfMonth - 1;
    const at = duringHours(workshop, almanac.openOnOrAfter(day));
    if (dayOf(at) > lastDay) return;
    const charge = { account, person, service, lines: copyLines(engagement.lines), jobId: null, at };
    billAndCollect(workshop, charge, workshop.phrases.retainerSent);
    const reviewDay = day + rng.int(10, 22);
    const isDue = review !== undefined && month % every === every - 1;
    if (isDue && reviewDay + 20 < account.leaves)
      hold(workshop, engagement, review, quoteId, daysAfter(workshop, at, 1, 5), reviewDay);
  }
};

const partLine = ({ sku, title }: Service, part: string, cents: number): Array<LineItem> => [
  { sku, description: `${title}: ${part}`, quantity: 1, unitPriceCents: cents },
];

export const deliver = (workshop: Workshop, engagement: Engagement, quoteId: string, wonAt: Moment): void => {
  const { rng } = workshop;
  const { account, person, service, lines } = engagement;
  const firstDay = dayOf(wonAt) + rng.int(...service.leadDays);
  const [first = service, ...later] = service.sessions ?? [];
  if (service.sale === "retainer") {
    hold(workshop, engagement, first, quoteId, wonAt, firstDay);
    return runRetainer(workshop, engagement, quoteId, dayOf(wonAt));
  }

  // All the tax goes on the last bill.
  const total = subtotalOf(lines);
  const deposit = Math.floor((total * (service.depositPercent ?? 0)) / 10_000) * 100;
  if (deposit > 0) {
    const depositLines = partLine(service, `${service.depositPercent}% deposit`, deposit);
    const charge = { account, person, service, lines: depositLines, jobId: null, at: wonAt + 15 };
    billAndCollect(workshop, charge, workshop.phrases.depositSent);
  }
  let held = hold(workshop, engagement, first, quoteId, wonAt, firstDay);
  for (const session of later) {
    if (held === null) return;
    const day = dayOf(held.doneAt) + rng.int(...session.afterDays);
    const at = Math.max(soonAfter(workshop, held.doneAt), daysBefore(workshop, duringHours(workshop, day), 9, 13));
    held = hold(workshop, engagement, session, quoteId, at, day);
  }
  if (held === null) return;
  const owed =
    deposit > 0
      ? [...partLine(service, "balance after deposit", total - deposit), ...copyLines(lines.filter(isTax))]
      : copyLines(lines);
  wrapUp(workshop, { account, person, service, lines: owed }, held.jobId, held.doneAt);
};
