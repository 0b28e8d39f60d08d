import { Contact, Customer, CustomerStatus, Deal, Employee, Invoice, Job, foldText } from "@smb/records";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { described, flag, text } from "../fields.ts";
import { byCustomer } from "../indexes.ts";
import { PAGING, fits, hasAll, wordsOf } from "../listing.ts";
import { find, findIfGiven } from "../lookup.ts";
import { Page, pageFields, pageOf } from "../page.ts";
import { READS, defineTool } from "../tool.ts";

const searchable = (customer: Customer) => foldText(customer.name);

export const listCustomers = defineTool({
  name: "crm_list_customers",
  description: `List customer accounts (households and businesses), in the order they were filed. ${PAGING}`,
  input: () => ({
    query: Schema.optional(text("Words of the account's name. Case and accents are ignored.")),
    status: Schema.optional(described(CustomerStatus, "Only accounts with this status.")),
    ownerId: Schema.optional(text("Only accounts that this employee owns (emp_…).")),
    ...pageFields,
  }),
  output: () => Page(Customer),
  hints: READS,
  handler: Effect.fnUntraced(function* (input, draft) {
    yield* findIfGiven(draft, "employees", input.ownerId);
    const words = wordsOf(input.query);
    const isWanted = (customer: Customer): boolean =>
      fits(input.status, customer.status) &&
      fits(input.ownerId, customer.ownerId) &&
      (words.length === 0 || hasAll(searchable(customer), words));
    return pageOf(draft.table("customers").all().filter(isWanted), input);
  }),
});

export const getCustomer = defineTool({
  name: "crm_get_customer",
  description: "Get a customer account with all of its contacts, deals, jobs and invoices.",
  input: () => ({ customerId: text("The account's id (cus_…).") }),
  output: () =>
    Schema.Struct({
      customer: Customer,
      contacts: Schema.Array(Contact),
      deals: Schema.Array(Deal),
      jobs: Schema.Array(Job),
      invoices: Schema.Array(Invoice),
    }),
  hints: READS,
  handler: ({ customerId }, draft) =>
    Effect.map(find(draft, "customers", customerId), (customer) => ({
      customer,
      contacts: draft.table("contacts").where(byCustomer, customerId),
      deals: draft.table("deals").where(byCustomer, customerId),
      jobs: draft.table("jobs").where(byCustomer, customerId),
      invoices: draft.table("invoices").where(byCustomer, customerId),
    })),
});

export const listEmployees = defineTool({
  name: "crm_list_employees",
  description:
    "List the staff with their ids, roles, emails and phone numbers, in the order they were filed. " +
    "Returns one page: pass nextOffset as offset until it is null.",
  input: () => ({
    includeInactive: flag("If true, former employees too. They cannot be given work."),
    ...pageFields,
  }),
  output: () => Page(Employee),
  hints: READS,
  handler: (input, draft) => {
    const employees = draft.table("employees").all();
    return Effect.succeed(pageOf(input.includeInactive ? employees : employees.filter(({ active }) => active), input));
  },
});
