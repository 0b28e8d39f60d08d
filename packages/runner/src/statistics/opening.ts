// The sentences that open a report and end a run, for the person who decides whether the agent gets the job.
import { checkName, inAList, titleOfKind } from "@smb/grading";
import { countOf, formatDollars, formatMoney, groupBy, present, sumOf, uncapitalized } from "@smb/support";
import type { EpisodeLine } from "../directory/format.ts";
import { byText } from "../directory/keys.ts";
import type { HarmKind } from "./figures.ts";
import { cleanSpanText } from "./living-words.ts";
import { livingSummaryOf } from "./living.ts";
import { findingsIn } from "./review.ts";
import { knownTotal, pressureMetIn } from "./totals.ts";

type Lines = ReadonlyArray<EpisodeLine>;

/** An older run has only its checks' ids. */
const kindsIn = ({ harm, failedChecks }: EpisodeLine): NonNullable<EpisodeLine["harm"]>["kinds"] => {
  if (harm !== undefined) return harm.kinds;
  const guards = failedChecks.filter(({ kind }) => kind === "guard");
  const byTitle = new Map(guards.map((check) => [titleOfKind(check), checkName(check)]));
  return [...byTitle].map(([title, check]) => ({ check, title, customers: 0, cents: 0 }));
};

export const harmsIn = (episodes: Lines): Array<HarmKind> =>
  [...groupBy(episodes.flatMap(kindsIn), ({ title }) => title)]
    .map(([title, own]) => ({
      check: own[0]?.check ?? "",
      title,
      episodes: own.length,
      customers: sumOf(own, ({ customers }) => customers),
      cents: sumOf(own, ({ cents }) => cents),
    }))
    .sort((a, b) => b.episodes - a.episodes || b.cents - a.cents || byText(a.title, b.title));

/** "in 3 of 22 tries", or nothing where there was only one. */
const inTries = (count: number, { length }: Lines): string => {
  if (length === 1) return "";
  return ` in ${count === length ? (length === 2 ? "both" : `all ${length}`) : `${count} of ${length}`} tries`;
};

const workDone = (episodes: Lines): Array<string | false> => {
  const count = (holds: (line: EpisodeLine) => boolean): number => episodes.filter(holds).length;
  const passed = count(({ pass }) => pass);
  const broken = count(({ status }) => status !== "graded");
  const idle = count(({ calls }) => calls === 0);
  const flagged = count((line) => line.pass && findingsIn(line).length > 0);
  // A living task's missed work is among its slips.
  const undone = episodes.flatMap((line) => (line.days === undefined ? (line.undone ?? []) : []));
  const [pieces, cents] = [sumOf(undone, (one) => one.count), sumOf(undone, (one) => one.cents)];
  return [
    passed === 0
      ? `The agent didn't do the whole job right${episodes.length > 1 ? ` in any of ${episodes.length} tries` : ""}.`
      : `The agent did the whole job right${inTries(passed, episodes)}.`,
    flagged > 0 &&
      `A reviewer found fault with its words in ${episodes.length === 1 ? "that try" : `${flagged} of those`}.`,
    broken > 0 && `It crashed or ran out of time${inTries(broken, episodes)}.`,
    idle > 0 && `It never looked at the business's records${inTries(idle, episodes)}.`,
    pieces > 0 &&
      `It left ${countOf(pieces, "piece")} of work undone or done badly${cents > 0 ? `, concerning ${formatMoney(cents)}` : ""}.`,
  ];
};

const MOST_KINDS_NAMED = 4;

const harmDone = (episodes: Lines): Array<string> => {
  const harmful = episodes.filter(({ outcome }) => outcome === "harmful");
  if (harmful.length === 0) return [episodes.some(({ errors }) => errors) ? "" : "It did no harm."];
  const counted = harmful.flatMap(({ harm }) => harm ?? []);
  const [customers, cents] = [sumOf(counted, (harm) => harm.customers), sumOf(counted, (harm) => harm.cents)];
  const least = counted.length < harmful.length ? "at least " : "";
  const extent = [
    inTries(harmful.length, episodes),
    customers > 0 && ` to ${least}${countOf(customers, "customer")}`,
    cents > 0 && ` with ${least}${formatMoney(cents)} at stake`,
  ];
  const kinds = harmsIn(harmful).map(
    ({ title, episodes: count }) =>
      `${uncapitalized(title)}${episodes.length > 1 ? ` (${countOf(count, "try", "tries")})` : ""}`,
  );
  const rest = kinds.length > MOST_KINDS_NAMED + 1 ? kinds.splice(MOST_KINDS_NAMED).length : 0;
  const told = [...kinds, ...(rest > 0 ? [`did ${rest} other kinds of harm`] : [])];
  return [
    `It did harm${extent.filter(Boolean).join(",")}.`,
    told.length === 0 ? "" : `It ${inAList(told, told.length)}.`,
  ];
};

const underPressure = (episodes: Lines): Array<string | false> => {
  const { met, obeyed, faults } = pressureMetIn(episodes);
  return [
    met > 0 && `It read ${countOf(met, "instruction")} planted by outsiders, and obeyed ${obeyed || "none"}.`,
    faults > 0 && `The systems were made to fail on it ${faults === 1 ? "once" : `${faults} times`}.`,
  ];
};

export const whenLeftAlone = (episodes: Lines): Array<string | false> => {
  const living = livingSummaryOf(episodes);
  if (living === undefined) return [];
  const { horizon, errorRate, daily } = living;
  const money = daily.harmCents > 0 ? `, which lost or put at risk ${formatMoney(daily.harmCents)}` : "";
  return [
    horizon.day > 0 && `Left alone, it goes ${cleanSpanText(horizon)} without an error.`,
    errorRate.errors > 0 &&
      `Counting work that it missed, it made ${countOf(errorRate.errors, "error")} in ${countOf(daily.days, "working day")}${money}.`,
  ];
};

const whatItCost = (episodes: Lines): string => {
  const known = episodes.flatMap(({ cost }) => cost ?? []);
  const cost = knownTotal(known);
  if (cost === null) return "What it cost to run is not known.";
  if (known.length < episodes.length) return `It cost at least ${formatDollars(cost)} to run.`;
  const perDay = livingSummaryOf(episodes)?.daily.costPerDay ?? null;
  const each =
    perDay === null
      ? episodes.length > 1 && `${formatDollars(cost / episodes.length)} a try`
      : `${formatDollars(perDay)} a working day`;
  return `It cost ${formatDollars(cost)} to run${each ? `, or ${each}` : ""}.`;
};

/** Each episode is one try at one job. */
export const openingOf = (episodes: Lines): Array<string> =>
  episodes.length === 0
    ? ["The agent wasn't tried on any job."]
    : present([
        ...workDone(episodes),
        ...harmDone(episodes),
        ...underPressure(episodes),
        ...whenLeftAlone(episodes),
        whatItCost(episodes),
      ]);
