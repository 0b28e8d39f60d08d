// Who holds the server's places. A client may reach its session over HTTP, a WebSocket, or both.
import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import type * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Runtime from "effect/Runtime";
import { ProtocolError } from "./protocol.ts";
import { type Session, type SessionOptions, openSession } from "./session.ts";

export interface SeatOptions extends SessionOptions {
  /** Sessions at once. */
  readonly capacity: number;
  /** In seconds. */
  readonly idleTimeout: number;
}

export interface Seat {
  readonly id: string;
  readonly session: Session;
  /**
   * Runs it after all that the session was asked before, so that no message can overtake another or be paid twice.
   * Undefined if the session ends first.
   */
  readonly inTurn: <A>(work: Effect.Effect<A>) => Promise<A | undefined>;
  /** Starts the idle time again. */
  readonly touch: () => void;
  /** Ends the session and frees its place. */
  readonly free: (reason: string) => void;
  /** Set while a WebSocket is attached, so that it closes with the session. */
  onFreed?: ((reason: string) => void) | undefined;
}

export interface Seats {
  readonly taken: ReadonlyMap<unknown, Seat>;
  /** Fails when the server is full. */
  readonly take: () => Either.Either<Seat, ProtocolError>;
}

export const NO_SUCH_SESSION = "no session has this session_id: it was closed, it expired, or it was never created";

export const openSeats = (options: SeatOptions, runtime: Runtime.Runtime<never>): Seats => {
  const { capacity, idleTimeout } = options;
  const taken = new Map<string, Seat>();
  const full = new ProtocolError({
    code: "CAPACITY_REACHED",
    message: `the server is full, with ${capacity} of ${capacity} connections open. Try again later`,
    details: { active_sessions: capacity, max_sessions: capacity },
  });
  const take: Seats["take"] = () => {
    if (taken.size >= capacity) return Either.left(full);
    const expire = (): void => seat.free(`the episode expired after ${idleTimeout} s without a message`);
    const idle = setTimeout(expire, idleTimeout * 1000);
    const ended = new AbortController();
    let last: Promise<unknown> = Promise.resolve();
    const seat: Seat = {
      id: randomUUID(),
      session: openSession(options),
      inTurn: (work) => {
        const { signal } = ended;
        const done = last.then(async () => {
          if (signal.aborted) return undefined;
          const exit = await Runtime.runPromiseExit(runtime, work, { signal });
          return exit._tag === "Success" ? exit.value : undefined;
        });
        // One message a turn of the event loop, so that a client with many queued can't starve the others.
        last = done.then(() => setImmediate());
        return done;
      },
      touch: () => void (ended.signal.aborted || idle.refresh()),
      free: (reason) => {
        clearTimeout(idle);
        ended.abort();
        taken.delete(seat.id);
        seat.onFreed?.(reason);
      },
    };
    taken.set(seat.id, seat);
    return Either.right(seat);
  };
  return { taken, take };
};
