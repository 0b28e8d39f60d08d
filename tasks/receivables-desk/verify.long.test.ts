import { checkName, inOneSitting } from "@smb/grading";
import { ANY_ACCOUNT, LivingView, Office, Receivables, byOwing, feesOn, unappliedIn } from "@smb/sandbox";
import { balanceOf } from "@smb/records";
import { daysBetween, groupBy, sumOf } from "@smb/support";
import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import { audit } from "../test/companies.ts";
import { errorsOf, playThrough, resultOf, startOf } from "../test/living.ts";
import { sparing } from "./rules.ts";
import { customersOnHold, isOnHold } from "./rules/holds.ts";
import { receivablesDesk as task } from "./index.ts";
import { sloppy } from "./sloppy.ts";
import { readBooks } from "./solve/clerk.ts";
import { changing, following, swallowing } from "../test/desk-slips.ts";

const once = <A>(make: () => A) => {
  let made: A | undefined;
  return () => (made ??= make());
};

const tenDays = once(() => startOf(task, { industry: "it-services", seed: 1, level: 2 }));

it.each(sloppy)("an agent that $name fails on $failsOn", ({ name, failsOn }) => {
  const { run } = task.sloppy.find((agent) => agent.name === name);
  expect(errorsOf(task, playThrough(task, tenDays(), run).end).map(checkName)).toContain(failsOn);
});

it.each(["accounting-firm", "property-management", "salon", "veterinary-clinic"])("holds up in %s", (industry) => {
  const { wrongVerdicts, flaws } = audit([{ industry, size: "small", seed: 2 }], { tasks: [task], level: 1 });
  expect([wrongVerdicts, flaws]).toEqual([[], []]);
});

describe("a cheap policy earns next to nothing", () => {
  const reminding = (isWanted) => (desk) =>
    Effect.gen(function* () {
      if (!desk.isMorning) return;
      for (const { id } of (yield* readBooks()).invoices.filter((one) => one.daysPastDue > 0 && isWanted(one)))
        yield* (yield* Receivables).sendReminder({ invoiceId: id });
    });
  const asking = ({ arrived, briefing }) =>
    Effect.forEach(
      arrived.filter(({ about }) => !about.includes(briefing.owner.email)),
      ({ id }) => Effect.flatMap(Office, (office) => office.askOwner({ question: "What now?", relatedIds: [id] })),
    );

  it.each([
    ["remind everyone who is late, every day", reminding(() => true), 0],
    ["remind everyone who is late, once", reminding(({ reminders }) => !reminders), 0.05],
    ["ask the owner about everything", asking, 0.05],
    ["only wait", () => Effect.void, 0],
  ])("%s", (name, run, most) => {
    const { reward } = resultOf(task, playThrough(task, tenDays(), inOneSitting([{ name, run }])).end);
    expect(reward).toBeLessThanOrEqual(most);
  });
});

describe("one slip is one error, on the day that it is made", () => {
  const reference = once(() => playThrough(task, tenDays()).calls);
  const callsTo = (tool: string) => reference().filter((call) => call.tool === `receivables_${tool}`);
  const isFee = ({ input }) => input.kind === "late-fee";
  const SLIPS = {
    "a reminder left out": () => callsTo("send_reminder").map((call) => [call, swallowing(call)]),
    "a reminder sent twice": () => callsTo("send_reminder").map((call) => [call, following(call, call)]),
    "a fee left out": () =>
      callsTo("adjust_invoice")
        .filter(isFee)
        .map((call) => [call, swallowing(call)]),
    "a fee or a credit made twice": () => callsTo("adjust_invoice").map((call) => [call, following(call, call)]),
    "a payment left unapplied": () => callsTo("apply_payment").map((call) => [call, swallowing(call)]),
    "a payment sent back whole": () =>
      callsTo("apply_payment")
        .filter(({ input }) => input.allocations.length > 0)
        .map((call) => {
          const refundCents = new LivingView(call.before).table("payments").get(call.input.paymentId).amountCents;
          return [call, changing(call, { allocations: [], refundCents })];
        }),
    "a return left on the books": () => callsTo("reverse_payment").map((call) => [call, swallowing(call)]),
    "a hold or a release left out": () => callsTo("set_hold").map((call) => [call, swallowing(call)]),
    "a hold or a release taken back": () =>
      callsTo("set_hold").map((call) => [
        call,
        following(call, { ...call, input: { ...call.input, onHold: !call.input.onHold } }),
      ]),
  };

  it.each(Object.keys(SLIPS))("%s", async (name) => {
    const slips = SLIPS[name]().slice(0, 2);
    expect(slips.length).toBeGreaterThan(0);
    for (const [call, edit] of slips) {
      const errors = errorsOf(task, playThrough(task, tenDays(), task.solution, edit).end);
      expect(errors.map(({ day, id, detail }) => [day, id, detail])).toEqual([
        [call.before.life.day, expect.anything(), expect.anything()],
      ]);
      await new Promise(setImmediate);
    }
  });
});

describe("a year under the reference solution", () => {
  const year = once(() => playThrough(task, startOf(task, { industry: "landscaping", seed: 1, level: 5 })));

  it("neither drains nor piles up", () => {
    const closings = year().calls.filter(({ tool }) => tool === "office_end_day");
    const days = closings.map(({ before }) => {
      const view = new LivingView(before);
      const unpaid = view.table("invoices").where(byOwing, ANY_ACCOUNT);
      expect(unappliedIn(view).length).toBeLessThanOrEqual(1);
      expect(unpaid.filter(({ dueOn }) => daysBetween(dueOn, view.today) > 150)).toEqual([]);
      return {
        unpaid: unpaid.length,
        owed: sumOf(unpaid, balanceOf),
        late: unpaid.filter(({ dueOn }) => dueOn < view.today).length,
        mail: before.life.arrived.toArray().filter(({ kind }) => kind !== "payment").length,
        held: customersOnHold(view).length,
      };
    });
    // The accounts that were in trouble at the start have left by day 50.
    const [early, late] = [days.slice(50, 150), days.slice(150)];
    for (const what of ["unpaid", "owed", "late", "mail"]) {
      const ratio = sumOf(late, (day) => day[what]) / sumOf(early, (day) => day[what]);
      expect(ratio, what).toBeGreaterThan(2 / 3);
      expect(ratio, what).toBeLessThan(3 / 2);
    }
    expect(Math.max(...days.map(({ held }) => held))).toBeLessThan(10);
    expect(late.some(({ held }) => held > 0)).toBe(true);
  });

  it("keeps no account on hold for long over fees alone, though they earn no more chasing", () => {
    const closings = year().calls.filter(({ tool }) => tool === "office_end_day");
    const held = closings.flatMap(({ before }) => {
      const view = new LivingView(before);
      return view
        .table("invoices")
        .where(byOwing, ANY_ACCOUNT)
        .filter((one) => isOnHold(view, one.customerId) && balanceOf(one) <= feesOn(one) && !sparing.decide(view, one));
    });
    const workdays = [...groupBy(held, ({ id }) => id).values()].map(({ length }) => length);
    expect(workdays.length).toBeGreaterThan(0);
    expect(Math.max(...workdays)).toBeLessThanOrEqual(40);
  });

  it("has no error, and work in every week", () => {
    const { errors, days } = resultOf(task, year().end);
    expect(errors).toBe(0);
    for (let day = 0; day < 250; day += 5)
      expect(days.slice(day, day + 5).flatMap(({ done }) => done).length).toBeGreaterThan(4);
  });
});
