// One WebSocket, from its opening to its end.
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { WebSocket } from "ws";
import { type ProtocolError, type SocketReply, errorReplyOf, noSession } from "./protocol.ts";
import { NO_SUCH_SESSION, type Seat, type Seats } from "./seats.ts";

const CLOSE_CODES = { normal: 1000, refused: 1008, tryAgainLater: 1013 } as const;

const MOST_UNSENT_BYTES = 1024 * 1024;
const MOST_UNANSWERED = 8;
const REFUSAL_WAIT_MS = 5000;

const send = (socket: WebSocket, reply: SocketReply, sent?: () => void): void =>
  socket.send(JSON.stringify(reply), sent);

/** OpenEnv's client writes before it reads, and would see only a closed socket if this didn't wait for that. */
const refuse = (socket: WebSocket, error: ProtocolError, closeCode: number): void => {
  send(socket, errorReplyOf(error));
  const close = (): void => socket.close(closeCode, error.code);
  const timer = setTimeout(close, REFUSAL_WAIT_MS);
  socket.once("message", close).once("close", () => clearTimeout(timer));
};

/** `release` is called as soon as no more will be answered, which may be well before the socket closes. */
const hold = (socket: WebSocket, seat: Seat, release?: () => void): void => {
  let [unanswered, isClosing] = [0, false];
  // A client that sends faster than it reads or is answered is made to wait, so that nothing can pile up here.
  const regulate = (): void => {
    const isAhead = !isClosing && (unanswered > MOST_UNANSWERED || socket.bufferedAmount > MOST_UNSENT_BYTES);
    if (isAhead !== socket.isPaused) socket[isAhead ? "pause" : "resume"]();
  };
  const stop = (): void => {
    socket.removeAllListeners("message").off("close", stop).off("error", stop);
    seat.onFreed = undefined;
    release?.();
  };
  const close = (reason?: string): void => {
    isClosing = true;
    regulate();
    stop();
    socket.close(CLOSE_CODES.normal, reason);
  };
  seat.onFreed = (message) => {
    send(socket, errorReplyOf(noSession(message)));
    close(message);
  };
  socket.on("close", stop).on("error", stop);
  const answer = Effect.fnUntraced(function* (data: Buffer) {
    if (isClosing) return;
    const reply = yield* seat.session.answer(data.toString());
    if (reply === undefined) return close();
    send(socket, reply, regulate);
    unanswered--;
    regulate();
    seat.touch();
  });
  socket.on("message", (data: Buffer) => {
    unanswered++;
    regulate();
    seat.touch();
    void seat.inTurn(answer(data));
  });
};

/** A socket that names a session joins it, and leaves it open. Any other has its own, for as long as it lasts. */
export const admit = (socket: WebSocket, sessionId: string | null, seats: Seats): void => {
  // `ws` has already closed the socket with the fitting code, such as 1009 for a message that is too large.
  socket.on("error", () => {});
  if (sessionId === null)
    return Either.match(seats.take(), {
      onRight: (seat) => hold(socket, seat, () => seat.free("the connection ended")),
      onLeft: (full) => refuse(socket, full, CLOSE_CODES.tryAgainLater),
    });
  const seat = seats.taken.get(sessionId);
  if (seat !== undefined && seat.onFreed === undefined) return hold(socket, seat);
  refuse(socket, noSession(seat ? "this session already has a WebSocket" : NO_SUCH_SESSION), CLOSE_CODES.refused);
};
