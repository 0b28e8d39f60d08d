import type { Platform } from "@smb/files";
import type { Briefing, Workflow } from "@smb/grading";
import type { ToolDescription } from "@smb/sandbox";
import * as Data from "effect/Data";
import type * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import type { Limit, Remark, Tokens, Transcript } from "../directory/format.ts";
import type { ToolAnswer } from "../episode/episode.ts";
import type { CannotRun } from "../errors.ts";

/** The agent broke down in this episode. The run goes on, and `--resume` tries the episode again. */
export class AgentCrashed extends Data.TaggedError("AgentCrashed")<{ readonly message: string }> {}

/** What an agent has used, with broken replies, since those are billed too. */
export interface Meter {
  tokens: Tokens | null;
  /** As far as the cost is known. */
  dollars: number;
  /** Whether `dollars` is all of it. Absent until there is a reason to say. */
  isPriced?: boolean;
}

/** Filled in as the agent works, so that a timeout or a crash loses none of it. */
export interface AgentLog extends Meter {
  readonly remarks: Array<Remark>;
  output: Transcript["output"];
  lastWords: string | null;
  system?: string | undefined;
  replies?: Array<number>;
}

export const emptyLog = (): AgentLog => ({ remarks: [], output: null, lastWords: null, tokens: null, dollars: 0 });

/** An episode, less whatever an agent must not know. */
export interface Assignment {
  readonly prompt: string;
  readonly tools: ReadonlyArray<ToolDescription>;
  readonly call: (tool: string, input: unknown) => Effect.Effect<ToolAnswer>;
  /** Puts the episode on MCP until the scope closes, and gives its URL. */
  readonly serve: Effect.Effect<string, never, Scope.Scope>;
  /** For the scripted agents, which come with the task and take the prompt's facts as data. */
  readonly script: { readonly task: Workflow; readonly briefing: Briefing };
  /** When the episode times out, by Effect's `Clock`. */
  readonly deadline: number;
  /** A living task's own limit on a model's replies. */
  readonly maxSteps?: number | undefined;
  readonly log: AgentLog;
}

/** Why an agent stopped short, though nothing broke, and at which limit if it wasn't its own choice. */
export interface Stop {
  readonly stopped: string | null;
  readonly limit?: Limit;
}

/** Works until it is done. */
export type Agent = (assignment: Assignment) => Effect.Effect<Stop, AgentCrashed | CannotRun, Scope.Scope | Platform>;

export const FINISHED = { stopped: null } as const;
