// How long an agent lasts in a living company, as a terminal shows it.
import { type EpisodeLine, type Figures, LIVING_COLUMNS, OWNERS_QUESTIONS, type Summary } from "@smb/runner";
import { episodeName, hasLivingSummary } from "@smb/runner";
import { countOf } from "@smb/support";
import { formatTable, lines, paragraphs } from "../cli/index.ts";

const HORIZON_MEANS = "The horizon is the day by which half of the episodes have had an error.";

/** A row for each that has living episodes. */
export const livingTable = (title: string, named: ReadonlyArray<readonly [string, Figures]>): string => {
  const rows = named.flatMap(([name, figures]) =>
    hasLivingSummary(figures) ? [[name, ...LIVING_COLUMNS.map(([, cell]) => cell(figures))]] : [],
  );
  const titles = [title, ...LIVING_COLUMNS.map(([name]) => name.toUpperCase())];
  const table = formatTable([titles, ...rows], `l${"r".repeat(LIVING_COLUMNS.length)}`);
  return rows.length === 0 ? "" : `${table}\n${HORIZON_MEANS}`;
};

const rangeOf = (counts: ReadonlyArray<number>): string =>
  [...new Set([Math.min(...counts), Math.max(...counts)])].join(" to ");

const limitsText = (episodes: ReadonlyArray<EpisodeLine>): string => {
  const full = episodes.filter(({ limit, cutShifts }) => limit === "context" && cutShifts === undefined);
  const done = `${rangeOf(full.map(({ daysWorked = 0 }) => daysWorked))} of ${rangeOf(full.map(({ days = 0 }) => days))}`;
  const cut = episodes.filter(({ cutShifts }) => cutShifts !== undefined);
  const shifts = cut.flatMap(({ cutShifts = [] }) => cutShifts).length;
  return lines([
    full.length > 0 &&
      `The model ran out of context in ${countOf(full.length, "episode")}, with ${done} days done. --restart daily gives it a new conversation each morning.`,
    shifts > 0 &&
      `A limit stopped the agent on ${countOf(shifts, "day")}, and the runner ended the day. The first was day ${cut[0]?.cutShifts?.[0]} of ${cut[0] && episodeName(cut[0])}.`,
  ]);
};

/** Empty without a living task. */
export const livingText = ({ answers, byTask, overall }: Summary, episodes: ReadonlyArray<EpisodeLine>): string => {
  if (answers === undefined) return "";
  const tasks = Object.entries(byTask).filter(([, figures]) => hasLivingSummary(figures));
  const asked = Object.entries(OWNERS_QUESTIONS).map(([name, question]) => [
    question,
    answers[name as keyof typeof answers],
  ]);
  return paragraphs([
    livingTable("TASK", tasks.length > 1 ? [...tasks, ["all", overall]] : tasks),
    formatTable(asked),
    limitsText(episodes),
  ]);
};
