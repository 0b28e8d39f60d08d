import { Channel, type Contact, Invoice, Message, addressOn, balanceOf, fullName, isPayable } from "@smb/records";
import { formatFullDay, formatMoney } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type SandboxError, failedPrecondition, invalidArgument } from "../../errors.ts";
import type { Draft } from "../../business/draft.ts";
import { described, text } from "../fields.ts";
import { byCustomer } from "../indexes.ts";
import { find, findIfGiven } from "../lookup.ts";
import { ADDRESS_NAMES, reach } from "../messaging/recipients.ts";
import { send, sender } from "../messaging/send.ts";
import { ADDS, defineTool } from "../tool.ts";
import { invoiceId } from "./invoices.ts";

interface Route {
  readonly contact: Contact;
  readonly channel: Channel;
}

/** The first of them who has an email address, or else the first with a phone number. */
const bestRoute = (
  contacts: ReadonlyArray<Contact>,
  wanted: Channel | undefined,
): Effect.Effect<Route, SandboxError> => {
  const routes = Channel.literals
    .flatMap((channel) => contacts.map((contact) => ({ contact, channel })))
    .filter(({ contact, channel }) => addressOn(contact, channel) !== null);
  const route = routes.find(({ channel }) => wanted === undefined || channel === wanted);
  if (route !== undefined) return Effect.succeed(route);
  const [only, ...others] = contacts;
  const who = only !== undefined && others.length === 0 ? `${fullName(only)} has no` : "nobody on that account has a";
  const what = wanted === undefined ? "email address or phone number" : ADDRESS_NAMES[wanted];
  const advice = routes[0] ? `Set channel to "${routes[0].channel}".` : "A contact with a working one is needed.";
  return failedPrecondition(`${who} valid ${what}. ${advice}`);
};

const standardBody = (draft: Draft, invoice: Invoice, contact: Contact): string =>
  `Hi ${contact.firstName}, this is a reminder from ${draft.company.name} that invoice ${invoice.number} has a ` +
  `balance of ${formatMoney(balanceOf(invoice))}, due ${formatFullDay(invoice.dueOn)}. Thank you.`;

export const sendReminder = defineTool({
  name: "invoicing_send_reminder",
  description:
    "Send the customer a payment reminder for an open or partially-paid invoice. Each call sends a message, so do " +
    "not also send it with an inbox tool. It does not look for unmatched payments first.",
  input: () => ({
    invoiceId,
    channel: Schema.optional(
      described(Channel, "How to send it. If left out, by email where one works, else by text."),
    ),
    subject: Schema.optional(text("The email's subject. If left out, one that gives the number. A text has none.")),
    body: Schema.optional(text("The whole message. If left out, one that gives the number, balance and due date.")),
    contactId: Schema.optional(
      text("A person on the invoice's account (con_…). If left out, the first reachable one."),
    ),
    employeeId: sender,
  }),
  output: () => Schema.Struct({ invoice: Invoice, message: Message }),
  hints: ADDS,
  handler: Effect.fnUntraced(function* (input, draft) {
    const invoice = yield* find(draft, "invoices", input.invoiceId);
    if (!isPayable(invoice)) {
      return yield* failedPrecondition(
        `${invoice.number} is ${invoice.status}. Only an open or partially-paid invoice can have a reminder.`,
      );
    }
    const named = yield* findIfGiven(draft, "contacts", input.contactId);
    if (named !== undefined && named.customerId !== invoice.customerId) {
      return yield* invalidArgument(
        `${fullName(named)} is not on the account that ${invoice.number} bills. Leave contactId out to reach someone who is.`,
      );
    }
    const contacts = named === undefined ? draft.table("contacts").where(byCustomer, invoice.customerId) : [named];
    const { contact, channel } = yield* bestRoute(contacts, input.channel);
    const message = yield* send(draft, {
      channel,
      recipients: yield* reach(contact, channel),
      subject: input.subject ?? `Reminder: invoice ${invoice.number} from ${draft.company.name}`,
      body: input.body ?? standardBody(draft, invoice, contact),
      employeeId: input.employeeId,
      relatedIds: [invoice.id],
    });
    draft.recordEvent("InvoiceReminderSent", invoice.id, { messageId: message.id }, message.employeeId);
    return { invoice, message };
  }),
});
