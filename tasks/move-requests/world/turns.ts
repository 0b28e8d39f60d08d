// Whose turn it is.
import type { Backstage, View } from "@smb/sandbox";
import { localTimeOf } from "@smb/support";
import { CASES, type Case, type CaseEntry, LINES } from "../facts.ts";
import { answering } from "../rules.ts";
import { headOf } from "../rules/times.ts";

export const keep = (backstage: Backstage, one: Case): Case =>
  backstage.remember(CASES, { ...one, lastDay: backstage.day });

export const noting = (one: Case, entry: CaseEntry): Case => ({ ...one, entries: [...one.entries, entry] });

/** When the answer to a message is due, if it comes in now or at that instant. */
export const answerDue = (view: View, at = view.now): string =>
  answering.decide(view, localTimeOf(at, view.company.timezone));

export const isTooLate = (view: View, at = view.now): boolean => answerDue(view, at) > (view.days.at(-1) ?? "");

/** The time has come free, or the one ahead has turned it down: whoever is now first is owed an offer. */
export const callNext = (backstage: Backstage, lineId: string | undefined, due: string): void => {
  const line = backstage.table(LINES).get(lineId ?? "");
  const head = line && headOf(backstage, line);
  if (line === undefined || head === undefined || line.time.date <= due) return;
  backstage.remember(LINES, { ...line, isOpen: true });
  // One who was written to out of turn is about to answer.
  keep(backstage, { ...head, phase: "arranging", due: head.replyAt === null ? (head.due ?? due) : null });
};
