import { Lead, LeadStatus } from "@smb/records";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { changedFields, edited } from "../edits.ts";
import { clearing, described, only, text } from "../fields.ts";
import { PAGING, fits } from "../listing.ts";
import { checkActive, find, findIfGiven } from "../lookup.ts";
import { Page, pageFields, pageOf } from "../page.ts";
import { OVERWRITES, READS, defineTool } from "../tool.ts";

export const listLeads = defineTool({
  name: "crm_list_leads",
  description: `List leads (first inquiries, each with what was asked for), in the order they were filed. ${PAGING}`,
  input: () => ({
    status: Schema.optional(described(LeadStatus, "Only leads with this status.")),
    ownerId: Schema.optional(text("Only leads that this employee owns (emp_…).")),
    contactId: Schema.optional(text("Only this person's leads (con_…).")),
    uncontacted: only("leads with no firstResponseAt, whatever their status"),
    ...pageFields,
  }),
  output: () => Page(Lead),
  hints: READS,
  handler: Effect.fnUntraced(function* (input, draft) {
    yield* findIfGiven(draft, "employees", input.ownerId);
    yield* findIfGiven(draft, "contacts", input.contactId);
    const isWanted = (lead: Lead): boolean =>
      fits(input.status, lead.status) &&
      fits(input.ownerId, lead.ownerId) &&
      fits(input.contactId, lead.contactId) &&
      (!input.uncontacted || lead.firstResponseAt === null);
    return pageOf(draft.table("leads").all().filter(isWanted), input);
  }),
});

export const updateLead = defineTool({
  name: "crm_update_lead",
  description:
    "Set a lead's status or owner, and return the lead. It sends nothing and does not set firstResponseAt: " +
    "a message or outbound call to the person does that.",
  input: () => ({
    leadId: text("The lead's id (lead_…)."),
    status: Schema.optional(described(LeadStatus, "The new status.")),
    ownerId: Schema.optional(text("The active employee who is to own it (emp_…).")),
    clear: clearing("ownerId"),
  }),
  output: () => Lead,
  hints: OVERWRITES,
  handler: Effect.fnUntraced(function* ({ leadId, clear, ...given }, draft) {
    const before = yield* find(draft, "leads", leadId);
    yield* checkActive(draft, given.ownerId, [before.ownerId]);
    const lead = yield* edited(before, given, clear);
    const fields = changedFields(before, lead);
    if (fields.length === 0) return before;
    draft.put("leads", lead);
    draft.recordEvent("LeadUpdated", leadId, { fields });
    return lead;
  }),
});
