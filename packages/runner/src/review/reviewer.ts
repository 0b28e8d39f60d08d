// A judge with a memory: each answer is written down as it comes, and no request is put to the same judge twice.
import { createHash } from "node:crypto";
import type { OnDisk } from "@smb/files";
import { sumOf } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Meter } from "../agents/agent.ts";
import { type EpisodeReview, StoredAnswer } from "../directory/format.ts";
import { openLedger } from "../directory/lines.ts";
import { RUN_DEFAULTS } from "../running/defaults.ts";
import { knownTotal, tokenTotal } from "../statistics/totals.ts";
import { readAnswer } from "./answer.ts";
import { INSTRUCTIONS } from "./instructions.ts";
import type { PreparedJudge } from "./judge.ts";
import { type Request, type Reviewable, requestsOf } from "./requests.ts";

export interface Reviewer {
  readonly judge: PreparedJudge;
  /** Requests at once. */
  readonly concurrency: number;
  /** What it costs is put down to the episode of that name. */
  readonly review: (episode: string, reviewable: Reviewable) => OnDisk<EpisodeReview>;
  readonly unreviewed: (episode: string, problem: string) => EpisodeReview;
}

export const openReviewer = Effect.fnUntraced(function* (
  judge: PreparedJudge,
  path: string,
  concurrency: number = RUN_DEFAULTS.concurrency,
) {
  const ledger = yield* openLedger(StoredAnswer, path);
  const answered = new Map<string, StoredAnswer>();
  const paidFor = new Map<string, Array<StoredAnswer>>();
  const note = (answer: StoredAnswer): void => {
    if (answer.problem === null) answered.set(answer.request, answer);
    paidFor.set(answer.episode, [...(paidFor.get(answer.episode) ?? []), answer]);
  };
  ledger.entries.filter((answer) => answer.judge === judge.name).forEach(note);
  const withRoom = Effect.unsafeMakeSemaphore(concurrency).withPermits(1);
  const turns = new Map<string, Effect.Semaphore>();

  const ask = Effect.fnUntraced(function* (episode: string, request: string, { body, texts }: Request) {
    const meter: Meter = { tokens: null, dollars: 0 };
    const reply = Effect.mapError(withRoom(judge.ask(body, meter)), ({ message }) => message);
    const read = yield* Effect.either(Effect.flatMap(reply, (text) => readAnswer(text, texts)));
    const answer: StoredAnswer = {
      ...{ request, judge: judge.name, episode },
      ...Either.getOrElse(read, () => ({ findings: [], dropped: 0 })),
      problem: Either.isLeft(read) ? `the reviewer ${read.left}` : null,
      tokens: meter.tokens,
      // A failure that reported no use is taken to have had none.
      cost: meter.isPriced ? meter.dollars : Either.isLeft(read) && meter.tokens === null ? 0 : null,
    };
    note(answer);
    yield* Effect.uninterruptible(ledger.append(answer));
    return answer;
  });

  const answerTo = (episode: string, request: Request): OnDisk<StoredAnswer> => {
    const digest = createHash("sha256").update(INSTRUCTIONS).update(request.body).digest("hex");
    // Two trials may write the very same, and at the same time.
    const turn = turns.get(digest) ?? Effect.unsafeMakeSemaphore(1);
    turns.set(digest, turn);
    return turn.withPermits(1)(
      Effect.suspend(() =>
        Effect.orElse(Effect.fromNullable(answered.get(digest)), () => ask(episode, digest, request)),
      ),
    );
  };

  const reviewOf = (episode: string, answers: ReadonlyArray<StoredAnswer>, problem: string | null): EpisodeReview => {
    const paid = paidFor.get(episode) ?? [];
    return {
      judge: judge.name,
      problem,
      findings: answers.flatMap(({ findings }) => findings),
      dropped: sumOf(answers, ({ dropped }) => dropped),
      tokens: tokenTotal(paid.flatMap(({ tokens }) => tokens ?? [])),
      cost: knownTotal([0, ...paid.map(({ cost }) => cost)]),
    };
  };

  const reviewer: Reviewer = {
    judge,
    concurrency,
    review: Effect.fnUntraced(function* (episode, reviewable) {
      const answers = yield* Effect.forEach(requestsOf(reviewable), (request) => answerTo(episode, request), {
        concurrency,
      });
      return reviewOf(episode, answers, answers.find(({ problem }) => problem !== null)?.problem ?? null);
    }),
    unreviewed: (episode, problem) => reviewOf(episode, [], problem),
  };
  return reviewer;
});
