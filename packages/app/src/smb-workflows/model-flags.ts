// The flags of `run` that shape a model's requests, and those about money.
import * as Options from "@effect/cli/Options";
import { API_CHOICES } from "@smb/runner";
import { jsonIn } from "@smb/support";
import * as Either from "effect/Either";
import { type ParseText, decimalIn, oneOf, parsedOption, repeatedOption, textOption } from "../cli/index.ts";
import { judgeFlags } from "./judge-flags.ts";

// Neither quotes what it refuses, which may be a key.
const paramIn: ParseText<readonly [string, unknown]> = (text) => {
  const [, name, value = ""] = /^([^=\s]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) return Either.left("must be KEY=VALUE, such as temperature=0");
  const parsed = jsonIn(value);
  if (parsed !== undefined) return Either.right([name, parsed]);
  return /^\s*[[{"]/.test(value)
    ? Either.left(`${name} is not valid JSON; put single quotes around the whole of KEY=VALUE`)
    : Either.right([name, value]);
};

const headerIn: ParseText<readonly [string, string]> = (text) => {
  const [, name, value = ""] = /^\s*([^:=\s]+)\s*[:=](.*)$/s.exec(text) ?? [];
  return name === undefined ? Either.left('must be "Name: value"') : Either.right([name, value.trim()]);
};

const fieldsOption = <A>(
  ...flag: Parameters<typeof repeatedOption<readonly [string, A]>>
): Options.Options<Record<string, A> | undefined> =>
  Options.map(repeatedOption(...flag), (pairs) => (pairs.length === 0 ? undefined : Object.fromEntries(pairs)));

export const modelFlags = {
  baseUrl: textOption("base-url", "URL", "The model's server, such as http://localhost:8000/v1."),
  api: parsedOption(
    "api",
    "NAME",
    "responses or chat. Default: responses on OpenAI's server, else chat.",
    oneOf(API_CHOICES),
  ),
  system: textOption("system", "FILE", "A file with the model's system prompt."),
  params: fieldsOption("param", "KEY=VALUE", "A field of each request's body, as JSON or plain text.", paramIn),
  headers: fieldsOption("header", "NAME:VALUE", "A header of each request.", headerIn),
  prices: judgeFlags.prices,
  maxCost: parsedOption(
    "max-cost",
    "DOLLARS",
    "Start no episode once the run has cost this. It can be resumed.",
    (text) => decimalIn(0, 1_000_000)(text.replace(/^\$/, "")),
  ),
};
