// The flags with which `run`, `grade` and `report` choose a reviewer.
import { parsedOption, seconds, textOption } from "../cli/index.ts";

export const judgeFlags = {
  judge: textOption("judge", "PROVIDER/NAME", "A model that reviews what the agent wrote, as in --model."),
  judgeCommand: textOption("judge-command", "CMD", "A shell command that reviews it, with the request on stdin."),
  judgeBaseUrl: textOption("judge-base-url", "URL", "The server of the --judge model."),
  judgeTimeout: parsedOption("judge-timeout", "SECONDS", "For each request to the reviewer. Default: 600.", seconds),
  prices: textOption("prices", "FILE", 'Dollars for a million tokens: {"my-model": {"input": 0.25, "output": 2}}.'),
};
