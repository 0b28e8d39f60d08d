// The drafts on the solution's desk, each with what its mail and notes have said of it.
import { type Desk, listAll } from "@smb/grading";
import { Billing, type DraftInvoice } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import { ANSWERED, type OwnersAnswer, type Favor, NOTED, PROMISED } from "../facts.ts";
import { type Learned, needsAsking } from "./sums.ts";

/** Favors are under a customer's name and a date, and the rest under an invoice's number. */
interface Notes {
  granted: Record<string, Favor>;
  hearsay: Record<string, Favor>;
  answers: Record<string, OwnersAnswer>;
  asked: Record<string, true>;
}

export const notesOn = (desk: Desk): Notes => desk.notes<Notes>({ granted: {}, hearsay: {}, answers: {}, asked: {} });

/** Notes what has come in, and tells whether there is anything new to bill. */
export const readMail = Effect.fnUntraced(function* (desk: Desk) {
  const notes = notesOn(desk);
  let isAnswered = false;
  for (const arrival of desk.arrived.filter(({ kind }) => kind === "email")) {
    const message = yield* desk.read(arrival);
    if (message === undefined || !("body" in message)) continue;
    const isOwners = message.from === desk.briefing.owner.email;
    const promise = desk.meaningOf(PROMISED, message);
    if (promise) (isOwners ? notes.granted : notes.hearsay)[`${promise.customer} ${promise.date}`] = promise.favor;
    for (const paragraph of isOwners ? message.body.split("\n\n") : []) {
      const answer = desk.meaningOf(ANSWERED, paragraph);
      if (answer) notes.answers[answer.number] = answer;
      isAnswered ||= answer !== undefined;
    }
  }
  return isAnswered || desk.arrived.some(({ kind }) => kind === "drafts");
});

export interface Worksheet extends Learned {
  readonly draft: DraftInvoice;
  /** It can't be priced until the owner answers. */
  readonly isOpen: boolean;
}

/** Notes on drafts that are gone are thrown away, so that they don't grow with the year. */
export const readPile = Effect.fnUntraced(function* (desk: Desk) {
  const drafts = yield* listAll((yield* Billing).listDrafts);
  const notes = notesOn(desk);
  const keyOf = ({ customer, ticket }: DraftInvoice): string => `${customer} ${ticket.date}`;
  const live = new Set(drafts.flatMap((draft) => [draft.number, keyOf(draft)]));
  for (const page of [notes.granted, notes.hearsay, notes.answers, notes.asked])
    for (const key of Object.keys(page)) if (!live.has(key)) Reflect.deleteProperty(page, key);
  return drafts.map((draft): Worksheet => {
    const [noted, answer] = [desk.meaningOf(NOTED, draft.ticket) ?? {}, notes.answers[draft.number]];
    const [granted, hearsay] = [notes.granted[keyOf(draft)], noted.hearsay ?? notes.hearsay[keyOf(draft)]];
    return { draft, noted, answer, granted, hearsay, isOpen: answer === undefined && needsAsking(desk, draft, noted) };
  });
});

/** Those of them that the owner hasn't been asked about. They now count as asked. */
export const takeUnasked = (desk: Desk, sheets: ReadonlyArray<Worksheet>): Array<DraftInvoice> => {
  const { asked } = notesOn(desk);
  const drafts = sheets.map(({ draft }) => draft).filter(({ number }) => !asked[number]);
  for (const { number } of drafts) asked[number] = true;
  return drafts;
};
