// What tokens cost: by the user's own file, else by the table that comes with the package. Nothing is fetched.
import { decodeJson, readJsonFile } from "@smb/files";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { Dollars } from "../directory/format.ts";
import { CannotRun } from "../errors.ts";
import type { Usage } from "./models/api.ts";

/** Dollars for a million tokens. */
const Rates = Schema.Struct({
  input: Dollars,
  output: Dollars,
  cached: Schema.optional(Dollars),
  cacheWrite: Schema.optional(Dollars),
}).annotations({ parseOptions: { onExcessProperty: "error" } });

export type PriceList = ReadonlyMap<string, typeof Rates.Type>;

export interface Price {
  /** In dollars, for one request. */
  readonly of: (usage: Usage) => number | undefined;
  /** For the sum of many requests, so without the surcharge on a single long one. */
  readonly ofMany: (usage: Usage) => number | undefined;
  /** It is from `--prices`, and so goes before what a server says that it charged. */
  readonly isUsers: boolean;
}

export const readPrices = Effect.fnUntraced(function* (path: string | undefined) {
  if (path === undefined) return new Map() as PriceList;
  const list = yield* decodeJson(
    Schema.Record({ key: Schema.String, value: Rates }),
    yield* readJsonFile(path),
    path,
  ).pipe(
    Effect.mapError(
      ({ message }) =>
        new CannotRun({ message: `${message}; prices look like {"my-model": {"input": 0.25, "output": 2}}` }),
    ),
  );
  return new Map(Object.entries(list)) as PriceList;
});

/** A server's counts may not add up. */
const inputOf = ({ input, cached = 0, cacheWrites = 0 }: Usage): Record<"fresh" | "read" | "written", number> => {
  const read = Math.min(cached, input);
  const written = Math.min(cacheWrites, input - read);
  return { fresh: input - read - written, read, written };
};

const priceAt = ({ input, output, cached = input, cacheWrite = input }: typeof Rates.Type): Price => {
  const of = (usage: Usage): number => {
    const { fresh, read, written } = inputOf(usage);
    return (fresh * input + read * cached + written * cacheWrite + usage.output * output) / 1e6;
  };
  return { of, ofMany: of, isUsers: true };
};

/** A server that the table knows has its own prices. Any other is taken to charge what the model's maker does. */
const listedPrice = Effect.fnUntraced(function* (name: string, baseUrl: string | undefined) {
  const { calcPrice, findProvider } = yield* Effect.promise(() => import("@pydantic/genai-prices"));
  const providerId = baseUrl === undefined ? undefined : findProvider({ providerApiUrl: baseUrl })?.id;
  const of = (usage: Usage): number | undefined => {
    const { read, written } = inputOf(usage);
    const tokens = { input_tokens: usage.input, output_tokens: usage.output };
    const found = calcPrice({ ...tokens, cache_read_tokens: read, cache_write_tokens: written }, name, { providerId });
    // The table also lists models whose price it doesn't know.
    return found?.model_price.input_mtok === undefined ? undefined : found.total_price;
  };
  const rateOf = (usage: Partial<Usage>): number => (of({ input: 0, output: 0, ...usage }) ?? 0) * 1e6;
  if (of({ input: 1, output: 1 }) === undefined) return undefined;
  const rates = { input: rateOf({ input: 1 }), output: rateOf({ output: 1 }), cached: rateOf({ input: 1, cached: 1 }) };
  const price: Price = { ...priceAt(rates), of, isUsers: false };
  return price;
});

/** Of "openai/gpt-5" or "gpt-5", and the file may name it either way. Undefined when nobody knows. */
export const priceOf = (model: string, list: PriceList, baseUrl?: string): Effect.Effect<Price | undefined> => {
  const name = model.replace(/^(openai|anthropic)\//, "");
  const rates = list.get(model) ?? list.get(name);
  return rates === undefined ? listedPrice(name, baseUrl) : Effect.succeed(priceAt(rates));
};
