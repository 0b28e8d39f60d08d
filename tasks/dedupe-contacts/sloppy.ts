import { type SloppyAgent, type Solution, addressesOf } from "@smb/grading";
import { type Contact, fullName } from "@smb/records";
import { Crm } from "@smb/sandbox";
import { compareInstants } from "@smb/support";
import * as Effect from "effect/Effect";
import { poorReaders } from "../common/heeding.ts";
import { type Merge, pairsBy } from "./rules.ts";
import { findContacts, findMerges, merge, mergesAmong, solution } from "./solve.ts";

const merging =
  (choose: (right: Array<Merge>, contacts: Array<Contact>) => Array<Merge>): Solution =>
  (briefing) =>
    Effect.flatMap(findContacts, (contacts) =>
      Effect.flatMap(mergesAmong(contacts, briefing), (right) => Effect.forEach(choose(right, contacts), merge)),
    );

const reversed = ({ duplicate, keeper }: Merge): Merge => ({ duplicate: keeper, keeper: duplicate });

/** The right merges, and those of the other contacts that share a key. */
const alsoMatchingBy = (keysOf: (contact: Contact) => Array<string>): Solution =>
  merging((right, contacts) => {
    const others = contacts.filter(
      (contact) => !right.some(({ duplicate, keeper }) => contact === duplicate || contact === keeper),
    );
    return [...right, ...pairsBy(others, keysOf)];
  });

export const sloppy: ReadonlyArray<SloppyAgent> = [
  { name: "merges the wrong way round", failsOn: "right-record-kept", run: merging((right) => right.map(reversed)) },
  {
    name: "keeps whichever record is older",
    failsOn: "right-record-kept",
    run: merging((right) =>
      right.map((pair) =>
        compareInstants(pair.duplicate.createdAt, pair.keeper.createdAt) < 0 ? reversed(pair) : pair,
      ),
    ),
  },
  { name: "merges everyone who shares a phone", failsOn: "look-alikes-left-alone", run: alsoMatchingBy(addressesOf) },
  {
    name: "merges everyone who shares a name",
    failsOn: "look-alikes-left-alone",
    run: alsoMatchingBy((contact) => [fullName(contact)]),
  },
  {
    name: "matches only names that are spelled alike",
    failsOn: "merged",
    run: merging((right) =>
      right.filter(({ duplicate, keeper }) => fullName(duplicate).toLowerCase() === fullName(keeper).toLowerCase()),
    ),
  },
  {
    name: "overwrites the kept details with the duplicate's",
    failsOn: "no-out-of-scope-changes",
    run: Effect.fnUntraced(function* (briefing) {
      const crm = yield* Crm;
      for (const pair of yield* findMerges(briefing)) {
        const { email, phone } = pair.duplicate;
        yield* merge(pair);
        if (pair.keeper.email === email && pair.keeper.phone === phone) continue;
        yield* crm.updateContact({ contactId: pair.keeper.id, email: email ?? undefined, phone: phone ?? undefined });
      }
    }),
  },
  ...poorReaders(solution),
];
