// Command lines that are printed for the user to run.
import { basename, relative } from "node:path";
import { shellQuote } from "@smb/support";

export const commandLine = (words: ReadonlyArray<string>): string => words.map(shellQuote).join(" ");

/** An installed command is run by its name, and a checkout's by its path. */
export const programWords = (): Array<string> => {
  const [, script = "smb-workflows"] = process.argv;
  return script.endsWith(".js") && !script.includes("node_modules")
    ? ["node", relative(".", script)]
    : [basename(script, ".js")];
};
