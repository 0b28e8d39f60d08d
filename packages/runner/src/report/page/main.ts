import { type Report, readDetail, readReport } from "./blocks.ts";
import { fill } from "./dom.ts";
import { type EpisodeView, episodeView } from "./episode-view.ts";
import { onKey } from "./keys.ts";
import { type Route, arrive, currentRoute, filtersOf, go, hashFor, link } from "./route.ts";
import { runView } from "./run-view.ts";
import { episodePlace, notice, taskTitle } from "./words.ts";

const VIEWS_KEPT = 8;

const main = document.querySelector("main") ?? document.body;

const showFailure = (error: unknown): void => fill(main, notice(`This page can't be shown: ${String(error)}`));

const start = (report: Report): void => {
  const run = report.overview && runView(report, report.overview);
  // Kept so that Back finds an episode as it was left, with the same parts open.
  const views = new Map<string, EpisodeView>();
  let open: string | undefined;
  let listScroll = 0;

  const showRun = (route: Route, scroll?: number): void => {
    if (run === null) return;
    document.title = `${report.overview?.agent} · smb-sandbox report`;
    run.show(filtersOf(route));
    if (!run.element.isConnected) {
      fill(main, run.element);
      scrollTo(0, listScroll);
    }
    if (open !== undefined) run.returnTo(open);
    else if (route.section !== undefined) run.revealList();
    if (scroll !== undefined) scrollTo(0, scroll);
    open = undefined;
  };

  const showEpisode = async (route: Route, scroll?: number): Promise<void> => {
    const row = run === null ? report.rows[0] : report.rows.find(({ name }) => name === route.episode);
    const key = hashFor({ ...filtersOf(route), episode: route.episode });
    if (run?.element.isConnected) listScroll = scrollY;
    if (row === undefined) {
      open = undefined;
      return fill(main, notice(`This report has no episode ${route.episode}.`), link({}, "to-list", "← All episodes"));
    }
    let view = views.get(key);
    if (view === undefined) {
      const detail = typeof row.detail === "number" ? await readDetail(row.detail) : undefined;
      // The reader may have gone elsewhere in the meantime.
      if (hashFor(currentRoute()) !== hashFor(route)) return;
      view = episodeView(row, detail, report, filtersOf(route));
      views.set(key, view);
      for (const old of [...views.keys()].slice(0, -VIEWS_KEPT)) views.delete(old);
    }
    open = row.name;
    document.title = `${taskTitle(report, row.task)} · ${episodePlace(row)}`;
    if (!view.element.isConnected) fill(main, view.element);
    view.reveal(route);
    if (scroll !== undefined) scrollTo(0, scroll);
  };

  const show = (): void => {
    const route = currentRoute();
    const scroll = arrive();
    if (run === null || route.episode) showEpisode(route, scroll).catch(showFailure);
    else showRun(route, scroll);
  };

  history.scrollRestoration = "manual";
  addEventListener("hashchange", show);
  addEventListener("keydown", onKey);
  addEventListener("click", (event) => {
    const anchor = event.target instanceof Element ? event.target.closest("a") : null;
    if (anchor === null || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(anchor.hash || "#");
  });
  show();
};

readReport().then(start).catch(showFailure);
