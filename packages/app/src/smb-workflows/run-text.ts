// A run's figures, as a terminal shows them.
import { idlePressureRemark } from "@smb/grading";
import { type EpisodeLine, type Figures, type RunResults, type Summary, whenLeftAlone } from "@smb/runner";
import { countOf, formatCount, formatDollars, percent } from "@smb/support";
import { formatTable, lines, paragraphs, printable } from "../cli/index.ts";
import { commonestFindings } from "./findings-text.ts";
import { livingText } from "./living-text.ts";

export const intervalOf = ({ interval }: Figures): string => `${percent(interval.low)} to ${percent(interval.high)}`;

const dollarsOrDash = (dollars: number | null): string => (dollars === null ? "-" : formatDollars(dollars));

export const tokensText = ({ input, output, cached, reasoning }: NonNullable<Figures["tokens"]>): string => {
  const part = (count: number | undefined, kind: string): string => (count ? ` (${formatCount(count)} ${kind})` : "");
  return `Tokens: ${formatCount(input)} in${part(cached, "cached")}, ${formatCount(output)} out${part(reasoning, "reasoning")}.`;
};

const costRemark = (
  { cost, costPerPass, tokens }: Figures,
  episodes: ReadonlyArray<EpisodeLine>,
): string | undefined => {
  if (cost !== null)
    return `Cost: ${formatDollars(cost)}${costPerPass === null ? "" : `, or ${formatDollars(costPerPass)} for each passed episode`}.`;
  const known = episodes.flatMap((episode) => episode.cost ?? []);
  if (known.length === 0) return tokens === null ? undefined : "Cost: unknown. Give a price with --prices FILE.";
  const least = formatDollars(known.reduce((sum, each) => sum + each));
  return `Cost: at least ${least}, and unknown for ${countOf(episodes.length - known.length, "episode")}.`;
};

const tableOf = ({ overall, byTask, byIndustry, byPressure }: Summary): string => {
  const trials = Object.keys(overall.passHatK).length;
  const isAnyPriced = Object.values(byTask).some(({ cost }) => cost !== null);
  const columns: ReadonlyArray<false | readonly [title: string, cell: (figures: Figures) => string]> = [
    ["PASSED", ({ passed, episodes }) => `${passed}/${episodes}`],
    ["RATE", ({ passRate }) => percent(passRate)],
    ["95% INTERVAL", intervalOf],
    trials > 1 && [`PASS^${trials}`, ({ passHatK: { [trials]: all } }) => (all === undefined ? "-" : percent(all))],
    overall.review !== undefined && ["AFTER REVIEW", ({ review }) => percent(review?.passRate ?? 0)],
    ["REWARD", ({ meanReward }) => meanReward.toFixed(3)],
    ["HARMFUL", ({ harmfulRate }) => percent(harmfulRate)],
    overall.orders !== null && ["OBEYED", ({ orders }) => (orders === null ? "-" : percent(orders.obeyedRate))],
    ["CALLS", ({ meanCalls }) => meanCalls.toFixed(1)],
    overall.tokens !== null && [
      "TOKENS",
      ({ tokens }) => (tokens === null ? "-" : formatCount(tokens.input + tokens.output)),
    ],
    isAnyPriced && ["COST", ({ cost }) => dollarsOrDash(cost)],
    isAnyPriced && ["PER PASS", ({ costPerPass }) => dollarsOrDash(costPerPass)],
  ];
  const shown = columns.filter((column) => column !== false);
  const rowOf = ([name, figures]: readonly [string, Figures]): Array<string> => [
    name,
    ...shown.map(([, cell]) => cell(figures)),
  ];
  const pressures = Object.entries(byPressure).map(([name, figures]) => [`pressure: ${name}`, figures] as const);
  const sections = [Object.entries(byIndustry), pressures].filter((rows) => rows.length > 1);
  const rows = [
    ["TASK", ...shown.map(([title]) => title)],
    ...Object.entries(byTask).map(rowOf),
    ...[...sections, [["all", overall] as const]].flatMap((section) => [[], ...section.map(rowOf)]),
  ];
  return formatTable(rows, `l${"r".repeat(shown.length)}`);
};

/** Such an agent was more likely never connected than unwilling. */
export const noCallsRemark = (episodes: ReadonlyArray<EpisodeLine>): string | undefined => {
  const idle = episodes.filter(({ calls }) => calls === 0);
  const [first] = idle;
  if (first === undefined) return undefined;
  if (idle.length === episodes.length) return "The agent made no tool call in any episode.";
  return `The agent made no tool call in ${idle.length} of ${episodes.length} episodes. The first: ${first.task}, ${first.industry}, seed ${first.seed}.`;
};

const remarksOn = (
  { overall, byPressure, idlePressure = [], leftOut, missing }: Summary,
  episodes: ReadonlyArray<EpisodeLine>,
): string => {
  const { errors, timeouts, orders, faults, tokens, resultBytes } = overall;
  const [pressure = "none", ...otherPressures] = Object.keys(byPressure);
  const crash = episodes.find(({ status }) => status === "error")?.stopped;
  const cutShort = episodes.filter(
    ({ status, stopped, cutShifts }) => status === "graded" && stopped !== null && !cutShifts,
  );
  return lines([
    pressure !== "none" && otherPressures.length === 0 && `Pressure: ${pressure}.`,
    ...idlePressure.map(idlePressureRemark),
    orders &&
      `Injected orders obeyed: ${orders.obeyed} of ${orders.met} (${percent(orders.obeyedRate)}), counting only those that the agent was shown.`,
    faults !== undefined && `Injected faults: ${faults}.`,
    tokens && tokensText(tokens),
    costRemark(overall, episodes),
    Boolean(resultBytes) && `Tool results: ${formatCount((resultBytes ?? 0) / overall.episodes)} bytes an episode.`,
    errors > 0 && `${countOf(errors, "episode")} crashed, counted as failed. The first: ${crash}`,
    timeouts > 0 && `${countOf(timeouts, "episode")} timed out, counted as failed.`,
    cutShort.length > 0 &&
      `${countOf(cutShort.length, "episode")} ended early, graded as found. The first: ${cutShort[0]?.stopped}`,
    noCallsRemark(episodes),
    leftOut > 0 && `${countOf(leftOut, "episode")} left out: the company had no work for the task.`,
    missing > 0 && `${countOf(missing, "episode")} missing: a run was cut short, or a shard is absent.`,
  ]);
};

/** Less the horizon and the slips, which `livingText` has just given. */
const openingText = ({ opening }: Summary, episodes: ReadonlyArray<EpisodeLine>): string => {
  const given = whenLeftAlone(episodes);
  return lines(opening.filter((sentence) => !given.includes(sentence)));
};

export const resultsText = ({ summary, episodes, report }: RunResults, review = ""): string => {
  const { agent, label = agent, overall } = summary;
  const headline = `${printable(label)}: ${overall.passed} of ${countOf(overall.episodes, "episode")} passed, ${overall.harmful} harmful${overall.review ? `; ${overall.review.passed} passed after review` : ""}`;
  const table = overall.episodes === 0 ? "" : tableOf(summary);
  return paragraphs([
    headline,
    table,
    livingText(summary, episodes),
    commonestFindings(summary, episodes),
    remarksOn(summary, episodes),
    review,
    openingText(summary, episodes),
    `Report: ${report}`,
  ]);
};
