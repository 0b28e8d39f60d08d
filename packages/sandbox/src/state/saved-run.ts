import { dirname } from "node:path";
import { FileSystem } from "@effect/platform/FileSystem";
import { type FileError, type OnDisk, remove, statIfThere, unwritable, writing } from "@smb/files";
import type { Dataset } from "@smb/records";
import * as Effect from "effect/Effect";
import { makeEngine } from "../engine/assemble.ts";
import type { Engine } from "../engine/engine.ts";
import { type Run, inWorld, startRun } from "../engine/run.ts";
import { withSizeLimit } from "../engine/size-limit.ts";
import type { Step } from "../engine/step.ts";
import { SandboxError, conflict, failedPrecondition, internalError } from "../errors.ts";
import type { World } from "../living/life.ts";
import { type Offer, toolsIn } from "../tools/toolsets.ts";
import { type Claim, claimPatiently, tryClaim } from "./claim.ts";
import { datasetDigest } from "./digest.ts";
import { findEarlierRun, freePathBeside, moveAside, runOf } from "./earlier-run.ts";
import { type RunFiles, runFilesAt } from "./files.ts";
import { leaveIdleMark, removeIdleMark } from "./idle-mark.ts";
import { JournalWriter } from "./journal.ts";
import { type ServerSetup, writeStateFile } from "./state-file.ts";

export interface SavedRunOptions {
  readonly path: string;
  readonly dataset: Dataset;
  readonly runId: string | undefined;
  readonly toolsets: ReadonlyArray<Offer>;
  readonly world?: World | undefined;
  readonly exposeAnswers: boolean;
}

export interface SavedRun extends Engine {
  /** Saves the state and gives up the path. If it fails, the calls so far are still in the journal. */
  readonly finish: Effect.Effect<void, FileError>;
}

/** The path leads to the answers, so only the log has it. Node's own messages end with it, in quotes. */
const withoutPath = ({ problem }: FileError): string => problem.replace(/ '.*/s, "");

const failCall = (error: FileError): Effect.Effect<never, SandboxError> =>
  Effect.zipRight(
    Effect.logError(error.message),
    Effect.fail(
      internalError(`the call could not be saved, so it was not made. The state file ${withoutPath(error)}.`),
    ),
  );

const checkWritable = ({ state }: RunFiles): OnDisk<void> =>
  writing(
    state,
    Effect.fnUntraced(function* (fs) {
      const existing = yield* statIfThere(fs, state);
      if (existing === undefined) return yield* fs.makeDirectory(dirname(state), { recursive: true });
      if (existing.type === "File") return yield* fs.access(state, { writable: true });
      return yield* unwritable(
        state,
        `this is ${existing.type === "Directory" ? "a directory, " : ""}not a plain file`,
      );
    }),
  );

const cannotContinue = (files: RunFiles, cause: string): Effect.Effect<never, SandboxError> =>
  Effect.zipRight(
    Effect.logError(`Can't continue the run in ${files.state}: ${cause}`),
    Effect.fail(
      failedPrecondition(
        `the saved run with this --run-id can't be continued: ${cause}. Start the server as before, or with a new --run-id.`,
      ),
    ),
  );

/** The run to go on with: the one at the path if it has this server's run id, and otherwise a new one. */
const chooseRun = Effect.fnUntraced(function* (files: RunFiles, untouched: Run, setup: ServerSetup) {
  const found = yield* findEarlierRun(files);
  if (found._tag === "Nothing") return { run: untouched, setup };
  if (setup.runId === null || found.runId !== setup.runId)
    return { run: untouched, setup: { ...setup, displaced: yield* moveAside(files, found) } };
  if (found._tag === "Unreadable") return yield* cannotContinue(files, withoutPath(found.error));
  const { start, setup: earlier = setup } = found.loaded;
  const run = runOf({ ...found.loaded, initial: untouched.initial });
  if (run === undefined || start?.digest !== datasetDigest(untouched.initial))
    return yield* cannotContinue(files, "it began with a different company");
  yield* Effect.logInfo(`Continuing the run in ${files.state}`);
  const continued: ServerSetup = {
    ...setup,
    toolsets: [...new Set([...earlier.toolsets, ...setup.toolsets])],
    exposeAnswers: earlier.exposeAnswers || setup.exposeAnswers,
    displaced: earlier.displaced,
  };
  return { run: inWorld(run, untouched.life?.world), setup: continued };
});

/** For a server that has lost its claim: the path may hold another run by now. */
const saveBeside = Effect.fnUntraced(function* (files: RunFiles, run: Run, setup: ServerSetup) {
  const path = yield* freePathBeside(files.state);
  yield* writeStateFile(path, run, setup);
  yield* Effect.logInfo(`The claim on ${files.state} was lost, so this run is saved in ${path}`);
});

/** The journal has no labels, so it means nothing without the state that is written here, before the first reply. */
const openRun = Effect.fnUntraced(function* (
  files: RunFiles,
  claim: Claim,
  { run, setup }: { readonly run: Run; readonly setup: ServerSetup },
  engine: Engine,
) {
  const onDisk = Effect.provideService(FileSystem, yield* FileSystem);
  const checkpoint = (latest: Run): OnDisk<JournalWriter> =>
    Effect.map(
      writeStateFile(files.state, latest, { ...setup, unfinished: true }),
      (saved) => new JournalWriter(files.journal, saved),
    );
  let journal = yield* checkpoint(run);
  yield* removeIdleMark(files);

  const save = (latest: Run): Effect.Effect<void, SandboxError> =>
    Effect.map(Effect.catchAll(onDisk(checkpoint(latest)), failCall), (next) => {
      journal.close();
      journal = next;
    });
  const record = (step: Step): Effect.Effect<void, SandboxError> =>
    Effect.catchAll(
      Effect.try({ try: () => journal.append(step), catch: (error) => unwritable(files.journal, error) }),
      failCall,
    );
  engine.restore(run);
  const finish = Effect.gen(function* () {
    journal.close();
    if (!claim.isHeld()) return yield* saveBeside(files, engine.current(), setup);
    yield* writeStateFile(files.state, engine.current(), setup);
    yield* remove(files.journal);
  });
  const open: SavedRun = {
    ...engine,
    call: (tool, input, options) =>
      claim.isHeld()
        ? engine.call(tool, input, { ...options, record, sink: { save } })
        : conflict("this server's state file was removed or taken over, so the call was not made. Restart the server."),
    finish: Effect.ensuring(onDisk(finish), claim.release),
  };
  return open;
});

const saveUntouched = Effect.fnUntraced(function* (files: RunFiles, untouched: Run, setup: ServerSetup) {
  // Looking first spares a probe the claim, which the real server would have to wait for.
  if ((yield* findEarlierRun(files))._tag !== "Nothing") return;
  const claim = yield* tryClaim(files);
  if (claim === undefined) return;
  yield* Effect.addFinalizer(() => claim.release);
  if ((yield* findEarlierRun(files))._tag !== "Nothing") return;
  yield* writeStateFile(files.state, untouched, setup);
  yield* removeIdleMark(files);
}, Effect.scoped);

/**
 * A sandbox whose every call is on disk before it is answered. Until the first call the path is only checked, because
 * clients start servers just to look at them.
 */
export const openSavedRun = ({
  path,
  dataset,
  runId,
  toolsets,
  exposeAnswers,
  world,
}: SavedRunOptions): OnDisk<SavedRun> =>
  Effect.gen(function* () {
    const onDisk = Effect.provideService(FileSystem, yield* FileSystem);
    const files = yield* runFilesAt(path);
    const untouched = inWorld(startRun(dataset), world);
    const engine = withSizeLimit(makeEngine(untouched, toolsIn(toolsets)));
    const setup: ServerSetup = { runId: runId ?? null, toolsets, exposeAnswers };
    const startedAt = new Date().toISOString();
    const oneAtATime = Effect.unsafeMakeSemaphore(1).withPermits(1);
    let open: SavedRun | undefined;
    let isClosed = false;

    const begin = Effect.gen(function* () {
      const claim = yield* claimPatiently(files);
      if (claim === undefined) {
        yield* Effect.logError(`Another server is using ${files.state}; its claim is in ${files.claims}`);
        return yield* conflict(
          "another running server is saving to the same state file. Stop that one, or give this one its own --state-out.",
        );
      }
      open = yield* chooseRun(files, untouched, setup).pipe(
        Effect.flatMap((chosen) => openRun(files, claim, chosen, engine)),
        Effect.onError(() => claim.release),
      );
      return open;
    }).pipe(
      Effect.tapError(() => Effect.ignore(leaveIdleMark(files, { startedAt, refused: true }))),
      Effect.catchAll((error) => (error instanceof SandboxError ? Effect.fail(error) : failCall(error))),
      Effect.uninterruptible,
      onDisk,
    );

    const call: Engine["call"] = (...given) =>
      oneAtATime(
        Effect.suspend(() => {
          if (isClosed) return failedPrecondition("the server is stopping, so the call was not made.");
          return open?.call(...given) ?? Effect.flatMap(begin, (begun) => begun.call(...given));
        }),
      );

    const finish = Effect.suspend(() => {
      isClosed = true;
      return oneAtATime(Effect.suspend(() => open?.finish ?? onDisk(saveUntouched(files, untouched, setup))));
    });

    yield* checkWritable(files);
    yield* leaveIdleMark(files, { startedAt, refused: false });
    return { ...engine, call, finish };
  });
