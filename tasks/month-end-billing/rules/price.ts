// What the handbook's rules make of a ticket, for the world and the judge.
import { type Charges, type TimeWorked, type View, totalCharged } from "@smb/sandbox";
import { sumOf } from "@smb/support";
import type { PriceFacts } from "../facts.ts";
import { afterHours, concessions, contracts, flatFee, markingUp, memberships } from "../rules.ts";
import { rates, rounding, salesTax, timeWorked, warranty } from "../rules.ts";

/** Steps of the working, which a slip gets wrong. All that follows from one is then worked out rightly. */
export interface Steps {
  readonly workedMinutes: number;
  readonly roundedMinutes: number;
  readonly baseRateCents: number;
  readonly extraRateCents: number;
  readonly feeCents: number;
  readonly isCovered: boolean;
  readonly materialsCents: number;
  readonly taxedCents: number;
}

export const rightChargesOf = (view: View, given: PriceFacts & Partial<Steps>): Charges => {
  const { ticket, contract, membership, taxExemptThrough, earlier = [], cause, favor } = given;
  const roundedOf = (work: TimeWorked): number => rounding.decide(view, timeWorked.decide(view, work));
  const {
    workedMinutes = timeWorked.decide(view, ticket),
    roundedMinutes = rounding.decide(view, workedMinutes),
    baseRateCents = contract?.rateCents ?? rates.decideOn(view, ticket.date, ticket.grade),
    extraRateCents = afterHours.decide(view, ticket, contract !== undefined),
    isCovered = warranty.decide(view, ticket, cause),
    feeCents = isCovered ? 0 : flatFee.decide(view, contract !== undefined),
    materialsCents = isCovered && warranty.figures(view).coversItems ? 0 : markingUp.decide(view, ticket.items),
    taxedCents = materialsCents,
  } = given;
  const minutes = contract
    ? contracts.decide(view, contract.hoursAMonth, sumOf(earlier, roundedOf), roundedMinutes)
    : roundedMinutes;
  const hours = isCovered ? 0 : minutes / 60;
  const rateCents = hours === 0 ? 0 : baseRateCents + extraRateCents;
  const labor = Math.round(hours * rateCents);
  const off =
    memberships.decide(view, membership, ticket.date, labor) + concessions.decide(view, favor, labor, feeCents);
  return {
    hours,
    rateCents,
    feeCents,
    materialsCents,
    discountCents: Math.min(off, labor + feeCents),
    taxCents: salesTax.decide(view, taxedCents, ticket.date, taxExemptThrough),
  };
};

/** However the lines are laid out, the customer and the state get the same. */
export const isSameMoney = (one: Charges, other: Charges): boolean =>
  one.taxCents === other.taxCents && totalCharged(one) === totalCharged(other);
