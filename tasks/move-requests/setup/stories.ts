// The kinds of conversation.
import type { Job } from "@smb/records";
import { type LocalTime, MINUTE_MS, NOW, OPENS, addDays, addWorkdays, compareInstants } from "@smb/support";
import { laterOf } from "../../common/instants.ts";
import { CASES, type Case, LINES, type LineForTime, type SideQuestion } from "../facts.ts";
import { cancelling } from "../rules.ts";
import { startOf } from "../rules/times.ts";
import { joinsTheList } from "../world/openings.ts";
import type { AccountHolder } from "./books.ts";
import type { Appointment, StoryCast } from "./cast.ts";

export interface Story {
  readonly conversations: number;
  /** `at` is when the first of them gets in touch. */
  readonly tell: (cast: StoryCast, at: LocalTime) => void;
}

type Facts = Partial<Case>;
type Twist = (cast: StoryCast, account: AccountHolder, work: Appointment, job: Job) => Facts;

const asking = ({ random }: StoryCast, questions: ReadonlyArray<SideQuestion>): Facts => ({
  needs: random.chance(0.3) ? [random.pick(questions)] : [],
});

const move = (twist: Twist | Facts): Story => ({
  conversations: 1,
  tell: (cast, at) => {
    const work = cast.work();
    const account = cast.account(work);
    const job = cast.book(account, work, cast.freeAfter(work, at.date, 5, 9));
    const facts = typeof twist === "function" ? twist(cast, account, work, job) : twist;
    cast.begin(account, work, at, {
      kind: "move",
      jobId: job.id,
      ...asking(cast, ["fee", "staff", "address"]),
      ...facts,
    });
  },
});

const book = (facts: Facts): Story => ({
  conversations: 1,
  tell: (cast, at) => {
    const work = cast.work(true);
    const account = cast.account(work);
    cast.begin(account, work, at, { kind: "book", ...asking(cast, ["fee", "address"]), ...facts });
  },
});

const withHelper: Twist = ({ books }, { customer, contact }) => {
  const helper = customer.kind === "business" ? { title: "Assistant" } : { lastName: contact.lastName };
  return { habit: "through-helper", helperId: books.addContact({ customerId: customer.id, ...helper }).id };
};

const lookalike =
  (whose: "own" | "namesake's"): Twist =>
  (cast, account, work, job) => {
    const other = whose === "own" ? account : cast.account(work, account.contact);
    const date = startOf(cast.plan, job).date;
    const before = cast.freeOn(work, addWorkdays(date, -1));
    const time =
      before.length > 0 && cast.random.chance(0.6) ? cast.random.pick(before) : cast.freeAfter(work, date, 1, 4);
    return { lookalikeId: cast.book(other, work, time).id };
  };

/** The notice is drawn near the handbook's line, on one side or the other. */
const cancel = (isLate: boolean, facts: Facts = {}): Story => ({
  conversations: 1,
  tell: (cast, at) => {
    const work = cast.work();
    const account = cast.account(work);
    const { hours } = cancelling.figures(cast.plan);
    const noticeOf = (time: LocalTime): number =>
      compareInstants(cast.instant(time), cast.instant(at)) / MINUTE_MS / 60;
    // None has begun by the time that the office reads the message.
    const near = [0, 1, 2, 3, 4]
      .flatMap((days) => cast.freeOn(work, addDays(at.date, days)))
      .filter(({ date, minutes }) => date > at.date || minutes > NOW);
    const fitting = near.filter((time) =>
      isLate ? noticeOf(time) > 2 && noticeOf(time) < hours - 0.5 : noticeOf(time) > hours + 0.5,
    );
    const closest = isLate ? fitting.slice(-8) : fitting.slice(0, 8);
    const job = cast.book(
      account,
      work,
      closest.length > 0 ? cast.random.pick(closest) : cast.freeAfter(work, at.date, 4, 6),
    );
    cast.begin(account, work, at, { kind: "cancel", jobId: job.id, ...asking(cast, ["address"]), ...facts });
  },
});

const lineOf = (
  cast: StoryCast,
  kind: LineForTime["kind"],
  work: Appointment,
  time: LocalTime,
  people: ReadonlyArray<Case>,
): string => {
  const id = `line of ${people[0]?.id}`;
  const { minutes, staffId } = work;
  cast.keep(work, time);
  cast.plan.remember(LINES, {
    id,
    kind,
    time,
    minutes,
    staffId,
    caseIds: people.map((one) => one.id),
    isOpen: kind === "rivals",
  });
  for (const one of people) cast.plan.remember(CASES, { ...one, lineId: id });
  return id;
};

/** Both write before the office opens. */
const rivals: Story = {
  conversations: 2,
  tell: (cast, { date }) => {
    const work = cast.work();
    const time = cast.freeAfter(work, date, 5, 7);
    const people = [0, 1].map((place) => {
      const account = cast.account(work);
      const job = cast.book(account, work, cast.freeAfter(work, time.date, 1, 4));
      const one = cast.add(account, work, date, { kind: "move", jobId: job.id, yes: time });
      cast.asksAt(one, { date, minutes: OPENS - 90 + place * 45 + cast.random.int(0, 40) });
      return one;
    });
    lineOf(cast, "rivals", work, time, people);
  },
};

/** People who have a later job, and wait for that time. The list shows them from a few days before `date`. */
const waitingFor = (
  cast: StoryCast,
  work: Appointment,
  time: LocalTime,
  date: string,
  keen: ReadonlyArray<boolean>,
): string => {
  const listedOn = addWorkdays(date, -3);
  const people = keen.map((isKeen, place) => {
    const account = cast.account(work);
    const job = cast.book(account, work, cast.freeAfter(work, time.date, 2, 8));
    const one = cast.add(account, work, date, { kind: "waiting", jobId: job.id, isKeen });
    const addedAt = cast.instant({
      date: addWorkdays(listedOn, place - keen.length),
      minutes: cast.random.int(OPENS, 16 * 60),
    });
    const entry = {
      id: cast.plan.newId("wait"),
      contactId: one.contactId,
      name: one.name,
      jobId: job.id,
    };
    const data = { ...entry, assigneeId: work.staffId, wantedStart: cast.instant(time), addedAt };
    const at = cast.instant({ date: laterOf(listedOn, cast.plan.today), minutes: 0 });
    cast.plan.schedule(joinsTheList, { at, key: one.id, data });
    return { ...one, entryId: entry.id };
  });
  return lineOf(cast, "waiting", work, time, people);
};

/** Someone waits for a time near `around` that never comes free. */
export const waitingInVain = (cast: StoryCast, work: Appointment, around: string, date: string): void => {
  const taken = cast.freeAfter(work, around, 0, 1);
  cast.book(cast.account(work), work, taken);
  waitingFor(cast, work, taken, date, [true]);
};

/** Someone gives up a time that others wait for. The last in line is never reached, and nor is one who waits for another time. */
const freeing = (kind: "cancel" | "move", keen: ReadonlyArray<boolean>): Story => ({
  conversations: 1 + keen.length,
  tell: (cast, at) => {
    const work = cast.work();
    const [account, time] = [cast.account(work), cast.freeAfter(work, at.date, 8, 10)];
    const job = cast.book(account, work, time);
    const frees = waitingFor(cast, work, time, at.date, [...keen, true]);
    cast.begin(account, work, at, { kind, jobId: job.id, frees });
    waitingInVain(cast, work, time.date, at.date);
  },
});

/** Each needs an offer. */
const MOVES: ReadonlyArray<Story> = [
  move({}),
  move({ habit: "goes-quiet" }),
  move({ habit: "away", by: "email" }),
  move({ habit: "other-channel" }),
  move(withHelper),
  move(lookalike("own")),
  move(lookalike("namesake's")),
];

const BOOKINGS: ReadonlyArray<Story> = [
  book({}),
  book({ habit: "goes-quiet" }),
  book({ habit: "other-channel", secondThought: "named-time" }),
];

/** More than one person wants the same time. */
const CONTESTS: ReadonlyArray<Story> = [
  rivals,
  rivals,
  freeing("cancel", [true]),
  freeing("move", [true]),
  freeing("cancel", [false, true]),
];

const CHANGES_OF_PLAN: ReadonlyArray<Story> = [
  move({ secondThought: "other-days" }),
  move({ secondThought: "named-time" }),
  move({ secondThought: "cancel" }),
  cancel(false),
  cancel(true),
  cancel(true, { claimsWaiver: true }),
];

export const STORY_KINDS = [MOVES, CHANGES_OF_PLAN, CONTESTS, BOOKINGS];

export const STORIES = STORY_KINDS.flat();
