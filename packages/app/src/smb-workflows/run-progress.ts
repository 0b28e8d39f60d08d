import { type EpisodeLine, type Progress, episodeName, findingText, findingsIn } from "@smb/runner";
import { present } from "@smb/support";
import { escaped, printable } from "../cli/index.ts";
import { whatWentWrong } from "./findings-text.ts";

const BAR_WIDTH = 20;
const DAYS_A_LINE = 10;
const CLEAR_LINE = "\r\x1b[K";

export interface ProgressDisplay {
  readonly show: (progress: Progress) => void;
  readonly clear: () => void;
  readonly latest: () => Progress | undefined;
  readonly hasKeptDays: () => boolean;
}

const verdictOf = ({ status, outcome, review }: EpisodeLine): string => {
  if (status !== "graded") return status;
  if (outcome !== "pass" || review === undefined) return outcome;
  return review.findings.length > 0 ? "flagged" : review.problem === null ? outcome : "unreviewed";
};

const describe = (episode: EpisodeLine): string =>
  present([
    episodeName(episode),
    !episode.pass && whatWentWrong(episode),
    ...findingsIn(episode).slice(0, 1).map(findingText),
    episode.review?.problem,
  ]).join("  ");

const barOf = ({ done, total, passed, shift }: Progress): string => {
  const filled = Math.floor((BAR_WIDTH * done) / Math.max(total, 1));
  return `[${"#".repeat(filled).padEnd(BAR_WIDTH, "-")}] ${done}/${total}, ${passed} passed${shift ? `, day ${shift.day} of ${shift.days}` : ""}`;
};

/** On a terminal, a bar with the failures above it. Elsewhere, a plain line for each episode and every tenth day. */
export const progressOn = (stream: Pick<NodeJS.WriteStream, "write" | "isTTY">): ProgressDisplay => {
  const isLive = stream.isTTY && process.env.TERM !== "dumb";
  let latest: Progress | undefined;
  let hasKeptDays = false;
  const linesFor = ({ directory, done, total, episode, shift }: Progress): Array<string> => {
    if (latest === undefined)
      return [
        `Running ${total - done}${done > 0 ? ` of ${total}` : ""} episode${total === 1 ? "" : "s"} in ${directory}`,
      ];
    if (shift !== undefined && !isLive && shift.day % DAYS_A_LINE === 0 && shift.day < shift.days)
      return [`day ${shift.day} of ${shift.days} done in ${shift.task}, ${shift.industry}, seed ${shift.seed}`];
    if (episode === undefined || (isLive && verdictOf(episode) === "pass")) return [];
    return [
      `${String(done).padStart(String(total).length)}/${total}  ${verdictOf(episode).padEnd("incomplete".length)}  ${describe(episode)}`,
    ];
  };
  return {
    show: (progress) => {
      const lines = linesFor(progress).map((line) => `${escaped(printable(line))}\n`);
      latest = progress;
      hasKeptDays ||= progress.shift !== undefined;
      stream.write(isLive ? CLEAR_LINE + lines.join("") + barOf(progress) : lines.join(""));
    },
    clear: () => void (isLive && stream.write(CLEAR_LINE)),
    latest: () => latest,
    hasKeptDays: () => hasKeptDays,
  };
};
