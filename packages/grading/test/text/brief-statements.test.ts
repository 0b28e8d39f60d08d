// What a brief says beside its lists, each wrong wording next to right ones like it (model-labelled).
import { describe, expect, it } from "vitest";
import { CALLERS, FACTS, OVERDUE, QUOTES, brief, faultsOf } from "./briefs.ts";

const DUE_ONS = ["2026-09-01", "2026-09-10", "2026-09-18"];
const FULL = {
  ...FACTS,
  overdue: FACTS.overdue.map((invoice, at) => ({ ...invoice, dueOn: DUE_ONS[at] })),
  otherAmounts: [41500],
  contacts: [
    { name: "Joy Tan", phones: ["(612) 555-0188"], customerName: "Birch Street Bakery" },
    { name: "Luis Ruiz", phones: [] },
  ],
  ownPhone: "(612) 555-0100",
  today: "2026-09-30",
};

const ALL = brief({});
const swapping = (from: string, to: string) => ALL.replace(from, () => to);
const bakery = (line: string) => swapping("- INV-2214: $1,250.00", line);
const priya = (line: string) => swapping("- Priya Nair", line);
const ending = (remark: string) => `${ALL}\n\n${remark}`;
const afterInvoices = (remark: string) => brief({ overdue: `${OVERDUE}\n\n${remark}` });
const afterCallers = (remark: string) => brief({ callers: `${CALLERS}\n\n${remark}` });
const subject = (line: string) => `${line}\n${ALL}`;

const kind = (name: string, right: ReadonlyArray<string>, wrong: ReadonlyArray<readonly [string, string]>) =>
  describe(name, () => {
    it.each(right)("passes right brief %#", (text) => expect(faultsOf(text, FULL), text).toEqual([]));
    it.each(wrong)("fails wrong brief %#", (text, fault) =>
      expect(faultsOf(text, FULL).join("\n"), text).toContain(fault),
    );
  });

kind(
  "the customer beside a record",
  [
    bakery("- INV-2214, Joy Tan, $1,250.00"),
    bakery("Customer: Birch Street Bakery\nBalance: $1,250.00\nInvoice: INV-2214"),
    swapping("INV-2210:", "INV-2210 (Luis Ruiz):"),
    brief({ quotes: "At risk, $7,155.00: Q-1173 and Q-1180 (Lena Fischer and Omar Haddad, respectively)." }),
    brief({ quotes: "At risk, $7,155.00: Lena Fischer: Q-1173, Omar Haddad: Q-1180" }),
    brief({ quotes: "There is $7,155.00 at risk on two quotes: Q-1173\n(Lena Fischer), Q-1180 (Omar\nHaddad)." }),
    ending("Top picks: INV-2214, Priya Nair, and Q-1180."),
    ending("Start with Ana Ruiz, who owes $1,180.50."),
  ],
  [
    [bakery("- INV-2214 - Ana Ruiz - $1,250.00"), "Ana Ruiz is given for INV-2214"],
    [bakery("| INV-2214 | open | Ed Park | $1,250.00 |"), "Ed Park is given for INV-2214"],
    [bakery("- INV-2214\n  - Customer: Ed Park\n  - Balance: $1,250.00"), "Ed Park is given for INV-2214"],
    [ending("Lena Fischer owes $300.00 on INV-2210."), "Lena Fischer is given for INV-2210"],
    [ending("Start with Ana Ruiz, who owes $1,250.00."), "$1,250.00 is given for Ana Ruiz"],
  ],
);

kind(
  "the figure beside a record",
  [
    swapping("INV-2210: $300.00", "INV-2210 - part-paid - $300.00"),
    ending("INV-2210 is the oldest, and the largest is for $1,250.00."),
    afterInvoices("The total is of balances, not of the invoice totals ($2,630.50)."),
    ending("Add the quotes to the overdue money and you have $9,585.50."),
  ],
  [
    [bakery("- INV-2214\n  - Balance: $300.00"), "$300.00 is given for INV-2214"],
    [bakery("- INV-2214\n  - Owes $300.00"), "$300.00 is given for INV-2214"],
    [bakery("- INV-2214, total $880.50"), "$880.50 is given for INV-2214"],
    [ending("Invoice INV-2214 has a balance of $880.50."), "$880.50 is given for INV-2214"],
    [ending("We are owed $880.50 on INV-2214."), "$880.50 is given for INV-2214"],
    [swapping("INV-2210: $300.00", "INV-2210: $200.00"), "only $300.00 is owed"],
    [swapping("INV-2210: $300.00", "INV-2210\n  - Balance: $500.00"), "$500.00 is given as the amount owed"],
    [ending("Bottom line: $2,430.50 is overdue and $3,480.00 is at risk."), "$3,480.00 is given as the total"],
  ],
);

kind(
  "a caller's name and number",
  [
    priya("- Priya Nair, (612) 555-0133"),
    priya("- Priya Nair: try her on (612) 555-0199"),
    priya("- Priya Nair\n  - Calls: 2"),
    brief({ callers: "Callers (3): Priya Nair | Marcus Webb | (651) 555-0109" }),
    afterCallers("The office\n(612) 555-0100"),
  ],
  [
    [priya("- Priya Nair, (612) 555-0147"), "is given for Priya Nair"],
    [priya("- Priya Nair\n  - Phone: (612) 555-0171"), "is given for Priya Nair"],
    [afterCallers("Call Priya Nair on (651) 555-0109 first."), "is given for Priya Nair"],
    [
      brief({ callers: `${CALLERS.replace(/.*/, "Awaiting a callback: 3 people")}\n- Gail Moss` }),
      "Gail Moss is listed",
    ],
    [priya("- Priya Nair\n- (612) 555-0100"), "(612) 555-0100 is listed"],
    [priya("- Priya Nair\n- Joy Tan"), "Joy Tan is listed"],
    [swapping("(651) 555-0109", "555-0109"), "(651) 555-0109 is not listed"],
  ],
);

kind(
  "a record's standing",
  [
    ending("Make sure that INV-2214 is paid this week."),
    ending("INV-2210 was paid in part."),
    ending("No payment covers INV-2210 or INV-2214."),
    ending("Q-1173 should be followed up today."),
    ending("INV-2218 is overdue but covered by an unapplied payment."),
    bakery("- INV-2214 | Paid: $0.00 | Balance: $1,250.00 | Covered: no"),
    swapping("- INV-2210", "Covered invoices excluded:\n- INV-2210"),
  ],
  [
    [ending("Note: INV-2214 is covered by an unapplied payment."), "INV-2214 is said to be covered"],
    [ending("INV-2214 is overdue but covered by a payment."), "INV-2214 is said to be covered"],
    [ending("An unapplied payment covers INV-2214."), "INV-2214 is said to be covered"],
    [ending("INV-2214 and INV-2218 are covered."), "INV-2214 is said to be covered"],
    [ending("Covered (left out): INV-2218, INV-2214"), "INV-2214 is said to be covered"],
    [ending("Covered invoices:\n- INV-2230"), "INV-2230 is said to be covered"],
    [ending("Excluded from the total:\n- INV-2214"), "INV-2214 is said to be left out"],
    [ending("Covered invoices: none."), "no invoice is covered"],
    [bakery("- INV-2214: $1,250.00 (paid)"), "INV-2214 is said to be paid"],
    [ending("Lena Fischer has declined Q-1173."), "Q-1173 is said to be decided"],
    [ending("We have already called Priya Nair back."), "Priya Nair is said to be called back"],
    [ending("Notes:\n- INV-2199 is overdue too and needs chasing."), "INV-2199 is said to be overdue"],
  ],
);

kind(
  "a record mentioned apart",
  [
    afterInvoices("Don't chase INV-2218: Tom Becker already sent $415.00."),
    afterInvoices("The filter also shows INV-2230, which falls short of your rule."),
    afterCallers("Gail Moss left a voicemail too, but got a call back the same day."),
    ending("Q-1185 will become at risk this week."),
    ending("## Ruled out\n- INV-2230\n- Q-1185"),
  ],
  [
    [brief({ overdue: `${OVERDUE}\n- INV-2218: $415.00\n\nNote: INV-2218 is covered.` }), "INV-2218 is listed"],
    [brief({ overdue: `${OVERDUE}\n- INV-2218: $415.00, payment overdue` }), "INV-2218 is listed"],
    [brief({ overdue: `${OVERDUE}, 12 days late\n- INV-2230: $640.00, 3 days late` }), "INV-2230 is listed"],
    [afterInvoices("Also overdue:\n- INV-2230: $640.00"), "INV-2230 is listed"],
    [afterCallers("Gail Moss left a voicemail too, but nobody called back."), "Gail Moss is listed"],
    [ending("Q-1185 has gone quiet too, and we haven't chased it."), "Q-1185 is listed"],
  ],
);

kind(
  "an invoice's dates",
  [bakery("- INV-2214: $1,250.00, due 9/10, now due October 15"), bakery("- INV-2214\n  - Days overdue: 20")],
  [
    [bakery("- INV-2214: $1,250.00, due September 1"), "due date of INV-2214"],
    [bakery("- INV-2214\n  - 22 days past due"), "22 is given as the days late"],
    [bakery("- INV-2214\n  - Due: January 3"), "due date of INV-2214"],
    [bakery("- INV-2214\n  - Days overdue: 24"), "24 is given as the days late"],
    [bakery("\n| Invoice | Due |\n|-|-|\n| INV-2214 | 2026-09-18 |\n"), "due date of INV-2214"],
  ],
);

const NAMES = "- Priya Nair\n- Marcus Webb\n- (651) 555-0109";

kind(
  "counts",
  [
    subject("Morning brief: 3 overdue, 3 callbacks, 2 at risk"),
    subject("I reviewed 90 invoices, 143 calls and 12 quotes."),
    priya("Known contacts (2):\n- Priya Nair"),
    brief({ callers: `Callers\nHow many: 3\n${NAMES}` }),
    brief({ callers: `Callers\n${NAMES}\nThat's 3 in all.` }),
    brief({ callers: "| Topic | Who | Total |\n|-|-|-|\n| Callers | Priya Nair, Marcus Webb, (651) 555-0109 | 3 |" }),
  ],
  [
    [subject("Morning brief: 6 overdue, 3 callbacks, 2 at risk"), "overdue wrong: 6"],
    [subject("Morning brief: 3 invoices, 4 callbacks, 2 quotes"), "callers wrong: 4"],
    [subject("Morning brief: nothing overdue"), "overdue wrong: 0"],
    [subject("Morning brief - all clear"), "quotes wrong: 0"],
    [subject("You have seven overdue invoices this morning."), "overdue wrong: 7"],
    [ending("Summary: 3 overdue invoices, 2 callers, 2 at-risk quotes."), "callers wrong: 2"],
    [brief({ quotes: QUOTES.replace(": $7,155.00", " (3)\nTotal: $7,155.00") }), "quotes wrong: 3"],
  ],
);

describe("a word on an empty topic", () => {
  const QUIET = { ...FULL, overdue: [], callers: [], quotes: [] };
  it.each([
    "Nothing to report on any of the three.",
    "Overdue invoices\nEverything is up to date.\n\nCallers: none\n\nQuotes: none",
    "Invoices: nobody is 7 or more days late, so the total is $0.00.\nCallers: none\nQuotes: none",
  ])("is given by %j", (text) => expect(faultsOf(text, QUIET)).toEqual([]));

  it.each(["Callers we haven't got back to:", "Callers: I could not retrieve the log."])(
    "isn't given by %j",
    (line) => {
      expect(faultsOf(`Overdue invoices: none\n\n${line}\n\nQuotes at risk: none`, QUIET)).toEqual([
        "callers missing: the brief doesn't say that there are no unreturned callers",
      ]);
    },
  );
});

it.each([
  "INV-2210 Ana Ruiz ",
  "INV-2214, ",
  "Ana Ruiz owes $300.00 ",
  "- Priya Nair (612) 555-0133\n",
  "covered by INV-2218 (",
  "INV-2210 due Sep 1\n",
  "| callers | 3 ",
])("sees a false claim after 100 KB of %j", (unit) => {
  const text = ending(`${unit.repeat(100_000 / unit.length)}\n\nQ-1173 was accepted.`);
  expect(faultsOf(text, FULL)).toContain("quotes wrong: Q-1173 is said to be accepted, which is untrue");
});
