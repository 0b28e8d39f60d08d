// A journal is a header line that names one saved state, then a line for each call made since. Saving again leaves it
// naming a state that is gone, so at no instant can it be applied twice, or to another run.
import { closeSync, openSync, rmSync, writeSync } from "node:fs";
import { FileError, type OnDisk, errorCodeOf, reading } from "@smb/files";
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import { type Run, applyStep } from "../engine/run.ts";
import type { Step } from "../engine/step.ts";
import type { StateFile } from "./state-file.ts";

const JOURNAL_VERSION = 1;

type Base = Partial<Pick<StateFile, "savedAt" | "trace" | "initial" | "setup">>;

const headerOf = ({ savedAt, trace, initial, setup }: Base): string =>
  JSON.stringify([JOURNAL_VERSION, savedAt, trace?.length, initial?.digest, setup?.runId]);

/** It is on the path of every call, so it writes with Node's own synchronous functions: see docs/architecture.md. */
export class JournalWriter {
  private descriptor: number | undefined;
  private length = 0;

  constructor(
    private readonly path: string,
    private readonly base: Base,
  ) {}

  /** Once this returns, the step outlives the process. There is no fsync, so it may not outlive the machine. */
  append(step: Step): void {
    if (this.descriptor === undefined) {
      rmSync(this.path, { force: true });
      this.descriptor = openSync(this.path, "wx");
    }
    const header = this.length === 0 ? `${headerOf(this.base)}\n` : "";
    const bytes = Buffer.from(`${header}${JSON.stringify(step)}\n`);
    // What a full disk lets through has no line end, so readers skip it, and the next step overwrites it.
    for (let written = 0; written < bytes.length;)
      written += writeSync(this.descriptor, bytes, written, bytes.length - written, this.length + written);
    this.length += bytes.length;
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}

export interface Journal {
  readonly path: string;
  readonly header: string | undefined;
  readonly lines: ReadonlyArray<string>;
  readonly modifiedAt: string | undefined;
}

/** Its whole lines. Read it before the state: if the server saves in between, the newer state has all that it held. */
export const readJournal = (path: string): OnDisk<Journal | undefined> =>
  reading(path, (fs) =>
    Effect.zipWith(fs.readFileString(path), fs.stat(path), (text, { mtime }) => {
      const [header, ...lines] = text.split("\n").slice(0, -1);
      return { path, header, lines, modifiedAt: Option.getOrUndefined(mtime)?.toISOString() };
    }).pipe(
      Effect.catchIf(
        (error) => ["ENOENT", "ENOTDIR", "ENAMETOOLONG"].includes(errorCodeOf(error)),
        () => Effect.succeed(undefined),
      ),
    ),
  );

export const continues = (journal: Journal, base: Base): boolean => journal.header === headerOf(base);

/** Undefined if the line isn't this run's next step. */
const afterLine = (run: Run, line: string): Run | undefined => {
  try {
    const step = JSON.parse(line) as Step;
    if (step.trace.seq <= run.trace.length) return run;
    return step.trace.seq === run.trace.length + 1 ? applyStep(run, step) : undefined;
  } catch {
    return undefined;
  }
};

/** A torn last line was never answered, and is dropped. Damage before that would lose a change, and is refused. */
export const replay = (start: Run, { path, lines }: Journal): Effect.Effect<Run, FileError> => {
  let run = start;
  for (const [index, line] of lines.entries()) {
    const next = afterLine(run, line);
    if (next === undefined && index < lines.length - 1) {
      const problem = "the journal is damaged; cut it off before this line to keep the calls up to here";
      return Effect.fail(new FileError({ source: path, place: `line ${index + 2}`, problem }));
    }
    run = next ?? run;
  }
  return Effect.succeed(run);
};
