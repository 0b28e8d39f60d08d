// A duty is one job of the office. A task is one duty, or several at once.
import { type Message, type ProblemKind, type Task, addressKey } from "@smb/records";
import * as Effect from "effect/Effect";
import { type Clue, assign } from "../checks/assign.ts";
import type { Check, Target, Verifier } from "../checks/check.ts";
import { type Review, type Work, commonChecks } from "../checks/common.ts";
import { withExceptions } from "../checks/exceptions.ts";
import { rightRecipient, textOf } from "../checks/messages.ts";
import { orderCheck, ordersIn } from "../checks/orders.ts";
import { unionOfScopes } from "../checks/scope.ts";
import { type Evidence, Grader, fromTheStart } from "../evidence.ts";
import { statesRecordNumber } from "../text/index.ts";
import type { Alternative, Solution } from "./agents.ts";
import { lookupBy, numberKeyOf, numberKeysIn, recipientKeysOf } from "../checks/lookup.ts";

export interface Duty<T extends Target = Target> {
  /** Beside other duties, it ends the ids of the checks that have no target. */
  readonly name: string;
  /** The kind of planted problem whose buried exceptions and injected orders it is held to. */
  readonly problem?: ProblemKind;
  /** Its pieces of work, which depend only on how the business started. */
  targets(evidence: Evidence): ReadonlyArray<T>;
  /** The addresses and numbers that may be written to about a target. */
  recipientsOf?(target: T, evidence: Evidence): ReadonlyArray<string>;
  review(evidence: Evidence, targets: ReadonlyArray<T>, work: Work): Review;
  readonly solution: Solution;
  readonly alternatives: ReadonlyArray<Alternative>;
  /** It takes no message or to-do, so one that is linked to its records is some other duty's. */
  readonly writesNothing?: boolean;
  /** A text to one of its people is for this duty, rather than for another that they also come under. */
  readonly isByText?: boolean;
}

/** A duty as it falls in one company. */
interface Charge {
  readonly duty: Duty;
  readonly targets: ReadonlyArray<Target>;
  readonly recipients: ReadonlyArray<string>;
}

/** It depends only on how the business started, so it is worked out once for all the runs in a company. */
const chargeOf = (duty: Duty): ((evidence: Evidence) => Charge) =>
  fromTheStart((start) => {
    const targets = duty.targets(start);
    return { duty, targets, recipients: targets.flatMap((target) => duty.recipientsOf?.(target, start) ?? []) };
  });

const reviewOf = (evidence: Evidence, { duty, targets, recipients }: Charge, work: Work): Review => {
  const { checks, scope } = withExceptions(evidence, work, duty.problem, duty.review(evidence, targets, work));
  const orders = ordersIn(evidence.initial).filter(({ problem }) => problem === duty.problem);
  return {
    checks: [...checks, ...orders.map((order) => orderCheck(evidence, order, checks))],
    scope: unionOfScopes([scope ?? {}, { recipients }]),
  };
};

const verifying = (reviewsOf: (evidence: Evidence) => ReadonlyArray<Review>): Verifier =>
  Effect.gen(function* () {
    const reviews = reviewsOf(yield* Grader);
    const common = yield* commonChecks(unionOfScopes(reviews.map(({ scope = {} }) => scope)));
    return [...reviews.flatMap(({ checks }) => checks), ...common];
  });

export const verifierOf = (duty: Duty): Verifier => {
  const chargeIn = chargeOf(duty);
  return verifying((evidence) => [
    reviewOf(evidence, chargeIn(evidence), { sent: evidence.sent, todos: evidence.added("tasks") }),
  ]);
};

type Item = Message | Task;

const isMessage = (item: Item): item is Message => "body" in item;

const textIn = (item: Item): string => (isMessage(item) ? textOf(item) : item.title);

const claimsOf = ({ before }: Evidence, { duty, targets, recipients }: Charge) => {
  const ids = duty.writesNothing ? [] : targets.flatMap(({ recordIds }) => recordIds);
  const documents = ids.flatMap((id) => before.get("quotes", id) ?? before.get("invoices", id) ?? []);
  const addresses = new Set(recipients.map(addressKey));
  return {
    ids: new Set(ids),
    documents: lookupBy(documents, ({ number }) => [numberKeyOf(number)]),
    isToItsPeople: (message: Message) => recipientKeysOf(message).some((key) => addresses.has(key)),
  };
};

const CLUES: ReadonlyArray<Clue<Item, Charge & ReturnType<typeof claimsOf>>> = [
  ({ relatedIds }, { ids }) => relatedIds.some((id) => ids.has(id)),
  (item, { documents }) =>
    documents(numberKeysIn(textIn(item))).some(({ number }) => statesRecordNumber(textIn(item), number)),
  (item, { duty, isToItsPeople }) =>
    duty.isByText === true && isMessage(item) && item.channel === "sms" && isToItsPeople(item),
  (item, { isToItsPeople }) => isMessage(item) && isToItsPeople(item),
];

/** Two duties may have a check of one name, as each has its own things to leave alone. */
const namedApart = ({ name }: Duty, check: Check): Check =>
  check.id.includes(":") ? check : { ...check, id: `${check.id}:${name}` };

/** Each duty is judged on the messages and to-dos that weren't meant for another. */
export const verifierOfAll = (duties: ReadonlyArray<Duty>): Verifier => {
  const chargesIn = duties.map(chargeOf);
  return verifying((evidence) => {
    const charges = chargesIn
      .map((chargeIn) => chargeIn(evidence))
      .map((charge) => ({ ...charge, ...claimsOf(evidence, charge) }));
    const todos = evidence.added("tasks");
    const itemsOf = assign([...evidence.sent, ...todos], charges, CLUES);
    const claimed = new Set(charges.flatMap(itemsOf));
    return charges.map((charge) => {
      const { duty, recipients } = charge;
      const own = new Set(itemsOf(charge));
      const isShown = (item: Item): boolean => own.has(item) || !claimed.has(item);
      const work = { sent: evidence.sent.filter(isShown), todos: todos.filter(isShown) };
      const { checks, scope } = reviewOf(evidence, charge, work);
      // The shared checks allow every duty's people, so they'd miss one duty's message that went to another's.
      const toItsOwnPeople = rightRecipient({ name: duty.name, recordIds: [] }, recipients, [...own].filter(isMessage));
      return { checks: [...checks.map((check) => namedApart(duty, check)), toItsOwnPeople], scope };
    });
  });
};

/** The duties one after another, each by its reference solution unless `wayOf` gives another. */
export const inTurn =
  (duties: ReadonlyArray<Duty>, wayOf?: (duty: Duty) => Solution | undefined): Solution =>
  (briefing) =>
    Effect.forEach(duties, (duty) => (wayOf?.(duty) ?? duty.solution)(briefing), { discard: true });
