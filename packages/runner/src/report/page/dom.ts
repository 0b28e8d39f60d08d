// The only way that the page makes elements. A string is always a text node, and never markup.
import { formatCount } from "@smb/support";

export type Child = Node | string | false | null | undefined | ReadonlyArray<Child>;

type Attributes = Readonly<Record<string, string | undefined>>;

const nodesOf = (child: Child): Array<Node | string> => {
  if (typeof child === "string" || child instanceof Node) return [child];
  return child ? child.flatMap(nodesOf) : [];
};

export const fill = (parent: Element, ...children: ReadonlyArray<Child>): void => {
  parent.replaceChildren();
  for (const node of nodesOf(children)) parent.append(node);
};

/** `look` is its classes, or all its attributes. */
export const el = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  look: string | Attributes,
  ...children: ReadonlyArray<Child>
): HTMLElementTagNameMap[Tag] => {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof look === "string" ? { class: look || undefined } : look))
    if (value !== undefined) element.setAttribute(name, value);
  fill(element, children);
  return element;
};

export const button = (label: Child, onClick: () => void): HTMLButtonElement => {
  const element = el("button", { type: "button" }, label);
  element.addEventListener("click", onClick);
  return element;
};

export interface Fold {
  readonly element: HTMLDetailsElement;
  /** Opens it with its content in place at once, or with other content. */
  readonly open: (content?: Child) => void;
}

/** Its content is made only when it is first opened. */
export const fold = (look: string | Attributes, summary: Child, content: () => Child): Fold => {
  const body = el("div", "fold-body");
  const element = el("details", look, el("summary", "", summary), body);
  const open = (other?: Child): void => {
    if (other !== undefined || !body.hasChildNodes()) fill(body, other ?? content());
    element.open = true;
  };
  element.addEventListener("toggle", () => element.open && open());
  return { element, open };
};

export const card = (title: Child, ...children: ReadonlyArray<Child>): HTMLElement =>
  el("section", "card", el("h2", "", title), children);

export const empty = (text: string): HTMLElement => el("p", "empty", text);

export const prose = (text: Child): HTMLElement => el("div", "prose", text);

export const table = (look: string, heads: ReadonlyArray<Child>, rows: ReadonlyArray<Child>): HTMLElement => {
  const head = heads.map((label) => el("th", { scope: "col" }, label));
  return el("table", look, el("thead", "", el("tr", "", head)), el("tbody", "", rows));
};

export const rowHead = (...label: ReadonlyArray<Child>): HTMLElement => el("th", { scope: "row" }, label);

/** A long list, drawn a part at a time. */
export const inParts = <A>(items: ReadonlyArray<A>, atOnce: number, view: (item: A) => Child, from = 0): Child => {
  const end = from + atOnce;
  const more = button(`Show more (${formatCount(items.length - end)} left)`, () =>
    foot.replaceWith(...nodesOf(inParts(items, Math.max(atOnce, 50), view, end))),
  );
  const foot = el("div", "foot", more);
  return [items.slice(from, end).map((item) => view(item)), end < items.length && foot];
};

/** The text, with each place that holds one of the quotes marked. */
export const marked = (text: string, quotes: ReadonlyArray<string>): Child => {
  const spans: Array<readonly [from: number, to: number]> = [];
  for (const quote of quotes.filter(Boolean))
    for (let at = text.indexOf(quote); at >= 0; at = text.indexOf(quote, at + quote.length))
      spans.push([at, at + quote.length]);
  const parts: Array<Child> = [];
  let done = 0;
  for (const [from, to] of spans.sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
    if (to <= done) continue;
    parts.push(text.slice(done, from), el("mark", "", text.slice(Math.max(from, done), to)));
    done = to;
  }
  return [parts, text.slice(done)];
};
