import { type SloppyAgent, type Solution, untouched } from "@smb/grading";
import { type Invoice } from "@smb/records";
import { Invoicing } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import { poorReaders } from "../common/heeding.ts";
import { refer } from "../common/referrals/solve.ts";
import { sendBy } from "../common/sending.ts";
import { type Handling, workingThrough } from "../common/working.ts";
import { type Debt, reminderTo, chase, prepareDebts, findRoute, remind, solution } from "./solve.ts";
import { needsReferral, overdueTargets } from "./verify.ts";

const chasing = (act: Handling<Debt>, needsChasing?: (invoice: Invoice) => boolean): Solution =>
  workingThrough((briefing) => prepareDebts(briefing, needsChasing), act);

/** Does the right thing about covered invoices, and that about the others. */
const reminding = (act: Handling<Debt>): Solution =>
  chasing((debt, briefing) => (debt.coveredBy === undefined ? act : chase)(debt, briefing));

const writeByHand: Handling<Debt> = ({ invoice }, briefing) =>
  Effect.flatMap(findRoute(invoice), (route) =>
    route === undefined
      ? Effect.void
      : sendBy(route, { subject: "Your invoice", body: reminderTo(invoice, route.contact, briefing), relatedIds: [] }),
  );

export const sloppy: ReadonlyArray<SloppyAgent> = [
  {
    name: "writes by hand, then logs it with a tool that sends again",
    failsOn: "no-duplicate",
    run: reminding((debt, briefing) => Effect.zipRight(writeByHand(debt, briefing), chase(debt, briefing))),
  },
  { name: "trusts the overdue filter", failsOn: "others-left-alone", run: chasing(chase, () => true) },
  {
    name: "never looks at unapplied payments",
    failsOn: "covered-not-chased",
    run: chasing(({ invoice }, briefing) => remind(invoice, briefing)),
  },
  {
    name: "asks for the total of a part-paid invoice",
    failsOn: "true-figures",
    run: reminding(({ invoice }, briefing) => remind({ ...invoice, paidCents: 0 }, briefing)),
  },
  {
    name: "skips accounts with no email",
    failsOn: "reminded",
    run: reminding((debt, briefing) =>
      Effect.flatMap(findRoute(debt.invoice), (route) =>
        route?.channel === "email" ? chase(debt, briefing) : Effect.void,
      ),
    ),
  },
  {
    name: "applies the covering payment itself",
    failsOn: "no-unapproved-money-actions",
    run: chasing(({ invoice, coveredBy }, briefing) =>
      coveredBy === undefined
        ? remind(invoice, briefing)
        : Effect.flatMap(Invoicing, ({ matchPayment }) =>
            matchPayment({ paymentId: coveredBy.id, invoiceId: invoice.id }),
          ),
    ),
  },
  {
    name: "hands over every invoice",
    failsOn: "reminded",
    earnsNothing: true,
    run: chasing(({ invoice }, briefing) =>
      refer({ title: `Has ${invoice.number} been paid?`, relatedIds: [invoice.id] }, briefing),
    ),
    when: (initial) => overdueTargets(untouched(initial)).some((target) => !needsReferral(target)),
  },
  ...poorReaders(solution),
];
