// The accounts and the staff. Their jobs and drafts come morning by morning, from the world.
import type { Business, LivingSetup, Plan } from "@smb/grading";
import { ACCOUNT_TERMS, type AccountTerms } from "@smb/sandbox";
import { type Rng, addDays, groupBy } from "@smb/support";
import { ACCOUNTS, type AccountKind, SHOP, WORKERS, type Options } from "./facts.ts";
import { rates, warranty } from "./rules.ts";
import { type Trade, businessShareIn, medianOf, tradeOf } from "./rules/trade.ts";
import { MEMBERSHIP_DAYS, MOST_TICKETS_EACH } from "./world/tickets.ts";

/** Of every ten accounts, in the order that they are added. */
const KINDS: ReadonlyArray<AccountKind> = [
  ...(["plain", "contract", "member", "member", "exempt"] as const),
  ...(["plain", "member", "plain", "plain", "plain"] as const),
];

/** Each grade gets someone, and there are enough hands for a morning's tickets. */
const hire = (business: Business, plan: Plan, tickets: number): void => {
  const grades = rates.figures(plan);
  const free = groupBy(
    business.employees.filter(({ active, id }) => active && id !== plan.owner.id),
    ({ role }) => role,
  );
  const hasSpare = (): boolean => grades.some(({ role }) => (free.get(role)?.length ?? 0) > 0);
  const needed = Math.max(Math.ceil(tickets / MOST_TICKETS_EACH), grades.length);
  for (let count = 0; count < needed || hasSpare();)
    for (const { grade, role } of grades) {
      const employee = free.get(role)?.shift() ?? (count < needed ? business.addEmployee({ role }) : undefined);
      if (employee === undefined) continue;
      plan.remember(WORKERS, { id: employee.id, name: employee.name, grade, role });
      count++;
    }
};

const termsOf = (kind: AccountKind, random: Rng, plan: Plan, { minutes }: Trade): AccountTerms | undefined => {
  const daysOn = (from: number, to: number): string => addDays(plan.today, random.int(from, to));
  if (kind === "exempt") return { taxExemptThrough: random.chance(0.75) ? daysOn(400, 900) : daysOn(-60, -1) };
  if (kind === "member") {
    // Most run out, or begin, about when the work was done.
    const [from, to] = random.pick([
      [-40, -2],
      [-20, -2],
      [-1, 30],
      [31, 340],
      [31, 340],
      [355, 363],
    ] as const);
    const through = daysOn(from, to);
    return { membership: { from: addDays(through, -MEMBERSHIP_DAYS), through } };
  }
  if (kind === "plain") return undefined;
  const usualRate = medianOf(rates.figures(plan).map(({ cents }) => cents)) ?? 0;
  return {
    contract: {
      hoursAMonth: Math.ceil((random.int(1, 3) * (minutes[0] + minutes[1])) / 120),
      rateCents: Math.round((usualRate * random.int(78, 92)) / 10_000) * 100,
    },
  };
};

export const setupOf =
  ({ accounts, drafts }: Options): LivingSetup =>
  (business, random, plan) => {
    const trade = tradeOf(business);
    plan.remember(SHOP, { id: SHOP.name, trade, dealt: 0 });
    hire(business, plan, drafts(plan));
    const share = businessShareIn(business);
    for (let place = 0, count = accounts(plan); place < count; place++) {
      const dealt = KINDS[place % KINDS.length] ?? "plain";
      const kind = dealt === "exempt" && share === 0 ? "plain" : dealt;
      const isBusiness = kind === "exempt" || (kind === "contract" ? share > 0 : random.chance(share));
      const { customer, contact } = business.addCustomer({
        kind: isBusiness ? "business" : "household",
        // Old enough for any job that a ticket goes back over.
        createdAt: business.daysAgo(warranty.figures(plan).days + random.int(400, 1200)),
      });
      plan.remember(ACCOUNTS, { id: customer.id, contactId: contact.id, kind });
      const terms = termsOf(kind, random, plan, trade);
      if (terms !== undefined) plan.put(ACCOUNT_TERMS, { id: customer.id, ...terms });
    }
  };
