import { Contact, Deal, DealStage, Quote, isOpenDeal } from "@smb/records";
import { addDays } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type SandboxError, failedPrecondition, invalidArgument } from "../../errors.ts";
import type { Draft } from "../../business/draft.ts";
import { changedFields, edited } from "../edits.ts";
import { cents, clearing, date, described, only, text, wholeNumber } from "../fields.ts";
import { byDeal } from "../indexes.ts";
import { PAGING, fits, latestMs } from "../listing.ts";
import { checkActive, find, findIfGiven } from "../lookup.ts";
import { Page, pageFields, pageOf } from "../page.ts";
import { OVERWRITES, READS, defineTool } from "../tool.ts";

const NEXT_STAGES: Readonly<Record<DealStage, ReadonlyArray<DealStage>>> = {
  new: ["qualified", "quote-sent", "lost"],
  qualified: ["quote-sent", "negotiation", "won", "lost"],
  "quote-sent": ["qualified", "negotiation", "won", "lost"],
  negotiation: ["quote-sent", "won", "lost"],
  lost: ["new", "qualified"],
  won: [],
};

const STAGE_MOVES = Object.entries(NEXT_STAGES)
  .map(([stage, next]) => (next.length === 0 ? `${stage} is final` : `${stage} to ${next.join(", ")}`))
  .join("; ");

const dealId = text("The deal's id (deal_…).");

const checkStage = (from: DealStage, to: DealStage, lostReason?: string): Effect.Effect<void, SandboxError> => {
  if (from !== to && !NEXT_STAGES[from].includes(to)) {
    const allowed = from === "won" ? "Won is final." : `It can go to: ${NEXT_STAGES[from].join(", ")}.`;
    return failedPrecondition(`a deal cannot go from ${from} to ${to}. ${allowed}`);
  }
  if (to !== "lost" && lostReason !== undefined) {
    return invalidArgument('lostReason is only for a lost deal. Leave it out, or set stage to "lost".');
  }
  if (to === "lost" && from !== "lost" && lostReason === undefined) {
    return invalidArgument("a lost deal needs a reason. Give lostReason too.");
  }
  return Effect.void;
};

/** Saves a changed deal with the dates and events that follow from the change. */
export const saveDeal = (draft: Draft, before: Deal, after: Deal): Deal => {
  const fields = changedFields(before, after).filter((field) => field !== "stage");
  const hasMoved = after.stage !== before.stage;
  if (!hasMoved && fields.length === 0) return before;
  const closing = isOpenDeal(after) ? { closedAt: null, lostReason: null } : { closedAt: draft.now };
  const deal = draft.put("deals", { ...after, ...(hasMoved && closing), updatedAt: draft.now });
  if (hasMoved) draft.recordEvent("DealStageChanged", deal.id, { from: before.stage, to: deal.stage });
  if (fields.length > 0) draft.recordEvent("DealUpdated", deal.id, { fields });
  return deal;
};

export const listDeals = defineTool({
  name: "crm_list_deals",
  description: `List deals (possible sales), in the order they were filed. ${PAGING}`,
  input: () => ({
    stage: Schema.optional(described(DealStage, "Only deals at this stage.")),
    ownerId: Schema.optional(text("Only deals that this employee owns (emp_…).")),
    customerId: Schema.optional(text("Only this customer account's deals (cus_…).")),
    contactId: Schema.optional(text("Only deals with this person (con_…).")),
    openOnly: only("deals that are neither won nor lost"),
    staleDays: Schema.optional(
      wholeNumber(0, 36_500, "Only deals last updated at least this many days ago, closed ones too unless openOnly."),
    ),
    ...pageFields,
  }),
  output: () => Page(Deal),
  hints: READS,
  handler: Effect.fnUntraced(function* (input, draft) {
    yield* findIfGiven(draft, "employees", input.ownerId);
    yield* findIfGiven(draft, "customers", input.customerId);
    yield* findIfGiven(draft, "contacts", input.contactId);
    const staleUntil = latestMs(addDays(draft.today, -(input.staleDays ?? 0)), draft.company.timezone);
    const isWanted = (deal: Deal): boolean =>
      fits(input.stage, deal.stage) &&
      fits(input.ownerId, deal.ownerId) &&
      fits(input.customerId, deal.customerId) &&
      fits(input.contactId, deal.contactId) &&
      (!input.openOnly || isOpenDeal(deal)) &&
      (!input.staleDays || Date.parse(deal.updatedAt) <= staleUntil);
    return pageOf(draft.table("deals").all().filter(isWanted), input);
  }),
});

export const getDeal = defineTool({
  name: "crm_get_deal",
  description: "Get a deal with its contact and its quotes.",
  input: () => ({ dealId }),
  output: () => Schema.Struct({ deal: Deal, contact: Contact, quotes: Schema.Array(Quote) }),
  hints: READS,
  handler: Effect.fnUntraced(function* (input, draft) {
    const deal = yield* find(draft, "deals", input.dealId);
    const contact = yield* find(draft, "contacts", deal.contactId);
    return { deal, contact, quotes: draft.table("quotes").where(byDeal, deal.id) };
  }),
});

export const updateDeal = defineTool({
  name: "crm_update_deal",
  description: "Change a deal, and return it. Fields that you leave out stay as they are. Any change sets updatedAt.",
  input: () => ({
    dealId,
    stage: Schema.optional(described(DealStage, `The new stage. Allowed moves: ${STAGE_MOVES}.`)),
    lostReason: Schema.optional(text("Why it was lost. Needed to move it to lost, and only for a lost deal.")),
    nextAction: Schema.optional(
      described(
        Schema.Struct({ summary: text("What is to be done."), dueOn: date("When it is due.") }),
        "The next step, in place of any earlier one.",
      ),
    ),
    amountCents: Schema.optional(cents(0, "What the deal is worth.")),
    ownerId: Schema.optional(text("The active employee who is to own it (emp_…).")),
    clear: clearing("nextAction", "ownerId"),
  }),
  output: () => Deal,
  hints: OVERWRITES,
  handler: Effect.fnUntraced(function* ({ dealId, clear, ...given }, draft) {
    const before = yield* find(draft, "deals", dealId);
    const after = yield* edited(before, given, clear);
    yield* checkStage(before.stage, after.stage, given.lostReason);
    yield* checkActive(draft, given.ownerId, [before.ownerId]);
    return saveDeal(draft, before, after);
  }),
});
