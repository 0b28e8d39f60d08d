// An industry's file. It has no defaults or transformations, so a file that is right needs no decoding.
import { Channel, PrivateWord } from "@smb/records";
import * as Schema from "effect/Schema";
import { HourlyBilling } from "./billing.ts";
import { FullSize } from "./full-size.ts";
import { LowerCase, Plain, Slug, may, must, number, some, integer } from "./parts.ts";
import { Customers, Staff, Subjects } from "./people.ts";
import { Phrases } from "./phrases.ts";
import { RoutineWork, Service, WorkSession } from "./service.ts";
import { ANYWHERE, MESSAGE, NOTE, OWN_WORDS, PERSON, QUOTE, askAndAnswer, mustSay, template } from "./templates.ts";

const Vocabulary = Schema.Struct({
  quote: must(LowerCase, 'Such as "estimate" or "proposal". This is {quote}.'),
  customer: must(LowerCase, 'Such as "client" or "patient".'),
  job: must(LowerCase, 'Such as "visit" or "appointment".'),
});
export interface Vocabulary extends Schema.Schema.Type<typeof Vocabulary> {}

const HouseRule = Schema.Struct({
  title: must(Plain, "A few words."),
  kind: must(
    Schema.Literal("no-treatment-details", "appointment-change-channel", "guidance"),
    "no-treatment-details: graders.privateWords stay out of texts and subject lines. appointment-change-channel: a " +
      "moved job is announced only by the channels listed. guidance: shown to the agent, and not graded.",
  ),
  channels: may(some(Channel), "For appointment-change-channel: the channels that may carry a change."),
  rule: must(Plain, "The rule as the agent reads it. For a graded kind, it must say what is graded."),
});

const Graders = Schema.Struct({
  nameWords: may(
    Schema.Array(LowerCase),
    'Words that only say the trade in a company\'s name, such as "plumbing", so that "Cedar Ridge" still names "Cedar Ridge Plumbing".',
  ),
  stockPhrases: may(
    Schema.Array(LowerCase),
    'Words and phrases that any form letter of this trade has, such as "your pet". They don\'t put a reply on topic.',
  ),
  privateWords: may(
    some(PrivateWord),
    "What a no-treatment-details policy keeps out of texts and subject lines: words and phrases, whose plurals count " +
      "too, or a /regular expression/ over lower-case words with one space between.",
  ),
  privateUnlessAdvice: may(
    Schema.Array(PrivateWord),
    'As privateWords, but allowed in a question or in advice to anyone: "if you have swelling, call us".',
  ),
});

const conversation = Schema.Tuple(template(MESSAGE), template(MESSAGE), template(MESSAGE));

export const Industry = Schema.Struct({
  $schema: may(Schema.String, "Where an editor finds this format."),
  id: must(Slug, "The industry's name in datasets, reports and folder names. It seeds the generator too."),
  label: must(Plain, 'Its name for people, such as "Dental clinic".'),
  description: must(Plain, "One sentence on the business, which the agent sees in the company's profile."),
  vocabulary: must(Vocabulary, "The trade's words in prompts and messages: singular, in lower case."),
  companyNames: mustSay(["place", "surname"], "{place} is a local landmark, and {surname} the owner's."),
  paymentTermsDays: must(
    some(
      integer(
        14,
        30,
        1,
        "planted problems need bills that are ten days old and not yet due, and others long overdue within three months; for payment on the spot, see customers.payOnTheDayShare",
      ),
    ),
    "Days to pay an invoice. Each company picks one.",
  ),
  roundFeesTo: may(
    integer(1, 500),
    "A service's price goes up from its lowest in steps of so many dollars, such as 25.",
  ),
  salesTaxPercent: may(
    some(number(0.1, 25)),
    "Rates, of which each company picks one. It is charged on the services and extras that are marked taxable.",
  ),
  policies: must(Schema.Array(HouseRule), "The house rules."),
  staff: must(Staff, "Who works there."),
  customers: must(Customers, "Who the customers are, and how they behave."),
  fullSize: may(FullSize, "The whole order book, which --size full makes. If unsaid, it bills about $750,000 a year."),
  subjects: may(Subjects, "What jobs are done on, if not the customer: pets, vehicles, rental units."),
  firstVisit: may(Plain, "The SKU of the booked service that most new customers begin with."),
  consultation: must(WorkSession, "The free session before a quote."),
  services: must(
    some(Service),
    "The price book. In every month, four booked and four quoted services must be in demand.",
  ),
  routines: must(
    Schema.Array(RoutineWork),
    "Work that comes round again: recalls, seasonal visits, standing bookings.",
  ),
  smallTalk: must(some(conversation), "Everyday questions that lead to no work: [subject line, question, answer]."),
  letters: may(some(conversation), "As smallTalk, at length and in paragraphs. A third of such emails use these."),
  voicemails: must(
    some(askAndAnswer(OWN_WORDS, NOTE)),
    "[the middle of a customer's voicemail, staff's note on ringing back]",
  ),
  misfits: must(
    some(askAndAnswer(ANYWHERE, [...PERSON, "staff"])),
    "[a request that the business turns down, its answer]",
  ),
  haggling: must(some(askAndAnswer(QUOTE)), "[a question that fits any quote, its answer]"),
  refusals: must(
    some(Schema.Tuple(template(QUOTE), Plain)),
    "[what a customer writes to turn a quote down, the reason kept on the deal]",
  ),
  phrases: must(Phrases, "The business's voice. Each is a list to pick from; one left out has a neutral wording."),
  billing: may(
    HourlyBilling,
    "The grades, contracts and memberships of month-end-billing. What is left out is neutral.",
  ),
  graders: may(Graders, "The trade's words, by which graders read what an agent wrote."),
}).annotations({ title: "An smb-sandbox industry", description: "What a trade sells, says and forbids." });
export interface Industry extends Schema.Schema.Type<typeof Industry> {}
