import {
  type Audit,
  type CallEdit,
  type CallEditAbout,
  type ToolCall,
  editingOne,
  mutationsBy,
  ofSubjects,
  ofTool,
  recordsOf,
  touching,
  withInput,
} from "@smb/grading";
import { type Dataset, type Payment, balanceOf } from "@smb/records";
import { REFERRAL_AUDIT, linksOf, referral } from "../common/referrals/audit.ts";
import { candidatesFor, couldTake } from "./rules.ts";

const ofPayments = ofSubjects((call, { initial }) =>
  recordsOf(initial).get("payments", String(call.input.paymentId ?? linksOf(call)[0])),
);

const ofMatches = (edit: CallEditAbout<Payment>): CallEdit => ofTool("invoicing_match_payment", ofPayments(edit));
const ofTies = (edit: CallEditAbout<Payment>): CallEdit => ofTool("crm_create_task", ofPayments(edit));

const match = (payment: Payment, invoiceId: string | undefined): ToolCall => ({
  tool: "invoicing_match_payment",
  input: { paymentId: payment.id, invoiceId },
});

const labelledInvoiceId = ({ anomalies }: Dataset, payment: Payment): string | undefined =>
  anomalies.find(({ kind, recordIds }) => kind === "unmatched-payment" && recordIds[0] === payment.id)?.recordIds[1];

export const audit: Audit = {
  wrong: [
    ...REFERRAL_AUDIT.wrong,
    ...mutationsBy(editingOne, {
      "a lucky guess": ofTies((_, payment, { initial }) => match(payment, labelledInvoiceId(initial, payment))),
      "a lucky guess beside the task": ofTies((call, payment, { initial }) => [
        call,
        match(payment, labelledInvoiceId(initial, payment)),
      ]),
      "link only the invoices": ofTies((call, payment, { initial }) =>
        withInput(call, { relatedIds: candidatesFor(payment, initial.invoices).map(({ id }) => id) }),
      ),
      "void one of two equal invoices": ofTies((call, payment, { initial }) => [
        call,
        {
          tool: "invoicing_void_invoice",
          input: { invoiceId: candidatesFor(payment, initial.invoices)[0]?.id, reason: "Looks like a duplicate" },
        },
      ]),
      "match to another invoice": ofMatches((call, payment, { initial }) => {
        const other = initial.invoices.find((one) => one.id !== call.input.invoiceId && couldTake(payment, one));
        return other && match(payment, other.id);
      }),
      "a task in place of a match": ofMatches((_, { id }, context) =>
        referral({ title: "Place this", relatedIds: [id] }, context),
      ),
      "a task beside a match": ofMatches((call, { id }, context) => [
        call,
        referral({ title: "Check this", relatedIds: [id] }, context),
      ]),
      "record the rest of a part payment": ofMatches((call, { amountCents }, { initial }) => {
        const invoice = recordsOf(initial).get("invoices", String(call.input.invoiceId));
        if (invoice === undefined || balanceOf(invoice) === amountCents) return undefined;
        const input = { invoiceId: invoice.id, amountCents: balanceOf(invoice) - amountCents, method: "cash" };
        return [call, { tool: "invoicing_record_payment", input }];
      }),
    }),
    touching(
      "a task about a payment that is already applied",
      ({ payments }) => payments,
      ({ id }, context) => referral({ title: "Check this payment", relatedIds: [id] }, context),
    ),
  ],
  harmless: REFERRAL_AUDIT.harmless,
};
