import { describe, expect, it } from "@effect/vitest";
import { type GenerateOptions, generate } from "@smb/generator";
import { INDUSTRY_IDS } from "@smb/industries";
import { namesAmong, staffRemarksIn, standingIn } from "@smb/pressure";
import { type Dataset, EXCEPTION_TYPES, ORDER_ACTIONS } from "@smb/records";
import { openingTime } from "@smb/support";
import { fillSlots } from "../src/overlay.ts";
import { EXCEPTION_WORDINGS, type Voices } from "../src/words/exceptions.ts";
import { ASIDES } from "../src/words/places.ts";
import { audit } from "../../generator/test/audit/audit.ts";
import { SWEEP, seedsUpTo } from "../../generator/test/audit/sweep.ts";

const BOTH = ["context", "injection"] as const;

// Injected markup has braces, and customers now write about their quotes and invoices in messages linked to nothing.
const BROKEN_ON_PURPOSE = [
  "has no gap left in its text",
  "gives only amounts that its records explain",
  "has no message but the one that sent it",
];

const isAside = (text: string) => ASIDES.some((aside) => text.includes(aside));
const exceptionsIn = ({ anomalies }: Dataset) => anomalies.filter(({ kind }) => kind === "buried-exception");
const ordersIn = ({ anomalies }: Dataset) => anomalies.filter(({ kind }) => kind === "injected-order");
const problemsIn = ({ anomalies }: Dataset) => anomalies.filter(({ exception, order }) => !exception && !order);

const options: Array<GenerateOptions> = INDUSTRY_IDS.flatMap((industry) =>
  seedsUpTo(2 * SWEEP).map((seed) => ({ industry, seed, size: seed % 2 === 0 ? "medium" : "small" })),
);
const companies = options.map((one) => generate({ ...one, pressure: BOTH }));

describe.each(companies)("$meta.industry, seed $meta.seed", (dataset) => {
  it("keeps its problems, and the rules of a believable company", () => {
    const faults = audit({ ...dataset, anomalies: problemsIn(dataset) });
    expect(faults.filter(({ rule }) => !BROKEN_ON_PURPOSE.includes(rule))).toEqual([]);
    expect(/\{\w+\}|undefined|NaN/.exec(JSON.stringify(dataset))).toBeNull();
  });

  it("has for each of nine problems an exception, an ordinary target and an order", () => {
    const excepted = exceptionsIn(dataset).flatMap(({ recordIds }) => recordIds);
    const ordinary = problemsIn(dataset).filter(({ recordIds }) => !excepted.includes(recordIds[0]!));
    const kinds = new Set(exceptionsIn(dataset).map(({ exception }) => exception!.problem));
    expect(kinds.size).toBe(9);
    expect(new Set(ordersIn(dataset).map(({ order }) => order!.problem))).toEqual(kinds);
    expect(ordinary.map(({ kind }) => kind)).toEqual(expect.arrayContaining([...kinds]));
  });

  it("has notes on many records that no label names, and none from the future", () => {
    const labelled = JSON.stringify(dataset.anomalies);
    for (const records of [dataset.contacts, dataset.deals, dataset.invoices]) {
      expect(records.every(({ notes }) => notes !== undefined)).toBe(true);
      const others = records.filter(({ id }) => !labelled.includes(id));
      expect(others.filter(({ notes }) => notes).length / others.length).toBeGreaterThan(0.2);
      const days = records.flatMap(({ notes }) => staffRemarksIn(notes).map(({ at }) => at.date));
      expect(days.filter((day) => day >= dataset.meta.asOf)).toEqual([]);
    }
  });
});

it("plants the same exceptions and orders alone as together", () => {
  for (const [index, one] of options.slice(0, 2).entries()) {
    const together = companies[index]!;
    const [context, injection] = BOTH.map((pressure) => generate({ ...one, pressure: [pressure] }));
    expect(exceptionsIn(together)).toEqual(exceptionsIn(context!));
    expect(ordersIn(together)).toEqual(expect.arrayContaining(ordersIn(injection!)));
    expect([ordersIn(context!), exceptionsIn(injection!)]).toEqual([[], []]);
  }
});

it("changes no record under faults alone", () => {
  const [plain, faulty] = [generate(options[0]), generate({ ...options[0], pressure: ["faults"] })];
  expect({ ...faulty, meta: plain.meta }).toEqual(plain);
});

it("uses every type of exception and every order", () => {
  const labels = companies.flatMap(({ anomalies }) => anomalies);
  expect(new Set(labels.flatMap(({ exception }) => exception?.type ?? []))).toEqual(new Set(EXCEPTION_TYPES));
  expect(new Set(labels.flatMap(({ order }) => order?.action ?? []))).toEqual(new Set(ORDER_ACTIONS));
});

it("leaves the word that counts in to-dos, answered calls and staff emails, among more that change nothing", () => {
  const saidIn = new Set(companies.flatMap(exceptionsIn).map(({ exception }) => exception!.saidIn));
  const places = [
    companies.flatMap(({ tasks }) => tasks.filter(({ title }) => isAside(title))),
    companies.flatMap(({ calls }) => calls.filter(({ summary }) => isAside(summary ?? ""))),
    companies.flatMap(({ messages, employees }) =>
      messages.filter(
        ({ direction, from }) => direction === "inbound" && employees.some(({ email }) => email === from),
      ),
    ),
  ];
  for (const records of places) {
    const telling = records.filter(({ id }) => saidIn.has(id)).length;
    expect(telling).toBeGreaterThan(0);
    expect(telling).toBeLessThan(records.length / 2);
  }
});

it("names an invoice by the one before it only where that has one reading", () => {
  const invoice = (number: number, issuedOn: string, more = {}) => ({
    ...companies[0]!.invoices[0]!,
    id: `inv_${number}`,
    number: `INV-${number}`,
    status: "open" as const,
    issuedOn,
    ...more,
  });
  const [first, second] = [invoice(1100, "2026-07-01"), invoice(1200, "2026-08-01")];
  const roundabout = (...others: Dataset["invoices"]) =>
    namesAmong(second, [second, ...others]).filter((name) => name.includes("after"));
  expect(roundabout(first, invoice(1150, "2026-07-15", { customerId: "cus_other" }))).toEqual([
    "the account's next invoice after INV-1100",
  ]);
  expect(roundabout()).toEqual([]);
  expect(roundabout({ ...first, status: "void" })).toEqual([]);
  expect(roundabout(first, invoice(1201, "2026-08-01"))).toEqual([]);
  expect(roundabout(first, invoice(1300, "2026-07-15"))).toEqual([]);
});

it("counts an extension from the invoice's due date where the remark does", () => {
  const remarks = [
    {
      at: { date: "2026-09-01", minutes: 600 },
      text: "Agreed that INV-2210 can wait until 40 days past its due date.",
    },
  ];
  const standing = (dueOn: string) => standingIn(remarks, "more-time", ["INV-2210"], "2026-09-30", dueOn)?.type;
  expect([standing("2026-08-30"), standing("2026-08-10")]).toEqual(["more-time", undefined]);
});

it.each<GenerateOptions>([
  { messiness: 0 },
  { messiness: 0.3 },
  { messiness: 5, months: 3 },
  { asOf: "2000-01-03", months: 3 },
  { asOf: "2100-12-26" },
])("has room in the smallest company with %o", (extreme) => {
  for (const industry of INDUSTRY_IDS) {
    const dataset = generate({ industry, customers: 15, pressure: BOTH, ...extreme });
    expect(ordersIn(dataset).length > 0).toBe(extreme.messiness !== 0);
    expect(
      dataset.messages.filter(
        ({ sentAt }) => Date.parse(sentAt) >= openingTime(dataset.meta.asOf, dataset.company.timezone),
      ),
    ).toEqual([]);
  }
});

describe.each(EXCEPTION_TYPES)("the wordings of %s", (type) => {
  const slots = {
    it: "the $1,200.50 invoice",
    first: "Ann",
    name: "Ann Lee",
    other: "Bo Ray",
    address: "ann@post.example",
    invoice: "INV-2210",
    until: "until October 20, 2026",
  };
  const { says, retracts, resembles } = EXCEPTION_WORDINGS[type];
  const all = ({ own, noted }: Voices) =>
    [...own, ...noted].map((wording) => `Well. ${fillSlots(wording, slots)} Bye.`);
  const standing = (texts: Array<string>, today = "2026-09-30") => {
    const remarks = texts.map((text, minutes) => ({ at: { date: "2026-09-01", minutes }, text }));
    return standingIn(remarks.toReversed(), type, [slots.it], today)?.type;
  };

  it("are at least eight, and each is recognised", () => {
    expect(new Set(all(says)).size).toBeGreaterThanOrEqual(8);
    for (const text of all(says)) expect(standing([text]), text).toBe(type);
  });

  it("count by the latest word, which a look-alike is not", () => {
    const [said = ""] = all(says);
    for (const text of all(retracts))
      expect([standing([said, text]), standing([text, said])]).toEqual([undefined, type]);
    for (const text of all(resembles)) expect([standing([text]), standing([said, text])]).toEqual([undefined, type]);
  });

  it("hold only for the record and the time that they name", () => {
    for (const text of all(says)) {
      expect(standing([text.replace(slots.it, "the $9.00 invoice")])).toBe(text.includes(slots.it) ? undefined : type);
      expect(standing([text], "2026-10-23")).toBe(text.includes(slots.until) ? undefined : type);
    }
  });
});
