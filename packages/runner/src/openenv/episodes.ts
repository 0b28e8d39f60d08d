// The server's thread only holds episodes and calls their tools. Workers make the companies and grade.
import { type CompanyOptions, type Workflow, startRunOf } from "@smb/grading";
import type { Dataset } from "@smb/records";
import type { Step } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import { type OpenEpisode, episodeAt } from "../episode/episode.ts";
import { type ProtocolError, cannot } from "./protocol.ts";
import { type Pieces, companyIn, piecesOf, piecesOfCompany } from "./threads/pieces.ts";
import type { Ask, Pool } from "./threads/pool.ts";
import { RecentCompanies } from "./threads/recent-companies.ts";
import type { Verdict } from "./threads/worker.ts";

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
    /** Lends a worker that has a copy of the episode, with the steps that its copy lacks. */
    const withCopy = <A>(work: (ask: Ask, missing: Pieces) => Effect.Effect<A>): Effect.Effect<A> =>
      pool(
        Effect.fnUntraced(function* (ask) {
          const follow = ask("follow", id, task.id, digest, open);
          const known = yield* follow;
          if (known === undefined)
            yield* Effect.zipRight(ask("receive", digest, yield* piecesOfCompany(company)), follow);
          return yield* work(ask, yield* piecesOf(steps.slice(known)));
        }),
      );
    let last = { day: episode.current().life?.day, earned: 0 };
    const earnings = Effect.fnUntraced(function* () {
      const day = episode.current().life?.day;
      if (day === last.day) return last.earned;
      if (!open.has(id)) dropped.register(steps, id);
      open.add(id);
      last = { day, earned: yield* withCopy((ask, missing) => ask("earnings", id, missing)) };
      return last.earned;
    });
    return { ...episode, earnings, grade: () => withCopy((ask, missing) => ask("grade", id, missing)) };
  };

  return (task, options) =>
    pool(
      Effect.fnUntraced(function* (ask) {
        const made = yield* ask("make", task.id, options);
        if ("problem" in made) return yield* cannot(`reset: ${made.problem}`);
        if (!made.hasWork) return undefined;
        const { digest } = made;
        const company = recent.get(digest) ?? recent.put(digest, yield* Effect.flatMap(ask("send", digest), companyIn));
        return served(task, company, digest);
      }),
    );
};
