import type { OnDisk } from "@smb/files";
import type { IndustryId, Pressure, Size } from "@smb/records";
import type { Solved } from "./reference.ts";

/** All that it takes to make an episode again. */
export interface Origin {
  readonly task: string;
  readonly industry: IndustryId;
  readonly seed: number;
  readonly size: Size;
  readonly pressure: ReadonlyArray<Pressure>;
  /** Only a living task has one. */
  readonly level?: number;
}

/** Adds one episode to the file or folder of an export. */
export type Writer = (origin: Origin, solved: Solved) => OnDisk<void>;

export interface Exported {
  readonly written: number;
  readonly leftOut: number;
  /** Of the episodes that were written. */
  readonly seeds: ReadonlyArray<number>;
}

export const tallyOf = (written: ReadonlyArray<Pick<Origin, "seed">>, asked: number): Exported => ({
  written: written.length,
  leftOut: asked - written.length,
  seeds: [...new Set(written.map(({ seed }) => seed))],
});
