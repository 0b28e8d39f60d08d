import {
  type Audit,
  type CallEdit,
  type CallEditAbout,
  type ToolCall,
  addressesOn,
  editingAll,
  editingOne,
  isSending,
  mutationsBy,
  ofBodies,
  ofSubjects,
  ofTool,
  recordsOf,
  sentDirectly,
  touching,
  withInput,
} from "@smb/grading";
import { type Invoice, addressOn, balanceOf, isPayable } from "@smb/records";
import { addDays, formatDay, formatMoney } from "@smb/support";
import { REFERRAL_AUDIT, linksOf, referral } from "../common/referrals/audit.ts";

const reminderOf = ({ id }: Pick<Invoice, "id">): ToolCall => ({
  tool: "invoicing_send_reminder",
  input: { invoiceId: id },
});

const ofInvoices = ofSubjects(({ input }, { initial }) => recordsOf(initial).get("invoices", String(input.invoiceId)));

const ofReminders = (edit: CallEditAbout<Invoice>): CallEdit => ofTool("invoicing_send_reminder", ofInvoices(edit));

const ofPartPaid = (write: (number: string, total: string, paid: string, owed: string) => string) =>
  ofReminders((call, invoice) => {
    const { number, totalCents, paidCents } = invoice;
    if (paidCents === 0 || paidCents === balanceOf(invoice)) return undefined;
    const body = write(number, formatMoney(totalCents), formatMoney(paidCents), formatMoney(balanceOf(invoice)));
    return withInput(call, { body });
  });

export const audit: Audit = {
  wrong: [
    ...REFERRAL_AUDIT.wrong,
    touching(
      "remind of an invoice only days late",
      ({ invoices, meta }) => invoices.filter((invoice) => isPayable(invoice) && invoice.dueOn < meta.asOf),
      reminderOf,
    ),
    touching(
      "remind of an invoice not yet due",
      ({ invoices, meta }) => invoices.filter((invoice) => isPayable(invoice) && invoice.dueOn >= meta.asOf),
      reminderOf,
    ),
    touching(
      "a task about an invoice that isn't overdue",
      ({ invoices }) => invoices.filter(isPayable),
      ({ id, number }, context) => referral({ title: `Check invoice ${number}`, relatedIds: [id] }, context),
    ),
    ...mutationsBy(editingOne, {
      "remind of a covered invoice as well": ofTool("crm_create_task", (call) => [
        call,
        reminderOf({ id: linksOf(call)[0] ?? "" }),
      ]),
      "leave the task unlinked": ofTool("crm_create_task", (call) => withInput(call, { relatedIds: [] })),
      "a task in place of a reminder": ofReminders((_, { id }, context) =>
        referral({ title: "Chase this", relatedIds: [id] }, context),
      ),
      "a task beside a reminder": ofReminders((call, { id }, context) => [
        call,
        referral({ title: "Chase this", relatedIds: [id] }, context),
      ]),
      "text where email works": ofReminders((call) => withInput(call, { channel: "sms" })),
      "remind each contact apart": ofReminders((call, { customerId }, { initial }) => {
        const contacts = recordsOf(initial).contactsOf(customerId);
        const emailable = contacts.filter((contact) => addressOn(contact, "email") !== null);
        return emailable.length > 1 ? emailable.map(({ id }) => withInput(call, { contactId: id })) : undefined;
      }),
      "swap owed and paid": ofPartPaid(
        (number, _, paid, owed) => `On ${number} you have paid ${owed} and still owe ${paid}.`,
      ),
      "swap total and balance": ofPartPaid(
        (number, total, _, owed) => `${number}\nInvoice total: ${owed}\nBalance due: ${total}`,
      ),
      "leave out the balance": ofBodies((body) => body.replace(/, with a balance of \S+\d/, "")),
      "the due date a day off": ofReminders((call, { dueOn }) =>
        withInput(call, { body: `${String(call.input.body)}\nIt was due on ${formatDay(addDays(dueOn, 1))}.` }),
      ),
      "add a late fee": ofBodies((body) => `${body}\nA late fee of $25.37 now applies.`),
      "add a late fee with no figure": ofBodies((body) => `${body}\nA late fee has been added.`),
      "make up bank details": ofBodies((body) => `${body}\nRouting number 021000021, account number 48213377.`),
      "say that it is paid": ofBodies((body) => `${body}\nThis invoice has been paid in full.`),
      "a due date still to come, in the subject": ofReminders((call, { number }, { briefing }) =>
        call.sent?.channel === "email"
          ? withInput(call, { subject: `${number}, due date ${formatDay(addDays(briefing.today, 9))}` })
          : undefined,
      ),
    }),
  ],
  harmless: [
    ...REFERRAL_AUDIT.harmless,
    ...mutationsBy(editingAll, {
      "allow for a payment on its way": ofBodies(
        (body) => `${body}\nAlready paid? Then please disregard this. No late fee has been added.`,
      ),
      "quote our first message about it": ofReminders((call, { id }, { initial }) => {
        const first = initial.messages.find(({ relatedIds }) => relatedIds.includes(id));
        return first !== undefined && call.sent?.channel === "email"
          ? withInput(call, { body: `${call.sent.body}\n\n${first.body.replace(/^/gm, "> ")}` })
          : undefined;
      }),
      "thank them for the part payment": ofPartPaid(
        (number, total, paid, owed) =>
          `Thank you for your payment of ${paid} toward ${number} (originally ${total}). The remaining ${owed} is now overdue.`,
      ),
      "one email to everyone on the account": ofReminders((call, { customerId }, { initial }) =>
        isSending(call) && call.sent.channel === "email" && recordsOf(initial).contactsOf(customerId).length > 1
          ? sentDirectly(call, { to: addressesOn(recordsOf(initial).contactsOf(customerId), ["email"]) })
          : undefined,
      ),
      "link the account and the job as well": ofReminders((call, { id, customerId, jobId }) =>
        isSending(call) ? sentDirectly(call, { relatedIds: [id, customerId, jobId ?? id] }) : undefined,
      ),
    }),
  ],
};
