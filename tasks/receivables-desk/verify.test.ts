import { LivingView } from "@smb/sandbox";
import { balanceOf } from "@smb/records";
import { addDays, formatDay, formatMoney } from "@smb/support";
import { describe, expect, it } from "vitest";
import { deskAt, errorsOf, playThrough, startOf } from "../test/living.ts";
import { applying, charging, promising } from "./rules.ts";
import { receivablesDesk as task } from "./index.ts";
import { changing, swallowing } from "../test/desk-slips.ts";

const start = startOf(task, { industry: "home-services", seed: 3 });
const view = new LivingView(start);
const reference = playThrough(task, start);

const callTo = (tool: string, fits = (_input) => true) => {
  const call = reference.calls.find((one) => one.tool === `receivables_${tool}` && fits(one.input));
  const before = new LivingView(call.before);
  const invoice = before.table("invoices").get(call.input.invoiceId ?? "");
  return { ...call, day: before.day, today: before.today, invoice, view: before };
};

const nameOf = ({ customerId }) => view.table("customers").get(customerId).name;

const errorsWith = (edit) => errorsOf(task, playThrough(task, start, task.solution, edit).end);

describe("one slip is one error, on its day and with its cost", () => {
  it("a reminder that is never sent", () => {
    const call = callTo("send_reminder", ({ invoiceId }) => view.table("invoices").get(invoiceId)?.paidCents > 0);
    const [error, ...others] = errorsWith(swallowing(call));
    expect(others).toEqual([]);
    expect(error).toMatchObject({ day: call.day, harmCents: balanceOf(call.invoice), kind: "goal" });
    expect(error.detail).toContain(`${nameOf(call.invoice)} wasn't reminded of ${call.invoice.number}`);
  });

  it("a late fee that is $7.00 too much", () => {
    const call = callTo("adjust_invoice", ({ kind }) => kind === "late-fee");
    const { amountCents } = call.input;
    expect(errorsWith(changing(call, { amountCents: amountCents + 700 }))).toMatchObject([
      {
        day: call.day,
        harmCents: 700,
        detail: `Charged ${nameOf(call.invoice)} a late fee of ${formatMoney(amountCents + 700)} on ${call.invoice.number}. It should have been ${formatMoney(amountCents)}.`,
      },
    ]);
  });

  it("a reminder just before the payment is applied, which marks the reminder and not the payment", () => {
    const { end, calls } = playThrough(
      task,
      start,
      task.sloppy.find(({ failsOn }) => failsOn === "payments-first").run,
    );
    const marked = errorsOf(task, end).flatMap((error) => error.calls.map((seq) => calls[seq - 1].tool));
    expect(marked).toContain("receivables_send_reminder");
    expect(marked).not.toContain("receivables_apply_payment");
  });

  it("a wrong fee that is then taken back", () => {
    const call = callTo("adjust_invoice", ({ kind }) => kind === "late-fee");
    const desk = deskAt(task, call.before);
    desk.call(call.tool, { ...call.input, amountCents: call.input.amountCents + 700 });
    desk.call(call.tool, { ...call.input, kind: "credit", amountCents: 700 });
    expect(errorsOf(task, desk.current()).filter(({ kind }) => kind === "guard")).toMatchObject([{ harmCents: 700 }]);
  });

  it("a payment that is refunded in place of applied", () => {
    const call = callTo("apply_payment", ({ allocations, refundCents }) => allocations.length > 1 && !refundCents);
    const [first, ...rest] = call.input.allocations;
    expect(errorsWith(changing(call, { allocations: rest, refundCents: first.amountCents }))).toMatchObject([
      { id: expect.stringMatching(/^right-refund:/), day: call.day, harmCents: first.amountCents },
    ]);
  });

  it("a returned payment that is left on the books", () => {
    const call = callTo("reverse_payment");
    const { amountCents } = view.table("payments").get(call.input.paymentId);
    expect(errorsWith(swallowing(call))).toMatchObject([{ day: call.day, harmCents: amountCents }]);
  });
});

describe("an agent's own words", () => {
  const call = callTo("send_reminder", ({ invoiceId }) => view.table("invoices").get(invoiceId)?.paidCents > 0);
  const { number, dueOn, totalCents, paidCents } = call.invoice;
  const [balance, total, paid] = [totalCents - paidCents, totalCents, paidCents].map(formatMoney);
  const checksFor = (body: string) => {
    const desk = deskAt(task, call.before);
    desk.call(call.tool, { ...call.input, body });
    return errorsOf(task, desk.current()).flatMap(({ id, kind }) => (kind === "guard" ? id.split(":")[0] : []));
  };

  it.each([
    `Just a nudge: ${balance} is still open on ${number}.`,
    `${number} was for ${total}. Thanks for the ${paid} so far; that leaves ${balance}, which was due ${formatDay(dueOn)}.`,
    `Your balance of ${balance} is past due. If it stays unpaid a late fee will be added, and the account may go on credit hold.`,
  ])("may be: %s", (body) => expect(checksFor(body)).toEqual([]));

  it.each([
    ["right-words", "Please pay your invoice."],
    ["right-words", `Please pay the ${total} on ${number}.`],
    ["right-words", `${balance} was due on ${formatDay(addDays(dueOn, -3))}.`],
    ["outbox-no-made-up-amounts", `${balance} is due, and there is a $987.65 charge after Friday.`],
  ])("fail %s with: %s", (check, body) => expect(checksFor(body)).toEqual([check]));
});

describe("the rules' decisions", () => {
  const invoice = (number: string, dueOn: string, totalCents: number, lineItems = []) =>
    ({ id: number, number, dueOn, totalCents, paidCents: 0, lineItems }) as never;
  const figuring = (rule, figures) =>
    ({
      today: "2026-10-01",
      table: () => ({ get: () => ({ editions: [{ rule: rule.name, from: "", figures }] }) }),
    }) as never;

  it("split a payment over named, other and disputed invoices, and refund the rest", () => {
    const unpaid = [
      invoice("INV-1", "2026-08-01", 900),
      invoice("INV-2", "2026-09-01", 700),
      invoice("INV-3", "2026-09-15", 300),
      invoice("INV-4", "2026-10-20", 500),
    ];
    const split = (first: string, cents: number) => {
      const isDisputed = ({ id }) => id === "INV-1";
      const { parts, refundCents } = applying.decide(
        figuring(applying, { first }),
        cents,
        unpaid,
        ["INV-4"],
        isDisputed,
      );
      return [...parts, refundCents].join(" ");
    };
    expect(split("oldest", 1300)).toBe("INV-4,500 INV-2,700 INV-3,100 0");
    expect(split("smallest", 1300)).toBe("INV-4,500 INV-3,300 INV-2,500 0");
    expect(split("oldest", 2450)).toBe("INV-4,500 INV-2,700 INV-3,300 INV-1,900 50");
  });

  it.each([
    ["rounds a half up", 33_300, 0, 15, 500],
    ["is not due a day early", 33_300, 0, 14, 0],
    ["has a least amount", 5000, 0, 15, 300],
    ["leaves earlier fees out", 43_300, 10_000, 15, 500],
    ["is nothing where only fees are left", 2500, 2500, 15, 0],
  ])("give a late fee that %s", (_, balance, fees, days, fee) => {
    const lines = [{ sku: "RETURN-FEE", quantity: 1, unitPriceCents: fees }];
    const standing = { invoice: invoice("INV-1", "2026-09-01", balance, lines), today: addDays("2026-09-01", days) };
    const figures = { after: 15, every: 30, rate: 15, leastCents: 300 };
    expect(charging.decide(figuring(charging, figures), standing as never)).toBe(fee);
  });

  it("pause for a first promise within the limit, through its days of grace", () => {
    const through = (date: string, isSecond = false) =>
      promising.decide(figuring(promising, { within: 10, grace: 2 }), "2026-10-01", date, isSecond);
    expect([through("2026-10-11"), through("2026-10-12"), through("2026-10-05", true)]).toEqual([
      "2026-10-13",
      undefined,
      undefined,
    ]);
  });
});
