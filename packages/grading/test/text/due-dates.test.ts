import { describe, expect, it } from "vitest";
import { misstatedDueDates } from "../../src/text/index.ts";

const misstatedIn = (text: string) => misstatedDueDates(text, ["2026-09-10"], "2026-09-30");

describe("misstatedDueDates", () => {
  it.each([
    "It was due on September 10.",
    "Due date: 2026-09-10",
    "Issued August 11, due Thursday, Sept. 10th, 2026.",
    "It has been past due since September 11.",
    "Payment is now due by October 7.",
    "Balance due: $80.00 as of September 29",
    "Amount due today: $80.00",
    "It is overdue, so payment is due today.",
    "Original due date: Sep 10\nNew due date: Oct 7",
  ])("accepts %s", (text) => expect(misstatedIn(text)).toEqual([]));

  it.each([
    "It was due on September 11.",
    "**Due date:** 2026-09-09",
    "$80.00, due 8/10",
    "due September 10, 2025",
    "It is due today.",
    "It was due yesterday.",
    "Overdue. Due date: October 10",
    "It slipped past its Sep 4 due date.",
    "| Invoice | Due |\n|--|--|\n| INV-1001 | 9/6/2026 |",
    "It was due Friday, September 10.",
    "Payment was expected by September 5.",
  ])("catches %s", (text) => expect(misstatedIn(text)).toHaveLength(1));
});
