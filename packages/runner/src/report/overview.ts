// The run as a whole, as the page takes it.
import { countOf, groupBy, present, sumOf } from "@smb/support";
import * as Effect from "effect/Effect";
import { type RunDirectory, readTranscript } from "../directory/read.ts";
import { type Summary, byGroup, figuresOver, tellingChecksOf } from "../statistics/summary.ts";
import { failedChecksOf, shortened } from "./episodes.ts";
import { type Overview, type Silence, type Trouble, endOf, worstFirst } from "./model.ts";

const factsOf = (
  { manifest: { settings, versions, createdAt, parts }, episodes }: RunDirectory,
  { label, agent, judges = [] }: Summary,
): Array<string> =>
  present([
    label !== undefined && agent,
    settings.agent.scripted && "Scripted agent, not a model",
    countOf(episodes.length, "episode"),
    countOf(new Set(episodes.map(({ seed }) => seed)).size, "seed"),
    `${settings.size} companies`,
    settings.adapter && "tools through an adapter",
    settings.shard && `shard ${settings.shard.index} of ${settings.shard.count}`,
    parts && `merged from ${countOf(parts.length, "run")}`,
    `${createdAt.slice(0, 16).replace("T", " ")} UTC`,
    `version ${versions.smbSandbox}`,
    ...judges.map((judge) => `reviewed by ${judge}`),
  ]);

export const silenceIn = Effect.fnUntraced(function* (run: RunDirectory) {
  const silent = run.episodes.filter(({ calls }) => calls === 0);
  const first = silent.find(({ stopped }) => stopped !== null) ?? silent[0];
  if (first === undefined) return null;
  const transcript = yield* Effect.orElseSucceed(readTranscript(run, first), () => undefined);
  return { episodes: silent.length, stopped: first.stopped, stderr: endOf(transcript?.output?.stderr) };
});

const troublesOf = ({ episodes }: RunDirectory, { harms, failingChecks }: Summary): Array<Trouble> => {
  const found = episodes.flatMap((line) =>
    failedChecksOf({ ...line, failedChecks: tellingChecksOf(line) }).map((finding) => ({
      ...finding,
      task: line.task,
    })),
  );
  const byTitle = groupBy(worstFirst(found), ({ trouble }) => trouble);
  const cut = new Set(
    episodes.flatMap(({ task, errors = 0, failedChecks }) => (errors > failedChecks.length ? task : [])),
  );
  const exampleIn = (own: typeof found = []): string => shortened(own[0]?.sentence ?? "");
  const undone = failingChecks.flatMap((one) => {
    const own = byTitle.get(one.title)?.filter(({ task }) => task === one.task) ?? [];
    // One with no finding of its own is told under another title.
    if (one.kind === "guard" || own.length === 0) return [];
    const cents = sumOf(own, ({ harmCents = 0 }) => harmCents);
    return { ...one, cents, isLeast: cut.has(one.task), example: exampleIn(own) };
  });
  return [
    ...harms.map((harm) => ({ ...harm, kind: "guard" as const, example: exampleIn(byTitle.get(harm.title)) })),
    ...undone.sort((a, b) => b.cents - a.cents),
  ];
};

export const overviewOf = (run: RunDirectory, summary: Summary, silence: Silence | null): Overview => ({
  ...summary,
  silence,
  mostDays: run.episodes.reduce((most, { days = 0 }) => Math.max(most, days), 0),
  troubles: troublesOf(run, summary),
  agent: summary.label ?? summary.agent,
  facts: factsOf(run, summary),
  byTaskAndIndustry: byGroup(
    run.episodes,
    ({ task }) => task,
    (own) => byGroup(own, ({ industry }) => industry, figuresOver),
  ),
});
