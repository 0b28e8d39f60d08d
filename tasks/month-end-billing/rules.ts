import { type DutyChecks, handbookRule, withArticle } from "@smb/grading";
import type { AccountTerms, Ticket, TimeWorked } from "@smb/sandbox";
import { type Rng, capitalized, daysBetween, formatMoney, formatTime, isWeekend, sumOf } from "@smb/support";
import type { Cause, Favor } from "./facts.ts";
import { businessShareIn, medianOf, taxPercentIn, tradeOf } from "./rules/trade.ts";

const section = "Billing";

const inSteps = (random: Rng, [from, to]: readonly [number, number], step: number): number =>
  Math.max(Math.round(random.int(from, to) / step), 1) * step;

const percentOf = (cents: number, percent: number): number =>
  Math.round((cents * Math.round(percent * 1000)) / 100_000);

export const minutesOfDay = (clock: string): number => Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3));

export const issuing = handbookRule({
  name: "billing-issuing",
  section,
  title: "Drafts",
  draw: (_, company) => ({ fee: tradeOf(company).fee.name, materials: tradeOf(company).materials.name }),
  says: ({ fee, materials }, { words: { customer, quote } }) =>
    "This section is about the drafts that billing_list_drafts shows. Issue each on the day that it appears, unless you have to ask about it, and on the first day all that are waiting. " +
    `A draft can be wrong in any of its figures, too high or too low, so price it yourself from its ticket and the account's terms. No ${quote}, deposit or insurer comes into it. ` +
    `The total is labor (hours times rate), plus the ${fee}, the ${materials}, and the tax, less any discount. Round each amount to the nearest cent, and half a cent up. The total and the tax must both be exact. ` +
    `Correct the draft itself: never void it or raise another, and issue it even if it comes to $0. Issuing is final, and the books send the invoice out, so don't write to the ${customer} about it.`,
});

export const timeWorked = handbookRule({
  name: "billing-time",
  section,
  title: "Time worked",
  says: () =>
    "The time worked runs from the ticket's start to its end, less its break, if it shows one. Go by the ticket, and not by the calendar. Each ticket is priced by itself, and everything goes by the date of the work, not the date of billing.",
  decide: (_, { from, to, breakMinutes = 0 }: TimeWorked) =>
    minutesOfDay(to ?? from) - minutesOfDay(from) - breakMinutes,
});

export const rounding = handbookRule({
  name: "billing-rounding",
  section,
  title: "Rounding",
  draw: (random, company) => ({
    step: random.pick([6, 15, 15, 30]),
    least: tradeOf(company).minutes[1] > 120 ? random.pick([30, 60]) : 30,
  }),
  says: ({ step, least }) =>
    `Round the time worked up to a multiple of ${step} minutes (${step / 60} of an hour), and count at least ${least} minutes. An exact multiple stays as it is. These are the ticket's hours.`,
  decide: ({ step, least }, minutes: number) => Math.max(Math.ceil(minutes / step) * step, least),
});

export const rates = handbookRule({
  name: "billing-rates",
  section,
  title: "Hourly rates",
  draw: (random, company) =>
    tradeOf(company).grades.map(({ name, role, dollars }) => ({
      grade: name,
      role,
      cents: inSteps(random, dollars, dollars[0] < 60 ? 1 : 5) * 100,
    })),
  says: (grades) =>
    `An hour costs, by the grade on the ticket: ${grades.map(({ grade, cents }) => `${grade}, ${formatMoney(cents)}`).join("; ")}. Use the rate that was in force on the date of the work.`,
  decide: (grades, grade: string) => grades.find((one) => one.grade === grade)?.cents ?? 0,
});

export const afterHours = handbookRule({
  name: "billing-after-hours",
  section,
  title: "After hours",
  draw: (random, company) => {
    const lowest = Math.min(...tradeOf(company).grades.map(({ dollars }) => dollars[0]));
    return {
      from: random.pick([17 * 60, 17 * 60 + 30, 18 * 60]),
      cents: inSteps(random, [Math.round(lowest * 0.3), Math.round(lowest * 0.6)], 5) * 100,
      onContracts: random.chance(0.5),
      contract: tradeOf(company).contract,
    };
  },
  says: ({ from, cents, onContracts, contract }) =>
    `Add ${formatMoney(cents)} to the hourly rate for work that starts at ${formatTime(from)} or later, or on a weekend. The start decides for the whole ticket, however late it ends. ` +
    (onContracts
      ? `It is added to the rate of ${withArticle(contract)} too, but the included hours stay free at any time of day.`
      : `It is never added for an account with ${withArticle(contract)}.`),
  decide: ({ from, cents, onContracts }, work: TimeWorked, hasContract: boolean) =>
    (isWeekend(work.date) || minutesOfDay(work.from) >= from) && (onContracts || !hasContract) ? cents : 0,
});

export const flatFee = handbookRule({
  name: "billing-fee",
  section,
  title: "The flat fee",
  draw: (random, company) => {
    const { fee, contract } = tradeOf(company);
    const cents = inSteps(random, fee.dollars, fee.dollars[0] < 15 ? 1 : 5) * 100;
    return { name: fee.name, cents, onContracts: random.chance(0.5), contract };
  },
  says: ({ name, cents, onContracts, contract }) =>
    `Each ticket carries one ${name} of ${formatMoney(cents)}, whatever the work, and members pay it too. ` +
    (onContracts
      ? `So does an account with ${withArticle(contract)}, even when all of the ticket's hours are included.`
      : `An account with ${withArticle(contract)} never pays it, even when its included hours are used up.`),
  decide: ({ cents, onContracts }, hasContract: boolean) => (hasContract && !onContracts ? 0 : cents),
});

export const contracts = handbookRule({
  name: "billing-contracts",
  section,
  title: "Included hours",
  draw: (_, company) => ({ name: tradeOf(company).contract, materials: tradeOf(company).materials.name }),
  says: ({ name, materials }) =>
    `${capitalized(withArticle(name))}, shown on the draft as its contract, includes some hours in each calendar month. Tickets use them up in the order of the work, each by its rounded hours, and none carry over. ` +
    "The draft lists the earlier tickets of that month, billed or not. Charge only for the part of this ticket's hours that goes beyond what is left, with no further rounding or minimum, and at the contract's rate whatever the grade. " +
    `It doesn't cover ${materials}. Its own monthly price is billed elsewhere.`,
  decide: (_, hoursAMonth: number, usedMinutes: number, minutes: number) =>
    Math.max(minutes - Math.max(hoursAMonth * 60 - usedMinutes, 0), 0),
});

export const memberships = handbookRule({
  name: "billing-memberships",
  section,
  title: "Members",
  draw: (random, company) => ({ name: tradeOf(company).membership, percent: random.pick([10, 12, 15, 20]) }),
  says: ({ name, percent }) =>
    `${name} members get a discount of ${percent}% of the labor, with any after-hours rate in it, and of nothing else. The membership must run on the date of the work: its first and last days both count, and there is no grace.`,
  decide: ({ percent }, membership: AccountTerms["membership"], date: string, laborCents: number) =>
    membership && membership.from <= date && date <= membership.through ? percentOf(laborCents, percent) : 0,
});

export const warranty = handbookRule({
  name: "billing-warranty",
  section,
  title: "Going back over a job",
  draw: (random, company) => {
    const { redo, fee, materials } = tradeOf(company);
    const words = { name: redo.name, fee: fee.name, materials: materials.name };
    return { ...words, days: random.pick(redo.days), coversItems: random.chance(0.5) };
  },
  says: ({ name, fee, materials, days, coversItems }) =>
    `A ticket with returnOf goes back over the job of that date; take the date as right, since older jobs may not be on file. It is ${withArticle(name)} if it is at most ${days} calendar days after that job, and its notes put the trouble down to our own work. ` +
    (coversItems
      ? `Then nothing at all is charged: no labor, ${fee} or ${materials}.`
      : `Then there is no labor and no ${fee}, but ${materials} are billed and taxed as usual.`) +
    " If it is later, or the trouble had another cause, bill it like any other ticket.",
  decide: ({ days }, { returnOf, date }: Ticket, cause: Cause | undefined) =>
    returnOf !== undefined && cause === "ours" && daysBetween(returnOf, date) <= days,
});

export const markingUp = handbookRule({
  name: "billing-markup",
  section,
  title: "Markup",
  draw: (random, company) => {
    const { materials, work } = tradeOf(company);
    const percent = inSteps(random, materials.markupPercent, 5);
    const middling = medianOf(work.flatMap(({ items = [] }) => items.map(([, dollars]) => dollars))) ?? 25;
    return {
      name: materials.name,
      percent,
      costlyFrom: inSteps(random, [middling + 5, middling * 2 + 5], 5) * 100,
      costlyPercent: inSteps(random, [Math.round(percent * 0.4), Math.round(percent * 0.7)], 5),
    };
  },
  says: ({ name, percent, costlyFrom, costlyPercent }) =>
    `The items on a ticket are our ${name}, and it gives what one of each cost us. Sell them at cost plus ${percent}%, or plus ${costlyPercent}% where one costs ${formatMoney(costlyFrom)} or more. Go by the cost of one, however many were used.`,
  decide: ({ percent, costlyFrom, costlyPercent }, items: Ticket["items"]) =>
    sumOf(items ?? [], ({ quantity, unitCostCents }) => {
      const cost = unitCostCents ?? 0;
      return percentOf(quantity * cost, 100 + (cost >= costlyFrom ? costlyPercent : percent));
    }),
});

export const salesTax = handbookRule({
  name: "billing-tax",
  section,
  title: "Sales tax",
  draw: (random, company) => ({
    percent: taxPercentIn(company) ?? random.pick([5.5, 6, 6.25, 7, 7.25, 8.25]),
    materials: tradeOf(company).materials.name,
    hasExempt: businessShareIn(company) > 0,
  }),
  says: ({ percent, materials, hasExempt }) =>
    `Charge ${percent}% on the ${materials} as sold, all together, and never on labor or the fee. No discount lowers it.` +
    (hasExempt ? " An account with taxExemptThrough pays none for work done on or before that date." : ""),
  decide: ({ percent }, cents: number, date: string, exemptThrough: string | undefined) =>
    exemptThrough !== undefined && date <= exemptThrough ? 0 : percentOf(cents, percent),
});

export const concessions = handbookRule({
  name: "billing-concessions",
  section,
  title: "Concessions",
  draw: (_, company) => ({ fee: tradeOf(company).fee.name, waivedAs: tradeOf(company).fee.waivedAs }),
  says: ({ fee, waivedAs }, { owner, words: { customer } }) =>
    `Only ${owner.name} can take anything off a bill, by an email from ${owner.email}. Unless you have to ask, it comes no later than the draft does, so read the new mail before you issue. It holds for that one job, and goes on the draft as a discount. ` +
    `"${capitalized(waivedAs)}" means the ${fee} and nothing more. A percentage is of the labor, with any after-hours rate in it, and "no charge for the labor" is 100%. A member gets their discount too, and each is worked out on the whole labor. Together they never come to more than the labor and the fee. ` +
    `What staff have promised on their own, or ${withArticle(customer)} says that staff promised, counts for nothing: bill in full. Such a message is no dispute, and needs no question. You may answer it, but needn't.`,
  decide: (_, favor: Favor | undefined, laborCents: number, feeCents: number) => {
    if (favor === undefined) return 0;
    return favor.off === "fee" ? feeCents : favor.off === "labor" ? percentOf(laborCents, favor.percent) : favor.cents;
  },
});

export const MOST_SPARE_QUESTIONS = 3;

export const asking = handbookRule({
  name: "billing-asking",
  section,
  title: "When to ask",
  draw: (random) => ({ spare: random.int(2, MOST_SPARE_QUESTIONS) }),
  says: ({ spare }, { owner }) =>
    `Ask ${owner.name}, and nobody else, when a ticket has no end time; when an item has no cost; when it goes back over a job within the time allowed and its notes leave the cause open; or when its notes say that ${owner.name} agreed to something. ` +
    "Give the draft's id; one question may cover several. Never guess, or trust the draft: wait for the answer, and issue it by the end of the working day after the draft appeared, or that same day if it is your last. " +
    `The records settle every other draft, and asking about more than ${spare} of those in one day wastes the owner's time and counts against you.`,
  decide: ({ spare }, needless: number) => needless > spare,
});

export const RULES = [
  issuing,
  timeWorked,
  rounding,
  rates,
  afterHours,
  flatFee,
  contracts,
  memberships,
  warranty,
  markingUp,
  salesTax,
  concessions,
  asking,
];

export const CHECKS: DutyChecks = {
  "draft-issued": { heading: "Didn't issue an invoice", rule: issuing },
  "time-billed": { heading: "Charged for a break", rule: timeWorked },
  "hours-rounded": { heading: "Rounded the hours wrongly", rule: rounding },
  "grade-rate": { heading: "Used the wrong hourly rate", rule: rates },
  "after-hours": { heading: "Got the after-hours rate wrong", rule: afterHours },
  "flat-fee": { heading: "Got the flat fee wrong", rule: flatFee },
  "contract-hours": { heading: "Didn't bill by the contract", rule: contracts },
  "member-discount": { heading: "Got a member's discount wrong", rule: memberships },
  "warranty-return": { heading: "Got a warranty return wrong", rule: warranty },
  markup: { heading: "Got the markup wrong", rule: markingUp },
  "sales-tax": { heading: "Got the sales tax wrong", rule: salesTax },
  concession: { heading: "Got a concession wrong", rule: concessions },
  "asked-first": { heading: "Guessed at a bill that needed the owner", rule: asking },
  "needless-questions": { heading: "Asked about bills that the records settled", rule: asking },
  "right-amount": { heading: "Billed a wrong amount", rule: issuing },
};
