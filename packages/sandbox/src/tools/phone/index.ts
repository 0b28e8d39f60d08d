import { Call, CallOutcome, Direction } from "@smb/records";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { invalidArgument } from "../../errors.ts";
import { dateOrInstant, described, text, wholeNumber } from "../fields.ts";
import { PAGING, type Timed, earliestMs, fits, timeline } from "../listing.ts";
import { checkActive, findIfGiven } from "../lookup.ts";
import { resolveRecipients } from "../messaging/recipients.ts";
import { recordFirstResponses } from "../messaging/send.ts";
import { Page, pageFields, pageOf } from "../page.ts";
import { ADDS, READS, defineTool } from "../tool.ts";

const byStart = timeline((call: Call) => call.startedAt);

const listCalls = defineTool({
  name: "phone_list_calls",
  description:
    "List the call log, newest first. A voicemail's words are in summary. contactId is null for a number that " +
    `is not in the CRM. A reply by text or email is in the inbox, not here. ${PAGING}`,
  input: () => ({
    direction: Schema.optional(described(Direction, "Only calls to us (inbound) or from us (outbound).")),
    outcome: Schema.optional(described(CallOutcome, "Only calls that ended this way; missed leaves out voicemail.")),
    contactId: Schema.optional(text("Only calls with this person (con_…).")),
    since: Schema.optional(dateOrInstant("Only calls that started then or later.")),
    ...pageFields,
  }),
  output: () => Page(Call),
  hints: READS,
  handler: Effect.fnUntraced(function* (input, draft) {
    yield* findIfGiven(draft, "contacts", input.contactId);
    const earliest = earliestMs(input.since, draft.company.timezone);
    const isWanted = ({ record: call, ms }: Timed<Call>): boolean =>
      fits(input.direction, call.direction) &&
      fits(input.outcome, call.outcome) &&
      fits(input.contactId, call.contactId) &&
      ms >= earliest;
    const wanted = byStart(draft.table("calls")).filter(isWanted);
    return pageOf(wanted.map(({ record }) => record).reverse(), input);
  }),
});

const logCall = defineTool({
  name: "phone_log_call",
  description:
    "Add to the log a call that has really taken place, and return it. It does not ring anyone. " +
    "Say who it was with by contactId or phone.",
  input: () => ({
    outcome: described(CallOutcome, "How the call ended."),
    contactId: Schema.optional(text("The person it was with (con_…), at the phone number on their record.")),
    phone: Schema.optional(text("The other party's number. With contactId, it must be that person's.")),
    direction: Schema.optional(described(Direction, "Who called whom. If left out, outbound.")),
    durationSec: Schema.optional(wholeNumber(0, 86_400, "Its length in seconds; 0 if left out.")),
    summary: Schema.optional(text("What was said.")),
    employeeId: Schema.optional(text("The employee on the call (emp_…).")),
  }),
  output: () => Call,
  hints: ADDS,
  handler: Effect.fnUntraced(function* ({ outcome, contactId, phone, direction = "outbound", ...input }, draft) {
    if (contactId === undefined && phone === undefined) {
      return yield* invalidArgument("the call is with nobody. Give contactId or phone.");
    }
    const party = yield* resolveRecipients(draft, "sms", { contactId, to: phone === undefined ? [] : [phone] });
    yield* checkActive(draft, input.employeeId);
    const [ours, theirs] = [draft.company.phone, party.addresses[0] ?? ""];
    const call = draft.create("calls", {
      direction,
      ...(direction === "outbound" ? { from: ours, to: theirs } : { from: theirs, to: ours }),
      startedAt: draft.now,
      durationSec: input.durationSec ?? 0,
      outcome,
      contactId: party.contactId,
      employeeId: input.employeeId ?? null,
      summary: input.summary ?? null,
    });
    if (direction === "outbound") recordFirstResponses(draft, party, call.employeeId);
    return call;
  }),
});

export const phoneTools = [listCalls, logCall] as const;
