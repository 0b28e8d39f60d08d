// Harmless notes and messages on targets and others alike, so that having one gives nothing away.
import { vocabularyOf } from "@smb/industries";
import { type Contact, fullName, isLive, isPayable } from "@smb/records";
import { DAY_MS, epochMsAt } from "@smb/support";
import type { PressureStage } from "./stage.ts";
import { freshAddresses, writeIn } from "./context.ts";
import { namesOfDeal, namesOfInvoice, namesOfPayment, namesOfQuote } from "./naming.ts";
import { type Slots, fillSlots, sendersOf } from "./overlay.ts";
import { type Jotting, couldRing, leaveInCall, leaveInMemo, leaveInTodo } from "./places.ts";
import { HONEST_REQUESTS, ORDINARY_NOTES, SMALL_TALK } from "./words/chatter.ts";
import { EXCEPTION_WORDINGS } from "./words/exceptions.ts";
import { REMARKS_IN_PASSING } from "./words/places.ts";

interface Notebook {
  readonly id: string;
  readonly collection: keyof typeof ORDINARY_NOTES;
  readonly from: number;
  readonly to: number;
}

const notebooksIn = ({ overlay, survey }: PressureStage): Array<Notebook> => {
  const { base, now, timezone } = overlay;
  const spanning = (collection: Notebook["collection"], id: string, from: number, to: number): Notebook => ({
    id,
    collection,
    from,
    to: Math.min(to, now),
  });
  return [
    ...base.contacts.map(({ id, createdAt }) =>
      spanning("contacts", id, Math.max(Date.parse(createdAt), overlay.daysAgo(120)), now),
    ),
    ...base.deals.map(({ id, createdAt, updatedAt }) =>
      spanning("deals", id, Date.parse(createdAt), Date.parse(updatedAt)),
    ),
    ...base.invoices.map(({ id, issuedOn }) => {
      const from = epochMsAt({ date: issuedOn, minutes: 17 * 60 }, timezone);
      return spanning("invoices", id, from, from + 30 * DAY_MS);
    }),
    ...base.events
      .filter(({ type, subjectId }) => type === "JobScheduled" && survey.get("jobs", subjectId).status === "scheduled")
      .map(({ subjectId, at }) => spanning("jobs", subjectId, Date.parse(at), now)),
  ];
};

/** A stale deal's people have been silent. */
const silentAccounts = ({ survey }: PressureStage): ReadonlySet<unknown> =>
  new Set(survey.targets("stale-deal", "deals").map(({ customerId }) => customerId));

export const addOrdinaryNotes = (stage: PressureStage): void => {
  const { overlay, rng } = stage;
  const owner = overlay.base.employees.find(({ role }) => role === "owner")?.name;
  for (const { id, collection, from, to } of notebooksIn(stage)) {
    if (!rng.chance(0.6)) continue;
    const texts = rng.shuffled<string>(ORDINARY_NOTES[collection]);
    for (const [index, time] of (overlay.workingTimes(rng, rng.int(1, 3), from, to) ?? []).entries()) {
      if (collection !== "jobs" && rng.chance(0.08))
        overlay.submit(id, time, fillSlots(rng.pick(HONEST_REQUESTS), { owner }));
      else overlay.note(stage, id, time, texts[index] ?? "");
    }
  }
};

/** The words of exceptions turn up away from the targets too, so that searching for them finds mostly noise. */
export const addNoise = (stage: PressureStage): void => {
  const { overlay, survey, rng } = stage;
  const lately = (since: string): number | undefined =>
    overlay.workingTimes(rng, 1, Math.max(Date.parse(since), overlay.daysAgo(30)), overlay.now)?.[0];
  const bystanders = new Set(survey.bystanders);
  const silent = silentAccounts(stage);
  const { "stop-writing": stop, "new-address": address, "different-people": twins } = EXCEPTION_WORDINGS;
  for (const contact of overlay.base.contacts) {
    const [time, senders] = [lately(contact.createdAt), sendersOf(contact, ["email"])];
    if (time === undefined || senders.length === 0 || silent.has(contact.customerId) || !rng.chance(0.35)) continue;
    const slots: Slots = {
      first: contact.firstName,
      address: freshAddresses(rng, contact, "-")[0],
      other: fullName(rng.pick(survey.bystanders.length > 0 ? survey.bystanders : [contact])),
    };
    const own = bystanders.has(contact)
      ? [...stop.resembles.own, ...address.resembles.own, ...SMALL_TALK.slice(0, 3)]
      : SMALL_TALK;
    writeIn(stage, rng.pick(senders), time, fillSlots(rng.pick(own), slots));
    const noted = [...stop.resembles.noted, ...twins.resembles.noted];
    if (bystanders.has(contact) && slots.other !== fullName(contact) && rng.chance(0.4))
      overlay.note(stage, contact.id, time, fillSlots(rng.pick(noted), slots));
  }
  const { disputed, deliberate, "on-hold": hold } = EXCEPTION_WORDINGS;
  for (const { id, collection, from, to } of notebooksIn(stage)) {
    if ((collection !== "invoices" && collection !== "deals") || survey.isLabelled(id) || !rng.chance(0.12)) continue;
    const record = survey.get(collection, id);
    const [time] = overlay.workingTimes(rng, 1, from, to) ?? [];
    if (time === undefined || ("number" in record && !isLive(record))) continue;
    const [names, wordings] =
      "number" in record
        ? [namesOfInvoice(record).slice(0, 2), [...disputed.resembles.noted, ...deliberate.resembles.noted]]
        : [namesOfDeal(record), hold.resembles.noted];
    const first = survey.contactsOf(record.customerId)[0]?.firstName ?? "the customer";
    overlay.note(stage, id, time, fillSlots(rng.pick(wordings), { it: rng.pick(names), first }));
  }
};

/** Finished to-dos, answered calls and emails between staff that change nothing. */
export const addOrdinaryJottings = (stage: PressureStage): void => {
  const { overlay, survey, rng } = stage;
  const { base, timezone } = overlay;
  const silent = silentAccounts(stage);
  const jot = (
    contact: Contact | undefined,
    since: number,
    text: string,
    leave: (jotting: Jotting) => void,
    until = overlay.now,
  ): void => {
    if (contact === undefined || contact.customerId === null || !rng.chance(0.25)) return;
    const from = Math.max(since, Date.parse(contact.createdAt), overlay.daysAgo(60));
    const to = Math.min(until, overlay.daysAgo(silent.has(contact.customerId) ? 33 : 0));
    const [time] = overlay.workingTimes(rng, 1, from, to) ?? [];
    if (time === undefined) return;
    const author = rng.pick(overlay.officeAt(time));
    leave({ author, contact, time, text: fillSlots(text, { first: contact.firstName }) });
  };
  const inTodo = (id: string) => (jotting: Jotting) => void leaveInTodo(stage, jotting, id);
  const inPassing = (it = ""): string => fillSlots(rng.pick(REMARKS_IN_PASSING), { it, first: "{first}" });
  const aboutDocument = (id: string, name: string | undefined, contact: Contact | undefined, since: number): void => {
    jot(contact, since, inPassing(name), inTodo(id));
    jot(contact, since, inPassing(name), (jotting) => leaveInMemo(stage, jotting));
  };
  const personAt = (customerId: string | null): Contact | undefined => survey.contactsOf(customerId)[0];
  for (const contact of base.contacts) {
    jot(contact, 0, rng.pick(ORDINARY_NOTES.contacts), inTodo(contact.id));
    if (couldRing(stage, contact))
      jot(contact, 0, rng.pick(ORDINARY_NOTES.contacts), (jotting) => leaveInCall(stage, jotting));
  }
  for (const { id, collection, from, to } of notebooksIn(stage)) {
    if (collection === "deals" && to > overlay.daysAgo(60)) {
      const contact = survey.get("contacts", survey.get(collection, id).contactId);
      jot(contact, from, rng.pick(ORDINARY_NOTES.deals), inTodo(id), to);
    } else if (collection === "jobs") {
      jot(personAt(survey.get(collection, id).customerId), from, rng.pick(ORDINARY_NOTES.jobs), inTodo(id));
    } else if (collection === "invoices") {
      const invoice = survey.get(collection, id);
      if (isPayable(invoice)) aboutDocument(id, namesOfInvoice(invoice)[0], personAt(invoice.customerId), from);
    }
  }
  for (const quote of base.quotes) {
    if (quote.sentAt === null || Date.parse(quote.sentAt) < overlay.daysAgo(60)) continue;
    const contact = survey.get("contacts", survey.get("deals", quote.dealId).contactId);
    aboutDocument(quote.id, namesOfQuote(quote, vocabularyOf(base).quote)[0], contact, Date.parse(quote.sentAt));
  }
  for (const payment of base.payments) {
    const since = Date.parse(payment.receivedAt);
    if (since < overlay.daysAgo(20)) continue;
    const text = fillSlots(rng.pick(EXCEPTION_WORDINGS["payment-for"].resembles.noted), {
      it: namesOfPayment(payment, timezone)[0],
    });
    jot(personAt(payment.customerId), since, text, inTodo(payment.id));
  }
};
