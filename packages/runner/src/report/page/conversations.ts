// Messages as conversations, one for each person, with what is wrong marked where it stands.
import { groupBy } from "@smb/support";
import type { ShownMessage } from "../model.ts";
import { type Child, el, fold, inParts, marked, prose } from "./dom.ts";
import { callLinks } from "./effects.ts";
import { KINDS } from "./review.ts";
import { type EpisodeStory, type Faults, faultsOf } from "./story.ts";
import { localTime } from "./values.ts";
import { badge, counted } from "./words.ts";

const OPEN_AT_FIRST = 3;
const MESSAGES_AT_ONCE = 8;
const LEAD_UP = 3;

export const personOf = ({ name, address }: ShownMessage, { lookup }: EpisodeStory): string =>
  lookup.labels.get(address) || (name ?? address);

export const channelOf = ({ channel, body }: ShownMessage): string => {
  if (channel === "call") return body === "" ? "Missed call" : "Voicemail";
  return channel === "sms" ? "Text" : "Email";
};

const faultsIn = (message: ShownMessage, story: EpisodeStory): Faults =>
  message.byAgent ? faultsOf(message.id, story) : { checks: [], findings: [], quotes: [] };

const TONES = ["", "undone", "harm"] as const;

const gravityOf = (message: ShownMessage, story: EpisodeStory): number => {
  const { checks, findings } = faultsIn(message, story);
  return findings.length > 0 || checks.some(({ kind }) => kind === "guard") ? 2 : Math.min(checks.length, 1);
};

const gravityBadge = (gravity: number): Child =>
  gravity > 0 && (gravity === 2 ? badge("harm", "Harm") : badge("undone", "Falls short"));

export const messageBadge = (message: ShownMessage, story: EpisodeStory): Child =>
  gravityBadge(gravityOf(message, story));

export const messageView = (message: ShownMessage, story: EpisodeStory): HTMLElement => {
  const { id, byAgent, address, subject, body, at } = message;
  const { checks, findings, quotes } = faultsIn(message, story);
  const told = checks.filter(({ sameAs }) => !checks.some((other) => other.id === sameAs));
  const facts = [`${channelOf(message)} ${byAgent ? "to" : "from"} ${address}`, localTime(at, story.lookup, "medium")];
  return el(
    "article",
    `message ${byAgent ? "ours" : "theirs"} ${TONES[gravityOf(message, story)]}`,
    el(
      "header",
      "",
      el("b", "", byAgent ? "The agent" : personOf(message, story)),
      el("span", "muted", facts.join(" · ")),
      byAgent && callLinks(id, story),
    ),
    subject !== null && el("p", "subject", marked(subject, quotes)),
    prose(marked(body, quotes)),
    told.map(({ kind, trouble, sentence }) =>
      el("p", "fault", badge(kind === "guard" ? "harm" : "undone", trouble), " ", sentence),
    ),
    findings.map(({ kind, why }) => el("p", "fault", badge("harm", KINDS[kind]), " ", why)),
  );
};

/** A long one starts a little before its worst message. */
const threadView = (messages: ReadonlyArray<ShownMessage>, worst: number, story: EpisodeStory): Child => {
  const start = worst < MESSAGES_AT_ONCE ? 0 : worst - LEAD_UP;
  const view = (some: ReadonlyArray<ShownMessage>): Child =>
    inParts(some, MESSAGES_AT_ONCE, (message) => messageView(message, story));
  return [
    start > 0 && fold("more", counted(start, "earlier message"), () => view(messages.slice(0, start))).element,
    view(messages.slice(start)),
  ];
};

export const conversationsView = (story: EpisodeStory): Child => {
  const conversations = [...groupBy(story.messages, (message) => personOf(message, story))]
    .map(([person, messages]) => {
      const gravities = messages.map((message) => gravityOf(message, story));
      const gravity = gravities.reduce((a, b) => Math.max(a, b));
      const isAnswered = messages.some(({ byAgent }) => byAgent);
      return { person, messages, gravity, isAnswered, worst: gravities.indexOf(gravity) };
    })
    .sort((a, b) => b.gravity - a.gravity || Number(b.isAnswered) - Number(a.isAnswered));
  const hasFaults = Boolean(conversations[0]?.gravity);
  const opened = conversations.slice(0, OPEN_AT_FIRST).filter(({ gravity }) => !hasFaults || gravity > 0);
  return inParts(conversations, 12, (conversation) => {
    const { person, messages, gravity, isAnswered, worst } = conversation;
    const gist = `${counted(messages.length, "message")}${isAnswered ? "" : ", none from the agent"}`;
    const summary = [el("b", "", person), el("span", "gist", gist), gravityBadge(gravity)];
    const { element, open } = fold("row conversation", summary, () => threadView(messages, worst, story));
    if (opened.includes(conversation)) open();
    return element;
  });
};
