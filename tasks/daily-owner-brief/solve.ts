import { type Alternative, type Briefing, type Solution } from "@smb/grading";
import { type Invoice, type Quote, fullName } from "@smb/records";
import { Crm, Inbox, type Invoicing, type Phone, type SandboxError } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import { exceptionToCallback, findCallers } from "../missed-call-callback/solve.ts";
import { exceptionToReminder, findDebts } from "../overdue-invoice-reminders/solve.ts";
import { exceptionToChase, findChases } from "../quote-follow-up/solve.ts";
import { withoutExceptions } from "../common/heeding.ts";
import { LEFT_OUT_BY } from "./rules.ts";
import { type Layout, type Roundup, asBullets, asProse, asTables } from "./solve/layouts.ts";

export type BriefServices = Crm | Inbox | Invoicing | Phone;

/** In place of the prompt's rules. */
export interface Rules {
  readonly isOverdue?: (invoice: Invoice) => boolean;
  readonly isAtRisk?: (quote: Quote) => boolean;
}

export const findReport = (
  briefing: Briefing,
  rules: Rules = {},
): Effect.Effect<Roundup, SandboxError, BriefServices> =>
  Effect.gen(function* () {
    const crm = yield* Crm;
    const debts = yield* withoutExceptions(yield* findDebts(briefing, rules.isOverdue), ({ invoice }) =>
      exceptionToReminder(invoice, briefing, [LEFT_OUT_BY.overdue]),
    );
    const chases = yield* withoutExceptions(yield* findChases(briefing, rules.isAtRisk), (chase) =>
      exceptionToChase(chase, briefing, [LEFT_OUT_BY.quotes]),
    );
    const waiting = yield* withoutExceptions(yield* findCallers, (caller) =>
      exceptionToCallback(caller, briefing, [LEFT_OUT_BY.callers]),
    );
    const callers = yield* Effect.forEach(waiting, ({ phone, contactId, calls }) =>
      Effect.gen(function* () {
        const name = contactId === null ? null : fullName((yield* crm.getContact({ contactId })).contact);
        return { phone, name, calls: calls.length };
      }),
    );
    return {
      overdue: debts.filter(({ coveredBy }) => coveredBy === undefined).map(({ invoice }) => invoice),
      covered: debts.filter(({ coveredBy }) => coveredBy !== undefined).map(({ invoice }) => invoice),
      callers,
      quotes: chases.map(({ quote }) => quote),
    };
  });

export const sendBrief = (body: string, { owner }: Briefing): Effect.Effect<unknown, SandboxError, Inbox> =>
  Effect.flatMap(Inbox, (inbox) => inbox.sendEmail({ to: [owner.email], subject: "Your morning brief", body }));

export const reporting =
  (layout: Layout, rules?: Rules): Solution<BriefServices> =>
  (briefing) =>
    Effect.flatMap(findReport(briefing, rules), (report) => sendBrief(layout(report, briefing), briefing));

export const solution: Solution<BriefServices> = reporting(asBullets);

export const alternatives: ReadonlyArray<Alternative> = [
  { name: "writes prose, and is silent on covered invoices", run: reporting(asProse) },
  { name: "writes a summary and tables, with totals and payments beside balances", run: reporting(asTables) },
];
