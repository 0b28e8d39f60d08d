// An agent's own conversations, from the transcripts of its run.
import { join } from "node:path";
import { FileError } from "@smb/files";
import { type ToolDescription, describeTools, readStateFile, toolsIn } from "@smb/sandbox";
import { countOf, groupBy } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { version } from "../../../../package.json";
import type { EpisodeLine } from "../directory/format.ts";
import { episodeFilesOf } from "../directory/layout.ts";
import { type RunDirectory, readRun, readTranscript } from "../directory/read.ts";
import { CannotRun } from "../errors.ts";
import { isClear } from "../statistics/review.ts";
import { STOCK_CLOSING, conversationLine } from "./jsonl.ts";
import { append, staged } from "./staging.ts";
import { conversationIn } from "./turns.ts";
import { tallyOf } from "./writer.ts";

interface FromRunOptions {
  readonly from: string;
  readonly out: string;
  readonly onlyPassed: boolean;
}

/** A state names the toolsets that were offered, so a user's own task needn't be loaded. One is read for each task. */
const toolFinder = ({ path }: RunDirectory) => {
  const known = new Map<string, ReadonlyArray<ToolDescription>>();
  return Effect.fnUntraced(function* (episode: EpisodeLine) {
    const found = known.get(episode.task);
    if (found !== undefined) return found;
    const source = join(path, episodeFilesOf(episode).state);
    const { setup } = yield* readStateFile(source);
    if (setup === undefined)
      return yield* new FileError({ source, problem: "it doesn't say which tools were offered" });
    const tools = describeTools(toolsIn(setup.toolsets));
    known.set(episode.task, tools);
    return tools;
  });
};

/** Fails with the end of the sentence "… left out, as …". */
const conversationOf = Effect.fnUntraced(
  function* (run: RunDirectory, episode: EpisodeLine, toolsOf: ReturnType<typeof toolFinder>) {
    const { label, settings, versions } = run.manifest;
    const { task, industry, seed, trial, pressure, level, pass, reward, outcome, stopped } = episode;
    if (stopped !== null) return yield* Effect.fail("the agent crashed, timed out or was stopped short");
    const transcript = yield* readTranscript(run, episode);
    if (transcript === undefined)
      return yield* Effect.fail(
        episode.files === null ? "no transcript was kept (run with --keep all)" : "the transcript has been deleted",
      );
    if (transcript.shifts !== undefined) return yield* Effect.fail("daily restarts make no single conversation");
    const { turns, closing } = yield* conversationIn(transcript);
    const line = conversationLine({
      system: transcript.system,
      prompt: transcript.prompt,
      turns,
      closing: closing ?? STOCK_CLOSING,
      tools: transcript.tools ?? (yield* toolsOf(episode)),
      metadata: {
        ...{ task, industry, seed, size: settings.size, pressure, level },
        ...{ version: versions.smbSandbox, generatorVersion: versions.generator },
        ...{ label, model: settings.agent.model, trial, pass, reward, outcome },
      },
    });
    const isSplit = settings.agent.model !== undefined && transcript.replies === undefined;
    const remarks = [
      closing === null && `closed with "${STOCK_CLOSING}", as the agent had no closing words`,
      isSplit && "given one call a turn, as the run didn't record which calls were made at once",
      !isClear(episode) && "from episodes that failed; --passed leaves those out",
    ];
    return { line, remarks: remarks.filter((remark) => remark !== false) };
  },
  // One damaged file must not cost the others their export.
  Effect.mapError((problem) => (typeof problem === "string" ? problem : `a file can't be read: ${problem.message}`)),
);

const MOST_REASONS = 8;

const tallied = (reasons: ReadonlyArray<string>, say: (count: number, reason: string) => string): Array<string> =>
  [...groupBy(reasons, (reason) => reason)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_REASONS)
    .map(([reason, { length }]) => say(length, reason));

/**
 * Writes a line for each episode that makes a whole conversation. `out` appears whole or not at all. The `warnings` say
 * what was left out or filled in, and why, without full stops.
 */
export const exportRun = Effect.fnUntraced(function* ({ from, out, onlyPassed }: FromRunOptions) {
  const run = yield* readRun(from);
  const chosen = run.episodes.filter((episode) => isClear(episode) || !onlyPassed);
  const toolsOf = toolFinder(run);
  const fill = Effect.fnUntraced(function* (draft: string) {
    const [omissions, remarks, written] = [Array.of<string>(), Array.of<string>(), Array.of<EpisodeLine>()];
    for (const episode of chosen) {
      const made = yield* Effect.either(conversationOf(run, episode, toolsOf));
      if (Either.isLeft(made)) omissions.push(made.left);
      else {
        yield* Effect.uninterruptible(append(draft, made.right.line));
        remarks.push(...made.right.remarks);
        written.push(episode);
      }
    }
    const leftOut = tallied(omissions, (count, reason) => `${countOf(count, "episode")} left out, as ${reason}`);
    if (written.length === 0) {
      const reason = leftOut.join("; ") || `${from} has no episode${onlyPassed ? " that passed" : ""}`;
      return yield* new CannotRun({ message: `nothing was exported: ${reason}` });
    }
    const playedBy = run.manifest.versions.smbSandbox;
    const warnings = [
      ...leftOut,
      ...tallied(remarks, (count, remark) => `${countOf(count, "conversation is", "conversations are")} ${remark}`),
    ];
    if (playedBy !== version && run.manifest.settings.adapter === undefined)
      warnings.push(`version ${playedBy} played the run, and the tools are described as in ${version}`);
    return { ...tallyOf(written, chosen.length), warnings };
  });
  return yield* staged(out, fill);
});
