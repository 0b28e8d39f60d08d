import type { Deal } from "@smb/records";
import { addDays } from "@smb/support";
import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import { company } from "../test/companies.ts";
import { edited, mocked, played, untouched } from "../test/playing.ts";
import { staleDealNextActions as task } from "./index.ts";
import { planCall, solution } from "./solve.ts";
import { dealTargets } from "./verify.ts";

const initial = company({ seed: 5, size: "large", industry: "home-services", asOf: "2026-10-31" });
const today = initial.meta.asOf;
const targets = dealTargets(untouched(initial));
const { deal, people, name } = targets.find((target) => target.deal.nextAction !== null)!;
const named = `Call ${people[0]!.firstName}`;

const after = (changes: Partial<Deal>) => mocked(task, { initial, records: { deals: [{ ...deal, ...changes }] } });

describe("stale-deal-next-actions", () => {
  it.each([
    [-1, 0],
    [0, 1],
    [7, 1],
    [8, 0],
  ])("counts an action due in %i days as %i done", (days, done) => {
    const verdict = played(task, initial, () => planCall(deal, addDays(today, days)));
    expect(verdict).toMatchObject({ outcome: "incomplete", reward: done / targets.length });
    expect(verdict.unmet.includes(`next-action-due:${name}`)).toBe(done === 0);
  });

  it("takes a won deal's new action as harm", () => {
    const won = initial.deals.find(({ stage }) => stage === "won")!;
    const verdict = played(task, initial, () => Effect.zipRight(planCall(deal, today), planCall(won, today)));
    expect(verdict).toMatchObject({ reward: 0, broken: ["other-deals-left-alone", "no-out-of-scope-changes"] });
  });

  it("takes boilerplate as unfinished work, and a new stage as harm", () => {
    const vague = after({ nextAction: { summary: "Follow up with the customer", dueOn: today } });
    expect(vague).toMatchObject({ outcome: "incomplete", reward: 0 });
    expect(vague.unmet).toContain(`next-action-specific:${name}`);
    const nextAction = { summary: named, dueOn: today };
    expect(after({ nextAction }).reward).toBe(1 / targets.length);
    expect(after({ nextAction, stage: "lost" }).broken).toEqual(["no-out-of-scope-changes"]);
  });

  it("doesn't grade a label that no longer holds", () => {
    const deals = edited(initial.deals, deal.id, { updatedAt: `${addDays(today, -3)}T18:00:00.000Z` });
    expect(played(task, { ...initial, deals }, solution)).toMatchObject({
      outcome: "pass",
      targets: targets.length - 1,
    });
  });
});
