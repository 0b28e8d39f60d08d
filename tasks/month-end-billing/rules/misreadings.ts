// The ways in which a ticket gets mispriced. The world plants them in drafts, and the judge names an error by them.
import { withArticle } from "@smb/grading";
import { type Charges, type Ticket, type View, totalCharged } from "@smb/sandbox";
import { countOf, formatMoney, formatMonthDay, sumOf } from "@smb/support";
import type { PriceFacts } from "../facts.ts";
import { afterHours, contracts, flatFee, markingUp, memberships } from "../rules.ts";
import { rates, rounding, timeWorked, warranty } from "../rules.ts";
import { type Steps, isSameMoney, rightChargesOf } from "./price.ts";

interface Misreading {
  /** The check of the rule that it breaks. */
  readonly check: string;
  readonly misread: (facts: PriceFacts, view: View, right: Charges) => Partial<PriceFacts & Steps> | undefined;
  /** Completes "Billed Ann Lee $120.00, where $100.00 was right: …". */
  readonly why: (facts: PriceFacts, view: View) => string;
  /** A draft with it would give itself away at a glance. */
  readonly isGlaring?: true;
}

const workedOn = ({ ticket }: PriceFacts, view: View): number => timeWorked.decide(view, ticket);

const roundedBy =
  (steps: number): Misreading["misread"] =>
  (facts, view) => {
    const roundedMinutes = rounding.decide(view, workedOn(facts, view)) + steps * rounding.figures(view).step;
    return roundedMinutes > 0 ? { roundedMinutes } : undefined;
  };

const misrounded: Misreading["why"] = (facts, view) =>
  `${workedOn(facts, view)} minutes of work round to ${countOf(rounding.decide(view, workedOn(facts, view)) / 60, "hour")}`;

const atGrade =
  (place: number): Misreading["misread"] =>
  ({ contract, ticket }, view) =>
    contract ? undefined : { baseRateCents: rates.figures(view, ticket.date).at(place)?.cents ?? 0 };

const misrated: Misreading["why"] = ({ ticket: { by, grade, date } }, view) =>
  `${by}'s rate on ${formatMonthDay(date)} was ${formatMoney(rates.decideOn(view, date, grade))} an hour`;

const costOf = ({ items = [] }: Ticket): number =>
  sumOf(items, ({ quantity, unitCostCents }) => quantity * (unitCostCents ?? 0));

const feeName = (view: View): string => flatFee.figures(view).name;

/** Where two come to the same, the earlier names the error. So leaving a rule out comes before misapplying one. */
const MISREADINGS: ReadonlyArray<Misreading> = [
  {
    check: "time-billed",
    misread: (facts, view) => ({ workedMinutes: workedOn(facts, view) + (facts.ticket.breakMinutes ?? 0) }),
    why: ({ ticket }) => `${ticket.by}'s ${ticket.breakMinutes}-minute break was charged for`,
  },
  {
    check: "hours-rounded",
    misread: (facts, view) => ({ roundedMinutes: workedOn(facts, view) }),
    why: misrounded,
    isGlaring: true,
  },
  { check: "after-hours", misread: () => ({ extraRateCents: 0 }), why: () => "the after-hours rate was left off" },
  { check: "grade-rate", misread: atGrade(0), why: misrated },
  {
    check: "grade-rate",
    misread: ({ contract, ticket }, view) =>
      contract ? undefined : { baseRateCents: rates.decideOn(view, "", ticket.grade) },
    why: misrated,
  },
  { check: "flat-fee", misread: () => ({ feeCents: 0 }), why: (_, view) => `the ${feeName(view)} was left off` },
  {
    check: "contract-hours",
    misread: () => ({ contract: undefined }),
    why: (_, view) => `their ${contracts.figures(view).name} was overlooked`,
  },
  {
    check: "contract-hours",
    misread: () => ({ earlier: [] }),
    why: () => "earlier work that month had already used included hours",
  },
  {
    check: "member-discount",
    misread: () => ({ membership: undefined }),
    why: (_, view) => `their ${memberships.figures(view).name} discount was left off`,
  },
  {
    check: "member-discount",
    misread: ({ membership, ticket: { date } }) => membership && { membership: { from: date, through: date } },
    why: ({ ticket }, view) =>
      `their ${memberships.figures(view).name} membership didn't cover ${formatMonthDay(ticket.date)}`,
  },
  {
    check: "warranty-return",
    misread: () => ({ isCovered: false }),
    why: (_, view) => `it was ${withArticle(warranty.figures(view).name)}`,
  },
  {
    check: "warranty-return",
    misread: ({ ticket }) => (ticket.returnOf === undefined ? undefined : { isCovered: true }),
    why: ({ cause }, view) =>
      `it was no ${warranty.figures(view).name}, since ${cause === "ours" ? "the time for one had run out" : "our work wasn't at fault"}`,
  },
  {
    check: "markup",
    misread: ({ ticket }, _, right) => (right.materialsCents === 0 ? undefined : { materialsCents: costOf(ticket) }),
    why: (_, view) => `the ${markingUp.figures(view).name} went out at cost`,
  },
  { check: "sales-tax", misread: () => ({ taxedCents: 0 }), why: () => "the sales tax was left off" },
  { check: "sales-tax", misread: () => ({ taxExemptThrough: undefined }), why: () => "they are exempt from sales tax" },
  { check: "concession", misread: () => ({ favor: undefined }), why: () => "the owner's concession was left off" },
  {
    check: "concession",
    misread: ({ hearsay }) => hearsay && { favor: hearsay },
    why: () => "they were given a discount that the owner never granted",
  },
  { check: "hours-rounded", misread: roundedBy(-1), why: misrounded },
  { check: "hours-rounded", misread: roundedBy(1), why: misrounded },
  { check: "grade-rate", misread: atGrade(-1), why: misrated },
  {
    check: "after-hours",
    misread: ({ ticket: { to } }, view) =>
      (to ?? "") > "16" ? { extraRateCents: afterHours.figures(view).cents } : undefined,
    why: () => "the after-hours rate didn't apply",
  },
  {
    check: "flat-fee",
    misread: (_, view) => ({ feeCents: flatFee.figures(view).cents }),
    why: (_, view) => `no ${feeName(view)} was due`,
  },
  {
    check: "contract-hours",
    misread: ({ contract, ticket: { date, grade } }, view) =>
      contract && { baseRateCents: rates.decideOn(view, date, grade) },
    why: ({ contract }) => `their extra hours cost ${formatMoney(contract?.rateCents ?? 0)} each`,
  },
  ...(["percent", "costlyPercent"] as const).map((which): Misreading => ({
    check: "markup",
    misread: ({ ticket }, view, right) => {
      const materialsCents = Math.round((costOf(ticket) * (100 + markingUp.figures(view)[which])) / 100);
      return right.materialsCents === 0 ? undefined : { materialsCents };
    },
    why: (_, view) => `the ${markingUp.figures(view).name} had the wrong markup`,
  })),
  {
    check: "sales-tax",
    misread: (_, __, right) =>
      right.taxCents === 0 ? undefined : { taxedCents: totalCharged(right) - right.taxCents },
    why: (_, view) => `tax was charged on more than the ${markingUp.figures(view).name}`,
  },
];

export type Mispricing = Misreading & { readonly charges: Charges };

/** Every slip that would change what this ticket comes to, with the charges that it gives. */
export const mispricingsOf = (view: View, facts: PriceFacts): Array<Mispricing> => {
  const right = rightChargesOf(view, facts);
  return MISREADINGS.flatMap((slip) => {
    const misread = slip.misread(facts, view, right);
    const charges = misread && rightChargesOf(view, { ...facts, ...misread });
    return charges === undefined || isSameMoney(charges, right) ? [] : { ...slip, charges };
  });
};
