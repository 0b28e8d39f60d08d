import { Crm } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import { findMerges, merge } from "./solve.ts";
import { voices } from "../test/voices.ts";
import { dedupeContacts } from "./index.ts";

const merges = (act) => (b) =>
  Effect.flatMap(
    findMerges(b),
    Effect.forEach((pair) => Effect.flatMap(Crm, (crm) => act({ crm, ...pair, merged: merge(pair) }))),
  );

voices(dedupeContacts, merges, {
  right: [(f) => f.merged],
  wrong: [
    (f) => f.crm.mergeContacts({ keepId: f.duplicate.id, mergeId: f.keeper.id }),
    (f) => Effect.zipRight(f.merged, f.crm.updateContact({ contactId: f.keeper.id, firstName: "Zebulon" })),
    (f) => Effect.zipRight(f.merged, f.crm.createTask({ title: "Merged a duplicate" })),
  ],
});
