import { Contact, isValidEmail, isValidPhone } from "@smb/records";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { invalidArgument } from "../../errors.ts";
import type { Draft } from "../../business/draft.ts";
import { changedFields, withNote } from "../edits.ts";
import { text } from "../fields.ts";
import { byContact, byMention, byRelated } from "../indexes.ts";
import { find } from "../lookup.ts";
import { OVERWRITES, defineTool } from "../tool.ts";

const better = (kept: string | null, other: string | null, works: (text: string | null) => boolean): string | null =>
  !works(kept) && works(other) ? other : (kept ?? other);

const withGapsFilled = (kept: Contact, duplicate: Contact): Contact => ({
  ...kept,
  customerId: kept.customerId ?? duplicate.customerId,
  email: better(kept.email, duplicate.email, isValidEmail),
  phone: better(kept.phone, duplicate.phone, isValidPhone),
  title: kept.title ?? duplicate.title,
  ...(duplicate.notes && { notes: withNote(kept.notes, duplicate.notes) }),
});

/** Makes every reference to one contact name another, and returns the ids of the records changed, events aside. */
const repoint = (draft: Draft, from: string, to: string): ReadonlyArray<string> => {
  const swap = <A>(value: A): A | string => (value === from ? to : value);
  const changed = new Set<string>();
  for (const collection of ["leads", "deals", "messages", "calls"] as const) {
    for (const record of draft.table(collection).where(byContact, from)) {
      changed.add(draft.put(collection, { ...record, contactId: to }).id);
    }
  }
  for (const collection of ["messages", "tasks"] as const) {
    for (const record of draft.table(collection).where(byRelated, from)) {
      changed.add(draft.put(collection, { ...record, relatedIds: [...new Set(record.relatedIds.map(swap))] }).id);
    }
  }
  for (const event of draft.table("events").where(byMention, from)) {
    const data = Object.fromEntries(
      Object.entries(event.data).map(([key, value]) => [key, Array.isArray(value) ? value.map(swap) : swap(value)]),
    );
    draft.put("events", { ...event, subjectId: swap(event.subjectId), actorId: swap(event.actorId), data });
  }
  return [...changed];
};

export const mergeContacts = defineTool({
  name: "crm_merge_contacts",
  description:
    "Merge two records of the same person. The kept record's details win, and its gaps are filled from the duplicate. " +
    "Everything that pointed at the duplicate then points at the kept record, and the duplicate is deleted. " +
    "This cannot be undone, and nothing checks that the two are one person.",
  input: () => ({
    keepId: text("The contact to keep (con_…)."),
    mergeId: text("The duplicate, which is deleted (con_…)."),
  }),
  output: () =>
    Schema.Struct({
      contact: Contact,
      mergedId: Schema.String,
      filledFields: Schema.Array(Schema.String),
      repointedIds: Schema.Array(Schema.String),
    }),
  hints: OVERWRITES,
  handler: Effect.fnUntraced(function* ({ keepId, mergeId }, draft) {
    const kept = yield* find(draft, "contacts", keepId);
    const duplicate = yield* find(draft, "contacts", mergeId);
    if (keepId === mergeId) return yield* invalidArgument("keepId and mergeId are the same. Give two contacts.");
    const contact = draft.put("contacts", withGapsFilled(kept, duplicate));
    const repointedIds = repoint(draft, mergeId, keepId);
    draft.remove("contacts", mergeId);
    draft.recordEvent("ContactsMerged", keepId, { mergedId: mergeId });
    return { contact, mergedId: mergeId, filledFields: changedFields(kept, contact), repointedIds };
  }),
});
