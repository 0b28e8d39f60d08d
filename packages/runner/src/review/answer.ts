// A reviewer's answer. Whatever isn't plainly a list of findings is a failure, and never a clean review.
import { decodeJson } from "@smb/files";
import { isJsonObject, jsonIn } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { FINDING_KINDS, type ReviewFinding } from "../directory/format.ts";
import type { Text } from "./requests.ts";

const MOST_SHOWN = 120;
const MOST_STARTS = 2_000;

const Answer = Schema.Struct({
  findings: Schema.Array(
    Schema.Struct({
      text: Schema.optional(Schema.Unknown),
      quote: Schema.optional(Schema.NullOr(Schema.String)),
      kind: Schema.Literal(...FINDING_KINDS),
      why: Schema.String,
    }),
  ),
});

/** The object that ends the reply, or fills its only code block. One in mid-sentence may be a quotation of the agent. */
const objectIn = (reply: string): unknown => {
  const parts = reply.split(/^[ \t]*```\w*[ \t]*\r?$/m);
  const starts = [...reply.matchAll(/^[ \t]*(?:<\/think>)?(?=\{)/gm)].slice(-MOST_STARTS);
  const candidates = [
    ...starts.map(({ index, 0: lead }) => reply.slice(index + lead.length).replace(/```\s*$/, "")),
    ...(parts.length === 3 ? parts.slice(1, 2) : []),
  ];
  return candidates.map(jsonIn).find((value) => value !== undefined);
};

/** Fails with words that follow "the reviewer". */
export const readAnswer = Effect.fnUntraced(function* (reply: string, texts: ReadonlyArray<Text>) {
  const value = objectIn(reply.replace(/^\uFEFF/, ""));
  if (!isJsonObject(value) || !("findings" in value)) {
    const end = JSON.stringify(reply.trim().slice(-MOST_SHOWN));
    return yield* Effect.fail(
      reply.trim() === "" ? "gave no answer" : `didn't end with {"findings": [...]}, but with ${end}`,
    );
  }
  const answer = yield* Effect.mapError(decodeJson(Answer, value, "gave a malformed answer"), ({ message }) => message);
  const placed = answer.findings.flatMap(({ text: id, quote, kind, why }): Array<ReviewFinding> => {
    if (!quote?.trim()) return [];
    // Exact words under a mistaken id are still the agent's.
    const holders = texts.filter(({ wrote }) => Object.values(wrote).some((words) => words.includes(quote)));
    const text = holders.find((holder) => holder.id === id) ?? holders[0];
    return text === undefined ? [] : [{ kind, call: text.call, quote, why }];
  });
  const findings = [...new Map(placed.map((finding) => [`${finding.call} ${finding.quote}`, finding])).values()];
  return { findings, dropped: answer.findings.length - placed.length };
});
