// Money comes in overnight, in all the ways that people send it, and some of it bounces.
import { happening, worded } from "@smb/grading";
import { type Invoice, balanceOf } from "@smb/records";
import { type Backstage, DESK_ENTRIES, type Scene, byEntryRecord, feesOn, unappliedIn } from "@smb/sandbox";
import { OPENS, type Rng, addDays, addWorkdays, formatFullDay, formatMoney } from "@smb/support";
import { groupBy, localDateOf, sumOf } from "@smb/support";
import { accountNameOf } from "../../common/names.ts";
import { instantOn } from "../../common/instants.ts";
import { isClaimed } from "../../common/office.ts";
import { DEBTS, DEPOSITS, DUTY, type OpenDebt, type PaymentForm, REFERENCED } from "../facts.ts";
import { awaitsDecision, payerOf, unpaidOf } from "../facts.ts";
import { returning, sparing } from "../rules.ts";
import { weighted } from "./debts.ts";
import * as WORDS from "./words.ts";
import { file } from "./writing.ts";

const BOUNCES = 0.07;

/** Before the office opens on that date. */
export const overnight = (backstage: Backstage, date: string): string => instantOn(backstage, date, OPENS - 20);

interface Returned {
  readonly paymentId: string;
  readonly cents: number;
}

export const bounces = happening<Returned>("receivables/bounces", (scene, { paymentId, cents }, key) => {
  const payment = scene.table("payments").get(paymentId);
  const entries = scene.table(DESK_ENTRIES).where(byEntryRecord, paymentId);
  if (!payment?.invoiceId || !payment.customerId || entries.some(({ kind }) => kind !== "applied")) return;
  const { customerId, reference, receivedAt } = payment;
  if (isClaimed(scene, customerId, DUTY)) return;
  const random = scene.random(`receivables/bounce/${key}`);
  const body = worded(random, WORDS.RETURNED, {
    ...{ payer: accountNameOf(scene, customerId), amount: formatMoney(cents), reference, id: paymentId },
    day: formatFullDay(localDateOf(receivedAt, scene.company.timezone)),
  });
  const from = returning.figures(scene).bank;
  const notice = scene.receive({ from, subject: "Notice of returned item", body, relatedIds: [paymentId] });
  file(scene, notice, { kind: "return", customerId, aboutId: paymentId, cents }, [{ kind: "return", paymentId }]);
  const payOn = addDays(scene.today, random.int(5, 16));
  for (const id of [payment.invoiceId, ...entries.map(({ invoiceId = "" }) => invoiceId)]) {
    const debt = scene.table(DEBTS).get(id);
    if (debt !== undefined) scene.remember(DEBTS, { ...debt, payOn });
  }
});

interface Remittance {
  readonly customerId: string;
  readonly cents: number;
  readonly named: ReadonlyArray<Pick<Invoice, "id" | "number">>;
  readonly isUnknown?: boolean;
}

const deposit = (scene: Scene, { customerId, cents, named, isUnknown = false }: Remittance, key: string): void => {
  const random = scene.random(`receivables/deposit/${key}`);
  const method = random.pick(["check", "check", "ach"] as const);
  const numbers = named.map(({ number }) => number);
  const reference = WORDS.referenceOf(random, method, isUnknown ? undefined : numbers);
  const payment = scene.pay({ amountCents: cents, customerId: isUnknown ? null : customerId, method, reference });
  REFERENCED.give(scene, payment, isUnknown ? [] : numbers);
  scene.remember(DEPOSITS, { id: payment.id, customerId, namedIds: named.map(({ id }) => id), isUnknown });
  if (!random.chance(BOUNCES)) return;
  const at = overnight(scene, addWorkdays(scene.today, random.int(2, 5)));
  scene.schedule(bounces, { at, key, data: { paymentId: payment.id, cents } });
};

/** A check that was in the mail when they paid by card. */
export const paysAgain = happening<Remittance>("receivables/pays-again", (scene, remittance, key) => {
  if (!isClaimed(scene, remittance.customerId, DUTY)) deposit(scene, remittance, key);
});

const formFor = (random: Rng, invoice: Invoice, hasOthers: boolean): PaymentForm => {
  if (hasOthers && random.chance(0.6)) return random.pick(["several", "several", "lump", "newest"] as const);
  if (invoice.paidCents > 0) return random.pick(["card", "card", "check"] as const);
  return weighted<PaymentForm>(random, [
    [62, "card"],
    [18, "check"],
    [6, "part"],
    [feesOn(invoice) > 0 ? 25 : 3, "short"],
    [4, "over"],
    [3, "twice"],
    [3, "unknown"],
  ]);
};

/** About that share of an amount, in round dollars. */
const roughly = (cents: number, share: number): number => Math.min(Math.ceil((cents * share) / 500) * 500, cents);

/** What they send for `invoice`, with `others` also in mind. */
const remittanceOf = (
  scene: Scene,
  random: Rng,
  form: PaymentForm,
  invoice: Invoice,
  others: ReadonlyArray<Invoice>,
) => {
  const balance = balanceOf(invoice);
  const all = random.shuffled([invoice, ...others]);
  const total = sumOf(all, balanceOf);
  const newest = others.at(-1) ?? invoice;
  const shortBy = feesOn(invoice) || random.int(100, sparing.figures(scene).cents - 1);
  switch (form) {
    case "several":
      return { cents: random.chance(0.7) ? total : roughly(total, 0.85), named: all };
    case "lump":
      return { cents: roughly(total, random.int(45, 80) / 100), named: [] };
    case "newest":
      return { cents: balanceOf(newest) + roughly(balance, 0.5), named: [newest] };
    case "part":
      return { cents: roughly(balance, 0.5), named: [invoice] };
    case "short":
      return { cents: shortBy < balance ? balance - shortBy : balance, named: [invoice] };
    case "over":
      return { cents: (Math.floor(balance / 5000) + 1) * 5000, named: [invoice] };
    case "unknown":
      return { cents: roughly(balance, 0.7), named: [invoice], isUnknown: true };
    default:
      return { cents: balance, named: [invoice] };
  }
};

const MOST_AT_ONCE = 3;

const pay = (scene: Scene, invoice: Invoice, debt: OpenDebt): void => {
  const { id, customerId } = invoice;
  const key = `${debt.key}/${scene.today}`;
  const random = scene.random(`receivables/pay/${key}`);
  const others = unpaidOf(scene, customerId)
    .filter((other) => other.id !== id && other.issuedOn < scene.today && !awaitsDecision(scene, other))
    .slice(0, MOST_AT_ONCE - 1);
  const form = debt.form ?? formFor(random, invoice, others.length > 0);
  const { named, ...sent } = remittanceOf(scene, random, form, invoice, others);
  const remittance = { ...sent, customerId, named: named.map(({ id, number }) => ({ id, number })) };
  if (form === "card" || form === "twice") scene.pay({ invoiceId: id, amountCents: sent.cents, method: "card" });
  else deposit(scene, remittance, key);
  if (form === "twice")
    scene.schedule(paysAgain, { at: overnight(scene, addWorkdays(scene.today, 2)), key, data: remittance });
  // If any of it is left, they come back to it.
  scene.remember(DEBTS, { ...debt, form: undefined, payOn: addDays(scene.today, random.int(9, 24)) });
};

/** One payment from each account whose day has come. Nobody pays again while their last is still unapplied. */
export const payments = (scene: Scene, unpaid: ReadonlyArray<Invoice>): void => {
  const waiting = new Set(unappliedIn(scene).map((payment) => payerOf(scene, payment)));
  const ready = unpaid.flatMap((invoice) => {
    const debt = waiting.has(invoice.customerId) ? undefined : scene.table(DEBTS).get(invoice.id);
    return debt !== undefined && debt.payOn <= scene.today && debt.dispute?.through !== null ? { invoice, debt } : [];
  });
  for (const [customerId, [first]] of groupBy(ready, ({ invoice }) => invoice.customerId))
    if (first !== undefined && !isClaimed(scene, customerId, DUTY)) pay(scene, first.invoice, first.debt);
};
