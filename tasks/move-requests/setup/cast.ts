// Adds the people of one story to the company, with their jobs.
import { type Plan, drawAvailability } from "@smb/grading";
import { type Contact, type Job, fullName } from "@smb/records";
import { type LocalTime, MINUTE_MS, type Rng, addWorkdays, instantOf } from "@smb/support";
import { instantOn } from "../../common/instants.ts";
import { claimRecord, claimTime, isTimeClaimed } from "../../common/office.ts";
import { type Booker, CASES, type Case, DUTY } from "../facts.ts";
import { type Bookable, booking, isEveryday } from "../rules.ts";
import { freeStarts } from "../rules/times.ts";
import { asks } from "../world/openings.ts";
import type { AccountHolder, StoryBooks } from "./books.ts";

/** What is done, for how long, and by whom. */
export type Appointment = Pick<Booker, "title" | "minutes" | "staffId">;

/** Working days from a request by which its conversation is usually over. */
const DAYS_CLAIMED = 3;

const UNBEGUN: Omit<Case, keyof Booker> = {
  phase: "planned",
  round: 1,
  turn: 0,
  jobId: null,
  knownJobIds: [],
  standing: "",
  yes: null,
  hasSaidWhen: false,
  feeCents: 0,
  needs: [],
  due: null,
  untoldSince: null,
  setbacks: 0,
  lastId: null,
  offers: [],
  open: [],
  hasNewOffers: false,
  puzzle: null,
  absence: null,
  replyAt: null,
  entries: [],
  lastDay: 0,
};

export class StoryCast {
  private readonly services: ReadonlyArray<Bookable>;
  private count = 0;

  /** `prefix` keeps its cases' ids apart from those of any other cast. */
  constructor(
    readonly books: StoryBooks,
    readonly random: Rng,
    readonly plan: Plan,
    private readonly prefix = "",
  ) {
    this.services = booking.figures(plan).services;
  }

  instant(time: LocalTime): string {
    return instantOn(this.plan, time.date, time.minutes);
  }

  /** Someone who has to name the work asks for one with an everyday name, if there is any. */
  work(isNamed = false): Appointment {
    const everyday = this.services.filter(({ title }) => isEveryday(title));
    const { title, minutes, staffIds } = this.random.pick(isNamed && everyday.length > 0 ? everyday : this.services);
    return { title, minutes, staffId: this.random.pick(staffIds) };
  }

  account({ title }: Appointment, namesake?: Contact): AccountHolder {
    return this.books.accountFor(title, namesake && { firstName: namesake.firstName, lastName: namesake.lastName });
  }

  freeOn({ staffId, minutes: length }: Appointment, date: string): Array<LocalTime> {
    const diary = { jobs: this.books.jobs(), timezone: this.plan.company.timezone, assigneeIds: [staffId] };
    return freeStarts(diary, date, length).filter((time) => !isTimeClaimed(this.plan, { ...time, staffId, length }));
  }

  /** A free time some working days after that date, or as soon after as there is one. */
  freeAfter(work: Appointment, date: string, fewest: number, most: number): LocalTime {
    for (let day = addWorkdays(date, this.random.int(fewest, most)); ; day = addWorkdays(day, 1)) {
      const times = this.freeOn(work, day);
      if (times.length > 0) return this.random.pick(times);
    }
  }

  book({ customer }: AccountHolder, { title, minutes, staffId }: Appointment, time: LocalTime): Job {
    const scheduledStart = this.instant(time);
    return this.books.addJob({
      customerId: customer.id,
      title,
      subject: customer.subjects?.[0],
      scheduledStart,
      scheduledEnd: instantOf(Date.parse(scheduledStart) + minutes * MINUTE_MS),
      assigneeIds: [staffId],
    });
  }

  /** No other story, and no other duty, books into it. */
  keep({ staffId, minutes: length }: Appointment, time: LocalTime): void {
    claimTime(this.plan, { ...time, staffId, length });
  }

  /** A conversation that may begin on that date. */
  add(
    { customer, contact }: AccountHolder,
    work: Appointment,
    date: string,
    facts: Pick<Case, "kind"> & Partial<Case>,
  ): Case {
    const { random } = this;
    claimRecord(this.plan, customer.id, DUTY, addWorkdays(date, DAYS_CLAIMED));
    return this.plan.remember(CASES, {
      ...UNBEGUN,
      ...work,
      id: `${this.prefix}${++this.count} (${fullName(contact)})`,
      customerId: customer.id,
      contactId: contact.id,
      name: fullName(contact),
      by: random.pick(["email", "email", "email", "sms", "sms", "voicemail"]),
      availability: drawAvailability(random, addWorkdays(date, random.int(4, 7))),
      asksOn: date,
      proposes: random.chance(0.4),
      ...facts,
    });
  }

  asksAt({ id }: Case, time: LocalTime): void {
    this.plan.schedule(asks, { at: this.instant(time), key: id, data: this.random.chance(0.55) });
  }

  /** A conversation that begins at that time. */
  begin(account: AccountHolder, work: Appointment, at: LocalTime, facts: Pick<Case, "kind"> & Partial<Case>): void {
    this.asksAt(this.add(account, work, at.date, facts), at);
  }
}
