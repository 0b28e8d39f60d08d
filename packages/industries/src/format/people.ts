// Who works at the business, who comes to it, and what they bring.
import { CUSTOMER_KINDS, Channel, PaymentMethod, type Source } from "@smb/records";
import * as Schema from "effect/Schema";
import { LowerCase, Plain, Share, Slug, may, must, number, some, integer } from "./parts.ts";
import { maySay, mustSay } from "./templates.ts";

const Team = Schema.Struct({
  role: must(Slug, 'A job title of your own, such as "vet-technician".'),
  min: must(integer(0, 50), "How many even the smallest company has."),
  customersEach: must(integer(10, 100_000), "One is hired for every so many customers, if that comes to more."),
});

export const Staff = Schema.Struct({
  roles: must(some(Team), "The teams. Every company also has an owner and a bookkeeper."),
  ownerWorksAs: must(Slug, "The role in which the owner works too."),
  desk: must(Slug, "The role that answers the phone and keeps the calendar."),
  seller: must(Slug, "The role that owns deals and sends quotes."),
  manager: may(Slug, 'The role that runs the office, to whom tasks hand things over. "office-manager", if unsaid.'),
  former: must(Slug, "The role of the one employee who has left. Neither the desk's nor the seller's."),
  doctors: may(Schema.Array(Slug), 'Roles that customers know as "Dr." and a surname.'),
});

const Sources: Schema.Schema<Source> = Schema.Literal(
  ...["web-form", "phone", "referral", "google-ads", "walk-in", "email", "repeat"],
);

export const onlyForCustomers = may(
  Schema.Literal(...CUSTOMER_KINDS),
  "Only for a household, or only for a business. For both, if unsaid.",
);

const Tag = Schema.Struct({
  tag: must(Slug, 'Such as "maintenance-plan". A routine can go by it, and "insured" brings an insurer.'),
  share: must(Share, "The share of customers who have it."),
  customerKind: onlyForCustomers,
});

export const Customers = Schema.Struct({
  businessShare: must(Share, "The share of customers that are businesses. The rest are households."),
  trades: may(
    Schema.Array(Plain),
    'What ends such a business\'s name, such as "Bakery". Not needed if there are none.',
  ),
  titles: may(
    Schema.Tuple(Schema.Array(Plain), Schema.Array(Plain)),
    "Two lists of job titles at such a business: of its first contact, and of further ones.",
  ),
  severalContactsShare: must(Share, "The share of customers with more than one contact."),
  sources: must(some(Sources), "How customers first came. Repeat one to make it likelier."),
  reachedBy: must(
    some(Schema.Literal(...Channel.literals, "phone")),
    "How they like to get in touch. Repeat one to make it likelier.",
  ),
  tags: must(Schema.Array(Tag), "Labels on a customer's record."),
  requestsPerYear: must(number(0, 24), "Requests that a customer makes unprompted in a year, on average."),
  noShowShare: must(number(0, 0.5), "The share of booked jobs at which the customer doesn't turn up."),
  payOnTheDayShare: must(Share, "The share of bills that are paid as the job ends."),
  paymentMethods: must(some(PaymentMethod), "How the others are paid. Repeat one to make it likelier."),
  insurers: may(some(Plain), 'Who pays a service\'s insuredPercent, for customers tagged "insured".'),
  retainedShare: may(Share, "The share of long-standing customers who are on a retainer when history begins."),
  retainerTag: may(Slug, 'The tag of a customer who is on a retainer. "retainer", if unsaid.'),
});

const SubjectKind = Schema.Struct({
  kind: must(LowerCase, 'Such as "dog", "truck" or "duplex". This is {kind}. List it twice for two pronouns.'),
  weight: must(number(0.01, 1000), "How common it is, against the other kinds."),
  customerKind: onlyForCustomers,
  pronoun: may(Schema.Literal("he", "she", "it"), 'Gives {he}, {him} and {his}. "it", if unsaid.'),
  names: mustSay([], 'What it is called: "Biscuit", "[2016|2019] Honda Civic", "Unit [1|2][A|B]". This is {subject}.'),
  details: maySay([], 'What else is on file, such as "beagle". This is {details}; the kind, if unsaid.'),
});
export interface SubjectKind extends Schema.Schema.Type<typeof SubjectKind> {}

export const Subjects = Schema.Struct({
  perCustomer: must(some(integer(1, 8)), "How many a customer has, such as [1, 1, 2]. Repeat one to make it likelier."),
  kinds: must(some(SubjectKind), "The kinds of pet, vehicle or unit."),
  openedByWork: may(
    Schema.Boolean,
    "A customer who asks for a service and has no subject of its kind is given one, as a law firm opens a matter.",
  ),
});
