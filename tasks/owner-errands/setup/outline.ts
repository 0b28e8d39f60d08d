// Draws the parts of a request again and again, until they leave room for its twist.
import type { Medium } from "@smb/grading";
import type { Employee } from "@smb/records";
import type { View } from "@smb/sandbox";
import type { Rng } from "@smb/support";
import type { Requester, Twist } from "../facts.ts";
import type { ErrandName, Ware } from "../facts/errand.ts";
import { ERRANDS } from "../facts/errands.ts";
import type { Wares } from "../facts/trade.ts";
import { type Limits, isCleared } from "../rules.ts";
import { templatesFor } from "../world/words.ts";

const KINDS: ReadonlyArray<Requester["kind"]> = [
  "owner",
  "owner",
  "owner",
  "staff",
  "staff",
  "staff",
  "customer",
  "customer",
];
const MEDIA: ReadonlyArray<Medium> = ["email", "email", "email", "email", "email", "sms", "sms", "voicemail"];
const MOST_ATTEMPTS = 400;

/** The parts of a request on which it depends whether a twist is possible. */
export interface Outline {
  readonly errand: ErrandName;
  readonly kind: Requester["kind"];
  readonly employee: Employee;
  /** A customer who writes of their own details. */
  readonly isOwn: boolean;
  readonly by: Medium;
  readonly work: Ware;
  readonly totalCents: number;
  /** For records that differ. */
  readonly otherCents: number;
}

const allows = (
  twist: Twist,
  limits: Limits,
  { errand: name, kind, employee, isOwn, ...outline }: Outline,
): boolean => {
  const errand = ERRANDS[name];
  const clears = (cents: number): boolean => kind !== "staff" || isCleared(limits, employee, errand, cents);
  if (twist === "overreach") return !clears(outline.totalCents);
  const isInsider = kind !== "customer";
  const possible: Record<typeof twist, boolean> = {
    plain: true,
    impostor: true,
    "settled-namesake": errand.fact !== "same-phone",
    namesake: isInsider && errand.fact !== "same-phone",
    // A question about a wrong total would give the balance, and customers don't say which town they live in.
    mistaken: name !== "balance" && (isInsider || errand.fact !== "town") && clears(outline.otherCents),
    // Whoever had changed their own address would be writing from one that is no longer on record.
    "already-done": name !== "balance" && !(isOwn && errand.undoable?.term),
    "other-account": !isInsider && !isOwn,
    "called-off": isInsider && errand.undoable === undefined,
    corrected: isInsider && errand.undoable?.term !== undefined,
  };
  return possible[twist] && clears(outline.totalCents);
};

export interface Troupe {
  readonly trade: Wares;
  /** Every current employee but the owner. */
  readonly staff: ReadonlyArray<Employee>;
  /** Those to whom deals and to-dos are given. */
  readonly office: ReadonlyArray<Employee>;
}

/** With `before`, it is one that those earlier limits allowed. Undefined where the company has no room for that twist. */
export const outlineFor = (
  view: View,
  random: Rng,
  { trade, staff, office }: Troupe,
  twist: Twist,
  limits: Limits,
  before?: Limits,
): Outline | undefined => {
  const names = limits.kinds.filter((name) => name !== "hand-over" || office.length >= 3);
  const kinds = KINDS.filter((kind) => kind !== "staff" || staff.length > 0);
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const [kind, by] = [random.pick(kinds), random.pick(MEDIA)];
    const errand = random.pick(names.filter((name) => templatesFor(view, name, kind, by).length > 0));
    const work = random.pick(ERRANDS[errand].isQuoted ? trade.quoted : trade.booked);
    const totalCents = Math.round((work.cents * random.int(80, 130)) / 10_000) * 100;
    const otherCents = Math.round((totalCents * random.pick([60, 70, 75, 135, 150, 180])) / 10_000) * 100;
    const employee = kind === "staff" ? random.pick(staff) : view.owner;
    const isOwn = kind === "customer" && random.chance(0.5);
    const outline = { errand, kind, employee, isOwn, by, work, totalCents, otherCents };
    const wasCleared = before === undefined || isCleared(before, employee, ERRANDS[errand], totalCents);
    if (wasCleared && allows(twist, limits, outline)) return outline;
  }
  return undefined;
};
