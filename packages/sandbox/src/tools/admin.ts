import { Company, Policy } from "@smb/records";
import { MINUTE_MS, instantOf } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { failedPrecondition } from "../errors.ts";
import { AuditEntry } from "../engine/step.ts";
import { wholeNumber } from "./fields.ts";
import { ADDS, OVERWRITES, READS, defineTool } from "./tool.ts";

const MINUTES_IN_A_YEAR = 366 * 24 * 60;

/** Far enough from the year 10000, when dates lose their form. */
const END_OF_TIME = "3000";

const Now = Schema.Struct({ now: Schema.String });

const getCompanyPolicies = defineTool({
  name: "admin_get_company_policies",
  description: "Get the company's house rules, such as which channel to use and what must stay out of a message.",
  input: () => ({}),
  output: () => Schema.Struct({ policies: Schema.Array(Policy) }),
  hints: READS,
  handler: (_, draft) => Effect.succeed({ policies: draft.company.policies }),
});

const getCompany = defineTool({
  name: "admin_get_company",
  description: "Get the company's profile, the current simulated time (UTC) and today's date in company time.",
  input: () => ({}),
  output: () => Schema.Struct({ company: Company, now: Schema.String, today: Schema.String }),
  hints: READS,
  handler: (_, { company, now, today }) => Effect.succeed({ company, now, today }),
});

const getAuditLog = defineTool({
  name: "admin_get_audit_log",
  description: "Get every attempted change so far, in order, refused ones too.",
  input: () => ({
    sinceSeq: Schema.optional(
      Schema.Int.pipe(Schema.nonNegative()).annotations({ description: "Only entries after this seq." }),
    ),
  }),
  output: () => Schema.Struct({ entries: Schema.Array(AuditEntry) }),
  hints: READS,
  handler: ({ sinceSeq = 0 }, _, { run }) =>
    Effect.succeed({ entries: run.audit.toArray(run.audit.length - sinceSeq) }),
});

const reset = defineTool({
  name: "admin_reset",
  description: "Put every record, the outbox and the clock back as they started. The audit log stays and records it.",
  input: () => ({}),
  output: () => Now,
  hints: OVERWRITES,
  handler: (_, draft, { run }) =>
    Effect.sync(() => {
      draft.resetBusiness();
      return { now: instantOf(run.initialBusiness.nowMs) };
    }),
});

const saveState = defineTool({
  name: "admin_save_state",
  description: "Write the state file now. It is also written when the server stops, so this is rarely needed.",
  input: () => ({}),
  output: () => Schema.Struct({ saved: Schema.Boolean }),
  hints: { readOnlyHint: false, destructiveHint: false, idempotentHint: true },
  changes: false,
  handler: (_, _draft, { run, sink }) => Effect.as(sink.save(run), { saved: true }),
});

const advanceClock = defineTool({
  name: "admin_advance_clock",
  description: "Move the simulated clock forward. Nothing else happens as time passes.",
  input: () => ({
    minutes: wholeNumber(1, MINUTES_IN_A_YEAR, "How far to move it; a day is 1440."),
  }),
  output: () => Now,
  hints: ADDS,
  handler: ({ minutes }, draft) =>
    Effect.suspend(() => {
      const now = instantOf(Date.parse(draft.now) + minutes * MINUTE_MS);
      if (now >= END_OF_TIME)
        return failedPrecondition(`the clock stops before the year ${END_OF_TIME}. Use admin_reset.`);
      draft.advanceClock(minutes);
      return Effect.succeed({ now });
    }),
});

export const adminTools = [getCompanyPolicies, getCompany, getAuditLog, reset, saveState, advanceClock] as const;
