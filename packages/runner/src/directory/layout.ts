import { instantOf } from "@smb/support";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { EpisodeKey } from "./format.ts";
import { episodeName } from "./keys.ts";

export const RUN_FILES = {
  manifest: "manifest.json",
  episodes: "episodes.jsonl",
  leftOut: "left-out.jsonl",
  spending: "spending.jsonl",
  reviews: "reviews.jsonl",
  episodeFolders: "episodes",
  keptCalls: "kept-calls",
  summary: "summary.json",
  junit: "junit.xml",
  report: "report.html",
} as const;

export const episodeFolderOf = (key: EpisodeKey): string => `${RUN_FILES.episodeFolders}/${episodeName(key)}`;

/** Relative to the run directory. */
export const episodeFilesOf = (key: EpisodeKey): { readonly state: string; readonly transcript: string } => ({
  state: `${episodeFolderOf(key)}/state.json`,
  transcript: `${episodeFolderOf(key)}/transcript.json`,
});

/** Where a run goes when its user names no place: "runs/2026-09-30T14-05-09-123-reference". */
export const freshRunPath = (label: string): Effect.Effect<string> =>
  Effect.map(Clock.currentTimeMillis, (now) => `runs/${instantOf(now).slice(0, -1).replace(/[:.]/g, "-")}-${label}`);
