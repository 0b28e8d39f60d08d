// The handbook's section on what one job hands to another.
import { handbookRule } from "@smb/grading";

const section = "Where the jobs meet";

export const whoseCancellation = handbookRule({
  name: "links/cancellations",
  section,
  title: "Who asked to cancel",
  says: (_, { words: { customer } }) =>
    `When a ${customer} asks to cancel, go by "The calendar". When a colleague asks, go by "Requests" alone: there is no fee, and no confirmation is needed.`,
});

export const finishedWork = handbookRule({
  name: "links/finished-work",
  section,
  title: "From the calendar to the bank",
  says: (_, { words: { job } }) =>
    `The staff mark each ${job} as completed. If it is yours to bill, it reaches you as a draft within a few days, so never raise an invoice for one unasked. Once issued, any invoice comes under "Getting paid", a cancellation fee too.`,
});
