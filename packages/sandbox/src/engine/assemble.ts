import type { AnyTool } from "../tools/tool.ts";
import { DEFAULT_TOOLS } from "../tools/toolsets.ts";
import { type Engine, bareEngine } from "./engine.ts";
import { type FaultSchedule, withFaults } from "./faults.ts";
import { withinWorkingDays } from "./living.ts";
import type { Run } from "./run.ts";

/** An engine inside the layers that every run has. */
export const makeEngine = (start: Run, tools: ReadonlyArray<AnyTool> = DEFAULT_TOOLS, faults?: FaultSchedule): Engine =>
  withFaults(withinWorkingDays(bareEngine(start, tools)), faults);
