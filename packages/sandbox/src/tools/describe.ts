// Effect's own JSON Schema has references, unions and titles, and some clients reject a tool list for any of them.
import { cached } from "@smb/support";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import * as AST from "effect/SchemaAST";
import type { AnyTool, Hints } from "./tool.ts";

export type PlainSchema = {
  readonly type: "object" | "array" | "string" | "integer" | "number" | "boolean";
  readonly description?: string;
  readonly enum?: Array<string>;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly items?: PlainSchema;
} & Partial<Omit<ObjectSchema, "type">>;

export type ObjectSchema = {
  readonly type: "object";
  readonly properties: Record<string, PlainSchema>;
  readonly required?: Array<string>;
  readonly additionalProperties: false;
};

export interface ToolDescription {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: ObjectSchema;
  readonly annotations: Hints & { readonly openWorldHint: false };
}

/** A tool's input is built when it is first listed or called. */
export const inputAstOf = cached((input: AnyTool["input"]): AST.AST => Schema.Struct(input()).ast);

export interface Field {
  readonly name: string;
  readonly isOptional: boolean;
  readonly ast: AST.AST;
}

export const fieldsOf = (ast: AST.AST): ReadonlyArray<Field> =>
  AST.getPropertySignatures(ast).map(({ name, isOptional, type }) => ({
    name: String(name),
    isOptional,
    ast: isOptional && AST.isUnion(type) ? withoutUndefined(type) : type,
  }));

const withoutUndefined = (union: AST.Union): AST.AST =>
  AST.Union.make(union.types.filter((member) => !AST.isUndefinedKeyword(member)));

const objectSchemaOf = (ast: AST.AST): ObjectSchema => {
  const fields = fieldsOf(ast);
  const required = fields.filter(({ isOptional }) => !isOptional).map(({ name }) => name);
  return {
    type: "object",
    properties: Object.fromEntries(fields.map((field) => [field.name, plainSchemaOf(field.ast)])),
    ...(required.length > 0 && { required }),
    additionalProperties: false,
  };
};

const shapeOf = (ast: AST.AST): PlainSchema => {
  if (AST.isStringKeyword(ast)) return { type: "string" };
  if (AST.isNumberKeyword(ast)) return { type: "number" };
  if (AST.isBooleanKeyword(ast)) return { type: "boolean" };
  if (AST.isTypeLiteral(ast)) return objectSchemaOf(ast);
  if (AST.isTransformation(ast)) return shapeOf(ast.from);
  if (AST.isRefinement(ast))
    return { ...shapeOf(ast.from), ...Option.getOrUndefined(AST.getJSONSchemaAnnotation(ast)) };
  if (AST.isTupleType(ast) && ast.rest[0] !== undefined) return { type: "array", items: shapeOf(ast.rest[0].type) };
  const members: ReadonlyArray<AST.AST> = AST.isUnion(ast) ? ast.types : [ast];
  if (members.every(AST.isLiteral)) return { type: "string", enum: members.map(({ literal }) => String(literal)) };
  throw new Error(`A tool's parameter must have a plain JSON Schema, and ${String(ast)} has none.`);
};

export const plainSchemaOf = (ast: AST.AST): PlainSchema => ({
  ...shapeOf(ast),
  description: Option.getOrUndefined(AST.getDescriptionAnnotation(ast)),
});

/** A tool as MCP's `tools/list` gives it. */
export const describeTool = ({ name, description, input, hints }: AnyTool): ToolDescription => ({
  name,
  description,
  inputSchema: objectSchemaOf(inputAstOf(input)),
  annotations: { ...hints, openWorldHint: false },
});
