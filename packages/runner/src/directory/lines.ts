// Files that grow by a line of JSON at a time, and whose last line a kill may have torn.
import { FileError, type OnDisk, decodeTolerantly, exists, readTextFile, reading } from "@smb/files";
import { writeFileAtomically, writing } from "@smb/files";
import { jsonIn } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import type { EpisodeKey } from "./format.ts";
import { episodeName } from "./keys.ts";

export const lineOf = (value: unknown): string => `${JSON.stringify(value)}\n`;

export const appendLine = (path: string, value: unknown, lead = ""): OnDisk<void> =>
  writing(path, (fs) => fs.writeFileString(path, lead + lineOf(value), { flag: "a" }));

export const writeLines = (path: string, values: ReadonlyArray<EpisodeKey>): OnDisk<void> =>
  writeFileAtomically(path, values.map(lineOf));

/** A line may be torn inside a character, and a long run's file may be large. The strict reader refuses both. */
const textOf = (path: string): OnDisk<string> =>
  Effect.orElse(readTextFile(path), () => reading(path, (fs) => fs.readFileString(path)));

/** An absent file has no lines. An unfinished last line, as a kill leaves, is left out; any other damage is refused. */
export const readValues = Effect.fnUntraced(function* (path: string, advice: string) {
  const texts = (yield* exists(path)) ? (yield* textOf(path)).split(/\r\n?|\n/) : [];
  const values: Array<{ readonly value: unknown; readonly source: string }> = [];
  for (const [index, text] of texts.entries()) {
    const source = `${path}, line ${index + 1}`;
    const value = jsonIn(text);
    if (value !== undefined) values.push({ value, source });
    else if (text.trim() !== "" && index < texts.length - 1)
      return yield* new FileError({ source, problem: `not valid JSON; ${advice}` });
  }
  return values;
});

export const readLines = Effect.fnUntraced(function* <A extends EpisodeKey>(schema: Schema.Schema<A>, path: string) {
  const lines = new Map<string, A>();
  for (const { value, source } of yield* readValues(path, "remove the line, and --resume runs its episode")) {
    const line = yield* decodeTolerantly(schema, value, source);
    const name = episodeName(line);
    if (lines.has(name)) return yield* new FileError({ source, problem: `an earlier line is also of ${name}` });
    lines.set(name, line);
  }
  return [...lines.values()];
});

/** A file that is never rewritten: a torn line is skipped, and the next starts after it. `entries` are those it had. */
export const openLedger = Effect.fnUntraced(function* <A>(schema: Schema.Schema<A>, path: string) {
  const text = (yield* exists(path)) ? yield* reading(path, (fs) => fs.readFileString(path)) : "";
  const entryIn = Schema.decodeOption(Schema.parseJson(schema));
  let lead = text === "" || text.endsWith("\n") ? "" : "\n";
  const append = (entry: A): OnDisk<void> =>
    Effect.suspend(() => {
      const appended = appendLine(path, entry, lead);
      lead = "";
      return appended;
    });
  return { entries: text.split("\n").flatMap((line) => Option.toArray(entryIn(line))), append };
});
