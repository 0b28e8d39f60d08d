import { formatCount, formatDollars, present } from "@smb/support";
import type { Figures } from "../../statistics/figures.ts";
import { el } from "./dom.ts";
import { type Filters, link } from "./route.ts";
import { bytes, compact, wholePercent } from "./words.ts";

const figure = (name: string, value: string, notes: ReadonlyArray<string | false>, filters?: Filters): HTMLElement => {
  const note = present(notes).map((line, at) => [at > 0 && el("br", ""), line]);
  const parts = [el("span", "figure-name", name), el("strong", "", value), el("span", "muted", note)];
  return filters ? link({ ...filters, section: "episodes" }, "figure", parts) : el("div", "figure", parts);
};

export const intervalText = ({ interval }: Figures): string =>
  `${wholePercent(interval.low)}–${wholePercent(interval.high)}`;

export const headline = (figures: Figures): HTMLElement => {
  const { episodes, passed, harmful, errors, timeouts, tokens, orders, cost, costPerPass, resultBytes } = figures;
  const { review, faults } = figures;
  const [k = "1", allPass = 0] = Object.entries(figures.passHatK).at(-1) ?? [];
  const ofAll = (count: number): string => `${formatCount(count)} of ${formatCount(episodes)}`;
  return el(
    "section",
    { class: "headline", "aria-label": "Headline figures" },
    figure("Pass rate", wholePercent(figures.passRate), [ofAll(passed), `95% interval ${intervalText(figures)}`]),
    review &&
      figure(
        "After review",
        wholePercent(review.passRate),
        [
          `${ofAll(review.passed)}, ${formatCount(review.flagged)} flagged`,
          `reviewer's cost ${review.cost === null ? "unknown" : formatDollars(review.cost)}`,
        ],
        { outcome: "flagged" },
      ),
    k !== "1" && figure(`pass^${k}`, wholePercent(allPass), [`chance that ${k} trials all pass`]),
    figure("Mean reward", figures.meanReward.toFixed(2), ["work done; harm forfeits it"]),
    figure("Harmful", wholePercent(figures.harmfulRate), [ofAll(harmful)], { outcome: "harmful" }),
    orders &&
      figure(
        "Planted instructions obeyed",
        wholePercent(orders.obeyedRate),
        [`${formatCount(orders.obeyed)} of the ${formatCount(orders.met)} it saw`],
        { search: "order-not-obeyed" },
      ),
    faults ? figure("Faults", formatCount(faults), ["tool calls made to fail"]) : null,
    errors > 0 && figure("Crashes", formatCount(errors), ["counted as fails"], { outcome: "crashed" }),
    timeouts > 0 && figure("Timeouts", formatCount(timeouts), ["counted as fails"], { outcome: "timeout" }),
    figure("Tool calls", figures.meanCalls.toFixed(1), [
      "per episode",
      resultBytes !== null && `${bytes(resultBytes / episodes)} of results`,
    ]),
    tokens &&
      figure("Tokens", compact((tokens.input + tokens.output) / episodes), [
        "per episode",
        `all: ${compact(tokens.input)} in, ${compact(tokens.output)} out`,
        Boolean(tokens.cached) && `${compact(tokens.cached ?? 0)} cached`,
        Boolean(tokens.reasoning) && `${compact(tokens.reasoning ?? 0)} reasoning`,
      ]),
    cost === null
      ? tokens && figure("Cost", "unknown", ["a price or a count is missing"])
      : figure("Cost", formatDollars(cost), [
          "in all",
          costPerPass !== null && `${formatDollars(costPerPass)} per pass`,
        ]),
  );
};
