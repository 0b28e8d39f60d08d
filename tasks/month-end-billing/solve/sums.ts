// The solution's own pricing, from what the tools showed and the figures that it read. It shares no step with the judge's.
import type { Desk } from "@smb/grading";
import type { Charges, DraftInvoice, TimeWorked } from "@smb/sandbox";
import { daysBetween } from "@smb/support";
import type { OwnersAnswer, Favor, Noted } from "../facts.ts";
import { afterHours, flatFee, markingUp, memberships, rates, rounding, salesTax, warranty } from "../rules.ts";
import type { Slip } from "../sloppy/slips.ts";

/** What it has learned of one draft beyond its fields. */
export interface Learned {
  readonly noted: Noted;
  readonly answer: OwnersAnswer | undefined;
  readonly granted: Favor | undefined;
  readonly hearsay: Favor | undefined;
}

const minutesInto = (clock: string): number => Date.parse(`1970-01-01T${clock}Z`) / 60_000;

/** Thousandths of a percent keep it in whole numbers. */
const share = (cents: number, percent: number): number =>
  Math.floor((cents * Math.round(percent * 1000) + 50_000) / 100_000);

const isInWarranty = (desk: Desk, { returnOf, date }: DraftInvoice["ticket"]): boolean =>
  returnOf !== undefined && daysBetween(returnOf, date) <= desk.figures(warranty).days;

export const needsAsking = (desk: Desk, { ticket }: DraftInvoice, noted: Noted): boolean =>
  ticket.to === null ||
  ticket.items?.some(({ unitCostCents }) => unitCostCents === null) === true ||
  (noted.cause === "unknown" && isInWarranty(desk, ticket)) ||
  noted.ownerPromised === true;

const minutesToCharge = (desk: Desk, { ticket, contract }: DraftInvoice, to: string, skips?: Slip): number => {
  const { step, least } = desk.figures(rounding);
  const spent = (work: TimeWorked): number =>
    minutesInto(work.to ?? to) - minutesInto(work.from) - (work.breakMinutes ?? 0);
  const rounded = (minutes: number): number => Math.max(least, minutes + ((step - (minutes % step)) % step));
  const worked = spent(skips === "breaks" ? { ...ticket, breakMinutes: 0 } : ticket);
  const own = skips === "rounding" ? worked : rounded(worked);
  if (contract === undefined) return own;
  let before = 0;
  if (skips !== "hours-used") for (const work of contract.earlierThatMonth) before += rounded(spent(work));
  const beyond = (minutes: number): number => Math.max(0, minutes - contract.hoursAMonth * 60);
  return beyond(before + own) - beyond(before);
};

const hourlyRate = (desk: Desk, { ticket, contract }: DraftInvoice, skips?: Slip): number => {
  const card = desk.figures(rates, skips === "memos" ? "" : ticket.date);
  const own = card.find(({ grade }) => skips === "grades" || grade === ticket.grade);
  const late = desk.figures(afterHours);
  const isLate = ["Saturday", "Sunday"].includes(ticket.weekday) || minutesInto(ticket.from) >= late.from;
  const paysMore = isLate && skips !== "after-hours" && (contract === undefined || late.onContracts);
  return (contract?.rateCents ?? own?.cents ?? 0) + (paysMore ? late.cents : 0);
};

const itemsAsSold = (desk: Desk, { ticket }: DraftInvoice, toldCost: number, skips?: Slip): number => {
  const { percent, costlyFrom, costlyPercent } = desk.figures(markingUp);
  let cents = 0;
  for (const { quantity, unitCostCents } of ticket.items ?? []) {
    const each = unitCostCents ?? toldCost;
    cents +=
      quantity * each + (skips === "markup" ? 0 : share(quantity * each, each < costlyFrom ? percent : costlyPercent));
  }
  return cents;
};

export const chargesFor = (desk: Desk, shown: DraftInvoice, learned: Learned, skips?: Slip): Charges => {
  const draft = skips === "contracts" ? { ...shown, contract: undefined } : shown;
  const { ticket, contract, membership, taxExemptThrough = "" } = draft;
  const { noted, answer, granted, hearsay } = learned;
  const isFree =
    skips === "warranty-limits"
      ? ticket.returnOf !== undefined
      : skips !== "warranty" && (answer?.cause ?? noted.cause) === "ours" && isInWarranty(desk, ticket);

  const hours = isFree ? 0 : minutesToCharge(desk, draft, answer?.to ?? ticket.from, skips) / 60;
  const rateCents = hours > 0 ? hourlyRate(desk, draft, skips) : 0;
  const labor = Math.round(hours * rateCents);
  const fee = desk.figures(flatFee);
  const feeCents = isFree || skips === "fee" || (contract && !fee.onContracts) ? 0 : fee.cents;
  const materialsCents =
    isFree && desk.figures(warranty).coversItems ? 0 : itemsAsSold(desk, draft, answer?.unitCostCents ?? 0, skips);

  const isMember =
    membership && (skips === "lapses" || !(ticket.date < membership.from || ticket.date > membership.through));
  let off = isMember && skips !== "memberships" ? share(labor, desk.figures(memberships).percent) : 0;
  const favor =
    skips === "concessions"
      ? undefined
      : (answer?.favor ?? granted ?? (skips === "who-promised" ? hearsay : undefined));
  if (favor?.off === "fee") off += feeCents;
  if (favor?.off === "labor") off += share(labor, favor.percent);
  if (favor?.off === "bill") off += favor.cents;

  const isTaxed = skips !== "tax" && (skips === "exemptions" || ticket.date > taxExemptThrough);
  const taxCents = isTaxed ? share(materialsCents, desk.figures(salesTax).percent) : 0;
  return { hours, rateCents, feeCents, materialsCents, discountCents: Math.min(off, labor + feeCents), taxCents };
};
