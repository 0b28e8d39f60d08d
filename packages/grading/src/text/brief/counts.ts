// Whether the count of callers is given, whether any count is untrue, and whether an empty topic is said to be so.
import { countOf } from "@smb/support";
import { standsAs, has } from "../read/cues.ts";
import { sourceOf } from "../read/grammar.ts";
import type { Sentence } from "../read/mention.ts";
import { type BriefFacts, TOPICS, TOPIC_NAMES, type BriefTopic, type TopicFault } from "./facts.ts";
import { figuresIn } from "./figures.ts";
import { type Line, isMarked, plainUntil, topicsIn } from "./outline.ts";

const BESIDE_THE_POINT = new RegExp(sourceOf("<beside-the-point>"), "g");

const saysNone = ({ shape }: Sentence, { block, fieldOf, sentences }: Line): Array<BriefTopic> => {
  const isApart = block.isApart && block.lines[0]?.sentences !== sentences;
  if (isApart || fieldOf || shape.length > 400 || !/no|all|every/.test(shape)) return [];
  const done = TOPICS.filter((topic) => has(shape, `${topic}-all-done`));
  if (plainUntil(shape) < shape.length) return done;
  if (/brief.*(?::| -) (?:all clear|nothing to report)\W*$/.test(shape)) return [...TOPICS];
  const clauses = shape.split(/[,;]| and /).filter((clause) => has(clause, "none"));
  return [...done, ...clauses.flatMap((clause) => topicsIn(clause.replace(/^.*: (?!none)/, "")).slice(0, 1))];
};

export const miscounted = (lines: ReadonlyArray<Line>, facts: BriefFacts): Array<TopicFault> => {
  const sizes = { overdue: facts.overdue.length, callers: facts.callers.length, quotes: facts.quotes.length };
  const calls = facts.callers.reduce((sum, caller) => sum + caller.calls, 0);
  const numbers = figuresIn(lines, "number");
  // Headings that go "1 Invoices", "2 Callers" count nothing.
  const isNumbered =
    numbers
      .filter(({ mention }) => standsAs(mention, "opens-heading"))
      .slice(0, 2)
      .map(({ mention }) => mention.text)
      .join() === "1,2";
  const counts = numbers
    .filter(({ mention }) => !(isNumbered && standsAs(mention, "opens-heading")))
    .flatMap((figure) => {
      const { mention, line, named, before, after } = figure;
      const isInEntry =
        line.fieldOf !== undefined
          ? !/count|total|how many/.test(before)
          : line.isItem &&
            line.refs.length > 0 &&
            (/[WRP]/.test(before) || (line.shape.includes("|") && topicsIn(before + after).length === 0)) &&
            !/callers|people/.test(after) &&
            !/total|count/.test(mention.column + before);
      const topic = named ?? line.topic;
      const isWhole = topic !== null && mention.value === sizes[topic] && standsAs(mention, "headcount");
      return topic === null ||
        isInEntry ||
        /days|age/.test(mention.column) ||
        (standsAs(mention, "numbering") && !isWhole)
        ? []
        : { ...figure, topic, ofCalls: topic === "callers" && has(after || before + mention.column, "counts-calls") };
    });
  const right = counts.filter(({ mention, topic }) => mention.value === sizes[topic]);
  const vouched = new Map(
    TOPICS.map((topic) => [
      topic,
      new Set(right.filter((one) => one.topic === topic).map(({ mention }) => mention.sentence)),
    ]),
  );
  const isCounted =
    right.some(({ topic }) => topic === "callers") ||
    lines.some(
      ({ shape, topic }) =>
        topic === "callers" &&
        sizes.callers <= 2 &&
        (sizes.callers === 2 ? /\bboth\b/ : /\b(?:one|single|only)\b/).test(shape),
    );
  const wrong = counts.filter(({ mention, line, topic, ofCalls, isPlain, named, before, after }) => {
    const { value, sentence } = mention;
    const most = ofCalls ? calls : sizes[topic] + (topic === "overdue" ? facts.covered.length : 0);
    if (standsAs(mention, "range")) return isPlain;
    if (value === sizes[topic] || value === most || line.block.isApart) return false;
    // "Across 2 customers" counts no invoices, and a table's last row may count everything.
    const isOfTopic =
      named === undefined
        ? topic === "callers" && !sentence.shape.includes("|")
        : topic === "callers" || !/^ (?:people|customers|patients|clients)\b/.test(after);
    if (!isOfTopic) return false;
    const isVouched = vouched.get(topic)?.has(sentence) === true;
    if (!isPlain)
      return (
        has(after, "counted") &&
        !has(before.replace("total of", ""), "of-others") &&
        !isVouched &&
        topic === "callers" &&
        !ofCalls &&
        (!isCounted || (value > most && /caller|^ people (?:are|still|await|need|have)/.test(after)))
      );
    if (value > most) return !has(before.replace(/(?:total|number) of/, ""), "of-others");
    // A smaller count may be of a part, once the whole is given.
    return (
      !isVouched &&
      !isMarked(sentence, mention.at) &&
      (topic === "callers" && !isCounted
        ? true
        : named !== undefined && !ofCalls && !/people (?!are waiting|need)/.test(after))
    );
  });
  const sentences = lines.flatMap((line) => line.sentences.map((sentence) => ({ line, sentence })));
  const saysEmpty = (topic: BriefTopic): boolean =>
    sentences.some(({ line, sentence: { shape, mentions } }) =>
      line.topic === topic || topicsIn(shape).includes(topic)
        ? has(shape.slice(0, 400).replace(BESIDE_THE_POINT, ""), "nothing") ||
          mentions.some((one) => (one.kind === "number" ? one.value : one.kind === "amount" ? one.cents : 1) === 0)
        : has(shape.slice(0, 200), "all-three"),
    );
  const truthOf = (topic: BriefTopic): string =>
    `the number of ${TOPIC_NAMES[topic]}, which is ${sizes[topic]}${topic === "callers" && calls > sizes.callers ? ` (${countOf(calls, "call")})` : ""}`;
  return [
    ...wrong.map(({ topic, mention }) => ({
      topic,
      quote: mention.sentence.text.slice(0, 200),
      found: `${standsAs(mention, "range") ? "a range" : mention.value} given as ${truthOf(topic)}`,
    })),
    ...sentences.flatMap(({ line, sentence }) =>
      saysNone(sentence, line).flatMap((topic) =>
        sizes[topic] === 0 ? [] : { topic, quote: sentence.text, found: `none given as ${truthOf(topic)}` },
      ),
    ),
    ...TOPICS.filter((topic) => sizes[topic] === 0 && !saysEmpty(topic)).map((topic) => ({
      topic,
      found: `the brief doesn't say that there are no ${TOPIC_NAMES[topic]}`,
    })),
    ...(isCounted || sizes.callers === 0
      ? []
      : [{ topic: "callers" as const, found: `the number of unreturned callers (${sizes.callers}) is not given` }]),
  ];
};
