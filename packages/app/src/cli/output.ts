import { FileError, systemProblemOf } from "@smb/files";
import { present } from "@smb/support";
import * as Effect from "effect/Effect";

/** A reader that has seen enough, as `head` does, is no failure. */
const READER_LEFT: ReadonlyArray<unknown> = ["EPIPE", "ECONNRESET", "EOF", "ERR_STREAM_DESTROYED"];

/** What could drive a terminal or reorder its lines: controls other than tabs and line ends, and direction marks. */
const UNSAFE = /(?![\t\n]|\r\n)[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Shows each as `\u001b` and the like. In JSON they occur only within strings, where that means the same. */
export const escaped = (text: string): string =>
  text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** For an agent's or a task's text, which must not pose as another line. */
export const printable = (text: string): string => text.replace(/\p{Cc}+/gu, " ");

/** A line for each part that applies. */
export const lines = (parts: Parameters<typeof present>[0]): string => present(parts).map(printable).join("\n");

export const paragraphs = (parts: Parameters<typeof present>[0]): string => present(parts).join("\n\n");

/** Writes to stdout, and waits until it has gone. A pipe or a file gets it as it is. */
export const write = (text: string | Uint8Array): Effect.Effect<void, FileError> =>
  Effect.async((resume) => {
    process.stdout.write(
      process.stdout.isTTY ? escaped(Buffer.from(text).toString()) : text,
      (error?: NodeJS.ErrnoException | null) =>
        resume(
          !error || READER_LEFT.includes(error.code)
            ? Effect.void
            : Effect.fail(new FileError({ source: "standard output", problem: systemProblemOf(error) })),
        ),
    );
  });

/** Prints a line on stdout, which is for the command's result alone. */
export const print = (text: string): Effect.Effect<void, FileError> => write(`${escaped(text)}\n`);

export const printJson = (value: unknown): Effect.Effect<void, FileError> => print(JSON.stringify(value, null, 2));

export const noteNow = (text: string): void => void process.stderr.write(`${escaped(text)}\n`);

/** Prints a line on stderr. */
export const note = (text: string): Effect.Effect<void> => Effect.sync(() => noteNow(text));

export const warn = (text: string): Effect.Effect<void> => note(`warning: ${text}`);

/** Sets the code with which a command that runs to its end exits. 1 means that the agent failed, and nothing else. */
export const setExitCode = (code: 0 | 1 | 2): Effect.Effect<void> => Effect.sync(() => void (process.exitCode = code));

/** Lines up rows in columns. `align` has a letter for each column, "r" for one that is aligned right. */
export const formatTable = (rows: ReadonlyArray<ReadonlyArray<string>>, align = ""): string => {
  const widths: Array<number> = [];
  for (const row of rows) row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  const pad = (cell: string, column: number): string =>
    align[column] === "r" ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return rows.map((row) => row.map(printable).map(pad).join("  ").trimEnd()).join("\n");
};
