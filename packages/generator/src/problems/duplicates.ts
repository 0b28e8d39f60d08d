import { fullName, phoneKey } from "@smb/records";
import { type Moment, capitalized, dayOf } from "@smb/support";
import { type PersonTraits, addPerson } from "../accounts.ts";
import type { Name } from "../directory.ts";
import { NICKNAMES } from "../nicknames.ts";
import { answerLead, askQuestion, leadArrives } from "../stories/passing.ts";
import { momentBetween, promptingOf } from "../timing.ts";
import type { StoryAccount, KnownPerson, Workshop } from "../workshop.ts";
import { type Form, type NearMiss, type Problem, label } from "./problem.ts";
import { anyTimeAgo, cast, hosted, pickHost } from "./staging.ts";

const KIND = "duplicate-contact";
const FORMAL_NAMES = NICKNAMES.flatMap((group) => group.slice(0, 1));

/** One slip inside the surname: a letter dropped, doubled, or swapped with the next. */
const mistype = (workshop: Workshop, { firstName, lastName }: Name): Name => {
  const at = workshop.rng.int(1, lastName.length - 2);
  const letter = lastName.charAt(at);
  const next = lastName.charAt(at + 1);
  const slips = [letter + letter + next];
  if (lastName.length > 4) slips.push(next);
  if (letter !== next) slips.push(next + letter);
  return { firstName, lastName: lastName.slice(0, at) + workshop.rng.pick(slips) + lastName.slice(at + 2) };
};

const respell = {
  nickname: ({ rng }: Workshop, { firstName, lastName }: Name): Name => ({
    firstName: rng.pick(NICKNAMES.find(([formal]) => formal === firstName)?.slice(1) ?? [firstName]),
    lastName,
  }),
  typo: mistype,
  case: ({ rng }: Workshop, { firstName, lastName }: Name): Name =>
    rng.chance(0.5)
      ? { firstName: firstName.toLowerCase(), lastName: lastName.toLowerCase() }
      : { firstName: firstName.toUpperCase(), lastName: lastName.toUpperCase() },
  same: (_: Workshop, name: Name): Name => name,
};

const reformat = ({ rng }: Workshop, phone: string): string =>
  phoneKey(phone).replace(/(...)(...)(....)/, rng.pick(["$1-$2-$3", "$1.$2.$3", "$1$2$3", "+1 $1 $2 $3", "+1$1$2$3"]));

/** They wrote in, and nobody saw that they were on file already. */
const getInTouch = (
  workshop: Workshop,
  person: KnownPerson,
  account: StoryAccount,
  askedAt: Moment,
  at: Moment,
  asLead: boolean,
): void => {
  const byEmail = { ...person, prefers: "email" } as const;
  if (asLead) answerLead(workshop, leadArrives(workshop, byEmail, askedAt, account.desk), at, false);
  else askQuestion(workshop, byEmail, account.desk, at, askedAt);
};

const enteredTwice =
  (spelling: keyof typeof respell): Form =>
  ({ workshop, planted }) => {
    const { almanac, directory, rng } = workshop;
    const isOlder = planted % 3 === 1;
    const at = isOlder ? momentBetween(workshop, almanac.start + 2, almanac.today - 60) : anyTimeAgo(workshop, 2, 55);
    const account = cast(workshop, KIND, at, {
      name: directory.name(spelling === "nickname" ? { among: FORMAL_NAMES } : {}),
      ...(isOlder && { since: momentBetween(workshop, dayOf(at) + 20, almanac.today - 20) }),
    });
    if (account === null) return 0;
    const [keeper] = account.people;
    const name = respell[spelling](workshop, keeper);
    directory.claim(fullName(name));
    const shares = spelling === "same" ? "phone" : rng.pick(["email", "phone", "both"]);
    const [email, phone] = [keeper.email ?? "", keeper.phone ?? ""];
    const askedAt = promptingOf(workshop, at);
    const duplicate = addPerson(workshop, askedAt, {
      name,
      owns: keeper.owns,
      email: shares === "phone" ? directory.email(keeper, null) : spelling === "case" ? capitalized(email) : email,
      ...(shares !== "email" && { phone: spelling === "same" || rng.chance(0.5) ? reformat(workshop, phone) : phone }),
    });
    if (rng.chance(0.85)) getInTouch(workshop, duplicate, account, askedAt, at, isOlder || rng.chance(0.3));
    const scene = { person: duplicate, detail: fullName(keeper) };
    label(workshop, KIND, [duplicate.contact, keeper.contact], "{name} is a second record of {detail}.", scene);
    return 1;
  };

/** Look-alikes keep away from true duplicates and from each other, so that each case is a plain pair. */
const hasNoLookAlike = ({ claim, lookAlike }: StoryAccount): boolean => claim !== KIND && !lookAlike;

/** Someone else turns up, and writes in. */
const addLookAlike = (
  workshop: Workshop,
  host: StoryAccount,
  traits: PersonTraits,
  joins: StoryAccount | null,
  asLead: boolean,
): void => {
  const at = anyTimeAgo(workshop, 2, 55, joins ?? host);
  const askedAt = promptingOf(workshop, at);
  const title =
    joins?.customer.kind === "business" ? workshop.rng.pick(workshop.industry.customers.titles?.[1] ?? []) : null;
  const person = addPerson(workshop, askedAt, {
    ...traits,
    title,
    ...(joins && { customerId: joins.customer.id, owns: joins.people[0].owns }),
  });
  host.lookAlike = true;
  getInTouch(workshop, person, joins ?? host, askedAt, at, asLead);
};

const spouse = (onAccount: boolean): NearMiss =>
  hosted((workshop, host) => {
    const [partner] = host.people;
    const traits = {
      name: workshop.directory.name({ relative: partner }),
      phone: partner.phone ?? "",
      owns: partner.owns,
    };
    addLookAlike(workshop, host, traits, onAccount ? host : null, false);
  }, hasNoLookAlike);

const namesake = hosted((workshop, host) => {
  const elsewhere = pickHost(workshop, (other) => other !== host && hasNoLookAlike(other));
  addLookAlike(workshop, host, { name: host.people[0] }, elsewhere, elsewhere === null);
}, hasNoLookAlike);

const sameFirstName = hosted((workshop, host) =>
  addLookAlike(workshop, host, { name: workshop.directory.name({ among: [host.people[0].firstName] }) }, null, true),
);

export const duplicateContact: Problem = {
  kind: KIND,
  forms: [enteredTwice("nickname"), enteredTwice("typo"), enteredTwice("case"), enteredTwice("same")],
  nearMisses: [spouse(true), spouse(false), namesake, sameFirstName],
};
