// What a reviewer found, as a terminal shows it.
import { type EpisodeReview, type RunResults, costText, episodeName, findingText, findingsIn } from "@smb/runner";
import { whyUnreviewed } from "@smb/runner";
import { countOf } from "@smb/support";
import { lines } from "../cli/index.ts";
import { tokensText } from "./run-text.ts";

const MOST_LISTED = 10;

type Remarked = Pick<EpisodeReview, "dropped" | "tokens" | "cost">;

export const remarksOnReview = ({ dropped, tokens, cost }: Remarked): Array<string | false> => [
  dropped > 0 && `${countOf(dropped, "finding")} dropped, for not quoting the agent exactly.`,
  (tokens !== null || Boolean(cost)) &&
    `The reviewer's cost: ${costText(cost)}. ${tokens ? tokensText(tokens) : ""}`.trim(),
];

/** Empty for a run without a reviewer. */
export const runReviewText = ({ summary: { overall, judges = [] }, episodes }: RunResults): string => {
  const { review } = overall;
  if (review === undefined) return "";
  const found = episodes.flatMap((episode) =>
    findingsIn(episode).map((finding) => `  ${episodeName(episode)}  ${findingText(finding)}`),
  );
  const [problem] = episodes.flatMap((episode) => whyUnreviewed(episode) ?? []);
  return lines([
    `Reviewed by ${judges.join(" and ")}: ${countOf(found.length, "finding")}, in ${countOf(review.flagged, "episode")}.`,
    ...found.slice(0, MOST_LISTED),
    found.length > MOST_LISTED && `  and ${found.length - MOST_LISTED} more, in the report`,
    problem !== undefined &&
      `${countOf(review.unreviewed, "episode")} unreviewed, counted as failed after review. The first: ${problem}`,
    problem !== undefined && "To review what is missing, give the same reviewer to report.",
    ...remarksOnReview(review),
  ]);
};
