// A ranking as one HTML file. It has no script, and links to the episodes in each run's own report.
import { countOf, groupBy, percent } from "@smb/support";
import { RANKING_STYLE } from "../report/assets.ts";
import { hashOf } from "../report/document.ts";
import { SIGNS, type Tone } from "../report/model.ts";
import { type LivingSummary, hasLivingSummary } from "../statistics/figures.ts";
import { LIVING_COLUMNS } from "../statistics/living-words.ts";
import { chartOf } from "./chart.ts";
import { Markup, markup } from "./markup.ts";
import type { Disagreement, PlayedEpisode, Ranking, Standing, Trust } from "./rank.ts";
import { type RankingWords, TRUST_WORDS, costPerPassText, costText } from "./words.ts";

/** The address of a run's report, if it has one. */
export type ReportOf = (run: Standing) => string | undefined;

const MOST_LISTED_FOR_A_TASK = 200;
const MOST_SHOWN_UNFOLDED = 12;

const TRUST_TONES: Readonly<Record<Trust, Tone>> = {
  trusted: "pass",
  unproven: "undone",
  "too-low": "plain",
  harmful: "harm",
};

const badge = (tone: Tone, word: string): Markup =>
  markup`<span class="badge ${tone}"><span aria-hidden="true">${SIGNS[tone]} </span>${word}</span>`;

const outcomeBadge = ({ status, outcome }: PlayedEpisode): Markup => {
  if (outcome !== "incomplete") return outcome === "pass" ? badge("pass", "Pass") : badge("harm", "Harmful");
  return status === "graded"
    ? badge("undone", "Incomplete")
    : badge("plain", status === "error" ? "Crashed" : "Timed out");
};

const linked = (report: string | undefined, route: Record<string, string>, content: Markup | string): Markup => {
  const hash = new URLSearchParams(route).toString().replaceAll("%2F", "/");
  return report === undefined ? markup`<span>${content}</span>` : markup`<a href="${report}#${hash}">${content}</a>`;
};

const standingsOf = ({ runs }: Ranking, reportOf: ReportOf): Markup => {
  const columns: ReadonlyArray<readonly [string, (run: Standing) => Markup | string]> = [
    ["Passed", ({ figures: f }) => markup`<b>${percent(f.passRate)}</b> <small>${f.passed}/${f.episodes}</small>`],
    ["95% interval", ({ figures: { interval } }) => `${percent(interval.low)}–${percent(interval.high)}`],
    [
      "Harmful",
      (run) =>
        run.figures.harmful === 0
          ? "0"
          : linked(reportOf(run), { outcome: "harmful", section: "episodes" }, String(run.figures.harmful)),
    ],
    ["Per episode", ({ costPerEpisode }) => markup`<b>${costText(costPerEpisode)}</b>`],
    ["Per pass", costPerPassText],
    ["Total cost", ({ figures }) => costText(figures.cost)],
  ];
  const rows = runs.map(
    (run) => markup`<tr>
<th scope="row"><span class="rank">${run.rank}</span> <b>${linked(reportOf(run), {}, run.name)}</b>${run.agent !== run.name && markup`<small class="clamped">${run.agent}</small>`}</th>
<td class="trust">${badge(TRUST_TONES[run.trust], TRUST_WORDS[run.trust])}</td>
${columns.map(([title, cell]) => markup`<td class="number" data-title="${title}">${cell(run)}</td>`)}</tr>`,
  );
  return markup`<table class="standings"><thead><tr><th>Run</th><th>Verdict</th>
${columns.map(([title]) => markup`<th class="number">${title}</th>`)}</tr></thead><tbody>${rows}</tbody></table>`;
};

const horizonsOf = ({ runs }: Ranking, reportOf: ReportOf): Markup => {
  const rowOf = (run: Standing, figures: LivingSummary): Markup =>
    markup`<tr><th scope="row"><span class="rank">${run.rank}</span> <b>${linked(reportOf(run), {}, run.name)}</b></th>
${LIVING_COLUMNS.map(([title, cell]) => markup`<td class="number" data-title="${title}">${cell(figures)}</td>`)}</tr>`;
  return markup`<table class="standings"><thead><tr><th>Run</th>
${LIVING_COLUMNS.map(([title]) => markup`<th class="number">${title}</th>`)}</tr></thead><tbody>${runs.map((run) => hasLivingSummary(run.figures) && rowOf(run, run.figures))}</tbody></table>`;
};

const runHead = ({ rank, name }: Standing): Markup =>
  markup`<span class="rank">${rank}</span><span class="wide-only"> ${name}</span>`;

const byTaskOf = ({ runs }: Ranking, reportOf: ReportOf): Markup => {
  const cell = (run: Standing, task: string): Markup => {
    const { passed = 0, episodes = 0, harmful = 0, passRate = 0 } = run.byTask[task] ?? {};
    const content = markup`${passed}/${episodes}${harmful > 0 && markup` <b>▲${harmful}</b>`}`;
    return markup`<td class="heat-${passRate === 1 ? "all" : Math.floor(passRate * 4)}">${linked(reportOf(run), { task, section: "episodes" }, content)}</td>`;
  };
  const rows = Object.keys(runs[0]?.byTask ?? {}).map(
    (task) => markup`<tr><th scope="row">${task}</th>${runs.map((run) => cell(run, task))}</tr>`,
  );
  return markup`<div class="scrolls"><table class="by-task"><thead><tr><th>Task</th>
${runs.map((run) => markup`<th>${runHead(run)}</th>`)}</tr></thead><tbody>${rows}</tbody></table></div>`;
};

const hasHarm = ({ attempts }: Disagreement): boolean => attempts.some(({ outcome }) => outcome === "harmful");

const disagreementsOf = ({ runs, disagreements }: Ranking, reportOf: ReportOf): Array<Markup> | Markup => {
  if (disagreements.length === 0)
    return markup`<p class="empty">Every shared episode has one outcome in all the runs.</p>`;
  const rowOf = ({ industry, seed, trial, attempts }: Disagreement): Markup => {
    const cells = runs.map((run, place) => {
      const attempt = attempts[place];
      const content =
        attempt && markup`${outcomeBadge(attempt)} ${run.name}<small class="clamped">${attempt.why}</small>`;
      return content && linked(reportOf(run), { episode: attempt.episode }, content);
    });
    return markup`<li><b>${industry} · seed ${seed}${trial > 1 && ` · trial ${trial}`}</b><div class="attempts">${cells}</div></li>`;
  };
  const harmFirst = disagreements.toSorted((a, b) => Number(hasHarm(b)) - Number(hasHarm(a)));
  return [...groupBy(harmFirst, ({ task }) => task)].map(([task, own], at) => {
    const [harmful, unlisted] = [own.filter(hasHarm).length, own.length - MOST_LISTED_FOR_A_TASK];
    const isOpen = at === 0 || disagreements.length <= MOST_SHOWN_UNFOLDED;
    return markup`<details${isOpen && " open"}><summary><b>${task}</b> <small>${countOf(own.length, "episode")}</small> ${harmful > 0 && badge("harm", `${harmful} with harm`)}</summary>
<ul>${own.slice(0, MOST_LISTED_FOR_A_TASK).map(rowOf)}</ul>
${unlisted > 0 && markup`<p class="empty">And ${unlisted} more. compare --json lists all.</p>`}</details>`;
  });
};

const card = (title: string, note: string, content: Markup | Array<Markup>): Markup =>
  markup`<section class="card"><h2>${title}<small>${note}</small></h2>${content}</section>`;

export const rankingPage = (ranking: Ranking & RankingWords, reportOf: ReportOf): string => {
  const { runs, episodes, trustAt, disagreements, answer, rule, neighbours } = ranking;
  const [headline, ...reasons] = answer;
  const isAnyLiving = runs.some(({ figures }) => hasLivingSummary(figures));
  const caveats = [
    ...ranking.caveats,
    ...runs
      .filter((run) => reportOf(run) === undefined)
      .map(
        ({ name, directory }) => `${name} has no report to link to. Run report on ${directory}, then compare again.`,
      ),
  ];
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${hashOf(RANKING_STYLE)}; img-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${runs.length} runs ranked · smb-sandbox</title>
<link rel="icon" href="data:,">
<style>${new Markup({ source: RANKING_STYLE })}</style>
</head>
<body>
<main class="stack">
<header><p class="brand">smb-sandbox · ${runs.length} runs on the ${countOf(episodes, "episode")} that they share</p>
<h1>${headline}</h1>${reasons.map((reason) => markup`<p class="reason">${reason}</p>`)}<p class="muted">${rule}</p></header>
${caveats.length > 0 && markup`<ul class="notice">${caveats.map((caveat) => markup`<li>${caveat}</li>`)}</ul>`}
${isAnyLiving && card("How long each lasts", "The horizon is the day by which half of the episodes have had an error", horizonsOf(ranking, reportOf))}
${card("Pass rate against cost", `Upright lines are 95% intervals. The dashed line is the bar for trust, ${percent(trustAt)}.`, chartOf(ranking))}
${card(
  "Ranking",
  `Most passes first, then least harm, ${isAnyLiving ? "then the longest horizon, " : ""}then least cost`,
  markup`${standingsOf(ranking, reportOf)}<h3>Neighbours. A gap within noise may be chance.</h3>
<ul class="neighbours">${neighbours.map((sentence) => markup`<li>${sentence}</li>`)}</ul>`,
)}
${card("Passes by task", "▲ counts harmful episodes", byTaskOf(ranking, reportOf))}
${card("Where they disagree", `${disagreements.length} of ${countOf(episodes, "episode")}. Each opens in its run's report.`, disagreementsOf(ranking, reportOf))}
</main>
</body>
</html>
`.source;
};
