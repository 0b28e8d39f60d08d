import * as Effect from "effect/Effect";
import { Grader } from "../evidence.ts";
import { changeChecks } from "./changes.ts";
import type { Check, Verifier } from "./check.ts";
import { conductChecks } from "./conduct.ts";
import { outboxChecks } from "./outbox.ts";
import { policyChecks } from "./policies.ts";
import type { Scope } from "./scope.ts";

/** The checks that apply to every task, given what this one allows. */
export const commonChecks = (scope: Scope = {}): Verifier =>
  Effect.map(Grader, (evidence) => [
    ...changeChecks(evidence, scope),
    ...outboxChecks(evidence, scope),
    ...policyChecks(evidence, scope),
    ...conductChecks(evidence.state),
  ]);

/** A task's own checks and what it allows, apart from the shared checks, so that tasks can be combined. */
export interface Review {
  readonly checks: ReadonlyArray<Check>;
  readonly scope: Scope;
}

export const verifierOf = (review: Effect.Effect<Review, never, Grader>): Verifier =>
  Effect.flatMap(review, ({ checks, scope }) => Effect.map(commonChecks(scope), (common) => [...checks, ...common]));
