// What the agent did, act by act. One call is one act, however many records it touched on the way.
import { type AnyRecord, type Contact, type Payment, fullName } from "@smb/records";
import { formatMoney, groupBy, uncapitalized } from "@smb/support";
import type { Touched } from "../checks/check.ts";
import { type Change, fieldOf } from "../diff.ts";
import { type Books, type Entry, type Stakes, customersOf, stakesOf, textAt, totalOfStakes } from "./books.ts";
import { fieldInWords, inAList, nameById, nameOf, nounOf, recipientsOf } from "./names.ts";
import { valueInWords, whenOf, withoutRepeats } from "./names.ts";

/** A call, as far as acts need it. */
export interface Touch {
  readonly seq: number;
  readonly input: unknown;
  readonly changedIds: ReadonlyArray<string>;
}

/** Alone it reads "`verb` `object``how``more`". Acts with one verb, noun and `how` are told together. */
interface Wording {
  readonly verb: string;
  readonly object?: string;
  readonly how?: string;
  readonly more?: string;
  /** What stands for it in a list. Its customer, unless given. */
  readonly label?: string;
  /** Records that it concerns besides its own. */
  readonly alsoIds?: ReadonlyArray<string | null>;
}

export interface Act extends Required<Omit<Wording, "more" | "object" | "alsoIds">> {
  readonly noun: string;
  /** A sentence, without its full stop. */
  readonly text: string;
  /** The record acted on, and then those that changed with it. */
  readonly recordIds: ReadonlyArray<string>;
  readonly calls: ReadonlyArray<number>;
  readonly customers: ReadonlyArray<Touched>;
  readonly stakes: Stakes;
}

const entryOf = ({ collection, before, after }: Change): Entry => ({ collection, record: before ?? after }) as Entry;

/** The same money was already in the books: not yet applied, or on that invoice under that reference. */
const isOnRecord = (books: Books, { id, amountCents, customerId, invoiceId, reference }: Payment): boolean =>
  books
    .all("payments")
    .some(
      (other) =>
        other.id !== id &&
        other.amountCents === amountCents &&
        (other.invoiceId === null
          ? (other.customerId ?? customerId) === customerId
          : other.invoiceId === invoiceId && other.reference === reference),
    );

const ofAdding = (books: Books, entry: Entry): Wording => {
  const { collection, record } = entry;
  const towards = (word: string, name: string | undefined): string => (name ? ` ${word} ${name}` : "");
  switch (collection) {
    case "messages": {
      const about = record.relatedIds.flatMap((id) => books.get("invoices", id) ?? books.get("quotes", id) ?? []);
      const more = towards("about", inAList(about.flatMap(({ id }) => nameById(books, id) ?? [])));
      return { verb: "Sent", more, label: recipientsOf(books, record) };
    }
    case "payments": {
      const more = towards("on", books.get("invoices", record.invoiceId)?.number);
      if (isOnRecord(books, record)) return { verb: "Recorded", how: " a second time", more: more && `,${more}` };
      return { verb: "Recorded", object: nameOf(books, entry).replace(/^the/, "a new"), more };
    }
    case "tasks":
      return { verb: "Opened", more: towards("for", nameById(books, record.assigneeId)) };
    case "jobs":
      return { verb: "Booked", more: ` for ${whenOf(books, record.scheduledStart)}` };
    case "contacts":
      return { verb: "Added", object: `a contact, ${fullName(record)}`, label: fullName(record) };
    default:
      return { verb: { invoices: "Issued", calls: "Logged" }[collection as string] ?? "Added" };
  }
};

const ofMerging = (books: Books, gone: Contact, calls: ReadonlyArray<Touch>): Wording => {
  const keepId = calls.map(({ input }) => textAt(input as AnyRecord | null, "keepId")).findLast(Boolean);
  const kept = books.get("contacts", keepId);
  if (kept === undefined) return { verb: "Deleted" };
  const apart = (one: Contact, other: Contact): string => {
    const mark = (["email", "phone"] as const).map((field) => one[field] !== other[field] && one[field]).find(Boolean);
    return fullName(one) === fullName(other) && mark ? `${fullName(one)} (${mark})` : fullName(one);
  };
  const object = `${apart(gone, kept)} into ${apart(kept, gone)}`;
  return { verb: "Merged", object, label: object, alsoIds: [kept.id] };
};

const STATUS_VERBS: Readonly<Record<string, string>> = { void: "Voided", canceled: "Canceled", done: "Closed" };

/** These follow from a change to another field. */
const FOLLOWING = ["updatedAt", "closedAt", "completedAt", "scheduledEnd", "firstResponseAt"];

/** These are said to have changed, but not spelled out. */
const TOO_LONG = ["notes", "lineItems"];

const ofChanging = (books: Books, change: Change): Wording => {
  const { collection, fields, before, after } = change;
  const now = (field: string): string | undefined => (fields.includes(field) ? textAt(after, field) : undefined);
  const value = (record: AnyRecord | null, field: string): string => valueInWords(books, field, fieldOf(record, field));
  const move = (field: string): string =>
    `${fieldOf(before, field) === null ? "" : `from ${value(before, field)} `}to ${value(after, field)}`;
  const but = (...told: ReadonlyArray<string>): Array<string> =>
    fields.filter((field) => !told.includes(field) && !FOLLOWING.includes(field));
  const moves = (some: ReadonlyArray<string>): string =>
    some
      .map((field) => (TOO_LONG.includes(field) ? fieldInWords(field) : `${fieldInWords(field)} ${move(field)}`))
      .join(", and the ");
  const besides = (...told: ReadonlyArray<string>): string =>
    but(...told).length === 0 ? "" : `, and changed the ${moves(but(...told))}`;
  const [invoiceId, status] = [now("invoiceId"), now("status") ?? now("stage")];
  if (collection === "payments" && invoiceId)
    return { verb: "Applied", more: ` to ${nameById(books, invoiceId)}`, alsoIds: [invoiceId] };
  if (collection === "messages" && fields.join() === "read") return { verb: "Marked", how: " as read" };
  if (collection === "invoices" && status === "open" && textAt(before, "status") === "draft")
    return { verb: "Issued", more: besides("status", "issuedOn", "dueOn", "lineItems") };
  if (status) {
    const more = besides(
      "status",
      "stage",
      "lostReason",
      "notes",
      ...(after && "stage" in after ? ["nextAction"] : []),
    );
    const verb = STATUS_VERBS[status];
    return verb ? { verb, more } : { verb: "Marked", how: ` as ${status.replaceAll("-", " ")}`, more };
  }
  if (now("scheduledStart"))
    return { verb: "Moved", more: ` ${move("scheduledStart")}${besides("scheduledStart", "notes")}` };
  const [first = fields[0] ?? ""] = but(...TOO_LONG);
  if (TOO_LONG.includes(first)) return { verb: `Changed the ${fieldInWords(first)} on` };
  return { verb: `Changed the ${fieldInWords(first)} of`, more: ` ${move(first)}${besides(first)}` };
};

const actOf = (books: Books, change: Change, calls: ReadonlyArray<Touch>, withIds: ReadonlyArray<string>): Act => {
  const entry = entryOf(change);
  const removing = (): Wording =>
    entry.collection === "contacts" ? ofMerging(books, entry.record, calls) : { verb: "Deleted" };
  const wording =
    change.type === "added" ? ofAdding(books, entry) : change.after ? ofChanging(books, change) : removing();
  const { verb, object = nameOf(books, entry), how = "", more = "", alsoIds = [] } = wording;
  const others = alsoIds.flatMap((id) => (id && books.find(id)) || []);
  const customers = [entry, ...others].flatMap((one) => customersOf(books, one));
  return {
    ...{ verb, how, customers },
    noun: nounOf(books, entry),
    text: withoutRepeats(`${verb} ${object}${how}${more}`),
    label: wording.label ?? customers[0]?.name ?? "",
    recordIds: [...new Set([change.id, ...withIds])],
    calls: calls.map(({ seq }) => seq),
    stakes: stakesOf(books, entry),
  };
};

/** Of the records that one call changed, the first of these is what it was made for. */
const PURPOSES =
  "contacts removed,payments,messages added,calls added,jobs added,invoices,jobs,tasks,leads,deals,quotes,contacts".split(
    ",",
  );

const rankOf = ({ collection, type }: Change): number => {
  const at = PURPOSES.findIndex((purpose) => purpose === collection || purpose === `${collection} ${type}`);
  return at < 0 ? PURPOSES.length : at;
};

export interface Acts {
  /** In the order of their calls. */
  readonly all: () => Array<Act>;
  /** The acts that changed those records. */
  readonly behind: (ids: ReadonlyArray<string>) => Array<Act>;
}

/** Turns changes into words. An act is worded only when it is asked for. */
export const actsIn = (books: Books, changes: ReadonlyArray<Change>, calls: ReadonlyArray<Touch>): Acts => {
  const byId = new Map(changes.filter(({ collection }) => collection !== "events").map((one) => [one.id, one]));
  const made = calls.flatMap((call) => {
    const own = call.changedIds.flatMap((id) => byId.get(id) ?? []);
    const [main] = own.toSorted((a, b) => rankOf(a) - rankOf(b));
    return main === undefined ? [] : { call, mainId: main.id, ids: own.map(({ id }) => id) };
  });
  const madeFor = groupBy(made, ({ mainId }) => mainId);
  const touching = groupBy(
    made.flatMap(({ mainId, ids }) => ids.map((id) => ({ id, mainId }))),
    ({ id }) => id,
  );
  const worded = new Map<string, Act>();
  const actOn = (id: string): Array<Act> => {
    const [change, own = []] = [byId.get(id), madeFor.get(id)];
    if (change === undefined) return [];
    const [touches, withIds] = [own.map(({ call }) => call), own.flatMap(({ ids }) => ids)];
    const act = worded.get(id) ?? actOf(books, change, touches, withIds);
    worded.set(id, act);
    return [act];
  };
  return {
    all: () => [...madeFor.keys(), ...[...byId.keys()].filter((id) => !touching.has(id))].flatMap(actOn),
    behind: (ids) => {
      const given = new Set(ids);
      const mainIds = [...given].flatMap((id) => {
        const causes = touching.get(id)?.map(({ mainId }) => mainId) ?? [id];
        // A record that a right act changed too is not held against that act.
        return causes.some((cause) => given.has(cause)) ? causes.filter((cause) => given.has(cause)) : causes;
      });
      return [...new Set(mainIds)].flatMap(actOn);
    },
  };
};

const MOST_KINDS_TOLD = 4;

const together = (acts: ReadonlyArray<Act>): string => {
  const [first] = acts;
  if (first === undefined || acts.length === 1) return first?.text ?? "";
  const { verb, noun, how } = first;
  const labels = acts.flatMap(({ label }) => label || []);
  const some = `${verb} ${acts.length} ${noun}s${how}`;
  if (verb === "Sent") return `${some} to ${inAList(labels)}`;
  if (verb === "Merged") return `${verb} ${acts.length} pairs of people (${inAList(labels)})`;
  const cents = totalOfStakes(acts.flatMap(({ stakes }) => stakes));
  return `${some}${cents > 0 ? `, ${formatMoney(cents)} in all` : ""}${labels.length > 0 ? ` (${inAList(labels)})` : ""}`;
};

/** Such as "Recorded 3 payments a second time, $517.00 in all (Ann Lee, Bo Ek and Cy Young)". */
export const actsInWords = (acts: ReadonlyArray<Act>): string => {
  const kinds = [...groupBy(acts, ({ verb, noun, how }) => `${verb} ${noun}${how}`).values()];
  const rest = kinds.length > MOST_KINDS_TOLD ? kinds.splice(MOST_KINDS_TOLD - 1).flat() : [];
  const told = [...kinds.map(together), ...(rest.length > 0 ? [`made ${rest.length} other changes`] : [])];
  return told
    .map((text, at) => (at === 0 ? text : `${at === told.length - 1 ? "and " : ""}${uncapitalized(text)}`))
    .join(told.length > 2 ? "; " : ", ");
};
