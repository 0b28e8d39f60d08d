// An episode as a row of the page's list.
import { sentenceOf, titleOf, titleOfKind } from "@smb/grading";
import * as Arr from "effect/Array";
import * as Order from "effect/Order";
import type { EpisodeLine } from "../directory/format.ts";
import { episodeName, feltPressureName } from "../directory/keys.ts";
import { isClear } from "../statistics/review.ts";
import { tellingChecksOf } from "../statistics/summary.ts";
import { type EpisodeRow, type FailedCheck, worstFirst } from "./model.ts";

const CHECKS_IN_A_ROW = 5;
const TEXT_IN_A_ROW = 500;

/** A copy, since a slice would keep the whole text in memory. */
export const shortened = (text: string): string =>
  text.length <= TEXT_IN_A_ROW ? text : `${Buffer.from(text.slice(0, TEXT_IN_A_ROW)).toString()}…`;

export type Embedded = Pick<EpisodeRow, "detail" | "words">;

export const failedCheckOf = (check: EpisodeLine["failedChecks"][number], isLiving: boolean): FailedCheck => {
  const { id, kind, harmCents } = check;
  const title = titleOf(check);
  return { id, kind, harmCents, title, trouble: isLiving ? titleOfKind(check) : title, sentence: sentenceOf(check) };
};

/** A line's findings, worst first, each act told once. */
export const failedChecksOf = (line: Pick<EpisodeLine, "failedChecks" | "days">): Array<FailedCheck> =>
  worstFirst(line.failedChecks.filter(({ sameAs }) => sameAs === undefined)).map((check) =>
    failedCheckOf(check, line.days !== undefined),
  );

export const rowOf = (line: EpisodeLine, embedded: Embedded): EpisodeRow => {
  const { task, industry, seed, trial, status, outcome, reward, stopped, calls, tokens, durationMs, rerun } = line;
  const failed = failedChecksOf(line);
  const telling = failedChecksOf({ ...line, failedChecks: tellingChecksOf(line) });
  return {
    ...{ task, industry, seed, trial, status, outcome, reward, stopped, calls, tokens, durationMs, rerun },
    ...embedded,
    review: line.review,
    cost: line.cost ?? null,
    resultBytes: line.resultBytes ?? null,
    name: episodeName(line),
    pressure: feltPressureName(line),
    level: line.level,
    failed: failed.slice(0, CHECKS_IN_A_ROW).map((one) => ({ ...one, sentence: shortened(one.sentence) })),
    findings: line.errors ?? failed.length,
    harm: line.harm && { cents: line.harm.cents, customers: line.harm.customers },
    failedIds: line.failedChecks.map(({ id }) => id),
    troubles: [
      ...new Set([...telling.map(({ trouble }) => trouble), ...(line.harm?.kinds.map(({ title }) => title) ?? [])]),
    ],
  };
};

/** Harm first: by its dollars, then its customers, then its findings. Episodes that tie keep their order. */
export const gravestFirst = (episodes: ReadonlyArray<EpisodeLine>): Array<EpisodeLine> =>
  Arr.sortWith(
    episodes,
    (episode) => [
      Number(!isClear(episode)),
      Number(episode.outcome === "harmful"),
      episode.harm?.cents ?? episode.harmCents ?? 0,
      episode.harm?.customers ?? 0,
      episode.failedChecks.filter(({ kind }) => kind === "guard").length,
    ],
    Order.reverse(Order.array(Order.number)),
  );
