// Where a JSON text is at fault, and why.
import { uncapitalized } from "@smb/support";

export interface TextFault {
  readonly offset: number;
  readonly problem: string;
}

const PLACED = /^(.*?)(?: in JSON)? at position (\d+)(?: \(line \d+ column \d+\))?$/;

/** JSON.parse's own complaint. For a stray character where a value should be, it names no place. */
const complaintAbout = (text: string): Partial<TextFault> => {
  try {
    JSON.parse(text);
    return { offset: text.length };
  } catch (error) {
    const { message } = error as SyntaxError;
    const [, problem, offset] = PLACED.exec(message) ?? [];
    if (problem === undefined) return message.startsWith("Unexpected end") ? { offset: text.length } : {};
    return { offset: Number(offset), problem: uncapitalized(problem) };
  }
};

/** The length of the longest beginning that is sound, as far as it goes. */
const soundLengthOf = (text: string): number => {
  let [sound, unsound] = [0, text.length];
  while (unsound - sound > 1) {
    const middle = Math.floor((sound + unsound) / 2);
    if (complaintAbout(text.slice(0, middle)).offset === undefined) unsound = middle;
    else sound = middle;
  }
  return sound;
};

/** The first syntax error in text that JSON.parse refused. */
export const syntaxFaultIn = (text: string): TextFault => {
  const { offset = soundLengthOf(text), problem = "expected a value" } = complaintAbout(text);
  const [found] = text.slice(offset, offset + 2);
  const before = text.slice(0, offset).trimEnd();
  if (found === undefined) return { offset, problem: "the file ends too soon; was it cut short?" };
  if (found === "/") return { offset, problem: "JSON has no comments" };
  if ("]}".includes(found) && before.endsWith(","))
    return { offset: before.length - 1, problem: `no comma may come before '${found}'` };
  const code = `U+${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
  return { offset, problem: `${problem}, found ${/[\p{C}\p{Z}']/u.test(found) ? code : `'${found}'`}` };
};

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');

/** Where the text first nests deeper than `limit`, if it does. */
export const depthFaultIn = (text: string, limit: number): TextFault | undefined => {
  let depth = 0;
  let inString = false;
  for (let offset = 0; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code === QUOTE) inString = !inString;
    else if (inString) offset += code === BACKSLASH ? 1 : 0;
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    else if ((code === OPEN_LIST || code === OPEN_OBJECT) && ++depth > limit)
      return { offset, problem: `nested deeper than ${limit} levels` };
  }
  return undefined;
};

/** "line 4, column 12" */
export const lineAndColumn = (text: string, offset: number): string => {
  let line = 1;
  let lineStart = 0;
  for (const match of text.slice(0, offset).matchAll(/\r\n?|\n/g)) {
    line++;
    lineStart = match.index + match[0].length;
  }
  return `line ${line}, column ${offset - lineStart + 1}`;
};
