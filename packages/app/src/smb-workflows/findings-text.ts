// What went wrong, in plain words, as a terminal shows it.
import { type Basis, type Check, checkName, readingOf, sentenceOf, titleOf } from "@smb/grading";
import type { EpisodeLine, Summary } from "@smb/runner";
import { countOf, cutTo, formatMoney } from "@smb/support";
import { printable } from "../cli/index.ts";

type Failed = EpisodeLine["failedChecks"][number];

const MOST_LISTED = 5;
const LONGEST_QUOTE = 300;

const isTold = ({ sameAs }: Pick<Failed, "sameAs">): boolean => sameAs === undefined;

const onOneLine = (text: string): string => printable(cutTo(LONGEST_QUOTE, text.replace(/\s+/g, " ").trim()));

/** An episode's gravest finding, for its line as the run goes on. */
export const whatWentWrong = ({ status, stopped, failedChecks, errors }: EpisodeLine): string => {
  if (status !== "graded") return stopped ?? status;
  const told = failedChecks.filter(isTold);
  const first = told.find(({ kind }) => kind === "guard") ?? told[0];
  const others = (errors ?? told.length) - 1;
  const rest = others > 0 ? ` (${countOf(others, "other finding")})` : "";
  return first === undefined ? "" : onOneLine(sentenceOf(first)) + rest;
};

/** The checks that fail most, harm first, each with one finding. One that only repeats others is left out. */
export const commonestFindings = (
  { failingChecks, byTask, taskTitles }: Summary,
  episodes: ReadonlyArray<EpisodeLine>,
): string => {
  const listed = failingChecks
    .toSorted((a, b) => Number(b.kind === "guard") - Number(a.kind === "guard"))
    .flatMap(({ task, check, title, episodes: count }) => {
      const isExample = (one: Failed): boolean => checkName(one) === check && isTold(one);
      const example = episodes.find((one) => one.task === task && one.failedChecks.some(isExample));
      const found = example?.failedChecks.find(isExample);
      if (found === undefined) return [];
      const heading = `${title}, in ${count} of ${byTask[task]?.episodes} at "${taskTitles[task] ?? task}"  [${check}]`;
      return `  ${printable(heading)}\n      ${onOneLine(sentenceOf(found))}`;
    });
  const rest = listed.splice(MOST_LISTED).length;
  const more = rest > 0 ? [`  The report has ${rest} more.`] : [];
  return listed.length === 0 ? "" : ["What went wrong most, with an example of each:", ...listed, ...more].join("\n");
};

/** The call in which the agent first read something, where that is known. */
export type Reader = (basis: Basis) => Basis["readInCall"];

/** One line for a check that held. Under one that failed: what happened, and what it rests on. */
export const checkLines = (check: Check, readIn: Reader, when = ""): Array<string> => {
  const { pass, id, calls, sameAs, harmCents = 0, basis = [] } = check;
  const heading = `  ${pass ? "ok  " : "FAIL"}  ${when}${titleOf(check)}  [${id}]`;
  if (pass) return [heading];
  const besides = [
    harmCents > 0 && `${formatMoney(harmCents)} at stake`,
    calls.length > 0 && `${calls.length === 1 ? "call" : "calls"} ${calls.join(", ")}`,
  ].filter(Boolean);
  const quoted = basis.map((one) =>
    [`${one.source}: "${onOneLine(one.text)}"`, readingOf({ ...one, readInCall: readIn(one) }, calls)].join(" ").trim(),
  );
  const body =
    sameAs === undefined
      ? [`${sentenceOf(check)}${besides.length > 0 ? ` (${besides.join("; ")})` : ""}`, ...quoted]
      : [`As under ${sameAs}.`];
  return [heading, ...body.map((line) => `        ${line}`)];
};
