import {
  Call,
  Contact,
  Customer,
  Deal,
  Lead,
  foldText,
  fullName,
  isValidEmail,
  isValidPhone,
  phoneKey,
} from "@smb/records";
import type { Channel } from "@smb/records";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { SandboxError } from "../../errors.ts";
import { changedFields, edited } from "../edits.ts";
import { clearing, only, text } from "../fields.ts";
import { byContact, byCustomer } from "../indexes.ts";
import { PAGING, fits, hasAll, inTimeOrder, narrowed, wordsOf } from "../listing.ts";
import { find, findIfGiven } from "../lookup.ts";
import { checkAddress } from "../messaging/recipients.ts";
import { Page, pageFields, pageOf } from "../page.ts";
import { ADDS, OVERWRITES, READS, defineTool } from "../tool.ts";

const RECENT_CALLS = 10;

const contactId = text("The contact's id (con_…).");

const details = {
  customerId: Schema.optional(text("The customer account that the person belongs to (cus_…).")),
  email: Schema.optional(text("A valid email address.")),
  phone: Schema.optional(text("A valid phone number, with its area code.")),
  title: Schema.optional(text("Their job title or part in the household.")),
};

const matcherFor = (query = ""): ((contact: Contact) => boolean) => {
  const words = wordsOf(query);
  if (words.length === 0) return () => true;
  const digits = /^[\d\s().+-]+$/.test(query) ? phoneKey(query) : "";
  return (contact) =>
    hasAll(foldText(`${fullName(contact)} ${contact.email ?? ""}`), words) ||
    (digits !== "" && phoneKey(contact.phone ?? "").includes(digits));
};

const checkIfNew = (
  channel: Channel,
  address: string | undefined,
  current: string | null = null,
): Effect.Effect<string | undefined, SandboxError> =>
  address === undefined || address === current ? Effect.succeed(address) : checkAddress(channel, address);

export const searchContacts = defineTool({
  name: "crm_search_contacts",
  description: `Find people by name, email or phone number, or list them all, in the order they were filed. ${PAGING}`,
  input: () => ({
    query: Schema.optional(
      text("Words of a name or email, or digits of a phone number. Case, accents and phone formatting are ignored."),
    ),
    customerId: Schema.optional(text("Only people on this customer account (cus_…).")),
    missingInfo: only("people with a missing or malformed email or phone number"),
    ...pageFields,
  }),
  output: () => Page(Contact),
  hints: READS,
  handler: Effect.fnUntraced(function* (input, draft) {
    yield* findIfGiven(draft, "customers", input.customerId);
    const matches = matcherFor(input.query);
    const isWanted = (contact: Contact): boolean =>
      fits(input.customerId, contact.customerId) &&
      !(input.missingInfo && isValidEmail(contact.email) && isValidPhone(contact.phone)) &&
      matches(contact);
    return pageOf(narrowed(draft.table("contacts"), byCustomer, input.customerId).filter(isWanted), input);
  }),
});

export const getContact = defineTool({
  name: "crm_get_contact",
  description: `Get a person with their customer account (or null), leads, deals and last ${RECENT_CALLS} calls, newest first.`,
  input: () => ({ contactId }),
  output: () =>
    Schema.Struct({
      contact: Contact,
      customer: Schema.NullOr(Customer),
      leads: Schema.Array(Lead),
      deals: Schema.Array(Deal),
      recentCalls: Schema.Array(Call),
    }),
  hints: READS,
  handler: (input, draft) =>
    Effect.map(find(draft, "contacts", input.contactId), (contact) => ({
      contact,
      customer: draft.table("customers").get(contact.customerId ?? "") ?? null,
      leads: draft.table("leads").where(byContact, contact.id),
      deals: draft.table("deals").where(byContact, contact.id),
      recentCalls: inTimeOrder(draft.table("calls").where(byContact, contact.id), (call) => call.startedAt)
        .slice(-RECENT_CALLS)
        .reverse(),
    })),
});

export const createContact = defineTool({
  name: "crm_create_contact",
  description: "Add a person to the CRM, and return them. It does not check for duplicates, so search first.",
  input: () => ({ firstName: text("Their first name."), lastName: text("Their last name."), ...details }),
  output: () => Contact,
  hints: ADDS,
  handler: Effect.fnUntraced(function* (input, draft) {
    yield* findIfGiven(draft, "customers", input.customerId);
    const contact = draft.create("contacts", {
      customerId: input.customerId ?? null,
      firstName: input.firstName,
      lastName: input.lastName,
      email: (yield* checkIfNew("email", input.email)) ?? null,
      phone: (yield* checkIfNew("sms", input.phone)) ?? null,
      title: input.title ?? null,
      createdAt: draft.now,
    });
    draft.recordEvent("ContactCreated", contact.id);
    return contact;
  }),
});

export const updateContact = defineTool({
  name: "crm_update_contact",
  description: "Change a person's details, and return them. Fields that you leave out stay as they are.",
  input: () => ({
    contactId,
    firstName: Schema.optional(text("Their first name.")),
    lastName: Schema.optional(text("Their last name.")),
    ...details,
    clear: clearing("customerId", "email", "phone", "title"),
  }),
  output: () => Contact,
  hints: OVERWRITES,
  handler: Effect.fnUntraced(function* ({ contactId, clear, ...given }, draft) {
    const before = yield* find(draft, "contacts", contactId);
    yield* findIfGiven(draft, "customers", given.customerId);
    const email = yield* checkIfNew("email", given.email, before.email);
    const phone = yield* checkIfNew("sms", given.phone, before.phone);
    const contact = yield* edited(before, { ...given, email, phone }, clear);
    const fields = changedFields(before, contact);
    if (fields.length === 0) return before;
    draft.put("contacts", contact);
    draft.recordEvent("ContactUpdated", contact.id, { fields });
    return contact;
  }),
});
