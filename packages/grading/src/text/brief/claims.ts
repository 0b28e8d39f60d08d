// Which records or callers each sentence of a brief is about, so that its claims can be checked like a message's.
import type { Untruth, State, Truth } from "../claims/claim.ts";
import { faultsAmong } from "../claims/index.ts";
import { standsAs, has } from "../read/cues.ts";
import { type Sentence, ofKind } from "../read/mention.ts";
import type { Ref } from "./directory.ts";
import { type Item, type TopicFault, hasFigure } from "./facts.ts";
import { type Block, type BriefEntry, recordsAmong } from "./outline.ts";

/** Of a sentence about more than this, next to nothing could be shown untrue. */
const MOST_SUBJECTS = 12;

/** A name beside a record is its customer's. */
const subjectsAmong = (refs: ReadonlyArray<Ref>): Array<Ref> => {
  const records = recordsAmong(refs);
  const subjects = records.length > 0 ? records : refs;
  return [...new Map(subjects.map((ref) => [ref.item ?? ref.caller ?? ref.label, ref])).values()];
};

const datesOf = (item: Item | undefined, today: string): Truth => ({
  today,
  dueOns: item?.dueOn === undefined ? undefined : [item.dueOn],
  sentOns: item?.sentOns,
  expiresOn: item?.expiresOn,
});

const lacksOf = ({ item, caller }: Ref): Array<State> => {
  if (item) return item.topic === "quotes" ? ["accepted", "declined", "followed-up", "deposit"] : ["settled"];
  if (caller?.voicemails === 0) return ["returned", "voicemail"];
  return caller?.voicemails === caller?.calls ? ["returned", "no-voicemail"] : ["returned"];
};

const truthOf = (ref: Ref, sentence: Sentence, isAlone: boolean, today: string): Truth => {
  const { item, caller, wanted } = ref;
  const isOwnFigures = (of: Item): boolean =>
    /^\|.*R/.test(sentence.shape) || ofKind(sentence.mentions, "amount").every(({ cents }) => hasFigure(of, cents));
  return {
    ...datesOf(item, today),
    heardOns: caller?.heardOns,
    calls: caller?.everRang,
    lacks: wanted && !has(sentence.shape, "history") ? lacksOf(ref) : undefined,
    roles:
      isAlone && wanted && item?.topic === "overdue" && isOwnFigures(item)
        ? { owed: [item.balanceCents], paid: [item.paidCents], total: [item.totalCents, item.balanceCents] }
        : undefined,
  };
};

const about = ({ topic, label }: Ref, faults: ReadonlyArray<Untruth>): Array<TopicFault> =>
  topic === null ? [] : faults.map(({ quote, found }) => ({ topic, quote, found: `on ${label}, ${found}` }));

/** Said of several, a thing is untrue only if it is of each one, unless it is said of them all: "both have expired". */
const faultsOf = (
  sentence: Sentence,
  subjects: ReadonlyArray<Ref>,
  isAlone: boolean,
  today: string,
): Array<TopicFault> => {
  if (subjects.length > MOST_SUBJECTS) return [];
  const each = subjects.map((ref) => about(ref, faultsAmong([sentence], truthOf(ref, sentence, isAlone, today))));
  if (has(sentence.shape, "of-them-all") && subjects.every(({ wanted }) => wanted)) return each.flat();
  return (each[0] ?? []).filter(({ quote }) => each.every((faults) => faults.some((one) => one.quote === quote)));
};

/** Among several records in a sentence, the dates in a record's own brackets or aside are its own. */
const faultsOfAsides = (sentence: Sentence, records: ReadonlyArray<Ref>, today: string): Array<TopicFault> =>
  records.slice(0, MOST_SUBJECTS).flatMap((ref) => {
    const { at } = ref.mention;
    const [aside] = /^ \([^()R]{1,120}\)|^, (?:sent|due) D/.exec(sentence.shape.slice(at + 1, at + 125)) ?? [];
    if (aside === undefined || standsAs(ref.mention, "last-of-several")) return [];
    const mentions = sentence.mentions.filter((one) => one.at > at && one.at <= at + aside.length);
    return about(ref, faultsAmong([{ ...sentence, shape: "", mentions }], datesOf(ref.item, today)));
  });

export const misclaimed = (entries: ReadonlyArray<BriefEntry>, today: string): Array<TopicFault> => {
  const listed = new Map<Block, ReadonlyArray<Ref>>();
  return entries.flatMap(([line, own], at) => {
    const { block, refs } = line;
    if (!listed.has(block)) listed.set(block, subjectsAmong(block.lines.flatMap((one) => one.refs)));
    const ofLine = refs.length > 0 ? subjectsAmong(refs) : (listed.get(block) ?? []);
    // A field may as well belong to the record below it.
    const below = recordsAmong(entries[at + 1]?.[0].refs ?? []).filter(({ item }) => item?.dueOn ?? item?.sentOns);
    const fields = own.slice(1).flatMap(({ sentences }) => sentences);
    const refOf = new Map(refs.map((ref) => [ref.mention, ref]));
    return [
      ...line.sentences.flatMap((sentence) => {
        const named = subjectsAmong(sentence.mentions.flatMap((mention) => refOf.get(mention) ?? []));
        if (named.length === 0)
          return has(sentence.shape, "refers-back") && !block.isApart ? faultsOf(sentence, ofLine, false, today) : [];
        const asides = named.length > 1 ? faultsOfAsides(sentence, recordsAmong(named), today) : [];
        return [...asides, ...faultsOf(sentence, named, named.length === 1, today)];
      }),
      ...fields.flatMap((field) =>
        ofKind(field.mentions, "amount").length > 0
          ? faultsOf(field, ofLine, ofLine.length === 1, today)
          : faultsOf(field, [...ofLine.slice(0, MOST_SUBJECTS), ...below.slice(0, 1)], false, today),
      ),
    ];
  });
};
