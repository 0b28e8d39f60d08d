import { balanceOf } from "@smb/records";
import { formatFullDay, formatMoney } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { failedPrecondition, invalidArgument } from "../../errors.ts";
import { MOST_CENTS, cents, described, text } from "../fields.ts";
import { invoiceId } from "../invoicing/invoices.ts";
import { find } from "../lookup.ts";
import { ADDS, OVERWRITES, defineTool } from "../tool.ts";
import { CREDIT_HOLDS, addLine, enter } from "./books.ts";
import { Balance, Told, balanceRow, body, findUnpaid, tell } from "./notices.ts";

const BalanceTold = Schema.Struct({ ...Balance.fields, ...Told });

export const sendDeskReminder = defineTool({
  name: "receivables_send_reminder",
  description:
    "Remind the customer of an unpaid invoice, and count the reminder on it. The standard wording gives its number, " +
    "balance and due date. Each call sends a message.",
  input: () => ({ invoiceId, body }),
  output: () => BalanceTold,
  hints: ADDS,
  handler: Effect.fnUntraced(function* ({ invoiceId, body }, draft) {
    const invoice = yield* findUnpaid(draft, invoiceId);
    const { customerId, number, dueOn } = invoice;
    const says = `A reminder that invoice ${number} has a balance of ${formatMoney(balanceOf(invoice))}, due ${formatFullDay(dueOn)}. Thank you.`;
    const subject = `Reminder: invoice ${number}`;
    const toldAt = yield* tell(draft, { customerId, subject, says, body, relatedIds: [invoiceId] });
    enter(draft, { kind: "reminder", customerId, invoiceId });
    draft.recordEvent("InvoiceReminderSent", invoiceId);
    return { ...balanceRow(invoice), toldAt };
  }),
});

export const adjustInvoice = defineTool({
  name: "receivables_adjust_invoice",
  description:
    "Add a late fee to an unpaid invoice, or take a credit off it, and tell the customer. Each call adds a line to " +
    "the invoice and sends a message.",
  input: () => ({
    invoiceId,
    kind: described(Schema.Literal("late-fee", "credit"), "A late fee raises the balance, and a credit lowers it."),
    amountCents: cents(1, "The fee or the credit."),
    body,
  }),
  output: () => BalanceTold,
  hints: ADDS,
  handler: Effect.fnUntraced(function* ({ invoiceId, kind, amountCents, body }, draft) {
    const before = yield* findUnpaid(draft, invoiceId);
    const { customerId, number } = before;
    const most = kind === "credit" ? balanceOf(before) : MOST_CENTS - before.totalCents;
    if (amountCents > most) return yield* invalidArgument(`${number} can take a ${kind} of at most ${most} cents.`);
    const invoice = addLine(draft, before, kind, amountCents);
    const what = kind === "credit" ? "credit" : "late fee";
    const says = `We have put a ${what} of ${formatMoney(amountCents)} on invoice ${number}. Its balance is now ${formatMoney(balanceOf(invoice))}.`;
    const subject = `A ${what} on invoice ${number}`;
    const toldAt = yield* tell(draft, { customerId, subject, says, body, relatedIds: [invoiceId] });
    return { ...balanceRow(invoice), toldAt };
  }),
});

export const setHold = defineTool({
  name: "receivables_set_hold",
  description: "Put an account on credit hold, or release it, and tell the customer.",
  input: () => ({
    customerId: text("The customer account (cus_…)."),
    onHold: described(Schema.Boolean, "True puts it on hold, and false releases it."),
    body,
  }),
  output: () => Schema.Struct({ customer: Schema.String, onHold: Schema.Boolean, ...Told }),
  hints: OVERWRITES,
  handler: Effect.fnUntraced(function* ({ customerId, onHold, body }, draft) {
    const { name } = yield* find(draft, "customers", customerId);
    if (onHold === (draft.table(CREDIT_HOLDS).get(customerId) !== undefined))
      return yield* failedPrecondition(`${name} is ${onHold ? "already" : "not"} on hold. Nothing needs to change.`);
    if (onHold) draft.put(CREDIT_HOLDS, { id: customerId, since: draft.today });
    else draft.remove(CREDIT_HOLDS, customerId);
    enter(draft, { kind: onHold ? "hold" : "release", customerId });
    const says = onHold
      ? "Your account is past due, so we have put it on credit hold until it is brought up to date."
      : "The credit hold on your account has been lifted. Thank you.";
    const subject = onHold ? "Your account is on hold" : "Your account is no longer on hold";
    const toldAt = yield* tell(draft, { customerId, subject, says, body, relatedIds: [customerId] });
    return { customer: name, onHold, toldAt };
  }),
});
