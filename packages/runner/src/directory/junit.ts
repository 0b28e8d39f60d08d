import { sentenceOf } from "@smb/grading";
import { groupBy, sumOf } from "@smb/support";
import { findingText, findingsIn, isReviewed, whyUnreviewed } from "../statistics/review.ts";
import type { EpisodeKey, EpisodeLine } from "./format.ts";
import { episodeName } from "./keys.ts";
import type { RunDirectory } from "./read.ts";

/** XML 1.0 can't carry these even as references: most control characters, lone surrogates, U+FFFE and U+FFFF. */
const NOT_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

const escaped = (text: string, special: RegExp): string =>
  text.replace(NOT_XML, "\uFFFD").replace(special, (character) => `&#${character.charCodeAt(0)};`);

const element = (name: string, attributes: Record<string, string | number>, content = ""): string => {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escaped(String(value), /[&<>"\t\n\r]/g)}"`,
  );
  return content === "" ? `<${name}${written.join("")}/>` : `<${name}${written.join("")}>${content}</${name}>`;
};

const onLines = (elements: ReadonlyArray<string>): string => `\n${elements.join("\n")}\n`;

const secondsOf = (episodes: ReadonlyArray<EpisodeLine>): string =>
  (sumOf(episodes, ({ durationMs }) => durationMs) / 1000).toFixed(3);

interface Fault {
  readonly name: "failure" | "error";
  readonly type: string;
  readonly message: string;
}

/** In a run that has a reviewer, only an episode that it cleared is without one. */
const faultOf = (episode: EpisodeLine, hasReviewer: boolean): Fault | undefined => {
  const { status, pass, outcome, stopped, failedChecks } = episode;
  if (status !== "graded") return { name: "error", type: status, message: stopped ?? status };
  if (!pass) return { name: "failure", type: outcome, message: failedChecks.map(({ id }) => id).join(", ") };
  const [finding] = findingsIn(episode);
  if (finding !== undefined) return { name: "failure", type: "review", message: findingText(finding) };
  if (!hasReviewer || isReviewed(episode)) return undefined;
  return { name: "error", type: "unreviewed", message: whyUnreviewed(episode) ?? "" };
};

type FaultOf = (episode: EpisodeLine) => Fault | undefined;

const faultElement = (episode: EpisodeLine, { name, ...attributes }: Fault): string => {
  const { stopped, failedChecks, review, files, rerun } = episode;
  const body = [
    ...(stopped === null ? [] : [stopped]),
    ...failedChecks.map((check) => `${check.id}: ${sentenceOf(check)}`),
    ...findingsIn(episode).map(findingText),
    ...(review?.problem ? [`Unreviewed: ${review.problem}`] : []),
    ...(files === null ? [] : [`State: ${files.state}`, `Transcript: ${files.transcript}`]),
    `Rerun: ${rerun}`,
  ];
  return element(name, attributes, escaped(body.join("\n"), /[&<>\r]/g));
};

const testCaseOf = (episode: EpisodeKey | EpisodeLine, faultIn: FaultOf): string => {
  const names = { classname: episode.task, name: episodeName(episode) };
  if (!("status" in episode))
    return element("testcase", names, element("skipped", { message: "the company has no work for this task" }));
  const fault = faultIn(episode);
  return element("testcase", { ...names, time: secondsOf([episode]) }, fault && faultElement(episode, fault));
};

const countsOf = (all: ReadonlyArray<EpisodeKey | EpisodeLine>, faultIn: FaultOf): Record<string, string | number> => {
  const played = all.filter((episode) => "status" in episode);
  return {
    tests: all.length,
    failures: played.filter((episode) => faultIn(episode)?.name === "failure").length,
    errors: played.filter((episode) => faultIn(episode)?.name === "error").length,
    skipped: all.length - played.length,
    time: secondsOf(played),
  };
};

/** A suite for each task, and a test case for each episode. */
export const junitOf = ({ episodes, leftOut }: Pick<RunDirectory, "episodes" | "leftOut">): string => {
  const all = [...episodes, ...leftOut];
  const hasReviewer = episodes.some(({ review }) => review !== undefined);
  const faultIn: FaultOf = (episode) => faultOf(episode, hasReviewer);
  const suites = [...groupBy(all, ({ task }) => task)].map(([name, own]) =>
    element(
      "testsuite",
      { name, ...countsOf(own, faultIn) },
      onLines(own.map((episode) => testCaseOf(episode, faultIn))),
    ),
  );
  const root = element("testsuites", { name: "smb-sandbox", ...countsOf(all, faultIn) }, onLines(suites));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`;
};
