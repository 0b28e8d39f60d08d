// The company that `--size full` makes.
import * as Schema from "effect/Schema";
import { Slug, may, must, number, integer } from "./parts.ts";

const Headcount = Schema.Struct({
  role: must(Slug, "One of the roles under staff.roles."),
  count: must(integer(0, 200), "How many have it, not counting the owner."),
});

export const FullSize = Schema.Struct({
  customers: must(integer(15, 10_000), "How many customers the business has on its books."),
  requestsPerYear: may(number(0, 24), "Takes the place of customers.requestsPerYear at this size."),
  retainedShare: may(number(0, 1), "Takes the place of customers.retainedShare at this size."),
  staff: may(
    Schema.Array(Headcount),
    "Teams at that number of customers, for work that the calendar doesn't show. A team is never smaller than its " +
      "calendar needs, and one that is left out is just that large.",
  ),
});
