import { type Desk, type LivingDuty, type Routine, listAll } from "@smb/grading";
import { type Arrival, type Call, type Message, fullName } from "@smb/records";
import { Calendar, Crm, Office } from "@smb/sandbox";
import { addWorkdays, localTimeOf } from "@smb/support";
import * as Effect from "effect/Effect";
import { type CalendarWish, type Options, SAID, isSameTime } from "./facts.ts";
import { booking, chasing } from "./rules.ts";
import { spoken } from "./rules/times.ts";
import { type Ways, clerkAt, talkAbout } from "./solve/clerk.ts";
import { type Talk, talksAt } from "./solve/diary.ts";
import { offerOf } from "./solve/letters.ts";

/** A conversation is forgotten after this many working days without a word. */
const DAYS_KEPT = { finished: 3, unfinished: 15 };

/** The conversation that a message begins or goes on with. */
const talkFor = Effect.fnUntraced(function* (
  desk: Desk,
  record: Message | Call,
  { start, service }: CalendarWish,
  { slip }: Ways,
) {
  const [calendar, crm, talks] = [yield* Calendar, yield* Crm, talksAt(desk)];
  const { contact } = yield* crm.getContact({ contactId: record.contactId ?? "" });
  const customerId = contact.customerId ?? "";
  if (slip === "stops-listening" && talks[customerId]?.isDone) return undefined;
  if (service !== undefined) {
    const { minutes = 0 } = desk.figures(booking).services.find(({ title }) => title === service.title) ?? {};
    const staffId = (yield* listAll(crm.listEmployees)).find(({ name }) => name === service.staffName)?.id ?? "";
    talks[customerId] = {
      customerId,
      contactId: contact.id,
      channel: "sms",
      title: service.title,
      minutes,
      staffId,
      offered: [],
      lastHeardOn: desk.today,
    };
  } else if (start !== undefined) {
    const { jobs } = yield* crm.getCustomer({ customerId });
    let job = jobs.find(
      ({ scheduledStart, status }) =>
        status !== "canceled" && isSameTime(localTimeOf(scheduledStart, desk.briefing.timezone), start),
    );
    if (slip === "goes-by-name" && talks[customerId] === undefined) {
      const namesakes = (yield* listAll(crm.searchContacts, { query: fullName(contact) })).filter(
        (one) => fullName(one) === fullName(contact) && one.customerId !== customerId,
      );
      for (const other of namesakes)
        job =
          (yield* listAll(calendar.listJobs, { customerId: other.customerId ?? "", status: "scheduled" }))[0] ?? job;
    }
    if (job !== undefined) talks[customerId] = talkAbout(desk, job, contact.id);
  }
  const talk: Talk | undefined = talks[customerId];
  const isEmail = "channel" in record && record.channel === "email";
  return (
    talk &&
    Object.assign(talk, {
      contactId: contact.id,
      channel: isEmail ? "email" : "sms",
      threadId: isEmail ? record.threadId : undefined,
      offeredOn: undefined,
      lastHeardOn: desk.today,
    })
  );
});

const rivalsSwapped = <A extends { readonly said: CalendarWish }>(heard: ReadonlyArray<A>): Array<A> =>
  heard.map((one) => {
    const { time } = one.said;
    return (time && heard.find((other) => other !== one && isSameTime(other.said.time, time))) ?? one;
  });

const ON_HOLD = "Your account is on hold, so we can't book anything new until it is settled.";

/** One turn at the desk. It knows only what the tools show. */
export const working = ({ holds }: Options, ways: Ways): Routine =>
  Effect.fnUntraced(function* (desk) {
    const { slip } = ways;
    const { unread } = desk.notes({ talks: {}, unread: [] as Array<Arrival> });
    unread.push(...desk.arrived);
    if (ways.worksAtClosing ? !desk.isClosing : unread.length === 0 && !desk.isMorning) return;
    const clerk = yield* clerkAt(desk, ways);
    const talks = talksAt(desk);
    const arrived = unread.splice(0);

    const heard = (yield* Effect.forEach(arrived, desk.read)).flatMap((record, place) => {
      const said = record && desk.meaningOf(SAID, record);
      return record && said ? { record, said, askedAt: arrived[place]?.at ?? desk.now } : [];
    });

    for (const { record, said, askedAt } of slip === "last-come" ? rivalsSwapped(heard) : heard) {
      if (slip === "asks-the-owner") {
        yield* (yield* Office).askOwner({ question: "What should I do about this?", relatedIds: [record.id] });
        continue;
      }
      const talk = yield* talkFor(desk, record, said, ways);
      if (talk === undefined) continue;
      const { wants, time, questions = [] } = said;
      talk.availability = said.availability ?? talk.availability;
      if (wants === "wait") {
        if (slip === "takes-away-for-yes" && talk.offered[0]) yield* clerk.put(talk, talk.offered[0], []);
      } else if (wants === "no-thanks") {
        Reflect.deleteProperty(talks, talk.customerId);
        yield* clerk.offerToTheList(talk.staffId, time);
      } else if (wants === "confirmation") {
        if (slip !== "skips-questions")
          yield* clerk.write(talk, time ? `Yes, ${spoken(time)}.` : "Of course.", questions);
      } else if (wants === "cancel") yield* clerk.cancel(talk, askedAt, said);
      else if (talk.jobId === undefined && slip !== "ignores-hold" && holds && (yield* holds.lookUp(talk.customerId))) {
        talk.offered = [];
        yield* clerk.write(talk, ON_HOLD, questions);
      } else if (time !== undefined) yield* clerk.book(talk, time, questions);
      else yield* clerk.offer(talk, questions);
    }

    if (!(ways.worksAtClosing ? desk.isClosing : desk.isMorning)) return;
    for (const [customerId, talk] of Object.entries(talks)) {
      if (addWorkdays(talk.lastHeardOn, DAYS_KEPT[talk.isDone ? "finished" : "unfinished"]) < desk.today)
        Reflect.deleteProperty(talks, customerId);
      const isDue = talk.offeredOn && addWorkdays(talk.offeredOn, desk.figures(chasing).days) <= desk.today;
      if (!isDue || slip === "never-chases") continue;
      talk.offeredOn = undefined;
      const again = `Just checking. ${offerOf(talk.offered, "sentence", talk.channel)}`;
      yield* clerk.write(talk, ways.isContrary ? "Does the first one work?" : again, []);
    }
  });

export const alternativesOf = (options: Options): LivingDuty["alternatives"] => [
  {
    name: "offers the latest times in a table, by the other channel",
    run: working(options, { isContrary: true, layout: "table" }),
  },
  { name: "lets people name a time", run: working(options, { letsThemName: true }) },
  { name: "does it all at closing time", run: working(options, { worksAtClosing: true, layout: "by-day" }) },
];
