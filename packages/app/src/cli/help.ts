import type { Syntax } from "./syntax.ts";

const WIDTH = 100;

/** Breaks each long line at spaces. */
const wrap = (text: string, width: number): Array<string> =>
  text
    .split("\n")
    .flatMap((line) => line.match(new RegExp(`.{1,${width}}(?: |$)|\\S+ ?`, "g")) ?? [""])
    .map((line) => line.trimEnd());

const section = (title: string, rows: ReadonlyArray<readonly [term: string, meaning: string]>): Array<string> => {
  if (rows.length === 0) return [];
  const indent = Math.max(...rows.map(([term]) => term.length)) + 4;
  const lines = rows.flatMap(([term, meaning]) =>
    wrap(meaning, Math.max(40, WIDTH - indent)).map((line, index) =>
      ((index === 0 ? `  ${term}` : "").padEnd(indent) + line).trimEnd(),
    ),
  );
  return [[`${title}:`, ...lines].join("\n")];
};

/** The text of `--help`. `title` is the command as it is typed, such as "smb-workflows grade". */
export const helpOf = (title: string, { flags, positionals, subcommands, wording }: Syntax): string => {
  const { description, meanings } = wording();
  const usage = [
    title,
    ...(subcommands.length > 0 ? [flags.length > 0 ? "[COMMAND]" : "COMMAND"] : []),
    ...positionals.map(({ usage, isOptional }) => (isOptional ? `[${usage}]` : usage)),
    ...flags.flatMap(({ usage, isOptional }) => (isOptional ? [] : [usage])),
    "[options]",
  ];
  return [
    `Usage: ${usage.join(" ")}`,
    ...(description === "" ? [] : [wrap(description, WIDTH).join("\n")]),
    ...section(
      "Commands",
      subcommands.map((command) => [command.name, command.wording().description.split("\n")[0] ?? ""]),
    ),
    ...section(
      "Arguments",
      positionals.map(({ name }, at) => [name, meanings[at] ?? ""]),
    ),
    ...section("Options", [
      ...flags.map(({ usage }, at) => [usage, meanings[positionals.length + at] ?? ""] as const),
      ["-h, --help", "Show this help."],
      ["--version", "Show the version."],
    ]),
    ...(subcommands.length > 0 ? [`Run "${title} COMMAND --help" for a command's own options.`] : []),
  ].join("\n\n");
};
