// A worker thread's side. It does all that takes as long as a task's code or an agent's text makes it take.
import { createHash } from "node:crypto";
import type { MessagePort } from "node:worker_threads";
import {
  type Check,
  type Result,
  type CompanyOptions,
  type Workflow,
  companyFor,
  earningsOf,
  startRunOf,
} from "@smb/grading";
import type { Dataset } from "@smb/records";
import { type Run, type Step, applyStep } from "@smb/sandbox";
import * as Cause from "effect/Cause";
import { cached } from "@smb/support";
import * as Effect from "effect/Effect";
import { episodeAt } from "../../episode/episode.ts";
import { type Pieces, companyIn, piecesOfCompany, valuesIn } from "./pieces.ts";
import { RecentCompanies } from "./recent-companies.ts";

export interface Verdict extends Pick<Result, "reward" | "outcome"> {
  readonly failed: ReadonlyArray<Pick<Check, "id" | "kind" | "detail">>;
}

type Made = { readonly digest: string; readonly hasWork: boolean } | { readonly problem: string };

/** What a worker can be asked. Arguments and answers are plain data. */
export interface Jobs {
  readonly make: (task: string, options: CompanyOptions) => Effect.Effect<Made>;
  /** Hands over the company that was just made. */
  readonly send: (digest: string) => Effect.Effect<Pieces>;
  readonly receive: (digest: string, company: Pieces) => Effect.Effect<void>;
  /**
   * How many of the episode's steps it has, or undefined if it has to receive the company first. It forgets any other
   * episode that isn't `open`.
   */
  readonly follow: (
    episode: number,
    task: string,
    digest: string,
    open: ReadonlySet<number>,
  ) => Effect.Effect<number | undefined>;
  /** These two are given the steps that it lacks. */
  readonly earnings: (episode: number, steps: Pieces) => Effect.Effect<number>;
  readonly grade: (episode: number, steps: Pieces) => Effect.Effect<Verdict>;
}

export interface JobRequest {
  readonly job: keyof Jobs;
  readonly args: ReadonlyArray<unknown>;
}

export type JobAnswer = { readonly value: unknown } | { readonly defect: string };

/** A living episode is judged day by day, so a worker keeps its own copy up to date. */
interface Followed {
  readonly task: Workflow;
  readonly earnings: (run: Run) => Effect.Effect<number>;
  run: Run;
}

const digestOf = (company: Dataset): string => createHash("sha256").update(JSON.stringify(company)).digest("hex");

const jobsFor = (tasks: ReadonlyArray<Workflow>): Jobs => {
  const recent = new RecentCompanies();
  const followed = new Map<number, Followed>();
  const copyOf = (episode: number): Effect.Effect<Followed> => Effect.orDie(Effect.fromNullable(followed.get(episode)));
  const taskOf = (id: string): Effect.Effect<Workflow> =>
    Effect.orDie(Effect.fromNullable(tasks.find((task) => task.id === id)));
  // Asking for work takes a whole grading, which the rollouts of one company need not repeat.
  const factsOf = cached((company: Dataset) => ({ digest: digestOf(company), hasWork: new Map<string, boolean>() }));
  return {
    make: Effect.fnUntraced(
      function* (id: string, options: CompanyOptions) {
        const task = yield* taskOf(id);
        const company = yield* companyFor(task, options);
        const facts = factsOf(company);
        const hasWork =
          facts.hasWork.get(id) ?? (yield* episodeAt(task, startRunOf(task, company)).grade()).targets > 0;
        facts.hasWork.set(id, hasWork);
        recent.put(facts.digest, company);
        return { digest: facts.digest, hasWork };
      },
      Effect.catchAll(({ message }) => Effect.succeed({ problem: message })),
    ),
    send: (digest) => Effect.flatMap(Effect.orDie(Effect.fromNullable(recent.get(digest))), piecesOfCompany),
    receive: (digest, pieces) => Effect.map(companyIn(pieces), (company) => void recent.put(digest, company)),
    follow: Effect.fnUntraced(function* (episode, id, digest, open) {
      for (const other of followed.keys()) if (other !== episode && !open.has(other)) followed.delete(other);
      const [task, company] = [yield* taskOf(id), recent.get(digest)];
      if (company !== undefined && !followed.has(episode))
        followed.set(episode, { task, earnings: earningsOf(task, company), run: startRunOf(task, company) });
      return followed.get(episode)?.run.trace.length;
    }),
    earnings: Effect.fnUntraced(function* (episode, steps) {
      const copy = yield* copyOf(episode);
      // Step by step, so that a worker which has just taken over comes to the same sum.
      for (const step of yield* valuesIn<Step>(steps)) yield* copy.earnings((copy.run = applyStep(copy.run, step)));
      return yield* copy.earnings(copy.run);
    }),
    grade: Effect.fnUntraced(function* (episode, steps) {
      const { task, run } = yield* copyOf(episode);
      followed.delete(episode);
      const ended = (yield* valuesIn<Step>(steps)).reduce((before, step) => applyStep(before, step), run);
      const { reward, outcome, checks } = yield* episodeAt(task, ended).grade();
      const failed = checks.filter(({ pass }) => !pass).map(({ id, kind, detail }) => ({ id, kind, detail }));
      return { reward, outcome, failed };
    }),
  };
};

/** Answers the server's questions. Its first message says that it is ready. */
export const workForServer = (port: MessagePort, tasks: ReadonlyArray<Workflow>): void => {
  const jobs = jobsFor(tasks);
  const answer = (reply: JobAnswer): void => port.postMessage(reply);
  port.on("message", ({ job, args }: JobRequest) =>
    Effect.suspend(() => (jobs[job] as (...given: typeof args) => Effect.Effect<unknown>)(...args)).pipe(
      Effect.matchCause({
        onSuccess: (value) => answer({ value }),
        onFailure: (cause) => answer({ defect: Cause.pretty(cause) }),
      }),
      Effect.runFork,
    ),
  );
  answer({ value: undefined });
};
