// Workers take jobs one after another, until a job proves slow. That one keeps its thread, and the rest go on in another.
import type { Worker } from "node:worker_threads";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Fiber from "effect/Fiber";
import type { JobAnswer, Jobs, JobRequest } from "./worker.ts";

/** Starts a thread that calls `workForServer` with the tasks being served. */
export type StartWorker = () => Pick<Worker, "on" | "postMessage"> & { readonly terminate: () => unknown };

const PATIENCE = "250 millis";
const MOST_THREADS = 32;
const MOST_IDLE = 3;

/** Has a worker do one of its jobs. */
export type Ask = <Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
) => Effect.Effect<Effect.Effect.Success<ReturnType<Jobs[Job]>>>;

interface Thread {
  readonly ask: Ask;
  readonly ready: Effect.Effect<void>;
  readonly stop: () => void;
}

const openThread = (start: StartWorker, onEnd: () => void): Thread => {
  const worker = start();
  let settle: (answer: JobAnswer) => void;
  let death: JobAnswer | undefined;
  const next = (): Promise<JobAnswer> =>
    death ? Promise.resolve(death) : new Promise((resolve) => (settle = resolve));
  const valueOf = (answer: () => Promise<JobAnswer>): Effect.Effect<never> =>
    Effect.flatMap(Effect.promise(answer), (one) =>
      "value" in one ? Effect.succeed(one.value as never) : Effect.die(one.defect),
    );
  const end = (why: string): void => {
    settle((death ??= { defect: `a worker thread ended: ${why}` }));
    onEnd();
  };
  const first = next();
  worker.on("message", (answer: JobAnswer) => settle(answer));
  worker.on("error", (error: unknown) => end(String(error)));
  worker.on("exit", (code) => end(`exit code ${code}`));
  return {
    ask: (job, ...args) =>
      valueOf(() => {
        worker.postMessage({ job, args } satisfies JobRequest);
        return next();
      }),
    ready: valueOf(() => first),
    stop: () => {
      void worker.terminate();
      end("it was stopped");
    },
  };
};

/** Lends a worker. If the borrower is interrupted, a slow job is stopped with its thread. */
export type Pool = <A, E>(work: (ask: Ask) => Effect.Effect<A, E>) => Effect.Effect<A, E>;

export const openPool = Effect.fnUntraced(function* (start: StartWorker) {
  const living = new Set<Thread>();
  /** The last one used comes last, and is used next: it holds the companies. */
  let idle: Array<Thread> = [];
  const spawn = (): Thread => {
    const thread = openThread(start, () => {
      living.delete(thread);
      idle = idle.filter((other) => other !== thread);
    });
    living.add(thread);
    return thread;
  };
  yield* Effect.addFinalizer(() => Effect.sync(() => living.forEach((thread) => thread.stop())));
  idle = [spawn(), spawn()];
  yield* Effect.forEach(idle, ({ ready }) => ready);

  // One is always kept ready, so that nobody waits for a thread to start.
  const borrow = Effect.sync(() => {
    const thread = idle.pop() ?? spawn();
    if (idle.length === 0) idle.push(spawn());
    return thread;
  });
  const giveBack = (thread: Thread): void => {
    if (living.has(thread)) idle.push(thread);
    for (const spare of idle.slice(0, -MOST_IDLE)) spare.stop();
  };

  const [room, queue] = [yield* Effect.makeSemaphore(MOST_THREADS), yield* Effect.makeSemaphore(1)];
  /** Gives the job once it has ended or proved slow. */
  const begin = Effect.fnUntraced(function* <A, E>(work: (ask: Ask) => Effect.Effect<A, E>) {
    const thread = yield* borrow;
    const job = yield* Effect.zipRight(thread.ready, work(thread.ask)).pipe(
      Effect.onExit((exit) => Effect.sync(() => (Exit.isInterrupted(exit) ? thread.stop() : giveBack(thread)))),
      Effect.interruptible,
      Effect.forkScoped,
    );
    yield* Effect.exit(thread.ready);
    yield* Fiber.await(
      yield* Effect.forkDaemon(Effect.interruptible(Effect.timeoutOption(Fiber.await(job), PATIENCE))),
    );
    return job;
  });
  // A quick job is seen through, so that a client that keeps leaving costs no threads.
  const pool: Pool = (work) =>
    begin(work).pipe(
      Effect.uninterruptible,
      queue.withPermits(1),
      Effect.flatMap(Fiber.join),
      Effect.scoped,
      room.withPermits(1),
    );
  return pool;
});
