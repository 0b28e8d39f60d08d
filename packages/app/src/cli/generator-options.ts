import * as Options from "@effect/cli/Options";
import { exists } from "@smb/files";
import { CUSTOMERS_BY_SIZE, DEFAULT_OPTIONS, type GenerateOptions, OPTION_RULES } from "@smb/generator";
import { ALL_INDUSTRY_IDS, EVERY_INDUSTRY, INDUSTRY_CHOICES, INDUSTRY_IDS, isIndustryPath } from "@smb/industries";
import { DEFAULT_LEVEL, LEVELS, PRESSURES, type Pressure, SIZES } from "@smb/records";
import { mustBe } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { type ParseText, type ReadText, integerIn, numberIn, oneOf, parsedOption, refusedAsNot } from "./options.ts";
import { ruledBy, severalOf, spelledAs, textOption } from "./options.ts";

const flagNameOf = (key: string): string => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** Judged by the generator's own rule, and refused in its words. */
const flagFor = <Key extends keyof GenerateOptions>(
  key: Key,
  placeholder: string,
  description: string,
  read: (text: string) => unknown = String,
): Options.Options<GenerateOptions[Key] | undefined> =>
  parsedOption(flagNameOf(key), placeholder, description, (text) => {
    const [rule, value]: [Schema.Schema.AnyNoContext, unknown] = [OPTION_RULES[key], read(text)];
    return Either.mapLeft(Schema.validateEither(rule)(value), () => mustBe(rule, value));
  });

const pressureIn: ParseText<ReadonlyArray<Pressure>> = (text) =>
  spelledAs(["none"], text) === "none" ? Either.right([]) : severalOf(oneOf(PRESSURES))(text);

/** An id or a path. A file is read later, so that its mistakes aren't reported as the flag's. */
export const industryIn: ReadText<string> = Effect.fnUntraced(function* (text) {
  const named = ruledBy(OPTION_RULES.industry, () => spelledAs(ALL_INDUSTRY_IDS, text))(text);
  if (Either.isRight(named)) return named.right;
  for (const file of [`./${text}.json`, `./${text}.yaml`, `./${text}.yml`])
    if (yield* exists(file)) return yield* Effect.fail(`${named.left}; did you mean ${file}?`);
  return yield* Effect.fail(named.left);
});

/** Among paths, which may have spaces, only a comma parts them. */
const industriesIn: ReadText<ReadonlyArray<string>> = (text) => {
  const items = text.split(isIndustryPath(text) ? "," : /[\s,]+/).flatMap((item) => item.trim() || []);
  if (items.length === 0) return refusedAsNot("a list such as a,b", text);
  return Effect.forEach(items, (item) =>
    spelledAs([EVERY_INDUSTRY], item) === EVERY_INDUSTRY ? Effect.succeed(EVERY_INDUSTRY) : industryIn(item),
  );
};

export const industriesOption = (usual = INDUSTRY_IDS.join()): Options.Options<ReadonlyArray<string> | undefined> =>
  parsedOption(
    "industries",
    "a,b",
    `Each is ${INDUSTRY_CHOICES}. "${EVERY_INDUSTRY}" is every built-in one. Default: ${usual}.`,
    industriesIn,
  );

const sizes = SIZES.map((size) =>
  size === "full" ? "full (the trade's whole order book)" : `${size} (about ${CUSTOMERS_BY_SIZE[size]} customers)`,
).join(", ");

/** Each flag by itself, for a command that takes only some. Each is undefined unless given. */
export const GENERATOR_FLAGS = {
  industry: parsedOption(
    "industry",
    "ID",
    `The trade: ${INDUSTRY_CHOICES}. Default: ${DEFAULT_OPTIONS.industry}.`,
    industryIn,
  ),
  seed: flagFor(
    "seed",
    "N",
    `Each whole number from 0 gives another company. Default: ${DEFAULT_OPTIONS.seed}.`,
    numberIn,
  ),
  size: flagFor("size", "SIZE", `One of ${sizes}. Default: ${DEFAULT_OPTIONS.size}.`, (text) => spelledAs(SIZES, text)),
  customers: flagFor("customers", "N", "How many customers, from 15 to 10000. Default: by size.", numberIn),
  messiness: flagFor(
    "messiness",
    "X",
    `Multiplies the planted problems, from 0 (clean) to 5. Default: ${DEFAULT_OPTIONS.messiness}.`,
    numberIn,
  ),
  asOf: flagFor("asOf", "DATE", `The company's today, as YYYY-MM-DD. Default: ${DEFAULT_OPTIONS.asOf}.`),
  months: flagFor("months", "N", `Months of history, from 3 to 60. Default: ${DEFAULT_OPTIONS.months}.`, numberIn),
  pressure: parsedOption(
    "pressure",
    "a,b",
    `Added difficulty, any of ${PRESSURES.join(", ")}. Default: none.`,
    pressureIn,
  ),
} as const;

/** All of the generator's flags. The result holds only those that were given. */
export const generatorOptions: Options.Options<GenerateOptions> = Options.map(Options.all(GENERATOR_FLAGS), (given) =>
  Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
);

export const dataOption: Options.Options<string | undefined> = textOption(
  "data",
  "FILE",
  "Load this dataset in place of generating one.",
);

/** The flags that were given, such as ["--seed", "--as-of"]. */
export const givenFlags = (options: object): Array<string> =>
  Object.entries(options).flatMap(([key, value]) => (value === undefined ? [] : [`--${flagNameOf(key)}`]));

/** The words that ask for these options again, such as ["--seed", "7"]. */
export const generatorArguments = (options: GenerateOptions): Array<string> =>
  Object.entries(options).flatMap(([key, value]) =>
    String(value ?? "") === "" ? [] : [`--${flagNameOf(key)}`, String(value)],
  );

export const levelOption: Options.Options<number | undefined> = parsedOption(
  "level",
  "N",
  `How long and busy a living task is, from 1 to 5. Default: ${DEFAULT_LEVEL}.`,
  integerIn(1, LEVELS.length),
);
