// A transcript as the turns of a conversation.
import { indexBy, isJsonObject, jsonIn } from "@smb/support";
import * as Either from "effect/Either";
import type { Transcript } from "../directory/format.ts";
import { NOT_KEPT } from "../directory/transcript.ts";
import type { Turn } from "./jsonl.ts";

/** The sandbox takes an object, or the JSON text of one. Chat templates can render nothing else. */
const argumentsOf = (input: unknown): string | undefined => {
  const value = typeof input === "string" ? jsonIn(input) : input;
  return isJsonObject(value) ? JSON.stringify(value) : undefined;
};

/** How many calls came before each turn. Where the replies weren't counted, each call is a turn. */
const turnStartsIn = ({ calls, replies = [] }: Transcript): Array<number> => {
  const starts: Array<number> = [];
  const sizes = replies.filter((size) => size > 0);
  for (let made = 0; made < calls.length; made += sizes[starts.length - 1] ?? 1) starts.push(made);
  return starts;
};

/** Of a command only stdout is known, and a long one is a log and no reply. */
const printedBy = ({ output, lastWords }: Transcript): string | null =>
  lastWords === output?.stdout.trim() ? lastWords : null;

/** Fails with the end of the sentence "… left out, as …". `closing` is null when the agent ended without a word. */
export const conversationIn = (
  transcript: Transcript,
): Either.Either<{ readonly turns: Array<Turn>; readonly closing: string | null }, string> => {
  const calls = transcript.calls.flatMap(({ tool, input: given, result, isError }) => {
    const input = argumentsOf(given);
    return input === undefined ? [] : [{ tool, input, text: result, isError }];
  });
  if (calls.length < transcript.calls.length) return Either.left("a call's arguments were no JSON object");
  if (calls.some(({ text }) => text === NOT_KEPT)) return Either.left("some results were too large to keep");
  const remarksAfter = indexBy(
    transcript.remarks.filter(({ kind }) => kind === "text"),
    ({ afterCall }) => afterCall,
  );
  const saidAfter = (made: number): string | null =>
    remarksAfter(made)
      .map(({ text }) => text)
      .join("\n\n") || null;
  const closing = saidAfter(calls.length) ?? printedBy(transcript);
  if (calls.length === 0 && closing === null) return Either.left("the agent said and did nothing");
  const starts = turnStartsIn(transcript);
  const turns = starts.map((start, at) => ({ text: saidAfter(start), calls: calls.slice(start, starts[at + 1]) }));
  return Either.right({ turns, closing });
};
