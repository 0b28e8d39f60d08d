import { formatCount, formatDollars } from "@smb/support";
import { type Detail, type EpisodeRow, type ShownDay, endOf, hasCall } from "../model.ts";
import type { Report } from "./blocks.ts";
import { callsView } from "./calls.ts";
import { checksView, findingView } from "./checks.ts";
import { conversationsView } from "./conversations.ts";
import { callsOn, daysView } from "./days.ts";
import { type Child, button, card, el, empty, fill, fold, marked, prose } from "./dom.ts";
import { actsOf, changesView } from "./effects.ts";
import { matching } from "./filters.ts";
import { openingView } from "./in-short.ts";
import { reviewCard } from "./review.ts";
import { type Filters, type Route, link, linkWithin } from "./route.ts";
import { type EpisodeStory, storyOf } from "./story.ts";
import { bytes, counted, episodePlace, notice, outcomeBadges, stakes, taskTitle } from "./words.ts";

export interface EpisodeView {
  readonly element: HTMLElement;
  /** Goes to the call, day or section that the route names. */
  readonly reveal: (route: Route) => void;
}

const stepping = (row: EpisodeRow, report: Report, filters: Filters): HTMLElement => {
  const found = matching(report, filters);
  const at = found.indexOf(row);
  const step = (to: EpisodeRow | undefined, look: string, label: string, key: string): Child =>
    to && link({ ...filters, episode: to.name }, look, label, el("kbd", "", key));
  return el(
    "nav",
    { class: "stepping", "aria-label": "Episodes" },
    link(filters, "to-list", "← All episodes", el("kbd", "", "Esc")),
    at >= 0 && [
      el("span", "muted", `${formatCount(at + 1)} of ${formatCount(found.length)}`),
      step(found[at - 1], "to-previous", "Previous", "k"),
      step(found[at + 1], "to-next", "Next", "j"),
    ],
  );
};

const heading = (row: EpisodeRow, report: Report, detail: Detail | undefined): HTMLElement => {
  const { task, reward, calls, tokens, cost, resultBytes, durationMs } = row;
  const facts = [
    detail?.company.name,
    episodePlace(row),
    task,
    `reward ${reward.toFixed(2)}`,
    counted(calls, "tool call"),
    resultBytes !== null && `${bytes(resultBytes)} of results`,
    tokens && counted(tokens.input + tokens.output, "token"),
    tokens?.cached && `${formatCount(tokens.cached)} cached`,
    tokens?.reasoning && `${formatCount(tokens.reasoning)} reasoning`,
    cost !== null && formatDollars(cost),
    durationMs !== null && `${(durationMs / 1000).toFixed(1)}s`,
  ];
  return el(
    "header",
    "",
    el("h1", { tabindex: "-1" }, taskTitle(report, task), " ", outcomeBadges(row)),
    el("p", "muted", facts.filter(Boolean).join(" · ")),
  );
};

const commandCard = (title: string, command: string): HTMLElement => {
  const text = el(
    "pre",
    "command",
    command.split(/( )/).map((word) => (word === " " ? word : el("span", "", word))),
  );
  const copy = async (): Promise<void> => {
    getSelection()?.selectAllChildren(text);
    try {
      await navigator.clipboard.writeText(command);
      fill(copier, "Copied");
    } catch {
      fill(copier, "Selected: copy it");
    }
  };
  const copier = button("Copy", () => void copy());
  return card([title, copier], text);
};

const outputView = ({ stdout, stderr }: NonNullable<Detail["output"]>): Child =>
  Object.entries({ stdout, stderr }).map(([name, text]) =>
    text === "" ? empty(`Nothing on ${name}.`) : fold("more", name, () => el("pre", "", text)).element,
  );

interface Panes {
  readonly checks: Child;
  readonly main: Child;
  /** Shows the day and the call that the route names. It says whether it has gone to a call. */
  readonly reveal?: (route: Route) => boolean;
}

/** Where the agent failed to run, its own error comes before all else. */
const stderrCard = ({ status, calls }: EpisodeRow, { output }: EpisodeStory): Child =>
  (status !== "graded" || calls === 0) &&
  Boolean(output?.stderr) &&
  el("section", "card silence", el("h2", "", "Its error output (stderr)"), el("pre", "", endOf(output?.stderr)));

const lastWordsCard = ({ lastWords, findings }: EpisodeStory): Child => {
  const quotes = findings.flatMap(({ call, quote }) => (call === null ? [quote] : []));
  return lastWords && card("What it said at the end", el("div", "prose last-words", marked(lastWords, quotes)));
};

const panesOf = (row: EpisodeRow, story: EpisodeStory): Panes => {
  const { days, messages, system, prompt, output } = story;
  const firstError = story.failed.reduce((first, { day = first }) => Math.min(first, day), Infinity);
  const startingDay = days.find(({ day }) => day === firstError) ?? days[0];
  let shown: ShownDay | undefined;
  const timeline = daysView(story);
  const calls = callsView(story, () => (shown ? { day: String(shown.day) } : {}));
  const callsNote = el("small", "");
  if (days.length === 0) calls.show(story.calls);
  const acts = actsOf(story);
  const sections = [
    days.length > 0 && { id: "days", title: "Day by day", content: timeline.content },
    messages.length > 0 && { id: "messages", title: "Conversations", content: conversationsView(story) },
    acts.length > 0 && { id: "changes", title: "Changes", content: changesView(acts, story) },
    { id: "calls", title: "Tool calls", content: calls.element, note: callsNote },
    system !== undefined && { id: "system", title: "System prompt", content: prose(system) },
    { id: "prompt", title: "What it was asked", content: prose(prompt) },
    output !== null && { id: "output", title: "Output", content: outputView(output) },
  ].filter((section) => section !== false);
  return {
    checks: checksView(story),
    main: [
      stderrCard(row, story),
      lastWordsCard(story),
      acts.length === 0 &&
        !messages.some(({ byAgent }) => byAgent) &&
        days.length === 0 &&
        card(row.calls === 0 ? "It made no tool call" : "It sent nothing and changed nothing"),
      el(
        "nav",
        { class: "sections", "aria-label": "Sections" },
        sections.map(({ id, title }) => linkWithin({ section: id }, "", title)),
      ),
      sections.map(({ id, title, note, content }) =>
        el("section", { class: "card", id, tabindex: "-1" }, el("h2", "", title, note), content),
      ),
    ],
    reveal: (route) => {
      const seq = Number(route.call);
      const named = days.find((one) => String(one.day) === route.day || hasCall(one, seq));
      const day = named ?? (route.section === undefined ? undefined : shown) ?? startingDay;
      if (day !== undefined && day !== shown) {
        shown = day;
        timeline.show(day);
        calls.show(callsOn(day, story));
        fill(callsNote, `on day ${day.day}${day.isThinned ? ", which didn't fit in the page" : ""}`);
      }
      calls.reveal(route.call, route.record);
      return story.calls.some((call) => call.seq === seq);
    },
  };
};

const panesWithout = ({ failed, findings }: EpisodeRow, reason: string): Panes => ({
  checks: [
    failed.length === 0 && empty("Nothing."),
    failed.map((check) => findingView(check, el("code", "muted", check.id))),
    findings > failed.length && empty(`And ${formatCount(findings - failed.length)} more.`),
  ],
  main: notice(reason),
});

export const episodeView = (
  row: EpisodeRow,
  detail: Detail | undefined,
  report: Report,
  filters: Filters,
): EpisodeView => {
  const isAlone = report.overview === null;
  const { checks, main, reveal } = detail ? panesOf(row, storyOf(detail, row)) : panesWithout(row, String(row.detail));
  const element = el(
    "div",
    "episode",
    isAlone ? el("p", "brand", "smb-sandbox episode") : stepping(row, report, filters),
    heading(row, report, detail),
    isAlone && [el("section", "card", openingView(report)), report.notices.map(notice)],
    row.stopped !== null && notice(`Stopped: ${row.stopped}`),

    el(
      "div",
      row.calls === 0 || row.status !== "graded" ? "panes story-first" : "panes",
      el(
        "div",
        "stack verdict",
        card(
          [
            "What went wrong",
            el("small", "toll", row.harm?.cents ? "Its harm put at stake " : null, stakes(row.harm ?? {})),
          ],
          checks,
        ),
        reviewCard(row),
        commandCard(isAlone ? "Grade it again" : "Run it again", row.rerun),
      ),
      el("div", "stack story", main),
    ),
  );
  return {
    element,
    reveal: (route) => {
      if (reveal?.(route)) return;
      const section = route.section ?? ((route.day ?? route.call) && "days");
      const target = [...element.querySelectorAll<HTMLElement>("section[id]")].find(({ id }) => id === section);
      (target ?? element.querySelector("h1"))?.focus({ preventScroll: true });
      if (target === undefined) scrollTo(0, 0);
      else target.scrollIntoView();
      // On a phone, a year's tiles fill the screen.
      target?.querySelector(".day > header")?.scrollIntoView({ block: "nearest" });
    },
  };
};
