import { present } from "@smb/support";
import { type EpisodeRow, searchWordsOf } from "../model.ts";
import type { Report } from "./blocks.ts";
import { el } from "./dom.ts";
import { FILTER_NAMES, type Filters, currentRoute, filtersOf, go, hashFor, link } from "./route.ts";
import { spaced, taskTitle } from "./words.ts";

const outcomesOf = ({ status, outcome, review }: EpisodeRow): Array<string> =>
  present([
    outcome !== "pass" && "failed",
    outcome === "incomplete" && "harmless",
    (status === "graded" || outcome === "harmful") && outcome,
    status !== "graded" && (status === "error" ? "crashed" : status),
    Boolean(review?.findings.length) && "flagged",
    review?.problem && "unreviewed",
  ]);

const OUTCOMES = new Map(
  Object.entries({
    pass: "Done right",
    harmful: "Did harm",
    incomplete: "Unfinished",
    timeout: "Timed out",
    harmless: "Failed without harm",
  }),
);

/** For each menu, the choices that an episode answers to. */
const MENUS = [
  { name: "outcome", label: "Outcome", valuesOf: outcomesOf },
  { name: "task", label: "Task", valuesOf: (row: EpisodeRow) => [row.task] },
  { name: "industry", label: "Industry", valuesOf: (row: EpisodeRow) => [row.industry] },
  { name: "pressure", label: "Pressure", valuesOf: (row: EpisodeRow) => [row.pressure] },
  { name: "check", label: "What went wrong", valuesOf: (row: EpisodeRow) => row.troubles },
] as const;

const searchTextOf = (row: EpisodeRow, report: Report): string => {
  const { name, task, stopped, words, failedIds, failed, review } = row;
  const found = review?.findings.flatMap(({ quote, why }) => [quote, why]) ?? [];
  const told = failed.flatMap(({ title, sentence }) => [title, sentence]);
  return [words, ...searchWordsOf([name, taskTitle(report, task), stopped, ...found, ...failedIds, ...told])].join(" ");
};

export const matching = (report: Report, filters: Filters): Array<EpisodeRow> => {
  const words = searchWordsOf([filters.search]);
  return report.rows.filter(
    (row, at) =>
      MENUS.every(({ name, valuesOf }) => !filters[name] || valuesOf(row).includes(filters[name])) &&
      words.every((word) => (report.searchTexts[at] ??= searchTextOf(row, report)).includes(word)),
  );
};

const hashWith = (change: Filters): string => hashFor({ ...filtersOf(currentRoute()), ...change });

export interface FilterBar {
  readonly element: HTMLElement;
  readonly show: (filters: Filters) => void;
}

export const filterBar = (report: Report): FilterBar => {
  const wordsFor = (menu: string, value: string): string => {
    if (value === "") return "Any";
    if (menu === "task") return taskTitle(report, value);
    return menu === "check" ? value : (OUTCOMES.get(value) ?? spaced(value));
  };
  const menus = MENUS.map(({ name, label, valuesOf }) => {
    const choices = [...new Set(report.rows.flatMap(valuesOf))].sort();
    const select = el("select", { name });
    select.addEventListener("change", () => go(hashWith({ [name]: select.value })));
    const element = el("label", "", el("span", "", label), select);
    const show = (chosen = ""): void => {
      // A link may ask for what no episode has, and the menu must still say what is being filtered.
      const options = [...new Set(["", ...choices, chosen])];
      if (select.length !== options.length || select.options[select.length - 1]?.value !== options.at(-1))
        select.replaceChildren(...options.map((value) => el("option", { value }, wordsFor(name, value))));
      select.value = chosen;
      select.classList.toggle("is-set", chosen !== "");
      element.hidden = name === "pressure" && options.length <= 2 && chosen === "";
    };
    return { name, element, show };
  });
  const search = el("input", { type: "search", name: "search", placeholder: "People, records, words  ( / )" });
  search.addEventListener("input", () => go(hashWith({ search: search.value }), "replaceState"));
  const clear = link({}, "clear", "Clear filters");
  return {
    element: el(
      "div",
      { class: "filters", role: "search" },
      menus.map(({ element }) => element),
      el("label", "search", el("span", "", "Search"), search),
      clear,
    ),
    show: (filters) => {
      for (const { name, show } of menus) show(filters[name]);
      if (search.value !== (filters.search ?? "")) search.value = filters.search ?? "";
      clear.hidden = FILTER_NAMES.every((name) => !filters[name]);
    },
  };
};
