import { type OnDisk, writeFileAtomically } from "@smb/files";
import { cloneJson } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type Run, stateOfRun } from "../engine/run.ts";
import { type SandboxStore, engineOf } from "../store.ts";
import { type StartingPoint, startingPointOf } from "./starting-point.ts";
import type { WholeState } from "./state.ts";

/** Version 2 adds `steps` and `dataset.world`. A classic run has neither, and stays at 1 so that earlier releases read it. */
export const STATE_FORMAT_VERSION = 2;

/** How the run was served. */
export const ServerSetup = Schema.Struct({
  runId: Schema.NullOr(Schema.String),
  toolsets: Schema.Array(Schema.String),
  exposeAnswers: Schema.Boolean,
  /** The run that was at this path before: the name that it is kept under, and whether it had only just stopped. */
  displaced: Schema.optional(Schema.Struct({ keptAs: Schema.String, momentsBefore: Schema.Boolean })),
  /** The server was still running when it wrote the file, so later calls are in the journal. */
  unfinished: Schema.optional(Schema.Boolean),
});
export interface ServerSetup extends Schema.Schema.Type<typeof ServerSetup> {}

/** A state that can be graded with nothing else at hand. */
export interface StateFile extends WholeState {
  readonly formatVersion: number;
  readonly savedAt?: string | undefined;
  readonly initial: StartingPoint;
  readonly setup?: ServerSetup | undefined;
}

/** It has no `savedAt`, so the same calls give the same bytes. It shares its records with the run. */
export const stateFileOf = (run: Run, setup?: ServerSetup): StateFile => {
  const state = stateOfRun(run);
  return {
    formatVersion: run.life === undefined ? 1 : STATE_FORMAT_VERSION,
    ...state,
    initial: startingPointOf(run, state.dataset),
    ...(setup && { setup }),
  };
};

/** A copy of a store's whole state, for a grader or, through `JSON.stringify`, for `smb-workflows grade`. */
export const stateOf = (store: SandboxStore): StateFile => cloneJson(stateFileOf(engineOf(store).current()));

/** Writes the run atomically, and gives what it wrote. */
export const writeStateFile = (path: string, run: Run, setup?: ServerSetup, savedAt?: string): OnDisk<StateFile> =>
  Effect.suspend(() => {
    const { formatVersion, ...rest } = stateFileOf(run, setup);
    const file = { formatVersion, savedAt: savedAt ?? new Date().toISOString(), ...rest };
    return Effect.as(writeFileAtomically(path, `${JSON.stringify(file)}\n`), file);
  });
