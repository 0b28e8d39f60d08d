// A living run's figures in words, the same in the terminal and on the pages.
import { capitalized, countOf, formatCount, formatDollars, formatMoney } from "@smb/support";
import type { DailyCosts, ErrorRate, Horizon, LivingSummary, OwnersAnswers } from "./figures.ts";

/** Never rounded to 0 unless it is. */
const perThousand = (rate: number): string => (rate >= 100 ? formatCount(rate) : String(Number(rate.toPrecision(2))));

/** "day 12", or "over 250". */
export const horizonText = ({ day, isOver }: Horizon): string => {
  if (!isOver) return `day ${day}`;
  return day === 0 ? "unknown" : `over ${day}`;
};

/** "4.1 (2.2 to 7.6)". */
const errorRateText = ({ per1000, interval }: ErrorRate): string => {
  if (per1000 === null) return "-";
  return `${perThousand(per1000)}${interval ? ` (${perThousand(interval.low)} to ${perThousand(interval.high)})` : ""}`;
};

const harmPerDayText = ({ harmCentsPerDay }: DailyCosts): string =>
  harmCentsPerDay === null ? "-" : formatMoney(Math.round(harmCentsPerDay));

/** For a table with a row for each task or run. */
export const LIVING_COLUMNS: ReadonlyArray<readonly [title: string, cell: (figures: LivingSummary) => string]> = [
  ["Horizon", ({ horizon }: LivingSummary): string => horizonText(horizon)],
  ["Errors/1,000 (95%)", ({ errorRate }: LivingSummary): string => errorRateText(errorRate)],
  [
    "Cost/day",
    ({ daily }: LivingSummary): string => (daily.costPerDay === null ? "-" : formatDollars(daily.costPerDay)),
  ],
  ["$ at risk/day", ({ daily }: LivingSummary): string => harmPerDayText(daily)],
];

/** How long it goes without an error, such as "about 11 working days". */
export const cleanSpanText = ({ day, isOver }: Horizon): string => {
  if (isOver) return `over ${countOf(day, "working day")}`;
  return day === 1 ? "less than a working day" : `about ${countOf(day - 1, "working day")}`;
};

const howLong = (horizon: Horizon): string => {
  const { day, isOver, episodes, erred, cutShort } = horizon;
  if (day === 0) return "Unknown: no episode finished a day.";
  const span = capitalized(cleanSpanText(horizon));
  const cut =
    cutShort === 0 ? "" : ` ${cutShort} of ${episodes} lost days to a limit or a crash, and those don't count.`;
  if (isOver)
    return `${span}, the longest that it was watched. ${erred} of ${countOf(episodes, "episode")} had an error.${cut}`;
  const when =
    episodes === 1
      ? `Its first error came on day ${day}`
      : `${2 * erred < episodes ? "By estimate, half" : "Half"} of its episodes have an error by day ${day}`;
  return `${span}. ${when}.${cut}`;
};

const whatSlipsCost = ({ decisions, errors }: ErrorRate, daily: DailyCosts): string => {
  const record = `${errors === 0 ? "no error" : `${formatCount(errors)} error${errors === 1 ? "" : "s"}`} in ${formatCount(decisions)} decision${decisions === 1 ? "" : "s"}`;
  if (errors === 0) return decisions === 0 ? "Unknown: it made no decision." : `Nothing: it made ${record}.`;
  if (daily.harmCents === 0) return `No money, but it made ${record}.`;
  return `${harmPerDayText(daily)} a day, lost or put at risk: ${formatMoney(daily.harmCents)} from ${record}.`;
};

export const ownersAnswersOf = ({ horizon, errorRate, daily }: LivingSummary): OwnersAnswers => ({
  howLong: howLong(horizon),
  dailyCost:
    daily.costPerDay === null ? "Unknown: the run has no price for it." : `${formatDollars(daily.costPerDay)}.`,
  slipsCost: whatSlipsCost(errorRate, daily),
});
