// What an answer that is no reply means: try again, give up on the episode, or stop the whole run.
import { type JsonObject, jsonIn } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Random from "effect/Random";
import { objectIn, objectsIn, stringOf } from "./api.ts";
import { chat } from "./chat.ts";
import type { Endpoint } from "./endpoint.ts";
import type { Answer } from "./transport.ts";

const FIRST_BACKOFF_MS = 1_000;

export interface ApiFault {
  /** That of the error itself, where a 200 carried one. */
  readonly status: number | undefined;
  readonly detail: string;
  /** All that the server said. */
  readonly text: string;
}

/** The wait that the server asks for: `retry-after-ms`, or `Retry-After` in seconds or as a date. */
export const retryAfterMs = (headers: Answer["headers"], now: number): number | undefined => {
  const { "retry-after-ms": ms = "", "retry-after": after = "" } = headers;
  const isNumber = (text: string): boolean => /^\d+(\.\d+)?$/.test(text);
  if (isNumber(ms)) return Number(ms);
  if (isNumber(after)) return Number(after) * 1000;
  const date = Date.parse(after);
  return Number.isNaN(date) ? undefined : Math.max(date - now, 0);
};

/** Episodes that were turned away together should not all come back together. */
export const backoffMs = (attempt: number): Effect.Effect<number> =>
  Effect.map(Random.nextRange(0.75, 1.25), (jitter) => FIRST_BACKOFF_MS * 2 ** (attempt - 1) * jitter);

/** Gemini wraps an error in a list. */
export const bodyOf = ({ text }: Answer): JsonObject => objectIn([jsonIn(text)].flat()[0]);

export const faultOf = ({ status, text }: Answer, body: JsonObject): ApiFault => {
  if (status === undefined) return { status, detail: text, text };
  const [choice = {}] = objectsIn(body.choices);
  const error = body.error ?? choice.error;
  const { message, code, metadata } = objectIn(error);
  // A gateway's own message says little beside its upstream's.
  const said = [message ?? error ?? body.message, objectIn(metadata).raw].map(stringOf).filter(Boolean).join(": ");
  const finish = stringOf(choice.finish_reason ?? body.stop_reason ?? body.status);
  const detail = `HTTP ${status}: ${said || (finish ? `a broken reply that ends with "${finish}"` : text)}`;
  if (status >= 300) return { status, detail, text };
  // What a model wrote before the break must not be taken for the server's words.
  return { status: /^[45]\d\d$/.test(String(code)) ? Number(code) : status, detail, text: JSON.stringify(error ?? "") };
};

/** No status or code says it at every server, so these are their words. */
const OVERFLOW = new RegExp(
  [
    "context.(length|window|size|limit)",
    "(prompt|input) (is )?too long",
    "(input|prompt) token count.{0,20} exceeds",
    "maximum (prompt|model|allowed input) length",
    "prompt exceeds max length",
    "exceeded model token limit",
    "range of input length",
    "reduce the length of the messages",
  ].join("|"),
  "i",
);

/** The conversation is more than the model or its server can take, so sending it again is of no use. */
export const isOverflow = ({ status, text }: ApiFault): boolean =>
  status === 413 ? !/rate.?limit|per minute/i.test(text) : status !== 429 && OVERFLOW.test(text);

export const mayPass = ({ status }: ApiFault): boolean =>
  status === undefined || status < 300 || status >= 500 || [408, 409, 425, 429].includes(status);

const UNREACHABLE = /ECONNREFUSED|ENOTFOUND|bad port|certificate|CERT_|ERR_SSL|Proxy (response \(4|Authentication)/;

/** Why every other episode would fail in the same way, if it would. */
export const whyHopeless = (
  { status, text }: ApiFault,
  { name, api, keySource, proxy }: Endpoint,
  hasAnswered: boolean,
): string | undefined => {
  if (status === 401 || (status === 403 && !hasAnswered)) return `refused the key in ${keySource}`;
  if (status === 402 || /insufficient_quota|credit balance is too low/.test(text))
    return "says that the account has no credit";
  if (hasAnswered) return undefined;
  if ((status === 400 || status === 404) && api === chat && /v1\/responses|Responses API/.test(text))
    return `wants the Responses API for ${name}: use --api responses`;
  if (status === 404) return `has no model named ${name}, or is the wrong base URL`;
  if (status !== undefined || !UNREACHABLE.test(text)) return undefined;
  return proxy === undefined ? "can't be reached" : `can't be reached through the proxy in ${proxy.variable}`;
};
