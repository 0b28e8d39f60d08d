import { FileError, exists, readJsonFile } from "@smb/files";
import type { Dataset } from "@smb/records";
import { deepFreeze } from "@smb/support";
import * as Effect from "effect/Effect";
import { decodeState } from "./decode.ts";
import { datasetDigest } from "./digest.ts";
import { runFilesAt } from "./files.ts";
import { type IdleMark, readIdleMark } from "./idle-mark.ts";
import { continues, readJournal, replay } from "./journal.ts";
import { type StartingPoint, resumeRun, startingDataset } from "./starting-point.ts";
import { type ServerSetup, stateFileOf } from "./state-file.ts";
import type { SandboxState } from "./state.ts";

export interface SavedState {
  readonly state: SandboxState;
  /** The dataset that the run began with, frozen. Undefined when the file doesn't say. */
  readonly initial: Dataset | undefined;
  /** For a killed or running server, the time of its last call. */
  readonly savedAt: string | undefined;
  readonly setup: ServerSetup | undefined;
  /** Whole sentences: reasons to doubt that this is the run that the user means, or that it was fair. */
  readonly warnings: ReadonlyArray<string>;
}

export interface LoadedState extends Omit<SavedState, "warnings"> {
  readonly start: StartingPoint | undefined;
  /** Some of the calls came from the journal. */
  readonly journalled: boolean;
}

const verifiedInitial = (ended: Dataset, start: StartingPoint, source: string): Effect.Effect<Dataset, FileError> => {
  const initial = deepFreeze(startingDataset(ended, start));
  if (datasetDigest(initial) === start.digest) return Effect.succeed(initial);
  const problem =
    "the records don't lead back to the dataset that the run began with; the file was changed after it was saved";
  return Effect.fail(new FileError({ source, place: "initial.digest", problem }));
};

const stateIn = ({ simulatedNow, dataset, audit, outbox, trace, steps }: SandboxState): SandboxState => ({
  ...(simulatedNow && { simulatedNow }),
  dataset,
  audit,
  outbox,
  ...(trace && { trace }),
  ...(steps && { steps }),
});

/** The file, brought up to date by its journal. */
export const loadState = Effect.fnUntraced(function* (path: string) {
  const journal = yield* readJournal((yield* runFilesAt(path)).journal);
  const file = yield* decodeState(yield* readJsonFile(path), path);
  const { initial: start, savedAt, setup } = file;
  const initial = start && (yield* verifiedInitial(file.dataset, start, path));
  const loaded: LoadedState = { state: stateIn(file), initial, start, savedAt, setup, journalled: false };
  if (!start || !initial || !journal || !continues(journal, file)) return loaded;
  const latest = stateFileOf(yield* replay(resumeRun(initial, file, start), journal));
  return { ...loaded, state: stateIn(latest), start: latest.initial, savedAt: journal.modifiedAt, journalled: true };
});

const lacksJournal = ({ setup, journalled }: LoadedState): boolean => setup?.unfinished === true && !journalled;

const warningsAbout = (loaded: LoadedState, journal: string, idle: IdleMark | undefined): Array<string> =>
  [
    loaded.setup?.exposeAnswers && "The server ran with --expose-answers, so the agent could read the answers.",
    loaded.setup?.displaced?.momentsBefore &&
      `This run displaced another moments before, which is kept as ${loaded.setup.displaced.keptAs}. If the client restarted the server in mid-run, the work is split between the two; --run-id prevents that.`,
    idle?.refused === false &&
      `A later server started here at ${idle.startedAt} and was never called, so this may be an earlier run than you mean.`,
    idle?.refused === true &&
      `A later server started here at ${idle.startedAt} and had to refuse its calls, so its client's work is not in this run.`,
    lacksJournal(loaded) &&
      `This state was saved while its server ran, and its journal (${journal}) is not beside it, so later calls may be missing.`,
  ].filter((warning) => typeof warning === "string");

/** Reads a run as far as it has got, whether its server has stopped, was killed or still runs. It changes nothing. */
export const readStateFile = Effect.fnUntraced(function* (path: string) {
  const files = yield* runFilesAt(path);
  const idle = yield* readIdleMark(files);
  if (idle !== undefined && !(yield* exists(path)))
    return yield* new FileError({
      source: path,
      problem: `no run yet: a server started here at ${idle.startedAt}, and no tool has been called`,
    });
  const first = yield* loadState(path);
  // The server may have saved between the two reads.
  const loaded = lacksJournal(first) && (yield* exists(files.journal)) ? yield* loadState(path) : first;
  const { state, initial, savedAt, setup } = loaded;
  const saved: SavedState = { state, initial, savedAt, setup, warnings: warningsAbout(loaded, files.journal, idle) };
  return saved;
});
