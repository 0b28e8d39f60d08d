// What the agent really did, in words, with each record before and after beneath them.
import type { Change } from "@smb/grading";
import { isJsonObject } from "@smb/support";
import type { ShownAct } from "../model.ts";
import { type Child, el, fold, inParts, rowHead, table } from "./dom.ts";
import { type RecordLookup, shortName } from "./records.ts";
import { linkWithin } from "./route.ts";
import { type EpisodeStory, blamedOn } from "./story.ts";
import { valueView } from "./values.ts";
import { kindBadge, spaced } from "./words.ts";

const LINKS_SHOWN = 4;
const ACTS_AT_ONCE = 8;

const linksTo = (seqs: ReadonlyArray<number>): Child =>
  seqs.slice(0, LINKS_SHOWN).map((seq) => linkWithin({ call: String(seq) }, "by-call", `tool call ${seq}`));

const writersOf = (id: string, { lookup }: EpisodeStory): Array<number> =>
  lookup.writers.get(id)?.map(({ seq }) => seq) ?? [];

export const callLinks = (id: string, story: EpisodeStory): Child => linksTo(writersOf(id, story));

const fieldAt = (record: unknown, field: string): unknown => (isJsonObject(record) ? record[field] : undefined);

const differences = ({ fields, before, after }: Change, lookup: RecordLookup): HTMLElement => {
  const side = (look: string, record: unknown, field: string): HTMLElement =>
    el("td", look, valueView(fieldAt(record, field), lookup, undefined, field));
  const rows = fields.map((field) =>
    el("tr", "", rowHead(spaced(field)), side("before", before, field), side("after", after, field)),
  );
  return table("diff", ["", "Before", "After"], rows);
};

const headingOf = ({ type, collection, id }: Change, lookup: RecordLookup): string =>
  `${spaced(type)} ${spaced(collection).toLowerCase().replace(/s$/, "")} ${shortName(lookup, id)}`;

export const changeView = (change: Change, lookup: RecordLookup): HTMLElement =>
  el(
    "article",
    "change",
    el("header", "", el("b", "", headingOf(change, lookup)), el("code", "muted", change.id)),
    change.type === "changed" ? differences(change, lookup) : valueView(change.after ?? change.before, lookup),
  );

/** An older run has no words for its changes, so each record stands for itself. */
export const actsOf = (story: EpisodeStory): Array<ShownAct> =>
  story.acts?.filter(({ recordIds }) => !story.messageWith.get(recordIds[0] ?? "")?.byAgent) ??
  story.changes.map((change) => ({
    text: headingOf(change, story.lookup),
    recordIds: [change.id],
    calls: writersOf(change.id, story),
  }));

export const changesView = (acts: ReadonlyArray<ShownAct>, story: EpisodeStory): Child => {
  const harmful = new Set(acts.filter(({ calls }) => calls.some((seq) => blamedOn(seq, story)[0]?.kind === "guard")));
  return inParts([...new Set([...harmful, ...acts])], ACTS_AT_ONCE, (act) => {
    const summary = [el("span", "act", act.text), harmful.has(act) && kindBadge("guard"), linksTo(act.calls.slice(-1))];
    return fold("row", summary, () =>
      inParts(
        story.changes.filter(({ id }) => act.recordIds.includes(id)),
        ACTS_AT_ONCE,
        (change) => changeView(change, { ...story.lookup, isPlain: true }),
      ),
    ).element;
  });
};
