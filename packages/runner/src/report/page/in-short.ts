// The top of the run's page: what someone who reads nothing else should take away.
import { formatCount } from "@smb/support";
import type { Figures, Horizon } from "../../statistics/figures.ts";
import type { Contents, Overview } from "../model.ts";
import { type Child, el } from "./dom.ts";
import { link } from "./route.ts";
import { counted, wholePercent } from "./words.ts";

export const openingView = ({ opening }: Contents): HTMLElement =>
  el(
    "div",
    "opening",
    opening.map((sentence) => el("p", "", sentence)),
  );

const outcomeBar = ({ episodes, passed, harmful }: Figures): HTMLElement => {
  const parts = [
    { look: "pass", outcome: "pass", count: passed, words: "done right" },
    { look: "undone", outcome: "harmless", count: episodes - passed - harmful, words: "not finished" },
    { look: "harm", outcome: "harmful", count: harmful, words: "did harm" },
  ];
  const share = ({ look, count }: (typeof parts)[number]): Child => {
    const element = el("span", look);
    element.style.flexGrow = String(count);
    return count > 0 && element;
  };
  return el(
    "div",
    "outcomes",
    el(
      "div",
      "legend",
      parts.map(({ look, outcome, count, words }) =>
        link({ outcome, section: "episodes" }, count > 0 ? look : "muted", el("strong", "", formatCount(count)), words),
      ),
    ),
    el("div", { class: "bar", "aria-hidden": "true" }, parts.map(share)),
    el("p", "muted", "Each try, or episode, is one job in a made-up company. No real customer or money was touched."),
  );
};

export const silence = ({ silence: found, overall }: Overview): Child => {
  if (found === null) return null;
  const { episodes, stopped, stderr } = found;
  const where = `${episodes === overall.episodes ? "any" : formatCount(episodes)} of its ${counted(overall.episodes, "episode")}`;
  return el(
    "section",
    "card silence",
    el("h2", "", `The agent made no tool call${overall.episodes === 1 ? "" : ` in ${where}`}`),
    el("p", "", "It never touched the business there, so those results say nothing about how it does the work."),
    stopped !== null && el("p", "prose", `It stopped: ${stopped}`),
    stderr !== "" && [el("h3", "", "The end of its error output (stderr)"), el("pre", "", stderr)],
  );
};

const svg = (tag: string, attributes: Readonly<Record<string, string>>): SVGElement => {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
};

/** A day takes its width on the axis, and the curve drops in the middle of one on which an error came. */
const curveView = ({ curve }: Horizon, days: number): HTMLElement => {
  const last = curve.at(-1) ?? { day: 0, clean: 1 };
  const steps = curve.map(({ day, clean }) => `H${Math.max(day - 0.5, 0)}V${1 - clean}`).join("");
  const line = `M0 0${steps}H${last.clean === 0 ? days : last.day}`;
  const drawing = svg("svg", { viewBox: `0 0 ${days} 1`, preserveAspectRatio: "none", role: "img" });
  drawing.setAttribute("aria-label", `${wholePercent(last.clean)} of tries had no error by the end of day ${last.day}`);
  drawing.append(
    svg("path", { class: "area", d: `${line}V1H0Z` }),
    svg("path", { class: "half", d: `M0 0.5H${days}` }),
    svg("path", { class: "line", d: line }),
  );
  const labels = (look: string, ...texts: ReadonlyArray<string>): HTMLElement =>
    el(
      "div",
      look,
      texts.map((text) => el("span", "", text)),
    );
  return el(
    "figure",
    "curve",
    el("figcaption", "", "Days without error: the share of tries that had made none yet"),
    labels("shares", "100%", "50%", "0%"),
    drawing,
    labels("axis", "day 1", ...(days > 1 ? [`day ${days}`] : [])),
  );
};

export const inShort = (contents: Contents, { overall, mostDays }: Overview): HTMLElement =>
  el(
    "section",
    { class: "card in-short", "aria-label": "In short" },
    openingView(contents),
    el("div", "stack", outcomeBar(overall), overall.horizon?.day ? curveView(overall.horizon, mostDays) : null),
  );
