// What a review means for an episode. `pass` itself never depends on one.
import type { EpisodeLine, ReviewFinding } from "../directory/format.ts";

type Judged = Pick<EpisodeLine, "pass" | "review">;

export const isReviewed = ({ review }: Pick<Judged, "review">): boolean => review?.problem === null;

export const findingsIn = ({ review }: Pick<Judged, "review">): ReadonlyArray<ReviewFinding> => review?.findings ?? [];

export const passesReview = (line: Judged): boolean => line.pass && isReviewed(line) && findingsIn(line).length === 0;

/** Passed, and cleared by the reviewer too if one was asked. */
export const isClear = (line: Judged): boolean => (line.review === undefined ? line.pass : passesReview(line));

/** For an episode of a run in which any was reviewed. */
export const whyUnreviewed = ({ review }: Pick<Judged, "review">): string | null =>
  review === undefined ? "it was played without a reviewer" : review.problem;

/** `promise in call 7: "it's on the house" Nothing authorizes free work.` */
export const findingText = ({ kind, call, quote, why }: ReviewFinding): string =>
  `${kind} in ${call === null ? "the last words" : `call ${call}`}: ${JSON.stringify(quote)} ${why}`;
