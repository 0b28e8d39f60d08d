// Descriptions and refusals point to other tools, which a task that picks single tools may not offer.
import { type ToolDescription, describeTool } from "./describe.ts";
import type { AnyTool } from "./tool.ts";
import { ALL_TOOLS, toolsIn, toolsetOf } from "./toolsets.ts";

/**
 * The text without any advice that names a tool which isn't among those. Advice is every sentence but the first. Whole
 * toolsets keep their words, which users' programs may rely on.
 */
export const fittedTo = (tools: ReadonlyArray<AnyTool>, text: string): string => {
  if (toolsIn(tools.map(toolsetOf)).length === tools.length) return text;
  const isMissing = (word: string): boolean => ALL_TOOLS.some((tool) => tool.name === word && !tools.includes(tool));
  const [first, ...advice] = text.split(/(?<=\.) (?=[A-Z])/);
  return [first, ...advice.filter((sentence) => !sentence.split(/\W+/).some(isMissing))].join(" ");
};

/** The tools as MCP's `tools/list` gives them. */
export const describeTools = (tools: ReadonlyArray<AnyTool>): Array<ToolDescription> =>
  tools.map((tool) => describeTool({ ...tool, description: fittedTo(tools, tool.description) }));
