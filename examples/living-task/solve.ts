import { Calendar, Crm, Inbox, Office } from "smb-sandbox/sandbox-mcp";
import { Effect, type Routine, addWorkdays, formatDay, listAll, localDateOf } from "smb-sandbox/smb-workflows";
import { FIRST_VISIT, confirming } from "./rules.ts";
import { WORD } from "./world.ts";

/** One turn at the desk, with some decisions left open so that sloppy.ts can get them wrong. */
export const working =
  ({ readsMemos = true, readsReplies = true, asksTheOwner = true }: Record<string, boolean>): Routine =>
  (desk) =>
    Effect.gen(function* () {
      const [calendar, crm, inbox, office] = [yield* Calendar, yield* Crm, yield* Inbox, yield* Office];

      if (desk.isMorning) {
        const notes = desk.notes({ askedUpTo: "" });
        const { daysAhead } = desk.figures(confirming, readsMemos ? desk.today : desk.briefing.today);
        const to = addWorkdays(desk.today, daysAhead);
        for (const job of yield* listAll(calendar.listJobs, { status: "scheduled", from: desk.today, to })) {
          const on = localDateOf(job.scheduledStart, desk.briefing.timezone);
          if (job.title !== FIRST_VISIT || on <= notes.askedUpTo) continue;
          const [contact] = (yield* crm.getCustomer({ customerId: job.customerId })).contacts;
          const body = `Hi ${contact?.firstName},\n\nAre you still coming on ${formatDay(on)}?\n\n${desk.briefing.company}`;
          yield* inbox.sendEmail({ contactId: contact?.id, subject: "Your visit", body });
        }
        notes.askedUpTo = to;
      }

      for (const { id, threadId } of readsReplies ? desk.arrived : []) {
        if (threadId === undefined) continue;
        const message = (yield* inbox.getThread({ threadId })).messages.find((one) => one.id === id);
        // A reply's meaning goes with the message. The owner's answer has a paragraph from each duty that knows something.
        for (const source of message ? [message, ...message.body.split("\n\n")] : []) {
          const { jobId = "", state } = desk.meaningOf(WORD, source) ?? {};
          if (state === "with-the-owner" && asksTheOwner)
            yield* office.askOwner({ question: "What did you arrange about this visit?", relatedIds: [jobId] });
          else if (state === "called-off" || state === "with-the-owner")
            yield* calendar.cancelJob({ jobId, reason: "Called off" });
        }
      }
    });

// It knows only what the tools show, so it proves that the task can be done.
export const solution: Routine = working({});
