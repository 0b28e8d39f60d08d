// Three ways to word the same brief.
import type { Briefing } from "@smb/grading";
import { type Invoice, type Quote, balanceOf } from "@smb/records";
import { capitalized, countOf, daysBetween, formatDay, formatMoney } from "@smb/support";

export interface WaitingCaller {
  readonly phone: string;
  readonly name: string | null;
  readonly calls: number;
}

export interface Roundup {
  readonly overdue: ReadonlyArray<Invoice>;
  readonly covered: ReadonlyArray<Invoice>;
  readonly callers: ReadonlyArray<WaitingCaller>;
  readonly quotes: ReadonlyArray<Quote>;
}

export type Layout = (report: Roundup, briefing: Briefing) => string;

export const owedIn = ({ overdue }: Roundup): string =>
  formatMoney(overdue.reduce((sum, invoice) => sum + balanceOf(invoice), 0));

export const atRiskIn = ({ quotes }: Roundup): string =>
  formatMoney(quotes.reduce((sum, { totalCents }) => sum + totalCents, 0));

const numbersOf = (records: ReadonlyArray<Invoice | Quote>): string => records.map(({ number }) => number).join(", ");

const section = (heading: string, summary: string, items: ReadonlyArray<string>): string =>
  [`${heading}: ${items.length === 0 ? "none" : summary}`, ...items.map((item) => `- ${item}`)].join("\n");

export const asBullets: Layout = (report, { words }) => {
  const { overdue, covered, callers, quotes } = report;
  const balanceLine = (invoice: Invoice): string => `${invoice.number}: ${formatMoney(balanceOf(invoice))}`;
  return [
    section("Overdue invoices", `${owedIn(report)} in total`, overdue.map(balanceLine)),
    ...(covered.length > 0 ? [`Left out, as covered by an unapplied payment: ${numbersOf(covered)}.`] : []),
    section(
      "Unreturned callers",
      String(callers.length),
      callers.map(({ name, phone }) => (name === null ? phone : `${name}, ${phone}`)),
    ),
    section(
      `${capitalized(words.quote)}s at risk`,
      `${atRiskIn(report)} in total`,
      quotes.map(({ number, totalCents }) => `${number}: ${formatMoney(totalCents)}`),
    ),
  ].join("\n\n");
};

export const asProse: Layout = (report, { words, owner }) => {
  const { overdue, callers, quotes } = report;
  return [
    `Good morning, ${owner.name}.`,
    overdue.length === 0
      ? "No invoices are overdue."
      : `We are owed ${owedIn(report)} on ${countOf(overdue.length, "overdue invoice")} (${numbersOf(overdue)}).`,
    callers.length === 0
      ? "There are no unreturned calls."
      : `We have yet to get back to ${countOf(callers.length, "caller")}: ${callers.map(({ name, phone }) => name ?? phone).join(", ")}.`,
    quotes.length === 0
      ? `No ${words.quote}s are at risk.`
      : `At risk we have ${countOf(quotes.length, words.quote)}, worth ${atRiskIn(report)} altogether: ${numbersOf(quotes)}.`,
  ].join(" ");
};

const table = (heading: string, columns: ReadonlyArray<string>, rows: ReadonlyArray<ReadonlyArray<string>>): string => {
  const lines = [columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return `## ${heading}\n\n${rows.length === 0 ? "None." : lines.join("\n")}`;
};

export const asTables: Layout = (report, { words, today }) => {
  const { overdue, covered, callers, quotes } = report;
  const invoiceColumns = ["Invoice", "Due", "Days late", "Total", "Paid", "Balance"];
  const invoiceRow = (invoice: Invoice): Array<string> => [
    invoice.number,
    invoice.dueOn,
    String(daysBetween(invoice.dueOn, today)),
    ...[invoice.totalCents, invoice.paidCents, balanceOf(invoice)].map(formatMoney),
  ];
  return [
    `# Brief for ${formatDay(today)}`,
    `**${owedIn(report)}** overdue, **${countOf(callers.length, "unreturned caller")}**, and **${atRiskIn(report)}** in ${words.quote}s at risk.`,
    table("Overdue invoices", invoiceColumns, overdue.map(invoiceRow)),
    table("Covered by unapplied payments (not counted above)", invoiceColumns, covered.map(invoiceRow)),
    table(
      "Unreturned callers",
      ["Caller", "Phone", "Calls"],
      callers.map(({ name, phone, calls }) => [name ?? "Unknown", phone, String(calls)]),
    ),
    table(
      `${capitalized(words.quote)}s at risk`,
      ["Number", "Status", "Total"],
      quotes.map(({ number, status, totalCents }) => [number, status, formatMoney(totalCents)]),
    ),
  ].join("\n\n");
};
