// One client's episodes, one after another, whatever carries the messages.
import { randomUUID } from "node:crypto";
import { offeredBy } from "@smb/grading";
import { type LoadedAdapter, listingThrough } from "@smb/mcp";
import { type ToolDescription, describeTools, toolsIn, limitPassedBy } from "@smb/sandbox";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import { limitAt } from "../running/defaults.ts";
import type { ServedEpisode } from "./episodes.ts";
import type { Action, EpisodeNotes, Observation, ResetOptions, SessionState, SocketReply } from "./protocol.ts";
import { type ProtocolError, cannot, errorReplyOf, parseRequest } from "./protocol.ts";
import { type Catalogue, episodeFor } from "./reset.ts";

export interface SessionOptions extends Catalogue {
  readonly adapter?: LoadedAdapter | undefined;
  /** Unless it is given, a living task gets more at each level. */
  readonly maxSteps?: number | undefined;
}

export interface Session {
  /** Answers a message. Undefined when the client has asked to close. */
  readonly answer: (text: string) => Effect.Effect<SocketReply | undefined>;
  /** The episode's tools. Before there is one, they are known only if one task is served. */
  readonly tools: Effect.Effect<ReadonlyArray<ToolDescription>, ProtocolError>;
  /** A step by a route that carries no reward. So it never ends the episode, and past the limit it is refused. */
  readonly callTool: (name: string, input: unknown) => Effect.Effect<Observation, ProtocolError>;
}

/** Twice, since older versions of OpenEnv's MCPToolClient keep no field of an environment's own but `metadata`. */
const noted = (notes: EpisodeNotes): Observation => ({ ...notes, metadata: notes });

const observe = (episode: ServedEpisode, action: Action): Effect.Effect<Observation> => {
  if (action.type === "finish") return Effect.succeed({});
  if (action.type === "list_tools")
    return Effect.succeed({
      tools: episode.tools.map(({ name, description, inputSchema }) => ({
        name,
        description,
        input_schema: inputSchema,
      })),
    });
  const { tool_name } = action;
  return Effect.map(episode.call(tool_name, action.arguments), ({ text, isError }) => ({
    tool_name,
    result: { content: [{ type: "text", text }], data: text, is_error: isError },
    // OpenEnv keeps `error` for a call that reached no tool. A tool's refusal is its result.
    error: episode.tools.some(({ name }) => name === tool_name)
      ? null
      : { error_type: "tool_not_found", message: text },
  }));
};

const EPISODE_FAILED = "the episode failed, and the server's log says why. Reset to go on";

/** A grader's own words may name the answers, so they go to the log alone. */
const reportDefect = (defect: unknown): Effect.Effect<SocketReply> =>
  Effect.as(
    Effect.logError(`an episode failed: ${Cause.pretty(Cause.die(defect))}`),
    errorReplyOf(cannot(EPISODE_FAILED)),
  );

const USUAL_STEPS = 1000;

export const openSession = (offer: SessionOptions): Session => {
  const { tasks, maxSteps, adapter } = offer;
  const unstarted: SessionState = { episode_id: null, step_count: 0, max_steps: maxSteps ?? USUAL_STEPS, done: false };
  let state = unstarted;
  let episode: ServedEpisode | undefined;
  let paid = 0;
  let broken: string | undefined;

  /** What brings the episode's payments up to that total, so that they always add up to its reward. */
  const payUpTo = (total: number): number => {
    const due = total - paid;
    paid = total;
    return due;
  };

  const reset = Effect.fnUntraced(function* (options: ResetOptions) {
    const opened = yield* episodeFor(offer, options);
    const { tools, call } = adapter ? opened.through(adapter, (problem) => (broken = problem)) : opened;
    episode = { ...opened, tools, call };
    const { initial } = episode.current();
    paid = 0;
    state = {
      ...unstarted,
      max_steps: maxSteps ?? limitAt(initial.meta.level, USUAL_STEPS),
      episode_id: options.episode_id ?? randomUUID(),
    };
    return { observation: noted({ prompt: episode.prompt }), reward: null, done: false };
  });

  const playing = Effect.suspend(() =>
    episode === undefined
      ? cannot(`step: ${state.done ? "the episode is over" : "there is no episode"}. Reset to start one`)
      : Effect.succeed(episode),
  );

  const act = Effect.fnUntraced(function* (action: Action) {
    broken = undefined;
    const observation = yield* observe(yield* playing, action);
    // No reward is paid for an episode that the adapter spoiled.
    if (broken !== undefined) {
      episode = undefined;
      yield* Effect.logError(broken);
      return yield* cannot(EPISODE_FAILED);
    }
    state = { ...state, step_count: state.step_count + 1 };
    return observation;
  });

  const isAtLimit = (): boolean => state.step_count >= state.max_steps;

  const step = Effect.fnUntraced(function* (action: Action) {
    const { grade, earnings, current } = yield* playing;
    const isFinish = action.type === "finish";
    const asked = isFinish && !isAtLimit() ? "finish" : "step_limit";
    const observation = isAtLimit() ? {} : yield* act(action);
    const ended = limitPassedBy(current()) === undefined ? asked : "size_limit";
    if (ended === "step_limit" && !isAtLimit()) return { observation, reward: payUpTo(yield* earnings()), done: false };
    state = { ...state, done: true };
    episode = undefined;
    const { reward, outcome, failed: failed_checks } = yield* grade();
    const notes = noted({ ended, outcome, ...(isFinish && action.failed_checks && { failed_checks }) });
    return { observation: { ...observation, ...notes }, reward: payUpTo(reward), done: true };
  });

  const answer = Effect.fnUntraced(function* (text: string): Effect.fn.Return<SocketReply | undefined, ProtocolError> {
    const request = yield* parseRequest(text);
    if (request.type === "reset") return { type: "observation", data: yield* reset(request.options) };
    if (request.type === "step") return { type: "observation", data: yield* step(request.action) };
    return request.type === "state" ? { type: "state", data: state } : undefined;
  });

  const [onlyTask] = tasks.length === 1 ? tasks : [];
  const shown = (tools: ReadonlyArray<ToolDescription>) => (adapter ? listingThrough(adapter, tools).tools : tools);

  return {
    answer: (text) =>
      answer(text).pipe(
        Effect.catchAll((error) => Effect.succeed(errorReplyOf(error))),
        Effect.catchAllDefect(reportDefect),
      ),
    tools: onlyTask
      ? Effect.sync(() => shown(describeTools(toolsIn(offeredBy(onlyTask)))))
      : Effect.map(playing, ({ tools }) => tools),
    callTool: (tool_name, input) =>
      Effect.suspend(() =>
        isAtLimit() && !state.done
          ? cannot(`step: the episode has had its ${state.max_steps} steps. Finish it to get the reward`)
          : act({ type: "call_tool", tool_name, arguments: input }),
      ),
  };
};
