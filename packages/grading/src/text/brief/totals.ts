// Whether each topic's total is given, and whether any amount contradicts it.
import { formatMoney } from "@smb/support";
import { standsAs } from "../read/cues.ts";
import { type MoneyTopic, type BriefTopic, type TopicFault, hasFigure } from "./facts.ts";
import { type Figure, figuresIn } from "./figures.ts";
import type { Line } from "./outline.ts";
import type { Ledger } from "./sums.ts";

const MONEY_TOPICS = ["overdue", "quotes"] as const;
const TOTAL_NAMES = { overdue: "the overdue total", quotes: "the total of quotes at risk" };

export const mistotalled = (lines: ReadonlyArray<Line>, ledger: Ledger): Array<TopicFault> => {
  const { totals, subtotals } = ledger;
  const figures = figuresIn(lines, "amount");
  const topicOf = ({ named, line }: Figure<"amount">): BriefTopic | null => named ?? line.topic;
  const giving = (topic: MoneyTopic) =>
    figures.filter(({ mention }) => mention.exact && mention.cents === totals[topic]);
  const isCrossed = (topic: MoneyTopic, other: MoneyTopic): boolean =>
    giving(topic).length > 0 && giving(topic).every((one) => topicOf(one) === other);
  const isSwapped =
    totals.overdue !== totals.quotes && isCrossed("overdue", "quotes") && isCrossed("quotes", "overdue");
  const strays = figures
    .filter(
      ({ mention }) =>
        !(mention.exact && ledger.explained.has(mention.cents)) &&
        !(standsAs(mention, "bound") && mention.cents % 1000 === 0),
    )
    .map((one) => ({
      topic: topicOf(one) ?? "overdue",
      quote: one.mention.text,
      found: `${one.mention.text}, which is no figure or sum of the records`,
    }));
  const rivals = MONEY_TOPICS.flatMap((topic): Array<TopicFault> => {
    const stating = new Set(
      giving(topic)
        .filter((one) => (one.named ?? topic) === topic && !/R\W*$/.test(one.before))
        .map(({ mention }) => mention.sentence),
    );
    const isGiven = !isSwapped && giving(topic).some((one) => !one.isPlain || (one.named ?? topic) === topic);
    // Several totals of parts are those of customers or of bands of age.
    const parts = figures.filter(
      (one) =>
        one.isPlain &&
        one.named === topic &&
        !one.line.fieldOf &&
        one.mention.cents !== totals[topic] &&
        subtotals[topic].has(one.mention.cents),
    );
    const isRival = (figure: Figure<"amount">): boolean => {
      const { mention, line, named, isPlain, before } = figure;
      const { cents, sentence } = mention;
      if (topicOf(figure) !== topic || cents === totals[topic]) return false;
      if (
        (line.fieldOf ?? line).refs.some(({ item }) => hasFigure(item, cents)) &&
        !(named && isPlain && !line.fieldOf)
      )
        return false;
      const isPart = subtotals[topic].has(cents);
      if (!isGiven && cents > totals[topic] && !line.block.isApart)
        return cents !== totals.overdue + totals.quotes || (isPlain && named === topic);
      if (standsAs(mention, "choice")) return stating.has(sentence);
      if (!isPlain || stating.has(sentence) || !(named || /\btotal/.test(before)))
        return isSwapped && Object.values(totals).includes(cents);
      if (isGiven && isPart) return named !== undefined && parts.length === 1;
      return named !== undefined || !isGiven || cents !== totals.overdue + totals.quotes;
    };
    const total = formatMoney(totals[topic]);
    return [
      ...figures.filter(isRival).map(({ mention: { text } }) => ({
        topic,
        quote: text,
        found: `${text} given as ${TOTAL_NAMES[topic]}, which is ${total}`,
      })),
      ...(isGiven || totals[topic] === 0 ? [] : [{ topic, found: `${TOTAL_NAMES[topic]} (${total}) is not given` }]),
    ];
  });
  return [...rivals, ...strays];
};
