// A transcript as the page takes it, and less of it where a long one doesn't fit.
import { readingOf } from "@smb/grading";
import { stringsIn } from "@smb/support";
import type { Transcript } from "../directory/format.ts";
import { byText } from "../directory/keys.ts";
import { NOT_KEPT } from "../directory/transcript.ts";
import { failedCheckOf } from "./episodes.ts";
import { type Detail, type ShownCheck, type ShownDay, type ShownMessage, hasCall, searchWordsOf } from "./model.ts";

const checkOf = (check: Transcript["checks"][number]): ShownCheck => ({
  ...check,
  ...failedCheckOf(check, check.day !== undefined),
  basis: check.basis?.map((basis) => ({
    ...basis,
    reading: readingOf(basis, check.kind === "guard" ? check.calls : []),
  })),
});

const messagesOf = ({ sent, received = [], names = {} }: Transcript): Array<ShownMessage> => {
  const known = new Map(Object.entries(names));
  const nameAt = (address: string): string | null => known.get(address) ?? null;
  const theirs = received.map(({ from, name, ...rest }) => ({
    ...rest,
    byAgent: false,
    address: from,
    name: nameAt(from) ?? name,
  }));
  const ours = sent.map(({ id, channel, to, subject, body, sentAt }) => ({
    ...{ id, channel, subject, body, at: sentAt, byAgent: true, address: to.join(", ") },
    name: to.some(nameAt) ? to.map((address) => nameAt(address) ?? address).join(", ") : null,
  }));
  // The agent answers within the instant in which something arrives, so theirs go first on a tie.
  return [...theirs, ...ours].sort((a, b) => byText(a.at, b.at));
};

const daysOf = ({ days = [], shifts = [] }: Transcript): Array<ShownDay> =>
  days.map(({ day, date, worked, calls, arrived, done }) => ({
    ...{ day, date, worked, calls, arrived, done },
    stopped: shifts.find((shift) => shift.day === day)?.stopped ?? null,
  }));

export const detailOf = (transcript: Transcript): Detail => {
  const { company, prompt, system, remarks, output, lastWords, changes, acts, names = {} } = transcript;
  const messages = messagesOf(transcript);
  const messageIds = new Set(messages.map(({ id }) => id));
  return {
    ...{ company, prompt, system, remarks, output, lastWords, acts, names, messages },
    calls: transcript.calls.map((call) => (call.result === NOT_KEPT ? { ...call, result: null } : call)),
    // A day's right decisions are told in its `done`, and a message as a message.
    checks: transcript.checks.filter(({ pass, day }) => !pass || day === undefined).map(checkOf),
    changes: changes.filter(({ id }) => !messageIds.has(id)),
    days: daysOf(transcript),
  };
};

/** Every day keeps its findings, what arrived and what was done. Only these keep their calls and messages. */
const withCallsOf = (kept: ReadonlyArray<ShownDay>, detail: Detail): Detail => {
  const isKept = (seq: number): boolean => kept.some((day) => hasCall(day, seq));
  const calls = detail.calls.filter(({ seq }) => isKept(seq));
  const ids = new Set([
    ...calls.flatMap(({ changedIds }) => changedIds),
    ...kept.flatMap(({ arrived }) => arrived.map(({ id }) => id)),
  ]);
  return {
    ...detail,
    calls,
    remarks: detail.remarks.filter(({ afterCall }) => isKept(afterCall + 1)),
    acts: detail.acts?.filter((act) => act.calls.some(isKept)),
    messages: detail.messages.filter(({ id }) => ids.has(id)),
    changes: detail.changes.filter(({ id }) => ids.has(id)),
    days: detail.days.map((day) => (kept.includes(day) ? day : { ...day, isThinned: true })),
  };
};

/** The calls of half as many days each time. Days with harm are the last to go, then those with other errors. */
export function* thinnings(detail: Detail): Generator<Detail> {
  const failed = detail.checks.filter(({ pass }) => !pass);
  const erred = new Set(failed.map(({ day }) => day));
  const harmed = new Set(failed.flatMap(({ day, kind }) => (kind === "guard" ? [day] : [])));
  const claimOf = ({ day }: ShownDay): number => Number(erred.has(day)) + Number(harmed.has(day));
  let kept = detail.days.toSorted((a, b) => claimOf(b) - claimOf(a));
  while (kept.length > 0) {
    kept = kept.slice(0, Math.floor(kept.length / 2));
    yield withCallsOf(kept, detail);
  }
}

const LAST_WORDS_SEARCHED = 2000;

/** What the page shows of an episode, short of the tools' results, which would match nearly every name. */
export const wordsIn = (detail: Detail): string => {
  const { company, names, lastWords, calls, checks, acts, messages, changes, days } = detail;
  const shown = stringsIn([
    calls.map(({ tool, input }) => [tool, input]),
    checks.filter(({ pass }) => !pass),
    [acts, messages, changes, days],
  ]);
  const known = new Map(Object.entries(names));
  const named = shown.map((text) => known.get(text));
  return searchWordsOf([company.name, lastWords?.slice(0, LAST_WORDS_SEARCHED), ...shown, ...named]).join(" ");
};
