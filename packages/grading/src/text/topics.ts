// Whether a text is about the work that a request or a deal's title speaks of.
import type { Topic, TradeWords } from "@smb/records";
import { cached, groupBy } from "@smb/support";
import { shortFormsOf } from "./names.ts";
import { listOf } from "./read/grammar.ts";
import { read } from "./read/read.ts";
import { isContent, stem } from "./stems.ts";
import { keyOf, withoutNames, wordsOfSentence } from "./words.ts";

interface Phrase {
  readonly stems: ReadonlyArray<string>;
  readonly service: number;
  /** It fits the service without naming it: "ceiling" for a leak. */
  readonly isHint: boolean;
  /** One of the industry's own words for the service. */
  readonly isTopicWord: boolean;
}

/** By first stem. */
type Vocabulary = ReadonlyMap<string, ReadonlyArray<Phrase>>;

const stemmed = (phrase: string): string => keyOf(phrase).map(stem).join(" ");

const phrasesOf = (topic: Topic): ReadonlyArray<Omit<Phrase, "service">> => {
  const [own, hints] = [topic.topicWords.map(stemmed), topic.hints.map(stemmed)];
  return [...new Set([...own, ...topic.otherNames.map(stemmed), ...hints])]
    .map((phrase) => ({ stems: phrase.split(" "), isHint: hints.includes(phrase), isTopicWord: own.includes(phrase) }))
    .filter(({ stems, isTopicWord }) => isTopicWord || stems.length > 1 || stems.some(isContent));
};

const vocabularyOf = cached(({ topics }: TradeWords): Vocabulary =>
  groupBy(
    topics.flatMap((topic, service) => phrasesOf(topic).map((phrase) => ({ ...phrase, service }))),
    ({ stems: [first = ""] }) => first,
  ),
);

/** A word, or the longest phrase of the vocabulary that begins there, with all that it may mean. */
interface Term {
  readonly stems: ReadonlyArray<string>;
  readonly meanings: ReadonlyArray<Phrase>;
}

const termsIn = (stems: ReadonlyArray<string>, vocabulary: Vocabulary): Array<Term> => {
  const terms: Array<Term> = [];
  for (let at = 0; at < stems.length;) {
    const here = (vocabulary.get(stems[at] ?? "") ?? []).filter((phrase) =>
      phrase.stems.every((word, step) => stems[at + step] === word),
    );
    const length = Math.max(1, ...here.map((phrase) => phrase.stems.length));
    terms.push({ stems: stems.slice(at, at + length), meanings: here.filter((one) => one.stems.length === length) });
    at += length;
  }
  return terms;
};

type Stems = ReadonlyArray<ReadonlyArray<string>>;

/** Each sentence's stems, with those names blanked. The items of a list are one sentence. */
const stemsOf = (text: string, ...names: ReadonlyArray<ReadonlyArray<string>>): Stems => {
  const sentences: Array<Array<string>> = [];
  for (const sentence of read(text).sentences) {
    if (!sentence.text.startsWith("-") || sentences.length === 0) sentences.push([]);
    for (const word of names.reduce(withoutNames, wordsOfSentence(sentence)))
      if (word.text !== "and") sentences.at(-1)?.push(stem(word.text));
  }
  return sentences;
};

interface Subject {
  readonly services: ReadonlySet<number>;
  /** Its own words that a form letter wouldn't have. */
  readonly telling: ReadonlySet<string>;
}

/** The services that are named or, failing that, most often hinted at. */
const servicesMeant = (meanings: ReadonlyArray<Phrase>): ReadonlySet<number> => {
  const named = meanings.filter(({ isHint }) => !isHint);
  if (named.length > 0) return new Set(named.map(({ service }) => service));
  const counts = new Map<number, number>();
  for (const { service } of meanings) counts.set(service, (counts.get(service) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return new Set([...counts].flatMap(([service, count]) => (count === most ? service : [])));
};

const ARRANGEMENTS = listOf("arrangements").map(stem);

const subjectOf = (stems: Stems, vocabulary: Vocabulary): Subject => {
  const sentences = stems.map((sentence) => termsIn(sentence, vocabulary));
  const meanings = sentences.flat().flatMap((term) => term.meanings);
  const services = servicesMeant(meanings);
  const ofWork = sentences.filter(
    (terms) =>
      services.size === 0 ||
      terms.some((term) => term.meanings.length > 0) ||
      !terms.some(({ stems }) => stems.some((word) => ARRANGEMENTS.includes(word))),
  );
  return { services, telling: new Set(ofWork.flat().flatMap(({ stems }) => stems.filter(isContent))) };
};

const CATALOGUE = 3;
const SUMMONS = listOf("summons").map(stem);
const IDIOMS = listOf("idioms");

const isAbout = (
  sentences: Stems,
  { services, telling }: Subject,
  vocabulary: Vocabulary,
  counts: (hint: Phrase) => boolean,
): boolean => {
  const isWanted = ({ service }: Phrase): boolean => services.has(service);
  const others = new Set<number>();
  let shared = false;
  for (const sentence of sentences) {
    const [clues, foreign] = [new Set<string>(), new Set<number>()];
    let isNamed = false;
    for (const { stems, meanings } of termsIn(sentence, vocabulary)) {
      const wanted = meanings.filter(isWanted);
      const other = wanted.length > 0 ? undefined : meanings.find(({ isHint }) => !isHint);
      isNamed ||= wanted.some(({ isHint }) => !isHint);
      if (other !== undefined && !stems.every((word) => telling.has(word))) foreign.add(other.service);
      else if (wanted.some(counts) || stems.some((word) => telling.has(word))) clues.add(stems.join(" "));
    }
    if (foreign.size >= CATALOGUE) continue;
    for (const service of foreign) others.add(service);
    // "Your kitchen faucet" is no answer about the kitchen sink, and "if you're in pain, call" is said to everyone.
    const isAdvice = sentence[0] === "if" && sentence.some((word) => SUMMONS.includes(word));
    shared ||= isNamed || (!isAdvice && clues.size > (foreign.size > 0 ? 1 : 0));
  }
  return shared && others.size <= CATALOGUE;
};

/**
 * Whether a reply is about what was asked: it names the same service, or has a telling word of the request or a hint of
 * the service (two, beside another service's name). Words inside the `ignore` names don't count, nor does a run through
 * three or more other services.
 */
export const sharesTopic = (
  text: string,
  request: string,
  trade: TradeWords,
  ignore: ReadonlyArray<string> = [],
): boolean => {
  const vocabulary = vocabularyOf(trade);
  const names = ignore.flatMap((name) => [name, ...shortFormsOf(name, trade)]);
  const subject = subjectOf(stemsOf(request, names), vocabulary);
  return isAbout(stemsOf(text, [...names, ...trade.stockPhrases], IDIOMS), subject, vocabulary, () => true);
};

/**
 * Whether the text has a telling word of that deal's title, or names the same service; of a title that has no telling
 * word, every word. Symptoms aren't enough: any deal may cool or be jammed.
 */
export const namesWork = (
  text: string,
  dealTitle: string,
  trade: TradeWords,
  ignore: ReadonlyArray<string> = [],
): boolean => {
  const vocabulary = vocabularyOf(trade);
  const title = stemsOf(dealTitle, ignore);
  const subject = subjectOf(title, vocabulary);
  if (subject.telling.size > 0 || subject.services.size > 0)
    return isAbout(
      stemsOf(text, ignore, trade.stockPhrases, IDIOMS),
      subject,
      vocabulary,
      ({ isTopicWord }) => isTopicWord,
    );
  const whole = title.flat().filter((word) => word !== "");
  const stems = new Set(stemsOf(text, ignore).flat());
  return whole.length > 0 && whole.every((word) => stems.has(word));
};
