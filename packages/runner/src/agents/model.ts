// The built-in tool loop.
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Redact } from "../running/secrets.ts";
import { type Agent, AgentCrashed, type AgentLog, FINISHED, type Stop } from "./agent.ts";
import type { Ending, Reply } from "./models/api.ts";
import type { ModelClient } from "./models/client.ts";

/** Just ahead of the episode's own timeout. */
const LAST_MOMENT_MS = 50;

const CUT_SHORT: Readonly<Partial<Record<Ending, Stop>>> = {
  length: { stopped: "the model's reply was cut off at its token limit", limit: "reply" },
  context: { stopped: "the conversation outgrew the model's context window", limit: "context" },
  refusal: { stopped: "the model refused" },
};

const CUT_CALL = {
  text: "This call was not made: your reply reached its token limit before the call was complete.",
  isError: true,
};

const CALL_AS_TEXT = /<tool_call>|<function=|\[TOOL_CALLS\]|<\|python_tag\|>/;

const whyStopped = ({ ending, text }: Reply): Stop =>
  CUT_SHORT[ending] ??
  (CALL_AS_TEXT.test(text)
    ? { stopped: "the model's last call came as text; the server may lack the tool parser for this model" }
    : FINISHED);

const record = (log: AgentLog, { reasoning, text }: Reply, afterCall: number, redact: Redact): void => {
  if (reasoning.trim() !== "") log.remarks.push({ afterCall, kind: "reasoning", text: redact(reasoning) });
  if (text.trim() === "") return;
  log.lastWords = redact(text);
  log.remarks.push({ afterCall, kind: "text", text: log.lastWords });
};

export interface LoopOptions {
  readonly maxSteps: number;
  readonly system: string | undefined;
  readonly redact: Redact;
  readonly isPriced: boolean;
}

/** A step is one reply of the model, with all the calls that it asks for. */
export const modelAgent = (
  { send, endpoint }: ModelClient,
  { maxSteps: usualSteps, system, redact, isPriced }: LoopOptions,
): Agent =>
  Effect.fnUntraced(function* ({ prompt, tools, call, deadline, log, maxSteps = usualSteps }) {
    const turns: Array<unknown> = [{ role: "user", content: prompt }];
    const replies: Array<number> = (log.replies = []);
    log.system = system && redact(system);
    // An episode that gets no reply is then known to have cost nothing.
    if (isPriced) log.isPriced = true;
    let callsMade = 0;
    let wasDelayed = false;
    const options = { meter: log, deadline, onRetry: () => void (wasDelayed = true) };

    const loop = Effect.gen(function* () {
      for (let step = 1; step <= maxSteps; step++) {
        const reply = yield* send({ system, turns, tools }, options);
        record(log, reply, callsMade, redact);
        const { ending } = reply;
        const calls = ending === "refusal" || ending === "context" ? [] : reply.calls;
        const cut = ending === "length" && calls.at(-1)?.isWhole === false ? calls.at(-1) : undefined;
        const made = calls.filter((each) => each !== cut).length;
        if (ending !== "context" || reply.turn.length > 0) replies.push(made);
        if (calls.length === 0 && ending !== "paused") return whyStopped(reply);
        // Parallel calls are made in the order given, so that the same replies give the same state.
        const results = yield* Effect.forEach(calls, (each) =>
          Effect.map(each === cut ? Effect.succeed(CUT_CALL) : call(each.name, each.input), (answer) => ({
            ...answer,
            id: each.id,
          })),
        );
        callsMade += made;
        turns.push(...reply.turn, ...(results.length === 0 ? [] : endpoint.api.answers(results)));
      }
      return { stopped: `stopped at the limit of ${maxSteps} steps`, limit: "steps" } satisfies Stop;
    });
    const timeLeft = deadline - (yield* Clock.currentTimeMillis);
    // Running out of time is the model's failure only if the server's faults took none of it.
    const excuse = Effect.flatMap(Effect.sleep(Math.max(timeLeft - LAST_MOMENT_MS, 0)), () =>
      wasDelayed
        ? new AgentCrashed({ message: "time ran out, after the server's faults had used some" })
        : Effect.never,
    );
    return yield* Effect.raceFirst(loop, excuse);
  });
