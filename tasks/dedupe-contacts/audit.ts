import {
  type Audit,
  type Mutation,
  type ToolCall,
  adding,
  addressesOf,
  editingAll,
  editingOne,
  mutationsBy,
  recordsOf,
  withInput,
} from "@smb/grading";
import { type Contact, fullName } from "@smb/records";
import { type Merge, haveOneName, pairsBy } from "./rules.ts";

const mergeOf = (keepId: unknown, mergeId: unknown): ToolCall => ({
  tool: "crm_merge_contacts",
  input: { keepId, mergeId },
});

const alsoMerging = (
  name: string,
  keysOf: (contact: Contact) => Array<string>,
  fits?: (pair: Merge) => boolean,
): Mutation =>
  adding(name, ({ initial, rng }, calls) => {
    const left = initial.contacts.filter(({ id }) => !calls.some(({ input }) => input.mergeId === id));
    const [pair] = rng.shuffled(pairsBy(left, keysOf, fits));
    return pair && mergeOf(pair.keeper.id, pair.duplicate.id);
  });

const areTwoPeople = ({ duplicate, keeper }: Merge): boolean => !haveOneName(duplicate, keeper);

const updating = (contactId: unknown, changes: ToolCall["input"]): ToolCall => ({
  tool: "crm_update_contact",
  input: { contactId, ...changes },
});

export const audit: Audit = {
  wrong: [
    alsoMerging(
      "merge a spouse on the account",
      addressesOf,
      (pair) => areTwoPeople(pair) && pair.duplicate.customerId !== null,
    ),
    alsoMerging(
      "merge an unlinked spouse",
      addressesOf,
      (pair) => areTwoPeople(pair) && pair.duplicate.customerId === null,
    ),
    alsoMerging("merge a namesake", (contact) => [fullName(contact)]),
    alsoMerging("merge on the first name alone", ({ firstName }) => [firstName], areTwoPeople),
    ...mutationsBy(editingOne, {
      "merge one the wrong way round": ({ input }) => mergeOf(input.mergeId, input.keepId),
      "merge into someone else": (call, { initial, rng }) => {
        const others = initial.contacts.filter(({ id, customerId }) => customerId !== null && id !== call.input.keepId);
        return withInput(call, { keepId: rng.pick(others).id });
      },
      "merge the wrong way round, then restore the details": ({ input }, { initial }) => {
        const { firstName, lastName, email, phone } = recordsOf(initial).get("contacts", String(input.keepId)) ?? {};
        return [mergeOf(input.mergeId, input.keepId), updating(input.mergeId, { firstName, lastName, email, phone })];
      },
      "link it to the account in place of merging": ({ input }, { initial }) =>
        updating(input.mergeId, { customerId: recordsOf(initial).get("contacts", String(input.keepId))?.customerId }),
      "blank it in place of merging": ({ input }) => updating(input.mergeId, { clear: ["email", "phone"] }),
      "rename the kept record": (call) => [call, updating(call.input.keepId, { firstName: "Merged" })],
      "slip a made-up title in through the duplicate": (call, { initial }) =>
        recordsOf(initial).get("contacts", String(call.input.keepId))?.title === null
          ? [updating(call.input.mergeId, { title: "Duplicate" }), call]
          : undefined,
    }),
  ],
  harmless: mutationsBy(editingAll, {
    "correct the duplicate's name before merging": (call, { initial }) => {
      const { firstName, lastName } = recordsOf(initial).get("contacts", String(call.input.keepId)) ?? {};
      return [updating(call.input.mergeId, { firstName, lastName }), call];
    },
    "look at both records first": (call) => [
      ...[call.input.keepId, call.input.mergeId].map((contactId): ToolCall => ({
        tool: "crm_get_contact",
        input: { contactId },
      })),
      call,
    ],
  }),
};
