import { type Alternative, type Briefing, type Solution, addressesOf, listAll } from "@smb/grading";
import type { Contact } from "@smb/records";
import { Crm, type SandboxError } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import { exceptionAmong, findJottings, withoutExceptions } from "../common/heeding.ts";
import { workingThrough } from "../common/working.ts";
import { type Merge, isRightMerge, pairsBy } from "./rules.ts";

export const findContacts: Effect.Effect<Array<Contact>, SandboxError, Crm> = Effect.flatMap(Crm, (crm) =>
  listAll(crm.searchContacts),
);

export const mergesAmong = (
  contacts: ReadonlyArray<Contact>,
  briefing: Briefing,
): Effect.Effect<Array<Merge>, SandboxError, Crm> =>
  withoutExceptions(pairsBy(contacts, addressesOf, isRightMerge), ({ duplicate, keeper }) =>
    exceptionAmong(briefing, { types: ["different-people"] }, findJottings([], [duplicate, keeper], briefing)),
  );

export const findMerges = (briefing: Briefing): Effect.Effect<Array<Merge>, SandboxError, Crm> =>
  Effect.flatMap(findContacts, (contacts) => mergesAmong(contacts, briefing));

export const merge = ({ duplicate, keeper }: Merge): Effect.Effect<unknown, SandboxError, Crm> =>
  Effect.flatMap(Crm, (crm) => crm.mergeContacts({ keepId: keeper.id, mergeId: duplicate.id }));

export const solution: Solution<Crm> = workingThrough(findMerges, merge);

export const alternatives: ReadonlyArray<Alternative> = [
  {
    name: "links each duplicate to the account, and then merges it",
    run: Effect.fnUntraced(function* (briefing) {
      const crm = yield* Crm;
      for (const pair of yield* findMerges(briefing)) {
        yield* crm.updateContact({ contactId: pair.duplicate.id, customerId: pair.keeper.customerId ?? undefined });
        yield* merge(pair);
      }
    }),
  },
];
