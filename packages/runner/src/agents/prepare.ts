// From a run's options to its agent. Whatever can be refused is, before the run's directory is touched.
import type { FileSystem } from "@effect/platform/FileSystem";
import { type FileError, readTextFile } from "@smb/files";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import type { AgentSettings } from "../directory/format.ts";
import { CannotRun } from "../errors.ts";
import { RUN_DEFAULTS } from "../running/defaults.ts";
import { type Redact, secretsIn, withoutSecrets } from "../running/secrets.ts";
import type { Agent } from "./agent.ts";
import { commandAgent } from "./command.ts";
import { modelAgent } from "./model.ts";
import type { ModelClient } from "./models/client.ts";
import { type ModelChoice, endpointOf } from "./models/endpoint.ts";
import { type PriceList, priceOf, readPrices } from "./prices.ts";

export interface PreparedAgent {
  /** Its settings as they are written down: complete, and without secrets. */
  readonly recorded: AgentSettings;
  readonly redact: Redact;
  /** A model's server may refuse that many episodes outright, with none answered, before the run stops. */
  readonly start: (mostRefusals: number) => Effect.Effect<Agent, never, Scope.Scope>;
}

/** A model, checked and priced. Give what `connect` makes to `modelAgent`, or `send` it a question. */
export const prepareModel = Effect.fnUntraced(function* (choice: ModelChoice, prices: PriceList) {
  const endpoint = yield* endpointOf(choice, process.env);
  const { settings, redact } = withoutSecrets({ ...choice, baseUrl: endpoint.baseUrl }, process.env);
  const price = yield* priceOf(choice.model, prices, endpoint.baseUrl);
  // The HTTP client is slow to load.
  const { modelClient } = yield* Effect.promise(() => import("./models/client.ts"));
  const connect = (mostRefusals: number): Effect.Effect<ModelClient, never, Scope.Scope> =>
    modelClient(endpoint, { redact, price, mostRefusals });
  return { recorded: { ...settings, api: endpoint.unusualApi }, redact, isPriced: price !== undefined, connect };
});

export const prepareAgent = Effect.fnUntraced(function* (
  given: AgentSettings,
  pricesFile: string | undefined,
  maxCost: number | undefined,
): Effect.fn.Return<PreparedAgent, CannotRun | FileError, FileSystem> {
  const { scripted = "noop", command, model, systemFile, maxSteps = RUN_DEFAULTS.maxSteps } = given;
  const prices = yield* readPrices(pricesFile);
  if (model !== undefined) {
    const { recorded, redact, isPriced, connect } = yield* prepareModel({ ...given, model }, prices);
    if (maxCost !== undefined && !isPriced)
      return yield* new CannotRun({
        message: `--max-cost needs the price of ${model}, which isn't known; give it with --prices FILE`,
      });
    const system = systemFile && (yield* readTextFile(systemFile));
    if (system?.trim() === "")
      return yield* new CannotRun({ message: `${systemFile} is empty, and --system needs some text` });
    const options = { maxSteps, system, redact, isPriced };
    return {
      recorded: { ...given, ...recorded, system: system && redact(system) },
      redact,
      start: (mostRefusals) => Effect.map(connect(mostRefusals), (client) => modelAgent(client, options)),
    };
  }
  const { redact, redactCommand } = secretsIn(process.env, command);
  if (command !== undefined) {
    const agent = commandAgent(command, redact, prices);
    return { recorded: { command: redactCommand(command) }, redact, start: () => Effect.succeed(agent) };
  }
  // The MCP client is slow to load too.
  const { scriptedAgent } = yield* Effect.promise(() => import("./scripted.ts"));
  return { recorded: given, redact, start: () => Effect.succeed(scriptedAgent(scripted)) };
});
