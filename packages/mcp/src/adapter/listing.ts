// The tools that an agent sees through an adapter.
import { type ToolDescription, toolsIn } from "@smb/sandbox";
import type { CheckedTool, LoadedAdapter } from "./define.ts";

interface Listing {
  readonly tools: ReadonlyArray<ToolDescription>;
  /** The adapter's, less those that need a tool which isn't offered. */
  readonly own: ReadonlyArray<CheckedTool>;
  /** Where a text of ours points to a replaced tool, it points to the one that stands for it. */
  readonly renamed: (text: string) => string;
}

const describe = ({ name, description, inputSchema, uses }: CheckedTool): ToolDescription => {
  const hints = toolsIn(uses).map((tool) => tool.hints);
  return {
    name,
    description,
    inputSchema: inputSchema as ToolDescription["inputSchema"],
    annotations: {
      readOnlyHint: hints.every(({ readOnlyHint }) => readOnlyHint),
      destructiveHint: hints.some(({ destructiveHint }) => destructiveHint),
      idempotentHint: hints.every(({ idempotentHint }) => idempotentHint),
      openWorldHint: false,
    },
  };
};

export const listingThrough = (adapter: LoadedAdapter, offered: ReadonlyArray<ToolDescription>): Listing => {
  const own = adapter.tools.filter(({ uses }) => uses.every((used) => offered.some(({ name }) => name === used)));
  const replaced = new Set(toolsIn(adapter.replaces).map(({ name }) => name));
  const standIn = (name: string): string =>
    (own.find(({ uses }) => uses[0] === name) ?? own.find(({ uses }) => uses.some((used) => used === name)))?.name ??
    name;
  const renamed = (text: string): string =>
    text.replace(/\b[a-z]+_[a-z_]+\b/g, (word) => (replaced.has(word) ? standIn(word) : word));
  const kept = offered
    .filter(({ name }) => !replaced.has(name))
    .map((tool): ToolDescription => JSON.parse(renamed(JSON.stringify(tool))));
  return { tools: [...kept, ...own.map(describe)], own, renamed };
};
