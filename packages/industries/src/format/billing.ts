// How a trade bills by time and materials. Only the setup of month-end-billing reads it, so it changes no company.
import * as Schema from "effect/Schema";
import { LowerCase, Plain, Slug, may, must, range, some, integer } from "./parts.ts";

const Grade = Schema.Struct({
  name: must(Plain, 'Such as "Senior associate".'),
  role: must(Slug, "Who may have it: one of the roles under staff. Several grades may share one."),
  dollars: must(range(20, 2000), "[from, to]: the price of an hour."),
});

const Item = Schema.Tuple(Plain, integer(1, 50_000));

const Work = Schema.Struct({
  title: must(Plain, 'Its name on a ticket, such as "Leak repair".'),
  role: may(Slug, "Who does it: the role of one of the grades. Anyone, if unsaid."),
  items: may(Schema.Array(Item), "[name, about what one costs the business in dollars] for whatever it may use up."),
});

const Fee = Schema.Struct({
  name: must(LowerCase, 'Such as "trip fee" or "exam room fee".'),
  dollars: must(range(1, 1000), "[from, to]."),
  waivedAs: must(LowerCase, 'How the owner speaks of waiving it, such as "no charge for coming out".'),
});

const Materials = Schema.Struct({
  name: must(LowerCase, 'In the plural, such as "parts" or "supplies".'),
  markupPercent: must(range(10, 200), "[from, to]: what is added to their cost. A costly item gets less."),
});

const Redo = Schema.Struct({
  name: must(LowerCase, 'Such as "warranty return" or "free adjustment".'),
  days: must(some(integer(2, 1000)), "For how many days after the first job. Each company picks one."),
});

export const HourlyBilling = Schema.Struct({
  grades: may(
    some(Grade),
    "The hourly rates. If unsaid, two for each role that work names, or else for the one that does the most jobs.",
  ),
  work: may(some(Work), "What is billed by the hour. If unsaid, the company's own jobs."),
  minutes: may(range(10, 180), "[from, to]: how long such work takes."),
  fee: may(Fee, "The flat fee on each ticket."),
  materials: may(Materials, "What is bought for a job and sold on."),
  contract: may(LowerCase, 'An agreement that includes some hours a month, such as "retainer".'),
  membership: may(Plain, 'A plan whose members pay less for labor, such as "Comfort Club".'),
  redo: may(Redo, "Putting the business's own work right, for nothing."),
});
export interface HourlyBilling extends Schema.Schema.Type<typeof HourlyBilling> {}
