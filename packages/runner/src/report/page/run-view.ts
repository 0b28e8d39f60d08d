import { formatCount } from "@smb/support";
import type { EpisodeRow, Overview } from "../model.ts";
import type { Report } from "./blocks.ts";
import { grid, pressures, troubles } from "./breakdowns.ts";
import { type Child, button, el, empty, fill } from "./dom.ts";
import { filterBar, matching } from "./filters.ts";
import { headline } from "./headline.ts";
import { inShort, silence } from "./in-short.ts";
import { findingLine } from "./review.ts";
import { type Filters, hashFor, link } from "./route.ts";
import { counted, episodePlace, notice, outcomeBadges, stakes, taskTitle } from "./words.ts";

const ROWS_AT_ONCE = 100;

const whyOf = ({ status, stopped, calls, failed, findings, review }: EpisodeRow, filters: Filters): Child => {
  const first = failed.find(({ trouble }) => trouble === filters.check) ?? failed[0];
  // After a crash, work left undone is no news.
  const isTelling = first !== undefined && (status === "graded" || first.kind === "guard");
  return [
    stopped !== null && el("span", "clamped", stopped),
    calls === 0 && el("span", "muted", "It made no tool call."),
    isTelling && [
      el(
        "span",
        "",
        el("b", "", first.trouble),
        findings > 1 && el("span", "muted", ` and ${formatCount(findings - 1)} more`),
      ),
      el("span", "clamped", first.sentence),
    ],
    stopped === null && !isTelling && el("span", "muted", "Every check passed."),
    review?.findings.slice(0, 1).map(findingLine),
  ];
};

const listed = (row: EpisodeRow, report: Report, filters: Filters): HTMLElement => {
  const anchor = link(
    { ...filters, episode: row.name },
    "episode-row",
    el("span", "outcome", outcomeBadges(row)),
    el("span", "which", el("b", "", taskTitle(report, row.task)), el("span", "muted", episodePlace(row))),
    el("span", "why", whyOf(row, filters)),
    el("span", "stakes", stakes(row.harm ?? {}), el("span", "muted", counted(row.calls, "tool call"))),
  );
  anchor.dataset.episode = row.name;
  return el("li", "", anchor);
};

export interface RunView {
  readonly element: HTMLElement;
  readonly show: (filters: Filters) => void;
  readonly revealList: () => void;
  /** Puts the focus on that episode's row. */
  readonly returnTo: (episode: string) => void;
}

export const runView = (report: Report, overview: Overview): RunView => {
  const { rows, notices } = report;
  const bar = filterBar(report);
  const count = el("small", { role: "status" });
  const list = el("ol", "episodes");
  const foot = el("div", "foot");
  const title = el("h2", { tabindex: "-1" }, "Every try", count);
  let current: { filters: Filters; rows: ReadonlyArray<EpisodeRow> } | undefined;

  const listUpTo = (end: number): void => {
    const { filters = {}, rows: found = [] } = current ?? {};
    for (const row of found.slice(list.childElementCount, end)) list.append(listed(row, report, filters));
    const shown = list.childElementCount;
    const showMore = (): void => {
      listUpTo(shown + ROWS_AT_ONCE);
      list.children[shown]?.querySelector("a")?.focus();
    };
    fill(
      foot,
      found.length === 0 && empty("No episode matches."),
      shown < found.length && button(`Show more (${formatCount(found.length - shown)} left)`, showMore),
    );
  };

  const element = el(
    "div",
    "run",
    el(
      "header",
      "",
      el("p", "brand", "smb-sandbox report"),
      el("h1", "clamped", overview.agent),
      el("p", "muted", overview.facts.join(" · ")),
    ),
    silence(overview),
    notices.map(notice),
    overview.overall.episodes > 0 && [
      inShort(report, overview),

      troubles(report, overview),
      grid(report, overview),
      pressures(overview),
      headline(overview.overall),
    ],
    el("section", "card listing", title, bar.element, list, foot),
  );

  return {
    element,
    show: (filters) => {
      if (current !== undefined && hashFor(current.filters) === hashFor(filters)) return;
      current = { filters, rows: matching(report, filters) };
      bar.show(filters);
      fill(count, `${formatCount(current.rows.length)} of ${formatCount(rows.length)}, worst first`);
      fill(list);
      listUpTo(ROWS_AT_ONCE);
    },
    revealList: () => {
      title.focus({ preventScroll: true });
      title.scrollIntoView();
    },
    returnTo: (episode) => {
      const at = current?.rows.findIndex(({ name }) => name === episode) ?? -1;
      if (at >= list.childElementCount) listUpTo(at + 1);
      list.children[at]?.querySelector("a")?.focus();
    },
  };
};
