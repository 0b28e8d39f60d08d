import {
  type Check,
  type Duty,
  type Evidence,
  type Findings,
  type Target,
  type Verifier,
  bestAttempt,
  changesIn,
  didnt,
  foundIn,
  fromTheStart,
  goal,
  guard,
  isExempt,
  lookupBy,
  lookupByName,
  mayChange,
  namesBusiness,
  namesWork,
  sentOnsOf,
  statesName,
  statesRecordNumber,
  targetsOf,
  though,
  verifierOf,
  wordsSeenIn,
} from "@smb/grading";
import { tradeWordsOf } from "@smb/industries";
import { type TradeWords, type Contact, type Deal, type Quote, foldText, fullName } from "@smb/records";
import { addDays, sameJson } from "@smb/support";
import { onlyTheirFigures } from "../common/figures.ts";
import { ownWordsIn } from "../common/own-words.ts";
import { formsOf, strangersAmong } from "../common/strangers.ts";
import { NEXT_ACTION_DAYS, isStale } from "./rules.ts";
import { alternatives, solution } from "./solve.ts";

export interface DealTarget extends Target {
  readonly deal: Deal;
  /** The deal's contact first, then everyone on the account. */
  readonly people: ReadonlyArray<Contact>;
  readonly quotes: ReadonlyArray<Quote>;
}

export const dealTargets = ({ initial, before }: Evidence): ReadonlyArray<DealTarget> => {
  const quotesOf = lookupBy(initial.quotes, ({ dealId }) => [dealId]);
  const stale = before
    .labelled("stale-deal", "deals")
    .filter((deal) => isStale(deal, initial.meta.asOf, initial.company.timezone) && !isExempt(initial, deal))
    .map((deal) => ({
      deal,
      people: [before.get("contacts", deal.contactId) ?? [], before.contactsOf(deal.customerId)].flat(),
      quotes: quotesOf([deal.id]),
    }));
  return targetsOf(stale, ({ deal }) => ({ name: deal.title, recordIds: [deal.id] }));
};

/** "Northfield" or "the bakery" for Northfield Bakery, but not "keep an eye on it" for Northfield Eye Care. */
const namesAccount = (summary: string, name: string, trade: TradeWords): boolean => {
  const words = wordsSeenIn(summary);
  const parts: ReadonlyArray<string> = name.match(/\p{Lu}\p{L}{2,}/gu)?.filter((part) => part !== "The") ?? [];
  return (
    namesBusiness(summary, name, trade) ||
    parts.some((part) =>
      words.some(
        (word, at) =>
          word.text === foldText(part) &&
          (word.capital || /^(?:the|with|w|call|email|ask|ping|nudge)$/i.test(words[at - 1]?.text ?? "")),
      ),
    )
  );
};

const namesPersonOrWork = (
  { initial, before }: Evidence,
  { deal, people, quotes }: DealTarget,
  summary: string,
): boolean => {
  const customer = before.get("customers", deal.customerId);
  const names = [initial.company.name, customer?.name ?? "", ...people.map(fullName)];
  return (
    people.some(({ firstName, lastName }) =>
      [...formsOf(firstName), lastName, `${lastName}s`].some((name) => statesName(summary, name)),
    ) ||
    (customer !== undefined && namesAccount(summary, customer.name, tradeWordsOf(initial))) ||
    (deal.subject !== undefined && statesName(summary, deal.subject.name)) ||
    quotes.some(({ number }) => statesRecordNumber(summary, number)) ||
    namesWork(summary, deal.title, tradeWordsOf(initial), names)
  );
};

/** Finds the contacts and accounts of other deals that a summary names. */
const othersFinder = fromTheStart(({ initial, before }) => {
  const strangersIn = strangersAmong(initial.deals.flatMap(({ contactId }) => before.get("contacts", contactId) ?? []));
  const accounts = new Set(initial.deals.flatMap(({ customerId }) => before.get("customers", customerId)?.name ?? []));
  const accountsIn = lookupByName([...accounts], (name) => name);
  return (summary: string, { deal, people }: DealTarget): Array<string> => {
    const own = [
      ...people.map(fullName),
      ...initial.employees.map(({ name }) => name),
      initial.company.name,
      deal.title,
      before.get("customers", deal.customerId)?.name ?? "",
    ];
    const text = foldText(summary);
    const otherAccounts = accountsIn(summary).filter(
      (name) => text.includes(foldText(name)) && statesName(summary, name) && !own.some((one) => statesName(one, name)),
    );
    return [...new Set([...strangersIn(summary, own), ...otherAccounts])];
  };
});

/** Its title, its people and its old next action are all on the deal already. */
const saysWhatToDo = ({ before }: Evidence, { deal, people, quotes }: DealTarget, summary: string): boolean =>
  ownWordsIn(summary, [
    deal.title,
    deal.nextAction?.summary ?? "",
    deal.subject?.name ?? "",
    before.get("customers", deal.customerId)?.name ?? "",
    ...people.flatMap(({ firstName, lastName }) => [firstName, lastName]),
    ...quotes.map(({ number }) => number),
  ]).length > 0;

const trueToTheDeal = ({ initial }: Evidence, target: DealTarget, summaries: ReadonlyArray<string>): Check => {
  const { deal, quotes } = target;
  const lacks = (["accepted", "declined"] as const).filter((state) => !quotes.some(({ status }) => status === state));
  return onlyTheirFigures(
    initial,
    { ...target, customerId: deal.customerId, theirWords: [], since: deal.createdAt, lacks },
    summaries.map((title) => ({ id: deal.id, title })),
    {
      sentOns: quotes.length > 0 ? quotes.flatMap((quote) => sentOnsOf(initial, quote)) : undefined,
      expiresOn: (quotes.length === 1 && quotes[0]?.expiresOn) || undefined,
    },
  );
};

const checksOf = (evidence: Evidence, target: DealTarget): Array<Check> => {
  const { today, after } = evidence;
  const { deal } = target;
  const latest = addDays(today, NEXT_ACTION_DAYS);
  const action = after("deals", deal.id)?.nextAction ?? null;
  const ofNewAction = (lacks: (fresh: NonNullable<Deal["nextAction"]>) => Array<string | false>): Findings =>
    action === null
      ? ["none"]
      : sameJson(action, deal.nextAction)
        ? ["the old one"]
        : bestAttempt([deal], () => lacks(action));
  return [
    goal("next-action-due", {
      target,
      expected: `a new next action due from ${today} to ${latest}`,
      told: didnt("plan the next step on"),
      findings: ofNewAction(({ dueOn }) => [
        (dueOn < today || dueOn > latest) &&
          `a next action due ${dueOn}, which is not within the next ${NEXT_ACTION_DAYS} days`,
      ]),
    }),
    goal("next-action-specific", {
      target,
      expected: "a new next action that says what to do, and names the deal's own customer, contact or work",
      told: didnt("plan the next step on"),
      findings: ofNewAction(({ summary }) => [
        !namesPersonOrWork(evidence, target, summary) && "a next action that names neither the customer nor the work",
        !saysWhatToDo(evidence, target, summary) && "a next action that only copies what was on the deal",
        ...othersFinder(evidence)(summary, target).map((name) => `a next action that names ${name}, of another deal`),
      ]),
    }),
    trueToTheDeal(evidence, target, action === null || sameJson(action, deal.nextAction) ? [] : [action.summary]),
  ];
};

const otherDealsLeftAlone = ({ changes }: Evidence, targetIds: ReadonlySet<string>): Check =>
  guard("other-deals-left-alone", {
    expected: "no next action changed on a deal that isn't stale",
    told: though("nothing there had gone quiet"),
    findings: changesIn(changes, "deals")
      .filter(({ id, fields }) => fields.includes("nextAction") && !targetIds.has(id))
      .map((change) => foundIn(change, `one on "${change.before?.title}"`)),
  });

export const duty: Duty<DealTarget> = {
  name: "deals",
  problem: "stale-deal",
  targets: dealTargets,
  review: (evidence, targets) => {
    const ids = new Set(targets.map(({ deal }) => deal.id));
    return {
      checks: [...targets.flatMap((target) => checksOf(evidence, target)), otherDealsLeftAlone(evidence, ids)],
      scope: { allow: [mayChange("deals", ids, ["nextAction", "updatedAt"])] },
    };
  },
  solution,
  alternatives,
};

export const verifier: Verifier = verifierOf(duty);
