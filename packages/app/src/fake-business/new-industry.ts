import { basename, dirname, join } from "node:path";
import * as Args from "@effect/cli/Args";
import * as Command from "@effect/cli/Command";
import { exists, writeFileAtomically } from "@smb/files";
import { industryNamed } from "@smb/generator";
import { ALL_INDUSTRY_IDS, INDUSTRY_CHOICES, Industry } from "@smb/industries";
import { capitalized } from "@smb/support";
import * as Effect from "effect/Effect";
import * as JSONSchema from "effect/JSONSchema";
import * as Schema from "effect/Schema";
import { parse, stringify } from "yaml";
import { UsageError, industryIn, parsedOption, print } from "../cli/index.ts";
import { starterIndustry } from "./starter-industry.ts";

const SCHEMA_FILE = "industry.schema.json";

/** A short list of numbers or single words stays on one line. */
const asJson = (value: unknown): string =>
  `${JSON.stringify(value, null, 2).replace(/\[\n(?: +(?:[\d.]+|"[\w-]+"),?\n){1,12} *\]/g, (list) => list.replace(/,\n +/g, ", ").replace(/\n */g, ""))}\n`;

const textOf = (yaml: string, isJson: boolean): string =>
  isJson
    ? asJson({ $schema: `./${SCHEMA_FILE}`, ...parse(yaml) })
    : `# yaml-language-server: $schema=./${SCHEMA_FILE}\n${yaml}`;

export const newIndustry = Command.make(
  "new-industry",
  {
    name: Args.text({ name: "NAME" }).pipe(
      Args.withDescription("Such as pet-groomer, which writes pet-groomer.json. End it in .yaml for YAML."),
    ),
    from: parsedOption(
      "from",
      "ID",
      `What to copy: ${INDUSTRY_CHOICES}. Default: a short file with only what is required.`,
      industryIn,
    ),
  },
  Effect.fnUntraced(function* ({ name, from }) {
    const path = /\.(json|ya?ml)$/.test(name) ? name : `${name}.json`;
    const id = basename(path).replace(/\.\w+$/, "");
    const refuse = (message: string): UsageError => new UsageError({ message });
    if (!Schema.is(Industry.fields.id.from)(id))
      return yield* refuse(
        `NAME must be up to 60 lower-case letters, digits and hyphens, such as pet-groomer, not "${id}"`,
      );
    if (ALL_INDUSTRY_IDS.includes(id)) return yield* refuse(`${id} is built in; choose another name, such as my-${id}`);
    if (yield* exists(path)) return yield* refuse(`${path} exists already; choose another name, or remove it`);
    const label = capitalized(id.replaceAll("-", " "));
    const yaml =
      from === undefined
        ? starterIndustry(id, label)
        : stringify(
            { ...(yield* industryNamed(from)), $schema: undefined, id, label },
            { lineWidth: 120, aliasDuplicateObjects: false },
          );
    const what = from === undefined ? "a short industry to make your own" : `a copy of ${from}`;
    const schemaPath = join(dirname(path), SCHEMA_FILE);
    yield* writeFileAtomically(schemaPath, asJson(JSONSchema.make(Industry)));
    yield* writeFileAtomically(path, textOf(yaml, path.endsWith(".json")));
    yield* print(`Wrote ${path}, ${what}, and ${schemaPath}, by which an editor explains each field.`);
  }),
).pipe(Command.withDescription("Write an industry's file for you to edit. Its path then works wherever an id does."));
