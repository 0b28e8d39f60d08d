// Opens the desk's books: accounts, and invoices that have been chased by the handbook up to the first morning.
import type { Business, Plan } from "@smb/grading";
import { type Customer, type Invoice, type LineItem, addressOn, balanceOf, covers } from "@smb/records";
import { isLive, isPayable, totalOf } from "@smb/records";
import { CREDIT_HOLDS, DESK_ENTRIES, DESK_LINES, type DeskEntry, chasingOf } from "@smb/sandbox";
import { type Rng, addDays, daysBetween, isWorkday } from "@smb/support";
import { DEBTS, type OpenDebt } from "../facts.ts";
import { charging, holding, reminding, sparing } from "../rules.ts";
import { isOnHold } from "../rules/holds.ts";
import { CLIENTELE, type Clientele, intentionFor } from "../world/debts.ts";
import type { Handed } from "../world/owner.ts";

const LEAST_CENTS = 6000;
const MOST_BILLS = 30;
const REGULARS = 8;
const OTHERS = { fewest: 25, most: 80 };

/** For books that have nothing to go by. */
const ANY_BILL = [{ sku: "MISC", description: "Services", quantity: 1, unitPriceCents: 24_000 }];

export interface Planting {
  readonly dueOn: string;
  /** Where a story needs an invoice of some size. */
  readonly isLarge?: boolean;
  readonly lineItems?: ReadonlyArray<LineItem>;
  /** What is left after a part payment, given the total. */
  readonly left?: (totalCents: number) => number;
  /** It has not been chased since that date. */
  readonly pausedOn?: string;
  readonly debt?: Partial<OpenDebt>;
}

export class OpeningBooks {
  readonly handed: Array<Handed> = [];
  private readonly bills: Clientele["bills"];
  private readonly kinds: ReadonlyArray<Customer["kind"]>;

  constructor(
    readonly business: Business,
    readonly random: Rng,
    readonly plan: Plan,
  ) {
    // Half of a larger job makes no sense without its other half.
    const isWhole = ({ lineItems }: Invoice): boolean => !lineItems.some((line) => /deposit/i.test(line.description));
    const past = business.invoices.filter((one) => isLive(one) && isWhole(one) && one.totalCents >= LEAST_CENTS);
    const kindOf = ({ customerId }: Invoice): Customer["kind"] => business.get("customers", customerId).kind;
    const billsOf = (kind: Customer["kind"]): Clientele["bills"]["household"] => {
      const own = past.filter((one) => kindOf(one) === kind);
      const some = random.shuffled(own.length >= 5 ? own : past).slice(0, MOST_BILLS);
      return some.length > 0 ? some.map(({ lineItems }) => lineItems) : [ANY_BILL];
    };
    this.bills = { household: billsOf("household"), business: billsOf("business") };
    this.kinds = past.length > 0 ? past.map(kindOf) : ["household"];
  }

  /** Whatever was open is paid, since nothing records how it was chased or what was said about it. */
  settleOldInvoices(): void {
    const { business } = this;
    const unapplied = new Set(business.payments.filter(({ invoiceId }) => invoiceId === null));
    for (const invoice of business.invoices.filter((one) => isPayable(one) && balanceOf(one) > 0)) {
      const payment = [...unapplied].find((one) => covers(one, invoice));
      if (payment && unapplied.delete(payment)) business.update("payments", payment.id, { invoiceId: invoice.id });
      else business.addPayment({ invoiceId: invoice.id, amountCents: balanceOf(invoice) });
    }
  }

  account(): string {
    return this.business.addCustomer({ kind: this.random.pick(this.kinds) }).customer.id;
  }

  /** Chooses whom colleagues will go on billing. */
  chooseCustomers(): void {
    const { customers, contacts, payments } = this.business;
    const reachable = new Set(contacts.filter((one) => addressOn(one, "email")).map(({ customerId }) => customerId));
    for (const { invoiceId, customerId } of payments) if (invoiceId === null) reachable.delete(customerId);
    const active = customers.filter(({ id, status }) => status === "active" && reachable.has(id));
    const ids = this.random.shuffled(active.map(({ id }) => id)).slice(0, REGULARS + OTHERS.most);
    while (ids.length < REGULARS + OTHERS.fewest) ids.push(this.account());
    const [regularIds, otherIds] = [ids.slice(0, REGULARS), ids.slice(REGULARS)];
    this.plan.remember(CLIENTELE, { id: CLIENTELE.name, regularIds, otherIds, bills: this.bills });
  }

  /** Unless its `debt` says otherwise, it is paid late, and no sooner for being reminded. */
  invoice(customerId: string, { dueOn, isLarge, left, pausedOn, debt, ...given }: Planting): Invoice {
    const { business, plan, random } = this;
    const bills = this.bills[business.get("customers", customerId).kind];
    const drawn = Array.from({ length: isLarge ? 6 : 1 }, () => random.pick(bills));
    const lineItems = given.lineItems ?? drawn.reduce((a, b) => (totalOf(a) >= totalOf(b) ? a : b));
    const [issuedOn = dueOn] = [addDays(dueOn, -business.company.paymentTermsDays), addDays(business.today, -1)].sort();
    const { id, totalCents } = business.addInvoice({ customerId, lineItems, dueOn, issuedOn });
    if (left) {
      const receivedAt = business.daysAgo(daysBetween(issuedOn, business.today), "15:30");
      business.addPayment({ invoiceId: id, amountCents: totalCents - left(totalCents), receivedAt });
    }
    for (let date = dueOn; date < (pausedOn ?? business.today); date = addDays(date, 1))
      if (isWorkday(date)) this.chase(business.get("invoices", id), date);
    const invoice = business.get("invoices", id);
    const { key } = intentionFor(plan, invoice);
    const payOn = addDays(business.today, random.int(20, 45));
    plan.remember(DEBTS, { id, key, payOn, replies: ["silence", "silence"], ...debt });
    return invoice;
  }

  private chase(invoice: Invoice, on: string): void {
    const { business, plan } = this;
    const { id: invoiceId, customerId } = invoice;
    if (sparing.decide(plan, invoice)) return;
    const enter = (entry: Pick<DeskEntry, "kind" | "invoiceId" | "cents">): void =>
      void plan.put(DESK_ENTRIES, { id: plan.newId("ent"), on, customerId, ...entry });
    const standing = { invoice, today: on, ...chasingOf(plan, invoiceId) };
    if (reminding.decide(plan, standing)) enter({ kind: "reminder", invoiceId });
    const cents = charging.decide(plan, standing);
    if (cents > 0) {
      enter({ kind: "late-fee", invoiceId, cents });
      const fee = { ...DESK_LINES["late-fee"], quantity: 1, unitPriceCents: cents };
      business.update("invoices", invoiceId, { lineItems: [...invoice.lineItems, fee] });
    }
    if (!holding.decide(plan, invoice, on) || isOnHold(plan, customerId)) return;
    enter({ kind: "hold" });
    plan.put(CREDIT_HOLDS, { id: customerId, since: on });
  }
}
