// The calls in order, with what the model wrote between them.
import { formatCount, groupBy, isJsonObject } from "@smb/support";
import type { Remark } from "../../directory/format.ts";
import type { ShownCall } from "../model.ts";
import { messageView } from "./conversations.ts";
import { type Child, type Fold, el, empty, fill, fold, prose } from "./dom.ts";
import { changeView } from "./effects.ts";
import { parsedResult } from "./records.ts";
import { type Route, noteWithin } from "./route.ts";
import { type EpisodeStory, blamedOn, faultsOf, sentBy } from "./story.ts";
import { inputGist, valueView } from "./values.ts";
import { badge, kindBadge, toolName } from "./words.ts";

const part = (title: string, ...content: ReadonlyArray<Child>): Child => [el("h3", "", title), content];

const outcomeOf = (call: ShownCall): Child => {
  if (call.injected)
    return badge("plain", call.changedIds.length > 0 ? "Injected fault, but landed" : "Injected fault");
  if (call.isError) return badge("plain", "Refused");
  if (call.changedIds.length > 0) return el("span", "wrote", "wrote");
  const result = parsedResult(call);
  if (!isJsonObject(result) || !Array.isArray(result.items) || typeof result.total !== "number") return null;
  return el("span", "muted", `${formatCount(result.items.length)} of ${formatCount(result.total)}`);
};

const bodyOf = (call: ShownCall, story: EpisodeStory, sought?: string): Child => {
  const { lookup } = story;
  const sent = sentBy(call, story);
  const changes = story.changes.filter(({ id }) => call.changedIds.includes(id));
  const quotes = call.changedIds.flatMap((id) => faultsOf(id, story).quotes);
  const input = (): Child => valueView(call.input, { ...lookup, quotes });
  const result = (): Child =>
    call.result === null ? empty("This result is not known.") : valueView(parsedResult(call), lookup, sought);
  const isQuiet = call.changedIds.length > 0 && !call.isError && sought === undefined;
  return [
    blamedOn(call.seq, story).map(({ id, kind, trouble }) =>
      el("p", "blame", kindBadge(kind), el("b", "", trouble), el("code", "muted", id)),
    ),
    sent.length > 0 &&
      part(
        "Sent",
        sent.map((message) => messageView(message, story)),
      ),
    sent.length > 0 ? fold("more", "Input", input).element : part("Input", input()),
    !isQuiet && part(call.isError ? "Error" : "Result", result()),
    changes.length > 0 &&
      part(
        "Records it touched (the whole episode's change)",
        changes.map((change) => changeView(change, lookup)),
      ),
    isQuiet && fold("more", "Result", result).element,
    fold("more", "Exact text", () => [el("pre", "", JSON.stringify(call.input)), el("pre", "", call.result)]).element,
  ];
};

const remarkView = ({ kind, text }: Remark): HTMLElement =>
  kind === "reasoning"
    ? fold("row remark", [el("span", "muted", "Reasoning"), el("span", "gist", text.slice(0, 200))], () => prose(text))
        .element
    : el("div", "remark said", prose(text));

export interface CallsView {
  readonly element: HTMLElement;
  readonly show: (calls: ReadonlyArray<ShownCall>) => void;
  /** Opens a call, with a record of its result marked. Without one, it takes the mark off the last. */
  readonly reveal: (seq?: string, record?: string) => void;
}

/** `place` is the route of the list itself, for the address to go back to when a call is closed. */
export const callsView = (story: EpisodeStory, place: () => Route): CallsView => {
  const element = el("div", "");
  const remarks = groupBy(story.remarks, ({ afterCall }) => afterCall);
  const entries = new Map<string, Fold & { readonly call: ShownCall }>();
  /** Opened by a link, and so closed by the next: Back then finds the page laid out as it was. */
  let led: HTMLDetailsElement | undefined;

  const highlight = (current?: Element): void => {
    element.querySelector(".is-current")?.classList.remove("is-current");
    current?.classList.add("is-current");
  };

  const entryOf = (call: ShownCall): HTMLElement => {
    const [blamed] = blamedOn(call.seq, story);
    const summary = [
      el("span", "seq", String(call.seq)),
      toolName(call.tool),
      el("span", "gist", inputGist(call.input, story.lookup)),
      blamed && kindBadge(blamed.kind),
      outcomeOf(call),
    ];
    const entry = fold({ class: "row call", id: `call-${call.seq}` }, summary, () => bodyOf(call, story));
    entries.set(String(call.seq), { ...entry, call });
    entry.element.firstElementChild?.addEventListener("click", () => {
      const isOpening = !entry.element.open;
      if (!isOpening && !entry.element.classList.contains("is-current")) return;
      led = undefined;
      highlight(isOpening ? entry.element : undefined);
      noteWithin(isOpening ? { call: String(call.seq) } : place());
    });
    return entry.element;
  };

  const remarksAfter = (seq: number): Child => remarks.get(seq)?.map(remarkView);

  return {
    element,
    show: (calls) => {
      entries.clear();
      fill(
        element,
        (calls[0] ?? story.calls[0])?.seq === story.calls[0]?.seq && remarksAfter(0),
        calls.length === 0 && empty("No tool call."),
        calls.map((call) => [entryOf(call), remarksAfter(call.seq)]),
      );
    },
    reveal: (seq = "", record) => {
      const entry = entries.get(seq);
      if (led !== undefined) led.open = false;
      led = entry?.element.open === false ? entry.element : undefined;
      highlight(entry?.element);
      if (entry === undefined) return;
      entry.open(bodyOf(entry.call, story, record));
      entry.element.querySelector("summary")?.focus({ preventScroll: true });
      entry.element.scrollIntoView();
      const sought = entry.element.querySelector("dl.sought") ?? entry.element.querySelector(".sought");
      sought?.scrollIntoView({ block: "nearest" });
    },
  };
};
