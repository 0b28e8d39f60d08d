// A dataset as flat tables. They follow from its schema, so a new field or collection needs nothing here.
import { REFERENCES } from "@smb/files";
import { CalendarDate, Instant } from "@smb/records";
import { isJsonObject } from "@smb/support";
import * as Schema from "effect/Schema";
import * as AST from "effect/SchemaAST";

export type ColumnKind = "text" | "date" | "instant" | "integer" | "number" | "boolean" | "json";

export interface Column {
  readonly name: string;
  readonly kind: ColumnKind;
  readonly isRequired: boolean;
  /** The table whose `id` it holds. */
  readonly references?: string | undefined;
}

/** A `json` cell holds JSON text. */
export type Cell = string | number | boolean | null;

export interface FlatTable {
  readonly name: string;
  readonly columns: ReadonlyArray<Column>;
  readonly key: ReadonlyArray<string>;
  readonly rows: () => Iterable<ReadonlyArray<Cell>>;
}

/** Something that a record holds, however deep, other than a nested record. */
interface Field {
  readonly path: ReadonlyArray<string>;
  readonly type: AST.AST;
  readonly isRequired: boolean;
}

const nameOf = (...path: ReadonlyArray<string>): string =>
  path
    .join("_")
    .replace(/(?<=[a-z\d])[A-Z]/g, "_$&")
    .toLowerCase();

const isNothing = (type: AST.AST): boolean =>
  AST.isUndefinedKeyword(type) || (AST.isLiteral(type) && type.literal === null);

const choicesIn = (type: AST.AST): ReadonlyArray<AST.AST> => {
  if (AST.isTransformation(type)) return choicesIn(type.to);
  return AST.isUnion(type) ? type.types.flatMap(choicesIn) : [type];
};

const unrefined = (type: AST.AST): AST.AST => (AST.isRefinement(type) ? unrefined(type.from) : type);

const kindOf = (type: AST.AST): ColumnKind => {
  if (AST.isRefinement(type)) {
    const isA = ({ ast }: Schema.Schema.Any): boolean => AST.isRefinement(ast) && ast.filter === type.filter;
    if (isA(CalendarDate)) return "date";
    if (isA(Instant)) return "instant";
    return type.annotations[AST.SchemaIdAnnotationId] === Schema.IntSchemaId ? "integer" : kindOf(type.from);
  }
  if (AST.isUnion(type)) {
    const [kind = "json", ...others] = new Set(type.types.map(kindOf));
    return others.length === 0 ? kind : "json";
  }
  const literal = AST.isLiteral(type) ? typeof type.literal : undefined;
  if (AST.isStringKeyword(type) || literal === "string") return "text";
  if (AST.isNumberKeyword(type) || literal === "number") return "number";
  return AST.isBooleanKeyword(type) || literal === "boolean" ? "boolean" : "json";
};

const isRecord = (type: AST.AST): type is AST.TypeLiteral =>
  AST.isTypeLiteral(type) && type.indexSignatures.length === 0;

/** The type of a list's items, if they are records. */
const listedRecord = (list: AST.AST): AST.AST | undefined => {
  const type = unrefined(list);
  const item = AST.isTupleType(type) ? type.rest[0]?.type : undefined;
  return item !== undefined && isRecord(unrefined(item)) ? item : undefined;
};

const fieldsOf = (given: AST.AST, path: ReadonlyArray<string> = [], mustBeThere = true): Array<Field> => {
  const choices = choicesIn(given);
  const type = AST.Union.make(choices.filter((choice) => !isNothing(choice)));
  const isRequired = mustBeThere && !choices.some(isNothing) && !AST.isUnknownKeyword(type);
  const record = unrefined(type);
  return isRecord(record)
    ? record.propertySignatures.flatMap(({ name, type, isOptional }) =>
        fieldsOf(type, [...path, String(name)], isRequired && !isOptional),
      )
    : [{ path, type, isRequired }];
};

const valueAt = (record: unknown, path: ReadonlyArray<string>): unknown =>
  path.reduce((value, key) => (isJsonObject(value) ? value[key] : undefined), record);

const columnOf = ({ path, type, isRequired }: Field): Column => ({
  name: nameOf(...path),
  kind: kindOf(type),
  isRequired,
});

const cellsOf = (fields: ReadonlyArray<Field>): ((record: unknown) => Array<Cell>) => {
  const isJson = fields.map(({ type }) => kindOf(type) === "json");
  return (record) =>
    fields.map(({ path }, at) => {
      const value = valueAt(record, path) ?? null;
      return value !== null && isJson[at] ? JSON.stringify(value) : (value as Cell);
    });
};

/** A collection's records, or the one record of a part such as `company`. */
export const recordsIn = (value: unknown): ReadonlyArray<unknown> =>
  Array.isArray(value) ? value : [value ?? []].flat();

/** A list of records within a record, such as an invoice's lines, is a table of its own. */
const innerTable = (
  outer: string,
  hasId: boolean,
  records: ReadonlyArray<unknown>,
  list: Field,
  item: AST.AST,
): FlatTable => {
  const owner = outer.replace(/ies$/, "y").replace(/s$/, "");
  const fields = fieldsOf(item);
  const cells = cellsOf(fields);
  const key: Array<Column> = [
    ...(hasId ? [{ name: `${owner}_id`, kind: "text", isRequired: true, references: outer } as const] : []),
    { name: "position", kind: "integer", isRequired: true },
  ];
  return {
    name: nameOf(owner, ...list.path),
    columns: [...key, ...fields.map(columnOf)],
    key: key.map(({ name }) => name),
    *rows() {
      for (const record of records)
        for (const [at, entry] of recordsIn(valueAt(record, list.path)).entries())
          yield [...(hasId ? [String(valueAt(record, ["id"]))] : []), at + 1, ...cells(entry)];
    },
  };
};

const tablesOfPart = (part: string, type: AST.AST, records: ReadonlyArray<unknown>): Array<FlatTable> => {
  const name = nameOf(part);
  const listed = listedRecord(type);
  const all = fieldsOf(listed ?? type);
  const hasId = all.some(({ path }) => path.join() === "id");
  // Without an id, only a lone record can be found again from another table.
  const itemOf = (field: Field): AST.AST | undefined =>
    hasId || listed === undefined ? listedRecord(field.type) : undefined;
  const fields = all.filter((field) => itemOf(field) === undefined);
  const cells = cellsOf(fields);
  const columns = fields.map((field): Column => {
    const [column, target] = [columnOf(field), valueAt(REFERENCES, [part, ...field.path])];
    return column.kind === "text" && typeof target === "string" && target !== "any"
      ? { ...column, references: nameOf(target) }
      : column;
  });
  const table: FlatTable = {
    name,
    columns,
    key: hasId ? ["id"] : [],
    *rows() {
      for (const record of records) yield cells(record);
    },
  };
  return [
    table,
    ...all.flatMap((field) => {
      const item = itemOf(field);
      return item === undefined ? [] : [innerTable(name, hasId, records, field, item)];
    }),
  ];
};

/** The tables of each part of `data` that its schema names. */
export const tablesOf = (schema: Schema.Schema.Any, data: object): Array<FlatTable> =>
  AST.getPropertySignatures(schema.ast).flatMap(({ name, type }) => {
    const value = valueAt(data, [String(name)]);
    const [present = type] = choicesIn(type).filter((choice) => !isNothing(choice));
    return value === undefined ? [] : tablesOfPart(String(name), present, recordsIn(value));
  });
