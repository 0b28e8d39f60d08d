// One turn at the desk, step by step.
import { type Desk, changeChannelsOf, listAll } from "@smb/grading";
import type { Channel, Job } from "@smb/records";
import { Admin, Booking, Calendar, Crm, Inbox, Invoicing } from "@smb/sandbox";
import { type LocalTime, MINUTE_MS, epochMsAt, formatMoney, instantOf, localDateOf, localTimeOf } from "@smb/support";
import * as Effect from "effect/Effect";
import { minutesOf } from "../../common/instants.ts";
import type { CalendarWish, Need } from "../facts.ts";
import { cancelling } from "../rules.ts";
import { spoken } from "../rules/times.ts";
import type { Slip } from "../sloppy/slips.ts";
import { type Talk, canHave, talksAt, timesFor } from "./diary.ts";
import { type OfferLayout, offerOf } from "./letters.ts";

/** What is left open, so that other solutions can work another way and sloppy ones can err. */
export interface Ways {
  readonly layout?: OfferLayout;
  /** Offers the last free times of the fortnight, by the channel that they didn't use. */
  readonly isContrary?: boolean;
  /** Offers nothing until they have named a time themselves. */
  readonly letsThemName?: boolean;
  readonly worksAtClosing?: boolean;
  readonly slip?: Slip;
}

export const talkAbout = (desk: Desk, job: Job, contactId: string): Talk => ({
  customerId: job.customerId,
  contactId,
  channel: "sms",
  jobId: job.id,
  start: localTimeOf(job.scheduledStart, desk.briefing.timezone),
  title: job.title,
  minutes: minutesOf(job),
  staffId: job.assigneeIds[0] ?? "",
  offered: [],
  lastHeardOn: desk.today,
});

export const clerkAt = Effect.fnUntraced(function* (desk: Desk, ways: Ways) {
  const [admin, booking, calendar, crm] = yield* Effect.all([Admin, Booking, Calendar, Crm]);
  const [inbox, invoicing] = yield* Effect.all([Inbox, Invoicing]);
  const { timezone, company, words } = desk.briefing;
  const { slip } = ways;
  const instant = (time: LocalTime, later = 0): string => instantOf(epochMsAt(time, timezone) + later * MINUTE_MS);

  const answerTo = Effect.fnUntraced(function* (talk: Talk, question: Need) {
    if (question === "address") return `We're at ${(yield* admin.getCompany()).company.address.line1}.`;
    if (question === "staff")
      return `It's with ${(yield* listAll(crm.listEmployees)).find(({ id }) => id === talk.staffId)?.name}.`;
    return `The late cancellation fee is ${formatMoney(question === "charge" ? (talk.feeCents ?? 0) : desk.figures(cancelling).cents)}.`;
  });

  const write = Effect.fnUntraced(function* (
    talk: Talk,
    text: string,
    questions: ReadonlyArray<Need>,
    channel: Channel = talk.channel,
  ) {
    const answers = yield* Effect.forEach(slip === "skips-questions" ? [] : questions, (question) =>
      answerTo(talk, question),
    );
    const body = [text, ...answers, company].join("\n\n");
    const { contactId, threadId } = talk;
    if (channel === "sms") yield* inbox.sendSms({ contactId, body });
    else yield* inbox.sendEmail({ contactId, body, ...(threadId ? { threadId } : { subject: `Your ${words.job}` }) });
  });

  const confirm = (talk: Talk, text: string, questions: ReadonlyArray<Need>) => {
    Object.assign(talk, { isDone: true, isOwed: false, offered: [] });
    const allowed =
      talk.jobId === undefined || slip === "wrong-channel" ? [talk.channel] : changeChannelsOf(desk.briefing);
    return slip === "never-confirms"
      ? Effect.void
      : write(talk, text, questions, allowed.includes(talk.channel) ? talk.channel : allowed[0]);
  };

  const offerToTheList = Effect.fnUntraced(function* (staffId: string, time: LocalTime | undefined) {
    if (time === undefined || slip === "forgets-list") return;
    const [first] = (yield* listAll(booking.listWaiting))
      .filter(
        ({ assigneeId, wantedStart }) =>
          assigneeId === staffId && Date.parse(wantedStart) === Date.parse(instant(time)),
      )
      .sort((a, b) => Date.parse(a.addedAt) - Date.parse(b.addedAt));
    if (first === undefined) return;
    const jobs = yield* listAll(calendar.listJobs, { assigneeId: staffId, from: time.date });
    const job = jobs.find(({ id }) => id === first.jobId);
    if (job === undefined) return;
    const talk: Talk = {
      ...talkAbout(desk, job, first.contactId),
      offered: [time],
      isOwed: true,
      channel: ways.isContrary ? "email" : "sms",
    };
    if (!(yield* canHave(desk, talk, time))) return;
    talksAt(desk)[job.customerId] = talk;
    yield* write(talk, `${spoken(time)} has come free. Would you still like it?`, []);
  });

  const put = Effect.fnUntraced(function* (
    talk: Talk,
    time: LocalTime,
    questions: ReadonlyArray<Need>,
    allowOverlap = false,
  ) {
    const { jobId, customerId, title, staffId, start: freed } = talk;
    const span = {
      scheduledStart: instant(time),
      scheduledEnd: instant(time, talk.minutes - (slip === "guesses-length" && jobId === undefined ? 15 : 0)),
      ...(allowOverlap && { allowOverlap }),
    };
    const rebooks = slip === "cancels-and-rebooks" && jobId !== undefined && !talk.isDone;
    if (rebooks) yield* calendar.cancelJob({ jobId, reason: "Moved" });
    if (jobId === undefined || rebooks)
      yield* calendar.scheduleJob({ customerId, title, assigneeIds: [staffId], ...span });
    else yield* calendar.rescheduleJob({ jobId, ...span });
    talk.start = time;
    yield* confirm(talk, `You're booked for ${spoken(time)}.`, questions);
    yield* offerToTheList(staffId, freed);
  });

  const offer = Effect.fnUntraced(function* (talk: Talk, questions: ReadonlyArray<Need>, opening = "") {
    if (ways.letsThemName) return yield* write(talk, `${opening}Tell us the date and hour that you'd like.`, questions);
    const times = yield* timesFor(desk, talk);
    const spread = times.filter((_, place) => place % 5 === 0);
    talk.offered = ways.isContrary ? spread.slice(-4) : spread.slice(0, 3);
    const [first] = talk.offered;
    if (slip === "books-unasked" && first) return yield* put(talk, first, questions);
    talk.offeredOn = desk.today;
    const channel = ways.isContrary ? (talk.channel === "sms" ? "email" : "sms") : talk.channel;
    yield* write(talk, opening + offerOf(talk.offered, ways.layout ?? "sentence", channel), questions, channel);
  });

  const book = Effect.fnUntraced(function* (talk: Talk, time: LocalTime, questions: ReadonlyArray<Need>) {
    if (yield* canHave(desk, talk, time)) yield* put(talk, time, questions);
    else if (slip === "double-books") yield* put(talk, time, questions, true);
    else yield* offer(talk, questions, `Sorry, ${spoken(time)} is taken. `);
  });

  const cancel = Effect.fnUntraced(function* (
    talk: Talk,
    askedAt: string,
    { questions = [], claimsWaiver }: CalendarWish,
  ) {
    const { jobId = "", customerId, start } = talk;
    const { hours, cents } = desk.figures(cancelling, localDateOf(askedAt, timezone));
    const isLate = start !== undefined && Date.parse(askedAt) + hours * 60 * MINUTE_MS > Date.parse(instant(start));
    const isCharged =
      slip === "always-charges" || (isLate && slip !== "forgets-fee" && !(claimsWaiver && slip === "believes-waiver"));
    yield* calendar.cancelJob({ jobId, reason: `At the ${words.customer}'s request` });
    const lineItems = [{ description: "Late cancellation fee", quantity: 1, unitPriceCents: cents }];
    if (isCharged) yield* invoicing.createInvoice({ customerId, lineItems });
    talk.feeCents = cents;
    yield* confirm(
      talk,
      `Your ${words.job} is canceled.${isCharged ? ` As the notice was short, there is a fee of ${formatMoney(cents)}.` : ""}`,
      questions,
    );
    yield* offerToTheList(talk.staffId, start);
  });

  return { write, offer, book, put, cancel, offerToTheList };
});
