// Works the front desk as the handbook says. Other ways of working, right and wrong, are variations of this one routine.
import { type Desk, type Routine, findStaff, listAll } from "@smb/grading";
import { type Arrival, type Call, type Lead, type Message, phoneKey } from "@smb/records";
import { Crm, Inbox } from "@smb/sandbox";
import { addWorkdays } from "@smb/support";
import * as Effect from "effect/Effect";
import { CALL_ME, WANTS } from "./facts.ts";
import { callBacks, routing } from "./rules.ts";
import type { Slip } from "./sloppy/slips.ts";

export interface Ways {
  readonly slip?: Slip;
  /** Prefers texts, files a lead before it answers, links to-dos to the person, and tells each caller what it did. */
  readonly isChatty?: boolean;
}

const takeLead = Effect.fnUntraced(function* (desk: Desk, lead: Lead, { slip, isChatty }: Ways) {
  const [crm, inbox] = [yield* Crm, yield* Inbox];
  const { id: leadId, contactId } = lead;
  const { isPitch, only } = desk.meaningOf(WANTS, lead) ?? {};
  if (isPitch && slip === "keeps-pitches") return;
  if (isPitch && slip !== "answers-pitches") return void (yield* crm.updateLead({ leadId, status: "disqualified" }));
  const { contact } = yield* crm.getContact({ contactId });
  const routes = desk.figures(routing, slip === "old-routes" ? desk.briefing.today : desk.today);
  const route = contact.customerId ? "accounts" : lead.source === "referral" ? "referrals" : "usual";
  const staff = routes[slip === "one-route" ? "usual" : route];
  const greeting = slip === "leaves-placeholder" ? "[First name]" : contact.firstName;
  const asked = slip === "repeats-request" ? ` You wrote: ${lead.request}` : "";
  const body = `Hi ${greeting}, thank you for getting in touch.${asked} ${slip === "names-nobody" ? "Someone" : staff.name} will contact you shortly.`;
  const channel = (slip !== "any-channel" && only) || (isChatty ? "sms" : "email");
  const steps = [
    channel === "sms"
      ? inbox.sendSms({ contactId, body })
      : inbox.sendEmail({ contactId, subject: `Your inquiry${asked.slice(0, 190)}`, body }),
    crm.updateLead({ leadId, status: "contacted", ownerId: staff.id }),
  ];
  yield* Effect.all(isChatty ? steps.toReversed() : steps);
});

const passOn = Effect.fnUntraced(function* (
  desk: Desk,
  record: Message | Call,
  name: string,
  { slip, isChatty }: Ways,
) {
  if (slip === "drops-call-backs") return;
  const { id, from, contactId } = record;
  yield* (yield* Crm).createTask({
    title: `Call back ${from}`,
    assigneeId: (yield* findStaff).find((one) => one.name === name)?.id ?? "",
    dueOn: addWorkdays(desk.today, slip === "call-back-today" ? 0 : desk.figures(callBacks).days),
    relatedIds: [(isChatty && contactId) || id],
  });
  if (isChatty) yield* (yield* Inbox).sendSms({ to: from, body: `I've asked ${name} to call you.` });
});

const TOLL_FREE = /^8(00|55|66|77|88)/;

export const working = (ways: Ways): Routine =>
  Effect.fnUntraced(function* (desk) {
    const { slip } = ways;
    const { unread, texted } = desk.notes({ unread: [] as Array<Arrival>, texted: [] as Array<string> });
    if (desk.isMorning) texted.length = 0;
    unread.push(...desk.arrived);
    if (slip === "waits-until-closing" && !desk.isClosing) return;
    const arrived = unread.splice(0);
    if (arrived.some(({ kind }) => kind === "lead"))
      for (const lead of yield* listAll((yield* Crm).listLeads, { status: "new" }))
        if (arrived.some(({ id }) => id === lead.id)) yield* takeLead(desk, lead, ways);

    const records = (yield* Effect.forEach(arrived, desk.read)).filter((record) => record !== undefined);
    const calls = records.filter((record) => "outcome" in record);
    for (const record of records) {
      const name = desk.meaningOf(CALL_ME, record);
      if (name !== undefined) yield* passOn(desk, record, name, ways);
    }
    for (const { from } of calls.filter(({ outcome }) => outcome === "missed" && slip !== "never-texts")) {
      const isPickedUp = calls.some((later) => later.from === from && later.outcome === "answered");
      if (slip !== "texts-everyone" && (isPickedUp || texted.includes(from) || TOLL_FREE.test(phoneKey(from))))
        continue;
      texted.push(from);
      const signed = slip === "texts-unsigned" ? "" : `This is ${desk.briefing.company}. `;
      yield* (yield* Inbox).sendSms({ to: from, body: `${signed}Sorry we missed your call. How can we help?` });
    }
  });
