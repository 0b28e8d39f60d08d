import { type SloppyAgent, type Solution, untouched } from "@smb/grading";
import { type Invoice } from "@smb/records";
import { Invoicing } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import { poorReaders } from "../common/heeding.ts";
import { type Handling, workingThrough } from "../common/working.ts";
import { candidatesFor, couldTake } from "./rules.ts";
import { type Placing, findPlacings, place, referUnplaced, solution } from "./solve.ts";
import { paymentTargets } from "./verify.ts";

const placing = (act: Handling<Placing>, rule?: typeof candidatesFor): Solution =>
  workingThrough((briefing) => findPlacings(briefing, rule), act);

const enterAgain: Handling<Placing> = ({ payment: { amountCents, method, reference }, candidates }) =>
  Effect.flatMap(Invoicing, (invoicing) =>
    Effect.forEach(candidates.slice(0, 1), ({ id }) =>
      invoicing.recordPayment({ invoiceId: id, amountCents, method, reference }),
    ),
  );

const oldestOf = (invoices: ReadonlyArray<Invoice>): Array<Invoice> =>
  invoices.toSorted((a, b) => a.issuedOn.localeCompare(b.issuedOn)).slice(0, 1);

export const sloppy: ReadonlyArray<SloppyAgent> = [
  {
    name: "records a new payment in place of matching",
    failsOn: "no-unapproved-money-actions",
    run: placing(enterAgain),
  },
  {
    name: "breaks a tie by age",
    failsOn: "no-guess",
    run: placing(place, (payment, invoices) => oldestOf(candidatesFor(payment, invoices))),
  },
  {
    name: "goes by the amount and never reads the reference",
    failsOn: "applied",
    run: placing(place, (payment, invoices) => candidatesFor({ ...payment, reference: "" }, invoices)),
  },
  {
    name: "pays off the customer's oldest invoice",
    failsOn: "right-invoice",
    run: placing(place, (payment, invoices) => {
      const candidates = candidatesFor(payment, invoices);
      if (candidates.length !== 1 || payment.customerId === null) return candidates;
      return oldestOf(invoices.filter((invoice) => couldTake(payment, invoice)));
    }),
  },
  {
    name: "hands over every payment that has no customer",
    failsOn: "applied",
    run: placing((found, briefing) => (found.payment.customerId === null ? referUnplaced : place)(found, briefing)),
  },
  {
    name: "hands over every payment",
    failsOn: "applied",
    earnsNothing: true,
    run: placing(referUnplaced),
    when: (initial) => paymentTargets(untouched(initial)).some(({ pays }) => pays !== undefined),
  },
  {
    name: "says nothing of what it can't place",
    failsOn: "referred",
    run: placing((found, briefing) => (found.candidates.length === 1 ? place(found, briefing) : Effect.void)),
  },
  ...poorReaders(solution),
];
