// A living episode day by day: all its days at a glance, and one of them as it went.
import { formatDay, formatShortDay, groupBy } from "@smb/support";
import { type ShownCall, type ShownCheck, type ShownDay, type ShownMessage, hasCall } from "../model.ts";
import { channelOf, messageBadge, messageView, personOf } from "./conversations.ts";
import { type Child, el, empty, fill, fold, inParts } from "./dom.ts";
import { linkWithin } from "./route.ts";
import { type EpisodeStory, blamedOn, sentBy } from "./story.ts";
import { inputGist, localTime } from "./values.ts";
import { badge, counted, kindBadge, notice, spaced, stakes } from "./words.ts";

const MOST_DAYS_WITH_WORDS = 10;
const EVENTS_AT_ONCE = 25;

interface Event {
  readonly at: string;
  readonly byAgent: boolean;
  readonly summary: Child;
  readonly message?: ShownMessage;
  readonly seq?: number;
}

const messageEvent = (message: ShownMessage, story: EpisodeStory): Event => ({
  at: message.at,
  byAgent: message.byAgent,
  message,
  summary: [
    el(
      "span",
      "what",
      `${channelOf(message)} ${message.byAgent ? "to" : "from"} `,
      el("b", "", personOf(message, story)),
    ),
    el("span", "gist", message.body.slice(0, 200)),
    messageBadge(message, story),
  ],
});

/** Only what left a mark on the business. An act's own words tell of the whole episode, so they fit only a lone call. */
const callEvents = (call: ShownCall, story: EpisodeStory): Array<Event> => {
  const sent = sentBy(call, story);
  if (sent.length > 0) return sent.map((message) => messageEvent(message, story));
  if (call.changedIds.length === 0 || call.tool.startsWith("office_")) return [];
  const [blamed] = blamedOn(call.seq, story);
  const act = story.acts?.find(({ calls }) => calls.length === 1 && calls[0] === call.seq);
  const words = act?.text ?? [
    el("b", "", spaced(call.tool.replace(/^[^_]*_/, ""))),
    ` ${inputGist(call.input, story.lookup)}`,
  ];
  const summary = [el("span", "act", words), blamed && kindBadge(blamed.kind)];
  return [{ at: call.at, byAgent: true, seq: call.seq, summary }];
};

const eventView = ({ at, byAgent, summary, message, seq }: Event, story: EpisodeStory): HTMLElement => {
  const look = `row event ${byAgent ? "ours" : "theirs"}`;
  const line = [el("time", "", localTime(at, story.lookup)), el("span", "who", byAgent ? "Agent" : "Came in"), summary];
  if (message !== undefined) return fold(look, line, () => messageView(message, story)).element;
  return el("div", look, seq === undefined ? el("div", "", line) : linkWithin({ call: String(seq) }, "", line));
};

export const callsOn = (day: ShownDay, { calls }: EpisodeStory): Array<ShownCall> =>
  calls.filter(({ seq }) => hasCall(day, seq));

const dayView = (day: ShownDay, errors: ReadonlyArray<ShownCheck>, story: EpisodeStory): Child => {
  const arrivals = day.arrived.map(({ at, id, about }): Event => {
    const message = story.messageWith.get(id);
    return message ? messageEvent(message, story) : { at, byAgent: false, summary: el("span", "act", about) };
  });
  const events = [...arrivals, ...callsOn(day, story).flatMap((call) => callEvents(call, story))];
  events.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const step = (to: number, label: string): Child =>
    to >= 1 && to <= story.days.length && linkWithin({ day: String(to) }, "", label);
  return [
    el(
      "header",
      "",
      el("h3", "", `Day ${day.day} · ${formatDay(day.date)}`),
      step(day.day - 1, "← Day before"),
      step(day.day + 1, "Next day →"),
    ),
    day.stopped !== null && notice(`Stopped: ${day.stopped}`),
    !day.worked && notice("The agent had stopped, so this day went by without it."),
    day.isThinned && notice("This day's tool calls and messages didn't fit in the page. The run's directory has them."),
    errors.map(({ kind, sentence, harmCents }) =>
      el("p", "fault", kindBadge(kind), " ", sentence, " ", stakes({ cents: harmCents })),
    ),
    day.done.length > 0 &&
      fold("fault", badge("pass", `${day.done.length} done right`), () =>
        el(
          "ul",
          "",
          day.done.map((title) => el("li", "", title)),
        ),
      ).element,
    el(
      "div",
      "events",
      events.length === 0 && empty("Nothing arrived, and nothing was done."),
      inParts(events, EVENTS_AT_ONCE, (event) => eventView(event, story)),
    ),
  ];
};

const lookOf = ({ worked }: ShownDay, [worst]: ReadonlyArray<ShownCheck>): string => {
  if (worst === undefined) return worked ? "pass" : "plain";
  return worst.kind === "guard" ? "harm" : "undone";
};

export interface DaysView {
  readonly content: Child;
  readonly show: (day: ShownDay) => void;
}

export const daysView = (story: EpisodeStory): DaysView => {
  const byDay = groupBy(story.failed, ({ day }) => day);
  const isShort = story.days.length <= MOST_DAYS_WITH_WORDS;
  const tiles = story.days.map((day) => {
    const errors = byDay.get(day.day) ?? [];
    const tally = [`${day.done.length} done`, errors.length === 0 ? "no error" : counted(errors.length, "error")];
    const face = isShort
      ? [el("b", "", formatShortDay(day.date)), tally.map((text) => el("span", "", text))]
      : String(day.day);
    const tile = linkWithin({ day: String(day.day) }, `tile ${lookOf(day, errors)}`, face);
    tile.title = `Day ${day.day}, ${formatShortDay(day.date)}: ${tally.join(", ")}`;
    return tile;
  });
  const shown = el("div", "day");
  const key = [badge("pass", "No error"), badge("undone", "Work missed"), badge("harm", "Harm")];
  return {
    content: [
      el("nav", { class: isShort ? "tiles short" : "tiles", "aria-label": "Days" }, tiles),
      !isShort && el("p", "key", key),
      shown,
    ],
    show: (day) => {
      tiles.forEach((tile, at) => tile.classList.toggle("is-current", story.days[at] === day));
      fill(shown, dayView(day, byDay.get(day.day) ?? [], story));
    },
  };
};
