// All that the page shows follows from its URL's hash, so that links, reloads and the back button work.
import { type Child, el } from "./dom.ts";

export const FILTER_NAMES = ["outcome", "task", "industry", "pressure", "check", "search"] as const;
const ROUTE_NAMES = [...FILTER_NAMES, "episode", "day", "call", "record", "section"] as const;

export type Filters = { readonly [Name in (typeof FILTER_NAMES)[number]]?: string };
export type Route = { readonly [Name in (typeof ROUTE_NAMES)[number]]?: string };

export const currentRoute = (): Route => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export const filtersOf = (route: Route): Filters => Object.fromEntries(FILTER_NAMES.map((name) => [name, route[name]]));

export const hashFor = (route: Route): string => {
  const given = ROUTE_NAMES.flatMap((name) => (route[name] ? [[name, route[name]]] : []));
  return `#${new URLSearchParams(given).toString().replaceAll("%2F", "/")}`;
};

export const link = (route: Route, look: string, ...children: ReadonlyArray<Child>): HTMLAnchorElement =>
  el("a", { href: hashFor(route), class: look || undefined }, children);

const within = (place: Route): Route => {
  const route = currentRoute();
  return { ...filtersOf(route), episode: route.episode, ...place };
};

/** A link to some place in the episode that is open. */
export const linkWithin = (place: Route, look: string, ...children: ReadonlyArray<Child>): HTMLAnchorElement =>
  link(within(place), look, children);

/** Puts in the address a place that the reader has opened by hand. */
export const noteWithin = (place: Route): void => history.replaceState(history.state, "", hashFor(within(place)));

/** Changes the route. Unlike setting the hash, this never scrolls, and acts even where the reader already is. */
export const go = (hash: string, how: "pushState" | "replaceState" = "pushState"): void => {
  if (hash.slice(1) !== location.hash.slice(1)) history[how](how === "pushState" ? null : history.state, "", hash);
  dispatchEvent(new HashChangeEvent("hashchange"));
};

const scrolls = new Map<number, number>();
let entry: number | undefined;

/** Call it before drawing a route. It says how far down the reader was, if Back or Forward has led here again. */
export const arrive = (): number | undefined => {
  const left = entry;
  if (left !== undefined) scrolls.set(left, scrollY);
  if (typeof history.state !== "number") history.replaceState(Math.random(), "");
  entry = history.state as number;
  return entry === left ? undefined : scrolls.get(entry);
};
