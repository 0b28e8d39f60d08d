// How a scripted agent passes a matter to the bookkeeper.
import { type Briefing, findEmployeeId } from "@smb/grading";
import { Crm, type SandboxError } from "@smb/sandbox";
import * as Effect from "effect/Effect";

export interface Referral {
  readonly title: string;
  readonly relatedIds?: ReadonlyArray<string>;
}

export const refer = (note: Referral, { bookkeeper }: Briefing): Effect.Effect<unknown, SandboxError, Crm> =>
  Effect.gen(function* () {
    const assigneeId = yield* findEmployeeId(bookkeeper);
    return yield* (yield* Crm).createTask({ ...note, assigneeId });
  });
