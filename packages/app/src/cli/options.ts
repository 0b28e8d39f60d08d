// Flags whose errors name the flag.
import * as HelpDoc from "@effect/cli/HelpDoc";
import * as Options from "@effect/cli/Options";
import * as ValidationError from "@effect/cli/ValidationError";
import type { FileSystem } from "@effect/platform/FileSystem";
import { choiceOf, mustBe, numberFrom, wholeNumberFrom } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";

/** Makes a value of a flag's text, or ends the sentence "--flag …" with why it can't. */
export type ParseText<A> = (text: string) => Either.Either<A, string>;

/** The same, where that may take a look at the disk. */
export type ReadText<A> = (text: string) => Effect.Effect<A, string, FileSystem>;

/** As `--help` shows it: `--name PLACEHOLDER  description`. */
type Flag = [name: string, placeholder: string, description: string];

const rawOption = (...[name, placeholder, description]: Flag): Options.Options<string> =>
  Options.text(name).pipe(Options.withPseudoName(placeholder), Options.withDescription(description));

const refusal =
  (name: string) =>
  (problem: string): ValidationError.ValidationError =>
    ValidationError.invalidValue(HelpDoc.p(`--${name} ${problem}`));

export const requiredOption = <A>(
  name: string,
  placeholder: string,
  description: string,
  read: ReadText<A>,
): Options.Options<A> =>
  Options.mapEffect(rawOption(name, placeholder, description), (text) => Effect.mapError(read(text), refusal(name)));

/** Undefined when the flag isn't given. */
export const parsedOption = <A>(...flag: [...Flag, read: ReadText<A>]): Options.Options<A | undefined> =>
  Options.withDefault(requiredOption(...flag), undefined);

export const textOption = (...flag: Flag): Options.Options<string | undefined> =>
  Options.withDefault(rawOption(...flag), undefined);

export const switchOption = (name: string, description: string): Options.Options<boolean> =>
  Options.withDescription(Options.boolean(name), description);

/** A flag that may be given any number of times, or never. */
export const repeatedOption = <A>(
  name: string,
  placeholder: string,
  description: string,
  parse: ParseText<A>,
): Options.Options<ReadonlyArray<A>> =>
  Options.repeated(rawOption(name, placeholder, description)).pipe(
    Options.withDefault([]),
    Options.mapEffect((texts) => Either.mapLeft(Either.all(texts.map(parse)), refusal(name))),
  );

export const refusedAsNot = (what: string, text: string): Either.Either<never, string> =>
  Either.left(`must be ${what}, not ${JSON.stringify(text)}`);

/** Text that `read` makes a value of, and that the rule then accepts. */
export const ruledBy =
  <A>(rule: Schema.Schema<A>, read: (text: string) => unknown = String): ParseText<A> =>
  (text) =>
    Either.mapLeft(Schema.validateEither(rule)(read(text)), () => mustBe(rule, text));

/** The choice that a person means by "Dental-Clinic" or "dental_clinic". Any other text stays as it is. */
export const spelledAs = (choices: ReadonlyArray<string>, text: string): string => {
  const meant = text
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
  return choices.includes(meant) ? meant : text;
};

export const oneOf = <const A extends string>(choices: ReadonlyArray<A>): ParseText<A> =>
  ruledBy(choiceOf(choices), (text) => spelledAs(choices, text));

/** Text that isn't exactly a number, such as 0x10, stays text. */
export const numberIn = (text: string): unknown =>
  /^-?(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= Number.MAX_SAFE_INTEGER ? Number(text) : text;

export const integerIn = (min: number, max: number): ParseText<number> => ruledBy(wholeNumberFrom(min, max), numberIn);

export const decimalIn = (min: number, max: number): ParseText<number> => ruledBy(numberFrom(min, max), numberIn);

/** Up to a week. */
export const seconds: ParseText<number> = (text) => decimalIn(0.01, 604_800)(text);

/** "a,b", without repeats. Spaces part items too, since PowerShell turns an unquoted `a,b` into `a b`. */
export const severalOf =
  <A>(parseItem: ParseText<A>): ParseText<ReadonlyArray<A>> =>
  (text) => {
    const items = text.match(/[^\s,]+/g);
    if (items === null) return refusedAsNot("a list such as a,b", text);
    return Either.map(Either.all(items.map(parseItem)), (values) => [...new Set(values)]);
  };

const MOST_SEEDS = 100_000;

/** "1,7,42", "1-200" or a mix of the two, without repeats. */
export const seedList: ParseText<ReadonlyArray<number>> = (text) => {
  const rangeIn: ParseText<{ from: number; length: number }> = (item) => {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(item) ?? [];
    return Number(first) <= Number(last) && Number.isSafeInteger(Number(last))
      ? Either.right({ from: Number(first), length: Number(last) - Number(first) + 1 })
      : refusedAsNot("whole numbers or rising ranges, such as 1,7,42 or 1-200", item);
  };
  return Either.flatMap(severalOf(rangeIn)(text), (ranges) =>
    ranges.reduce((total, { length }) => total + length, 0) > MOST_SEEDS
      ? refusedAsNot(`at most ${MOST_SEEDS} seeds`, text)
      : Either.right([...new Set(ranges.flatMap(({ from, length }) => Array.from({ length }, (_, at) => from + at)))]),
  );
};
