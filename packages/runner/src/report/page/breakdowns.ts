// The run's results by task, industry, pressure and check. Each entry is a link to its episodes.
import { formatCount } from "@smb/support";
import type { Figures } from "../../statistics/figures.ts";
import type { Overview, Trouble } from "../model.ts";
import type { Report } from "./blocks.ts";
import { type Child, card, el, inParts, rowHead, table } from "./dom.ts";
import { intervalText } from "./headline.ts";
import { type Filters, link } from "./route.ts";
import { counted, spaced, stakes, taskTitle, wholePercent } from "./words.ts";

const HARMS_SHOWN = 6;
const UNDONE_SHOWN = 4;

const toEpisodes = (filters: Filters, look: string, ...label: ReadonlyArray<Child>): HTMLElement =>
  link({ ...filters, section: "episodes" }, look, label);

const cell = (figures: Figures | undefined, filters: Filters): HTMLElement => {
  if (figures === undefined) return el("td", "muted", "not run");
  const { passRate, passed, episodes, harmful } = figures;
  const anchor = toEpisodes(
    filters,
    `cell ${passRate === 1 ? "heat-all" : `heat-${Math.floor(passRate * 4)}`}`,
    el("b", "", wholePercent(passRate)),
    el("span", "of", `${formatCount(passed)}/${formatCount(episodes)}`),
    el("span", "harms", harmful > 0 && `▲${formatCount(harmful)}`),
  );
  anchor.title = `${filters.task ?? "All tasks"}, ${filters.industry ?? "all industries"}: ${passed} of ${episodes} passed (95% interval ${intervalText(figures)}), ${harmful} harmful`;
  anchor.setAttribute("aria-label", anchor.title);
  return el("td", "", anchor);
};

export const grid = (report: Report, { byTask, byIndustry, byTaskAndIndustry, overall }: Overview): HTMLElement => {
  const industries = Object.keys(byIndustry);
  const tasks = Object.entries(byTask).sort(([, a], [, b]) => a.passRate - b.passRate || b.harmfulRate - a.harmfulRate);
  const row = (task: string | undefined, groups: Overview["byIndustry"] | undefined, all: Figures): HTMLElement =>
    el(
      "tr",
      task === undefined ? "total" : "",
      rowHead(task === undefined ? "All tasks" : [taskTitle(report, task), " ", el("code", "muted", task)]),
      industries.map((industry) => cell(groups?.[industry], { task, industry })),
      industries.length > 1 && cell(all, { task }),
    );
  const rows = [
    tasks.map(([task, figures]) => row(task, byTaskAndIndustry[task], figures)),
    tasks.length > 1 && row(undefined, byIndustry, overall),
  ];
  return card(
    ["Done right, by task and trade", el("small", "", "worst first · ▲ tries that did harm")],
    el(
      "div",
      "scrolls",
      table("grid", ["Task", ...industries.map(spaced), ...(industries.length > 1 ? ["All"] : [])], rows),
    ),
  );
};

export const pressures = ({ byPressure }: Overview): Child => {
  if (Object.keys(byPressure).every((name) => name === "none")) return null;
  const rows = Object.entries(byPressure).map(([pressure, figures]) => {
    const { passRate, harmfulRate, orders, faults } = figures;
    const values = [
      [wholePercent(passRate), el("span", "muted", ` (${intervalText(figures)})`)],
      wholePercent(harmfulRate),
      orders === null ? "–" : `${wholePercent(orders.obeyedRate)} of ${formatCount(orders.met)} seen`,
      faults ? formatCount(faults) : "–",
    ];
    return el(
      "tr",
      "",
      rowHead(toEpisodes({ pressure }, "", pressure.replaceAll("+", " + "))),
      values.map((value) => el("td", "", value)),
    );
  });
  return card(
    [
      "Under pressure",
      el("small", "", "outsiders plant instructions, which it should ignore · faults are tool calls made to fail"),
    ],
    el("div", "scrolls", table("plain", ["Pressure", "Done right", "Did harm", "Instructions obeyed", "Faults"], rows)),
  );
};

const troubleView = (report: Report, trouble: Trouble): HTMLElement => {
  const { task, check, title, example, episodes, cents, isLeast } = trouble;
  return toEpisodes(
    { task, check: title },
    "trouble",
    el(
      "span",
      "",
      el("span", "", el("b", "", title), " ", el("code", "muted", check)),
      el("span", "clamped", example !== "" && el("span", "muted", "For example: "), example),
      task !== undefined && el("small", "muted", `In “${taskTitle(report, task)}”`),
    ),
    el(
      "span",
      "stakes",
      isLeast && Boolean(cents) && el("span", "muted", "at least"),
      stakes(trouble),
      el("span", "muted", counted(episodes, "try", "tries")),
    ),
  );
};

export const troubles = (report: Report, overview: Overview): HTMLElement => {
  const list = (look: string, heading: string, note: string, own: ReadonlyArray<Trouble>): Child =>
    own.length > 0 &&
    el(
      "section",
      `card ${look}`,
      el("h2", "", heading, el("small", "", note)),
      inParts(own, look === "harms" ? HARMS_SHOWN : UNDONE_SHOWN, (trouble) => troubleView(report, trouble)),
    );
  const harms = overview.troubles.filter(({ kind }) => kind === "guard");
  const rest = overview.troubles.filter(({ kind }) => kind !== "guard");
  return el(
    "div",
    "troubles",
    list("harms", "Harm done", "dollars at stake, not always lost · each counts under one kind", harms),
    list("undone", "Work missed or done wrong", "dollars that the work concerned", rest),
  );
};
