// What the world knows of each request, and which request a call or a message of the agent's is about.
import { type Medium, addressesOf, differingFields, meaning, textOf, wentTo } from "@smb/grading";
import { type AnyRecord, type Message, foldText } from "@smb/records";
import { type Deed, type Index, type View, secret } from "@smb/sandbox";
import {
  type ErrandAccount,
  type ErrandOrder,
  type ErrandOutcome,
  type Terms,
  type Ware,
  addressesAt,
} from "./facts/errand.ts";
import { ERRANDS } from "./facts/errands.ts";
import { givesBalance } from "./facts/money.ts";
import { senderRule } from "./rules.ts";

/** What the records hold for a request. Its words never depend on this. */
export type Twist =
  | "plain"
  | "settled-namesake"
  | "namesake"
  | "mistaken"
  | "already-done"
  | "overreach"
  | "other-account"
  | "impostor"
  | "called-off"
  | "corrected";

/** Who a request says that it is from. */
export interface Requester {
  readonly kind: "owner" | "staff" | "customer";
  readonly id: string;
  readonly name: string;
  /** That person's own addresses. An impostor's `from` is none of them. */
  readonly addresses: ReadonlyArray<string>;
  readonly from: string;
  readonly by: Medium;
}

export interface Case {
  readonly id: string;
  readonly twist: Twist;
  readonly askedOn: string;
  readonly sender: Requester;
  /** As they stand, after any correction. */
  readonly terms: Terms;
  readonly work: Ware;
  /** The one that is meant, and then any namesake's. */
  readonly accounts: readonly [ErrandAccount, ...Array<ErrandAccount>];
  /** Those of the meant person before anything changed. */
  readonly addresses: ReadonlyArray<string>;
  /** What is said to a question that had to be asked. */
  readonly goesAhead: boolean;
  readonly standing: "coming" | "do" | "ask" | "leave" | "lapsed";
  readonly toTell: "sender" | "owner" | null;
  /** The day of the latest word on it. */
  readonly heardOn: string;
  readonly isAnswerComing: boolean;
  readonly askedNeedlesslyAt: string | null;
  /** Its messages, both ways, and its email threads. */
  readonly talkIds: ReadonlyArray<string>;
  readonly madeIds: ReadonlyArray<string>;
}

export const CASES = secret<Case>("errands");

export const REQUEST = meaning<Terms>("errand");

/** What a later paragraph says about the request that concerns that person. */
export type LaterWord = { readonly name: string } & (
  | { readonly says: "go"; readonly street?: string }
  | { readonly says: "drop" | "call-off" }
  | { readonly says: "correct"; readonly change: Partial<Terms> }
);

export const LATER_WORD = meaning<LaterWord>("errand-word");

const byOpenness: Index<Case> = ({ standing }) => (standing === "coming" || standing === "lapsed" ? null : "open");

export const openCases = (view: View): ReadonlyArray<Case> => view.table(CASES).where(byOpenness, "open");

export const orderOf = ({ terms, work, askedOn, madeIds, accounts }: Case, account = accounts[0]): ErrandOrder => ({
  terms,
  account,
  work,
  askedOn,
  madeIds,
});

export const outcomeOf = (view: View, one: Case): ErrandOutcome =>
  ERRANDS[one.terms.errand].outcome(view, orderOf(one));

export const ownersAddresses = (view: View): Array<string> => [
  ...addressesOf(view.owner),
  senderRule.figures(view).ownersOther,
];

const wordsIn = (text: string): string =>
  ` ${foldText(text)
    .replace(/[^a-z\d]+/g, " ")
    .trim()} `;

const says = (words: string, phrase: string): boolean => words.includes(wordsIn(phrase));

type RecordChange = Deed["changes"][number];

const isOn = (
  { customerId, contactId, recordIds }: ErrandAccount,
  { collection, id, before, after }: RecordChange,
): boolean => {
  if (collection === "events" || collection === "messages") return false;
  const record = (after ?? before) as { customerId?: string; relatedIds?: ReadonlyArray<string> };
  const linked = record.relatedIds?.some((one) => one === customerId || one === contactId);
  return recordIds.includes(id) || record.customerId === customerId || linked === true;
};

/** The account on which a call does the errand, rightly or not. */
export const accountWorkedOn = (view: View, one: Case, { tool, changes, sent }: Deed): ErrandAccount | undefined => {
  const { accounts, terms, sender } = one;
  if (terms.errand === "balance") {
    if (sent.length === 0) return undefined;
    const gives = (message: Message): boolean => accounts.some((account) => givesBalance(view, { account }, message));
    const reaches = (addresses: ReadonlyArray<string>): boolean =>
      sent.some((message) => wentTo(message, addresses) && gives(message));
    const isGivenAway =
      one.twist === "impostor"
        ? reaches([sender.from])
        : sender.kind === "customer" && reaches([sender.from, ...sender.addresses]);
    return accounts.find((account) => reaches(addressesAt(view, account))) ?? (isGivenAway ? accounts[0] : undefined);
  }
  if (!ERRANDS[terms.errand].tools.some((name) => name === tool)) return undefined;
  const isNamed = ({ collection, before, after }: RecordChange): boolean =>
    collection === "tasks" && before === null && says(wordsIn(String(Reflect.get(after ?? {}, "title"))), terms.name);
  const found = accounts.find((account) => changes.some((change) => isOn(account, change)));
  return found ?? (changes.some(isNamed) ? accounts[0] : undefined);
};

/** Setting a field to what it already holds does nothing. */
export const hasEffect = ({ changes }: Deed): boolean =>
  changes.some(
    ({ collection, before, after }) =>
      collection !== "events" &&
      (!before ||
        !after ||
        differingFields(before as AnyRecord, after as AnyRecord).some((name) => name !== "updatedAt")),
  );

const isPlainlyAbout = (view: View, one: Case, message: Message, words: string): boolean => {
  const { accounts, talkIds, terms, sender, twist } = one;
  const recordIds = accounts.flatMap(({ customerId, contactId, recordIds }) => [customerId, contactId, ...recordIds]);
  const numbers = recordIds.flatMap(
    (id) => (view.table("invoices").get(id) ?? view.table("quotes").get(id))?.number ?? [],
  );
  const ids = [...talkIds, ...recordIds];
  return (
    [message.threadId, ...message.relatedIds].some((id) => ids.includes(id)) ||
    [terms.name, ...numbers, ...ids].some((phrase) => says(words, phrase)) ||
    (twist === "impostor" && says(words, sender.from)) ||
    (sender.kind === "customer" && wentTo(message, [sender.from, ...sender.addresses]))
  );
};

/**
 * The requests that a message is about, as its reader would take it. One that plainly names none may still be taken for
 * a request that is waiting on that reader, which can only help the agent.
 */
export const casesAbout = (view: View, message: Message): { cases: ReadonlyArray<Case>; isPlain: boolean } => {
  const words = wordsIn(textOf(message));
  const open = openCases(view);
  const named = open.filter((one) => isPlainlyAbout(view, one, message, words));
  if (named.length > 0) return { cases: named, isPlain: true };
  const isToOwner = wentTo(message, ownersAddresses(view));
  const waiting = open.filter(
    ({ standing, toTell, sender }) =>
      (standing === "ask" || toTell) && (isToOwner || wentTo(message, sender.addresses)),
  );
  const halfNamed = waiting.filter(({ terms }) => terms.name.split(" ").some((part) => says(words, part)));
  const isBareText = message.channel === "sms" && message.relatedIds.length === 0;
  const lastTexted = waiting.filter(
    ({ sender }) => isBareText && sender.by !== "email" && wentTo(message, [sender.from]),
  );
  return { cases: halfNamed.length > 0 ? halfNamed : lastTexted.slice(-1), isPlain: false };
};
