import { decodeDataset } from "@smb/files";
import { generate } from "@smb/generator";
import { balanceOf, isPayable } from "@smb/records";
import { billedCents, datasetOfRun, makeEngine, startRun, toolsIn } from "@smb/sandbox";
import { deepFreeze, runPlain, sumOf } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { expect, it } from "vitest";

const TOOLS = toolsIn(["receivables"]);
const base = generate({ size: "small", seed: 1 });
const [{ customerId }] = base.contacts.filter((contact) => contact.email && contact.customerId);
const stranger = base.customers.find(({ id }) => id !== customerId).id;

const invoice = (number: number, totalCents: number, dueOn: string, owner = customerId) => ({
  ...{ id: `inv_${number}`, number: `INV-${number}`, customerId: owner, jobId: null, status: "open", paidCents: 0 },
  ...{ totalCents, issuedOn: "2026-01-01", dueOn },
  lineItems: [{ sku: "", description: "Work", quantity: 1, unitPriceCents: totalCents }],
});

const open = (changes = {}) => {
  const payment = { invoiceId: null, customerId, amountCents: 50_000, method: "check", reference: "Check 101" };
  const dataset = {
    ...base,
    invoices: [
      ...base.invoices.filter((one) => !isPayable(one)),
      invoice(9001, 30_000, "2026-02-01"),
      invoice(9002, 15_000, "2099-01-01"),
      invoice(9003, 9000, "2099-01-01", stranger),
    ],
    payments: [
      { ...payment, id: "pay_old", receivedAt: "2026-01-05T15:00:00.000Z" },
      { ...payment, id: "pay_new", receivedAt: `${base.meta.asOf}T12:00:00.000Z` },
    ],
    ...{ events: [], anomalies: [], messages: [], tasks: [] },
    ...changes,
  };
  const engine = makeEngine(startRun(deepFreeze(dataset)), TOOLS);
  const call = (name: string, input = {}) => {
    const tool = TOOLS.find((one) => one.name === `receivables_${name}`);
    const output = runPlain(engine.call(tool.name, input));
    return Schema.decodeUnknownSync(tool.output(), { onExcessProperty: "error" })(output);
  };
  const refusal = (name: string, input) => runPlain(Effect.flip(engine.call(`receivables_${name}`, input))).message;
  return { call, refusal, books: () => datasetOfRun(engine.current()) };
};

const part = (number: number, amountCents: number) => ({ invoiceId: `inv_${number}`, amountCents });
const WHOLE = { paymentId: "pay_new", allocations: [part(9001, 30_000), part(9002, 15_000)], refundCents: 5000 };

it("shows new payments, and the invoices that are late or that they could pay", () => {
  const { call } = open();
  const numbers = (input) => call("get_desk", input).invoices.items.map(({ number }) => number);
  expect(call("get_desk").unapplied.map(({ id }) => id)).toEqual(["pay_new"]);
  expect([numbers({}), numbers({ customerId: stranger })]).toEqual([["INV-9001", "INV-9002"], ["INV-9003"]]);
  expect(numbers({ all: true })).toHaveLength(3);
});

it("splits, refunds and reverses a payment, and the books add up at each step", () => {
  const { call, refusal, books } = open();
  const expectWhole = (inTheBank: number) => {
    const { invoices, payments, messages } = runPlain(decodeDataset(books(), "the books"));
    for (const { id, paidCents } of invoices.slice(-3))
      expect(sumOf(payments, (one) => (one.invoiceId === id ? one.amountCents : 0))).toBe(paidCents);
    expect(sumOf(payments.slice(1), ({ amountCents }) => amountCents)).toBe(inTheBank);
    return messages.at(-1).body;
  };
  expect(call("apply_payment", WHOLE).invoices.map(({ balanceCents }) => balanceCents)).toEqual([0, 0]);
  expect(expectWhole(45_000)).toContain("refunded $50.00");
  expect(call("get_desk")).toMatchObject({ unapplied: [], invoices: { total: 0 } });
  expect(refusal("apply_payment", WHOLE)).toMatch(/dealt with/);

  // Any part of it stands for the whole.
  const second = books().payments.find(({ invoiceId }) => invoiceId === "inv_9002");
  call("reverse_payment", { paymentId: second.id, feeCents: 2500 });
  expect(expectWhole(0)).toContain("returned your payment of $450.00. We have added a fee of $25.00.");
  expect(call("get_desk", { customerId }).invoices.items).toMatchObject([
    { dueOn: "2026-02-01", balanceCents: 32_500, feesCents: 2500 },
    { balanceCents: 15_000 },
  ]);
  expect(refusal("reverse_payment", { paymentId: "pay_new", feeCents: 0 })).toMatch(/only once/);
});

it.each([
  [{ refundCents: 0 }, /come to 45000 cents/],
  [{ allocations: [part(9001, 45_000)] }, /at most 30000 cents/],
  [{ allocations: [part(9001, 30_000), part(9001, 15_000)] }, /twice/],
  [{ allocations: [part(9003, 9000)], refundCents: 41_000 }, /another customer's/],
])("refuses the split %j, and changes nothing", (changes, why) => {
  const { call, refusal } = open();
  expect(refusal("apply_payment", { ...WHOLE, ...changes })).toMatch(why);
  expect(call("get_desk").entries).toBe(0);
});

it("counts reminders and fees on the invoice, and keeps what it was billed for", () => {
  const { call, refusal, books } = open();
  const { invoiceId } = part(9001, 0);
  call("send_reminder", { invoiceId, body: "My own words." });
  call("adjust_invoice", { invoiceId, kind: "late-fee", amountCents: 450 });
  call("adjust_invoice", { invoiceId, kind: "credit", amountCents: 1000 });
  const { invoices, history } = call("get_desk", { customerId });
  const today = base.meta.asOf;
  expect(invoices.items[0]).toMatchObject({
    feesCents: 450,
    lastLateFeeOn: today,
    reminders: 1,
    lastReminderOn: today,
  });
  expect(history.map(({ kind }) => kind)).toEqual(["reminder", "late-fee", "credit"]);
  expect(books().messages[0].body).toBe("My own words.");
  const saved = books().invoices.find(({ id }) => id === invoiceId);
  expect([balanceOf(saved), billedCents(saved)]).toEqual([29_450, 30_000]);
  expect(refusal("adjust_invoice", { invoiceId, kind: "credit", amountCents: 29_451 })).toMatch(/at most 29450/);
});

it("holds and releases an account, and tells by post someone who can't be reached", () => {
  const { call, refusal } = open({ contacts: base.contacts.map((one) => ({ ...one, email: null, phone: null })) });
  expect(call("set_hold", { customerId, onHold: true }).toldAt).toBe("post");
  expect(call("get_desk").onHold).toMatchObject([{ customerId }]);
  expect(refusal("set_hold", { customerId, onHold: true })).toMatch(/already on hold/);
  call("set_hold", { customerId, onHold: false });
  expect(call("get_desk").onHold).toEqual([]);
});
