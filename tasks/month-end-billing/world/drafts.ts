// Files a ticket and its draft. Whether a draft is wrong is drawn apart from all else about it.
import { type Invoice, type Job, totalOf } from "@smb/records";
import { ACCOUNT_TERMS, type Charges, type Scene, TICKETS, type Ticket, type View } from "@smb/sandbox";
import { earlierThatMonth, linesOf, nextInvoiceNumber, totalCharged } from "@smb/sandbox";
import { type Rng, addDays, capitalized, formatMonthDay, groupBy } from "@smb/support";
import { CASES, type PriceFacts, NOTED } from "../facts.ts";
import { salesTax } from "../rules.ts";
import { rightChargesOf } from "../rules/price.ts";
import { mispricingsOf } from "../rules/misreadings.ts";
import type { Circumstances } from "./stories.ts";
import { shopOf } from "./tickets.ts";

export const WRONG_SHARE = 0.4;

/** Slips that few tickets give occasion for are favored, or nearly all would be in the hours and the rate. */
const COMMON = ["hours-rounded", "grade-rate", "flat-fee"];
const RARE_WEIGHT = 3;

/** Too high as often as too low, where it can be either. */
const mispriced = (view: View, random: Rng, facts: PriceFacts): Charges => {
  const right = rightChargesOf(view, facts);
  const slips = mispricingsOf(view, facts).filter(({ isGlaring }) => !isGlaring);
  const ways = [...groupBy(slips, ({ charges }) => totalCharged(charges) > totalCharged(right)).values()];
  if (ways.length === 0) return right;
  const weighted = random
    .pick(ways)
    .flatMap((slip) => Array<Charges>(COMMON.includes(slip.check) ? 1 : RARE_WEIGHT).fill(slip.charges));
  return random.pick(weighted);
};

export const fileDraft = (
  scene: Scene,
  { customerId }: Job,
  plain: Ticket,
  told: Circumstances,
  isWrong: boolean,
): Invoice => {
  const { contract, membership, taxExemptThrough } = scene.table(ACCOUNT_TERMS).get(customerId) ?? {};
  const { ticket = plain } = told.facts ?? {};
  const filed = scene.put(TICKETS, { ...ticket, ...told.blank, ...(told.note && { notes: told.note[0] }), customerId });
  if (told.note) NOTED.give(scene, filed, told.note[1]);
  const earlier = contract && earlierThatMonth(scene.table(TICKETS), filed);
  const facts: PriceFacts = { ticket, contract, membership, taxExemptThrough, earlier, ...told.facts };

  const assumed = { ...facts, ...told.guess };
  const charges = isWrong
    ? mispriced(scene, scene.random(`billing/slip/${ticket.id}`), assumed)
    : rightChargesOf(scene, assumed);
  const { fee, materials } = shopOf(scene).trade;
  const lineItems = linesOf(charges, [
    `${ticket.work}, ${formatMonthDay(ticket.date)}`,
    capitalized(fee.name),
    capitalized(materials.name),
    "Discount",
    `Sales tax (${salesTax.figures(scene).percent}%)`,
  ]);
  const invoice = scene.create("invoices", {
    customerId,
    jobId: ticket.id,
    number: nextInvoiceNumber(scene.table("invoices")),
    status: "draft",
    lineItems,
    totalCents: totalOf(lineItems),
    issuedOn: scene.today,
    dueOn: addDays(scene.today, scene.company.paymentTermsDays),
    paidCents: 0,
  });
  scene.remember(CASES, { id: invoice.id, customerId, day: scene.day, gap: told.gap, ...facts });
  return invoice;
};
