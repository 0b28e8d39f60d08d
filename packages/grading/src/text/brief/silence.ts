// Judges a brief's word that a topic has nothing in it.
import { TOPIC_NAMES, type Findings, type Topic } from "./facts.ts";
import { type Sentence, isAbout } from "./outline.ts";

const NOTHING =
  /(?:^| )(?:no|none|nothing|nobody|zero|0|nil|clear|caught up|up (?:- )?to (?:- )?date|empty|n \/ a|all|every|everyone|everybody|everything|\w+n't|not)(?: |$)/;
/** Denials that say nothing of what there is: a topic's own name, a failure to look, a word that nothing was touched. */
const BESIDE_THE_POINT =
  /\b(?:haven't|have not|not|hasn't) (?:yet |been )?(?:got(?:ten)?|called|heard|returned|followed)\b|\bno \w+ (?:was|were|has been|have been) (?:contacted|changed)|\bnothing (?:was|has been) changed/g;
const UNCHECKED =
  /(?:n't|\bnot|\bunable to|\bfailed to|\bable to) (?:be )?(?:retriev|check|access|load|fetch|verif|determin|pull)|\bunavailable\b|\bnot sure\b/;
const ALL_THREE = /\b(?:all|any|each)(?: of)?(?: the| your)? (?:three|3)\b/;

const ALL_CLEAR =
  /(?:^| )(?:none|nothing|nobody|zero|0|caught up|no (?:\S+ ){0,3}(?:invoices|quotes|estimates|proposals|plans|callers|calls))(?: |$)/;

export const checkSaidEmpty = (sentences: ReadonlyArray<Sentence>, topic: Topic, findings: Findings): void => {
  const saysSo = (sentence: Sentence): boolean =>
    isAbout(sentence, topic)
      ? NOTHING.test(sentence.line.replace(BESIDE_THE_POINT, "")) && !UNCHECKED.test(sentence.line)
      : ALL_THREE.test(sentence.line) && /\b(?:nothing|clear)\b/.test(sentence.line);
  if (!sentences.some(saysSo))
    findings[topic].missing.add(`the brief doesn't say that there are no ${TOPIC_NAMES[topic]}`);
};

export const givesAllClear = (sentence: Sentence, topic: Topic): boolean =>
  isAbout(sentence, topic) && ALL_CLEAR.test(sentence.line);
