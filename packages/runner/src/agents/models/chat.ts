// Chat Completions, as OpenAI and the servers that copy it speak it.
import { type JsonObject, isJsonObject } from "@smb/support";
import { type Api, type Ending, argumentsText, callsByItem, countIn, objectIn } from "./api.ts";
import { objectsIn, stringOf, textIn } from "./api.ts";

/** Servers have their own words for a finish, and a gateway passes on its upstream's as `native_finish_reason`. */
const FINISHES: ReadonlyArray<readonly [RegExp, Ending]> = [
  [/error|abort|malformed|insufficient_system_resource/i, "broken"],
  [/refusal/i, "refusal"],
  [/content_filter|sensitive/i, "withheld"],
  [/context_window|model_length/i, "context"],
  [/length|max_tokens/i, "length"],
  [/pause_turn/i, "paused"],
];

const endingOf = (choice: JsonObject, message: JsonObject, hasCalls: boolean): Ending => {
  const finish = stringOf(choice.finish_reason);
  const named = FINISHES.find(([words]) => words.test(`${finish} ${stringOf(choice.native_finish_reason)}`));
  if (named !== undefined) return named[1];
  if (stringOf(message.refusal) !== "") return "refusal";
  const lostItsCalls = finish === "tool_calls" && !hasCalls;
  const neverEnded = finish === "" && (Boolean(choice.error) || (!hasCalls && textIn(message.content) === ""));
  return lostItsCalls || neverEnded ? "broken" : "done";
};

export const chat: Api = {
  path: "/chat/completions",
  defaults: {},
  dispensable: {},
  body: ({ system, turns, tools }) => ({
    messages: system === undefined ? turns : [{ role: "system", content: system }, ...turns],
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, inputSchema: parameters }) => ({
        type: "function",
        function: { name, description, parameters },
      })),
    }),
  }),
  read: ({ choices }) => {
    const [choice] = objectsIn(choices);
    if (choice === undefined) return undefined;
    const { tool_calls: items, ...message } = objectIn(choice.message);
    const calls = callsByItem(objectsIn(items), ({ id, function: called }) => {
      const { name, arguments: given } = objectIn(called);
      return [id, name, given];
    });
    const ending = endingOf(choice, message, calls.size > 0);
    if (ending === "done" && !isJsonObject(choice.message)) return undefined;
    const echoed = [...calls].map(([item, call]) => {
      const called = objectIn(item.function);
      const mended = { ...called, arguments: argumentsText(call, called.arguments) };
      return { type: "function", ...item, id: call.id, function: mended };
    });
    return {
      ending,
      text: textIn(message.content) || stringOf(message.refusal),
      reasoning:
        stringOf(message.reasoning_content) ||
        stringOf(message.reasoning) ||
        textIn(message.reasoning_details) ||
        textIn(objectsIn(message.content), "thinking"),
      calls: [...calls.values()],
      turn: [{ role: "assistant", ...message, ...(calls.size > 0 && { tool_calls: echoed }) }],
    };
  },
  usageIn: (usage) => {
    const [input, written] = [countIn(usage.prompt_tokens), countIn(usage.completion_tokens)];
    if (input === undefined || written === undefined) return undefined;
    // Some servers bill reasoning, and count it only in the total.
    const unlisted = Math.max((countIn(usage.total_tokens) ?? 0) - input - written, 0);
    const { cached_tokens: cached, cache_write_tokens: cacheWrites } = objectIn(usage.prompt_tokens_details);
    return {
      input,
      output: written + unlisted,
      cached: countIn(cached ?? usage.prompt_cache_hit_tokens),
      cacheWrites: countIn(cacheWrites ?? usage.cache_creation_input_tokens),
      reasoning: unlisted || countIn(objectIn(usage.completion_tokens_details).reasoning_tokens),
    };
  },
  answers: (results) => results.map(({ id, text }) => ({ role: "tool", tool_call_id: id, content: text })),
};
