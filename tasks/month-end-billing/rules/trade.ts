// How this company bills by the hour: what its industry says, and for the rest what its own records suggest.
import { type HourlyBilling, billingOf, vocabularyOf } from "@smb/industries";
import { type Dataset, isTax, subtotalOf } from "@smb/records";
import { capitalized, groupBy } from "@smb/support";
import { minutesOf } from "../../common/instants.ts";

export type Trade = Required<HourlyBilling>;

const USUAL_DOLLARS = 90;
const MOST_KINDS_OF_WORK = 6;

export const medianOf = (numbers: ReadonlyArray<number>): number | undefined =>
  numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

const commonest = (words: ReadonlyArray<string>): Array<string> =>
  [...groupBy(words, (word) => word)].sort(([, a], [, b]) => b.length - a.length).map(([word]) => word);

/** Two grades of each role that has work, around what an hour has brought in. Work with no role is the busiest one's. */
const gradesIn = ({ jobs, invoices, employees }: Dataset, work: Trade["work"]): Trade["grades"] => {
  const [jobsById, roles] = [
    new Map(jobs.map((job) => [job.id, job])),
    new Map(employees.map((one) => [one.id, one.role])),
  ];
  const hourly = invoices.flatMap(({ jobId, lineItems }) => {
    const job = jobsById.get(jobId ?? "");
    return job && minutesOf(job) > 0 ? subtotalOf(lineItems) / 100 / (minutesOf(job) / 60) : [];
  });
  const dollars = Math.min(Math.max(medianOf(hourly) ?? USUAL_DOLLARS, 40), 400);
  const working = jobs.flatMap(({ assigneeIds }) => roles.get(assigneeIds[0] ?? "") ?? []);
  const busiest = commonest(working).find((one) => one !== "owner") ?? "technician";
  const around = (share: number): [number, number] => [
    Math.round(dollars * share),
    Math.round(dollars * (share + 0.15)),
  ];
  return [...new Set(work.map(({ role = busiest }) => role))].flatMap((role) => {
    const name = role.replaceAll("-", " ");
    return [
      { name: `Senior ${name}`, role, dollars: around(1.05) },
      { name: capitalized(name), role, dollars: around(0.75) },
    ];
  });
};

const workIn = ({ jobs }: Dataset): Trade["work"] => {
  const titles = commonest(jobs.filter(({ quoteId }) => quoteId === null).map(({ title }) => title));
  return (titles.length > 0 ? titles : ["General work"]).slice(0, MOST_KINDS_OF_WORK).map((title) => ({
    title,
    items: [
      ["Small supplies", 12],
      ["Special-order item", 80],
    ],
  }));
};

export const tradeOf = (company: Dataset): Trade => {
  const said = billingOf(company);
  const work = said.work ?? workIn(company);
  return {
    minutes: [25, 170],
    fee: {
      name: "booking fee",
      dollars: [15, 45],
      waivedAs: `no charge for setting up the ${vocabularyOf(company).job}`,
    },
    materials: { name: "materials", markupPercent: [20, 40] },
    contract: "service contract",
    membership: "Loyalty Plan",
    redo: { name: "warranty return", days: [30, 60, 90] },
    ...said,
    grades: said.grades ?? gradesIn(company, work),
    work,
  };
};

/** The rate that the company's invoices already show, if any has tax. */
export const taxPercentIn = ({ invoices }: Dataset): number | undefined => {
  const line = invoices.flatMap(({ lineItems }) => lineItems).find(isTax);
  return Number(/(\d+(?:\.\d{1,3})?)%/.exec(line?.description ?? "")?.[1]) || undefined;
};

export const businessShareIn = ({ customers }: Dataset): number =>
  customers.filter(({ kind }) => kind === "business").length / Math.max(customers.length, 1);
