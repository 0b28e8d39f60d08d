// One episode's transcript, with what every part of its page looks up in it.
import type { ReviewFinding } from "../../directory/format.ts";
import type { Detail, EpisodeRow, ShownCall, ShownCheck, ShownMessage } from "../model.ts";
import { worstFirst } from "../model.ts";
import { type RecordLookup, lookupIn } from "./records.ts";

/** What is wrong with something that the agent wrote. */
export interface Faults {
  readonly checks: ReadonlyArray<ShownCheck>;
  readonly findings: ReadonlyArray<ReviewFinding>;
  /** The offending words, as the checks and the reviewer quote them. */
  readonly quotes: ReadonlyArray<string>;
}

export interface EpisodeStory extends Detail {
  readonly lookup: RecordLookup;
  /** Worst first. */
  readonly failed: ReadonlyArray<ShownCheck>;
  readonly findings: ReadonlyArray<ReviewFinding>;
  readonly messageWith: ReadonlyMap<string, ShownMessage>;
}

export const storyOf = (detail: Detail, { review }: EpisodeRow): EpisodeStory => ({
  ...detail,
  lookup: lookupIn(detail),
  failed: worstFirst(detail.checks.filter(({ pass }) => !pass)),
  findings: review?.findings ?? [],
  messageWith: new Map(detail.messages.map((message) => [message.id, message])),
});

export const sentBy = ({ changedIds }: ShownCall, { messageWith }: EpisodeStory): Array<ShownMessage> =>
  changedIds.flatMap((id) => messageWith.get(id) ?? []).filter(({ byAgent }) => byAgent);

/** A goal names every call that touched its records, those that did their part too. So only the others blame a call. */
export const blamedOn = (seq: number, { failed }: EpisodeStory): Array<ShownCheck> =>
  failed.filter(({ kind, calls }) => kind !== "goal" && calls.includes(seq));

/** Of the message or record with that id, which the agent made. */
export const faultsOf = (id: string, story: EpisodeStory): Faults => {
  const seqs = story.lookup.writers.get(id)?.map(({ seq }) => seq) ?? [];
  const isMessage = (one: string): boolean => story.messageWith.get(one)?.byAgent === true;
  const quotesIn = ({ quotes = [] }: ShownCheck): Array<string> =>
    quotes.flatMap(({ recordId, text }) => (recordId === id ? [text] : []));
  const blamed = seqs.flatMap((seq) => blamedOn(seq, story));
  const checks = story.failed.filter(
    (check) =>
      check.recordIds.includes(id) ||
      quotesIn(check).length > 0 ||
      (blamed.includes(check) && !check.recordIds.some(isMessage)),
  );
  const findings = story.findings.filter(({ call }) => call !== null && seqs.includes(call));
  return { checks, findings, quotes: [...checks.flatMap(quotesIn), ...findings.map(({ quote }) => quote)] };
};
