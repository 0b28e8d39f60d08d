// OpenAI's Responses API. The server stores nothing, so the model's reasoning travels with the conversation, encrypted.
import type { JsonObject } from "@smb/support";
import { type Api, type Ending, argumentsText, callsByItem, countIn, objectIn } from "./api.ts";
import { objectsIn, ofType, textIn } from "./api.ts";

const endingOf = (
  { status = "completed", incomplete_details: details, output }: JsonObject,
  refusal: string,
): Ending => {
  const { reason = "max_output_tokens" } = objectIn(details);
  if (status === "incomplete" && reason === "max_output_tokens") return "length";
  if (reason === "content_filter") return "withheld";
  if (status !== "completed") return "broken";
  if (refusal !== "") return "refusal";
  return objectsIn(output).at(-1)?.phase === "commentary" ? "paused" : "done";
};

export const responses: Api = {
  path: "/responses",
  defaults: { store: false, include: ["reasoning.encrypted_content"] },
  dispensable: { include: /encrypted.content.{0,20} not supported|\\?["'`]include\b/i },
  body: ({ system, turns, tools }) => ({
    ...(system !== undefined && { instructions: system }),
    input: turns,
    ...(tools.length > 0 && {
      // Strict, as a tool is unless told otherwise, the model would have to fill in every optional argument.
      tools: tools.map(({ name, description, inputSchema: parameters }) => ({
        ...{ type: "function", name, description, parameters },
        strict: false,
      })),
    }),
  }),
  read: (body) => {
    if (!Array.isArray(body.output)) return undefined;
    const output = objectsIn(body.output);
    const calls = callsByItem(ofType(output, "function_call"), (item) => [item.call_id, item.name, item.arguments]);
    const said = ofType(output, "message").flatMap(({ content }) => objectsIn(content));
    const thoughts = ofType(output, "reasoning").flatMap(({ summary, content }) =>
      [summary, content].flatMap(objectsIn),
    );
    const refusal = textIn(said, "refusal");
    return {
      ending: endingOf(body, refusal),
      text: textIn(said) || refusal,
      reasoning: textIn(thoughts),
      calls: [...calls.values()],
      turn: output.map((item) => {
        const call = calls.get(item);
        return call ? { ...item, call_id: call.id, arguments: argumentsText(call, item.arguments) } : item;
      }),
    };
  },
  usageIn: (usage) => {
    const [input, output] = [countIn(usage.input_tokens), countIn(usage.output_tokens)];
    if (input === undefined || output === undefined) return undefined;
    const { cached_tokens: cached, cache_write_tokens: cacheWrites } = objectIn(usage.input_tokens_details);
    const reasoning = countIn(objectIn(usage.output_tokens_details).reasoning_tokens);
    return { input, output, cached: countIn(cached), cacheWrites: countIn(cacheWrites), reasoning };
  },
  answers: (results) => results.map(({ id, text }) => ({ type: "function_call_output", call_id: id, output: text })),
};
