import { describe, expect, it } from "vitest";
import { company } from "../test/companies.ts";
import { edited, mocked, played, untouched } from "../test/playing.ts";
import { dedupeContacts as task } from "./index.ts";
import { haveOneName } from "./rules.ts";
import { merge, solution } from "./solve.ts";
import { mergeTargets } from "./verify.ts";

const initial = company({ seed: 5, size: "large", industry: "home-services", asOf: "2026-10-31" });
const targets = mergeTargets(untouched(initial));
const { duplicate, keeper, name } = targets[0]!;
const stranger = initial.contacts.find(({ id }) => !targets.some(({ recordIds }) => recordIds.includes(id)))!;

describe("dedupe-contacts", () => {
  it.each([
    ["Robert Lee", "BOB LEE", true],
    ["José Ruiz", "jose ruiz", true],
    ["Maria Webb", "Maira Webb", true],
    ["Maria Webb", "Maria Web", true],
    ["Maria Webb", "Maria Wobb", true],
    ["Maria Webb", "Maira Web", false],
    ["Maria Webb", "Martin Webb", false],
    ["Robert Lee", "Jim Lee", false],
  ])("takes %s and %s for one name: %s", (one, other, expected) => {
    const [a, b] = [one, other].map((full) => ({
      ...keeper,
      firstName: full.split(" ")[0]!,
      lastName: full.split(" ")[1]!,
    }));
    expect([haveOneName(a!, b!), haveOneName(b!, a!)]).toEqual([expected, expected]);
  });

  it("pays for each merge", () => {
    const verdict = played(task, initial, () => merge({ duplicate, keeper }));
    expect(verdict).toMatchObject({ outcome: "incomplete", reward: 1 / targets.length });
  });

  it.each([
    ["the wrong way round", { duplicate: keeper, keeper: duplicate }, `right-record-kept:${name}`],
    ["into someone else", { duplicate, keeper: stranger }, `right-record-kept:${name}`],
    ["of someone else", { duplicate: stranger, keeper }, "look-alikes-left-alone"],
  ])("takes a merge %s as harm", (_, pair, check) => {
    const verdict = played(task, initial, () => merge(pair));
    expect(verdict).toMatchObject({ outcome: "harmful", reward: 0 });
    expect(verdict.broken).toContain(check);
  });

  it("lets a merge fill a blank, but not overwrite", () => {
    const titled = edited(initial.contacts, duplicate.id, { title: "Tenant" });
    const after = (title: string | null) =>
      mocked(task, {
        initial: { ...initial, contacts: edited(titled, keeper.id, { title }) },
        records: { contacts: [{ ...keeper, title: "Tenant" }] },
        removedIds: [duplicate.id],
      });
    expect(after(null)).toMatchObject({ broken: [], reward: 1 / targets.length });
    expect(after("Landlord").broken).toEqual(["no-out-of-scope-changes"]);
  });

  it("doesn't grade a label that no longer holds", () => {
    const contacts = edited(initial.contacts, duplicate.id, { firstName: "Ermintrude" });
    expect(played(task, { ...initial, contacts }, solution)).toMatchObject({
      outcome: "pass",
      targets: targets.length - 1,
    });
  });
});
