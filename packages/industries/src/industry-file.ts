// Reads an industry by its id or its file's path. Synchronous, since `generate` is.
import { readFileSync, statSync } from "node:fs";
import { FileError, type JsonPath, decodeText, parseJson, placeOf, systemProblemOf } from "@smb/files";
import { cached, deepFreeze, countOf, isJsonObject } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { LineCounter, isNode, parseDocument } from "yaml";
import { INDUSTRY_CHOICES, findIndustry, isIndustryPath } from "./built-in.ts";
import type { Industry } from "./format/industry.ts";
import { checkIndustry } from "./mistakes.ts";
import type { Mistake } from "./needs.ts";

const MOST_MEGABYTES = 4;
const MISTAKES_SHOWN = 20;

const readBytes = (path: string): Buffer => {
  const stats = statSync(path);
  if (!stats.isFile() && !stats.isDirectory()) throw new Error("not a regular file; it is read more than once");
  if (stats.size > MOST_MEGABYTES * 1024 * 1024) throw new Error(`larger than the limit of ${MOST_MEGABYTES} MB`);
  return readFileSync(path);
};

/** JSON is YAML too, so this finds lines in both. */
const documentOf = (text: string) => {
  const lines = new LineCounter();
  // The parser doesn't take a carriage return alone for the end of a line.
  const unix = text.replace(/\r\n?/g, "\n");
  return { lines, document: parseDocument(unix, { lineCounter: lines, prettyErrors: false, logLevel: "error" }) };
};

const parseYaml = (text: string, source: string): Effect.Effect<unknown, FileError> => {
  const { lines, document } = documentOf(text);
  const [error] = document.errors;
  if (error === undefined)
    return Effect.try({
      try: (): unknown => document.toJS(),
      catch: (cause) => new FileError({ source, problem: `not valid YAML: ${systemProblemOf(cause)}` }),
    });
  const { line, col } = lines.linePos(error.pos[0]);
  const hint = /^(DUPLICATE_KEY|MULTIPLE_DOCS|TAB_AS_INDENT)$/.test(error.code)
    ? ""
    : '. Check the indentation, and quote a text that begins with { or [ or has ": " in it';
  const problem = `not valid YAML: ${error.message.split(";")[0]}${hint}`;
  return Effect.fail(new FileError({ source, place: `line ${line}, column ${col}`, problem }));
};

const refusal = (source: string, text: string, mistakes: ReadonlyArray<Mistake>): FileError => {
  const { lines, document } = documentOf(text);
  const lineOf = (path: JsonPath): string => {
    if (path.length === 0) return "";
    const node: unknown = document.getIn(path, true);
    return isNode(node) && node.range ? ` (line ${lines.linePos(node.range[0]).line})` : lineOf(path.slice(0, -1));
  };
  const shown = mistakes
    .slice(0, MISTAKES_SHOWN)
    .map(({ path, problem }) => `${placeOf(path)}${lineOf(path)}: ${problem}`);
  const count = `${countOf(mistakes.length, "mistake")}${mistakes.length > shown.length ? ", beginning with" : ""}:`;
  return new FileError({ source, problem: (mistakes.length === 1 ? shown : [count, ...shown]).join("\n  ") });
};

const decodeIndustry = (text: string, source: string): Effect.Effect<Industry, FileError> =>
  Effect.gen(function* () {
    if (text.trim() === "") return yield* new FileError({ source, problem: "the file is empty" });
    const value = yield* (/\.json$/i.test(source) ? parseJson : parseYaml)(text, source);
    if (!isJsonObject(value) || !("id" in value || "services" in value))
      return yield* new FileError({
        source,
        problem: 'not an industry, which has an "id" and "services"; `fake-business new-industry NAME` writes one',
      });
    return yield* Either.mapLeft(checkIndustry(value), (mistakes) => refusal(source, text, mistakes));
  });

/** A run makes many companies from one file, which is checked again only when its text changes. */
const industryIn = cached((path: string) =>
  cached((text: string) => Effect.runSync(Effect.either(Effect.map(decodeIndustry(text, path), deepFreeze)))),
);

export const loadIndustry = (name: string): Effect.Effect<Industry, FileError> =>
  Effect.gen(function* () {
    const builtIn = findIndustry(name);
    if (builtIn !== undefined) return builtIn;
    if (!isIndustryPath(name)) return yield* new FileError({ source: name, problem: `expected ${INDUSTRY_CHOICES}` });
    const bytes = yield* Effect.try({
      try: () => readBytes(name),
      catch: (error) => new FileError({ source: name, problem: systemProblemOf(error) }),
    });
    return yield* industryIn(name)(yield* decodeText(bytes, name));
  });
