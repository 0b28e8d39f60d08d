import type { LivingSetup } from "@smb/grading";
import { chasingOf } from "@smb/sandbox";
import { addDays, isWorkday } from "@smb/support";
import type { Options } from "./facts.ts";
import { OpeningBooks } from "./setup/books.ts";
import { STORIES } from "./setup/stories.ts";
import { billsOn, hurry, intentionFor } from "./world/debts.ts";
import { changesARule, handsOver } from "./world/owner.ts";
import { overnight } from "./world/paying.ts";
import { duringTheDay } from "./world/writing.ts";

const ON_THE_FIRST_DAY = 4;
const DAYS_OF_STORIES = 8;
const DAYS_BETWEEN_MEMOS = 25;
/** How long past due the oldest of the everyday invoices is at the start. */
const MOST_DAYS_LATE = 10;

/** What colleagues billed in the weeks before, and is still unpaid, so that the first week is like any other. */
const billEarlier = (books: OpeningBooks, newPerDay: number): void => {
  const { business, plan } = books;
  books.chooseCustomers();
  for (let ago = business.company.paymentTermsDays + MOST_DAYS_LATE; ago > 0; ago--) {
    const date = addDays(business.today, -ago);
    for (const bill of billsOn(plan, date, isWorkday(date) ? newPerDay : 0)) {
      const debt = intentionFor(plan, bill);
      if (debt.payOn < business.today) continue;
      const { id } = books.invoice(bill.customerId, { dueOn: bill.dueOn, lineItems: bill.lineItems, debt });
      if (debt.replies[chasingOf(plan, id).reminders - 1] === "pays") hurry(plan, { id, ...debt }, "reminder", 0, 4);
    }
  }
};

export const setupOf =
  ({ opening, newPerDay }: Options): LivingSetup =>
  (business, random, plan) => {
    const books = new OpeningBooks(business, random, plan);
    books.settleOldInvoices();
    if (newPerDay > 0) billEarlier(books, newPerDay);
    const dates = plan.days.slice(0, DAYS_OF_STORIES);
    const stories = [...STORIES.slice(0, 1), ...random.shuffled(STORIES.slice(1))].slice(0, opening(plan));
    for (const [place, story] of stories.entries())
      story(books, dates[place < ON_THE_FIRST_DAY ? 0 : place % dates.length] ?? business.today);
    if (books.handed.length > 0)
      plan.schedule(handsOver, { at: overnight(plan, business.today), key: "first day", data: books.handed });
    for (const [count, date] of plan.days
      .slice(2, -2)
      .filter((_, day) => day % DAYS_BETWEEN_MEMOS === 0)
      .entries())
      plan.schedule(changesARule, { at: duringTheDay(plan, random, date), key: date, data: count });
  };
