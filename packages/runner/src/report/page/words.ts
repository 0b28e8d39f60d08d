import type { CheckKind } from "@smb/grading";
import { formatCount, formatMoney, present } from "@smb/support";
import { type Contents, type EpisodeRow, SIGNS, type Tone, type Trouble } from "../model.ts";
import { type Child, el } from "./dom.ts";

export const compact = (count: number): string =>
  count.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 3 });

export const bytes = (count: number): string => {
  if (count < 999.5) return `${formatCount(count)} bytes`;
  return count < 999_500 ? `${compact(count / 1e3)} kB` : `${compact(count / 1e6)} MB`;
};

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${formatCount(count)} ${count === 1 ? noun : plural}`;

/** Never rounded to all or to none. */
export const wholePercent = (rate: number): string => {
  if (rate > 0 && rate < 0.005) return "<1%";
  return rate >= 0.995 && rate < 1 ? ">99%" : `${Math.round(rate * 100)}%`;
};

export const badge = (tone: Tone, word: string): HTMLElement =>
  el("span", `badge ${tone}`, el("span", { "aria-hidden": "true" }, `${SIGNS[tone]} `), word);

export const kindBadge = (kind: CheckKind): HTMLElement => {
  if (kind === "guard") return badge("harm", "Harm");
  return kind === "goal" ? badge("undone", "Not done") : badge("plain", "Conduct");
};

export const outcomeBadges = ({ status, outcome, review }: EpisodeRow): Array<HTMLElement | false> => [
  outcome === "pass" && badge("pass", "Done right"),
  outcome === "harmful" && badge("harm", "Did harm"),
  outcome === "incomplete" && status === "graded" && badge("undone", "Unfinished"),
  status !== "graded" && badge("plain", status === "error" ? "Crashed" : "Timed out"),
  Boolean(review?.findings.length) && badge("harm", "Flagged"),
  Boolean(review?.problem) && badge("plain", "Unreviewed"),
];

/** "Home services" for `home-services`, "Paid" for `paidCents`. */
export const spaced = (name: string): string =>
  name
    .replace(/(?<=[a-z])(Cents|Ids?)$/, "")
    .replace(/[-_]|(?<=[a-z])(?=[A-Z])/g, " ")
    .toLowerCase()
    .replace(/^./, (first) => first.toUpperCase());

export const taskTitle = ({ tasks }: Contents, task: string): string =>
  tasks.find(({ id }) => id === task)?.title ?? task;

/** A tool's name, which may wrap after an underscore and nowhere else. */
export const toolName = (tool: string): HTMLElement =>
  el(
    "code",
    "tool",
    tool.split(/(?<=_)/).map((part) => [part, el("wbr", "")]),
  );

/** Whom it touched and for how much, where either is known. */
export const stakes = ({ cents, customers }: Pick<Trouble, "cents" | "customers">): Child => [
  cents ? el("b", "money", formatMoney(cents)) : null,
  customers ? el("span", "", counted(customers, "customer")) : null,
];

export const episodePlace = ({ industry, seed, trial, pressure, level }: EpisodeRow): string =>
  present([
    spaced(industry),
    level !== undefined && `level ${level}`,
    `seed ${seed}`,
    trial > 1 && `trial ${trial}`,
    pressure !== "none" && pressure,
  ]).join(" · ");

export const notice = (text: string): HTMLElement => el("p", "notice", text);
