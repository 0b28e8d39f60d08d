// The shape of most scripted agents: find the pieces of work, and then deal with each.
import type { Briefing, Solution } from "@smb/grading";
import type { SandboxError, ServicesFor, Toolset } from "@smb/sandbox";
import * as Effect from "effect/Effect";

export type Handling<A, Services = ServicesFor<Toolset>> = (
  item: A,
  briefing: Briefing,
) => Effect.Effect<unknown, SandboxError, Services>;

export const workingThrough =
  <A, ToFind, ToHandle>(
    find: (briefing: Briefing) => Effect.Effect<ReadonlyArray<A>, SandboxError, ToFind>,
    handle: Handling<A, ToHandle>,
  ): Solution<ToFind | ToHandle> =>
  (briefing) =>
    Effect.flatMap(
      find(briefing),
      Effect.forEach((item) => handle(item, briefing)),
    );
