import type { HttpHost } from "@smb/mcp";
import type { Agent } from "../agents/agent.ts";
import type { Settings } from "../directory/format.ts";
import type { Reviewer } from "../review/reviewer.ts";
import type { RunOptions, ShiftProgress } from "./options.ts";
import type { Invocation } from "./rerun.ts";
import type { Redact } from "./secrets.ts";
import type { Spending } from "./spending.ts";

/** What all the episodes of a run share. */
export interface RunStage {
  readonly options: RunOptions;
  readonly settings: Settings;
  readonly invocation: Invocation;
  readonly directory: string;
  readonly agent: Agent;
  readonly host: HttpHost;
  readonly redact: Redact;
  readonly spending: Spending;
  readonly reviewer: Reviewer | undefined;
  readonly onShift: (shift: ShiftProgress) => void;
}
