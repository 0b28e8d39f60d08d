import type { Dataset, Message } from "@smb/records";
import { cloneJson, instantOf, runPlain } from "@smb/support";
import { makeEngine } from "./engine/assemble.ts";
import type { Engine } from "./engine/engine.ts";
import { type Run, datasetOfRun, startRun } from "./engine/run.ts";
import { usableDataset } from "./engine/usable.ts";
import type { AuditEntry } from "./engine/step.ts";
import { DEFAULT_TOOLS, type DefaultToolset, type ToolIn } from "./tools/toolsets.ts";
import { type ArgumentsOf, type MethodName, type OutputOf, methodNameOf } from "./tools/tool.ts";

/** A method for each tool but `admin_reset`, whose name the store's own `reset` has. */
export type ToolMethods = {
  readonly [Tool in ToolIn<DefaultToolset> as Exclude<MethodName<Tool["name"]>, "reset">]: (
    ...input: ArgumentsOf<Tool>
  ) => OutputOf<Tool>;
};

const ENGINE = Symbol("engine");

class CallsTools {
  [ENGINE]: Engine;

  constructor(dataset: Dataset) {
    this[ENGINE] = makeEngine(startRun(runPlain(usableDataset(dataset))));
  }

  /** Calls a tool by its MCP name. A refusal is thrown as a `SandboxError`. */
  call(tool: string, input?: unknown): unknown {
    return cloneJson(runPlain(this[ENGINE].call(String(tool), input)));
  }
}

for (const { name } of DEFAULT_TOOLS) {
  Object.defineProperty(CallsTools.prototype, methodNameOf(name), {
    value: function (this: CallsTools, input?: unknown): unknown {
      return this.call(name, input);
    },
    writable: true,
    configurable: true,
  });
}

/** A sandbox with plain synchronous methods. It works on its own copy of the dataset, and all it returns is a copy. */
export class SandboxStore extends (CallsTools as new (dataset: Dataset) => CallsTools & ToolMethods) {
  audit(): Array<AuditEntry> {
    return cloneJson(this[ENGINE].current().audit.toArray());
  }

  outbox(): Array<Message> {
    return cloneJson(this[ENGINE].current().business.outbox.toArray());
  }

  /** The dataset as it stands. */
  snapshot(): Dataset {
    return cloneJson(datasetOfRun(this[ENGINE].current()));
  }

  /** An independent store that goes on from here. */
  fork(): SandboxStore {
    return storeAt(this[ENGINE].current());
  }

  now(): string {
    return instantOf(this[ENGINE].current().business.nowMs);
  }

  /** Back to the start for a clean next trial. Unlike `admin_reset`, it empties the logs too. */
  reset(): void {
    this[ENGINE].restore(startRun(this[ENGINE].current().initial));
  }
}

export const engineOf = (store: SandboxStore): Engine => store[ENGINE];

export const storeAt = (run: Run): SandboxStore => {
  const store = new SandboxStore(run.initial);
  store[ENGINE].restore(run);
  return store;
};
