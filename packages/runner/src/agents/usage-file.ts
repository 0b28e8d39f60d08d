// What a command says that it used, in the file named by SMB_USAGE_FILE.
import type { FileSystem } from "@effect/platform/FileSystem";
import { decodeTolerantly, exists, readJsonFile } from "@smb/files";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { Count, Dollars } from "../directory/format.ts";
import type { Meter } from "./agent.ts";
import { type PriceList, priceOf } from "./prices.ts";

const orUnknown = <A>(schema: Schema.Schema<A>) => Schema.optional(Schema.NullOr(schema));

const Reported = Schema.Struct({
  input: Count,
  output: Count,
  cached: orUnknown(Count),
  reasoning: orUnknown(Count),
  cost: orUnknown(Dollars),
  model: orUnknown(Schema.String),
});

/** Fills in the meter. A file that can't be used costs the episode nothing but its figures, and this says why. */
export const readUsage = (
  path: string,
  meter: Meter,
  prices: PriceList,
): Effect.Effect<string | undefined, never, FileSystem> =>
  Effect.gen(function* () {
    if (!(yield* exists(path))) return undefined;
    const reported = yield* decodeTolerantly(Reported, yield* readJsonFile(path), path);
    const { input, output, cached, reasoning } = reported;
    const tokens = { input, output, cached: cached ?? undefined, reasoning: reasoning ?? undefined };
    const model = reported.model ?? (prices.size === 1 ? [...prices.keys()][0] : undefined);
    const cost = reported.cost ?? (model === undefined ? undefined : (yield* priceOf(model, prices))?.ofMany(tokens));
    Object.assign(meter, { tokens, dollars: cost ?? 0, isPriced: cost !== undefined } satisfies Meter);
    return undefined;
  }).pipe(Effect.catchAll(({ message }) => Effect.succeed(message.replace(path, "SMB_USAGE_FILE"))));
