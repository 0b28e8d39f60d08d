import * as Cause from "effect/Cause";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";

/** The run can't start or go on, and the user must mend something. This is never the agent's failure. */
export class CannotRun extends Data.TaggedError("CannotRun")<{ readonly message: string }> {}

export const asCannotRun = <A, R>(
  effect: Effect.Effect<A, { readonly message: string }, R>,
): Effect.Effect<A, CannotRun, R> => Effect.mapError(effect, ({ message }) => new CannotRun({ message }));

/** The run's directory went away under it, so there is nothing to resume. */
export class DirectoryLost extends CannotRun {}

export const graderFailure = (task: string, defect: unknown): string =>
  `the grader of ${task} failed: ${Cause.pretty(Cause.die(defect)).split("\n", 2).join("")}`;
