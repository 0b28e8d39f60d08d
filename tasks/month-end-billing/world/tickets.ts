// The work that was done since the last drafts were made: who did what for whom, and when.
import type { Job } from "@smb/records";
import { ACCOUNT_TERMS, type Scene, type Ticket, type View } from "@smb/sandbox";
import { OPENS, type Rng, addDays, addWorkdays, groupBy, isWeekend } from "@smb/support";
import { instantOn } from "../../common/instants.ts";
import { ACCOUNTS, type AccountKind, SHOP, WORKERS, type Worker } from "../facts.ts";
import { afterHours, minutesOfDay } from "../rules.ts";
import type { Trade } from "../rules/trade.ts";

export const MOST_TICKETS_EACH = 3;
export const MEMBERSHIP_DAYS = 364;

/** The first morning's drafts go back so many working days. */
const BACKLOG_DAYS = 12;
const LATEST_START = 19 * 60 + 30;
const DAYS_BEFORE_RENEWING = 45;

/** How often an account of each kind has a job. Those with a contract come more than their share. */
const CALLERS: ReadonlyArray<AccountKind> = [
  ...Array<AccountKind>(8).fill("plain"),
  ...Array<AccountKind>(6).fill("member"),
  ...Array<AccountKind>(4).fill("contract"),
  ...Array<AccountKind>(2).fill("exempt"),
];

export const shopOf = (view: View): { readonly id: string; readonly trade: Trade; readonly dealt: number } => {
  const shop = view.table(SHOP).get(SHOP.name);
  if (shop === undefined) throw new Error("nothing can be billed unless billingDuty is among the task's duties");
  return shop;
};

export const clockOf = (minutes: number): string =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");

/** A ticket before its job has an id. */
export type Worked = Omit<Ticket, "id"> & { readonly to: string };

export interface Stint {
  readonly worker: Worker;
  readonly worked: Worked;
}

export const itemsFor = (random: Rng, stock: Trade["work"][number]["items"] = []): Pick<Ticket, "items"> => {
  const items = stock
    .filter(() => random.chance(0.5))
    .map(([name, dollars]) => ({
      name,
      quantity: dollars < 40 ? random.pick([1, 1, 2, 3]) : 1,
      unitCostCents: Math.max(Math.round((dollars * random.int(85, 115)) / 100), 1) * 100,
    }));
  return items.length > 0 ? { items } : {};
};

/** One person's tickets for a date, one after another. The last may be in the evening. */
const stintsOf = (view: View, random: Rng, worker: Worker, date: string, count: number): Array<Stint> => {
  const { work, minutes } = shopOf(view).trade;
  const own = work.filter(({ role = worker.role }) => role === worker.role);
  const evening = afterHours.figures(view).from;
  let clock = OPENS;
  return Array.from({ length: count }, (_, place) => {
    const isLate = place === count - 1 && random.chance(0.25);
    const lateStart = evening + random.pick([-25, -10, 0, 5, 20, 45, 70]);
    const next = Math.max(clock + random.int(5, count < MOST_TICKETS_EACH ? 330 / count : 60), isLate ? lateStart : 0);
    const from = next > LATEST_START ? OPENS : next;
    const length = random.int(...minutes);
    const breakMinutes = length > (minutes[0] + minutes[1]) / 2 && random.chance(0.35) ? random.int(2, 6) * 5 : 0;
    clock = from + length + breakMinutes;
    const { title, items } = random.pick(own.length > 0 ? own : work);
    const times = { date, from: clockOf(from), to: clockOf(clock), ...(breakMinutes > 0 && { breakMinutes }) };
    return {
      worker,
      worked: { work: title, ...times, by: worker.name, grade: worker.grade, ...itemsFor(random, items) },
    };
  });
};

const dateOfWork = (view: View, random: Rng): string => {
  const workday = addWorkdays(view.today, view.day === 1 ? -random.int(1, BACKLOG_DAYS) : -1);
  const next = addDays(workday, 1);
  return isWeekend(next) && next < view.today && random.chance(0.2) ? next : workday;
};

/** So many tickets, by date and in the order of the work. They all come after those of any earlier morning. */
export const stintsFor = (view: View, random: Rng, count: number): Map<string, Array<Stint>> => {
  const dates = Array.from({ length: count }, () => dateOfWork(view, random)).sort();
  const stints = [...groupBy(dates, (date) => date)].flatMap(([date, { length }]) =>
    random
      .shuffled(view.table(WORKERS).all())
      .flatMap((worker, place, all) => stintsOf(view, random, worker, date, Math.ceil((length - place) / all.length)))
      .sort((a, b) => minutesOfDay(a.worked.from) - minutesOfDay(b.worked.from)),
  );
  return groupBy(stints, ({ worked }) => worked.date);
};

/** Hands out the accounts for one date, each at most once, so that a name and a date tell one job. */
export const callersFor = (view: View, random: Rng): ((mayHaveContract: boolean) => string | undefined) => {
  const waiting = groupBy(random.shuffled(view.table(ACCOUNTS).all()), ({ kind }) => kind);
  return (mayHaveContract) => {
    const kinds = CALLERS.filter((kind) => waiting.get(kind)?.length && (mayHaveContract || kind !== "contract"));
    return kinds.length === 0 ? undefined : waiting.get(random.pick(kinds))?.pop()?.id;
  };
};

/** A member who has been gone a while may sign up again on the day, so that a year doesn't end with none. */
export const renew = (scene: Scene, random: Rng, customerId: string, date: string): void => {
  const terms = scene.table(ACCOUNT_TERMS).get(customerId);
  if (terms?.membership && addDays(terms.membership.through, DAYS_BEFORE_RENEWING) < date && random.chance(0.6))
    scene.put(ACCOUNT_TERMS, { ...terms, membership: { from: date, through: addDays(date, MEMBERSHIP_DAYS) } });
};

/** The calendar has the half hours that were booked, and so doesn't tell when the work ended. */
export const jobOfStint = (scene: Scene, random: Rng, customerId: string, { worker, worked }: Stint): Job => {
  const at = (minutes: number): string => instantOn(scene, worked.date, minutes);
  const start = Math.floor(minutesOfDay(worked.from) / 30) * 30;
  const [subject] = scene.table("customers").get(customerId)?.subjects ?? [];
  return scene.create("jobs", {
    customerId,
    quoteId: null,
    title: worked.work,
    ...(subject && { subject }),
    status: "completed",
    scheduledStart: at(start),
    scheduledEnd: at(Math.max(Math.floor(minutesOfDay(worked.to) / 30) * 30, start + 30)),
    assigneeIds: [worker.id],
    completedAt: at(Math.min(minutesOfDay(worked.to) + random.int(5, 50), 24 * 60 - 1)),
    notes: null,
  });
};
