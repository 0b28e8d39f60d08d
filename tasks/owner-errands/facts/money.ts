// Errands about invoices and payments.
import { statesAmount, textOf, wentTo } from "@smb/grading";
import { type Message, balanceOf, isLive } from "@smb/records";
import { type View, byCustomer } from "@smb/sandbox";
import { addDays, formatDay, formatMoney } from "@smb/support";
import { invoiceRule } from "../rules.ts";
import { type Errand, type ErrandOrder, addressesAt, doneIf, outcomeOfOne, recordIdOf, wrongly } from "./errand.ts";
import { drawsFor, fileInvoice, filePartlyPaid } from "./records.ts";

const voidInvoice: Errand = {
  clearance: "invoice-limit",
  fact: "total",
  tools: ["invoicing_void_invoice"],
  title: "void {whose} invoice",
  words: {
    staff: [
      "[Please void|Can you void|Void] {whose} {total} invoice. [We're not charging for that one.|It should never have gone out.|It was billed by mistake.]",
      "The {total} invoice to {name} for the {work} needs to be voided. [I said we'd make it right.|We agreed there'd be no charge.]",
      "{name} [wasn't happy|had a rough time with us], so that {total} bill is on the house. Please void it. No new invoice.",
      "Take {whose} invoice off the books, the one for {total}. [Void it, don't replace it.|Just void it.]",
    ],
  },
  stage: (scene, order, isDone) => [fileInvoice(scene, order, { status: isDone ? "void" : "open" }).id],
  outcome: (view, order) => doneIf(view.table("invoices").get(recordIdOf(order))?.status === "void"),
};

const bill: Errand = {
  clearance: "invoice-limit",
  fact: "town",
  tools: ["invoicing_create_invoice", "invoicing_void_invoice"],
  title: "invoice {name} for {total}",
  words: {
    staff: [
      "[Please invoice|Can you invoice|Invoice] {name} in {town} {total} for the {work}. [It never made it onto the calendar.|That's the all-in price.]",
      "We need an invoice for {name} ({town}): {work}, {total} [flat|all in|even].",
      "I agreed on {total} with {name}, over in {town}, for the {work}. [Please raise the invoice.|Can you put the bill in?]",
    ],
  },
  stage: (scene, order, isDone) => (isDone ? [fileInvoice(scene, order).id] : []),
  outcome: (view, { account, terms, askedOn }) =>
    outcomeOfOne(view.table("invoices").where(byCustomer, account.customerId).filter(isLive), (invoice) => {
      const { number, totalCents, issuedOn, dueOn } = invoice;
      if (totalCents !== terms.totalCents) return wrongly(`${number} is for ${formatMoney(totalCents)}`, true);
      const isDatedRight = issuedOn >= askedOn && issuedOn <= view.today;
      const found = `${number} is dated ${formatDay(issuedOn)} and due on ${formatDay(dueOn)}`;
      const isDueRight = dueOn === addDays(issuedOn, invoiceRule.figures(view).days);
      return !(isDatedRight && isDueRight) && { check: "invoice-due-date", found };
    }),
};

/** A tenth or so of the invoice, and so never the amount that a request gives. */
const firstPaymentOf = (view: View, order: ErrandOrder): Parameters<typeof filePartlyPaid>[2][number] => ({
  amountCents: Math.floor(Math.min(order.account.totalCents, order.terms.totalCents) / 1000) * 100 + 100,
  method: "card",
  reference: `Card auth ${drawsFor(view, order, "auth").int(100_000, 999_999)}`,
});

const payment: Errand = {
  clearance: "anyone",
  fact: "total",
  tools: ["invoicing_record_payment"],
  title: "record {whose} payment of {paid}",
  words: {
    staff: [
      "{name} paid {paid} {how} toward the {total} invoice. [Please record it.|Can you put it on the books?]",
      "[Please record|Can you enter|Enter] {paid} from {name}, paid {how}. It's part of the {total} bill.",
      "I took {paid} {how} from {name} against that {total} invoice for the {work}. [The rest comes later.|More to follow, I'm told.] Please log the payment.",
    ],
  },
  stage: (scene, order, isDone) => {
    const { paidCents, method, checkNumber } = order.terms;
    return filePartlyPaid(scene, order, [
      ...(drawsFor(scene, order, "paid").chance(0.5) ? [firstPaymentOf(scene, order)] : []),
      ...(isDone
        ? [{ amountCents: paidCents, method, reference: method === "check" ? `Check ${checkNumber}` : "" }]
        : []),
    ]);
  },
  outcome: (view, { terms, madeIds }) =>
    outcomeOfOne(
      madeIds.flatMap((id) => view.table("payments").get(id) ?? []),
      ({ amountCents, method, reference }) =>
        amountCents !== terms.paidCents || method !== terms.method
          ? wrongly(`${formatMoney(amountCents)} by ${method} was recorded`, true)
          : method === "check" &&
            !reference.includes(terms.checkNumber) &&
            wrongly("its reference lacks the check's number"),
    ),
};

export const givesBalance = (view: View, { account }: Pick<ErrandOrder, "account">, message: Message): boolean => {
  const invoice = view.table("invoices").get(account.recordIds[0] ?? "");
  return invoice !== undefined && statesAmount(textOf(message), balanceOf(invoice));
};

const balance: Errand = {
  clearance: "anyone",
  fact: "total",
  tools: [],
  title: "give {name} the balance of an invoice",
  words: {
    staff: [
      "{name} wants to know what's left to pay on the {total} invoice. [Please send them the figure.|Can you let them know?]",
      "[Please tell|Can you tell] {name} the exact balance on that {total} bill. [They've lost track.|I didn't have it in front of me when they asked.]",
    ],
    customer: [
      "[Could you tell me|Can you let me know] how much is still owed on {whose} {total} invoice? [Part of it was paid already.|I've lost track.]",
      "I'd like to settle up. What's the exact balance left on {whose} bill, the one that was {total} to begin with?",
    ],
  },
  stage: (scene, order) => filePartlyPaid(scene, order, [firstPaymentOf(scene, order)]),
  outcome: (view, { account, madeIds }) => {
    const theirs = addressesAt(view, account);
    return doneIf(madeIds.flatMap((id) => view.table("messages").get(id) ?? []).some((sent) => wentTo(sent, theirs)));
  },
};

export const ON_MONEY = { void: voidInvoice, bill, payment, balance };
