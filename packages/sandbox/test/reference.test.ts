import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import * as Records from "@smb/records";
import { AuditEntry, TOOLSET_NAMES, describeTool, methodNameOf, toolsIn } from "@smb/sandbox";
import * as AST from "effect/SchemaAST";
import { format } from "prettier";
import { expect, it } from "vitest";

const PAGE = fileURLToPath(new URL("../../../docs/tools.md", import.meta.url));

const RECORDS = "Company Policy Employee Customer Contact Lead Deal Quote Job Invoice Payment Message Call Task";
const NAMES = new Map([...RECORDS.split(" ").map((name) => [Records[name].ast, name]), [AuditEntry.ast, "AuditEntry"]]);

const shapeOf = (ast) => {
  if (NAMES.has(ast)) return NAMES.get(ast);
  if (AST.isUnion(ast)) return ast.types.map(shapeOf).find(Boolean)?.concat(" or null");
  if (AST.isTupleType(ast)) return `${shapeOf(ast.rest[0].type) ?? "string"}[]`;
  if (!AST.isTypeLiteral(ast)) return undefined;
  const fields = ast.propertySignatures;
  if (fields.some(({ name }) => name === "nextOffset")) return `Page<${shapeOf(fields[0].type.rest[0].type)}>`;
  return `{${fields.map(({ name, type }) => [name, shapeOf(type)].filter(Boolean).join(": ")).join(", ")}}`;
};

const typeOf = (schema) => {
  if (schema.enum) return schema.enum.map((choice) => `\`${choice}\``).join(", ");
  return schema.items ? `array of ${typeOf(schema.items)}` : schema.type;
};

const rowsOf = ({ properties = {}, required = [] }, prefix = "") =>
  Object.entries(properties)
    .filter(([name]) => name !== "offset" && name !== "limit")
    .flatMap(([name, schema]) => [
      `| \`${prefix}${name}\`${required.includes(name) ? " (required)" : ""} | ${typeOf(schema)} | ${schema.description} |`,
      ...rowsOf(schema.items ?? schema, `${prefix}${name}${schema.items ? "[]" : ""}.`),
    ]);

const hintsOf = ({ readOnlyHint, destructiveHint, idempotentHint }) =>
  readOnlyHint
    ? "read-only"
    : `${destructiveHint ? "destructive" : "not destructive"}, ${idempotentHint ? "idempotent" : "not idempotent"}`;

const fieldsNote = (shape) => {
  const links = [...new Set(shape.match(/\b[A-Z]\w+/g))].map(
    (name) => `[${name}](#${name === "Page" ? "lists" : name.toLowerCase()})`,
  );
  if (shape.includes("localTime, day")) links.push("[the time and what arrived](#the-time-and-what-arrived)");
  return links.length === 0 ? "" : ` See ${links.join(", ")}.`;
};

/** A field's name, with its choices or its own fields. */
const fieldOf = ({ name, type, isOptional }) => {
  const types = AST.isUnion(type) ? type.types : [type];
  const isNull = (one) => AST.isLiteral(one) && one.literal === null;
  const choices = types.filter((one) => AST.isLiteral(one) && !isNull(one)).map(({ literal }) => literal);
  const detail = choices.join(", ") || types.map(shapeOf).find(Boolean);
  return `\`${name}${isOptional || types.some(isNull) ? "?" : ""}\`${detail ? ` (${detail})` : ""}`;
};

const RECORD_FIELDS = [
  "## Records",
  "`?` marks a field that may be null or absent. [The dataset](dataset.md#records) says more of what they hold.",
  ...[...NAMES].flatMap(([ast, name]) => [`### ${name}`, ast.propertySignatures.map(fieldOf).join(", ")]),
];

const entryOf = (tool) => {
  const shape = shapeOf(tool.output().ast);
  const rows = rowsOf(describeTool(tool).inputSchema);
  return [
    `### \`${tool.name}\``,
    // How to page is said once, under Lists.
    tool.description.replace(/ Returns one page:.*/, ""),
    `Method \`${methodNameOf(tool.name)}\`; ${hintsOf(tool.hints)}. Returns \`${shape}\`.${fieldsNote(shape)}`,
    rows.length === 0 ? "" : ["| Parameter | Type | Meaning |", "|---|---|---|", ...rows].join("\n"),
  ];
};

it("docs/tools.md matches the tools' declarations", async () => {
  const [written] = /^.*?<!-- The rest is generated.*?-->/s.exec(readFileSync(PAGE, "utf8"));
  const generated = TOOLSET_NAMES.flatMap((toolset) => [`## ${toolset}`, ...toolsIn([toolset]).flatMap(entryOf)]);
  await expect(
    await format([written, ...generated, ...RECORD_FIELDS].join("\n\n"), { parser: "markdown" }),
  ).toMatchFileSnapshot(PAGE);
});
