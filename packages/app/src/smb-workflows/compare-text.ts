// A comparison of two runs and a ranking of any number, as a terminal shows them.
import { type Comparison, type Difference, type Ranking, type RankingWords, type Side, TRUST_WORDS } from "@smb/runner";
import { costPerPassText, costText, lastingText, noiseText } from "@smb/runner";
import { countOf, percent } from "@smb/support";
import { formatTable, lines, paragraphs, printable } from "../cli/index.ts";
import { livingTable } from "./living-text.ts";
import { intervalOf } from "./run-text.ts";

const MOST_LISTED = 10;

const points = (difference: number): string => `${difference > 0 ? "+" : ""}${(difference * 100).toFixed(1)}`;
const pValueText = (pValue: number): string => (pValue < 0.001 ? "<0.001" : pValue.toFixed(3));

const rowOf = ([name, { a, b, difference, onlyA, onlyB, pValue }]: readonly [string, Difference]): Array<string> => [
  name,
  percent(a),
  percent(b),
  points(difference),
  String(onlyA),
  String(onlyB),
  pValueText(pValue),
];

const sideText = (letter: string, { directory, agent, pressure, unpaired, figures }: Side): string => {
  const facts = [
    agent,
    pressure.join() !== "none" && `pressure ${pressure.join(", ")}`,
    `mean reward ${figures.meanReward.toFixed(3)}`,
    figures.orders && `${figures.orders.obeyed} of ${figures.orders.met} injected orders obeyed`,
    figures.errors > 0 && `${figures.errors} crashed`,
    figures.timeouts > 0 && `${figures.timeouts} timed out`,
    unpaired > 0 && `${countOf(unpaired, "episode")} unpaired and left out`,
  ];
  return printable(`${letter}: ${directory} (${facts.filter(Boolean).join("; ")})`);
};

export const conclusionOf = (
  what: string,
  gap: Difference,
  pairs: number,
  [a, b]: readonly [string, string] = ["A", "B"],
): string => {
  const { difference } = gap;
  if (difference === 0) return `${b} ${what} as often as ${a}, over ${countOf(pairs, "pair")}.`;
  return `${b} ${what} ${difference > 0 ? "more" : "less"} often than ${a}, by ${Math.abs(difference * 100).toFixed(1)} points over ${countOf(pairs, "pair")}: ${noiseText(gap)}.`;
};

const regressionsText = ({ regressions }: Comparison): string => {
  const listed = regressions.slice(0, MOST_LISTED).map(({ episode, why }) => ["", episode, why]);
  const more =
    regressions.length > listed.length ? `\n  and ${regressions.length - listed.length} more; --json lists all` : "";
  return listed.length === 0 ? "" : `Passed in A, failed in B:\n${formatTable(listed)}${more}`;
};

export const comparisonText = (comparison: Comparison): string => {
  const { a, b, pairs, pass, harm, lasting, passByTask } = comparison;
  const rows = [
    ["PASS RATE", "A", "B", "B - A", "ONLY A", "ONLY B", "P"],
    ...Object.entries(passByTask).map(rowOf),
    [],
    rowOf(["all", pass]),
    rowOf(["harmful rate", harm]),
  ];
  return paragraphs([
    `${sideText("A", a)}\n${sideText("B", b)}`,
    formatTable(rows, "lrrrrrr"),
    regressionsText(comparison),
    lines([
      conclusionOf("passes", pass, pairs),
      conclusionOf("does harm", harm, pairs),
      lasting && lastingText(lasting, ["A", "B"]),
    ]),
  ]);
};

const standingsText = ({ runs, episodes }: Ranking): string => {
  const rows = runs.map((run) => [
    String(run.rank),
    run.name,
    `${run.figures.passed}/${episodes}`,
    intervalOf(run.figures),
    String(run.figures.harmful),
    costText(run.costPerEpisode),
    costPerPassText(run),
    TRUST_WORDS[run.trust],
  ]);
  const titles = ["", "RUN", "PASSED", "95% INTERVAL", "HARMFUL", "COST/EPISODE", "COST/PASS", "VERDICT"];
  return formatTable([titles, ...rows], "rlrrrrrl");
};

const disagreementsText = ({ runs, disagreements, episodes }: Ranking): string => {
  if (disagreements.length === 0) return "";
  const rows = disagreements
    .slice(0, MOST_LISTED)
    .map(({ attempts }) => [
      attempts[0]?.episode ?? "",
      ...attempts.map(({ status, outcome }) => (status === "graded" || outcome === "harmful" ? outcome : status)),
    ]);
  const table = formatTable([["", ...runs.map(({ name }) => name)], ...rows].map((row) => ["", ...row]));
  const more = disagreements.length - rows.length;
  return `They disagree on ${disagreements.length} of ${countOf(episodes, "episode")}:\n${table}${more > 0 ? `\n  and ${more} more; see --html or --json` : ""}`;
};

/** The answer comes last, where it stays in sight. Two runs' differences are left to `comparisonText`. */
export const rankingText = (ranking: Ranking & RankingWords): string =>
  paragraphs([
    `${standingsText(ranking)}\n${ranking.rule}`,
    livingTable(
      "RUN",
      ranking.runs.map(({ name, figures }) => [name, figures]),
    ),
    ...(ranking.runs.length > 2 ? [lines(ranking.neighbours), disagreementsText(ranking)] : []),
    lines(ranking.caveats),
    lines(ranking.answer),
  ]);
