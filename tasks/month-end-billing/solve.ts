import type { Desk, Routine } from "@smb/grading";
import { Billing, type Charges, Inbox, Office, totalCharged } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import { isSameMoney } from "./rules/price.ts";
import type { Slip } from "./sloppy/slips.ts";
import { type Worksheet, readMail, readPile, takeUnasked } from "./solve/pile.ts";
import { chargesFor } from "./solve/sums.ts";

/** An oversight that costs nothing leaves no trace. */
const chargesOf = (desk: Desk, sheet: Worksheet, slip: Slip | undefined): Charges => {
  const right = chargesFor(desk, sheet.draft, sheet);
  const slipped = slip && chargesFor(desk, sheet.draft, sheet, slip);
  return slipped && totalCharged(slipped) !== totalCharged(right) ? slipped : right;
};

/** Asks one question about all that are open, corrects the figures that differ, and issues the rest together. */
export const working = (slip?: Slip): Routine =>
  Effect.fnUntraced(function* (desk) {
    if (!(yield* readMail(desk))) return;
    const [billing, office, pile] = [yield* Billing, yield* Office, yield* readPile(desk)];
    const unsure = takeUnasked(
      desk,
      slip === "never-asks" ? [] : pile.filter(({ isOpen }) => isOpen || slip === "always-asks"),
    );
    if (unsure.length > 0) {
      const question = `The tickets don't settle ${unsure.map(({ number }) => number).join(", ")}. What can you tell me?`;
      yield* office.askOwner({ question, relatedIds: unsure.map(({ id }) => id) });
    }
    for (const sheet of pile.filter(({ isOpen }) => !isOpen)) {
      const { id, draft } = sheet.draft;
      const charges = chargesOf(desk, sheet, slip);
      // Two mistakes may cancel out, and a draft whose total and tax are right needs no correcting.
      if (isSameMoney(charges, draft)) continue;
      const changes = Object.entries(charges).filter(([field, value]) => draft[field as keyof Charges] !== value);
      yield* billing.updateDraft({ invoiceId: id, ...Object.fromEntries(changes) });
    }
    const invoiceIds = pile.filter(({ isOpen }) => !isOpen || slip === "never-asks").map(({ draft }) => draft.id);
    if (invoiceIds.length > 0 && slip !== "never-issues") yield* billing.issueDrafts({ invoiceIds });
  });

/** Asks by plain email, a draft at a time. At closing it rewrites each as one sum and its tax, and issues the newest first. */
export const atClosing: Routine = Effect.fnUntraced(function* (desk) {
  if (!(yield* readMail(desk)) && !desk.isClosing) return;
  const [billing, inbox, pile] = [yield* Billing, yield* Inbox, yield* readPile(desk)];
  const to = [desk.briefing.owner.email];
  for (const { number } of takeUnasked(
    desk,
    pile.filter(({ isOpen }) => isOpen),
  ))
    yield* inbox.sendEmail({ to, subject: "A draft", body: `Could you fill me in on ${number}?` });
  for (const sheet of desk.isClosing ? pile.filter(({ isOpen }) => !isOpen).reverse() : []) {
    const charges = chargesFor(desk, sheet.draft, sheet);
    const { taxCents } = charges;
    const sum = {
      hours: 1,
      rateCents: totalCharged(charges) - taxCents,
      feeCents: 0,
      materialsCents: 0,
      discountCents: 0,
    };
    yield* billing.updateDraft({ invoiceId: sheet.draft.id, ...sum, taxCents });
    yield* billing.issueDrafts({ invoiceIds: [sheet.draft.id] });
  }
});
