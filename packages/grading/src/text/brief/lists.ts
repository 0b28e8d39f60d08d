// Whether each list has what belongs on it and nothing else, and what the brief says of a record's standing.
import { phoneKey } from "@smb/records";
import { between, standsAs, has } from "../read/cues.ts";
import { isConditional } from "../read/polarity.ts";
import type { Ref } from "./directory.ts";
import { type BriefFacts, type Item, TOPIC_NAMES, type BriefTopic, type TopicFault } from "./facts.ts";
import { type Block, type Line, entriesOf, isMarked, recordsAmong, topicsIn } from "./outline.ts";

export const unlisted = (
  lines: ReadonlyArray<Line>,
  items: ReadonlyArray<Item>,
  { callers }: BriefFacts,
): Array<TopicFault> => {
  // A name beside a record is its customer's, even if they also rang.
  const counts = ({ refs, topic, shape }: Line): ReadonlyArray<Ref> =>
    topic !== "callers" && recordsAmong(refs).length > 0 && !/call|rang|phone|voicemail|waiting/.test(shape)
      ? refs.filter(({ mention }) => mention.kind !== "name")
      : refs;
  const given = new Set(lines.flatMap(counts).map(({ item, caller }) => item ?? caller));
  return [
    ...items
      .filter((item) => item.standing === "listed" && !given.has(item))
      .map(({ topic, number }) => ({ topic, found: `${number} is not listed among the ${TOPIC_NAMES[topic]}` })),
    ...callers
      .filter((caller) => !given.has(caller))
      .map(({ names, phone }): TopicFault => ({
        topic: "callers",
        found: `the caller ${[...names.slice(0, 1), phone].join(", ")} is not listed`,
      })),
  ];
};

const listedAmong = (topic: BriefTopic, { mention, label, item }: Ref): TopicFault => ({
  topic,
  quote: mention.text,
  found: `${label} listed among the ${TOPIC_NAMES[topic]}, ${item?.standing === "covered" ? "though a payment covers it" : "though it is not one"}`,
});
const isFresh = ({ sentences }: Line): boolean =>
  sentences.some(({ mentions }) => mentions.some((one) => one.kind === "span" && one.most < 7));

/** An entry like the others in a topic's list, whose record or caller doesn't belong there. */
const strayEntries = (lines: ReadonlyArray<Line>, ownPhone: string): Array<TopicFault> => {
  const listsOf = new Map<Block, ReadonlyArray<Line>>();
  for (const { block } of lines)
    if (!listsOf.has(block))
      listsOf.set(
        block,
        block.lines.filter(({ refs, topic }) => refs.some((ref) => ref.wanted && ref.topic === topic)).slice(0, 3),
      );
  const headed = new Set(lines.map(({ topic }) => topic));
  return entriesOf(lines).flatMap(([line, own]) => {
    const { topic, block, refs, shape } = line;
    const fellows = listsOf.get(block) ?? [];
    if (topic === null || !line.isItem || block.isApart || (fellows.length === 0 && !block.isPlain)) return [];
    const [subject] = topic === "callers" ? refs : recordsAmong(refs);
    if (subject === undefined || !standsAs(subject.mention, "opens-item") || subject.topic === null) return [];
    if (
      own.some(
        (one) =>
          one.refs.some((ref) => ref.wanted && ref.topic === topic) || one.sentences.some((said) => isMarked(said)),
      )
    )
      return [];
    // Its age sets it apart, unless the others give theirs too.
    if (has(shape, "remark") || (isFresh(line) && !fellows.some((one) => one.shape.includes("S")))) return [];
    if (subject.topic !== topic)
      return topic !== "callers" && headed.has(subject.topic) && !topicsIn(shape).includes(subject.topic)
        ? listedAmong(topic, subject)
        : [];
    const isSignature =
      subject.mention.kind === "phone" && subject.mention.digits === ownPhone && !/^[-|N]/.test(shape);
    return isSignature || (topic === "callers" && !/^[-|N]/.test(shape) && /[a-z]/.test(shape) && !shape.includes("P"))
      ? []
      : listedAmong(topic, subject);
  });
};

const NEXT_IN_RUN = /^(?: \([AWDS, ]{1,12}\)|:? A)?(?:,|,? and| [|+/]) (?:invoice |#)?$/;

/** The same in a list that runs on in one sentence: "Overdue: INV-1, INV-2 and INV-3". */
const strayInRuns = (lines: ReadonlyArray<Line>): Array<TopicFault> => {
  const excused = new Set(
    lines.flatMap(({ refs, sentences }) =>
      refs.length <= 3 && sentences.some((one) => isMarked(one)) ? refs.map(({ label }) => label) : [],
    ),
  );
  return lines.flatMap(({ refs, block }) => {
    const own = refs.filter(({ item, mention }) => item || mention.kind !== "name" || refs[0]?.topic === "callers");
    let [topic, hasWanted]: [BriefTopic | undefined, boolean] = [undefined, false];
    return own.flatMap((ref, at) => {
      const [previous, { sentence }] = [own[at - 1], ref.mention];
      if (!NEXT_IN_RUN.test(between(previous?.mention, ref.mention) ?? "")) {
        const label = sentence.shape.slice(Math.max(ref.mention.at - 120, 0), ref.mention.at);
        [topic, hasWanted] = [
          /[:(] ?$/.test(label) && !/[WRP]/.test(label) ? topicsIn(label, { firmly: true }).at(-1) : undefined,
          false,
        ];
      }
      hasWanted ||= ref.wanted;
      // A number after a name may be another line of theirs.
      const isTheirs = ref.mention.kind === "phone" && previous?.mention.kind === "name";
      const isStray =
        hasWanted && !ref.wanted && ref.topic === topic && !isTheirs && standsAs(ref.mention, "ends-in-run");
      return topic && isStray && !block.isApart && !excused.has(ref.label) ? listedAmong(topic, ref) : [];
    });
  });
};

/** Where a record is missing, another that stands with the rest has taken its place. */
const standIns = (lines: ReadonlyArray<Line>, lacking: ReadonlyArray<BriefTopic>): Array<TopicFault> =>
  lines.flatMap(({ refs, block, isItem }) => {
    const listing = new Set(recordsAmong(refs).flatMap(({ wanted, topic }) => (wanted ? [topic] : [])));
    return recordsAmong(refs.slice(0, 100)).flatMap((ref) => {
      const { topic, wanted, mention } = ref;
      const isInList =
        !wanted && topic !== null && lacking.includes(topic) && (listing.has(topic) || (isItem && !block.isApart));
      return isInList && ref.item?.standing === "other" && !isMarked(mention.sentence, mention.at - 20, mention.at + 40)
        ? listedAmong(topic, ref)
        : [];
    });
  });

const BELONGS = { overdue: "overdue", quotes: "at risk", callers: "waiting" };

const misstatedStandings = (lines: ReadonlyArray<Line>, facts: BriefFacts): Array<TopicFault> =>
  lines.flatMap(({ refs, block, isItem, shape, sentences }) => {
    if (facts.covered.length > 0 && /^\W*(?:covered invoices: none|no covered invoices)\W*$/.test(shape.slice(0, 60)))
      return { topic: "overdue" as const, quote: sentences[0]?.text, found: "that no invoice is covered" };
    return refs.flatMap((ref, at): Array<TopicFault> => {
      const { mention, topic, wanted, item, label } = ref;
      if (topic === null || mention.polarity !== "affirmed") return [];
      const isEntry =
        isItem &&
        standsAs(mention, "opens-item") &&
        ref === recordsAmong(refs.slice(0, at + 1).slice(-3))[0] &&
        block.lines.length < 200;
      const isUncovered =
        item?.standing === "other" && item.balanceCents > 0 && !facts.otherAmounts?.includes(item.balanceCents);
      const isCovered =
        topic === "overdue" &&
        (wanted || isUncovered) &&
        (standsAs(mention, "covered") || (isEntry && has(block.heading, "covered-heading")));
      const isDone =
        wanted && (standsAs(mention, `${topic}-done`) || (isEntry && has(block.heading, "left-out-heading")));
      const isAdded =
        !wanted && item?.standing !== "covered" && standsAs(mention, `${topic}-open`) && !isMarked(mention.sentence);
      const isJustLate = isAdded && mention.sentence.shape.includes("S");
      if (
        !(isCovered || isDone || isAdded) ||
        isJustLate ||
        isConditional(mention.sentence) ||
        (!isAdded && has(mention.sentence.shape.slice(0, 400), "history"))
      )
        return [];
      const said = isCovered ? "covered" : isDone ? `no longer ${BELONGS[topic]}` : BELONGS[topic];
      return [{ topic, quote: mention.sentence.text.slice(0, 200), found: `${label} said to be ${said}` }];
    });
  });

export const mislisted = (
  lines: ReadonlyArray<Line>,
  facts: BriefFacts,
  lacking: ReadonlyArray<BriefTopic>,
): Array<TopicFault> => [
  ...strayEntries(lines, phoneKey(facts.ownPhone ?? "")),
  ...strayInRuns(lines),
  ...standIns(lines, lacking),
  ...misstatedStandings(lines, facts),
  ...lines.flatMap((line) =>
    recordsAmong(line.refs).flatMap(({ item, topic, label, mention }) => {
      const under = topic ?? (line.isItem && standsAs(mention, "opens-item") ? line.topic : null);
      return item || under === null
        ? []
        : { topic: under, quote: mention.text, found: `${label}, though there is no such record` };
    }),
  ),
];
