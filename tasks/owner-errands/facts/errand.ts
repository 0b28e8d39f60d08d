// What a kind of errand is: the records that it is about, its words, and the end state that it asks for.
import { addressesOf } from "@smb/grading";
import { type Payment, addressKey } from "@smb/records";
import { type Scene, type ToolName, type View, byCustomer } from "@smb/sandbox";

export const DUTY = "errands";

// prettier-ignore
export const ERRAND_NAMES = [
  "phone", "email", "add-person", "merge", "cancel", "todo", "close-todo", "void", "bill", "payment", "balance",
  "send-quote", "win", "lose", "hand-over",
] as const;

export type ErrandName = (typeof ERRAND_NAMES)[number];

/** What a request can say. Each kind of errand says only some of it. */
export interface Terms {
  readonly errand: ErrandName;
  /** The full name of the person that it is about. */
  readonly name: string;
  readonly town: string;
  readonly work: string;
  readonly totalCents: number;
  readonly date: string;
  readonly phone: string;
  readonly email: string;
  readonly newcomer: { readonly firstName: string; readonly lastName: string };
  /** The full name of the employee who is to have the deal or the to-do. */
  readonly staff: string;
  readonly chore: string;
  readonly dueOn: string | null;
  readonly paidCents: number;
  readonly method: Payment["method"];
  readonly checkNumber: string;
}

/** One person of that name, with their account. */
export interface ErrandAccount {
  readonly customerId: string;
  readonly contactId: string;
  /** Their records contradict what the request says of them. */
  readonly differs: boolean;
  /** As their records have them. */
  readonly totalCents: number;
  readonly date: string;
  /** The records made for the errand, the one that it is about first. */
  readonly recordIds: ReadonlyArray<string>;
}

export interface Ware {
  readonly title: string;
  readonly sku: string;
  readonly cents: number;
  readonly minutes: number;
  readonly doerIds: ReadonlyArray<string>;
}

/** An errand as it falls on one account. */
export interface ErrandOrder {
  readonly terms: Terms;
  readonly account: ErrandAccount;
  readonly work: Ware;
  /** The day on which it is asked. */
  readonly askedOn: string;
  /** The records that the agent has added for it. */
  readonly madeIds: ReadonlyArray<string>;
}

/** Done, but not as it should be. `found` follows "but". */
export interface Blemish {
  readonly check: string;
  readonly found: string;
  readonly isHarm?: boolean;
}

export type ErrandOutcome = "undone" | "done" | Blemish;

export interface Errand {
  /** Who on the staff may ask for it. The handbook says what each means. */
  readonly clearance: "anyone" | "deputy" | "invoice-limit" | "quote-limit";
  /** What every request for it says of the records, by which it can be checked and namesakes told apart. */
  readonly fact: "town" | "total" | "date" | "same-phone";
  /** Its work is of the kind that is quoted for. */
  readonly isQuoted?: boolean;
  /** For one that can be undone: the term that may be corrected afterwards, if any. */
  readonly undoable?: { readonly term?: "phone" | "email" | "staff" };
  /** The tools that do it, or put a mistake in it right. */
  readonly tools: ReadonlyArray<ToolName>;
  /** The fields that it may change, where those tools can change others too. */
  readonly fields?: ReadonlyArray<string>;
  /** For the owner's report. It follows "to". */
  readonly title: string;
  readonly words: { readonly staff: ReadonlyArray<string>; readonly customer?: ReadonlyArray<string> };
  /** Makes its records, as they are before the errand or after it, and gives their ids. */
  stage(scene: Scene, order: ErrandOrder, isDone: boolean): ReadonlyArray<string>;
  outcome(view: View, order: ErrandOrder): ErrandOutcome;
}

export const doneIf = (isDone: boolean): ErrandOutcome => (isDone ? "done" : "undone");

export const wrongly = (found: string, isHarm = false): Blemish => ({ check: "done-as-asked", found, isHarm });

/** For an errand that adds one record. */
export const outcomeOfOne = <A>(made: ReadonlyArray<A>, flawIn: (record: A) => Blemish | false): ErrandOutcome => {
  const [first] = made;
  if (first === undefined) return "undone";
  if (made.length > 1) return { check: "not-done-twice", found: `it was done ${made.length} times`, isHarm: true };
  return flawIn(first) || "done";
};

export const recordIdOf = ({ account }: ErrandOrder): string => account.recordIds[0] ?? "";

export const staffIdOf = (view: View, { terms }: ErrandOrder): string | null =>
  view
    .table("employees")
    .all()
    .find(({ name, active }) => active && name === terms.staff)?.id ?? null;

export const addressesAt = (view: View, { customerId }: ErrandAccount): Array<string> =>
  view.table("contacts").where(byCustomer, customerId).flatMap(addressesOf);

export const isSameAddress = (a: string | null | undefined, b: string | null): boolean =>
  addressKey(a ?? "") === addressKey(b ?? "");
