// Clients send numbers as strings, null for "not given" and keys in the wrong case. The tool's schema still decides
// what is valid: this reads around it, and words its refusals for a model.
import { cached, isJsonObject, unstringified } from "@smb/support";
import * as Either from "effect/Either";
import * as Option from "effect/Option";
import * as ParseResult from "effect/ParseResult";
import * as Schema from "effect/Schema";
import * as AST from "effect/SchemaAST";
import { type SandboxError, invalidArgument, quoted } from "../errors.ts";
import { fieldsOf, inputAstOf, plainSchemaOf } from "./describe.ts";
import { EXPECTED } from "./fields.ts";
import { closestTo } from "./suggest.ts";
import type { AnyTool } from "./tool.ts";

const MOST_TEXT_BYTES = 100 * 1024;
const MOST_ITEMS = 1000;
const NUMBER = /^-?\d+(\.\d+)?$/;
const WHOLE_NUMBER = /^-?\d+$/;

type Decoded = Either.Either<unknown, SandboxError>;

/** `path` names the value in a refusal, and is empty for the arguments as a whole. */
type Decoder = (value: unknown, path: string) => Decoded;

const refuse = (message: string): Decoded => Either.left(invalidArgument(message));

const shown = (value: unknown): string => {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "an array" : "an object";
  return typeof value === "function" ? "a function" : String(value);
};

const expectedOf = (ast: AST.AST): string => {
  const said = AST.getAnnotation<string>(AST.isTransformation(ast) ? ast.from : ast, EXPECTED);
  if (Option.isSome(said)) return said.value;
  const { type, enum: choices, minimum, maximum, properties } = plainSchemaOf(ast);
  if (choices !== undefined) return `one of ${choices.join(", ")}`;
  if (properties !== undefined) return `an object with ${Object.keys(properties).join(", ") || "no keys"}`;
  if (type === "boolean") return "true or false";
  if (type === "array") return "an array, as […]";
  if (type !== "integer") return `a ${type}`;
  if (minimum === undefined) return "a whole number";
  return `a whole number from ${minimum} ${maximum === undefined ? "up" : `to ${maximum}`}`;
};

const mismatch = (ast: AST.AST, value: unknown, path: string): Decoded =>
  refuse(`${path || "the arguments"} must be ${expectedOf(ast)}, not ${shown(value)}.`);

const isAbsent = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === "string" && value.trim() === "");

const meaningOf = (text: string, type: string): unknown => {
  const word = text.trim().toLowerCase();
  if (type === "boolean" && (word === "true" || word === "false")) return word === "true";
  // "12.00" is no whole number: as cents, it was surely meant as dollars.
  if (type === "integer" ? WHOLE_NUMBER.test(word) : type === "number" && NUMBER.test(word)) return Number(word);
  return text;
};

/** A character takes at most three bytes, so a short text needs no counting. */
const isTooLong = (text: string): boolean =>
  text.length * 3 > MOST_TEXT_BYTES && Buffer.byteLength(text) > MOST_TEXT_BYTES;

const scalarDecoder = (ast: AST.AST): Decoder => {
  const { type } = plainSchemaOf(ast);
  const decode = ParseResult.decodeUnknownEither(Schema.make(ast));
  return (value, path) => {
    if (typeof value === "string" && isTooLong(value)) {
      return refuse(`${path} is over 100 KB, the most that one field can hold. Shorten it.`);
    }
    const meant = typeof value === "string" && type !== "string" ? meaningOf(value, type) : value;
    // JSON has no minus zero, and a run must equal its saved form.
    const decoded = decode(meant === 0 ? 0 : meant);
    return Either.isRight(decoded) ? Either.right(decoded.right) : mismatch(ast, value, path);
  };
};

const arrayDecoder = (ast: AST.AST, itemAst: AST.AST): Decoder => {
  const decodeItem = decoderFor(itemAst);
  return (value, path) => {
    const items = unstringified(value);
    if (!Array.isArray(items)) return mismatch(ast, value, path);
    if (items.length > MOST_ITEMS) return refuse(`${path} has ${items.length} items. Give at most ${MOST_ITEMS}.`);
    return Either.all(Array.from(items, (item, at) => decodeItem(item, `${path}[${at}]`)));
  };
};

const unknownKey = (key: string, known: ReadonlyArray<string>, path: string): Decoded => {
  const closest = closestTo(key, known);
  const guess = closest === undefined ? "" : ` Did you mean ${closest}?`;
  const choices = known.length === 0 ? "This tool takes no arguments." : `The keys are ${known.join(", ")}.`;
  return refuse(`unknown key ${quoted(key)}${path && ` in ${path}`}.${guess} ${choices}`);
};

const objectDecoder = (ast: AST.AST): Decoder => {
  const fields = fieldsOf(ast).map((field) => ({ ...field, decode: decoderFor(field.ast) }));
  const known = fields.map(({ name }) => name);
  return (value, path) => {
    const given = unstringified(value);
    if (!isJsonObject(given)) return mismatch(ast, value, path);
    const stray = Object.keys(given).find((key) => !known.includes(key));
    if (stray !== undefined) return unknownKey(stray, known, path);
    const decoded: Record<string, unknown> = {};
    for (const { name, isOptional, ast, decode } of fields) {
      // Own keys only, as the audit log has them.
      const field = Object.hasOwn(given, name) ? given[name] : undefined;
      if (isOptional && isAbsent(field)) continue;
      const fieldPath = path === "" ? name : `${path}.${name}`;
      if (field === undefined) return refuse(`${fieldPath} is required. Give ${expectedOf(ast)}.`);
      const result = decode(field, fieldPath);
      if (Either.isLeft(result)) return result;
      decoded[name] = result.right;
    }
    return Either.right(decoded);
  };
};

const decoderFor: (ast: AST.AST) => Decoder = cached((ast: AST.AST) => {
  if (AST.isTypeLiteral(ast)) return objectDecoder(ast);
  return AST.isTupleType(ast) && ast.rest[0] !== undefined ? arrayDecoder(ast, ast.rest[0].type) : scalarDecoder(ast);
});

/** Checks a caller's arguments. The result shares nothing with them, and has no key for what is absent. */
export const decodeInput = (tool: AnyTool, input: unknown): Decoded =>
  decoderFor(inputAstOf(tool.input))(isAbsent(input) ? {} : input, "");

/** Whether arguments that a tool has accepted hold a value for that key. */
export const givesKey = (input: unknown, key: string): boolean => {
  const given = unstringified(input);
  return isJsonObject(given) && !isAbsent(given[key]);
};
