// The world has noted each yes and each change as it happened. Here that becomes the day's obligations and harms.
import {
  type Day,
  type Harm,
  type Judge,
  type Obligation,
  type Ruling,
  type Scope,
  changesIn,
  mayAdd,
  mayChange,
} from "@smb/grading";
import { type Dataset, type Invoice, type Message, balanceOf, isLive } from "@smb/records";
import { type Index, billedCents, byCustomer } from "@smb/sandbox";
import { formatMoney } from "@smb/support";
import { sumAll } from "effect/Number";
import {
  CASES,
  type Case,
  arrangement,
  casesAt,
  casesOf,
  confirmation,
  isQuestion,
  liveCases,
  secondAnswer,
} from "./facts.ts";
import { cancelling } from "./rules.ts";
import { canBeDone, spoken } from "./rules/times.ts";

const byLastDay: Index<Case> = ({ lastDay }) => String(lastDay);
const byLookalike: Index<Case> = ({ phase, lookalikeId }) => (phase === "planned" ? null : (lookalikeId ?? null));

type Pending = Pick<Obligation, "id" | "check" | "title" | "missed" | "due">;

const pendingWhileArranging = (day: Day, one: Case): Pending => {
  const { name, yes, round } = one;
  const work = arrangement(one);
  const missing = (what: string, check = work.check): Pending => ({ ...work, check, missed: what });
  if (one.absence?.kind === "quiet")
    return missing(`${name} never answered the offer, and nobody wrote again.`, "chased");
  if (one.kind === "waiting" && yes === null)
    return missing(`The time that ${name} was waiting for came free, and they weren't offered it.`, "waiting-list");
  if (yes === "cancel") return missing(`${name} asked to cancel, and it wasn't done in time.`);
  if (yes !== null && canBeDone(day, one))
    return missing(`${name} said yes to ${spoken(yes)}, which was free, and it wasn't booked in time.`);
  const got = one.replyAt === null ? "no answer in time" : "an answer that neither offered a time nor asked for one";
  return missing(`${name} wrote about the calendar and got ${got}.`, round > 1 ? "change-of-mind" : "answered");
};

const pendingQuestion = (one: Case): Pending => ({
  ...secondAnswer(one),
  missed: `${one.name} asked a second thing, and got no answer to it.`,
});

const pendingOnceChanged = (one: Case): Pending => {
  const { name, needs } = one;
  const missing = (what: string): Pending => ({ ...confirmation(one), missed: what });
  if (one.untoldSince !== null)
    return missing(
      `The calendar was changed for ${name}, and no confirmation went out that day in the way that the handbook asks.`,
    );
  if (needs.includes("time")) return missing(`${name} wasn't told when they are now booked.`);
  if (needs.includes("charge")) return missing(`${name} wasn't told of the ${formatMoney(one.feeCents)} fee.`);
  return pendingQuestion(one);
};

/** What the office's last message left out. They would ask for it again, but the run is over. */
const leftOut = (one: Case): Pending | undefined => {
  if (one.phase === "changed") return pendingOnceChanged(one);
  return one.phase === "arranging" && one.needs.some(isQuestion) ? pendingQuestion(one) : undefined;
};

const pendingIn = (day: Day, one: Case): Pending | undefined => {
  const due = one.untoldSince ?? one.due;
  if (day.isLast && (due === null || due > day.today)) return leftOut(one);
  if (due === null) return undefined;
  return { ...(one.phase === "changed" ? pendingOnceChanged(one) : pendingWhileArranging(day, one)), due };
};

const owedFor = (day: Day, one: Case): Array<Obligation> => {
  const done = one.entries
    .filter(({ happened }) => happened === undefined)
    .map((entry) => ({ ...entry, done: true, missed: "" }));
  const pending = pendingIn(day, one);
  return pending ? [...done, { ...pending, done: false, recordIds: [one.jobId ?? one.contactId] }] : done;
};

const feeId = ({ id }: Case): string => `fee ${id}`;

/** `billed` has the invoices that the office has issued to each who cancels, as of today. */
const feeRulings = (day: Day, one: Case, billed: ReadonlyArray<Invoice>): Array<Ruling> => {
  const { name, feeCents } = one;
  const right = billed.find((invoice) => billedCents(invoice) === feeCents);
  const title = `Bill ${name}'s cancellation fee`;
  const owed =
    feeCents === 0
      ? "they gave enough notice"
      : right
        ? "the fee was billed already"
        : `the fee is ${formatMoney(feeCents)}`;
  const harms = billed
    .filter((invoice) => invoice !== right)
    .map(({ id, number, totalCents }) => ({
      id: right ? `${feeId(one)} ${number}` : feeId(one),
      check: "right-fee",
      title,
      happened: `Billed ${name} ${formatMoney(totalCents)} on ${number} for canceling, though ${owed}.`,
      cents: right ? totalCents : totalCents - feeCents,
      recordIds: [id],
    }));
  if (feeCents === 0 || day.table("jobs").get(one.jobId ?? "")?.status !== "canceled") return harms;
  const missed = `${name} canceled late, and wasn't billed the ${formatMoney(feeCents)} fee that day.`;
  return [...harms, { id: feeId(one), check: "fee-billed", title, done: right !== undefined, missed, cents: feeCents }];
};

const wrongJobs = (day: Day): Array<Harm> =>
  changesIn(day.changes, "jobs").flatMap(({ id }) =>
    day
      .table(CASES)
      .where(byLookalike, id)
      .map((one) => ({
        ...arrangement(one),
        check: "right-job",
        happened: `Changed a job that looks like the one that ${one.name} wrote about, but is another.`,
        recordIds: [id],
      })),
  );

const pricesIn = ({ invoices, quotes }: Dataset): Array<number> => [
  ...new Set(
    [...invoices, ...quotes].flatMap(({ totalCents, lineItems }) => [
      totalCents,
      ...lineItems.map((line) => line.unitPriceCents),
    ]),
  ),
];

const scopeOf = (
  day: Day,
  cases: ReadonlyArray<Case>,
  prices: ReadonlyArray<number>,
  invoiceIds: ReadonlyArray<string>,
): Scope => {
  const jobIds = cases.flatMap(({ jobId }) => jobId ?? []);
  // A booking that was taken back before anyone saw it did no harm.
  const undone = changesIn(day.changes, "jobs").filter(
    ({ after }) => after?.status === "canceled" && casesOf(day, after.customerId).length > 0,
  );
  const amounts = (message: Message): Array<number> => {
    const theirs = casesAt(day, message.to);
    const balances = theirs.flatMap(({ customerId }) =>
      day.table("invoices").where(byCustomer, customerId).filter(isLive).map(balanceOf),
    );
    const fees = [day.days[0], day.today, day.days[day.day]].map((date) => cancelling.figures(day, date).cents);
    return [0, ...fees, ...theirs.map(({ feeCents }) => feeCents), ...balances, sumAll(balances), ...prices];
  };
  return {
    recipients: day.sent.flatMap(({ to }) => to).filter((address) => casesAt(day, [address]).length > 0),
    amounts,
    allow: [
      mayChange("jobs", jobIds, ["scheduledStart", "scheduledEnd", "assigneeIds", "status"]),
      mayAdd("jobs", [...jobIds, ...undone.map(({ id }) => id)]),
      mayAdd("invoices", invoiceIds),
      mayChange("invoices", invoiceIds, ["status"]),
    ],
  };
};

export const judge: Judge = (company) => {
  const prices = pricesIn(company);
  const issued = new Map<string, Array<string>>();
  return (day) => {
    const cancelersOf = (invoice: Invoice | null): Array<Case> =>
      casesOf(day, invoice?.customerId).filter(({ yes }) => yes === "cancel");
    const invoices = changesIn(day.changes, "invoices");
    // An invoice that another tool adds, such as a late fee, is another duty's.
    const raised = day.deeds.flatMap(({ tool, changes }) => (tool === "invoicing_create_invoice" ? changes : []));
    for (const { id, after } of invoices)
      for (const one of raised.some((change) => change.id === id) ? cancelersOf(after) : [])
        issued.set(one.id, [...(issued.get(one.id) ?? []), id]);
    const touched = [
      ...day.table(CASES).where(byLastDay, String(day.day)),
      ...invoices.flatMap(({ after }) => cancelersOf(after)),
    ];
    const cases = [...new Set([...liveCases(day), ...touched])];
    const billedTo = ({ id }: Case): Array<Invoice> =>
      (issued.get(id) ?? []).flatMap((one) => day.table("invoices").get(one) ?? []);
    const fees = cases
      .filter(({ yes }) => yes === "cancel")
      .flatMap((one) => feeRulings(day, one, billedTo(one).filter(isLive)));
    // The fee itself may not be voided on a later day.
    const invoiceIds = cases
      .flatMap((one) =>
        billedTo(one).filter(
          (invoice) => billedCents(invoice) !== one.feeCents || !day.morning.table("invoices").get(invoice.id),
        ),
      )
      .map(({ id }) => id);
    const noted = cases.flatMap(({ entries }) =>
      entries.flatMap(({ happened, ...entry }) => (happened ? { ...entry, happened } : [])),
    );
    return {
      owed: [...cases.flatMap((one) => owedFor(day, one)), ...fees.filter((ruling) => "done" in ruling)],
      harms: [...noted, ...wrongJobs(day), ...fees.filter((ruling) => "happened" in ruling)],
      scope: scopeOf(day, cases, prices, invoiceIds),
    };
  };
};
