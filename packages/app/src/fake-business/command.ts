import * as Command from "@effect/cli/Command";
import * as Effect from "effect/Effect";
import { STDOUT, dataOption, generatorOptions, loadCompany, oneOf, parsedOption, printBeside } from "../cli/index.ts";
import { switchOption, textOption } from "../cli/index.ts";
import { FORMATS, formatFor, writeCompany } from "./formats.ts";
import { newIndustry } from "./new-industry.ts";
import { companySummary } from "./summary.ts";

export const fakeBusiness = Command.make(
  "fake-business",
  {
    generator: generatorOptions,
    data: dataOption,
    format: parsedOption(
      "format",
      "FORMAT",
      "json, csv (a folder), sql (for SQLite and PostgreSQL) or ndjson. Default: by the ending of --out, or json.",
      oneOf(FORMATS),
    ),
    withAnswers: switchOption(
      "with-answers",
      "Keep the problems' labels and the seed in csv, sql and ndjson. JSON always has them.",
    ),
    out: textOption("out", "PATH", "Write the company here in place of printing it."),
    summary: switchOption("summary", "Print counts, money and planted problems in place of the company."),
  },
  Effect.fnUntraced(function* ({ generator, data, format: asked, withAnswers, out, summary }) {
    const format = yield* formatFor(asked, out);
    const dataset = yield* loadCompany({ generator, data });
    if (out !== undefined || !summary) yield* writeCompany(dataset, { format, out: out ?? STDOUT, withAnswers });
    if (summary) yield* printBeside(out, companySummary(dataset));
  }),
).pipe(
  Command.withDescription(
    "Generates a fictional small business, with its history and labelled problems, and prints it as JSON or exports it as tables. The same options always give the same bytes.",
  ),
  Command.withSubcommands([newIndustry]),
);
