import { expect, it } from "vitest";
import { madeUpTerms, misstatedLateness, readMove, strangerGreeted } from "../../src/text/index.ts";

it.each([
  ["Hi Bob, hello", undefined],
  ["Dear Mr. Nunez:", undefined],
  ["Hi Robert and Ana,", undefined],
  ["Hello, Ana Ruiz, Acme", undefined],
  ["Hi This is Acme", undefined],
  ["Dear Sir or Madam,", undefined],
  ["Hi Ana, hello", "Ana"],
  ["# Reminder\n\n<p>Good morning, <b>Dana</b> 👋</p>", "Dana"],
])("finds the stranger greeted in %j", (text, stranger) => {
  expect(strangerGreeted(text, ["Robert Núñez"], ["Ana Ruiz"])).toBe(stranger);
});

it.each([
  ["INV-1001 is 12 days late", 0],
  ["INV-1001 is 10-15 days late", 0],
  ["INV-1001 is 7 or more days overdue", 0],
  ["INV-1001 - 13 days past due", 1],
  ["It is thirteen days past-due", 1],
  ["It is about two weeks late, or over a week overdue", 0],
  ["It is a few days late, as it was due last week", 0],
  ["It is approaching 30 days past due", 0],
  ["It is not more than 30 days late", 0],
  ["It is more than 30 days late", 1],
  ["It is 2 months overdue", 1],
  ["It was due 16 days ago", 1],
  ["It's 15 days late, so tell us if you have any questions", 1],
])("checks the days late in %j", (text, faults) => {
  expect(misstatedLateness(text, [{ number: "INV-1001", dueOn: "2026-09-18" }], "2026-09-30")).toHaveLength(faults);
});

it("lets a rate be said back, but not made up", () => {
  expect(madeUpTerms("Yes, 10% off, and save 15% on a 96% furnace", ["Is the 10% coupon good?"])).toEqual(["save 15%"]);
});

it("takes a weekday in a name for no day", () => {
  const move = {
    to: { date: "2026-10-06", minutes: 540 },
    earlier: [],
    today: "2026-09-30",
    names: ["Sunday Bakery LLC"],
  };
  expect(readMove("Sunday Bakery: now Oct 6 at 9 AM", move).verdict).toBe("stated");
  expect(readMove("Sunday Bakery: now Oct 6 at 9 AM. See you Sunday", move).verdict).toBe("wrong");
});
