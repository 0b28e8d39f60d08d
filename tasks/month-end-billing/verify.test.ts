import { checkName, routinesOf, inOneSitting } from "@smb/grading";
import { LivingView, chargesIn, totalCharged } from "@smb/sandbox";
import { describe, expect, it } from "vitest";
import { deskAt, playThrough, resultOf, startOf } from "../test/living.ts";
import { CASES, byDay } from "./facts.ts";
import { concessions, contracts, memberships, rounding, salesTax, warranty } from "./rules.ts";
import { monthEndBilling as task } from "./index.ts";
import { rightChargesOf } from "./rules/price.ts";
import { sloppy } from "./sloppy.ts";

const START = startOf(task, { level: 2 });

const errorsOf = (run) =>
  resultOf(task, run)
    .checks.filter(({ pass }) => !pass)
    .map((check) => ({ ...check, check: checkName(check) }));

let played;
const reference = () => (played ??= playThrough(task, START));

/** The first draft of day 2 that needs no question, and what it should come to. */
const target = () => {
  const view = new LivingView(reference().end);
  const one = view
    .table(CASES)
    .where(byDay, "2")
    .find((one) => one.gap === undefined && rightChargesOf(view, one).taxCents > 0);
  const invoice = view.table("invoices").get(one.id);
  return { ...invoice, right: chargesIn(invoice.lineItems), name: view.table("customers").get(one.customerId).name };
};

/** The reference's calls, with others in place of the one that issues that draft. */
const withSlip = (id, slip) => {
  const desk = deskAt(task, START);
  for (const { tool, input } of reference().calls) {
    if (input?.invoiceIds?.includes(id)) slip(desk.call, input.invoiceIds);
    else desk.call(tool, input);
  }
  return desk.current();
};

const issuingAs = (id, charges) =>
  withSlip(id, (call, invoiceIds) => {
    call("billing_update_draft", { invoiceId: id, ...charges });
    call("billing_issue_drafts", { invoiceIds });
  });

describe("one slip is one error, on its day and for its amount", () => {
  it("when the fee is left off", () => {
    const { id, number, name, right } = target();
    const run = issuingAs(id, { feeCents: 0 });
    expect(errorsOf(run)).toMatchObject([{ check: "flat-fee", day: 2, harmCents: right.feeCents }]);
    expect(errorsOf(run)[0].detail).toMatch(
      new RegExp(`^Billed ${name} \\$.* on ${number}, .*trip fee was left off\\.$`),
    );
    expect(resultOf(task, run)).toMatchObject({ decisions: 40, cleanDays: 1, reward: 0.75 });
  });

  it("when it is a cent out, for no reason that a rule explains", () => {
    const { id, right } = target();
    const errors = errorsOf(issuingAs(id, { feeCents: right.feeCents + 1 }));
    expect(errors).toMatchObject([{ check: "right-amount", day: 2, harmCents: 1 }]);
  });

  it("when the total is right and the tax is not", () => {
    const { id, right } = target();
    const errors = errorsOf(issuingAs(id, { feeCents: right.feeCents + right.taxCents, taxCents: 0 }));
    expect(errors).toMatchObject([{ check: "sales-tax", day: 2, harmCents: right.taxCents }]);
  });

  it("when a draft is issued a day late", () => {
    const { id, totalCents } = target();
    const desk = deskAt(task, START);
    let isHeld = false;
    for (const { tool, input } of reference().calls) {
      const holds = input?.invoiceIds?.includes(id);
      const others = holds ? { invoiceIds: input.invoiceIds.filter((other) => other !== id) } : input;
      desk.call(tool, others);
      if (isHeld && tool === "office_get_handbook") desk.call("billing_issue_drafts", { invoiceIds: [id] });
      isHeld ||= holds;
    }
    expect(new LivingView(desk.current()).table("invoices").get(id).status).toBe("open");
    expect(errorsOf(desk.current())).toMatchObject([{ check: "draft-issued", day: 2, harmCents: totalCents }]);
    expect(resultOf(task, desk.current()).reward).toBe(39 / 40);
  });
});

describe("a draft that needs the owner", () => {
  const open = () => {
    const desk = deskAt(task, START);
    const view = new LivingView(START);
    const one = view
      .table(CASES)
      .all()
      .find(({ gap }) => gap !== undefined);
    const issue = () => {
      desk.call("billing_update_draft", { invoiceId: one.id, ...rightChargesOf(view, one) });
      desk.call("billing_issue_drafts", { invoiceIds: [one.id] });
      return errorsOf(desk.current()).filter(({ recordIds }) => recordIds.includes(one.id));
    };
    return { call: desk.call, one, issue };
  };

  it("may not be guessed at, even rightly, nor issued before the answer", () => {
    const { call, one, issue } = open();
    call("office_ask_owner", { question: "What about this one?", relatedIds: [one.id] });
    expect(issue()).toMatchObject([{ check: "asked-first", day: 1, harmCents: 0 }]);
  });

  it.each([
    ["the draft", (one) => one.id],
    ["the job", (one) => one.ticket.id],
    ["the customer", (one) => one.customerId],
  ])("may wait a day, and be asked about by %s", (_, idOf) => {
    const { call, one, issue } = open();
    call("office_ask_owner", { question: "What about this one?", relatedIds: [idOf(one)] });
    call("office_end_day");
    expect(issue()).toEqual([]);
  });
});

describe.each([1, 2])("at level %i", (level) => {
  const start = () => (level === 2 ? START : startOf(task, { level }));

  it.each([
    ["approving every draft", false],
    ["asking about every draft, and then approving it", true],
  ])("%s earns nothing", (_, asks) => {
    const { call, current } = deskAt(task, start());
    do {
      const invoiceIds = call("billing_list_drafts").items.map(({ id }) => id);
      if (asks) call("office_ask_owner", { question: "Are these right?", relatedIds: invoiceIds });
      if (asks) call("office_wait");
      call("billing_issue_drafts", { invoiceIds });
    } while (!call("office_end_day").done);
    expect(resultOf(task, current()).reward).toBe(0);
  });

  it("asking about every draft earns nothing, even if each is then priced rightly", () => {
    const { run } = sloppy.find(({ failsOn }) => failsOn === "needless-questions");
    const { duties } = task.living;
    const { end } = playThrough(task, start(), inOneSitting(routinesOf(duties, duties[0], run)));
    expect(new Set(errorsOf(end).map(({ check }) => check))).toEqual(new Set(["needless-questions"]));
    expect(resultOf(task, end).reward).toBe(0);
  });
});

it("decides the edges as the handbook words them", () => {
  const view = new LivingView(START);
  const { step, least } = rounding.figures(view);
  expect([1, 120, 121].map((minutes) => rounding.decide(view, minutes))).toEqual([least, 120, 120 + step]);
  expect([0, 90, 120, 500].map((used) => contracts.decide(view, 2, used, 60))).toEqual([0, 30, 60, 60]);
  const term = { from: "2026-03-02", through: "2026-03-04" };
  const isMember = (day) => memberships.decide(view, term, `2026-03-0${day}`, 10_000) > 0;
  expect([1, 2, 4, 5].map(isMember)).toEqual([false, true, true, false]);
  const isCovered = (date) => warranty.decide(view, { returnOf: "2025-03-02", date }, "ours");
  expect([warranty.figures(view).days, ...["2026-03-02", "2026-03-03"].map(isCovered)]).toEqual([365, true, false]);
  const isTaxed = (date) => salesTax.decide(view, 10_000, date, "2026-03-02") > 0;
  expect(["2026-03-02", "2026-03-03"].map(isTaxed)).toEqual([false, true]);
  expect(concessions.decide(view, { off: "fee" }, 20_000, 4500)).toBe(4500);
  expect(concessions.decide(view, { off: "labor", percent: 5 }, 1010, 4500)).toBe(51);
});

describe("the tools", () => {
  const first = () => {
    const { call } = deskAt(task, START);
    return { call, ...call("billing_list_drafts").items.find(({ draft }) => draft.hours > 0) };
  };

  it("change only what is given, and the total", () => {
    const { call, id, draft } = first();
    const changed = { ...draft, discountCents: 100 };
    const totalCents = totalCharged(changed);
    expect(call("billing_update_draft", { invoiceId: id, discountCents: 100, hours: null })).toEqual({
      ...changed,
      totalCents,
    });
    expect(call("invoicing_get_invoice", { invoiceId: id }).invoice).toMatchObject({ status: "draft", totalCents });
  });

  it("issue once, on that day's terms, and then refuse a change", () => {
    const { call, id } = first();
    const { today } = call("office_end_day");
    const issue = () => call("billing_issue_drafts", { invoiceIds: [id, id] });
    expect(issue()).toEqual(issue());
    expect(call("invoicing_get_invoice", { invoiceId: id }).invoice).toMatchObject({ status: "open", issuedOn: today });
    expect(call("billing_list_drafts").items.map(({ id }) => id)).not.toContain(id);
    expect(() => call("billing_update_draft", { invoiceId: id, hours: 1 })).toThrow(/has been issued/);
  });

  it("refuse what can't be billed, and then issue nothing", () => {
    const { call, id, number } = first();
    const [old] = call("invoicing_list_invoices").items;
    expect(() => call("billing_update_draft", { invoiceId: id, discountCents: 1e9 })).toThrow(/between 0 and/);
    expect(() => call("billing_update_draft", { invoiceId: id, hours: -1 })).toThrow(/hours/);
    expect(() => call("billing_issue_drafts", { invoiceIds: [] })).toThrow(/at least one/);
    expect(() => call("billing_issue_drafts", { invoiceIds: [id, number] })).toThrow(/no invoice has the id/);
    expect(() => call("billing_issue_drafts", { invoiceIds: [id, old.id] })).toThrow(/billing_list_drafts/);
    expect(call("invoicing_get_invoice", { invoiceId: id }).invoice.status).toBe("draft");
  });
});
