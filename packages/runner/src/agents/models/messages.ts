// Anthropic's Messages API.
import { type Api, type Ending, callsByItem, countIn, objectIn, objectsIn, ofType, textIn } from "./api.ts";

const STOPS: ReadonlyMap<unknown, Ending> = new Map([
  ["max_tokens", "length"],
  ["model_context_window_exceeded", "context"],
  ["pause_turn", "paused"],
  ["refusal", "refusal"],
  ["error", "broken"],
]);

export const messages: Api = {
  path: "/messages",
  // Each step sends the whole conversation again, and a cached one costs a fraction.
  defaults: { max_tokens: 16_000, cache_control: { type: "ephemeral" } },
  dispensable: { cache_control: /cache_control/ },
  body: ({ system, turns, tools }) => ({
    ...(system !== undefined && { system }),
    messages: turns,
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, inputSchema }) => ({ name, description, input_schema: inputSchema })),
    }),
  }),
  read: ({ content, stop_reason: stop }) => {
    if (!Array.isArray(content)) return undefined;
    // The API sends empty text blocks, and refuses them.
    const blocks = objectsIn(content).filter((block) => block.type !== "text" || textIn(block.text).trim() !== "");
    const calls = callsByItem(ofType(blocks, "tool_use"), ({ id, name, input }) => [id, name, input]);
    const isBroken = stop === "tool_use" ? calls.size === 0 : !stop && blocks.length === 0;
    const echoed = blocks.map((block) => {
      const call = calls.get(block);
      return call ? { ...block, id: call.id, input: objectIn(call.input) } : block;
    });
    return {
      ending: STOPS.get(stop) ?? (isBroken ? "broken" : "done"),
      text: textIn(blocks),
      reasoning: textIn(blocks, "thinking"),
      calls: [...calls.values()],
      turn: echoed.length === 0 ? [] : [{ role: "assistant", content: echoed }],
    };
  },
  usageIn: (usage) => {
    const [fresh, output] = [countIn(usage.input_tokens), countIn(usage.output_tokens)];
    if (fresh === undefined || output === undefined) return undefined;
    const [cached, cacheWrites] = [countIn(usage.cache_read_input_tokens), countIn(usage.cache_creation_input_tokens)];
    const reasoning = countIn(objectIn(usage.output_tokens_details).thinking_tokens);
    return { input: fresh + (cached ?? 0) + (cacheWrites ?? 0), output, cached, cacheWrites, reasoning };
  },
  answers: (results) => [
    {
      role: "user",
      content: results.map(({ id, text, isError }) => ({
        ...{ type: "tool_result", tool_use_id: id, content: text },
        ...(isError && { is_error: true }),
      })),
    },
  ],
};
