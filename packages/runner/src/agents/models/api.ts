// What the three APIs have in common. A reply is read for what the loop needs, and otherwise goes back as it came.
import { type JsonObject, isJsonObject, unstringified } from "@smb/support";
import type { Tokens } from "../../directory/format.ts";
import type { ToolAnswer } from "../../episode/episode.ts";
import type { Assignment } from "../agent.ts";

export interface Usage extends Tokens {
  /** The part of `input` that was written to a cache, which has a price of its own. */
  readonly cacheWrites?: number | undefined;
}

export interface ModelCall {
  readonly id: string;
  readonly name: string;
  /** The text itself, where it isn't JSON. */
  readonly input: unknown;
  /** The arguments came as text that closes, so a token limit can't have cut them. */
  readonly isWhole: boolean;
}

/** `broken` and `withheld` are the provider's doing. After `paused`, the model wants to go on. */
export type Ending = "done" | "paused" | "length" | "context" | "refusal" | "withheld" | "broken";

export interface Reply {
  readonly ending: Ending;
  readonly text: string;
  readonly reasoning: string;
  readonly calls: ReadonlyArray<ModelCall>;
  /** What the reply adds to the conversation. */
  readonly turn: ReadonlyArray<unknown>;
}

export interface Conversation {
  readonly system?: string | undefined;
  readonly turns: ReadonlyArray<unknown>;
  readonly tools: Assignment["tools"];
}

export interface Api {
  readonly path: string;
  /** Fields that `--param` may replace. */
  readonly defaults: JsonObject;
  /** Defaults that a request can do without, each with the words by which a server refuses it. */
  readonly dispensable: Readonly<Record<string, RegExp>>;
  readonly body: (conversation: Conversation) => JsonObject;
  /** Undefined when the body is no reply of this API. */
  readonly read: (body: JsonObject) => Reply | undefined;
  readonly usageIn: (usage: JsonObject) => Usage | undefined;
  readonly answers: (results: ReadonlyArray<ToolAnswer & { readonly id: string }>) => Array<unknown>;
}

export const objectIn = (value: unknown): JsonObject => (isJsonObject(value) ? value : {});
export const objectsIn = (value: unknown): Array<JsonObject> =>
  Array.isArray(value) ? value.filter(isJsonObject) : [];
export const stringOf = (value: unknown): string => (typeof value === "string" ? value : "");
export const countIn = (value: unknown): number | undefined =>
  typeof value === "number" && Number.isSafeInteger(value) && value >= 0 ? value : undefined;

export const ofType = (parts: unknown, type: string): Array<JsonObject> =>
  objectsIn(parts).filter((part) => part.type === type);

/** Text that comes as a string, or as a list of parts that hold it in `field`. */
export const textIn = (content: unknown, field = "text"): string =>
  Array.isArray(content)
    ? objectsIn(content)
        .map((part) => textIn(part[field]))
        .filter((text) => text !== "")
        .join("\n")
    : stringOf(content);

/**
 * The calls of one reply, by the item that each came in. A call whose id is empty or taken gets a new one, of the nine
 * letters and digits that the strictest servers demand. No arguments, however spelt, are an empty object.
 */
export const callsByItem = (
  items: ReadonlyArray<JsonObject>,
  partsOf: (item: JsonObject) => readonly [id: unknown, name: unknown, given: unknown],
): Map<JsonObject, ModelCall> => {
  const taken = new Set([""]);
  const callOf = (item: JsonObject): ModelCall => {
    const [givenId, name, given] = partsOf(item);
    const id = taken.has(stringOf(givenId)) ? crypto.randomUUID().replaceAll("-", "").slice(0, 9) : stringOf(givenId);
    taken.add(id);
    const value = typeof given === "string" ? unstringified(given.trim()) : given;
    const isWhole = typeof given === "string" && isJsonObject(value);
    return { id, name: stringOf(name), input: value === "" ? {} : (value ?? {}), isWhole };
  };
  return new Map(items.map((item) => [item, callOf(item)]));
};

/** Servers parse the arguments of earlier calls, and refuse a conversation in which any isn't an object's JSON. */
export const argumentsText = ({ input, isWhole }: ModelCall, given: unknown): unknown =>
  isWhole ? given : JSON.stringify(objectIn(input));
