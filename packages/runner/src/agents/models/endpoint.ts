import type { JsonObject } from "@smb/support";
import * as Either from "effect/Either";
import type { AgentSettings } from "../../directory/format.ts";
import { CannotRun } from "../../errors.ts";
import type { Api } from "./api.ts";
import { chat } from "./chat.ts";
import { messages } from "./messages.ts";
import { proxyFor } from "./proxy.ts";
import { responses } from "./responses.ts";

export type ModelChoice = Pick<AgentSettings, "baseUrl" | "api" | "params" | "headers"> & { readonly model: string };

/** Where a model is, and the keys for it. This never leaves memory. */
export interface Endpoint {
  /** "openai/gpt-5", and "gpt-5". */
  readonly model: string;
  readonly name: string;
  readonly api: Api;
  /** What the API's path goes under, with any query. */
  readonly baseUrl: string;
  /** The API's name, unless it is the one that `baseUrl` would get anyway. */
  readonly unusualApi: AgentSettings["api"];
  readonly url: URL;
  readonly proxy: ReturnType<typeof proxyFor>;
  readonly headers: Readonly<Record<string, string>>;
  readonly params: JsonObject;
  /** Where the user put the key. */
  readonly keySource: string;
}

interface Provider {
  readonly keyVariable: string;
  readonly urlVariable: string;
  readonly defaultUrl: string;
  readonly ownHost: RegExp;
  /** The URL that the API's paths go under, from a base URL as that API's own clients take it. */
  readonly apiRoot: (baseUrl: string) => string;
  readonly headers: (key: string | undefined) => Record<string, string>;
}

const PROVIDERS: Readonly<Record<string, Provider>> = {
  openai: {
    keyVariable: "OPENAI_API_KEY",
    urlVariable: "OPENAI_BASE_URL",
    defaultUrl: "https://api.openai.com/v1",
    ownHost: /(^|\.)api\.openai\.com$/,
    apiRoot: (baseUrl) => baseUrl,
    headers: (key) => ({ authorization: key === undefined ? "" : `Bearer ${key}` }),
  },
  anthropic: {
    keyVariable: "ANTHROPIC_API_KEY",
    urlVariable: "ANTHROPIC_BASE_URL",
    defaultUrl: "https://api.anthropic.com/v1",
    ownHost: /^api\.anthropic\.com$/,
    apiRoot: (baseUrl) => (baseUrl.endsWith("/v1") ? baseUrl : `${baseUrl}/v1`),
    headers: (key = "") => ({ "x-api-key": key, "anthropic-version": "2023-06-01" }),
  },
};

const APIS = { chat, responses, messages };
const KEY_HEADERS = ["authorization", "x-api-key", "api-key"];
const OWN_HEADERS = /^(content-length|transfer-encoding|connection|keep-alive|upgrade|expect|host)$/i;
const OWN_FIELDS = ["model", "messages", "input", "tools", "stream", "background"];

const refuse = (message: string): Either.Either<never, CannotRun> => Either.left(new CannotRun({ message }));

const httpUrlOf = (text: string): URL | undefined =>
  URL.canParse(text) && /^https?:$/.test(new URL(text).protocol) ? new URL(text) : undefined;

/** No value is quoted in a refusal, since it may hold a key. */
const problemWithExtras = ({ params = {}, headers = {} }: ModelChoice): string | undefined => {
  const own = OWN_FIELDS.find((name) => Object.hasOwn(params, name) && !(name === "stream" && params[name] === false));
  if (own !== undefined) return `--param can't set ${own}, on which the tool loop depends`;
  for (const [name, value] of Object.entries(headers)) {
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name)) return `--header must be "Name: value", with no space in the name`;
    if (OWN_HEADERS.test(name)) return `--header can't set ${name}, which belongs to the connection`;
    if (/[^\t -~]/.test(value)) return `--header ${name} holds a line break or another character that no header has`;
  }
  return undefined;
};

/** From "openai/gpt-5" and the usual variables. A server other than the provider's own may need no key. */
export const endpointOf = (choice: ModelChoice, env: NodeJS.ProcessEnv): Either.Either<Endpoint, CannotRun> => {
  const { model, params = {} } = choice;
  const [, providerName = "", name = ""] = /^([^/]*)\/(.+)$/.exec(model) ?? [];
  const provider = Object.hasOwn(PROVIDERS, providerName) ? PROVIDERS[providerName] : undefined;
  if (provider === undefined) {
    const forms = Object.keys(PROVIDERS).map((known) => `${known}/NAME`);
    return refuse(
      `--model must be ${forms.join(" or ")}, not ${JSON.stringify(model)}; for any OpenAI-compatible server, use openai/NAME with --base-url`,
    );
  }
  const isOpenAi = provider === PROVIDERS.openai;
  if (choice.api !== undefined && !isOpenAi) return refuse("--api goes only with --model openai/NAME");
  const problem = problemWithExtras(choice);
  if (problem !== undefined) return refuse(problem);

  const given = (choice.baseUrl ?? (env[provider.urlVariable] || provider.defaultUrl)).trim();
  const server = httpUrlOf(given);
  if (server === undefined || server.username + server.password + server.hash !== "")
    return refuse(
      `${choice.baseUrl === undefined ? provider.urlVariable : "--base-url"} must be an http or https URL with no password, such as http://localhost:8000/v1`,
    );
  // Azure's portal gives the whole URL of the API, and not its base.
  const address = given.replace(/\/*(\?.*)?$/s, "");
  const pasted = (isOpenAi ? (["chat", "responses"] as const) : []).find((api) => address.endsWith(APIS[api].path));
  const root = provider.apiRoot(pasted ? address.slice(0, -APIS[pasted].path.length) : address);
  const isOwn = provider.ownHost.test(server.hostname);
  const usual = isOwn ? "responses" : "chat";
  const chosen = choice.api ?? pasted ?? usual;
  const api = APIS[isOpenAi ? chosen : "messages"];

  const proxy = proxyFor(server, env);
  if (proxy !== undefined && httpUrlOf(proxy.url) === undefined)
    return refuse(`${proxy.variable} must be an http or https URL, such as http://proxy.example:3128`);

  const key = env[provider.keyVariable]?.trim() || undefined;
  const extra = Object.entries(choice.headers ?? {}).map(([header, value]) => [header.toLowerCase(), value] as const);
  const keyHeader = extra.find(([header, value]) => KEY_HEADERS.includes(header) && value !== "")?.[0];
  if (key === undefined && keyHeader === undefined && isOwn)
    return refuse(`--model ${model} needs a key in ${provider.keyVariable}`);
  if (key !== undefined && /[^!-~]/.test(key))
    return refuse(`${provider.keyVariable} holds a space, a line break or another character that no key has`);
  const headers = new Map([
    ...Object.entries({ "content-type": "application/json", ...provider.headers(key) }),
    ...extra,
  ]);
  return Either.right({
    ...{ model, name, api, proxy, params },
    baseUrl: root + server.search,
    unusualApi: chosen === usual ? undefined : chosen,
    url: new URL(root + api.path + server.search),
    headers: Object.fromEntries([...headers].filter(([, value]) => value !== "")),
    keySource: keyHeader === undefined ? provider.keyVariable : `--header ${keyHeader}`,
  });
};
