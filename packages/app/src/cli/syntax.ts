// What a command accepts, from the Usage and HelpDoc values that @effect/cli gives for it.
import * as CliConfig from "@effect/cli/CliConfig";
import * as Descriptor from "@effect/cli/CommandDescriptor";
import type { HelpDoc } from "@effect/cli/HelpDoc";
import type { Span } from "@effect/cli/HelpDoc/Span";
import type { Usage } from "@effect/cli/Usage";
import * as HashMap from "effect/HashMap";
import * as Option from "effect/Option";

export const CONFIG = CliConfig.make({ isCaseSensitive: true, autoCorrectLimit: 0, showBuiltIns: false });

/** A flag or a positional argument. */
export interface Parameter {
  /** `--seed`, or `ID`. */
  readonly name: string;
  /** `--seed N`, or `DIR...`. */
  readonly usage: string;
  readonly takesValue?: boolean;
  readonly isOptional?: boolean;
  readonly isRepeatable?: boolean;
}

const parametersIn = (usage: Usage): Array<Parameter> => {
  if ("left" in usage) return [usage.left, usage.right].flatMap(parametersIn);
  if (usage._tag === "Optional") return parametersIn(usage.usage).map((one) => ({ ...one, isOptional: true }));
  if (usage._tag === "Repeated")
    return parametersIn(usage.usage).map((one) => ({ ...one, usage: `${one.usage}...`, isRepeatable: true }));
  if (usage._tag !== "Named") return [];
  const name = (usage.names.at(-1) ?? "").replace(/^<|>$/g, "");
  const value = Option.toArray(usage.acceptedValues);
  return [{ name, usage: [name, ...value].join(" "), takesValue: value.length > 0 }];
};

const textOf = (span: Span): string => {
  if (span._tag === "Sequence") return textOf(span.left) + textOf(span.right);
  return typeof span.value === "string" ? span.value : textOf(span.value);
};

const blocksOf = (doc: HelpDoc): Array<HelpDoc> => ("left" in doc ? [doc.left, doc.right].flatMap(blocksOf) : [doc]);

/** Without terminal colours. */
export const paragraphsOf = (doc: HelpDoc): Array<string> =>
  blocksOf(doc).flatMap((block) => (block._tag === "Paragraph" ? [textOf(block.value)] : []));

interface HelpWords {
  readonly description: string;
  /** The descriptions of the positionals, and then of the flags. */
  readonly meanings: ReadonlyArray<string>;
}

export interface Syntax {
  readonly name: string;
  readonly flags: ReadonlyArray<Parameter>;
  readonly positionals: ReadonlyArray<Parameter>;
  readonly subcommands: ReadonlyArray<Syntax>;
  /** Only `--help` needs it. */
  readonly wording: () => HelpWords;
}

const wordingIn = (help: HelpDoc): HelpWords => ({
  description: paragraphsOf(help).join("\n\n"),
  // Each definition opens with the library's own words for its type.
  meanings: blocksOf(help).flatMap((block) =>
    block._tag === "DescriptionList" ? block.definitions.map(([, doc]) => paragraphsOf(doc)[1] ?? "") : [],
  ),
});

/** Only the help lists the subcommands in order. */
const namesListedIn = (help: HelpDoc): Array<string> =>
  blocksOf(help)
    .flatMap((block) => (block._tag === "Enumeration" ? block.elements.flatMap(paragraphsOf) : []))
    .map((line) => line.split(" ")[0] ?? "");

export const syntaxOf = <A>(command: Descriptor.Command<A>): Syntax => {
  const [own, ...parameters] = parametersIn(Descriptor.getUsage(command));
  const help = (): HelpDoc => Descriptor.getHelp(command, CONFIG);
  const subcommands = Descriptor.getSubcommands(command);
  const others = HashMap.remove(subcommands, own?.name ?? "");
  return {
    name: own?.name ?? "",
    flags: parameters.filter(({ name }) => name.startsWith("-")),
    positionals: parameters.filter(({ name }) => !name.startsWith("-")),
    subcommands: (HashMap.isEmpty(others) ? [] : namesListedIn(help()))
      .flatMap((name) => Option.toArray(HashMap.get(subcommands, name)))
      .map(syntaxOf),
    wording: () => wordingIn(help()),
  };
};
