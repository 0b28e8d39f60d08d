// The server's thread only holds episodes and calls their tools. Workers make the companies and grade.
import { type CompanyOptions, type Workflow, startRunOf } from "@smb/grading";
import type { Dataset } from "@smb/records";
import type { Step } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import { type OpenEpisode, episodeAt } from "../episode/episode.ts";
import { ProtocolError } from "./protocol.ts";
import { type Pieces, companyIn, piecesOf, piecesOfCompany } from "./threads/pieces.ts";
import type { Pool } from "./threads/pool.ts";
import { RecentCompanies } from "./threads/recent-companies.ts";
import type { Jobs, Verdict } from "./threads/worker.ts";

export interface ServedEpisode extends Pick<OpenEpisode, "prompt" | "tools" | "call" | "current" | "through"> {
  /** What its ended days have earned. */
  readonly earnings: () => Effect.Effect<number>;
  readonly grade: () => Effect.Effect<Verdict>;
}

/** Undefined for a company that has no work for the task. */
export type Episodes = (
  task: Workflow,
  options: CompanyOptions,
) => Effect.Effect<ServedEpisode | undefined, ProtocolError>;

export const episodesOver = (pool: Pool): Episodes => {
  const recent = new RecentCompanies();
  let count = 0;
  /** The episodes of which workers should keep their copies. However one ends, it is dropped in the end. */
  const open = new Set<number>();
  const dropped = new FinalizationRegistry<number>((id) => open.delete(id));

  const served = (task: Workflow, company: Dataset, digest: string): ServedEpisode => {
    const id = ++count;
    const steps: Array<Step> = [];
    const episode = episodeAt(task, startRunOf(task, company), steps);
    const ask = <A>(job: (jobs: Jobs) => (episode: number, steps: Pieces) => Effect.Effect<A>): Effect.Effect<A> =>
      pool(
        Effect.fnUntraced(function* (jobs) {
          const follow = jobs.follow(id, task.id, digest, open);
          const known = yield* follow;
          if (known === undefined)
            yield* Effect.zipRight(jobs.receive(digest, yield* piecesOfCompany(company)), follow);
          return yield* job(jobs)(id, yield* piecesOf(steps.slice(known)));
        }),
      );
    let last = { day: episode.current().life?.day, earned: 0 };
    const earnings = Effect.fnUntraced(function* () {
      const day = episode.current().life?.day;
      if (day === last.day) return last.earned;
      if (!open.has(id)) dropped.register(steps, id);
      open.add(id);
      last = { day, earned: yield* ask((jobs) => jobs.earnings) };
      return last.earned;
    });
    return { ...episode, earnings, grade: () => ask((jobs) => jobs.grade) };
  };

  return (task, options) =>
    pool(
      Effect.fnUntraced(function* ({ make, send }) {
        const made = yield* make(task.id, options);
        if ("problem" in made)
          return yield* new ProtocolError({ code: "EXECUTION_ERROR", message: `reset: ${made.problem}` });
        if (!made.hasWork) return undefined;
        const { digest } = made;
        const company = recent.get(digest) ?? recent.put(digest, yield* Effect.flatMap(send(digest), companyIn));
        return served(task, company, digest);
      }),
    );
};
