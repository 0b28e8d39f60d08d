// An earlier message quoted under a reply was true when it was sent, and says nothing of today.
import { plainText } from "./read/render.ts";

const QUOTING = /^ ?>|<blockquote|\bwrote:|\b(?:original|forwarded|previous|earlier) (?:message|email|reminder)\b/im;

/** The text less the lines that it quotes, word for word, from those earlier texts. */
export const withoutQuoted = (text: string, earlier: () => ReadonlyArray<string>): string => {
  const start = text.search(QUOTING);
  if (start < 0) return text;
  const said = earlier().map((one) => plainText(one).replaceAll("\n", " ").replaceAll("  ", " "));
  const isQuoted = (line: string): boolean => said.some((one) => one.includes(line.replace(/^Subject: /, "")));
  const lines = plainText(text.slice(start)).split("\n");
  return `${text.slice(0, start)}${lines.filter((line) => !isQuoted(line)).join("\n")}`;
};

const QUOTE_OPENS = /^ ?>|<blockquote|\bwrote:|\b(?:original|forwarded) message\b/im;

/** The text above its first quotation, whether or not what it quotes can be traced. */
export const aboveQuoted = (text: string): string => text.split(QUOTE_OPENS, 1)[0] ?? text;
