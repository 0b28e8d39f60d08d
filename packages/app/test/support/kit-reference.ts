// docs/kit.md, from the entry point's exports and each one's own declaration and comment.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { cached } from "@smb/support";
import { format } from "prettier";
import ts from "typescript";
import { REPOSITORY } from "./commands.ts";

const ENTRY = "packages/app/src/lib/smb-workflows.ts";

/** Types that the exports mention, and that have no name of their own in the package. */
const MENTIONED = [
  ...["Fields", "Lines", "Note", "LocalTime", "Records", "CheckSpec", "Finding", "Findings", "Clue", "Allowance"],
  ...["Person", "ToolCall", "MutationContext", "TaskDefinition", "MockRun", "DateOptions", "TimeOptions"],
];

const INTRODUCTION = `# The kit

The **kit** is the functions and types for writing a task. This page lists all that \`smb-sandbox/smb-workflows\` exports, besides \`Effect\` itself. Start with [Writing a task](writing-a-task.md).
Records such as \`Invoice\` are in [the dataset](dataset.md), and the services that a solution calls are in [the tools](tools.md).

This page is generated from the source by \`npm test -- kit-reference -u\`.`;

const sourceAt = cached((path: string) => readFileSync(join(REPOSITORY, path), "utf8"));

const parse = cached((path: string) => ts.createSourceFile(path, sourceAt(path), ts.ScriptTarget.Latest, true));

/** From the top down, so an inner namesake is never taken. */
const sourcesOf = cached((folder: string) =>
  readdirSync(join(REPOSITORY, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts") && !file.includes("node_modules"))
    .sort((a, b) => a.split("/").length - b.split("/").length || (a < b ? -1 : 1))
    .map((file) => join(folder, file)),
);

const nameOf = (statement: ts.Statement) =>
  (ts.isVariableStatement(statement)
    ? statement.declarationList.declarations[0]!
    : (statement as ts.ClassDeclaration)
  ).name?.getText();

const declarationOf = (name: string, files: ReadonlyArray<string>) => {
  const declares = new RegExp(`^export (?:const|class|interface|type) ${name}\\b`, "m");
  const file = files.find((path) => declares.test(sourceAt(path)));
  if (file === undefined) throw new Error(`Nothing declares ${name}`);
  return parse(file).statements.find((statement) => nameOf(statement) === name)!;
};

const commentOf = (node: ts.Node) => ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc)?.getText() ?? "";

/** A destructured parameter has no name of its own. */
const labelFor = ({ type, initializer }: ts.ParameterDeclaration) =>
  initializer
    ? "options"
    : (type
        ?.getText()
        .match(/[A-Z]\w+/)?.[0]
        .toLowerCase() ?? "given");

const callable = (name: string, { typeParameters, parameters, type }: ts.SignatureDeclarationBase) => {
  const generics = typeParameters ? `<${typeParameters.map((one) => one.getText()).join(", ")}>` : "";
  const given = parameters.map((one) => {
    const label = ts.isIdentifier(one.name) ? one.name.text : labelFor(one);
    const optional = one.questionToken ?? one.initializer;
    return `${one.dotDotDotToken ? "..." : ""}${label}${optional ? "?" : ""}${one.type ? `: ${one.type.getText()}` : ""}`;
  });
  return `${name}${generics}(${given.join(", ")}): ${type!.getText()};`;
};

const valueOf = (
  { name, type, initializer }: ts.VariableDeclaration | ts.PropertyDeclaration,
  words: [string, string],
) => {
  if (type !== undefined) return `${words[0]}${name.getText()}: ${type.getText()};`;
  // A function may be wrapped, as in a cache.
  const inner = ts.isCallExpression(initializer!) ? initializer.arguments[0]! : initializer!;
  return `${words[1]}${callable(name.getText(), inner as ts.ArrowFunction)}`;
};

const memberOf = (member: ts.ClassElement) => {
  const flags = ts.getCombinedModifierFlags(member);
  if (flags & ts.ModifierFlags.Private || ts.isConstructorDeclaration(member)) return [];
  const prefix = flags & ts.ModifierFlags.Static ? "static " : "";
  const signature = ts.isMethodDeclaration(member)
    ? callable(member.name.getText(), member)
    : valueOf(member as ts.PropertyDeclaration, [prefix, prefix]);
  return `${commentOf(member)}\n${signature}`.trim();
};

const signatureOf = (statement: ts.Statement) => {
  if (ts.isVariableStatement(statement))
    return valueOf(statement.declarationList.declarations[0]!, ["const ", "function "]);
  if (ts.isClassDeclaration(statement))
    return `class ${nameOf(statement)} {\n${statement.members.flatMap(memberOf).join("\n")}\n}`;
  return statement.getText().replace(/^export /, "");
};

const entryOf = (statement: ts.Statement) => {
  const prose = commentOf(statement).replace(/^\/\*\*|\*\/$|^ \*(?!\/) ?/gm, "");
  const code = signatureOf(statement).replaceAll("readonly ", "").replaceAll("Grading.", "");
  return `### \`${nameOf(statement)}\`\n\n${prose.trim()}\n\n\`\`\`ts\n${code}\n\`\`\``;
};

export const kitReference = () => {
  const filesOf = (from: string) =>
    from === "@smb/tasks" ? ["tasks/index.ts"] : sourcesOf(from.replace("@smb/", "packages/") + "/src");
  const entries = parse(ENTRY).statements.flatMap((statement) => {
    if (ts.isVariableStatement(statement)) return entryOf(statement);
    if (!ts.isExportDeclaration(statement) || !ts.isNamedExports(statement.exportClause!)) return [];
    const files = filesOf((statement.moduleSpecifier as ts.StringLiteral).text);
    return [
      ...(statement.getFullText().match(/## .*/) ?? []),
      ...statement.exportClause.elements.map(({ name }) => entryOf(declarationOf(name.text, files))),
    ];
  });
  const kit = [...filesOf("@smb/grading"), ...filesOf("@smb/support")];
  const mentioned = MENTIONED.filter((name) => entries.join().includes(name)).map((name) =>
    entryOf(declarationOf(name, kit)),
  );
  const page = [INTRODUCTION, ...entries, "## Types that those mention", ...mentioned].join("\n\n");
  return format(page, { parser: "markdown", printWidth: 120 });
};
