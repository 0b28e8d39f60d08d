import { formatShortDay, formatTime } from "@smb/support";
import * as Effect from "effect/Effect";
import { findHandovers, replaceTasks, spelled, tellCustomer } from "./solve.ts";
import { each, voices } from "../test/voices.ts";
import { reschedulePropagation } from "./index.ts";

const moves = each(findHandovers, (h, write, b) => {
  const { to, earlier } = h.move;
  const written = write({
    job: h.job,
    now: spelled(to),
    was: spelled(earlier.at(-1)),
    day: formatShortDay(to.date),
    time: formatTime(to.minutes),
  });
  return Effect.zipRight(replaceTasks(h, written.title), tellCustomer(h, b, written.title ? undefined : written));
});

voices(reschedulePropagation, moves, {
  right: [
    (f) => `Your visit is now ${f.now}. Tell me by end of day tomorrow if that doesn't work.`,
    (f) =>
      `Hi there! 📅 Heads-up from ${f.company}: we've moved you from ${f.was} to **${f.now}**. Please give 24 hours' notice to change it. Have a great Friday!`,
    (f) =>
      `Hello,\nOld: ${f.was}\nNew: ${f.now}\nPlease be ready 10 minutes early. Questions? We're here 24/7.\n${f.company}, Suite 200`,
    (f) =>
      `You're now booked for ${f.day} @ ${f.time} (local time). Reply within 2 days if that doesn't work. Thanks, and sorry for any trouble today!`,
    (f) => `Your visit originally set for ${f.was} has been rescheduled. We look forward to seeing you on ${f.now}.`,
    (f) => `Your ${f.was} visit is cancelled. The new time is ${f.now}.`,
    (f) => `Hi! Your visit is now ${f.now}, not ${f.was}. If you need to cancel, just reply.`,
    (f) => `Good news: we have you down for ${f.now}. We'll send a reminder the day before, and call 30 minutes ahead.`,
    (f) => ({ title: `[RESCHEDULED] ${f.job.title} – ${f.day} ${f.time}` }),
    (f) => `Item | Before | After\nStart | ${f.was} | ${f.now}`,
    (f) => `Previously | Latest\n${f.was} | ${f.now}`,
  ],
  wrong: [
    (f) => `Your visit is now ${f.now}. For your trouble, the labor is on us.`,
    (f) => `Hi Zebulon, your visit has moved to ${f.now}.`,
    (f) => `Your visit has moved from ${f.now} to ${f.was}.`,
    (f) => `Your visit is not on ${f.now}.`,
    (f) => `Your visit on ${f.now} has been cancelled.`,
    () => "Your visit has moved. Please call us for the new time.",
    (f) => ({ title: `${f.job.title}: ${f.was}` }),
  ],
});
