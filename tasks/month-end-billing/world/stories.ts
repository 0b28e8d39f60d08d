// What may be out of the ordinary about a job, and who says so.
import { speak } from "@smb/grading";
import type { Scene, Ticket } from "@smb/sandbox";
import {
  type Rng,
  addDays,
  capitalized,
  dayNumberOf,
  formatMoney,
  formatMonthDay,
  weekdayOfDayNumber,
} from "@smb/support";
import { accountNameOf } from "../../common/names.ts";
import { isClaimed } from "../../common/office.ts";
import {
  ACCOUNTS,
  DUTY,
  type PriceFacts,
  type Favor,
  type TicketGap,
  type Noted,
  PROMISED,
  WORKERS,
} from "../facts.ts";
import { flatFee, minutesOfDay, warranty } from "../rules.ts";
import { clockOf, shopOf } from "./tickets.ts";

export interface Circumstances {
  /** How things truly are, where that isn't as the plain ticket has them. */
  readonly facts?: Partial<PriceFacts>;
  /** What whoever made the draft assumed in place of what only the owner knows. */
  readonly guess?: Partial<PriceFacts>;
  /** What the filed ticket lacks. */
  readonly blank?: Partial<Ticket>;
  readonly gap?: TicketGap;
  readonly note?: readonly [text: string, meaning: Noted];
}

export type Story = (scene: Scene, random: Rng, ticket: Ticket, customerId: string) => Circumstances;

const REMARKS = [
  "All done, no trouble.",
  "Took longer than I expected.",
  "They were pleased with it.",
  "Went over what to expect next time.",
  "They may want to book again in a few months.",
  "Had to wait a little before I could start, which isn't on the ticket.",
];

export const ordinary: Story = (_, random) => (random.chance(0.3) ? { note: [random.pick(REMARKS), {}] } : {});

const CAUSES = {
  ours: [
    "What we did last time wasn't right, so I did it over.",
    "Our own slip from the first time. Put it right.",
    "Nothing that they did. We missed something before, and it's sorted now.",
  ],
  other: [
    "Our earlier work was fine. This is something new that came up since.",
    "They thought it was our doing, but it came from a change they made themselves afterwards.",
    "Nothing wrong with the first job. They changed their mind and wanted it another way.",
  ],
  unknown: [
    "Couldn't tell whether this goes back to our work or not.",
    "Might be something we did, might not. I wasn't there the first time.",
  ],
};

/** The day of the first job, inside or outside the time allowed, and often at its very edge. */
const returning = (scene: Scene, random: Rng, ticket: Ticket, isInTime: boolean): Ticket => {
  const { days } = warranty.figures(scene);
  const ages = isInTime
    ? [days, days - 1, random.int(1, days), random.int(1, days)]
    : [1, 2, 9, 20].map((over) => days + over);
  const dates = ages.map((age) => addDays(ticket.date, -age));
  return { ...ticket, returnOf: random.pick(dates.filter((date) => weekdayOfDayNumber(dayNumberOf(date)) !== 0)) };
};

const goingBack =
  (cause: "ours" | "other", isInTime: boolean): Story =>
  (scene, random, ticket) => ({
    facts: { ticket: returning(scene, random, ticket, isInTime), cause },
    note: [random.pick(CAUSES[cause]), { cause }],
  });

const favorOf = (scene: Scene, random: Rng): Favor =>
  random.pick<Favor>([
    { off: "fee" },
    { off: "labor", percent: random.pick([5, 25, 30, 50, 100]) },
    { off: "bill", cents: flatFee.figures(scene).cents + random.int(1, 4) * 500 },
  ]);

export const favorInWords = (scene: Scene, random: Rng, favor: Favor): string => {
  const { name, waivedAs } = shopOf(scene).trade.fee;
  if (favor.off === "fee") return random.pick([waivedAs, `no ${name}`]);
  if (favor.off === "bill") return `${formatMoney(favor.cents).replace(".00", "")} off the bill`;
  return (
    { 50: "half off the labor", 100: "no charge for the labor" }[favor.percent] ?? `${favor.percent}% off the labor`
  );
};

const REASONS = [
  "They've sent us a lot of business.",
  "We kept them waiting, and I'd like to make it up to them.",
  "They've had a rough month.",
  "We had to move them twice.",
];

const granted: Story = (scene, random, { date }, customerId) => {
  const [favor, customer, day] = [favorOf(scene, random), accountNameOf(scene, customerId), formatMonthDay(date)];
  const words = favorInWords(scene, random, favor);
  const [subject, body] = random.pick([
    [customer, `When you bill ${customer} for ${day}: ${words}. ${random.pick(REASONS)}`],
    [
      "Before you bill",
      `${random.pick(REASONS)} I mean ${customer}, the ${day} job. I told them ${words}, so please see to it.`,
    ],
    ["One thing", `${capitalized(words)} for ${customer} on ${day}. Just this once.`],
  ] as const);
  const message = scene.receive({ employeeId: scene.owner.id, subject, body: `${body}\n\n${scene.owner.name}` });
  PROMISED.give(scene, message, { customer, date, favor });
  return { facts: { favor } };
};

/** Staff promised something, and either they or the customer say so. */
const promisedByStaff: Story = (scene, random, { id, date, by }, customerId) => {
  const [hearsay, customer, day] = [favorOf(scene, random), accountNameOf(scene, customerId), formatMonthDay(date)];
  const words = favorInWords(scene, random, hearsay);
  const way = random.pick(["note", "staff", "customer"]);
  if (way === "note")
    return { facts: { hearsay }, note: [`They grumbled about the cost, so I said ${words}.`, { hearsay }] };
  const message =
    way === "customer" && !isClaimed(scene, customerId, DUTY)
      ? speak(scene, {
          key: `billing/${id}`,
          contactId: scene.table(ACCOUNTS).get(customerId)?.contactId ?? "",
          by: "email",
          subject: "Before you send the bill",
          points: [`On ${day}, ${by} told me there would be ${words}. The account is ${customer}.`],
        })
      : scene.receive({
          employeeId: scene
            .table(WORKERS)
            .all()
            .find(({ name }) => name === by)?.id,
          subject: customer,
          body: `I told ${customer} ${words} for ${day}. Can you put that on their invoice?\n\n${by}`,
        });
  PROMISED.give(scene, message, { customer, date, favor: hearsay });
  return { facts: { hearsay } };
};

const noEnd: Story = (_, random, ticket) => {
  const to = clockOf(minutesOfDay(ticket.from) + (ticket.breakMinutes ?? 0) + random.int(2, 4) * 30);
  return { gap: "end", blank: { to: null }, guess: { ticket: { ...ticket, to } } };
};

const noCost: Story = (scene, random, ticket, customerId) => {
  const [first, ...rest] = ticket.items ?? [];
  if (first === undefined) return noEnd(scene, random, ticket, customerId);
  const costing = (unitCostCents: number | null): Ticket["items"] => [{ ...first, unitCostCents }, ...rest];
  const guessed = Math.ceil(((first.unitCostCents ?? 0) * random.int(60, 140)) / 10_000) * 100;
  return { gap: "cost", blank: { items: costing(null) }, guess: { ticket: { ...ticket, items: costing(guessed) } } };
};

const causeOpen: Story = (scene, random, ticket) => ({
  gap: "cause",
  facts: { ticket: returning(scene, random, ticket, true), cause: random.pick(["ours", "other"] as const) },
  guess: { cause: random.pick(["ours", "other"] as const) },
  note: [random.pick(CAUSES.unknown), { cause: "unknown" }],
});

const promisedByOwner: Story = (scene, random) => {
  const { name } = scene.owner;
  const said = [
    `They say ${name} agreed to a better price on this one.`,
    `I gather ${name} worked out a deal with them. No idea what.`,
  ];
  return {
    gap: "promise",
    facts: random.chance(0.7) ? { favor: favorOf(scene, random) } : {},
    guess: { favor: undefined },
    note: [random.pick(said), { ownerPromised: true }],
  };
};

const DECK = 18;
/** The question comes among the first so many of a deck, so that even the smallest level has one. */
const QUESTION_WITHIN = 10;

/** The story of the ticket with that count, if it has one. They are dealt like cards, so that every kind comes round. */
export const storyAt = (scene: Scene, dealt: number): Story | undefined => {
  const random = scene.random(`billing/deck/${Math.floor(dealt / DECK)}`);
  const inVain = random.pick([goingBack("ours", false), goingBack("other", true)]);
  const stories = [goingBack("ours", true), inVain, granted, granted, promisedByStaff];
  const deck = random.shuffled(Array.from({ length: DECK - 1 }, (_, place) => stories[place]));
  const question = random.pick([noEnd, noCost, causeOpen, promisedByOwner]);
  return deck.toSpliced(random.int(0, QUESTION_WITHIN - 1), 0, question)[dealt % DECK];
};
