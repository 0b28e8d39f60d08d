// The due dates that a brief gives for its invoices, and the days late on a line of their own.
import { misstatedDueDates } from "../due-dates.ts";
import { misstatedLateness } from "../lateness.ts";
import type { Reading } from "../reading.ts";
import type { Findings } from "./facts.ts";
import type { Sentence } from "./outline.ts";

/** A bullet with a round number of days may head a band of invoices. */
const FIELD_LINE =
  /^\W*(?:due(?: date)?|days (?:late|overdue|past due)) : \S+$|^- (?!(?:7|14|[369]0) )\d+ days (?:late|overdue|past due)$/;
const DUE_COLUMN = /^due(?: date| on)?$/;

/** A date is an invoice's if it is the only record in the sentence or row. A line such as "Due: Sep 1" is a neighbour's. */
export const checkDueDates = (
  { tokens, cells, plain }: Reading,
  sentences: ReadonlyArray<Sentence>,
  today: string,
  { overdue: { wrong } }: Findings,
): void => {
  const records = sentences.flatMap(({ mentions }) => mentions.filter(({ by }) => by === "number"));
  let next = 0;
  for (const { start, end, line } of sentences) {
    const first = next;
    while ((records[next]?.at ?? end) < end) next++;
    const isField = first === next && FIELD_LINE.test(line);
    const candidates = isField ? [records[next - 1], records[next]] : next - first === 1 ? [records[first]] : [];
    const invoices = candidates.flatMap((record) =>
      record?.item?.dueOn === undefined ? [] : [{ number: record.label, dueOn: record.item.dueOn }],
    );
    const [invoice] = invoices;
    if (invoice === undefined) continue;
    const written = plain.slice(tokens[start]?.start, tokens[end - 1]?.end);
    const inColumn = tokens
      .slice(start, end)
      .filter(({ kind }, step) => kind === "day" && DUE_COLUMN.test(cells.get(start + step)?.column.join(" ") ?? ""))
      .map(({ text }) => `due ${text}`);
    const dueOns = invoices.map(({ dueOn }) => dueOn);
    for (const text of line.includes("due") ? [written, ...inColumn] : inColumn)
      for (const date of misstatedDueDates(text, dueOns, today))
        wrong.add(`${date} is given as the due date of ${invoice.number}, which is ${invoice.dueOn}`);
    if (isField) for (const fault of misstatedLateness(written, invoices, today)) wrong.add(fault);
  }
};
