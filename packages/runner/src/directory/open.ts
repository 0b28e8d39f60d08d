// Taking a directory for a run, and never over another run.
import { join } from "node:path";
import { type OnDisk, exists, remove, writeFileAtomically } from "@smb/files";
import { cutTo, sameJson } from "@smb/support";
import * as Effect from "effect/Effect";
import { CannotRun } from "../errors.ts";
import type { Manifest } from "./format.ts";
import { RUN_FILES } from "./layout.ts";
import { writeLines } from "./lines.ts";
import { type RunDirectory, holdsRun, readRun } from "./read.ts";

export const writeJson = (path: string, value: unknown): OnDisk<void> =>
  writeFileAtomically(path, `${JSON.stringify(value, null, 2)}\n`);

/** Other files may share the directory, but none that a run would replace. */
export const requireVacant = Effect.fnUntraced(function* (path: string, advice: string) {
  if (yield* holdsRun(path)) return yield* new CannotRun({ message: `${path} already holds a run; ${advice}` });
  for (const name of Object.values(RUN_FILES))
    if (yield* exists(join(path, name)))
      return yield* new CannotRun({
        message: `${path} holds ${name}, which a run would replace; choose another --out`,
      });
});

export const removeFromRun = (path: string, names: ReadonlyArray<string>): OnDisk<void> =>
  Effect.forEach(names, (name) => remove(join(path, name)), { discard: true });

/** The manifest goes first, so that whatever a kill leaves behind is a run that can be resumed. */
export const writeRun = ({ path, manifest, episodes, leftOut }: RunDirectory): OnDisk<void> =>
  Effect.all(
    [
      writeJson(join(path, RUN_FILES.manifest), manifest),
      writeLines(join(path, RUN_FILES.episodes), episodes),
      leftOut.length === 0
        ? removeFromRun(path, [RUN_FILES.leftOut])
        : writeLines(join(path, RUN_FILES.leftOut), leftOut),
    ],
    { discard: true },
  );

const shown = (value: unknown): string => cutTo(120, JSON.stringify(value ?? null));

/** Each of those fields that differs, as "seeds is [1] in the run and [1,2] now". */
export const differencesBetween = <A extends object>(
  [a, whereA]: readonly [A, string],
  [b, whereB]: readonly [A, string],
): Array<string> =>
  (Object.keys(b) as Array<keyof A & string>)
    .filter((field) => !sameJson(a[field], b[field]))
    .map((field) => `${field} is ${shown(a[field])} ${whereA} and ${shown(b[field])} ${whereB}`);

const resumedFacts = ({ settings, versions }: Manifest): object => ({
  // Named even when absent, or a run on a dataset could be resumed without it.
  dataset: undefined,
  adapter: undefined,
  living: undefined,
  ...settings,
  "the version of smb-sandbox": versions.smbSandbox,
  "the generator's version": versions.generator,
});

const resume = Effect.fnUntraced(function* (path: string, manifest: Manifest) {
  const earlier = yield* readRun(path);
  if (earlier.manifest.parts !== undefined)
    return yield* new CannotRun({ message: `${path} was merged from other runs; resume those, and merge them again` });
  // Named apart, since the default limits change with it.
  const [before, now] = [earlier.manifest, manifest].map(({ settings }) => settings.living?.restart);
  if (before !== now)
    return yield* new CannotRun({
      message: `can't resume ${path} with changed settings: it was started ${before ? `with --restart ${before}` : "without --restart"}, and must go on that way`,
    });
  const differences = differencesBetween(
    [resumedFacts(earlier.manifest), "in the run"],
    [resumedFacts(manifest), "now"],
  );
  if (differences.length > 0)
    return yield* new CannotRun({ message: `can't resume ${path} with changed settings: ${differences.join("; ")}` });
  // They would describe the run as it was.
  yield* removeFromRun(path, [RUN_FILES.summary, RUN_FILES.junit, RUN_FILES.report]);
  return {
    ...earlier,
    manifest: { ...earlier.manifest, label: manifest.label ?? earlier.manifest.label },
    episodes: earlier.episodes.filter(({ status }) => status !== "error"),
  };
});

/** A new run, or the finished episodes of the one that is resumed. Either way, lines can now be appended. */
export const openRun = Effect.fnUntraced(function* (path: string, manifest: Manifest, mayResume: boolean) {
  const run: RunDirectory =
    mayResume && (yield* holdsRun(path))
      ? yield* resume(path, manifest)
      : yield* Effect.as(requireVacant(path, "add --resume to go on with it, or choose another --out"), {
          path,
          manifest,
          episodes: [],
          leftOut: [],
        });
  yield* writeRun(run);
  return run;
});
