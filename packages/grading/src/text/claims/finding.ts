// Where a sentence puts something forward as fact.
import { type Said, standsAs, saidIn } from "../read/cues.ts";
import { type Kind, type Mention, type Sentence, ofKind } from "../read/mention.ts";

/** The words of that rule, where they aren't denied, asked about, hoped for or hung on a condition. */
export const flatly =
  (rule: string) =>
  (sentence: Sentence): Array<Said> =>
    saidIn(sentence, rule).filter((said) => said.polarity === "affirmed" && !standsAs(said, "unreal"));

/** The mentions of that kind that stand as the rule has them. */
export const mentionedAs =
  <K extends Kind>(kind: K, rule: string) =>
  ({ mentions }: Sentence): Array<Mention<K>> =>
    ofKind(
      mentions.filter((one) => one.kind === kind && one.polarity === "affirmed" && standsAs(one, rule)),
      kind,
    );
