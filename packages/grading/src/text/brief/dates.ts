// The due dates that a brief gives for its invoices.
import { misstatedDueDates } from "../due-dates.ts";
import type { Reading } from "../reading.ts";
import type { Findings } from "./facts.ts";
import type { Sentence } from "./outline.ts";

const DUE_COLUMN = /^due(?: date| on)?$/;

/** Only a sentence or row with a single record says whose date it is. */
export const checkDueDates = (
  { tokens, cells, plain }: Reading,
  sentences: ReadonlyArray<Sentence>,
  today: string,
  findings: Findings,
): void => {
  for (const { mentions, start, end, line } of sentences) {
    const [record, ...others] = mentions.filter(({ by }) => by === "number");
    const dueOn = record?.item?.dueOn;
    if (record === undefined || dueOn === undefined || others.length > 0) continue;
    const inColumn = tokens
      .slice(start, end)
      .filter(({ kind }, step) => kind === "day" && DUE_COLUMN.test(cells.get(start + step)?.column.join(" ") ?? ""))
      .map(({ text }) => `due ${text}`);
    const inWords = line.includes("due") ? [plain.slice(tokens[start]?.start, tokens[end - 1]?.end)] : [];
    for (const date of [...inColumn, ...inWords].flatMap((text) => misstatedDueDates(text, [dueOn], today)))
      findings.overdue.wrong.add(`${date} is given as the due date of ${record.label}, which is ${dueOn}`);
  }
};
