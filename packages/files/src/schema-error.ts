import { cutTo } from "@smb/support";
import type * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Option from "effect/Option";
import type { ParseError, ParseIssue } from "effect/ParseResult";
import * as Schema from "effect/Schema";
import * as AST from "effect/SchemaAST";
import { FileError, type JsonPath, placeOf } from "./file-error.ts";

interface Located {
  readonly path: JsonPath;
  readonly issue: ParseIssue;
}

const causesOf = (issue: ParseIssue): ReadonlyArray<ParseIssue> => {
  if (issue._tag === "Composite") return [issue.issues].flat();
  return issue._tag === "Refinement" || issue._tag === "Transformation" ? [issue.issue] : [];
};

/** The deepest place at fault, since a union reports every member that the value isn't. */
const locate = (issue: ParseIssue, path: JsonPath): Located =>
  issue._tag === "Pointer"
    ? locate(issue.issue, path.concat(issue.path))
    : causesOf(issue)
        .map((cause) => locate(cause, path))
        .reduce((deepest, next) => (next.path.length > deepest.path.length ? next : deepest), { path, issue });

const KINDS: Partial<Record<AST.AST["_tag"], string>> = {
  StringKeyword: "a string",
  NumberKeyword: "a number",
  BooleanKeyword: "true or false",
  TupleType: "an array",
  TypeLiteral: "an object",
};

const expectationOf = (ast: AST.AST): string => {
  if (AST.isLiteral(ast)) return String(ast);
  if (AST.isTransformation(ast)) return expectationOf(ast.from);
  if (AST.isUnion(ast))
    return [...new Set(ast.types.filter((type) => !AST.isUndefinedKeyword(type)).map(expectationOf))].join(" or ");
  return KINDS[ast._tag] ?? Option.getOrElse(AST.getDescriptionAnnotation(ast), () => String(ast));
};

/** A value as a message quotes it: short, and on one line. */
export const describeJson = (value: unknown): string => {
  if (typeof value === "string") return JSON.stringify(cutTo(60, value));
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : "an object";
};

const problemOf = (issue: Exclude<ParseIssue, { _tag: "Pointer" }>): string => {
  if (issue._tag === "Missing") return `missing; expected ${expectationOf(issue.ast.type)}`;
  if (issue._tag === "Unexpected") return "unknown field";
  return `expected ${expectationOf(issue.ast)}, found ${describeJson(issue.actual)}`;
};

/** A Schema failure as one line that names the place and the cause. `at` is where in the file the value lay. */
export const fileErrorOf = (error: ParseError, source: string, at: JsonPath = []): FileError => {
  const { path, issue } = locate(error.issue, at);
  return new FileError({
    source,
    place: placeOf(path),
    problem: issue._tag === "Pointer" ? error.message : problemOf(issue),
  });
};

/** Decodes a value from a file by any schema. */
export const decodeJson = <A, I>(
  schema: Schema.Schema<A, I>,
  value: unknown,
  source: string,
  at: JsonPath = [],
): Effect.Effect<A, FileError> =>
  Either.mapLeft(Schema.decodeUnknownEither(schema)(value), (error) => fileErrorOf(error, source, at));
