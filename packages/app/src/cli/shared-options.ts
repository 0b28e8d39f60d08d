// The flags that sandbox-mcp shares with smb-workflows, besides those that choose a company.
import type * as Options from "@effect/cli/Options";
import * as Either from "effect/Either";
import { type ParseText, parsedOption, textOption } from "./options.ts";

const headerSafe: ParseText<string> = (text) =>
  /^[!-~]+$/.test(text) ? Either.right(text) : Either.left("must be ASCII with no spaces, to fit in an HTTP header");

/** Who may reach a command that listens. */
export const accessFlags = {
  host: textOption("host", "ADDR", "Listen on this address. Any but loopback needs --token. Default: 127.0.0.1."),
  token: parsedOption(
    "token",
    "T",
    'Answer only requests with "Authorization: Bearer T", or under the path /T.',
    headerSafe,
  ),
};

export const toolsOption: Options.Options<string | undefined> = textOption(
  "tools",
  "FILE",
  "An adapter, in TypeScript, that shows the agent other tool names and shapes.",
);
