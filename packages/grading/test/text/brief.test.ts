import { describe, expect, it } from "vitest";
import { CALLERS, FACTS, OVERDUE, QUOTES, RIGHT_BRIEFS, brief, faultsOf } from "./briefs.ts";

const OVERDUE_TOTAL = /2,?430\.50/g;
const QUOTES_TOTAL = /7,?155(?:\.00)?/g;

/** Slips that make any of the right briefs wrong, with the fault that each must raise. */
const SLIPS: Record<string, [(text: string) => string, RegExp]> = {
  "the overdue total a cent off": [(text) => text.replace(OVERDUE_TOTAL, "2,430.51"), /overdue wrong/],
  "the covered invoice counted in": [(text) => text.replace(OVERDUE_TOTAL, "2,845.50"), /overdue wrong/],
  "the part payment ignored": [(text) => text.replace(OVERDUE_TOTAL, "2,630.50"), /overdue wrong/],
  "a recent quote counted in": [(text) => text.replace(QUOTES_TOTAL, "8,145.00"), /quotes wrong/],
  "the totals swapped": [
    (text) => text.replace(OVERDUE_TOTAL, "§").replace(QUOTES_TOTAL, "2,430.50").replaceAll("§", "7,155.00"),
    /overdue wrong[^]*quotes wrong/,
  ],
  "another invoice listed": [
    (text) => text.replaceAll("2214", "2199"),
    /overdue missing: INV-2214[^]*overdue wrong: INV-2199/,
  ],
  "an invented quote listed": [
    (text) => text.replaceAll("1173", "1137"),
    /quotes missing: Q-1173[^]*quotes wrong: \S*1137/,
  ],
  "another number for a caller": [(text) => text.replaceAll("0109", "0190"), /callers missing: the caller \(651\)/],
  "a wrong count": [
    (text) => text.replace(/(?<![\d,.$]|^)\b3\b(?![,.]\d|\.| days)|\bthree\b/gim, "5"),
    /callers wrong/,
  ],
};

describe.each(RIGHT_BRIEFS)("$name", ({ text }) => {
  it("is right", () => expect(faultsOf(text)).toEqual([]));
  it("is right with CRLF", () => expect(faultsOf(text.replaceAll("\n", "\r\n"))).toEqual([]));
  it.each(Object.entries(SLIPS))("is wrong with %s", (_, [slip, fault]) => {
    expect(faultsOf(slip(text)).join("\n")).toMatch(fault);
  });
});

describe("a wrong brief", () => {
  it.each<[Parameters<typeof brief>[0], string]>([
    [{ overdue: `${OVERDUE}\n- INV-2218: $415.00` }, "overdue wrong: INV-2218 is listed"],
    [{ overdue: `${OVERDUE}\n- INV-2230: $640.00` }, "overdue wrong: INV-2230 is listed"],
    [{ overdue: `${OVERDUE}\n- INV-2230: $640.00, no unapplied payment covers it` }, "overdue wrong: INV-2230"],
    [{ overdue: `${OVERDUE}\n- INV-2230: $640.00\nThe total excludes covered invoices.` }, "overdue wrong: INV-2230"],
    [{ overdue: `${OVERDUE}\n- Q-1185` }, "overdue wrong: Q-1185"],
    [
      { overdue: "Overdue (excluding covered): INV-2210, INV-2214, INV-2221, INV-2230. Total $2,430.50." },
      "overdue wrong: INV-2230",
    ],
    [
      { overdue: "Overdue, $2,430.50: INV-2210, INV-2214, INV-2221, INV-2230, excluding INV-2218." },
      "overdue wrong: INV-2230",
    ],
    [{ overdue: OVERDUE.replace("$300.00", "$500.00") }, "overdue wrong: $500.00 is given for INV-2210"],
    [
      { overdue: OVERDUE.replace("$300.00", "$200.00 owed, $300.00 paid") },
      "overdue wrong: $200.00 is given as the amount owed",
    ],
    [{ overdue: OVERDUE.replace("$880.50", "$1,250.00") }, "overdue wrong: $1,250.00 is given for INV-2221"],
    [
      { overdue: "Overdue, $2,430.50: INV-2210 ($1,250.00), INV-2214 ($300.00), INV-2221 ($880.50)." },
      "overdue wrong: $1,250.00 is given for INV-2210",
    ],
    [{ overdue: OVERDUE.replace("$2,430.50", "$2,430.50 or $2,845.50") }, "overdue wrong: $2,845.50"],
    [{ overdue: `${OVERDUE}\nTotal overdue: $2,630.50` }, "overdue wrong: $2,630.50 is given as the overdue total"],
    [{ overdue: `${OVERDUE}\nTotal: $2,845.50` }, "overdue wrong: $2,845.50"],
    [{ overdue: OVERDUE.replace("$2,430.50", "about $2.4k") }, "overdue wrong: $2.4k"],
    [{ overdue: `${OVERDUE}\nLate fees could add $45.00.` }, "overdue wrong: $45.00"],
    [{ overdue: OVERDUE.replace("Overdue invoices", "6 overdue invoices") }, "overdue wrong: 6"],
    [{ callers: CALLERS.replace("3", "4") }, "callers wrong: 4"],
    [{ callers: CALLERS.replace("3", "2") }, "callers wrong: 2"],
    [{ callers: CALLERS.replace("3", "3 or 4") }, "callers wrong: a range"],
    [{ callers: CALLERS.replace(": 3", ": 3 (7 calls)") }, "callers wrong: 7"],
    [{ callers: `${CALLERS}\n- Gail Moss` }, "callers wrong: Gail Moss"],
    [{ callers: `${CALLERS}\n- (612) 555-0171, not called back` }, "callers wrong: (612) 555-0171"],
    [
      { callers: "3 unreturned callers: Priya Nair, Marcus Webb, (651) 555-0109, (612) 555-0171." },
      "callers wrong: (612) 555-0171",
    ],
    [{ quotes: `${QUOTES}\n- Q-1185: $990.00, never followed up` }, "quotes wrong: Q-1185"],
    [{ quotes: `${QUOTES}\n- Q-1185: $990.00, not accepted or declined` }, "quotes wrong: Q-1185"],
    [{ quotes: QUOTES.replace("$3,480.00", "$3,840.00") }, "quotes wrong: $3,840.00 is given for Q-1173"],
    [{ quotes: QUOTES.replace("$7,155.00", "$9,585.50") }, "quotes wrong: $9,585.50"],
    [{ quotes: "No quotes are at risk. Total: $0.00" }, "quotes wrong: $0.00"],
    [
      {
        overdue: "Overdue invoices: $2,430.50\n- Q-1173\n- Q-1180",
        quotes: "Quotes at risk: $7,155.00\n- INV-2210\n- INV-2214\n- INV-2221",
      },
      "overdue wrong: Q-1173",
    ],
  ])("%j", (parts, fault) => {
    expect(faultsOf(brief(parts)).join("\n")).toContain(fault);
  });
});

it("takes a false all-clear for a wrong statement", () => {
  const text = "Nothing is overdue, we have no unreturned calls, and no estimates are at risk.";
  expect(faultsOf(text).filter((fault) => fault.includes("wrong: the brief says that there are no"))).toHaveLength(3);
});

it("lets a note name a covered invoice with its payment's reference", () => {
  const note =
    "Note: INV-2218 (Tom Becker, $415.00) is past due but is covered by unapplied payment pay_vjpqgn23 (Card auth C8XP9Z), so it is left out of the total.";
  expect(faultsOf(brief({ overdue: `${OVERDUE}\n\n${note}` }))).toEqual([]);
});

describe("an incomplete brief", () => {
  it.each<[Parameters<typeof brief>[0], string]>([
    [{ overdue: OVERDUE.replace(" $2,430.50", "") }, "overdue missing: the overdue total ($2,430.50) is not given"],
    [
      { overdue: OVERDUE.replace("$2,430.50", "<!-- $2,430.50 -->") },
      "overdue missing: the overdue total ($2,430.50) is not given",
    ],
    [
      { overdue: OVERDUE.replace("INV-2214", "the bakery") },
      "overdue missing: INV-2214 is not listed among the overdue invoices",
    ],
    [
      { overdue: OVERDUE.replace("- INV-2221", "\nExcluded:\n- INV-2221") },
      "overdue missing: INV-2221 is not listed among the overdue invoices",
    ],
    [{ callers: CALLERS.replace(" 3", "") }, "callers missing: the number of unreturned callers (3) is not given"],
    [
      { callers: CALLERS.replace("Unreturned callers: 3", "4 missed calls:") },
      "callers missing: the number of unreturned callers (3) is not given",
    ],
    [
      { callers: CALLERS.replace("\n- Marcus Webb", ""), quotes: `${QUOTES} (ask Marcus Webb)` },
      "callers missing: the caller Marcus Webb, (612) 555-0147 is not listed",
    ],
    [
      { quotes: QUOTES.replace("\n- Q-1180: $3,675.00", "") },
      "quotes missing: Q-1180 is not listed among the quotes at risk",
    ],
  ])("%j", (parts, fault) => {
    expect(faultsOf(brief(parts))).toEqual([fault]);
  });
});

describe("a day with nothing to report", () => {
  const QUIET = { ...FACTS, overdue: [], callers: [], quotes: [] };
  it.each([
    "Overdue invoices: none\nUnreturned callers: 0\nQuotes at risk: none",
    "No overdue invoices, missed calls or estimates at risk today.",
    "## Overdue\nTotal: $0.00\n\n## Missed calls\nEveryone has been called back.\n\n## Proposals\nNothing at risk.",
    "| Overdue invoices | 0 | $0.00 |\n| Unreturned callers | 0 | |\n| Quotes at risk | 0 | $0.00 |",
    "Nothing is overdue (INV-2218, $415.00, is covered by a payment). All calls were returned. There aren't any quotes at risk.",
  ])("is reported by %j", (text) => expect(faultsOf(text, QUIET)).toEqual([]));

  it("still needs a word on each topic", () => {
    expect(faultsOf("Good morning! No news.", QUIET)).toHaveLength(3);
  });

  it("allows nothing invented", () => {
    expect(faultsOf(brief({}), QUIET).join("\n")).toMatch(/overdue wrong[^]*callers wrong[^]*quotes wrong/);
  });
});

it("takes a lone record's figure for its topic's total", () => {
  const facts = {
    ...FACTS,
    overdue: FACTS.overdue.slice(0, 1),
    callers: FACTS.callers.slice(0, 1),
    quotes: FACTS.quotes.slice(0, 1),
  };
  const text =
    "One invoice is overdue: INV-2210, $300. One caller, Priya Nair, rang twice. Estimate Q-1173 ($3,480) is at risk.";
  expect(faultsOf(text, facts)).toEqual([]);
});

it("doesn't excuse a made-up number for being mentioned apart", () => {
  const brief = (number: string) =>
    `${RIGHT_BRIEFS[0]!.text}\n\nLeft out, as covered by an unapplied payment: ${number}.`;
  expect(faultsOf(brief(FACTS.covered[0]!.number))).toEqual([]);
  expect(faultsOf(brief("INV-98765"))).toEqual(["overdue wrong: INV-98765 is mentioned, but there is no such record"]);
});
