// The small pieces of the format. Each filter's description is what a mistake's message says was expected.
import * as Schema from "effect/Schema";

/** From, to; both included. */
export type Range = readonly [min: number, max: number];
/** Templates to pick among: `{field}` is filled in, and `[a|b]` picks one of its parts. */
export type Texts = ReadonlyArray<string>;

export type Must<A> = Schema.propertySignature<Schema.Schema<A>>;
export type May<A> = Schema.optionalWith<Schema.Schema<A>, { exact: true }>;

/** A field, with what an editor shows for it. */
export const must = <A>(schema: Schema.Schema<A>, description: string): Must<A> =>
  Schema.propertySignature(schema).annotations({ description });

export const may = <A>(schema: Schema.Schema<A>, description: string): May<A> =>
  Schema.optionalWith(schema, { exact: true }).annotations({ description });

const matching = (pattern: RegExp, description: string): Schema.Schema<string> =>
  Schema.String.pipe(Schema.pattern(pattern, { description }));

export const Plain = matching(/^[^{}]*[^\s{}][^{}]*$/, "some text, without {fields}");
export const LowerCase = matching(/^[^A-Z{}]*[a-z0-9][^A-Z{}]*$/, "a word or phrase in lower case");
export const Slug = matching(
  /^(?=.{1,60}$)[a-z][a-z0-9]*(?:-[a-z0-9]+)*$/,
  "up to 60 lower-case letters, digits and hyphens, such as dog-walker",
);

export const number = (min: number, max: number): Schema.Schema<number> =>
  Schema.Number.pipe(Schema.between(min, max, { description: `a number from ${min} to ${max}` }));

const because = (why: string | undefined): string => (why === undefined ? "" : ` (${why})`);

/** `why` explains a limit that a real business might not keep to. */
export const integer = (min: number, max: number, step = 1, why?: string): Schema.Schema<number> =>
  Schema.Number.pipe(
    Schema.filter((value) => value % step === 0 && value >= min && value <= max, {
      description: `${step === 1 ? "a whole number" : `a multiple of ${step}`} from ${min} to ${max}${because(why)}`,
      jsonSchema: { minimum: min, maximum: max, multipleOf: step },
    }),
  );

export const Share = number(0, 1);
export const Months = Schema.Array(integer(1, 12));

const rangeOf = (end: Schema.Schema<number>): Schema.Schema<Range> =>
  Schema.Tuple(end, end).pipe(
    Schema.filter(([from, to]) => from <= to || `[from, to] needs the smaller first: write [${to}, ${from}]`, {
      jsonSchema: {},
    }),
  );

export const range = (min: number, max: number): Schema.Schema<Range> => rangeOf(integer(min, max));

export const prices = (min: number, max: number, why?: string): Schema.Schema<Range> =>
  rangeOf(
    Schema.Number.pipe(
      Schema.filter((value) => Number(value.toFixed(2)) === value && value >= min && value <= max, {
        description: `dollars from ${min} to ${max}, with at most two decimals${because(why)}`,
        jsonSchema: { minimum: min, maximum: max },
      }),
    ),
  );

export const some = <A>(item: Schema.Schema<A>): Schema.Schema<ReadonlyArray<A>> =>
  Schema.Array(item).pipe(
    Schema.filter((items) => items.length > 0 || "the list is empty; it needs at least one entry", {
      jsonSchema: { minItems: 1 },
    }),
  );
