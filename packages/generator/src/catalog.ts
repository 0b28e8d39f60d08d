import { type Extra, type Range, type Service, isFor } from "@smb/industries";
import { type LineItem, TAX_SKU, totalOf } from "@smb/records";
import { suitedTo } from "./subjects.ts";
import type { StoryAccount, Workshop } from "./workshop.ts";

export const serviceOf = ({ industry }: Workshop, sku: string): Service => {
  const service = industry.services.find((candidate) => candidate.sku === sku);
  if (service === undefined) throw new Error(`The industry ${industry.id} has no service with the SKU ${sku}`);
  return service;
};

/** What someone might ask for on that day, by demand and season; null if they have had everything that fits. */
export const pickService = (
  workshop: Workshop,
  day: number,
  fits: (service: Service) => boolean,
  account?: StoryAccount,
): Service | null => {
  const { month } = workshop.almanac.facts(day);
  const needsSubject = workshop.industry.subjects?.openedByWork !== true;
  let picked: Service | null = null;
  let total = 0;
  for (const service of workshop.industry.services) {
    if (service.demand === 0 || service.season?.includes(month) === false) continue;
    if (account?.had.has(service) === true || !fits(service) || !isFor(service, account?.customer.kind)) continue;
    if (account && needsSubject && service.onlyFor && suitedTo(account.people[0].owns, service).length === 0) continue;
    total += service.demand;
    if (workshop.rng.next() * total < service.demand) picked = service;
  }
  return picked;
};

/** Small prices go by the dollar, large ones by round sums. */
const priceIn = ({ rng }: Workshop, [min, max]: Range, given?: number): number => {
  const step = given ?? (min >= 1500 ? 25 : min >= 400 ? 5 : 1);
  const from = Math.round(min * 100);
  return from + rng.int(0, Math.floor((Math.round(max * 100) - from) / (step * 100))) * step * 100;
};

const taxLines = ({ taxPercent }: Workshop, taxed: ReadonlyArray<LineItem>): Array<LineItem> => {
  const unitPriceCents = Math.round((totalOf(taxed) * Math.round(taxPercent * 1000)) / 100_000);
  if (unitPriceCents === 0) return [];
  return [{ sku: TAX_SKU, description: `Sales tax (${taxPercent}%)`, quantity: 1, unitPriceCents }];
};

export const priceLines = (workshop: Workshop, service: Service): Array<LineItem> => {
  const { rng } = workshop;
  const lines: Array<LineItem> = [];
  const taxed: Array<LineItem> = [];
  const first: Extra = {
    sku: service.sku,
    description: service.title,
    dollars: service.dollars,
    taxable: service.taxable ?? false,
  };
  for (const { sku, description, dollars, quantity, chance, taxable } of [first, ...(service.extras ?? [])]) {
    if (chance !== undefined && !rng.chance(chance)) continue;
    const count = quantity === undefined ? 1 : rng.int(...quantity);
    const step = sku === service.sku ? workshop.industry.roundFeesTo : undefined;
    const line = { sku, description, quantity: count, unitPriceCents: priceIn(workshop, dollars, step) };
    lines.push(line);
    if (taxable) taxed.push(line);
  }
  return [...lines, ...taxLines(workshop, taxed)];
};

export const copyLines = (lines: ReadonlyArray<LineItem>): Array<LineItem> => lines.map((line) => ({ ...line }));
