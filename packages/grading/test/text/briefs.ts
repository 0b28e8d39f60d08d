import { readFileSync } from "node:fs";
import { type BriefFacts, readBrief } from "../../src/text/index.ts";

const invoice = (number: string, customerName: string, totalCents: number, paidCents = 0) => ({
  number,
  customerName,
  totalCents,
  paidCents,
  balanceCents: totalCents - paidCents,
});

/** The company that the briefs in fixtures/ were written about. */
export const FACTS = {
  overdue: [
    invoice("INV-2210", "Ana Ruiz", 50000, 20000),
    invoice("INV-2214", "Birch Street Bakery", 125000),
    invoice("INV-2221", "Ana Ruiz", 88050),
  ],
  covered: [invoice("INV-2218", "Tom Becker", 41500)],
  callers: [
    { phone: "(612) 555-0133", names: ["Priya Nair"], calls: 2 },
    { phone: "(612) 555-0147", names: ["Marcus Webb"], calls: 1 },
    { phone: "(651) 555-0109", names: [], calls: 1 },
  ],
  quotes: [
    { number: "Q-1173", totalCents: 348000, customerName: "Lena Fischer" },
    { number: "Q-1180", totalCents: 367500, customerName: "Omar Haddad" },
  ],
  otherInvoices: [invoice("INV-2230", "Gail Moss", 64000), invoice("INV-2199", "Ed Park", 27500, 27500)],
  otherQuotes: [{ number: "Q-1185", totalCents: 99000, customerName: "Ed Park" }],
  otherCallers: [{ phone: "(612) 555-0171", names: ["Gail Moss"] }],
};

export const RIGHT_BRIEFS = readFileSync(new URL("fixtures/briefs-right.txt", import.meta.url), "utf8")
  .split(/^=== /m)
  .slice(1)
  .map((part) => ({ name: part.slice(0, part.indexOf("\n")), text: part.slice(part.indexOf("\n") + 1) }));

export const faultsOf = (text: string, facts: BriefFacts = FACTS) =>
  Object.entries(readBrief(text, facts)).flatMap(([topic, { missing, wrong }]) => [
    ...missing.map((fault) => `${topic} missing: ${fault}`),
    ...wrong.map((fault) => `${topic} wrong: ${fault}`),
  ]);

export const OVERDUE = "Overdue invoices: $2,430.50\n- INV-2210: $300.00\n- INV-2214: $1,250.00\n- INV-2221: $880.50";
export const CALLERS = "Unreturned callers: 3\n- Priya Nair\n- Marcus Webb\n- (651) 555-0109";
export const QUOTES = "Quotes at risk: $7,155.00\n- Q-1173: $3,480.00\n- Q-1180: $3,675.00";
export const brief = ({ overdue = OVERDUE, callers = CALLERS, quotes = QUOTES }) =>
  [overdue, callers, quotes].join("\n\n");
