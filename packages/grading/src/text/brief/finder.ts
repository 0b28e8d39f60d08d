import { type Tokens, textAt } from "../token.ts";
import { keyOf } from "../words.ts";

export interface Found<A> {
  readonly value: A;
  /** The index of the name's last token. */
  readonly last: number;
}

export type Finder<A> = (tokens: Tokens, at: number) => Found<A> | undefined;

const squeezed = (text: string): string => text.replace(/'s$|[^\p{L}\d]/gu, "");

/** A lookup of the longest of those names that starts at a token. One may wrap onto the next line. */
export const finderOf = <A>(entries: ReadonlyArray<readonly [string, A]>): Finder<A> => {
  const byKey = new Map<string, A>();
  const beginnings = new Set<string>();
  for (const [name, value] of entries) {
    const key = keyOf(name).join("");
    if (!byKey.has(key)) byKey.set(key, value);
    beginnings.add(key.slice(0, 2));
  }
  return (tokens, at) => {
    const opening = textAt(tokens, at);
    if (
      /^(?:mark|break)$/.test(tokens[at]?.kind ?? "") ||
      (opening.length > 1 && !beginnings.has(squeezed(opening).slice(0, 2)))
    )
      return undefined;
    let [key, found]: [string, Found<A> | undefined] = ["", undefined];
    for (let last = at; last < at + 8 && /^[^|,;:(]/.test(textAt(tokens, last)); last++) {
      const part = textAt(tokens, last) === "and" ? "" : squeezed(textAt(tokens, last));
      key += part;
      const value = part === "" ? undefined : byKey.get(key);
      if (value !== undefined) found = { value, last };
    }
    return found;
  };
};
