import { type OnDisk, readDatasetFile } from "@smb/files";
import { type GenerateOptions, type InvalidOptions, generateIn, industryAskedIn, industryNamed } from "@smb/generator";
import { shortfallsOf } from "@smb/generator";
import type { Industry } from "@smb/industries";
import type { Dataset } from "@smb/records";
import * as Effect from "effect/Effect";
import { givenFlags } from "./generator-options.ts";
import { warn } from "./output.ts";
import { UsageError } from "./usage-error.ts";

export interface CompanySource {
  /** The path that `--data` gave. */
  readonly data?: string | undefined;
  readonly generator: GenerateOptions;
}

const warnOfShortfalls = (dataset: Dataset): Effect.Effect<void> => {
  const short = shortfallsOf(dataset).map(({ kind, asked, planted }) => `${kind} (${planted} of ${asked})`);
  return short.length === 0
    ? Effect.void
    : warn(
        `planting stopped short, as this company has no room for more: ${short.join(", ")}. More --customers or --months make room.`,
      );
};

export const requireDataAlone = (generator: object): Effect.Effect<void, UsageError> => {
  const flags = givenFlags(generator).join(", ");
  return flags === ""
    ? Effect.void
    : new UsageError({ message: `--data can't be used with ${flags}: a company is either loaded or generated` });
};

/** The company that a command works on: read from a file, or else generated. */
export const loadCompanyWith = (
  { data, generator }: CompanySource,
  readIndustry: (name: string) => Effect.Effect<Industry, InvalidOptions>,
): OnDisk<Dataset, UsageError | InvalidOptions> =>
  data === undefined
    ? Effect.flatMap(industryAskedIn(generator), readIndustry).pipe(
        Effect.map((industry) => generateIn(industry, generator)),
        Effect.tap(warnOfShortfalls),
      )
    : Effect.zipRight(requireDataAlone(generator), readDatasetFile(data));

/** The server uses `loadCompanyWith`, so as to be bundled without the reader of industries' files. */
export const loadCompany = (source: CompanySource): OnDisk<Dataset, UsageError | InvalidOptions> =>
  loadCompanyWith(source, industryNamed);
