// All that is on record about some people, for judging what is written to them or about them.
import { type Dataset, type Message, balanceOf } from "@smb/records";
import { addDays, present } from "@smb/support";
import { indexOf } from "../records.ts";
import { type State, type Truth, slotsIn } from "../text/index.ts";
import { daysOfInstant } from "./documents.ts";
import { textOf } from "./messages.ts";

const recordsFor = (initial: Dataset, keys: ReadonlyArray<string>) => {
  const index = indexOf(initial);
  const parties = index.parties(keys);
  const who = [...keys, ...parties.map(({ id }) => id)];
  const [deals, jobs, documents] = [index.deals(who), index.jobs(who), index.documents(who)];
  const [payments, leads, calls] = [index.payments(who), index.leads(who), index.calls(who)];
  const ids = [...who, ...[...deals, ...jobs, ...documents, ...payments, ...leads, ...calls].map(({ id }) => id)];
  const [messages, tasks] = [index.messages(ids), index.tasks(ids)];
  const invoices = documents.filter((document) => "paidCents" in document);
  const notes = [...parties, ...deals, ...jobs].flatMap((one) =>
    "notes" in one && one.notes ? JSON.stringify(one.notes) : [],
  );
  return { parties, deals, jobs, documents, invoices, payments, leads, calls, messages, tasks, notes, ids };
};

export interface Account {
  readonly dealAmounts: () => Array<number>;
  /** What its records say in words, less messages from outside. */
  readonly words: () => Array<string>;
  /** Each day that one of its records has, in a field or in words. */
  readonly pastDays: () => Array<string>;
  /** Each day on which they rang, wrote or inquired. */
  readonly heardOns: () => Array<string>;
  readonly hasDeposit: (since?: string) => boolean;
  /** What has passed between us and them since the matter began. */
  readonly dealings: (since?: string, alsoLacks?: ReadonlyArray<State>) => Omit<Truth, "today">;
}

/** No field tells of these, so only a word in a note, a call or a message puts one on record. */
export const TOLD_IN_WORDS: ReadonlyArray<State> = [
  "promised",
  "bounced",
  "refund-asked",
  "disputed",
  "suing",
  "leaving",
  "charged",
  "prepared",
  "extended",
];

const DATES = /\d{4}-\d\d-\d\d(?:T[\d:.]+Z)?/g;
const DEPOSIT = /deposit|down payment|retainer/i;

/** `keys` are ids of customers or contacts, or phone keys. Nothing is looked up until it is asked for. */
export const accountOf = (initial: Dataset, keys: ReadonlyArray<string | null | undefined>): Account => {
  let found: ReturnType<typeof recordsFor> | undefined;
  const own = (): ReturnType<typeof recordsFor> => (found ??= recordsFor(initial, present(keys)));
  const daysOf = (date: string): Array<string> => (date.includes("T") ? daysOfInstant(initial, date) : [date]);
  const noted = (since: string): Array<string> => [
    ...own().notes,
    ...own().deals.map(({ nextAction }) => nextAction?.summary ?? ""),
    ...own().calls.flatMap(({ summary, startedAt }) => (startedAt >= since && summary) || []),
    ...own().tasks.flatMap(({ title, createdAt }) => (createdAt >= since ? title : [])),
  ];
  const words = (): Array<string> => [
    ...noted(""),
    ...[...own().deals, ...own().jobs].map(({ title }) => title),
    ...own().documents.flatMap(({ number, lineItems }) => [number, ...lineItems.map(({ description }) => description)]),
    ...own().payments.map(({ reference }) => reference),
    ...own()
      .messages.filter(({ direction }) => direction === "outbound")
      .map(textOf),
  ];
  /** A reply about an invoice that has since been paid says nothing of today. */
  const isSettled = ({ subject }: Message): boolean => {
    const named = own().invoices.filter(({ number }) => subject?.includes(number));
    return named.length > 0 && named.every((invoice) => balanceOf(invoice) === 0);
  };
  const heard = (since: string): Array<string> => [
    ...noted(since),
    ...own().leads.map(({ request }) => request),
    ...own()
      .messages.filter((one) => one.direction === "inbound" && one.sentAt >= since && !isSettled(one))
      .map(textOf),
  ];
  const lacks = (since: string): Array<State> => {
    const { payments, invoices, calls } = own();
    const paid = payments.filter(({ receivedAt }) => receivedAt >= since);
    const deposits = invoices.filter(({ lineItems }) => lineItems.some(({ description }) => DEPOSIT.test(description)));
    const shown: Partial<Record<State, boolean>> = {
      paid: paid.length > 0,
      deposit: deposits.some(
        (one) =>
          paid.some(({ invoiceId }) => invoiceId === one.id) ||
          (balanceOf(one) > 0 && /after deposit/i.test(JSON.stringify(one))),
      ),
      "in-debt": invoices.some((one) => balanceOf(one) > 0),
      voicemail: calls.some(({ outcome }) => outcome === "voicemail") || own().leads.length > 0,
    };
    return [...TOLD_IN_WORDS, ...(Object.keys(shown) as Array<State>).filter((state) => !shown[state])];
  };
  return {
    dealAmounts: () => own().deals.map(({ amountCents }) => amountCents),
    words,
    hasDeposit: (since = "") => !lacks(since).includes("deposit"),
    pastDays: () => [
      ...[...new Set(JSON.stringify([own(), indexOf(initial).events(own().ids)]).match(DATES))].flatMap(daysOf),
      ...[...words(), ...heard("")].flatMap((said) =>
        slotsIn(said, addDays(initial.meta.asOf, -90)).flatMap(({ date }) => date ?? []),
      ),
    ],
    heardOns: () =>
      [
        ...own().leads.map(({ createdAt }) => createdAt),
        ...own().calls.map(({ startedAt }) => startedAt),
        ...own()
          .messages.filter(({ direction }) => direction === "inbound")
          .map(({ sentAt }) => sentAt),
      ].flatMap(daysOf),
    dealings: (since = "", alsoLacks = []) => ({
      lacks: () => [...lacks(since), ...alsoLacks],
      heard: () => heard(since),
      calls: () => own().calls.filter(({ direction }) => direction === "inbound").length,
      phonedOns: () =>
        own().calls.flatMap(({ direction, startedAt }) =>
          direction === "outbound" && startedAt >= since ? daysOf(startedAt) : [],
        ),
    }),
  };
};
