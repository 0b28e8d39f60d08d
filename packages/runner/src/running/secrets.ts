// Keys stay out of everything that a run writes, whoever repeats them: an agent, a server or the command line.
import querystring from "node:querystring";
import { isJsonObject } from "@smb/support";
import * as Record from "effect/Record";
import { escape } from "effect/RegExp";
import type { AgentSettings } from "../directory/format.ts";

/** Hides every known secret in a text. */
export type Redact = (text: string) => string;

export interface Secrets {
  readonly redact: Redact;
  /** As `redact`, with `${NAME}` for each secret, so that the command still runs where the variable is set. */
  readonly redactCommand: Redact;
}

const SECRET_NAME = /(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASSWORD|CREDENTIALS?)$/i;
const SHORTEST_SECRET = 8;

/** `MY_API_KEY=…` or `--api-key …` within a command. */
const INLINE = /(?<![\w-])(?:(\w+)=|--([\w-]*(?:api-?key|token|secret|password))[= ])["']?([^\s"'$`;&|]+)/g;

/** Hiding a path, or a word such as "anything" that a local server takes for a key, would only garble the records. */
const isDistinct = (value: string): boolean =>
  value.length >= SHORTEST_SECRET && !/^([a-z]{1,15}$|[.~]?\/\w+[/.])/i.test(value);

type Named = readonly [name: string, value: string];

const spellingsOf = (value: string): Array<string> => [
  ...new Set([value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value)]),
];

/** The values of variables named like keys, in the environment or set within the agent's command. */
export const secretsIn = (env: NodeJS.ProcessEnv, command = "", others: ReadonlyArray<Named> = []): Secrets => {
  const inline = [...command.matchAll(INLINE)].map(
    ([, variable, flag = "", value = ""]) => [variable ?? flag.toUpperCase().replaceAll("-", "_"), value] as const,
  );
  const variables = Object.entries(env).map(([name, value = ""]) => [name, value.trim()] as const);
  const names = new Map(
    [...others, ...[...inline, ...variables].filter(([name]) => SECRET_NAME.test(name))]
      .filter(([, value]) => isDistinct(value))
      .flatMap(([name, value]) => spellingsOf(value).map((spelling) => [spelling, name] as const)),
  );
  // Longest first, where one secret begins with another.
  const spellings = [...names.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(spellings.map(escape).join("|"), "g");
  const hiding =
    (mask: (name: string | undefined) => string): Redact =>
    (text) =>
      names.size === 0 ? text : text.replace(pattern, (found) => mask(names.get(found)));
  return { redact: hiding((name) => `[redacted ${name}]`), redactCommand: hiding((name) => `\${${name}}`) };
};

/** The names of headers, query parameters and fields that carry keys, once in the form of a variable's. */
const SECRET_FIELD = /(^|_)(AUTH|AUTHORIZATION|COOKIE|SIG|SIGNATURE|JWT)$|^CODE$/;
const LOOKS_RANDOM = /(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{12,}/i;
const SCHEME = /^(Bearer|Basic|Token|Key|Api-?Key) +/i;

const variableFor = (field: string): string =>
  field
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .replace(/\W|^(?=\d|$)/g, "_")
    .toUpperCase();

const isSecretField = (name: string): boolean =>
  (SECRET_NAME.test(name) || SECRET_FIELD.test(name)) && !/(CACHE_KEY|EOS_TOKEN)$/.test(name);

type Request = Pick<AgentSettings, "baseUrl" | "params" | "headers">;

/** Puts each text of the headers, the query and the params through `change`, with the name of its field. */
const mapTexts = ({ baseUrl, params, headers }: Request, change: (field: Named, isParam?: true) => string): Request => {
  const within = (value: unknown, name: string): unknown => {
    if (typeof value === "string") return change([name, value], true);
    if (Array.isArray(value)) return value.map((item) => within(item, name));
    return isJsonObject(value) ? Record.map(value, within) : value;
  };
  return {
    baseUrl: baseUrl?.replace(/(?<=[?&])([^=&]*)=([^&]*)/g, (_, name, value) => `${name}=${change([name, value])}`),
    params: params && Record.map(params, within),
    headers:
      headers &&
      Record.map(headers, (value, name) => {
        const scheme = SCHEME.exec(value)?.[0] ?? "";
        return scheme + change([name, value.slice(scheme.length)]);
      }),
  };
};

/**
 * A model's settings as they may be written down. A value is a secret by its field's name, however short it is, and in
 * a header or a query also by its looks.
 */
export const withoutSecrets = (request: Request, env: NodeJS.ProcessEnv): { settings: Request; redact: Redact } => {
  const isSecret = ([field, value]: Named, isParam?: true): boolean =>
    value !== "" && (isSecretField(variableFor(field)) || (!isParam && LOOKS_RANDOM.test(value)));
  const found: Array<Named> = [];
  mapTexts(request, ([field, value], isParam) => {
    if (isSecret([field, value], isParam))
      found.push([variableFor(field), value], [variableFor(field), querystring.unescape(value)]);
    return value;
  });
  const { redact } = secretsIn(env, "", found);
  const settings = mapTexts(request, ([field, value], isParam) =>
    isSecret([field, value], isParam) && !isDistinct(value) ? `[redacted ${variableFor(field)}]` : redact(value),
  );
  // A gateway may take its key in the path.
  return { settings: { ...settings, baseUrl: settings.baseUrl?.replace(/^[^?]*/, redact) }, redact };
};
