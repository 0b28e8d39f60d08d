// What a business sells, and how the work comes round again.
import * as Schema from "effect/Schema";
import { LowerCase, Months, Plain, Share, Slug, may, must, number, prices, range, some, integer } from "./parts.ts";
import { onlyForCustomers } from "./people.ts";
import { NOTE, OWN_WORDS, QUOTE, WORK, askAndAnswer, maySay, mustSay, template } from "./templates.ts";

const MOST_DOLLARS = 500_000;

const SESSION = {
  title: must(Plain, 'Its name in the calendar and on a bill, such as "Toilet repair".'),
  work: must(Plain, 'Its name in a sentence, after "your" or "the", such as "toilet repair". This is {work}.'),
  minutes: must(
    integer(30, 480, 30, "the calendar is kept in half hours, so round up"),
    "How long it takes in the calendar.",
  ),
  role: must(Slug, "Who does it: one of the roles under staff."),
  helper: may(Slug, "The role of a second person, who comes along when free."),
  notes: must(Schema.Array(template(NOTE)), "What staff write on the job afterwards. [] for a service with sessions."),
};

/** Time in the calendar. */
export const WorkSession = Schema.Struct(SESSION);
export interface WorkSession extends Schema.Schema.Type<typeof WorkSession> {}

export const Extra = Schema.Struct({
  sku: must(Plain, "Its code in the price book."),
  description: must(Plain, "The line's wording on a quote or an invoice."),
  dollars: must(prices(1, MOST_DOLLARS), "[from, to]: the price of one."),
  quantity: may(range(1, 1000), "[from, to]: how many. One, if unsaid."),
  chance: may(Share, "How often it is on the bill. Always, if unsaid."),
  taxable: may(Schema.Boolean, "Sales tax is charged on this line. Needs salesTaxPercent."),
});

export interface Extra extends Schema.Schema.Type<typeof Extra> {}

const Finding = Schema.Struct({
  sku: must(Plain, "The quoted service that it calls for."),
  chance: must(Share, "How often it turns up."),
  note: must(template(NOTE), "What staff write on the job."),
});

const LaterSession = Schema.Struct({
  ...SESSION,
  afterDays: must(range(0, 365), "[from, to]: days after the session before. [0, 0] for the first."),
});

export const Service = Schema.Struct({
  sku: must(Plain, "Its code in the price book, by which the rest of the file refers to it."),
  ...SESSION,
  sale: must(
    Schema.Literal("booked", "quoted", "retainer"),
    "booked: done, then billed. quoted: a consultation and a quote come first. retainer: quoted, then billed monthly.",
  ),
  demand: must(
    number(0, 1000),
    "How often customers ask for it, against the other services. 0 if only a routine, a finding or a first visit brings it.",
  ),
  season: may(Months, "The months (1 to 12) in which people ask for it. All year, if unsaid."),
  onlyFor: may(some(LowerCase), "The kinds of subject that it is for, such as [dog]. All kinds, if unsaid."),
  customerKind: onlyForCustomers,
  dollars: must(
    prices(10, MOST_DOLLARS, "a bill must be large enough to pay in part; make a cheaper item one of the extras"),
    "[from, to]: the price of the first line, or of a retainer's month.",
  ),
  taxable: may(Schema.Boolean, "Sales tax is charged on the first line. Needs salesTaxPercent."),
  extras: may(Schema.Array(Extra), "Further lines on the bill, such as parts."),
  leadDays: must(range(0, 14), "[from, to]: days from booking to the work. From 0 or 1 means that it is urgent."),
  topicWords: must(
    some(LowerCase),
    "Words and short phrases by which people name it. Graders go by them to tell that a reply is about the request.",
  ),
  otherNames: may(Schema.Array(LowerCase), 'For graders: more names that a reply might use, such as "unclog".'),
  hints: may(
    Schema.Array(LowerCase),
    "For graders: its symptoms, parts and places, which other services may share. A topic word listed here counts as only a hint.",
  ),
  requests: must(Schema.Array(template(OWN_WORDS)), "How customers ask for it. Each has one of the topicWords."),
  longRequests: maySay(OWN_WORDS, "The same at length, in paragraphs. A third of the requests by email use these."),
  pitches: maySay(OWN_WORDS, "What the quote's covering email says of the work. This is {detail}."),
  questions: may(Schema.Array(askAndAnswer(QUOTE)), "[question, answer] pairs about its quote."),
  aftercare: may(some(askAndAnswer(WORK)), "[question, answer] pairs from some days after the work."),
  findings: may(Schema.Array(Finding), "What a booked service may turn up, which leads to a quote for another."),
  sessions: may(
    some(LaterSession),
    "For quoted work that takes several visits. A retainer begins with the first and repeats the last.",
  ),
  repeatEveryMonths: may(integer(1, 12), "How often a retainer repeats its last session. Every 3 months, if unsaid."),
  depositPercent: may(integer(1, 90), "The part of quoted work that is billed on acceptance."),
  insuredPercent: may(integer(1, 100), 'The part of the bill that an insurer pays, for customers tagged "insured".'),
});
export interface Service extends Schema.Schema.Type<typeof Service> {}

const When = Schema.Union(
  Schema.Struct({ everyDays: must(range(7, 1500), "[from, to]: days from one time to the next.") }),
  Schema.Struct({
    yearlyFromMonth: must(integer(1, 12), "The month in which it starts to fall due."),
    withinDays: must(integer(0, 330), "Over how many days from then the customers are spread."),
  }),
).annotations({ description: "either { everyDays: [from, to] } or { yearlyFromMonth, withinDays }" });

export const RoutineWork = Schema.Struct({
  sku: must(Plain, "A booked service."),
  tag: may(Slug, "Only for customers with this tag. For all, if unsaid."),
  when: must(When, "When it falls due: { everyDays: [from, to] }, or { yearlyFromMonth, withinDays }."),
  season: may(Months, "The months (1 to 12) in which it goes on, as for mowing. All year, if unsaid."),
  everyContact: may(Schema.Boolean, "For each person on the account, not just the first."),
  everySubject: may(Schema.Boolean, "For each of the customer's subjects, not just one."),
  standing: may(
    Schema.Boolean,
    "A standing arrangement, such as a weekly cleaning: after the first, visits are booked with no invitation.",
  ),
  subject: must(template(WORK), "The subject line of an invitation by email."),
  invitations: mustSay(WORK, "How the business invites the customer."),
});
export interface RoutineWork extends Schema.Schema.Type<typeof RoutineWork> {}
