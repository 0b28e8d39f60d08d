// A model behind its retries and its price: for the tool loop, and for a single question.
import type { JsonObject } from "@smb/support";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { CannotRun } from "../../errors.ts";
import type { Redact } from "../../running/secrets.ts";
import { knownTotal, tokenTotal } from "../../statistics/totals.ts";
import { AgentCrashed, type Meter } from "../agent.ts";
import type { Price } from "../prices.ts";
import { type Conversation, type Reply, objectIn } from "./api.ts";
import type { Endpoint } from "./endpoint.ts";
import { type ApiFault, backoffMs, bodyOf, faultOf, isOverflow, mayPass, retryAfterMs, whyHopeless } from "./faults.ts";
import { transportTo } from "./transport.ts";

const MOST_ATTEMPTS = 7;
const MOST_DETAIL = 500;

export interface RequestOptions {
  readonly meter: Meter;
  /** No try starts after it, by Effect's `Clock`. */
  readonly deadline: number;
  readonly onRetry?: () => void;
}

export interface ClientOptions {
  readonly redact: Redact;
  readonly price?: Price | undefined;
  /** How many conversations may be refused outright, with none answered, before all are given up. */
  readonly mostRefusals: number;
}

export interface ModelClient {
  readonly endpoint: Endpoint;
  readonly send: (
    conversation: Conversation,
    options: RequestOptions,
  ) => Effect.Effect<Reply, AgentCrashed | CannotRun>;
}

const OUTGROWN: Reply = { ending: "context", text: "", reasoning: "", calls: [], turn: [] };

/** OpenRouter says what it charged, and apart from that what the user's own upstream account was. */
const chargeIn = ({ cost, is_byok: isOwnKey, cost_details: details }: JsonObject): number | null => {
  const parts = isOwnKey === true ? [cost, objectIn(details).upstream_inference_cost] : [cost];
  return knownTotal(parts.map((part) => (typeof part === "number" && part >= 0 && part < Infinity ? part : null)));
};

export const modelClient = Effect.fnUntraced(function* (
  endpoint: Endpoint,
  { redact, price, mostRefusals }: ClientOptions,
): Effect.fn.Return<ModelClient, never, Scope.Scope> {
  const { api, name, params, url } = endpoint;
  const post = yield* transportTo(endpoint);
  // A null takes a default away.
  const fields = new Map(
    Object.entries({ ...api.defaults, ...params }).filter(([key, value]) => value !== null || !(key in api.defaults)),
  );
  const underWay = new Set<Promise<unknown>>();
  let hasAnswered = false;
  let refusals = 0;

  const charge = (meter: Meter, { usage: reported }: JsonObject, isReply: boolean): void => {
    const counted = api.usageIn(objectIn(reported));
    // No request has an input of nothing: that is a server that doesn't count.
    const usage = counted?.input === 0 ? undefined : counted;
    if (usage === undefined && !isReply) return;
    const [charged, listed] = [chargeIn(objectIn(reported)), usage && price?.of(usage)];
    const cost = (price?.isUsers ? (listed ?? charged) : (charged ?? listed)) ?? null;
    meter.tokens = tokenTotal([meter.tokens ?? [], usage ?? []].flat());
    meter.dollars += cost ?? 0;
    meter.isPriced = cost !== null && meter.isPriced !== false;
  };

  const exchange = async (conversation: Conversation, meter: Meter, signal: AbortSignal) => {
    const sent: JsonObject = { model: name, ...Object.fromEntries(fields), ...api.body(conversation) };
    const answer = await post(sent, signal);
    const body = bodyOf(answer);
    const read = answer.status !== undefined && answer.status < 300 && !body.error ? api.read(body) : undefined;
    const reply = read?.ending === "broken" ? undefined : read;
    charge(meter, body, reply !== undefined);
    hasAnswered ||= reply !== undefined;
    return { sent, answer, body, reply };
  };

  const tracked = <A>(request: Promise<A>): Promise<A> => {
    underWay.add(request);
    return request.finally(() => underWay.delete(request));
  };

  const described = ({ detail }: ApiFault): string => redact(detail).replace(/\s+/g, " ").slice(0, MOST_DETAIL);
  const stopRun = (reason: string, fault: ApiFault): CannotRun =>
    new CannotRun({ message: `${redact(url.origin + url.pathname)} ${reason} (${described(fault)})` });
  const crash = (when: string, fault: ApiFault): AgentCrashed =>
    new AgentCrashed({ message: `the request to the model failed${when}: ${described(fault)}` });

  const giveUp = Effect.fnUntraced(function* (fault: ApiFault) {
    if (hasAnswered || ++refusals < mostRefusals) return yield* crash("", fault);
    // A refusal comes sooner than a reply, so those that were asked at the same time get their say.
    yield* Effect.promise(() => Promise.allSettled(underWay));
    return yield* hasAnswered ? crash("", fault) : stopRun("refused every request", fault);
  });

  const send: ModelClient["send"] = Effect.fnUntraced(function* (conversation, { meter, deadline, onRetry }) {
    for (let attempt = 1; ; attempt++) {
      const { sent, answer, body, reply } = yield* Effect.promise((signal) =>
        tracked(exchange(conversation, meter, signal)),
      );
      if (reply?.ending === "withheld")
        return yield* new AgentCrashed({ message: "the provider's content filter withheld the model's reply" });
      if (reply !== undefined) return reply;

      const fault = faultOf(answer, body);
      const [refused] =
        Object.entries(api.dispensable).find(
          ([key, words]) => !mayPass(fault) && key in sent && !(key in params) && words.test(fault.text),
        ) ?? [];
      if (refused !== undefined) {
        fields.delete(refused);
        continue;
      }
      const reason = whyHopeless(fault, endpoint, hasAnswered);
      if (reason !== undefined) return yield* stopRun(reason, fault);
      // A prompt that doesn't fit by itself is none of the model's doing.
      if (isOverflow(fault)) return conversation.turns.length > 1 ? OUTGROWN : yield* giveUp(fault);
      const isForeign = fault.status === 200 && !hasAnswered && /^\s*</.test(answer.text);
      if (!mayPass(fault) || isForeign) return yield* giveUp(fault);
      if (attempt >= MOST_ATTEMPTS) return yield* crash(` ${MOST_ATTEMPTS} times`, fault);
      const now = yield* Clock.currentTimeMillis;
      const waitMs = retryAfterMs(answer.headers, now) ?? (yield* backoffMs(attempt));
      // An error, which --resume repeats, and not a timeout, which would be held against the model.
      if (now + waitMs >= deadline) return yield* crash(", and the episode would time out before the next try", fault);
      onRetry?.();
      yield* Effect.sleep(waitMs);
    }
  });
  return { endpoint, send };
});
