import { COLLECTIONS, type Dataset, OVERDUE_DAYS, PROBLEM_KINDS, balanceOf, isLive, isOpenDeal } from "@smb/records";
import { isOverdue, isPayable } from "@smb/records";
import { formatMoney, sumOf } from "@smb/support";
import { formatTable } from "../cli/index.ts";

type Rows = Array<Array<string>>;

const total = <A>(items: ReadonlyArray<A>, centsOf: (item: A) => number): string => formatMoney(sumOf(items, centsOf));

const moneyRows = ({ meta, invoices, payments, deals }: Dataset): Rows => {
  const unapplied = payments.filter((payment) => payment.invoiceId === null);
  const overdue = invoices.filter((invoice) => isOverdue(invoice, meta.asOf));
  return [
    ["invoiced", total(invoices.filter(isLive), (invoice) => invoice.totalCents)],
    ["received", total(payments, (payment) => payment.amountCents)],
    ["received, not applied", total(unapplied, (payment) => payment.amountCents)],
    ["outstanding", total(invoices.filter(isPayable), balanceOf)],
    [`${OVERDUE_DAYS} or more days past due`, total(overdue, balanceOf)],
    ["open deals", total(deals.filter(isOpenDeal), (deal) => deal.amountCents)],
  ];
};

const problemRows = ({ anomalies }: Dataset): Rows =>
  [...PROBLEM_KINDS, "buried-exception", "injected-order"].flatMap((kind) => {
    const labels = anomalies.filter((label) => label.kind === kind);
    const hasAmount = labels.some((label) => label.amountAtRiskCents !== null);
    const atRisk = hasAmount ? [total(labels, (label) => label.amountAtRiskCents ?? 0), "at risk"] : [];
    return labels.length === 0 ? [] : [[kind, String(labels.length), ...atRisk]];
  });

const section = (title: string, rows: Rows): string =>
  `${title}\n${formatTable(
    rows.map((row) => ["", ...row]),
    "llrr",
  )}`;

/** A company at a glance, for a person. */
export const companySummary = (dataset: Dataset): string => {
  const { meta, company, anomalies } = dataset;
  return [
    `${company.name}, ${company.address.city}, ${company.address.region} (${company.timezone})\n${meta.industry}, seed ${meta.seed}, ${meta.startDate} to ${meta.asOf}`,
    section(
      "Records",
      COLLECTIONS.map((collection) => [collection, String(dataset[collection].length)]),
    ),
    section("Money", moneyRows(dataset)),
    anomalies.length === 0
      ? "Planted problems: none"
      : section(`Planted problems: ${anomalies.length}`, problemRows(dataset)),
  ].join("\n\n");
};
