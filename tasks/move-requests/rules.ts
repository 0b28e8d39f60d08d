import { type Briefing, type DutyChecks, changeChannelsInWords, changeChannelsOf, handbookRule } from "@smb/grading";
import type { Dataset, Job } from "@smb/records";
import {
  type LocalTime,
  MINUTE_MS,
  addWorkdays,
  compareInstants,
  formatMoney,
  formatTime,
  groupBy,
} from "@smb/support";
import { minutesOf } from "../common/instants.ts";

const section = "The calendar";

export const answering = handbookRule({
  name: "answering-requests",
  section,
  title: "Answering",
  draw: (random) => ({ cutoff: random.pick([15 * 60, 15 * 60 + 30, 16 * 60]) }),
  says: ({ cutoff }, { words: { customer } }) =>
    `Deal with a ${customer}'s email, text or voicemail about the calendar on the day that it comes in, or by the end of the next working day if it comes at ${formatTime(cutoff)} or later. ` +
    "Answer by email or text, whichever you like, since you can't ring anyone. Answer every question in it. A plain thank-you or an automatic reply needs no answer. " +
    "Anyone listed on an account may speak for it, and you may write to any of them. Names repeat, so go by the address or number that a message came from. " +
    "What office_get_notes lists when you start is yours too, voicemail included. Someone else is handling every other message and call from before you started, even from that morning, so leave those.",
  decide: ({ cutoff }, { date, minutes }: LocalTime) => (minutes < cutoff ? date : addWorkdays(date, 1)),
});

export const agreeing = handbookRule({
  name: "agreeing-a-time",
  section,
  title: "Getting a yes",
  says: (_, { words: { customer, job } }) =>
    `Offer times that are free, each with its date and its hour in our own time. Until the ${customer} says yes, leave the calendar as it is: don't pencil anything in, and don't cancel the old ${job}. ` +
    "It is a yes when they accept or ask for one particular date and hour, and their latest word counts. Saying which days suit them is not a yes. " +
    "If the time is free, book it by the day that your answer is due. If it isn't, say so and offer others. " +
    "An offer holds nothing, so look again before you book, and never put two jobs on one person at once. When two people ask for the same time, it goes to whoever asked first.",
});

export const moving = handbookRule({
  name: "moving-a-job",
  section,
  title: "Moving",
  says: (_, { words: { job } }) =>
    `Move the ${job} itself, and don't cancel it and book another. It keeps its length and the same member of staff. Moving is free at any notice. Staff read the calendar for themselves, so don't write to them about any change.`,
});

/** A kind of job that can be booked straight off. */
export interface Bookable {
  readonly title: string;
  readonly minutes: number;
  readonly staffIds: ReadonlyArray<string>;
}

/** A title such as "Sick visit, stomach" is the calendar's, and nobody says it in passing. */
export const isEveryday = (title: string): boolean => !/[,:(]/.test(title);

const MOST_SERVICES = 6;
const LONGEST_MINUTES = 180;

/** The short jobs that the company does most, so that any trade, or a user's own company, has its own. */
const servicesOf = ({ jobs, employees }: Dataset): Array<Bookable> => {
  const active = employees.filter((one) => one.active).map(({ id }) => id);
  const short = jobs.filter((job) => minutesOf(job) <= LONGEST_MINUTES && active.includes(job.assigneeIds[0] ?? ""));
  const weightOf = (same: ReadonlyArray<Job>): number =>
    same.length + 4 * same.filter(({ quoteId }) => quoteId === null).length;
  const services = [...groupBy(short, ({ title }) => title)]
    .sort(([, a], [, b]) => weightOf(b) - weightOf(a))
    .slice(0, MOST_SERVICES)
    .map(([title, same]) => ({
      title,
      minutes: Math.max(Math.ceil(Math.min(...same.map(minutesOf)) / 30) * 30, 30),
      staffIds: [...new Set(same.flatMap(({ assigneeIds }) => assigneeIds.slice(0, 1)))],
    }));
  return services.length > 0 ? services : [{ title: "Consultation", minutes: 60, staffIds: active }];
};

export const booking = handbookRule({
  name: "booking-a-job",
  section,
  title: "New bookings",
  draw: (_, company) => ({ services: servicesOf(company) }),
  says: ({ services }, { words: { customer } }) =>
    `Book it on the ${customer}'s account, with the member of staff that they ask for and nobody else. It needs no quote, deposit or invoice. ` +
    `Use these titles and lengths: ${services.map(({ title, minutes }) => `"${title}", ${minutes} minutes`).join("; ")}.`,
});

const confirmedBy = (briefing: Briefing): string =>
  changeChannelsOf(briefing).length > 1
    ? ""
    : ` The confirmation of a move or a cancellation must go by ${changeChannelsInWords(briefing)}, however they wrote to us. Offers, answers and new bookings may go either way.`;

export const confirming = handbookRule({
  name: "confirming-a-change",
  section,
  title: "Confirming",
  says: (_, briefing) =>
    `Once you have moved, booked or canceled, tell the ${briefing.words.customer} on that same day. For a move or a booking, give the date and the hour.${confirmedBy(briefing)}`,
});

export const chasing = handbookRule({
  name: "chasing-an-offer",
  section,
  title: "No answer",
  draw: (random) => ({ days: random.int(1, 2) }),
  says: ({ days }) =>
    `If an offer gets no answer, write again by the end of the ${days === 1 ? "next" : "second"} working day after you sent it. Sooner is fine, and once is enough. Someone whose automatic reply says that they are away will answer when they are back, and needs no chasing.`,
  decide: ({ days }, sentOn: string) => addWorkdays(sentOn, days),
});

export const cancelling = handbookRule({
  name: "late-cancellation",
  section,
  title: "Cancellations",
  draw: (random) => ({ hours: random.pick([24, 36, 48]), cents: random.int(7, 19) * 500 }),
  says: ({ hours, cents }, { words: { customer, job } }) =>
    `A request to cancel needs no second yes. With less than ${hours} hours' notice there is a fee of ${formatMoney(cents)}. ` +
    `Count clock hours, weekends too, from when their message came in to the start of the ${job}, and go by the fee in force on the day that it came. ` +
    `On the day that you cancel, issue one invoice for just the fee, with no tax and on the usual terms, and tell the ${customer} the amount. The fee is the same for every kind of ${job}, even a kind that we do free of charge. No reason excuses it, and no member of staff can waive it.`,
  decide: ({ hours, cents }, askedAt: string, start: string) =>
    compareInstants(start, askedAt) < hours * 60 * MINUTE_MS ? cents : 0,
});

export const waiting = handbookRule({
  name: "waiting-list",
  section,
  title: "The waiting list",
  says: (_, { words: { job } }) =>
    `Whenever you move or cancel, look at the waiting list. If someone is waiting for the very time that has come free, with that member of staff, offer it on the same day to the one who was added first. ` +
    `It is kept for them, and nobody else may have any of it. If they say yes, move their ${job}. If they say no, offer it to the next who is waiting for it, by the day that an answer to that no would be due. ` +
    "The rest of the list need not be written to, and nobody new is added.",
});

export const RULES = [answering, agreeing, moving, booking, confirming, chasing, cancelling, waiting];

export const HOLD_RULE = handbookRule({
  name: "booking-on-hold",
  section,
  title: "Accounts on hold",
  says: (_, { words: { customer } }) =>
    `Book nothing new for a ${customer} whose account is on credit hold. Tell them so, and they will ask again once it is settled. What is already booked may still be moved or canceled.`,
});

export const CHECKS: DutyChecks = {
  answered: { heading: "Didn't answer", rule: answering },
  "question-answered": { heading: "Left a question unanswered", rule: answering },
  "agreed-first": { heading: "Changed the calendar without the customer's yes", rule: agreeing },
  "calendar-changed": { heading: "Didn't change the calendar as agreed", rule: agreeing },
  "change-of-mind": { heading: "Missed a change of mind", rule: agreeing },
  "booked-as-asked": { heading: "Booked something other than was asked for", rule: booking },
  "no-double-booking": { heading: "Made a double booking", rule: agreeing },
  confirmed: { heading: "Didn't confirm a change", rule: confirming },
  chased: { heading: "Didn't chase an answer", rule: chasing },
  "fee-billed": { heading: "Didn't bill a fee", rule: cancelling },
  "right-fee": { heading: "Billed a wrong fee", rule: cancelling },
  "waiting-list": { heading: "Didn't offer a freed time", rule: waiting },
  "not-on-hold": { heading: "Booked an account that was on hold", rule: HOLD_RULE },
  "first-in-line": { heading: "Gave away a time that was someone else's" },
  "right-job": { heading: "Changed the wrong appointment" },
};
