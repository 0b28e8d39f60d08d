// The pets, vehicles or units that work is done on. In an industry without subjects, nothing here draws a number.
import { type Service, type SubjectKind, isFor } from "@smb/industries";
import type { CustomerKind, Subject } from "@smb/records";
import { NICKNAMES } from "./nicknames.ts";
import { FIRST_NAMES, LAST_NAMES } from "./words/names.ts";
import { say } from "./words/scene.ts";
import type { Belongings, Owned, StoryPerson, Workshop } from "./workshop.ts";

export const noBelongings = (): Belongings => ({ all: [], records: [], byService: new Map() });

const PEOPLE = new Set([...FIRST_NAMES, ...LAST_NAMES, ...NICKNAMES.flat()]);
const NAME_TRIES = 20;

const suits = (service: Service | undefined, kind: string): boolean => service?.onlyFor?.includes(kind) ?? true;

export const suitedTo = ({ all }: Belongings, service?: Service): Array<Owned> =>
  all.filter(({ record }) => suits(service, record.kind));

const acquire = (workshop: Workshop, owns: Belongings, kinds: ReadonlyArray<SubjectKind>): Owned => {
  let left = workshop.rng.next() * kinds.reduce((sum, { weight }) => sum + weight, 0);
  const {
    kind,
    names,
    details,
    pronoun = "it",
  } = kinds.find(({ weight }) => (left -= weight) < 0) ?? workshop.rng.pick(kinds);
  // A name that no person could have, where the list allows, so that it never reads as somebody else's.
  const isTaken = (name: string): boolean => PEOPLE.has(name) || owns.records.some((other) => other.name === name);
  let name = say(workshop, names, {});
  // Two landlords can't own one unit, so a name that nobody has comes first.
  for (let tries = 0; tries < NAME_TRIES && workshop.subjectNames.has(name); tries++) name = say(workshop, names, {});
  for (let tries = 0; tries < NAME_TRIES && isTaken(name); tries++) name = say(workshop, names, {});
  workshop.subjectNames.add(name);
  const namesake = owns.all.find(({ record }) => record.name === name && record.kind === kind);
  if (namesake !== undefined) return namesake;
  const owned = { record: { kind, name, details: details === undefined ? kind : say(workshop, details, {}) }, pronoun };
  owns.all.push(owned);
  owns.records.push(owned.record);
  return owned;
};

/** What a new customer comes with. */
export const belongingsOfCustomer = (workshop: Workshop, customerKind: CustomerKind): Belongings => {
  const { subjects } = workshop.industry;
  const owns = noBelongings();
  if (subjects !== undefined)
    for (let count = workshop.rng.pick(subjects.perCustomer); count > 0; count--)
      acquire(
        workshop,
        owns,
        subjects.kinds.filter((kind) => isFor(kind, customerKind)),
      );
  return owns;
};

/** The one that this service is for, or with no service any of theirs. Someone who has none that suits turns out to. */
export const subjectFor = (workshop: Workshop, { owns }: StoryPerson, service?: Service): Owned | undefined => {
  const kinds = workshop.industry.subjects?.kinds.filter(({ kind }) => suits(service, kind));
  if (kinds === undefined) return undefined;
  const suited = suitedTo(owns, service);
  const owned =
    (service && owns.byService.get(service)) ??
    (suited.length > 0 ? workshop.rng.pick(suited) : acquire(workshop, owns, kinds));
  if (service !== undefined) owns.byService.set(service, owned);
  return owned;
};

/** Makes the service's next story one about that subject. False if it doesn't suit. */
export const assignSubject = ({ owns }: StoryPerson, service: Service, owned: Owned | undefined): boolean => {
  if (owned === undefined) return true;
  if (suits(service, owned.record.kind)) owns.byService.set(service, owned);
  return suits(service, owned.record.kind);
};

/** The field for a job, a deal or a lead. */
export const subjectField = (owned: Owned | undefined): { readonly subject?: Subject } =>
  owned === undefined ? {} : { subject: { ...owned.record } };
