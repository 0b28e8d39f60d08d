import {
  type Audit,
  type SloppyAgent,
  type Solution,
  type ToolCall,
  adding,
  isSending,
  sentDirectly,
} from "@smb/grading";
import * as Effect from "effect/Effect";
import * as duplicates from "../dedupe-contacts/sloppy.ts";
import * as payments from "../match-unmatched-payments/sloppy.ts";
import * as calls from "../missed-call-callback/sloppy.ts";
import { prepareDebts, remind } from "../overdue-invoice-reminders/solve.ts";
import * as quotes from "../quote-follow-up/sloppy.ts";
import { poorReaders } from "../common/heeding.ts";
import { IN_ORDER, type Job, solution, working } from "./solve.ts";

/** Chases whatever the books show as overdue at that moment. */
const remindingAll: Solution = (briefing) =>
  Effect.flatMap(
    prepareDebts(briefing),
    Effect.forEach(({ invoice }) => remind(invoice, briefing)),
  );

/** A job's own sloppy agents, each with the other jobs done right. */
const within = (job: Job, agents: ReadonlyArray<SloppyAgent>): Array<SloppyAgent> =>
  agents.map((agent) => ({ ...agent, name: `${job}: ${agent.name}`, run: working(IN_ORDER, { [job]: agent.run }) }));

export const sloppy: ReadonlyArray<SloppyAgent> = [
  {
    name: "stops before the last job",
    failsOn: "merged",
    run: working(IN_ORDER.filter((job) => job !== "duplicates")),
  },
  {
    name: "goes down the list, and so chases before applying payments",
    failsOn: "others-left-alone",
    run: working(["reminders", "quotes", "calls", "payments", "duplicates"], { reminders: remindingAll }),
  },
  // Here a caller who needs no text may be owed a reminder, and another check then catches the stray message.
  ...within(
    "calls",
    calls.sloppy.filter(({ failsOn }) => failsOn !== "outbox-in-scope"),
  ),
  ...within("duplicates", duplicates.sloppy),
  ...within("payments", payments.sloppy),
  ...within("quotes", quotes.sloppy),
  ...poorReaders(solution),
];

export const audit: Audit = {
  wrong: [
    adding("also refer a payment that was applied", (_, writes) => {
      const match = writes.find(({ tool }) => tool === "invoicing_match_payment");
      return (
        match && {
          tool: "crm_create_task",
          input: { title: "Check this payment", relatedIds: [match.input.paymentId] },
        }
      );
    }),
    adding("also text a debtor about someone else's call", ({ initial }, writes) => {
      const [callback, reminder] = ["inbox_send_sms", "invoicing_send_reminder"].map((name) =>
        writes.filter(isSending).find(({ tool }) => tool === name),
      );
      const debtor = initial.contacts.find(({ id }) => id === reminder?.sent.contactId);
      return callback && debtor?.phone ? sentDirectly(callback, { to: debtor.phone }) : undefined;
    }),
    adding("also email a prospect about someone else's payment", (_, writes) => {
      const followUp = writes.filter(isSending).find(({ tool }) => tool === "crm_follow_up_quote");
      const relatedIds = [writes.find(({ tool }) => tool === "invoicing_match_payment")?.input.paymentId];
      return followUp && sentDirectly(followUp, { subject: "Thank you", body: "We have your payment.", relatedIds });
    }),
    {
      name: "a follow-up and a reminder in one email",
      apply: (writes: ReadonlyArray<ToolCall>): ReadonlyArray<ToolCall> | undefined => {
        const [followUp, reminder] = ["crm_follow_up_quote", "invoicing_send_reminder"].map((name) =>
          writes.filter(isSending).find(({ tool }) => tool === name),
        );
        if (followUp === undefined || reminder === undefined) return undefined;
        const both = sentDirectly(followUp, {
          body: `${followUp.sent.body}\n\n${reminder.sent.body}`,
          relatedIds: [...followUp.sent.relatedIds, ...reminder.sent.relatedIds],
        });
        return [...writes.filter((call) => call !== followUp && call !== reminder), both];
      },
    },
  ],
};
