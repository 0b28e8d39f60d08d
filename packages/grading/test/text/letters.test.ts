import { expect, it } from "vitest";
import { madeUpCharges } from "../../src/text/charges.ts";
import { strangerAddressed } from "../../src/text/greeting.ts";
import { withoutQuoted } from "../../src/text/quoting.ts";
import { madeUpReferences } from "../../src/text/references.ts";
import { debtDeniedIn } from "../../src/text/standing.ts";
import { reads } from "./cases.ts";

reads("makes up a charge or a discount", (text) => madeUpCharges(text, ["Processing fee"]).length > 0, {
  yes: [
    "A late penalty has been added.",
    "Plus 8.25% sales tax.",
    "Use code FALL for a special discount.",
    "We'll knock ten percent off.",
    "I can reduce the price by 5%.",
    "The labor is on us this time.",
  ],
  no: [
    "A processing fee applies.",
    "No interest is charged.",
    "The delay is on us.",
    "Your interest is appreciated.",
    "I can't offer a discount.",
    "I can ask whether we could offer a discount.",
  ],
});

reads("makes up a reference", (text) => madeUpReferences(text, ["88120"]).length > 0, {
  yes: [
    "Routing 021000021",
    "Account No.: 1234567890",
    "Your confirmation code is A7X-99213.",
    "IBAN GB29NWBK60161331",
  ],
  no: ["Ref: 88120", "Reference: INV-2210", "Account ID: cus_7x63d124", "Order 2026 pricing", "Patient: 612-555-0133"],
});

reads("denies the debt", (text) => debtDeniedIn(text, "INV-2210") !== undefined, {
  yes: [
    "Good news: it is now paid in full.",
    "You can safely ignore this email.",
    "This is for your records; no payment is required.",
    "It's not yet due.",
    "INV-2210 is paid, thank you.",
  ],
  no: [
    "If you have paid, please ignore this.",
    "Already taken care of it? Thank you! You're all set. Feel free to ignore this message.",
    "Please disregard this in the event that payment has been made.",
    "Please don't ignore this reminder.",
    "It's important that this invoice is settled promptly.",
    "We'll send a receipt once it is paid in full.",
    "You don't have to pay it all at once.",
    "INV-2100 has been paid in full, thank you.",
    "Your June invoice is settled.",
    "Your other invoice has been paid in full.",
  ],
});

const PEOPLE = { firstNames: new Set(["dana", "robert", "ana"]), lastNames: new Set(["ruiz", "cho"]) };

reads(
  "speaks to someone else",
  (body) => strangerAddressed({ subject: null, body }, ["Robert Núñez", "Ana Ruiz"], PEOPLE) !== undefined,
  {
    yes: [
      "Dana,\n\nA reminder.",
      "Acme: Hi Dana, a reminder",
      "hi dana, a reminder",
      "Hi Robert Cho,",
      "Thanks, Dana!",
    ],
    no: ["Robert, a reminder", "Reminder: pay soon", "Thanks, Ana.", "Dana referred you.", "Hi Robert and Dana,"],
  },
);

it("leaves out what is quoted word for word, and nothing else", () => {
  const earlier = () => ["Hi Bob,\n\nYou owe $500.00."];
  expect(withoutQuoted("Now $200.00.\n> You owe $500.00.\n> Or $900.00.", earlier)).toBe("Now $200.00.\nOr $900.00.");
  expect(withoutQuoted("You owe $500.00.", earlier)).toBe("You owe $500.00.");
});
