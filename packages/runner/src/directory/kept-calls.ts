// The finished days of an episode that is still going, a line each. They hold what the agent did and said, and no
// result, verdict or hidden fact.
import { join } from "node:path";
import { FileError, type OnDisk, decodeTolerantly, writeFileAtomically } from "@smb/files";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { Count, type EpisodeKey, Shift, Transcript } from "./format.ts";
import { episodeName } from "./keys.ts";
import { RUN_FILES } from "./layout.ts";
import { appendLine, lineOf, readValues } from "./lines.ts";

export const KeptDay = Schema.Struct({
  ...Shift.omit("calls").fields,
  ...Transcript.pick("remarks", "output", "lastWords").fields,
  /** The agent's own, in order: each tool's name, and its input as JSON text. */
  calls: Schema.Array(Schema.Tuple(Schema.String, Schema.String)),
  /** Of the calls and their results, to show that they go the same way again. */
  digest: Schema.String,
  isPriced: Schema.Boolean,
  durationMs: Count,
});
export interface KeptDay extends Schema.Schema.Type<typeof KeptDay> {}

export const REPLAY_ADVICE = "remove that line and those after it, and --resume plays those days anew";

export const keptCallsOf = (key: EpisodeKey): string =>
  `${RUN_FILES.keptCalls}/${episodeName(key).replaceAll("/", ".")}.jsonl`;

/** Its `days` are those that the file had when it was opened. */
export const openKeptCalls = Effect.fnUntraced(function* (directory: string, key: EpisodeKey) {
  const path = join(directory, keptCallsOf(key));
  const days = yield* Effect.forEach(yield* readValues(path, REPLAY_ADVICE), ({ value, source }) =>
    Effect.mapError(
      decodeTolerantly(KeptDay, value, source),
      ({ problem }) => new FileError({ source, problem: `${problem}; ${REPLAY_ADVICE}` }),
    ),
  );
  let isWritten = false;
  const append = (day: KeptDay): OnDisk<void> =>
    Effect.suspend(() => {
      if (isWritten) return appendLine(path, day);
      // The first is written with all the earlier days, so that it doesn't follow a torn line.
      isWritten = true;
      return writeFileAtomically(path, [...days, day].map(lineOf));
    });
  return { path, days, append };
});
