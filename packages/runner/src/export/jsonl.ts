// A conversation a line, as chat-completions messages with tool calls.
import { GENERATOR_VERSION } from "@smb/generator";
import type { ToolDescription } from "@smb/sandbox";
import { version } from "../../../../package.json";
import type { RecordedCall } from "./reference.ts";
import { append } from "./staging.ts";
import type { Writer } from "./writer.ts";

/** A reply with no call is how a model ends an episode. This is for an agent that has none of its own. */
export const STOCK_CLOSING = "The work is done.";

/** One reply of the agent: what it wrote, and the calls that it made at once. */
export interface Turn {
  readonly text: string | null;
  readonly calls: ReadonlyArray<RecordedCall>;
}

interface Line {
  readonly system?: string | undefined;
  readonly prompt: string;
  readonly turns: ReadonlyArray<Turn>;
  readonly closing: string;
  readonly tools: ReadonlyArray<ToolDescription>;
  readonly metadata: object;
}

export const conversationLine = ({ system, prompt, turns, closing, tools, metadata }: Line): string => {
  let made = 0;
  const exchangeOf = (turn: Turn): Array<object> => {
    const calls = turn.calls.map((call) => ({ ...call, id: `call${String(++made).padStart(5, "0")}` }));
    const asked = calls.map(({ id, tool, input }) => ({
      id,
      type: "function",
      function: { name: tool, arguments: input },
    }));
    return [
      { role: "assistant", content: turn.text, tool_calls: asked },
      ...calls.map(({ id, text }) => ({ role: "tool", tool_call_id: id, content: text })),
    ];
  };
  const line = {
    messages: [
      ...(system === undefined ? [] : [{ role: "system", content: system }]),
      { role: "user", content: prompt },
      ...turns.flatMap(exchangeOf),
      { role: "assistant", content: closing },
    ],
    tools: tools.map(({ name, description, inputSchema }) => ({
      type: "function",
      function: { name, description, parameters: inputSchema },
    })),
    metadata,
  };
  return `${JSON.stringify(line)}\n`;
};

export const jsonlWriter =
  (path: string): Writer =>
  (origin, { episode: { prompt, tools }, calls }) => {
    const turns = calls.map((call) => ({ text: null, calls: [call] }));
    const metadata = { ...origin, version, generatorVersion: GENERATOR_VERSION };
    return append(path, conversationLine({ prompt, turns, closing: STOCK_CLOSING, tools, metadata }));
  };
