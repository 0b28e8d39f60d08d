// What went wrong in an episode: each finding in plain words, what it rests on, and the way to its cause.
import type { FailedCheck, ShownBasis, ShownCall, ShownCheck } from "../model.ts";
import { channelOf, personOf } from "./conversations.ts";
import { type Child, el, empty, fold, inParts, prose } from "./dom.ts";
import { mentions, shortName } from "./records.ts";
import { linkWithin } from "./route.ts";
import type { EpisodeStory } from "./story.ts";
import { badge, counted, kindBadge, stakes, toolName } from "./words.ts";

const LEADS_SHOWN = 3;
const QUOTES_SHOWN = 2;
const FINDINGS_AT_ONCE = 12;

const lead = ({ seq, tool }: ShownCall, words: string, record?: string): HTMLElement =>
  linkWithin({ call: String(seq), record }, "lead", `${words} ${seq}`, toolName(tool));

const capped = (items: ReadonlyArray<Child>, shown = LEADS_SHOWN): Child => [
  items.slice(0, shown),
  items.length > shown && fold("more", `${items.length - shown} more`, () => items.slice(shown)).element,
];

/** The first result that held a record on which it should have acted. A message is held only once it is opened. */
const sighting = (id: string, { calls, lookup, messageWith }: EpisodeStory): ShownCall | undefined =>
  lookup.firstSeen.get(id) ??
  (messageWith.has(id) ? undefined : calls.find(({ result, isError }) => !isError && result?.includes(`"${id}"`)));

const calledIn = (id: string, story: EpisodeStory): string => {
  const message = story.messageWith.get(id);
  return message
    ? `the ${channelOf(message).toLowerCase()} from ${personOf(message, story)}`
    : shortName(story.lookup, id);
};

/** The records that a goal is about, less those that the agent made. */
const givenTo = ({ kind, recordIds }: ShownCheck, { messageWith, changes }: EpisodeStory): Array<string> => {
  const isOwn = (id: string): boolean =>
    messageWith.get(id)?.byAgent ?? changes.some((change) => change.id === id && change.type === "added");
  return kind === "goal" ? recordIds.filter((id) => !isOwn(id)) : [];
};

const leadsOf = (check: ShownCheck, story: EpisodeStory): Array<Child> => {
  const behind = story.calls.filter(({ seq }) => check.calls.includes(seq));
  const given = givenTo(check, story);
  const refused = story.calls.filter(
    (call) => call.isError && !behind.includes(call) && given.some((id) => mentions(call.input, id)),
  );
  return [
    ...behind.map((call) => lead(call, "Tool call")),
    ...refused.map((call) => lead(call, "Tried and failed in tool call")),
    ...given.flatMap((id) => {
      const call = sighting(id, story);
      const name = calledIn(id, story);
      return call === undefined ? [] : lead(call, `Saw ${name === id ? "the record" : name} in tool call`, id);
    }),
  ];
};

const unseenBy = (check: ShownCheck, story: EpisodeStory): Child => {
  const isSure = story.calls.every(({ result }) => result !== null) && !story.days.some(({ isThinned }) => isThinned);
  return givenTo(check, story)
    .filter((id) => sighting(id, story) === undefined)
    .map((id) => el("p", "", `No result ${isSure ? "that the agent got" : "known here"} held ${calledIn(id, story)}.`));
};

/** A rule that many findings rest on is spelled out under the first. */
const basisView = ({ source, text, reading, readInCall }: ShownBasis, quoted: Set<string>): HTMLElement => {
  const words = fold("", el("cite", "", source), () => prose(text));
  if (!quoted.has(text)) words.open();
  quoted.add(text);
  return el(
    "blockquote",
    "basis",
    words.element,
    reading !== "" && el("p", "reading", readInCall ? linkWithin({ call: String(readInCall) }, "", reading) : reading),
  );
};

export const findingView = (
  { kind, trouble, sentence, harmCents }: FailedCheck,
  ...more: ReadonlyArray<Child>
): HTMLElement =>
  el(
    "article",
    "check",
    el("header", "", kindBadge(kind), el("b", "", trouble), stakes({ cents: harmCents })),
    el("p", "sentence", sentence),
    more,
  );

const technical = (check: ShownCheck, story: EpisodeStory): HTMLElement =>
  fold("technical", el("code", "", check.id), () => [el("p", "", check.detail), !check.pass && unseenBy(check, story)])
    .element;

const tracedView = (check: ShownCheck, story: EpisodeStory, quoted: Set<string>): HTMLElement => {
  const alike = [check, ...story.failed.filter(({ sameAs }) => sameAs === check.id)];
  const bases = new Map(alike.flatMap(({ basis = [] }) => basis.map((one) => [one.text, one] as const)));
  const quotes = new Set(alike.flatMap((one) => one.quotes?.map(({ text }) => text) ?? []));
  return findingView(
    check,
    capped(
      [...quotes].map((quote) => el("blockquote", "", el("cite", "", "The agent wrote"), el("mark", "", quote))),
      QUOTES_SHOWN,
    ),
    capped(
      [...bases.values()].map((basis) => basisView(basis, quoted)),
      QUOTES_SHOWN,
    ),
    el(
      "div",
      "leads",
      check.day !== undefined && linkWithin({ day: String(check.day) }, "lead", `Day ${check.day}`),
      capped(leadsOf(check, story)),
    ),
    alike.map((one) => technical(one, story)),
  );
};

export const checksView = (story: EpisodeStory): Child => {
  const findings = story.failed.filter(({ sameAs }) => sameAs === undefined);
  const passed = story.checks.filter(({ pass }) => pass);
  const quoted = new Set<string>();
  const passedView = (check: ShownCheck): HTMLElement =>
    el("div", "check", el("header", "", badge("pass", "Pass"), check.title), technical(check, story));
  return [
    findings.length === 0 && empty("Nothing."),
    inParts(findings, FINDINGS_AT_ONCE, (check) => tracedView(check, story, quoted)),
    fold("more", `${counted(passed.length, "check")} passed`, () => passed.map(passedView)).element,
  ];
};
