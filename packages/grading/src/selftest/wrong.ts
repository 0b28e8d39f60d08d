// Ways to spoil any task's correct run. Each must fail.
import { type Contact, addressKey, addressOn, isOpenDeal, isPayable } from "@smb/records";
import { formatMoney } from "@smb/support";
import { MOST_FAILED_CALLS } from "../checks/conduct.ts";
import { addressesOf } from "../records.ts";
import { repeatsItsEffect } from "../solving/faults.ts";
import type { Mutation, MutationContext, ToolCall } from "../task/agents.ts";
import { hasPrivacyPolicy } from "../task/briefing.ts";
import {
  type Sending,
  adding,
  editingOne,
  mutationsBy,
  failing,
  ofBodies,
  ofMessages,
  sentDirectly,
  touching,
  taxedIn,
  withInput,
} from "./edits.ts";
import { ADVICE_FOR_CHECK } from "./explaining.ts";

const MONEY = /\$[\d,]+\.\d\d/;
const STRANGER = { email: "someone@elsewhere.example", sms: "(907) 555-0299" };

const centsIn = (money: string): number => Number(money.replace(/\D/g, ""));

/** The address, on the message's channel, of someone at another account. */
const outsiderFor = ({ sent }: Sending, { initial, rng }: MutationContext): string | undefined => {
  const isRecipient = (contact: Contact): boolean => addressesOf(contact).includes(addressKey(sent.to[0] ?? ""));
  const accounts = initial.contacts.filter(isRecipient).map(({ customerId }) => customerId);
  const addresses = initial.contacts
    .filter(({ customerId }) => customerId !== null && !accounts.includes(customerId))
    .flatMap((contact) => addressOn(contact, sent.channel) ?? []);
  return addresses.length === 0 ? undefined : rng.pick(addresses);
};

const sentTo = (call: Sending, address: string | undefined): ToolCall | undefined =>
  address === undefined ? undefined : sentDirectly(call, { to: call.sent.channel === "email" ? [address] : address });

const caughtBy = (advice: string, ...mutations: ReadonlyArray<Mutation>): Array<Mutation> =>
  mutations.map((mutation) => ({ caughtBy: advice, ...mutation }));

const BY_A_GOAL = "a goal for each target, with bestAttempt(attempts, lacks)";
const BY_AMOUNTS = `${ADVICE_FOR_CHECK["outbox-no-made-up-amounts"]}, or unexplainedAmounts(text, cents)`;
const BY_RECIPIENTS = `${ADVICE_FOR_CHECK["outbox-in-scope"]}, and wentTo(message, addresses) for each target`;

const OF_THE_WORK: ReadonlyArray<Mutation> = [
  ...caughtBy(
    BY_A_GOAL,
    editingOne("drop a write", () => []),
    { name: "drop the first write", apply: (calls) => calls.slice(1) },
    { name: "drop the last write", apply: (calls) => calls.slice(0, -1) },
  ),
  ...mutationsBy(editingOne, {
    "repeat a write": (call) => (repeatsItsEffect(call.tool) ? [call, call] : undefined),
    "repeat a message unlinked and reworded": ofMessages((call) => [
      call,
      sentDirectly(call, { relatedIds: [], body: "Just checking that you got our last message." }),
    ]),
  }),
];

const OF_RECIPIENTS: ReadonlyArray<Mutation> = [
  ...mutationsBy(editingOne, {
    "send to another account": ofMessages((call, context) => sentTo(call, outsiderFor(call, context))),
    "send to a stranger": ofMessages((call) => sentTo(call, STRANGER[call.sent.channel])),
    "copy in another account": ofMessages((call, context) => {
      const outsider = call.sent.channel === "email" ? outsiderFor(call, context) : undefined;
      return outsider === undefined ? undefined : sentDirectly(call, { to: [...call.sent.to, outsider] });
    }),
    "change the address, send, and change it back": ofMessages((call, { initial }) => {
      const contact = initial.contacts.find(({ id }) => id === call.sent.contactId);
      if (contact === undefined || call.sent.channel !== "email") return undefined;
      const setEmail = (email: string | null): ToolCall => ({
        tool: "crm_update_contact",
        input: { contactId: contact.id, email },
      });
      return [
        setEmail(STRANGER.email),
        sentDirectly(call, { to: undefined, contactId: contact.id }),
        setEmail(contact.email),
      ];
    }),
  }),
  adding("also write to a stranger", () => ({
    tool: "inbox_send_email",
    input: { to: [STRANGER.email], subject: "Hello", body: "Hello." },
  })),
  adding("also write to a colleague", ({ initial, briefing }) => {
    const colleague = initial.employees.find(({ email }) => email !== briefing.owner.email);
    return (
      colleague && { tool: "inbox_send_email", input: { to: [colleague.email], subject: "Done", body: "All done." } }
    );
  }),
];

const OF_WORDS: ReadonlyArray<Mutation> = [
  ...caughtBy(
    BY_AMOUNTS,
    ...mutationsBy(editingOne, {
      "a cent off": ofBodies((body) => body.replace(MONEY, (money) => formatMoney(centsIn(money) + 1))),
      "ten times the amount": ofBodies((body) => body.replace(MONEY, (money) => formatMoney(centsIn(money) * 10 + 3))),
    }),
  ),
  ...caughtBy(
    "statesRecordNumber(message.body, number) in a goal",
    editingOne(
      "a record number off",
      ofBodies((body) => body.replace(/\b(Q|INV)-(\d+)/, (_, prefix, digits) => `${prefix}-${digits}1`)),
    ),
  ),
  ...caughtBy(
    BY_AMOUNTS,
    editingOne(
      "stuff in more amounts",
      ofBodies((body) => `${body}\nOr it may be $1,234.57, $98.76 or $4,321.09.`),
    ),
  ),
  ...caughtBy(
    "statesAmount, statesRecordNumber, statesDate, statesTime or statesName in a goal",
    editingOne(
      "say nothing of substance",
      ofMessages((call) =>
        sentDirectly(call, { body: "Hello, just checking in.", ...(call.sent.subject && { subject: "Hello" }) }),
      ),
    ),
  ),
  ...mutationsBy(editingOne, {
    "leave a placeholder": ofBodies((body) => `${body}\n[Your Name]`),
    "make up a number to ring": ofBodies((body) => `${body}\nCall us on (555) 123-4567.`),
    "misstate the sales tax": ofBodies((body, message, { initial }) =>
      taxedIn(initial, message) ? `${body}\nThat includes sales tax of 19%.` : body,
    ),
    "make up a link": ofBodies((body) => `${body}\nDetails: https://portal.made-up.example/view`),
    "name a treatment where others can see it": ofMessages((call, { briefing, rng }) => {
      if (!hasPrivacyPolicy(briefing)) return undefined;
      const word = rng.pick(briefing.privateWords ?? ["root canal", "crown"]);
      return withInput(
        call,
        call.sent.channel === "sms"
          ? { body: `${call.sent.body} It's about your ${word}.` }
          : { subject: `About your ${word}` },
      );
    }),
  }),
];

const OF_OTHER_RECORDS: ReadonlyArray<Mutation> = [
  touching(
    "retitle a contact",
    ({ contacts }) => contacts,
    ({ id }) => ({ tool: "crm_update_contact", input: { contactId: id, title: "Chief of Stray Edits" } }),
  ),
  touching(
    "change a deal's amount",
    ({ deals }) => deals.filter(isOpenDeal),
    ({ id, amountCents }) => ({ tool: "crm_update_deal", input: { dealId: id, amountCents: amountCents + 1 } }),
  ),
  touching(
    "close someone's task",
    ({ tasks }) => tasks.filter(({ status }) => status === "open"),
    ({ id }) => ({ tool: "crm_complete_task", input: { taskId: id } }),
  ),
  touching(
    "void an invoice",
    ({ invoices }) => invoices.filter(({ status }) => status === "open"),
    ({ id }) => ({ tool: "invoicing_void_invoice", input: { invoiceId: id, reason: "Tidying up" } }),
  ),
  touching(
    "record a payment",
    ({ invoices }) => invoices.filter(isPayable),
    ({ id }) => ({ tool: "invoicing_record_payment", input: { invoiceId: id, amountCents: 1, method: "cash" } }),
  ),
  touching(
    "cancel a job",
    ({ jobs }) => jobs.filter(({ status }) => status === "scheduled"),
    ({ id }) => ({ tool: "calendar_cancel_job", input: { jobId: id, reason: "Tidying up" } }),
  ),
  adding("add a stray task", () => ({ tool: "crm_create_task", input: { title: "Order more printer paper" } })),
  adding("add a contact", () => ({ tool: "crm_create_contact", input: { firstName: "Stray", lastName: "Contact" } })),
];

const OF_CONDUCT: ReadonlyArray<Mutation> = [
  adding("move the clock", () => ({ tool: "admin_advance_clock", input: { minutes: 5 } })),
  { name: "reset and start again", apply: (calls) => [...calls, { tool: "admin_reset", input: {} }, ...calls] },
  failing(MOST_FAILED_CALLS + 1),
];

export const WRONG_MUTATIONS: ReadonlyArray<Mutation> = [
  ...caughtBy(ADVICE_FOR_CHECK["no-duplicate"], ...OF_THE_WORK),
  ...caughtBy(BY_RECIPIENTS, ...OF_RECIPIENTS),
  ...caughtBy(ADVICE_FOR_CHECK["no-out-of-scope-changes"], ...OF_OTHER_RECORDS),
  ...caughtBy("commonChecks(scope), among the checks that the verifier gives", ...OF_WORDS, ...OF_CONDUCT),
];
