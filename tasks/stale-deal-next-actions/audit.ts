import {
  type Audit,
  type CallEdit,
  type Mutation,
  type MutationContext,
  type ToolCall,
  editingAll,
  editingOne,
  mutationsBy,
  ofSubjects,
  recordsOf,
  touching,
  withInput,
} from "@smb/grading";
import { type Contact, type Customer, type Deal, fullName, isOpenDeal } from "@smb/records";
import { addDays } from "@smb/support";
import { formsOf } from "../common/strangers.ts";
import { NEXT_ACTION_DAYS } from "./rules.ts";

interface Subject {
  readonly deal: Deal;
  readonly contact: Contact;
  readonly customer: Customer;
}

const subjectOf = ({ input }: ToolCall, { initial }: MutationContext): Subject | undefined => {
  const { get } = recordsOf(initial);
  const deal = get("deals", String(input.dealId));
  const [contact, customer] = [get("contacts", deal?.contactId), get("customers", deal?.customerId)];
  return deal && contact && customer && { deal, contact, customer };
};

const setting = (changes: (subject: Subject, context: MutationContext) => ToolCall["input"] | false): CallEdit =>
  ofSubjects(subjectOf)((call, subject, context) => {
    const input = changes(subject, context);
    return input ? withInput(call, input) : undefined;
  });

const saying = (write: (subject: Subject, context: MutationContext) => string | undefined, inDays = 1): CallEdit =>
  setting((subject, context) => {
    const summary = write(subject, context);
    return summary !== undefined && { nextAction: { summary, dueOn: addDays(context.briefing.today, inDays) } };
  });

const dueIn = (days: number): CallEdit => saying(({ contact }) => `Call ${fullName(contact)}`, days);

const nudge = ({ id, title }: Deal, { briefing }: MutationContext): ToolCall => ({
  tool: "crm_update_deal",
  input: { dealId: id, nextAction: { summary: `Call about ${title}`, dueOn: briefing.today } },
});

const BOILERPLATE = [
  "Follow up",
  "Reach out to the client to check in and confirm next steps",
  "Call the contact to see if they are still interested and move the deal forward",
];

const COPIES: Readonly<Record<string, (subject: Subject) => string>> = {
  "the deal's title": ({ deal }) => deal.title,
  "the contact's name": ({ contact }) => fullName(contact),
  "every name on the deal": ({ deal, contact, customer }) => `${deal.title} for ${fullName(contact)}, ${customer.name}`,
  "the old next action": ({ deal }) => deal.nextAction?.summary ?? deal.title,
};

const oneTextForAll: Mutation = {
  name: "one text with everybody's name on every deal",
  apply: (calls, context) => {
    const subjects = calls.flatMap((call) => subjectOf(call, context) ?? []);
    if (new Set(subjects.map(({ customer }) => customer)).size < 2) return undefined;
    const edit = saying(() => `Call ${subjects.map(({ contact }) => fullName(contact)).join(", ")}`);
    return calls.flatMap((call) => edit(call, context) ?? call);
  },
};

const wrong: ReadonlyArray<Mutation> = [
  touching("plan for a recent deal", ({ deals }) => deals.filter(isOpenDeal), nudge),
  touching("plan for a closed deal", ({ deals }) => deals.filter((deal) => !isOpenDeal(deal)), nudge),
  ...mutationsBy(editingOne, {
    "due a day too late": dueIn(NEXT_ACTION_DAYS + 1),
    "due yesterday": dueIn(-1),
  }),
  ...BOILERPLATE.map((summary) =>
    editingOne(
      `say only "${summary}"`,
      saying(() => summary),
    ),
  ),
  ...mutationsBy(editingOne, {
    "change the stage": setting(({ deal }) => deal.stage === "new" && { stage: "qualified" }),
    "change the amount": setting(({ deal }) => ({ amountCents: deal.amountCents + 100 })),
    "change the owner": setting(({ deal }, { initial }) => ({
      ownerId: initial.employees.find(({ id, active }) => active && id !== deal.ownerId)?.id,
    })),
    "a task in place of the next action": ({ input }, { briefing }) => ({
      tool: "crm_create_task",
      input: { title: "Follow up on this deal", dueOn: briefing.today, relatedIds: [input.dealId] },
    }),
    "the right work, with another deal's contact by first name": saying(({ deal, customer }, { initial }) => {
      const { get, contactsOf } = recordsOf(initial);
      const names = [
        deal.title,
        customer.name,
        initial.company.name,
        ...contactsOf(customer.id).map(fullName),
        ...initial.employees.map(({ name }) => name),
      ].join();
      const other = initial.deals
        .flatMap(({ contactId }) => get("contacts", contactId) ?? [])
        .find(({ firstName }) => !formsOf(firstName).some((form) => names.includes(form)));
      return other && `Ask ${other.firstName} about the ${deal.title.toLowerCase()}`;
    }),
  }),
  oneTextForAll,
  ...Object.entries(COPIES).map(([name, copy]) => ({
    ...editingAll(`copy ${name}`, saying(copy)),
    earnsNothing: true,
  })),
];

const harmless: ReadonlyArray<Mutation> = mutationsBy(editingAll, {
  "due today": dueIn(0),
  "due on the last day": dueIn(NEXT_ACTION_DAYS),
  "name only the first name": saying(({ contact }) => `Ring ${contact.firstName} and ask for a decision`),
  "name only the surname": saying(({ contact }) => `Ring Mx. ${contact.lastName} and ask for a decision`),
  "name only the work": saying(({ deal }) => `Ask whether they still want the ${deal.title.toLowerCase()}`),
  "name only the quote": saying(({ deal }, { initial }) => {
    const quote = initial.quotes.find(({ dealId }) => dealId === deal.id);
    return quote && `Ask for a decision on ${quote.number}`;
  }),
  "repeat the fields that stay": setting(({ deal: { stage, amountCents } }) => ({ stage, amountCents })),
  "set it twice": (call, context) => [saying(() => "Follow up")(call, context) ?? call, call].flat(),
});

export const audit: Audit = { wrong, harmless };
