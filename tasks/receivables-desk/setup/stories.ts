// The accounts that are in some trouble at the start, so that even three days meet every rule. Each comes to a head on `date`.
import { type Invoice, balanceOf } from "@smb/records";
import { addDays, addWorkdays, isWorkday } from "@smb/support";
import { type OpenDebt, EXCUSES, type PaymentForm, type DebtorsWord } from "../facts.ts";
import { charging, holding, promising, reminding, sparing } from "../rules.ts";
import { bounces, overnight } from "../world/paying.ts";
import { decides, duringTheDay, writes } from "../world/writing.ts";
import type { OpeningBooks, Planting } from "./books.ts";

type Story = (books: OpeningBooks, date: string) => unknown;

const lateBy = (books: OpeningBooks, date: string, days: number, planting: Partial<Planting> = {}): Invoice =>
  books.invoice(books.account(), { dueOn: addDays(date, -days), ...planting });

const toRemind = (books: OpeningBooks, date: string, planting?: Partial<Planting>): Invoice =>
  lateBy(books, date, reminding.figures(books.plan).after, planting);

const toCharge = (books: OpeningBooks, date: string): Invoice =>
  lateBy(books, date, charging.figures(books.plan).after, { isLarge: true });

const onHold = (books: OpeningBooks, debt: Partial<OpenDebt> = {}): Invoice =>
  lateBy(books, books.business.today, holding.figures(books.plan).after + books.random.int(5, 9), { debt });

const writing = ({ plan }: OpeningBooks, { id }: Invoice, word: DebtorsWord, at: string): void =>
  plan.schedule(writes, { at, key: `opening/${id}`, data: { invoiceId: id, word } });

/** They write just before the office would have chased them. */
const forestalling =
  (words: ReadonlyArray<DebtorsWord>, plant: (books: OpeningBooks, date: string) => Invoice): Story =>
  (books, date) =>
    writing(books, plant(books, date), books.random.pick(words), overnight(books.plan, date));

/** An account with three invoices, whose order by date is not their order by number. */
const withThree = (books: OpeningBooks, date: string, debt: Partial<OpenDebt>): Invoice => {
  const first = lateBy(books, date, -2, { debt, isLarge: true });
  for (const days of [-books.random.int(6, 9), books.random.int(0, 2)])
    books.invoice(first.customerId, { dueOn: addDays(date, -days), debt: { replies: [] } });
  return first;
};

const splitting =
  (form: PaymentForm): Story =>
  (books, date) =>
    withThree(books, date, { payOn: date, form });

const paying =
  (form: PaymentForm): Story =>
  (books, date) =>
    toRemind(books, date, { debt: { payOn: date, form } });

/** It is on hold, and its second late fee falls due, and must not be figured on the first. */
const chargedAgain: Story = (books, date) => {
  const { after, every } = charging.figures(books.plan);
  const lastOn = addDays(date, -every);
  const firstOn = isWorkday(lastOn) ? lastOn : addWorkdays(lastOn, -1);
  return lateBy(books, firstOn, after, { isLarge: true, pausedOn: addDays(firstOn, every) });
};

const bouncing: Story = (books, date) => {
  const { business, plan, random } = books;
  const paidOn = addWorkdays(business.today, -2);
  const invoice = lateBy(books, paidOn, random.int(1, 2));
  const { id } = business.addPayment({
    ...{ invoiceId: invoice.id, amountCents: balanceOf(invoice), method: "check" },
    ...{ reference: `Check ${random.int(101, 999)}`, receivedAt: overnight(plan, paidOn) },
  });
  plan.schedule(bounces, { at: overnight(plan, date), key: id, data: { paymentId: id, cents: balanceOf(invoice) } });
};

/** An invoice whose second reminder is held up by a pause from before the first day. */
const paused = (books: OpeningBooks, debt: Partial<OpenDebt>): Invoice => {
  const { after, every } = reminding.figures(books.plan);
  const pausedOn = addDays(books.business.today, -every);
  return lateBy(books, pausedOn, after + 4, { pausedOn, debt });
};

const promiseRunsOut: Story = (books, date) => {
  const promisedThrough = addDays(date, -1);
  const { id } = paused(books, { promisedThrough, replies: ["silence", "broken-promise"] });
  books.handed.push({ invoiceId: id, date: addDays(promisedThrough, -promising.figures(books.plan).grace) });
};

const disputeIsSettled: Story = (books, date) => {
  const { id } = paused(books, { dispute: { through: null } });
  const at = duringTheDay(books.plan, books.random, date);
  books.handed.push({ invoiceId: id });
  books.plan.schedule(decides, { at, key: id, data: { invoiceId: id, gives: true } });
};

const partlyPaid: Story = (books, date) =>
  toRemind(books, date, { left: (total) => Math.round(total * 0.6), debt: { replies: ["pays"] } });

const answersWithAPromise: Story = (books, date) => toRemind(books, date, { debt: { replies: ["promise"] } });

const nearlyPaid: Story = (books, date) =>
  toRemind(books, date, { left: () => books.random.int(100, sparing.figures(books.plan).cents - 1) });

const toHold: Story = (books, date) => lateBy(books, date, holding.figures(books.plan).after);

const catchesUp: Story = (books, date) =>
  onHold(books, { payOn: date, form: books.random.pick(["card", "check"] as const) });

const asksTheTotal: Story = (books, date) =>
  writing(books, withThree(books, date, {}), "question", duringTheDay(books.plan, books.random, date));

const promisesOnHold = forestalling(["promise", "broken-promise"], (books) => onHold(books));

export const STORIES: ReadonlyArray<Story> = [
  ...[chargedAgain, partlyPaid, answersWithAPromise, nearlyPaid, toCharge, toHold, catchesUp, promisesOnHold],
  forestalling(["promise", "broken-promise"], toRemind),
  forestalling(["dispute"], toCharge),
  forestalling(EXCUSES, toRemind),
  forestalling(["waived"], toCharge),
  ...(["several", "lump", "newest"] as const).map(splitting),
  ...(["check", "over", "unknown"] as const).map(paying),
  ...[bouncing, promiseRunsOut, disputeIsSettled, asksTheTotal],
];
