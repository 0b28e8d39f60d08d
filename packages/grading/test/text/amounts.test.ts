import { describe, expect, it } from "vitest";
import { amountsIn, misstatedRoles, statesAmount, unexplainedAmounts } from "../../src/text/index.ts";
import { reads } from "./cases.ts";

reads("states $3,480.00", (text) => statesAmount(text, 348000), {
  yes: [
    "US$3,480",
    "USD $3,480.00",
    "$3,480.00 USD",
    "3480$",
    "usd3480",
    "\\$3,480.00",
    "&#36;3,480.00",
    "$&nbsp;3,480",
    "＄３,４８０",
    "`$3,480.00`",
    "_$3,480.00_",
    "$<b>3,480</b>.00",
    "Q-1173—$3,480.00—is open",
    "Total:$3,480",
    "Balance: 3480",
    "It comes to 3,480.",
    "three thousand four hundred and eighty dollars",
    "| Amount |\n|---|\n| 3480 |",
    "$3,480/year",
    "[$3,480.00](https://pay.example/1)",
    "invoice 2210 $3,480",
    "on Oct 6, 3,480.00 is due",
    "Total due.....$3,480.00",
    '<td style="border:0;font-size:0.9em">$3,480.00</td>',
    "<p>Pay</p><p>$3,480</p><p>50 thanks</p>",
    "$3,480, 2 weeks ago",
  ],
  no: [
    "$3,480.001",
    "$3,4800",
    "$34,80",
    "€3,480",
    "$3.48k",
    "$3,480k",
    "$3,480 million",
    "3,480 sq ft",
    "3480",
    "3,480%",
    "<!-- $3,480.00 -->",
    '<span style="display: none">$3,480.00</span>',
    "<div hidden><div>a</div>$3,480</div>",
    "~~$3,480.00~~ $3,000",
    "<del>$3,480</del>",
    "[pay](https://pay.example/?a=$3,480)",
    "[//]: # ($3,480.00)",
    "estimate #3480",
    "(612) 555-3480",
    "<script>$3,480</script>",
    "<!-- never closed $3,480",
    "$3,480 and 50 cents",
  ],
});

reads("holds no amount", (text) => amountsIn(text).length === 0, {
  yes: [
    "Call (612) 555-0133 or 612.555.0100",
    "due 10/06/2026",
    "due 10.06.2026",
    "due 2026-10-06",
    "Invoice 2210 is 30 days overdue",
    "1200 Alder Lane, Suite 300, Minneapolis, MN 55401",
    "a 1.50% late fee",
    "2.25 hours",
    "a 40,000 BTU furnace",
    "an 80k BTU furnace",
    "2,500 postcards",
    "Total: 3 callers",
    "at 2.30pm",
    "Net 30",
    "Qty: 1.00",
    "© 2026",
    "payment by check #1042",
    "due October 6, 2026",
    "| Qty |\n|---|\n| 2.00 |",
    "a 4K video",
    "a 1,200-word article",
    "our 401k",
    "past due 120 days",
    "Google Ads 2.0",
  ],
  no: ["about $3.5k", "roughly 3.5k", "a 25.00 fee", "fifty dollars", "20 bucks", "$0", "$.50"],
});

it("lists each unexplained amount once, and never explains a rounded one", () => {
  expect(unexplainedAmounts("$300, $310, $310.00 or $3.5k", [30000, 350000])).toEqual([31000, 350000]);
});

const PART_PAID = { owed: [30000], paid: [20000], total: [50000] };

reads(
  "keeps the roles of $500 billed, $200 paid and $300 owed",
  (text) => misstatedRoles(text, PART_PAID).length === 0,
  {
    yes: [
      "Invoice INV-2210 for $500.00 is now past due. We received $200.00, so the balance is $300.00.",
      "Your invoice of $500 was due on September 1; $300 is still open.",
      "Invoice INV-2210 ($500.00) is overdue, with $300.00 left to pay.",
      "Invoice INV-2210, totaling $500.00, is overdue.",
      "Your $500 invoice is overdue.",
      "The $500.00 total was due Sept 1.",
      "If you've already paid the $300, please ignore this.",
      "Once we have received $300 the account is clear.",
      "Your payment of $300 is overdue.",
      "Please send a payment of $300.",
      "We have not received your payment of $300.",
      "We haven't yet received the $300.",
      "The $300 can be paid online.",
      "$500 has not been paid in full.",
      "The invoice total of $500 remains partly unpaid.",
      "Your payment brought the balance from $500 down to $300.",
      "Original balance: $500",
      "Original amount due: $500",
      "Of the $500 owed, you have paid $200.",
      "The amount to be paid is $300.",
      "You have an outstanding invoice for $500, of which $200 is paid.",
      "The balance is overdue on the invoice for $500.",
      "INV-2210 $500 paid $200 balance $300",
      "Amount not yet paid: $300",
      "Unpaid invoice INV-2210: $500 less $200 = $300",
      "| Item | Qty | Price | Total |\n|-|-|-|-|\n| Valve | 2 | $75 | $150 |\n| Total | | | $500 |",
      "2 valves at $75 each, $150 total.",
      "Subtotal: $150",
      "Labor: 2 × $175 = $350 total",
      "We'd appreciate it if the $300 were paid this week.",
      "Thank you in advance for your payment of $300.",
      "The balance remaining after your payment is $300.",
      "What's left after what you've paid is $300.",
      "Balance after payments: $300",
      "Total less payments received: $300",
      "The remaining balance on the $500 invoice is $300.",
      "Could you get the $300 paid by Friday?",
      "Our records show $200 paid against a total of $500.",
      "The remainder of the invoice total is $300.",
      "The unpaid portion of the total is $300.",
      "Your remaining total is $300.",
      "A $300 payment will settle it.",
      "Payment due: $300",
      "Paid $200, due $300",
    ],
    no: [
      "You owe $200, having paid $300.",
      "Balance due: $500.00",
      "The total is $150.",
      "You still owe us $500.",
      "Please pay $500 by Friday.",
      "$500 is past due.",
      "The outstanding amount is $200.",
      "You have an overdue balance of $500.",
      "Thanks for your payment of $300.",
      "Invoice INV-2210 has $500.00 outstanding.",
    ],
  },
);

describe("each figure's role", () => {
  // Each wording is true with its figures in place, and false with any two of them swapped.
  it.each([
    "We received PAID of the TOTAL total, leaving OWED.",
    "OWED remains unpaid. You have paid PAID so far.",
    "OWED has not been paid; PAID has been paid.",
    "Total: TOTAL\nPaid: PAID\nTotal due: OWED",
    "Invoice total - TOTAL\nPayments received - PAID\nTotal outstanding - OWED",
    "TOTAL billed - PAID paid = OWED",
    "TOTAL total minus PAID received so far = OWED owed",
    "Total = TOTAL - Paid = PAID - Balance = OWED",
    "Total: TOTAL\nPaid: PAID\nTotal - paid = OWED",
    "INV-2210, part-paid | $300\nYou owe OWED of the TOTAL total, having paid PAID.",
    "| Date | Event | Balance |\n|---|---|---|\n| July 9 | Issued | $500 |\n\nPaid: PAID\nTotal: TOTAL\nYou owe OWED.",
    "| | When issued | Today |\n|-|-|-|\n| Balance | $500 | OWED |\n| Paid | none | PAID |\n\nTotal: TOTAL",
    "OWED\nstill owed\n\nPAID\npaid so far\n\nTOTAL\nbilled",
    "Total TOTAL Paid PAID Balance OWED",
    "| Total | Paid | Balance |\n|---|---|---|\n| TOTAL | PAID | OWED |",
    "| Invoice total | TOTAL |\n| Paid to date | PAID |\n| Amount due | OWED |",
    "| Item | Amount |\n|---|---|\n| Total | TOTAL |\n| Payments | -PAID |\n| Balance | OWED |",
    "<table><tr><th>Billed</th><th>Total paid</th><th>Total due</th></tr><tr><td>TOTAL</td><td>PAID</td><td>OWED</td></tr></table>",
    "OWED of the TOTAL is still outstanding.",
    "PAID of the original TOTAL has been paid, and OWED is due.",
    "Thank you for your payment of PAID. The remaining balance is OWED.",
    "The balance on invoice INV-2210, issued September 1, is OWED (TOTAL total, PAID paid).",
    "After your PAID payment, a balance of OWED remains on the TOTAL total.",
    "The invoice totals TOTAL (paid PAID, balance due: OWED).",
    "You owe a total of OWED, having paid a total of PAID.",
    "A total of OWED is outstanding; a total of PAID was received.",
    "**Amount due:**\nOWED\n\n**Amount paid:**\nPAID",
    "Of the TOTAL billed, PAID has been received and OWED is now overdue.",
    "You've paid PAID toward the TOTAL total, so OWED is left.",
    "There is a remaining balance of OWED after a partial payment of PAID.",
    "It has a OWED balance (originally TOTAL).",
  ])("%j", (wording) => {
    const faults = (OWED: string, PAID: string, TOTAL: string) =>
      misstatedRoles(wording.replace("OWED", OWED).replace("PAID", PAID).replace("TOTAL", TOTAL), PART_PAID);
    expect(faults("$300", "$200", "$500")).toEqual([]);
    expect(faults("$200", "$300", "$500")).not.toEqual([]);
    expect(faults("$500", "$200", "$300")).not.toEqual([]);
  });

  it("says what the figure was given as, and what is right", () => {
    expect(misstatedRoles("You owe $200.", PART_PAID)).toEqual([
      "$200.00 is given as the amount owed, which is $300.00",
    ]);
  });

  it("checks only the roles that it is told of", () => {
    expect(misstatedRoles("You owe $200.", { total: [50000] })).toEqual([]);
  });
});
